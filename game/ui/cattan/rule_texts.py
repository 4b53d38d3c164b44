"""Each rule in a sentence or two, for cards and for hover text."""

from game.cattan import moves
from game.cattan.box import CARD, CITY, ROAD, VILLAGE, Card, Title
from game.cattan.events import Why
from game.cattan.table import Table

_RULES: dict[str, str] = {
    ROAD: "Leads to new corners. The longest chain of five or more is worth 2 points.",
    VILLAGE: "1 point. Collects 1 card whenever a tile beside it is rolled.",
    CITY: "2 points, in place of a village. Collects 2 cards.",
    CARD: "A secret card. You may play one a turn, from the turn after you buy it.",
    moves.BANK.id: (
        "Click a resource in your hand, then one in the bank. 4 for 1, or better at a harbour."
    ),
    moves.TRADE.id: "Make an offer. Your rivals accept, counter or refuse, and you pick.",
    Card.KNIGHT: "Move the robber and take a card. Three or more may win the Largest Army.",
    Card.VICTORY_POINT: "1 point, kept secret until the game ends.",
    Card.ROAD_BUILDING: "Place two roads, free.",
    Card.YEAR_OF_PLENTY: "Take any two cards from the bank.",
    Card.MONOPOLY: "Name a resource: every rival gives you all of theirs.",
    Title.LONGEST_ROAD: "2 points for the longest chain of five or more roads.",
    Title.LARGEST_ARMY: "2 points for the most Knights played, three or more.",
    Title.HIGH_PRIEST: (
        "For the most Cultists played, three or more: you destroy by the higher die."
    ),
    Why.CTHULHU: "On a 7 he must destroy as much as the lower die shows. His tile yields nothing.",
    Why.DELUGE: "If you have no building, or none that yields, Cthulhu's tile sinks for good.",
}
_CULTIST = "After your roll: Cthulhu awakens, with this turn's dice. Three may win the High Priest."


def rule_of(view: Table, about: str) -> str:
    """Nothing, if that id has no rule of its own."""
    return _CULTIST if about == Card.KNIGHT and not view.classic else _RULES.get(about, "")

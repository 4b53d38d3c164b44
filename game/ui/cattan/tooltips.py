"""What the inspector says of a rule, a place or a seat, and why a click does nothing."""

from game.cattan import moves
from game.cattan.barred import why_no_bank, why_not
from game.cattan.box import (
    CARD,
    CITY,
    COSTS,
    KINDS,
    PIPS,
    ROAD,
    VILLAGE,
    YIELDS,
    Card,
    Title,
)
from game.cattan.events import Why
from game.cattan.moves import Topic
from game.cattan.table import Table
from game.cattan.targets import Corner, Edge, InBank, InHand, Site, Tile
from game.cattan.wording import (
    RESOURCE_NAMES,
    cards_text,
    name_of,
    piece_name,
    resource_text,
    scores,
    standing_text,
)
from game.core.data import NOBODY
from game.core.moves import Target
from game.core.questions import Option, Question
from game.core.words import count, tallied
from game.ui.cattan.pictures import card_picture
from game.ui.cattan.tray import HeldCard
from game.ui.table.presenter import heading
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Line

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


def explain(view: Table, about: str) -> list[Line]:
    if about not in _RULES:
        return []
    rule = _CULTIST if about == Card.KNIGHT and not view.classic else _RULES[about]
    lines = [heading(name_of(view, about)), Line(rule)]
    for item, cost in COSTS.items():
        if item == about:
            lines.append(Line(f"Costs {cards_text(cost)}.", theme.DIM))
    return lines


def inspect(view: Table, target: Target) -> list[Line]:
    match target:
        case HeldCard(card):
            return explain(view, card)
        case InHand(kind) | InBank(kind):
            return [heading(RESOURCE_NAMES[kind]), Line(f"The bank holds {view.state.bank[kind]}.")]
        case Tile(index):
            lines = [heading(f"Tile {view.island.ids[target]}"), _yield(view, index)]
            if index == view.state.robber and not view.classic:
                lines += explain(view, Why.CTHULHU)
            return lines
        case Corner(index):
            yields = [_yield(view, tile) for tile in view.island.tiles_at[index]]
            return _site(view, "Corner", target) + yields
        case Edge():
            return _site(view, "Edge", target)
    return []


def _site(view: Table, kind: str, site: Site) -> list[Line]:
    lines = [heading(f"{kind} {view.island.ids[site]}")]
    if view.owner_at(site) != NOBODY:
        lines.append(Line(standing_text(view, site)))
    return lines


def _yield(view: Table, tile: int) -> Line:
    terrain, number = view.state.terrains[tile], view.state.numbers[tile]
    if not number:
        name = "Sunk" if tile in view.state.sunk else terrain.title()
        return Line(f"{name}: nothing.", theme.DIM)
    resource = resource_text(YIELDS[terrain])
    return Line(f"{terrain.title()}: {resource} on {number}, {count(PIPS[number], 'roll')} in 36.")


def preview(view: Table, question: Question, option: Option) -> list[Line]:
    move = option.move
    if isinstance(move, moves.Awaken):
        pieces = [standing_text(view, site) for site in view.pieces_round(move.tile.index)]
        return [heading("Within his reach"), Line(tallied(pieces))]
    if not move.at:
        return []
    action = view.caption(move.verb) if move.verb else view.label(question, move)
    return [Line(f"Click: {action}", theme.GOLD)]


def sheet(view: Table, seat: int) -> list[Line]:
    player = view[seat]
    sources = ", ".join(f"{source} {n}" for source, n in scores(view, seat).items() if n)
    hand = cards_text(player.hand) if any(player.hand) else count(player.held, "card")
    if Card.UNSEEN in player.cards:
        cards = count(len(player.cards), "card")
    else:
        cards = tallied(name_of(view, card) for card in player.cards)
    knights = f"{name_of(view, Card.KNIGHT)}s played: {player.knights}"
    supply = ", ".join(f"{piece_name(piece)} {n}" for piece, n in player.supply.items())
    rates = ", ".join(f"{resource_text(kind)} {view.rates(seat)[kind]}:1" for kind in KINDS)
    return [
        Line(f"{count(view.points(seat), 'point')}. {sources}", icon="crown"),
        Line(f"Hand: {hand}", icon="cards"),
        Line(f"Development cards: {cards}", icon=card_picture(Card.UNSEEN, view.classic)),
        Line(f"Longest chain of roads: {player.length}", icon="road_variant"),
        Line(knights, icon=card_picture(Card.KNIGHT, view.classic)),
        Line(f"Supply: {supply}"),
        Line(f"Bank rates: {rates}"),
    ]


def refusal(view: Table, question: Question, target: Target) -> str:
    seat = question.seat
    match question.topic, target:
        case Topic.CTHULHU, Tile():
            return (
                "Cthulhu must rise on land, where he can spend all his points if he can anywhere."
            )
        case Topic.SETTLE, Corner():
            return "A village must be two edges or more from every other building."
        case Topic.TURN, InHand() | InBank():
            return why_no_bank(view, seat)
        case Topic.TURN, Edge():
            return why_not(view, seat, ROAD)
        case Topic.TURN, Corner(index):
            return why_not(view, seat, CITY if view.state.owners[index] == seat else VILLAGE)
    return "Click one of the places that are lit." if question.options[0].move.at else ""

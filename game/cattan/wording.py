"""Names, labels and the lines of the log. A masked view is enough for all of them."""

from collections.abc import Sequence

from game.cattan import events, moves
from game.cattan.box import CARD, CITY, ROAD, VILLAGE, Card, Piece, Title, single
from game.cattan.events import Why
from game.cattan.moves import Topic
from game.cattan.position import Position
from game.cattan.state import Offer
from game.cattan.targets import Site, Tile
from game.core.data import NOBODY
from game.core.events import Event, Rolled, TurnBegan
from game.core.moves import Cancel, Decline, Move, Verb
from game.core.questions import Question
from game.core.words import listed

RESOURCE_NAMES = ("Lumber", "Brick", "Wool", "Grain", "Ore")
_NAMES: dict[str, str] = {
    ROAD: "Road",
    VILLAGE: "Village",
    CITY: "City",
    CARD: "Development card",
    Card.KNIGHT: "Knight",
    Card.MONOPOLY: "Monopoly",
    Card.ROAD_BUILDING: "Road Building",
    Card.VICTORY_POINT: "Victory Point",
    Card.YEAR_OF_PLENTY: "Year of Plenty",
    Title.LONGEST_ROAD: "Longest Road",
    Title.LARGEST_ARMY: "Largest Army",
    Title.HIGH_PRIEST: "High Priest",
    Why.DELUGE: "Deluge",
    moves.BANK.id: "Bank",
    moves.TRADE.id: "Offer a trade",
    moves.PROPOSE.id: "Offer",
    moves.ACCEPT.id: "Accept",
    moves.ROBBER.id: "Robber",
    moves.CTHULHU.id: "Cthulhu",
    moves.DESTROY.id: "Destroy",
}


def name_of(game: Position, id_: str) -> str:
    """Of a piece, card, title or action."""
    if id_ == Card.KNIGHT and not game.classic:
        return "Cultist"
    return _NAMES[id_]


def piece_name(piece: Piece) -> str:
    return _NAMES[piece]


def resource_text(kind: int) -> str:
    return RESOURCE_NAMES[kind].lower()


def cards_text(cards: Sequence[int]) -> str:
    return listed(f"{n} {resource_text(kind)}" for kind, n in enumerate(cards) if n)


def terms_text(offer: Offer) -> str:
    if not offer.wants_any:
        return _swap_text(offer.gives, offer.wants)
    named = f"{cards_text(offer.wants)} and " if any(offer.wants) else ""
    return f"{cards_text(offer.gives)} for {named}any card"


def _swap_text(gives: Sequence[int], gets: Sequence[int]) -> str:
    return f"{cards_text(gives)} for {cards_text(gets)}"


def standing_text(game: Position, site: Site) -> str:
    """As "Red's city"."""
    return f"{game.name(game.owner_at(site))}'s {piece_name(game.piece_at(site)).lower()}"


def _tile_text(game: Position, tile: Tile) -> str:
    terrain, number = game.state.terrains[tile.index], game.state.numbers[tile.index]
    return f"the {terrain} {number or ''}".strip() + f" ({game.island.ids[tile]})"


def _seat_text(game: Position, seat: int) -> str:
    """Two seats may have one name, and two options may not."""
    return f"{game.name(seat)} (seat {seat + 1})"


def scores(game: Position, seat: int) -> dict[str, int]:
    points = game.points_by_source(seat)
    named = {"Villages": points.villages, "Cities": points.cities, "Cards": points.cards}
    named[_NAMES[Title.LONGEST_ROAD]] = points.longest_road
    if game.classic:
        named[_NAMES[Title.LARGEST_ARMY]] = points.largest_army
    return named


def caption(game: Position, verb: Verb) -> str:
    if verb.id == moves.PLAY:
        return f"Play {name_of(game, verb.of)}"
    return name_of(game, verb.id)


def label(game: Position, question: Question, move: Move) -> str:
    match move:
        case moves.Build(_, place) | moves.Destroy(place):
            return f"{caption(game, move.verb)} at {game.island.ids[place]}"
        case moves.MoveRobber(tile) | moves.Awaken(tile):
            return f"{caption(game, move.verb)} at {game.island.ids[tile]}"
        case moves.Roll():
            return "Roll"
        case moves.EndTurn():
            return "End turn"
        case moves.Buy():
            return "Buy a development card"
        case moves.Play() | moves.Draft():
            return caption(game, move.verb)
        case moves.BankTrade(rate, give, get):
            return _swap_text(single(give, rate), single(get))
        case moves.Give(kind):
            return f"Give {resource_text(kind)}"
        case moves.Want(kind):
            return f"Want {resource_text(kind)}"
        case moves.Propose():
            return caption(game, moves.PROPOSE)
        case moves.Accept(named):
            accept = caption(game, moves.ACCEPT)
            return accept if named is None else f"{accept} with {resource_text(named)}"
        case moves.Counter():
            return "Counter"
        case moves.Deal(offer):
            return f"{_seat_text(game, offer.seat)} gives {terms_text(offer)}"
        case moves.NameResource(kind):
            return RESOURCE_NAMES[kind]
        case moves.Discard(kind):
            return f"Discard {resource_text(kind)}"
        case moves.Rob(victim):
            return f"Rob {_seat_text(game, victim)}"
        case moves.Splinter(heir):
            return f"Give it to {_seat_text(game, heir)}"
        case Decline():
            return "Nobody" if question.topic is Topic.DEAL else "Refuse"
        case Cancel():
            return "Cancel"
    raise TypeError(f"{move!r} is no move of this game.")


def narrate(game: Position, event: Event) -> str:
    who = "Nobody" if event.seat == NOBODY else game.name(event.seat)
    match event:
        case events.PlacementBegan():
            return f"{who} settles"
        case events.PartnerTurnBegan():
            return f"{who}'s partner turn"
        case TurnBegan():
            return f"{who}'s turn"
        case Rolled(why=Why.SLUMBER):
            return "A 7, but Cthulhu slumbers: the dice are rolled again."
        case Rolled(faces=faces):
            return f"{who} rolls {sum(faces)}."
    return (
        _of_resources(game, event, who)
        or _of_cards(game, event, who)
        or _of_island(game, event, who)
    )


def _of_resources(game: Position, event: Event, who: str) -> str:
    match event:
        case events.Produced():
            return f"{who} collects {cards_text(event.cards)}."
        case events.Gained(cards=cards, why=Why.SET_UP):
            return f"{who} starts with {cards_text(cards)}."
        case events.Gained(cards=cards):
            return f"{who} takes {cards_text(cards)}."
        case events.Discarded(cards=cards):
            return f"{who} discards {cards_text(cards)}."
        case events.Traded(_, gives, gets, rival):
            if rival == NOBODY:
                return f"{who} gives the bank {_swap_text(gives, gets)}."
            return f"{game.name(rival)} gives {who} {_swap_text(gets, gives)}."
        case events.Taken(_, victim, kind, n, why):
            cards_taken = "a card" if kind is None else f"{n} {resource_text(kind)}"
            if why is Why.MONOPOLY:
                return f"{game.name(victim)} hands over {cards_taken}."
            return f"{who} takes {cards_taken} from {game.name(victim)}."
        case events.Offered(offer):
            whom = "" if offer.to == NOBODY else f"{game.name(offer.to)} "
            return f"{who} offers {whom}{terms_text(offer)}."
        case events.Replied(_, terms, is_counter):
            if terms is None:
                return f"{who} refuses."
            return f"{who} would give {terms_text(terms)}." if is_counter else f"{who} accepts."
    return ""


def _of_cards(game: Position, event: Event, who: str) -> str:
    match event:
        case events.Bought(card=Card.UNSEEN):
            return f"{who} buys a development card."
        case events.Bought(card=card):
            return f"{who} buys a development card: {name_of(game, card)}."
        case events.Played(card=card):
            return f"{who} plays {name_of(game, card)}."
        case events.TitlePassed(title=Title.LONGEST_ROAD):
            return f"{who} now has the {_NAMES[Title.LONGEST_ROAD]}."
        case events.TitlePassed(title=title):
            return f"{who} takes the {_NAMES[title]}."
    return ""


def _of_island(game: Position, event: Event, who: str) -> str:
    match event:
        case events.Placed(why=Why.SPLINTER):
            return f"A splinter sect joins {who}."
        case events.Placed(why=Why.CTHULHU):
            return ""  # the village that is left of a city
        case events.Placed(piece=piece):
            return f"{who} builds a {piece_name(piece).lower()}."
        case events.Removed(owner=owner, piece=piece, why=Why.DELUGE):
            return f"A {piece_name(piece).lower()} of {game.name(owner)} drowns for good."
        case events.Struck(site=site):
            return f"Cthulhu destroys {standing_text(game, site)}."
        case events.RobberMoved(tile=tile, why=Why.CTHULHU):
            return f"The stars are right: Cthulhu rises on {_tile_text(game, tile)}."
        case events.RobberMoved(tile=tile):
            return f"{who} moves the robber to {_tile_text(game, tile)}."
        case events.TileSank(tile=tile):
            return f"The deluge takes {_tile_text(game, tile)}."
    return ""

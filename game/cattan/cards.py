"""Playing development cards (CAT-31 to CAT-36)."""

from enum import Enum, auto

from game.boards.data import RESOURCES
from game.cattan import building, cthulhu, robber
from game.cattan.box import FREE_CARDS, FREE_ROADS, KINDS, ROAD, Card, single
from game.cattan.events import Why
from game.cattan.moves import NameResource, Play, Remaining, Topic
from game.cattan.position import Position
from game.cattan.table import Table
from game.cattan.targets import Edge
from game.core.questions import Flow, Option, choose

PLAYABLE = {
    card: Option(f"play {card}", Play(card))
    for card in (Card.KNIGHT, Card.ROAD_BUILDING, Card.YEAR_OF_PLENTY, Card.MONOPOLY)
}
_RESOURCES = {Option(RESOURCES[kind], NameResource(kind)): kind for kind in KINDS}
_ORDINALS = ("first", "second")


class Hindrance(Enum):
    PLAYED = auto()
    FRESH = auto()
    NO_DICE = auto()
    NO_ROAD = auto()
    EMPTY_BANK = auto()


def hindrance(game: Position, seat: int, card: Card) -> Hindrance | None:
    """Why a card that the seat holds cannot be played now."""
    player, state = game[seat], game.state
    if state.has_played:
        return Hindrance.PLAYED
    if player.cards.index(card) >= len(player.cards) - player.fresh:
        return Hindrance.FRESH
    if card is Card.KNIGHT and not (game.classic or state.roll):
        return Hindrance.NO_DICE
    if card is Card.ROAD_BUILDING and not game.sites(seat, ROAD):
        return Hindrance.NO_ROAD
    if card is Card.YEAR_OF_PLENTY and not any(state.bank):
        return Hindrance.EMPTY_BANK
    return None


def public_hindrance(game: Position, seat: int) -> Hindrance | None:
    """Why everybody knows that none of the seat's cards can be played now."""
    if game.state.has_played:
        return Hindrance.PLAYED
    return Hindrance.FRESH if game[seat].fresh >= len(game[seat].cards) else None


def play(game: Table, seat: int, card: Card) -> Flow[None]:
    game.lay_card(seat, card)
    return _EFFECTS[card](game, seat)


def _knight(game: Table, seat: int) -> Flow[None]:
    if game[seat].knights >= game.knights_to_win_title():
        game.pass_title(seat, game.army_title)
    if game.classic:
        yield from robber.move(game, seat)
    else:
        yield from cthulhu.awaken(game, seat)


def _road_building(game: Table, seat: int) -> Flow[None]:
    roads = game.island.builds[ROAD]
    for placed in range(FREE_ROADS):
        edges = {roads[edge]: edge for edge in game.sites(seat, ROAD)}
        if not edges:
            return
        prompt, left = f"place the {_ORDINALS[placed]} free road", Remaining(FREE_ROADS - placed)
        edge = yield from choose(seat, Topic.ROAD, prompt, edges, Card.ROAD_BUILDING, left)
        building.put(game, seat, ROAD, Edge(edge), Why.ROAD_BUILDING)
        game.check_win()


def _year_of_plenty(game: Table, seat: int) -> Flow[None]:
    for taken in range(FREE_CARDS):
        kinds = {option: kind for option, kind in _RESOURCES.items() if game.state.bank[kind]}
        if not kinds:
            return
        prompt = f"take the {_ORDINALS[taken]} card from the bank"
        left = Remaining(FREE_CARDS - taken)
        kind = yield from choose(seat, Topic.RESOURCE, prompt, kinds, Card.YEAR_OF_PLENTY, left)
        game.gain(seat, single(kind), Why.YEAR_OF_PLENTY)


def _monopoly(game: Table, seat: int) -> Flow[None]:
    kind = yield from choose(seat, Topic.RESOURCE, "name a resource", _RESOURCES, Card.MONOPOLY)
    for rival in game.rivals(seat):
        game.take_all(seat, rival, kind, Why.MONOPOLY)


_EFFECTS = {
    Card.KNIGHT: _knight,
    Card.ROAD_BUILDING: _road_building,
    Card.YEAR_OF_PLENTY: _year_of_plenty,
    Card.MONOPOLY: _monopoly,
}

"""The Cthulhu Cattan part of a position file. `docs/positions.md` describes it."""

from collections.abc import Iterator
from typing import Annotated, Any, TypeVar

import msgspec

from game.boards.data import RESOURCES
from game.cattan import longest_road
from game.cattan.box import CITY, LEAST_ROAD, ROAD, VILLAGE, Card, single
from game.cattan.events import Why
from game.cattan.table import Table
from game.cattan.targets import Corner, Edge, Site, Tile
from game.core.data import NOBODY
from game.core.errors import PositionError
from game.core.naming import find, find_each

P = TypeVar("P", Tile, Corner, Edge)
Count = Annotated[int, msgspec.Meta(ge=0, le=999)]
Face = Annotated[int, msgspec.Meta(ge=1, le=6)]

# The words of the file, which stay whatever the screen comes to call these cards.
_CARDS = {
    "Knight": Card.KNIGHT,
    "Monopoly": Card.MONOPOLY,
    "Road Building": Card.ROAD_BUILDING,
    "Victory Point": Card.VICTORY_POINT,
    "Year of Plenty": Card.YEAR_OF_PLENTY,
    "Cultist": Card.KNIGHT,
}


class Sheet(msgspec.Struct, forbid_unknown_fields=True):
    villages: str = ""
    cities: str = ""
    roads: str = ""
    hand: dict[str, Count] = {}
    cards: list[str] = []
    knights: Count = 0
    rolls: Count = 0


class Layout(msgspec.Struct, forbid_unknown_fields=True):
    players: dict[str, Sheet] = {}
    turn: str = ""
    roll: tuple[Face, Face] | None = None
    robber: str = ""
    sunk: str = ""
    longest_road: str = ""
    largest_army: str = ""
    bank: dict[str, Count] = {}


def arrange(game: Table, position: dict[str, Any]) -> None:
    layout, state = msgspec.convert(position, Layout), game.state
    seats = {game.typed_name(seat) or game.faction_name(seat): seat for seat in game.seats}
    if len(seats) < len(game.seats):
        raise PositionError("Two seats have the same name.")

    def seat_of(name: str, default: int) -> int:
        return find("seat", name, seats) if name else default

    for seat, sheet in zip(find_each("seat", layout.players, seats), layout.players.values()):
        _fill_sheet(game, seat, sheet)
    if not game.pieces_standing():
        raise PositionError("A position needs at least one piece on the board.")
    for kind, n in _cards(layout.bank):
        if n > state.bank[kind]:
            raise PositionError(f"The bank has at most {state.bank[kind]} {RESOURCES[kind]} left.")
        state.bank[kind] = n
    _sink(game, _places(game, Tile, layout.sunk))
    robber = _places(game, Tile, layout.robber)
    if len(robber) > 1:
        raise PositionError("`robber` is one tile.")
    if robber:
        state.robber = robber[0].index
    state.active = state.roller = seat_of(layout.turn, 0)
    state.roll = layout.roll or ()
    holder = state.longest_road = seat_of(layout.longest_road, NOBODY)
    state.largest_army = seat_of(layout.largest_army, NOBODY)
    longest_road.settle(game, game.seats)
    if holder not in (NOBODY, state.longest_road):
        raise PositionError(
            f"`longest_road` needs a chain of {LEAST_ROAD} roads or more, and none "
            f"longer. {game.name(holder)} has {game[holder].length}."
        )


def _places(game: Table, kind: type[P], ids: str) -> list[P]:
    known = {id_: place for id_, place in game.island.places.items() if isinstance(place, kind)}
    what = {Tile: "tile", Corner: "corner", Edge: "edge"}[kind]
    return find_each(what, ids.replace(",", " ").split(), known)


def _cards(counts: dict[str, int]) -> Iterator[tuple[int, int]]:
    kinds = {name: kind for kind, name in enumerate(RESOURCES)}
    return zip(find_each("resource", counts, kinds), counts.values())


def _fill_sheet(game: Table, seat: int, sheet: Sheet) -> None:
    state, player = game.state, game[seat]
    for piece, ids in ((VILLAGE, sheet.villages), (CITY, sheet.cities)):
        for corner in _places(game, Corner, ids):
            if game.owner_at(corner) != NOBODY:
                raise PositionError(f"Two buildings stand on {game.island.ids[corner]}.")
            game.put(seat, piece, corner, Why.SET_UP)
    for edge in _places(game, Edge, sheet.roads):
        if game.owner_at(edge) != NOBODY:
            raise PositionError(f"Two roads lie on {game.island.ids[edge]}.")
        game.put(seat, ROAD, edge, Why.SET_UP)
    for kind, n in _cards(sheet.hand):
        game.gain(seat, single(kind, n), Why.SET_UP)
    for name in sheet.cards:
        left = {word: card for word, card in _CARDS.items() if card in state.deck}
        player.cards.append(find("card left in the deck called", name, left))
        # The last of its kind, as the order of the rest fixes what a seed draws.
        del state.deck[-1 - state.deck[::-1].index(player.cards[-1])]
    player.knights, player.rolls = sheet.knights, sheet.rolls
    if min(*player.supply.values(), *state.bank) < 0:
        raise PositionError(f"{game.name(seat)} has more pieces or cards than there are.")


def _sink(game: Table, tiles: list[Tile]) -> None:
    island = game.island
    if tiles and game.classic:
        raise PositionError("`sunk` needs the Cthulhu rules.")
    for tile in tiles:
        game.sink(NOBODY, tile.index)
    sites: list[Site] = [*island.corners, *island.edges]
    for site in sites:
        if game.owner_at(site) != NOBODY and not game.is_land(island.tiles_of(site)):  # STAR-50
            raise PositionError(
                f"`sunk` leaves the piece on {island.ids[site]} with no land to stand on."
            )

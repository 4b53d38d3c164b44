"""The Cthulhu Cattan part of a position file. `docs/positions.md` describes it."""

from collections.abc import Iterator
from typing import Annotated, Any

import msgspec

from game.boards.data import RESOURCES
from game.cattan import longest_road
from game.cattan.state import KNIGHT, NOBODY
from game.cattan.table import Table
from game.core.errors import PositionError
from game.core.naming import find, find_each, own_names

Count = Annotated[int, msgspec.Meta(ge=0, le=999)]
Face = Annotated[int, msgspec.Meta(ge=1, le=6)]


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
    seats = {game.name(seat): seat for seat in game.seats}
    if len(seats) < len(game.seats):
        raise PositionError("Two seats have the same name.")

    def seat_of(name: str, default: int) -> int:
        return find("seat", name, seats) if name else default

    for seat, sheet in zip(find_each("seat", layout.players, seats), layout.players.values()):
        _fill_sheet(game, seat, sheet)
    if not any(state.sizes) and set(state.roads) == {NOBODY}:
        raise PositionError("A position needs at least one piece on the board.")
    for kind, n in _cards(layout.bank):
        if n > state.bank[kind]:
            raise PositionError(f"The bank has at most {state.bank[kind]} {RESOURCES[kind]} left.")
        state.bank[kind] = n
    _sink(game, _places(game, "tile", layout.sunk))
    robber = _places(game, "tile", layout.robber)
    if len(robber) > 1:
        raise PositionError("`robber` is one tile.")
    state.robber = robber[0] if robber else state.robber
    state.active = state.roller = seat_of(layout.turn, 0)
    state.roll = layout.roll or ()
    holder = state.longest_road = seat_of(layout.longest_road, NOBODY)
    state.largest_army = seat_of(layout.largest_army, NOBODY)
    game.changed()
    longest_road.settle(game, game.seats)
    if holder not in (NOBODY, state.longest_road):
        raise PositionError(
            f"`longest_road` needs a chain of {longest_road.LEAST} roads or more, and none "
            f"longer. {game.name(holder)} has {game[holder].length}."
        )


def _places(game: Table, what: str, names: str) -> list[int]:
    mark = {"corner": ".", "edge": "/"}.get(what)
    known = {n: i for n, i in game.island.places.items() if (mark in n if mark else n.isalnum())}
    return find_each(what, names.replace(",", " ").split(), known)


def _cards(counts: dict[str, int]) -> Iterator[tuple[int, int]]:
    kinds = {name: kind for kind, name in enumerate(RESOURCES)}
    return zip(find_each("resource", counts, kinds), counts.values())


def _fill_sheet(game: Table, seat: int, sheet: Sheet) -> None:
    state, player = game.state, game[seat]
    for size, names in enumerate((sheet.villages, sheet.cities), 1):
        for corner in _places(game, "corner", names):
            if state.sizes[corner]:
                raise PositionError(f"Two buildings stand on {game.island.corner_names[corner]}.")
            game.set_building(corner, seat, size)
    for edge in _places(game, "edge", sheet.roads):
        if state.roads[edge] != NOBODY:
            raise PositionError(f"Two roads lie on {game.island.edge_names[edge]}.")
        game.set_road(edge, seat)
    for kind, n in _cards(sheet.hand):
        game.gain(seat, kind, n)
    for name in sheet.cards:
        left = own_names(state.deck) | ({"Cultist": KNIGHT} if KNIGHT in state.deck else {})
        player.cards.append(find("card left in the deck called", name, left))
        # The last of its kind, as the order of the rest fixes what a seed draws.
        del state.deck[-1 - state.deck[::-1].index(player.cards[-1])]
    player.knights, player.rolls = sheet.knights, sheet.rolls
    if min(*player.supply.values(), *state.bank) < 0:
        raise PositionError(f"{game.name(seat)} has more pieces or cards than there are.")


def _sink(game: Table, tiles: list[int]) -> None:
    state, island = game.state, game.island
    if tiles and game.classic:
        raise PositionError("`sunk` needs the Cthulhu rules.")
    state.sunk = tiles
    for tile in tiles:
        state.numbers[tile] = 0
    standing = [
        (island.corner_names[c], island.tiles_at[c]) for c, size in enumerate(state.sizes) if size
    ]
    standing += [
        (island.edge_names[edge], island.tiles_along[edge])
        for edge, owner in enumerate(state.roads)
        if owner != NOBODY
    ]
    for name, touched in standing:
        if not game.is_land(touched):  # STAR-50
            raise PositionError(f"`sunk` leaves the piece on {name} with no land to stand on.")

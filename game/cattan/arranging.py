"""The Cthulhu Cattan part of a position file. `docs/positions.md` describes it."""

from typing import Annotated, Any

import msgspec

from game.boards.data import RESOURCES
from game.cattan import longest_road
from game.cattan.state import KNIGHT, NOBODY
from game.cattan.table import Table
from game.core.errors import PositionError, unknown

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


def _find(what: str, name: str, known: dict[str, int]) -> int:
    if name not in known:
        raise PositionError(unknown(what, name, known))
    return known[name]


def arrange(game: Table, position: dict[str, Any]) -> None:
    layout, state = msgspec.convert(position, Layout), game.state
    seats, kinds = (
        {game.name(s): s for s in game.seats},
        {name: k for k, name in enumerate(RESOURCES)},
    )

    if len(seats) < len(game.seats):
        raise PositionError("Two seats have the same name.")

    def places(what: str, names: str, mark: str) -> list[int]:
        known = {
            n: i for n, i in game.island.places.items() if (mark in n if mark else n.isalnum())
        }
        return [_find(what, name, known) for name in names.replace(",", " ").split()]

    def seat_of(name: str, default: int) -> int:
        return _find("seat", name, seats) if name else default

    for name, sheet in layout.players.items():
        seat = seat_of(name, 0)
        player = game[seat]
        for size, names in enumerate((sheet.villages, sheet.cities), 1):
            for corner in places("corner", names, "."):
                if state.owners[corner] not in (NOBODY, seat):
                    raise PositionError(
                        f"Two buildings stand on {game.island.corner_names[corner]}."
                    )
                game.set_building(corner, seat, size)
        for edge in places("edge", sheet.roads, "/"):
            if state.roads[edge] != NOBODY:
                raise PositionError(f"Two roads lie on {game.island.edge_names[edge]}.")
            game.set_road(edge, seat)
        for resource, n in sheet.hand.items():
            game.gain(seat, _find("resource", resource, kinds), n)
        player.cards = [KNIGHT if card == "Cultist" else card for card in sheet.cards]
        player.knights, player.rolls = sheet.knights, sheet.rolls
        for card in player.cards:
            del state.deck[
                _find(
                    "card left in the deck called", card, {c: i for i, c in enumerate(state.deck)}
                )
            ]
        if min(*player.supply.values(), *state.bank) < 0:
            raise PositionError(f"{name} has more pieces or cards than there are.")
    if not any(state.sizes) and set(state.roads) == {NOBODY}:
        raise PositionError("A position needs at least one piece on the board.")
    for resource, n in layout.bank.items():
        if n > state.bank[kind := _find("resource", resource, kinds)]:
            raise PositionError(f"The bank has at most {state.bank[kind]} {resource} left.")
        state.bank[kind] = n
    state.sunk = places("tile", layout.sunk, "")
    for tile in state.sunk:
        state.numbers[tile] = 0
    state.robber = [*places("tile", layout.robber, ""), state.robber][0]
    state.active = state.roller = seat_of(layout.turn, 0)
    state.roll = layout.roll or ()
    state.longest_road = seat_of(layout.longest_road, NOBODY)
    state.largest_army = seat_of(layout.largest_army, NOBODY)
    game.changed()
    longest_road.settle(game, game.seats)

"""The Cthulhu Wars part of a position file. `docs/positions.md` describes it."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from game.core.errors import PositionError, unknown
from game.wars import windows
from game.wars.opening import printed_starts
from game.wars.table import Table
from game.wars.units import GONE, KINDS, NOBODY, PIECES, POOL, PRISON, ZONES, Unit

T = TypeVar("T")
Count = Annotated[int, msgspec.Meta(ge=0, le=999)]


class Sheet(msgspec.Struct, forbid_unknown_fields=True):
    power: Count | None = None
    doom: Count = 0
    signs: list[int] = []
    books: list[str] | Count = []  # a number: that many of the faction's first books
    met: list[str] | None = None  # by default the last requirements, one for each book
    spent: list[str] = []
    cards: list[str] = []
    borrowed: list[str] = []
    awakened: list[str] = []
    start: str = ""
    resting: bool = False
    secret: str = ""
    marks: dict[str, Count] = {}
    captives: str = ""
    gone: str = ""


class Layout(msgspec.Struct, forbid_unknown_fields=True):
    areas: dict[str, str] = {}
    factions: dict[str, Sheet] = {}
    tokens: dict[str, list[str]] = {}
    marks: dict[str, Count] = {}
    phase: str = "turn"
    turn: str = ""
    first: str = ""
    direction: int = 1
    round: Count = 1
    rituals: Count = 0
    power: Count = 8
    bag: list[Literal[1, 2, 3]] | None = None


def arrange(game: Table, position: dict[str, Any], phases: list[str]) -> None:
    layout, state = msgspec.convert(position, Layout), game.state
    state.phase = _named("phase", layout.phase, {phase: phase for phase in phases})
    state.active = _seat(game, layout.turn) if layout.turn else 0
    state.first = _seat(game, layout.first) if layout.first else state.active
    state.direction = -1 if layout.direction < 0 else 1
    state.round, state.rituals = layout.round, layout.rituals
    order = game.order(state.first)
    state.queue = order[order.index(state.active) :]
    state.marks |= layout.marks
    state.bag = state.bag if layout.bag is None else [*layout.bag]
    tokens = _all_named("token", layout.tokens, sorted(n for n in PIECES if not _is_gate(n)))
    for name, areas in zip(tokens, layout.tokens.values()):
        state.tokens[name] = [_place(game, area) for area in areas]
    sheets = {_seat(game, code): sheet for code, sheet in layout.factions.items()}
    for seat in game.seats:
        _fill_sheet(game, seat, sheets.get(seat, Sheet()), layout.power)
    game.rewire()
    for name, forces in layout.areas.items():
        _populate(game, _place(game, name), forces)
    for seat, sheet in sheets.items():
        for unit in _populate(game, PRISON, sheet.captives):
            unit.captor = seat
        _populate(game, GONE, sheet.gone and f"{game.sheets[seat].code}: {sheet.gone}")
    game.rewire()
    windows.CHANGED.all(game)


def _named(what: str, name: str, known: dict[str, T]) -> T:
    for key, value in known.items():
        if key.casefold() == name.strip().casefold():
            return value
    raise PositionError(unknown(what, name.strip(), known))


def _seat(game: Table, name: str) -> int:
    seats = {key: seat for seat, f in enumerate(game.sheets) for key in (f.code, f.id)}
    return _named("faction at this table called", name, seats)


def _place(game: Table, name: str) -> int:
    return _named("area", name, {game.where(place): place for place in (*game.on_map, *ZONES)})


def _all_named(what: str, names: Iterable[str], known: Iterable[str]) -> list[str]:
    valid = {name: name for name in known}
    found = [_named(what, name, valid) for name in names]
    for name in (name for name in found if found.count(name) > 1):
        raise PositionError(f'"{name}" is listed twice.')
    return found


def _is_gate(name: str) -> bool:
    return name.casefold().endswith("gate")


def _cards(game: Table) -> list[str]:
    """Loyalty Cards, and the spellbooks that come with them."""
    figures = [kind.name for feature in game.features for kind in feature.common]
    books = [ability.name for feature in game.features for ability in feature.abilities]
    return [name for name in figures + books if name]


def _fill_sheet(game: Table, seat: int, sheet: Sheet, power: int) -> None:
    player, faction = game[seat], game.sheets[seat]
    books, slots = [b.name for b in faction.books], [r.id for r in faction.requirements]
    given = books[: sheet.books] if isinstance(sheet.books, int) else sheet.books
    player.books = _all_named(f"spellbook of {faction.name} called", given, books)
    met = slots[::-1][: len(player.books)] if sheet.met is None else sheet.met
    player.met = _all_named(f"requirement of {faction.name} called", met, slots)
    player.power = power if sheet.power is None else sheet.power
    player.doom, player.sources = sheet.doom, {"Other": sheet.doom}
    for sign in sheet.signs:
        if sign not in game.state.bag:
            raise PositionError(f"The bag has no Elder Sign worth {sign} left for {faction.name}.")
        game.state.bag.remove(sign)
    player.signs, player.resting = sheet.signs, sheet.resting
    player.spent = _all_named(f"spellbook of {faction.name} called", sheet.spent, books)
    player.cards = _all_named("card in this game called", sheet.cards, _cards(game))
    player.borrowed = _all_named("faction", sheet.borrowed, game.all_factions)
    gods = [name for name, kind in KINDS.items() if kind.great]
    player.awakened = _all_named("Great Old One", sheet.awakened, gods)
    secrets = {name: name for name in faction.secrets}
    player.secret = sheet.secret and _named(f"secret of {faction.name}", sheet.secret, secrets)
    player.marks |= sheet.marks
    own = [area for area, host in game.hosts.items() if host == seat]
    starts = [_place(game, sheet.start)] if sheet.start else own + printed_starts(game, seat)
    player.start = starts[0] if starts else None
    for card in player.cards:
        for unit in game.pool(NOBODY, KINDS[card]) if card in KINDS else ():
            unit.owner = seat


def _populate(game: Table, place: int, forces: str) -> list[Unit]:
    """Reads 'GC: Gate, 2 Acolytes, Cthulhu | CC: dormant Acolyte | Slime Mold'."""
    placed, gates = list[Unit](), sorted(filter(_is_gate, PIECES))
    for part in filter(str.strip, forces.split("|")):
        code, _, items = part.rpartition(":")
        seat = _seat(game, code) if code else NOBODY
        names = [item.strip() for item in items.split(",")]
        units = [u for name in names if not _is_gate(name) for u in _add(game, seat, name, place)]
        for name in _all_named("kind of Gate", filter(_is_gate, names), gates):
            if game.gate_at(place):
                raise PositionError(f"{game.where(place)} has room for one Gate only.")
            gate = game.add_gate(place, name)
            keepers = [unit for unit in units if game.may_control(unit, gate)]
            if seat != NOBODY and not keepers:
                raise PositionError(f'"{part.strip()}" has no unit that can control the Gate.')
            game.set_keeper(gate, keepers[0] if seat != NOBODY else None)
        placed += units
    return placed


def _add(game: Table, seat: int, item: str, place: int) -> list[Unit]:
    parsed = re.fullmatch(r"(?:(\d{1,3}) )?(dormant )?(.*)", item, re.DOTALL)
    assert parsed
    kind = _named("unit", parsed[3], KINDS | {f"{name}s": kind for name, kind in KINDS.items()})
    if seat != NOBODY and kind.called and kind.great:
        raise PositionError(f'No faction can own the {kind.name}. Put it after a "|".')
    units = (game.pool(seat, kind) or game.units(NOBODY, POOL, kind))[: int(parsed[1] or 1)]
    if len(units) < int(parsed[1] or 1):
        raise PositionError(f'The pool has too few figures for "{item}".')
    for unit in units:
        if seat != NOBODY and unit.owner == NOBODY and not kind.called:
            game[seat].cards.append(kind.name)
        if seat != NOBODY and kind.great and kind.name not in game[seat].awakened:
            game[seat].awakened.append(kind.name)
        unit.owner = seat
        game.put(unit, place)
        unit.dormant = bool(parsed[2])
    return units

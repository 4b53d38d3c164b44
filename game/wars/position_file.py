"""The Cthulhu Wars part of a position file. `docs/positions.md` describes it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal

import msgspec

from game.core.errors import PositionError
from game.core.naming import find, find_each, own_names
from game.wars.abilities import windows
from game.wars.abilities.sources import Source
from game.wars.model.table import DOOM_TO_END, Table
from game.wars.model.units import CULTIST, GONE, KINDS, NOBODY, POOL, PRISON, Unit
from game.wars.phases.opening import printed_starts

Count = Annotated[int, msgspec.Meta(ge=0, le=999)]
_FACTION = "faction at this table called"
_IN_TURNS = ("turn", "doom-turn", "before-turns")  # the phases in which `turn` counts
_LEAST_CULTISTS = 3


class Sheet(msgspec.Struct, forbid_unknown_fields=True):
    power: Count | None = None
    doom: Count = 0
    signs: list[int] = []
    books: (
        list[str] | Annotated[int, msgspec.Meta(ge=0, le=6)]
    ) = []  # a number: that many of the faction's first books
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
    direction: Literal[1, -1] = 1
    round: Annotated[int, msgspec.Meta(ge=1, le=999)] = 1
    rituals: Count = 0
    power: Count = 8
    bag: list[Literal[1, 2, 3]] | None = None


def arrange(game: Table, position: dict[str, Any], phases: list[str]) -> None:
    layout, state = msgspec.convert(position, Layout), game.state
    state.round, state.rituals = layout.round, layout.rituals
    state.marks |= _marks(layout.marks, game.features)
    state.bag = state.bag if layout.bag is None else [*layout.bag]
    _lay_tokens(game, layout.tokens)
    seats = find_each(_FACTION, layout.factions, _seats(game))
    sheets = dict(zip(seats, layout.factions.values()))
    for seat in game.seats:
        _fill_sheet(game, seat, sheets.get(seat, Sheet()), layout.power)
    _check_cards(game)
    game.rewire()
    for name, forces in layout.areas.items():
        _populate(game, find("area", name, _places(game)), forces)
    for seat, sheet in sheets.items():
        _put_aside(game, seat, sheet)
    _check_cultists(game)
    _set_phase(game, layout, phases)
    game.rewire()
    windows.CHANGED.all(game)


def _set_phase(game: Table, layout: Layout, phases: list[str]) -> None:
    state, phase = game.state, find("phase", layout.phase, own_names(phases))
    if layout.rituals > len(game.ritual_track):
        raise PositionError(f"`rituals` is at most {len(game.ritual_track)} at this table.")
    if layout.rituals == len(game.ritual_track):
        state.ending = "instant-death"
    elif any(player.doom >= DOOM_TO_END for player in state.players):
        state.ending = "doom"
    elif phase == "scoring":
        raise PositionError(f'The `phase` "scoring" needs {DOOM_TO_END} Doom, or Instant Death.')
    state.phase, state.direction = phase, layout.direction
    state.active = _seat(game, layout.turn) if layout.turn else 0
    state.first = _seat(game, layout.first) if layout.first else state.active
    if layout.turn and state.active != state.first and phase not in _IN_TURNS:
        raise PositionError(f'The `phase` "{phase}" is nobody\'s `turn`: give `first` alone.')
    order = game.order(state.first)
    state.queue = order[order.index(state.active) :]


def _seats(game: Table) -> dict[str, int]:
    return {key: seat for seat, f in enumerate(game.sheets) for key in (f.code, f.id)}


def _seat(game: Table, name: str) -> int:
    return find(_FACTION, name, _seats(game))


def _areas(game: Table) -> dict[str, int]:
    return {game.where(area): area for area in game.on_map}


def _places(game: Table) -> dict[str, int]:
    """With the off-map places of the factions at this table."""
    return _areas(game) | {zone.name: zone.place for f in game.sheets for zone in f.zones}


def _all_named(what: str, names: Iterable[str], known: Iterable[str]) -> list[str]:
    return find_each(what, names, own_names(known))


def _marks(given: dict[str, int], sources: Sequence[Source]) -> dict[str, int]:
    most = {name: n for source in sources for name, n in source.marks.items()}
    marks = dict(zip(_all_named("counter in `marks` called", given, most), given.values()))
    for name, n in marks.items():
        if n > most[name]:
            raise PositionError(f"{name} in `marks` is at most {most[name]}.")
    return marks


def _pieces(game: Table) -> dict[str, int]:
    return {name: n for s in (*game.sheets, *game.features) for name, n in s.pieces.items()}


def _lay_tokens(game: Table, given: dict[str, list[str]]) -> None:
    most = {name: n for name, n in _pieces(game).items() if not _is_gate(name)}
    for name, areas in zip(_all_named("token at this table called", given, most), given.values()):
        if len(areas) > most[name]:
            raise PositionError(f"`tokens` has room for {most[name]} of {name}, not {len(areas)}.")
        game.state.tokens[name] = find_each("area", areas, _areas(game))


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
    if len(player.books) > len(player.met):
        raise PositionError(f"{faction.name} has more `books` than requirements `met`.")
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
    secrets = own_names(faction.secrets)
    player.secret = sheet.secret and find(f"secret of {faction.name}", sheet.secret, secrets)
    player.marks |= _marks(sheet.marks, [faction])
    own = [area for area, host in game.hosts.items() if host == seat]
    starts = (
        [find("area", sheet.start, _areas(game))]
        if sheet.start
        else own + printed_starts(game, seat)
    )
    player.start = starts[0] if starts else None
    for card in player.cards:
        for unit in game.pool(NOBODY, KINDS[card]) if card in KINDS else ():
            unit.owner = seat


def _check_cards(game: Table) -> None:
    held = [card for player in game.state.players for card in player.cards]
    for card in (card for card in held if held.count(card) > 1):
        raise PositionError(f'Two factions have "{card}" among their `cards`.')


def _put_aside(game: Table, seat: int, sheet: Sheet) -> None:
    for unit in _populate(game, PRISON, sheet.captives):
        if unit.owner in (seat, NOBODY):
            raise PositionError('`captives` are other factions\' units, as "CC: 2 Acolytes".')
        unit.captor = seat
    _populate(game, GONE, sheet.gone and f"{game.sheets[seat].code}: {sheet.gone}")


def _check_cultists(game: Table) -> None:
    """With fewer, nobody might ever afford a Gate, and nothing would end the game."""
    cultists = [u for u in game.state.units if u.kind.type == CULTIST and not u.kind.called]
    left = Counter(unit.owner for unit in cultists if unit.place != GONE)
    if max(left[seat] for seat in game.seats) < _LEAST_CULTISTS:
        raise PositionError(f"`gone` must leave some faction {_LEAST_CULTISTS} Cultists.")


def _populate(game: Table, place: int, forces: str) -> list[Unit]:
    """Reads 'GC: Gate, 2 Acolytes, Cthulhu | CC: dormant Acolyte | Slime Mold'."""
    placed, gates = list[Unit](), ["Gate", *filter(_is_gate, _pieces(game))]
    for part in filter(str.strip, forces.split("|")):
        code, _, items = part.rpartition(":")
        seat = _seat(game, code) if code else NOBODY
        names = [item.strip() for item in items.split(",")]
        units = [u for name in names if not _is_gate(name) for u in _add(game, seat, name, place)]
        for name in _all_named("kind of Gate", filter(_is_gate, names), gates):
            if place in (PRISON, GONE):
                raise PositionError("A Gate cannot be among the `captives`, or `gone`.")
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
    parsed = re.fullmatch(r"(?:(\d{1,3}) )?(dormant )?(.*)", item, re.DOTALL | re.IGNORECASE)
    assert parsed
    kind = find("unit", parsed[3], KINDS | {f"{name}s": kind for name, kind in KINDS.items()})
    if seat != NOBODY and kind.called and kind.great:
        raise PositionError(f'No faction can own the {kind.name}. Put it after a "|".')
    units = (game.pool(seat, kind) or game.units(NOBODY, POOL, kind))[: int(parsed[1] or 1)]
    if len(units) < int(parsed[1] or 1):
        raise PositionError(f'The pool has too few figures for "{item}".')
    if seat == NOBODY and not kind.called:
        raise PositionError(f'"{item}" needs a faction, as in "GC: {item}".')
    for unit in units:
        if seat != NOBODY and unit.owner == NOBODY and not kind.called:
            game[seat].cards.append(kind.name)
        if seat != NOBODY and kind.great and kind.name not in game[seat].awakened:
            game[seat].awakened.append(kind.name)
        unit.owner = seat
        game.put(unit, place)
        unit.dormant = bool(parsed[2])
    return units

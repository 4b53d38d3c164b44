"""The Cthulhu Wars part of a position file. `docs/positions.md` describes it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from game.core.data import NOBODY
from game.core.errors import PositionError
from game.core.events import Ending
from game.core.naming import find, find_each, own_names
from game.wars.abilities import windows
from game.wars.abilities.cards import CARDS, Card, books_on_offer, claim
from game.wars.abilities.sources import faction_of
from game.wars.model.pieces import ORDINARY_GATE, Mark, Piece
from game.wars.model.sheets import Source
from game.wars.model.state import DOOM_TO_END, DoomSource, Phase
from game.wars.model.table import Table
from game.wars.model.terms import TERMS, Term
from game.wars.model.units import CULTIST, GONE, KINDS, POOL, PRISON, Kind, Unit
from game.wars.phases.opening import printed_starts

Count = Annotated[int, msgspec.Meta(ge=0, le=999)]
_FACTION = "faction at this table called"
_IN_TURNS = (Phase.TURN, Phase.DOOM_TURN, Phase.BEFORE_TURNS)  # the phases in which `turn` counts
_LEAST_CULTISTS = 3
N = TypeVar("N", bound=Term | Piece | Mark)


class Holdings(msgspec.Struct, forbid_unknown_fields=True):
    """What one faction has, off the map."""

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
    factions: dict[str, Holdings] = {}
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


def arrange(game: Table, position: dict[str, Any]) -> None:
    layout, state = msgspec.convert(position, Layout), game.state
    state.round, state.rituals = layout.round, layout.rituals
    state.marks |= _marks(layout.marks, game.features)
    state.bag = state.bag if layout.bag is None else [*layout.bag]
    _lay_tokens(game, layout.tokens)
    seats = find_each(_FACTION, layout.factions, _seats(game))
    holdings_by_seat = dict(zip(seats, layout.factions.values()))
    for seat in game.seats:
        _give_holdings(game, seat, holdings_by_seat.get(seat, Holdings()), layout.power)
    _check_cards(game)
    for name, forces in layout.areas.items():
        _populate(game, find("area", name, _places(game)), forces)
    for seat, holdings in holdings_by_seat.items():
        _put_aside(game, seat, holdings)
    _check_zones(game)
    _check_cultists(game)
    _set_phase(game, layout)
    windows.CHANGED.all(game)


def _set_phase(game: Table, layout: Layout) -> None:
    phases = {phase.value: phase for phase in Phase if phase is not Phase.SET_UP}
    state, phase = game.state, find("phase", layout.phase, phases)
    if layout.rituals > len(game.ritual_track):
        raise PositionError(f"`rituals` is at most {len(game.ritual_track)} at this table.")
    if layout.rituals == len(game.ritual_track):
        state.ending = Ending.INSTANT_DEATH
    elif any(player.doom >= DOOM_TO_END for player in state.players):
        state.ending = Ending.DOOM
    elif phase is Phase.SCORING:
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


def _sources(game: Table) -> tuple[Source, ...]:
    return *game.sheets, *game.features


def _places(game: Table) -> dict[str, int]:
    """With the off-map places of the factions and cards at this table."""
    return _areas(game) | {zone.name: zone.place for f in _sources(game) for zone in f.zones}


def _named(what: str, names: Iterable[str], known: Iterable[N]) -> list[N]:
    """Of two that share a name, the later is meant."""
    by_name = {each.name: each for each in known}
    return [by_name[name] for name in find_each(what, names, own_names(by_name))]


def _kinds_for(game: Table, seat: int) -> list[Kind]:
    """All of them, with those at this table and then this seat's own last."""
    at_table = [unit.kind for unit in game.state.units]
    return [*KINDS.values(), *at_table, *(u.kind for u in game.state.units if u.owner == seat)]


def _kinds(game: Table, seat: int) -> dict[str, Kind]:
    return {kind.name + end: kind for end in ("", "s") for kind in _kinds_for(game, seat)}


def _marks(given: dict[str, int], sources: Sequence[Source]) -> dict[str, int]:
    known = [mark for source in sources for mark in source.marks]
    marks = dict(zip(_named("counter in `marks` called", given, known), given.values()))
    for mark, n in marks.items():
        if n > mark.most:
            raise PositionError(f"{mark.name} in `marks` is at most {mark.most}.")
    return {mark.id: n for mark, n in marks.items()}


def _pieces(game: Table) -> list[Piece]:
    return [piece for source in _sources(game) for piece in source.pieces]


def _lay_tokens(game: Table, given: dict[str, list[str]]) -> None:
    known = [piece for piece in _pieces(game) if not piece.is_gate]
    for piece, areas in zip(_named("token at this table called", given, known), given.values()):
        if len(areas) > piece.most:
            room = f"{piece.most} of {piece.name}"
            raise PositionError(f"`tokens` has room for {room}, not {len(areas)}.")
        game.state.tokens[piece.id] = find_each("area", areas, _areas(game))


def _is_gate(name: str) -> bool:
    return name.casefold().endswith("gate")


def _cards(game: Table) -> list[Term]:
    """Loyalty Cards, and the spellbooks that come with them."""
    figures = [kind for feature in game.features for kind in feature.common]
    books = [ability for feature in game.features for ability in feature.abilities if ability.id]
    # Last, as another card's ability may have the same name.
    books += [each.book for each in game.features if isinstance(each, Card) and each.book]
    return [*(kind for kind in figures if not kind.token), *books]


def _give_card(game: Table, seat: int, card: Term) -> None:
    if card.id in CARDS:
        claim(game, seat, CARDS[card.id])
        return
    game.grant(seat, card)
    if isinstance(card, Kind):
        for unit in game.pool(NOBODY, card):
            game.set_owner(unit, seat)


def _give_abilities(game: Table, seat: int, holdings: Holdings) -> None:
    faction = faction_of(game, seat)
    a_book, slots = f"spellbook of {faction.name} called", list(faction.requirements)
    books: Sequence[Term]
    if isinstance(holdings.books, int):
        books = faction.books[: holdings.books]
    else:
        neutral = [card.title for card in books_on_offer(game)]
        books = _named(a_book, holdings.books, [*faction.books, *neutral])
    met = slots[::-1][: len(books)] if holdings.met is None else holdings.met
    for slot in find_each(f"requirement of {faction.name} called", met, own_names(slots)):
        game.note_requirement(seat, faction.requirements[slot])
    if len(books) > len(met):
        raise PositionError(f"{faction.name} has more `books` than requirements `met`.")
    for book in books:
        game.grant_book(seat, book)
    for book in _named(a_book, holdings.spent, faction.books):
        game.spend(seat, book)
    for card in _named("card in this game called", holdings.cards, _cards(game)):
        _give_card(game, seat, card)
    game.set_loans(seat, find_each("faction", holdings.borrowed, own_names(game.all_factions)))


def _give_holdings(game: Table, seat: int, holdings: Holdings, power: int) -> None:
    player, faction = game[seat], game.sheets[seat]
    _give_abilities(game, seat, holdings)
    player.power = power if holdings.power is None else holdings.power
    player.doom, player.sources = holdings.doom, {DoomSource.OTHER: holdings.doom}
    for sign in holdings.signs:
        if sign not in game.state.bag:
            raise PositionError(f"The bag has no Elder Sign worth {sign} left for {faction.name}.")
        game.state.bag.remove(sign)
    player.signs, player.resting = holdings.signs, holdings.resting
    gods = [kind for kind in _kinds_for(game, seat) if kind.great]
    player.awakened = [kind.id for kind in _named("Great Old One", holdings.awakened, gods)]
    secrets = {TERMS[secret].name: secret for secret in faction.secrets}
    player.secret = holdings.secret and find(f"secret of {faction.name}", holdings.secret, secrets)
    player.marks |= _marks(holdings.marks, [faction])
    if holdings.start:
        player.start = find("area", holdings.start, _areas(game))
    else:
        own = [area for area, host in game.hosts.items() if host == seat]
        player.start = next(iter(own + printed_starts(game, seat)), None)


def _check_cards(game: Table) -> None:
    held = [card for player in game.state.players for card in player.cards]
    for card in held:
        if held.count(card) > 1:
            raise PositionError(f'Two factions have "{TERMS[card].name}" among their `cards`.')


def _check_zones(game: Table) -> None:
    for card in (feature for feature in game.features if isinstance(feature, Card)):
        for zone in card.zones:
            strangers = [unit for unit in game.at(zone.place) if unit.kind not in card.common]
            if strangers or game.gate_at(zone.place):
                raise PositionError(f'"{zone.name}" is only for the {card.name}.')


def _put_aside(game: Table, seat: int, holdings: Holdings) -> None:
    for unit in _populate(game, PRISON, holdings.captives):
        if unit.owner in (seat, NOBODY):
            raise PositionError('`captives` are other factions\' units, as "CC: 2 Acolytes".')
        unit.captor = seat
    _populate(game, GONE, holdings.gone and f"{game.sheets[seat].code}: {holdings.gone}")


def _check_cultists(game: Table) -> None:
    """With fewer, nobody might ever afford a Gate, and nothing would end the game."""
    cultists = [u for u in game.state.units if u.kind.type == CULTIST and not u.kind.called]
    left = Counter(unit.owner for unit in cultists if unit.place != GONE)
    if max(left[seat] for seat in game.seats) < _LEAST_CULTISTS:
        raise PositionError(f"`gone` must leave some faction {_LEAST_CULTISTS} Cultists.")


def _populate(game: Table, place: int, forces: str) -> list[Unit]:
    """Reads 'GC: Gate, 2 Acolytes, Cthulhu | CC: dormant Acolyte | Slime Mold'."""
    placed = list[Unit]()
    gates = [ORDINARY_GATE, *(piece for piece in _pieces(game) if piece.is_gate)]
    for part in filter(str.strip, forces.split("|")):
        code, _, items = part.rpartition(":")
        seat = _seat(game, code) if code else NOBODY
        names = [item.strip() for item in items.split(",")]
        units = [u for name in names if not _is_gate(name) for u in _add(game, seat, name, place)]
        for piece in _named("kind of Gate", filter(_is_gate, names), gates):
            if place in (PRISON, GONE):
                raise PositionError("A Gate cannot be among the `captives`, or `gone`.")
            if game.gate_at(place):
                raise PositionError(f"{game.where(place)} has room for one Gate only.")
            gate = game.add_gate(seat, place, piece)
            keepers = [unit for unit in units if game.may_control(unit, gate)]
            if seat != NOBODY and not keepers:
                raise PositionError(f'"{part.strip()}" has no unit that can control the Gate.')
            game.set_keeper(gate, keepers[0] if seat != NOBODY else None)
        placed += units
    return placed


def _add(game: Table, seat: int, item: str, place: int) -> list[Unit]:
    parsed = re.fullmatch(r"(?:(\d{1,3}) )?(dormant )?(.*)", item, re.DOTALL | re.IGNORECASE)
    assert parsed
    kind = find("unit", parsed[3], _kinds(game, seat))
    if seat != NOBODY and kind.called and kind.great:
        raise PositionError(f'No faction can own the {kind.name}. Put it after a "|".')
    units = (game.pool(seat, kind) or game.units(NOBODY, POOL, kind))[: int(parsed[1] or 1)]
    if len(units) < int(parsed[1] or 1):
        raise PositionError(f'The pool has too few figures for "{item}".')
    if seat == NOBODY and not (kind.called or (kind.token and not kind.cultist)):
        raise PositionError(f'"{item}" needs a faction, as in "GC: {item}".')
    for unit in units:
        if seat != NOBODY and unit.owner == NOBODY and kind.id in CARDS:
            claim(game, seat, CARDS[kind.id])
        if seat != NOBODY and kind.great and kind.id not in game[seat].awakened:
            game[seat].awakened.append(kind.id)
        game.set_owner(unit, seat)
        game.put(unit, place)
        game.set_dormant(unit, bool(parsed[2]))
    return units

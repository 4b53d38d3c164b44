"""The Fate of the Elder Gods part of a position file. `docs/positions.md` describes it."""

from collections.abc import Iterable, Sized
from typing import Annotated, Any

import msgspec

from game.core.errors import PositionError
from game.core.naming import find, find_each
from game.core.words import slug
from game.fate import opening
from game.fate.cards import LOCATIONS, Design
from game.fate.monsters import OFFER, OWN_FIGURES
from game.fate.state import (
    ABYSS,
    GATE,
    LODGE,
    MOST_ARTIFACTS,
    MOST_CURSES,
    MOST_SIGNS,
    RING,
    SPIRAL,
    Card,
    Monster,
)
from game.fate.table import Table

Count = Annotated[int, msgspec.Meta(ge=0, le=40)]


class Sheet(msgspec.Struct, forbid_unknown_fields=True):
    cultists: dict[str, Count] = {}
    summon: Count = 0
    signs: Annotated[int, msgspec.Meta(ge=0, lt=MOST_SIGNS)] = 0
    hand: list[str] = []
    reserve: list[str] = []
    artifacts: list[str] = []
    curses: list[str] = []
    monster: str = ""
    figures: list[str] = []
    squalls: list[str] = []
    mi_go: list[str] = []


class Layout(msgspec.Struct, forbid_unknown_fields=True):
    cults: dict[str, Sheet] = {}
    turn: str = ""
    piece: str = "other-worlds"
    investigators: dict[str, Count] = {}
    columns: dict[str, Annotated[str, msgspec.Meta(pattern=r"^[GMEFSC]*\Z")]] = {}
    monsters: list[str] = []  # the offer, then the top of the Reserve


def _find_each(what: str, names: Iterable[str], known: dict[str, int]) -> list[int]:
    return find_each(what, map(slug, names), known)


def _find(what: str, name: str, known: dict[str, int]) -> int:
    return find(what, slug(name), known)


def _take(pile: list[Card], designs: dict[str, Design], name: str, what: str) -> Card:
    """By its name, or by its key."""
    known: dict[str, int] = {}
    for index, card in enumerate(pile):
        known.setdefault(slug(card.face), index)
        known.setdefault(slug(designs[card.face].name), index)
    return pile.pop(_find(f"{what} left called", name, known))


def _gate(game: Table) -> Card:
    if not game.state.gates:
        raise PositionError("The position has more Gates than there are.")
    game.state.gates -= 1
    return Card(GATE, SPIRAL)


def _at_most(key: str, items: Sized, most: int) -> None:
    if len(items) > most:
        raise PositionError(f"`{key}` has room for {most}, not {len(items)}.")


def arrange(game: Table, position: dict[str, Any]) -> None:
    layout, state = msgspec.convert(position, Layout), game.state
    if not all(game[seat].god for seat in game.seats):
        raise PositionError("Every seat of a position needs a god.")
    seats = {game[seat].god: seat for seat in game.seats}
    ring = {key: place for place, key in enumerate(LOCATIONS)}
    places = ring | {god: LODGE + seat for god, seat in seats.items()}
    opening.stock_monsters(game)
    for seat, sheet in zip(_find_each("cult", layout.cults, seats), layout.cults.values()):
        _deal(game, seat, sheet)
        _place_figures(game, seat, sheet, places | {"lodge": LODGE + seat})
    crowds = layout.investigators
    for place, n in zip(_find_each("place", crowds, places), crowds.values()):
        state.investigators[place] = n
    for place, backs in zip(_find_each("Location", layout.columns, ring), layout.columns.values()):
        _at_most("columns", backs, game.figures.column)
        state.columns[place] = [_with_back(game, back) for back in backs]
    monsters = [_take(state.monsters, game.box.monsters, m, "Monster") for m in layout.monsters]
    monsters += state.monsters
    state.offer, state.monsters = monsters[:OFFER], monsters[OFFER:]
    state.piece = _find("Location", layout.piece, ring)
    state.first = state.active = _find("cult", layout.turn, seats) if layout.turn else 0
    state.begun = True


def _with_back(game: Table, back: str) -> Card:
    if back == SPIRAL:
        return _gate(game)
    deck = game.state.deck
    for card in reversed(deck):
        if card.back == back:
            deck.remove(card)
            return card
    raise PositionError(f"`columns` needs more cards with the back {back} than there are.")


def _deal(game: Table, seat: int, sheet: Sheet) -> None:
    state, box, cult = game.state, game.box, game[seat]
    if sheet.summon >= game.goal:
        raise PositionError(f"A `summon` of {game.goal} or more has won already.")
    cult.summon, cult.signs = sheet.summon, sheet.signs
    cult.hand = [
        _gate(game) if slug(name) == GATE else _take(state.deck, box.spells, name, "Spell")
        for name in sheet.hand
    ]
    _at_most("reserve", sheet.reserve, game.figures.reserve)
    _at_most("artifacts", sheet.artifacts, MOST_ARTIFACTS)
    _at_most("curses", sheet.curses, MOST_CURSES)
    cult.reserve = [_take(state.deck, box.spells, name, "Spell") for name in sheet.reserve]
    cult.artifacts = [_take(state.artifacts, box.artifacts, a, "Artifact") for a in sheet.artifacts]
    cult.curses = [_take(state.curses, box.curses, name, "Curse") for name in sheet.curses]


def _place_figures(game: Table, seat: int, sheet: Sheet, places: dict[str, int]) -> None:
    cult, ring = game[seat], {key: place for key, place in places.items() if place in RING}
    for place, n in zip(_find_each("place", sheet.cultists, places), sheet.cultists.values()):
        cult.cultists[ABYSS] += cult.cultists[place] - n
        cult.cultists[place] = n
    if cult.cultists[ABYSS] < 0:
        raise PositionError(f"{cult.god} has more cultists than there are.")
    _at_most("squalls", sheet.squalls, OWN_FIGURES)
    _at_most("mi_go", sheet.mi_go, OWN_FIGURES)
    cult.squalls = _find_each("Location", sheet.squalls, ring)
    cult.mi_go = [_find("Location", name, ring) for name in sheet.mi_go]
    if sheet.monster:
        face = _take(game.state.monsters, game.box.monsters, sheet.monster, "Monster").face
        design = game.box.monsters[face]
        _at_most("figures", sheet.figures, design.figures)
        at = [_find("place", name, places) for name in sheet.figures]
        cult.monster = Monster(face, design.tokens, at)
    elif sheet.figures:
        raise PositionError("`figures` are a Monster's, so they need `monster`.")

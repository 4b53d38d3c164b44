"""The Fate of the Elder Gods part of a position file. `docs/positions.md` describes it."""

from typing import Annotated, Any

import msgspec

from game.core.errors import PositionError, unknown
from game.core.words import slug
from game.fate import opening
from game.fate.state import ABYSS, GATE, LODGE, MOST_SIGNS, Card, Monster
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
    columns: dict[str, Annotated[str, msgspec.Meta(pattern="^[GMEFSC]{0,3}$")]] = {}
    monsters: list[str] = []  # the offer, then the top of the Reserve


def _find(what: str, name: str, known: dict[str, int]) -> int:
    if slug(name) not in known:
        raise PositionError(unknown(what, name, known))
    return known[slug(name)]


def _take(pile: list[Card], name: str, what: str) -> Card:
    return pile.pop(
        _find(
            f"{what} left called", name, {card.face: i for i, card in reversed([*enumerate(pile)])}
        )
    )


def arrange(game: Table, position: dict[str, Any]) -> None:
    layout, state = msgspec.convert(position, Layout), game.state
    if not all(game[seat].god for seat in game.seats):
        raise PositionError("Every seat of a position needs a god.")
    seats = {game[seat].god: seat for seat in game.seats}
    ring = {key: place for place, key in enumerate(game.box.locations)}
    places = ring | {god: LODGE + seat for god, seat in seats.items()}
    opening.stock_monsters(game)

    def spell(name: str) -> Card:
        state.gates -= slug(name) == GATE
        return Card(GATE, "G") if slug(name) == GATE else _take(state.deck, name, "Spell")

    for name, sheet in layout.cults.items():
        seat = _find("cult", name, seats)
        cult, own = game[seat], places | {"lodge": LODGE + seat}
        for where, n in sheet.cultists.items():
            place = _find("place", where, own)
            cult.cultists[ABYSS] += cult.cultists[place] - n
            cult.cultists[place] = n
        if cult.cultists[ABYSS] < 0:
            raise PositionError(f"{name} has more cultists than there are.")
        cult.summon, cult.signs = sheet.summon, sheet.signs
        cult.hand = list(map(spell, sheet.hand))
        cult.reserve = [_take(state.deck, card, "Spell") for card in sheet.reserve]
        cult.artifacts = [_take(state.artifacts, card, "Artifact") for card in sheet.artifacts]
        cult.curses = [_take(state.curses, card, "Curse") for card in sheet.curses]
        cult.squalls, cult.mi_go = (
            [_find("Location", p, ring) for p in at] for at in (sheet.squalls, sheet.mi_go)
        )
        if sheet.monster:
            face = _take(state.monsters, sheet.monster, "Monster").face
            cult.monster = Monster(
                face,
                game.box.monsters[face].tokens,
                [_find("place", p, own) for p in sheet.figures],
            )
    for where, n in layout.investigators.items():
        state.investigators[_find("place", where, places)] = n
    for where, backs in layout.columns.items():
        for back in backs:
            cards = [card for card in state.deck if card.back == back]
            card = state.deck.pop(state.deck.index(cards[-1])) if cards else spell(GATE)
            state.columns[_find("Location", where, ring)].append(card)
    if state.gates < 0:
        raise PositionError("The position has more Gates than there are.")
    ordered = [_take(state.monsters, name, "Monster") for name in layout.monsters] + state.monsters
    state.offer, state.monsters = ordered[:2], ordered[2:]
    state.piece = _find("Location", layout.piece, ring)
    state.first = state.active = _find("cult", layout.turn, seats) if layout.turn else 0
    state.begun = True

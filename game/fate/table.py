"""The changes that any rule can make to the table. Each is told as an event, and counted."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from msgspec import structs

from game.boards.data import FateBoard
from game.core.data import NOBODY
from game.core.events import Event, Noted, Rolled
from game.core.questions import Flow
from game.core.setup import Setup
from game.fate import events, totals
from game.fate.position import Position
from game.fate.state import (
    ABYSS,
    GATE,
    INVESTIGATOR,
    LODGE,
    SPIRAL,
    UNSEEN,
    Card,
    FateState,
    Monster,
    Rule,
    Step,
)
from game.fate.targets import (
    DECK,
    DISCARDS,
    GATES,
    MONSTER_RESERVE,
    FigureKind,
    Pile,
    Zone,
)

_FACE_UP = (Zone.ARTIFACTS, Zone.MONSTER, Zone.OFFER, Zone.CASTING)


class Table(Position):
    # How each verb is carried out. It is handed in, since verbs use cards and cards use verbs.
    verbs: ClassVar[Mapping[str, Callable[..., Flow[None] | None]]]

    def __init__(self, setup: Setup, board: FateBoard, state: FateState) -> None:
        super().__init__(setup, board, state)
        self.changes = 0  # so far. By this an effect is known to have done something.
        self.peeks: dict[int, list[Card]] = {}  # face-down Monsters that a seat is choosing from
        self.dealt_gods: dict[int, list[str]] = {}  # while they are chosen. NOBODY has the rest.

    def changed(self, event: Event) -> None:
        self.changes += 1
        self.emit(event)

    def say(self, seat: int, words: str, why: str = "", kind: type[Noted] = Noted) -> None:
        """A remark about a cult, which changes nothing."""
        if self.record:
            self.emit(kind(seat, why, hits=(seat,)), f"{self.name(seat)} {words}.")

    # The turn

    def begin_step(self, step: Step) -> None:
        self.state.turn.step = step
        self.emit(events.StepBegan(self.state.active, step))

    def set_flags(self, surge: bool, bonus_count: int, symbols: str, why: str = "") -> None:
        turn = self.state.turn
        if (surge, bonus_count, symbols) != (turn.surge, turn.bonus_count, turn.symbols):
            turn.surge, turn.bonus_count, turn.symbols = surge, bonus_count, symbols
            self.changed(events.FlagsChanged(surge, bonus_count, symbols, why))

    # Figures

    def move_fate_piece(self, cult: int, to: int) -> None:
        source, self.state.piece = self.state.piece, to
        self.changed(events.FatePieceMoved(NOBODY if self.is_shadow(cult) else cult, source, to))

    def shift(self, owner: int, source: int, to: int, n: int = 1, why: str = "") -> None:
        """What would go to the Shadow's Lodge leaves the Altar instead (FATE-76)."""
        if not n:
            return
        if to >= LODGE and self.is_shadow(to - LODGE):
            to = ABYSS
        counts = self.state.investigators if owner == INVESTIGATOR else self[owner].cultists
        counts[source] -= n
        counts[to] += n
        self.state.investigators[ABYSS] = 0  # the supply is not counted
        if source != to:
            self.changes += 1
        if self.record:
            self.emit(events.Shifted(self.state.active, owner, source, to, n, why))

    def add_investigator(self, place: int) -> None:
        self.state.investigators[place] += 1
        self.changed(events.InvestigatorAdded(self.state.active, INVESTIGATOR, ABYSS, place, 1))

    def place_figure(
        self, seat: int, kind: FigureKind, source: int | None, to: int, why: str
    ) -> None:
        out = self.figures_out(seat, kind)
        before = out[:]
        if source is not None:
            out.remove(source)
        out.append(to)
        if out != before:
            self.changes += 1
        self.emit(events.FigurePlaced(seat, kind, source, to, why))

    def walk_monster(self, seat: int, to: int, why: str) -> None:
        """Its first figure."""
        out = self.figures_out(seat, FigureKind.MONSTER)
        source, out[0] = out[0], to
        self.changed(events.FigureMoved(seat, FigureKind.MONSTER, source, to, why))

    def remove_figure(self, seat: int, kind: FigureKind, index: int, why: str) -> None:
        source = self.figures_out(seat, kind).pop(index)
        self.changed(events.FigureMoved(seat, kind, source, None, why))

    # Cards

    def move_card(self, card: Card, source: Pile, to: Pile, why: str = "") -> None:
        """To the end of a pile, which is the bottom of a deck."""
        if source.zone is Zone.GATES:
            self.state.gates -= 1
        elif source.zone is not Zone.MONSTER:
            self.cards(source).remove(card)
        if to.zone is Zone.GATES:
            self.state.gates += 1
        elif to.zone is not Zone.MONSTER:
            self.cards(to).append(card)
        self.changes += 1
        if self.record:
            self._tell(events.CardMoved(self.state.active, card.face, card.back, source, to, why))

    def _tell(self, moved: events.CardMoved) -> None:
        piles = moved.source, moved.to
        if moved.face == GATE or any(pile.zone in _FACE_UP for pile in piles):
            self.emit(moved)
            return
        public = structs.replace(moved, face=UNSEEN)
        readers = {seat for seat in map(self.reader, piles) if seat is not None}
        if readers:
            self.emit_secret(public, moved, *sorted(readers))
        else:
            self.emit(public)

    def top_spell(self) -> Card | None:
        """The next card of the deck, which the caller moves (FATE-51)."""
        state = self.state
        if not state.deck and state.discards:
            state.deck, state.discards = state.discards, []
            self.changed(events.Shuffled(len(state.deck), DISCARDS, DECK))
        return state.dice.pick(state.deck) if state.deck else None

    def draw(self, seat: int, n: int, why: str = "") -> None:
        faces = []
        for _ in range(n):
            if card := self.top_spell():
                self.move_card(card, DECK, Pile(Zone.HAND, seat), why)
                faces.append(card.face)
        if faces and self.record:
            unseen = (UNSEEN,) * len(faces)
            self.emit_secret(events.Drew(seat, unseen), events.Drew(seat, tuple(faces)), seat)

    def take_gate(self, seat: int, why: str) -> None:
        self.move_card(Card(GATE, SPIRAL), GATES, Pile(Zone.HAND, seat), why)
        self.emit(events.Gained(seat, Rule.GATE))

    def add_to_column(self, place: int, card: Card, source: Pile) -> None:
        """FATE-09."""
        column = Pile(Zone.COLUMN, place)
        self.move_card(card, source, column)
        if len(self.cards(column)) > self.figures.column:
            oldest = self.cards(column)[0]
            self.move_card(oldest, column, GATES if oldest.face == GATE else DISCARDS)

    def set_exhausted(self, seat: int, card: Card, exhausted: bool) -> None:
        if card.exhausted != exhausted:
            card.exhausted = exhausted
            self.changed(events.ArtifactTurned(seat, card.face, exhausted))

    def refresh(self, seat: int) -> None:
        for card in self[seat].artifacts:
            self.set_exhausted(seat, card, False)

    # Monsters

    def enter_monster(self, seat: int, face: str) -> None:
        tokens = self.box.monsters[face].tokens
        self[seat].monster = Monster(face, tokens)
        self.count(totals.MONSTERS, seat)
        self.changed(events.MonsterSummoned(seat, face, tokens))

    def dismiss(self, seat: int, why: str = "") -> None:
        """Its tokens and figures go with it."""
        if monster := self[seat].monster:
            self[seat].monster = None
            self.move_card(Card(monster.face), Pile(Zone.MONSTER, seat), MONSTER_RESERVE, why)
            self.emit(events.Lost(seat, self.box.monsters[monster.face].id))

    def hand_over_monster(self, rival: int, seat: int, places: list[int], why: str) -> None:
        monster = self[rival].monster
        assert monster
        self[seat].monster, self[rival].monster, monster.places = monster, None, places
        self.changed(events.MonsterTaken(seat, rival, monster.face, tuple(places), why))

    def spend_token(self, seat: int) -> None:
        monster = self[seat].monster
        assert monster
        monster.tokens -= 1
        self.state.turn.tokens_spent.append(monster.face)
        self.changed(events.TokenSpent(seat))

    # Dice

    def roll(self, seat: int, dice: int, why: str) -> list[str]:
        rolled = self.state.dice.roll(dice)
        if rolled:
            self.changed(Rolled(seat, tuple(rolled), why))
        return [self.figures.die[face - 1] for face in rolled]

    def lay_dice(self, faces: list[str]) -> None:
        if faces != self.state.faces:
            self.emit(events.DiceLaid(tuple(faces)))
        self.state.faces = faces

    def turn_die(self, seat: int, index: int, face: str, why: str) -> None:
        self.state.faces[index] = face
        self.changed(events.DieTurned(seat, index, face, why))

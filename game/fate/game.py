"""Fate of the Elder Gods as the Match sees it."""

from collections.abc import Collection
from typing import Any, Self

from msgspec import structs

from game.boards.data import FateBoard
from game.core.dice import Dice, derive
from game.core.events import Ending, Event
from game.core.moves import Move, Verb
from game.core.questions import Flow, Question
from game.core.setup import Setup
from game.fate import opening, totals, track, turns, wording
from game.fate.card_file import cards_as_played, unread_corrections
from game.fate.moves import SpendToken, Topic, UseCard
from game.fate.position_file import arrange
from game.fate.settings import GODS, SETTINGS, advice_on, check_table
from game.fate.state import GATE, UNSEEN, Card, Cult, FateState
from game.fate.table import Table
from game.fate.targets import Zone
from game.fate.verbs import VERBS


class Fate(Table):
    id = "fate"
    title = "Fate of the Elder Gods"
    players = range(1, 5)
    factions = GODS
    draws_factions = False
    settings = SETTINGS
    patience = 100
    score_name = "Summon"
    totals = totals.ALL
    state_type = FateState
    board_type = FateBoard
    topic_type = Topic
    verbs = VERBS

    @classmethod
    def default_map(cls, players: int) -> str:
        return "altar"

    @classmethod
    def equip(cls, board: FateBoard) -> FateBoard:
        return structs.replace(board, cards=cards_as_played())

    @classmethod
    def remark(cls) -> str:
        return unread_corrections()

    @classmethod
    def check(cls, setup: Setup, board: FateBoard) -> None:
        check_table(setup)

    @classmethod
    def advice(cls, setup: Setup, board: FateBoard) -> str:
        return advice_on(setup)

    @classmethod
    def begin(cls, setup: Setup, board: FateBoard) -> Self:
        cults = [Cult([], seat.faction) for seat in setup.seats]
        if len(cults) == 1:
            cults.append(Cult([]))  # the Shadow
        game = cls(setup, board, FateState(cults, dice=Dice(derive(setup.seed))))
        opening.supply(game)
        game.state.first = game.state.active = game.state.dice.below(len(game.seats))
        return game

    @classmethod
    def arrange(cls, setup: Setup, board: FateBoard, position: dict[str, Any]) -> Self:
        game = cls.begin(setup, board)
        arrange(game, position)
        return game

    def step(self) -> Flow[None]:
        return turns.take_turn(self) if self.state.begun else opening.deal(self)

    @property
    def everybody(self) -> range:
        return self.cults

    def _unseen(self, seats: Collection[int]) -> list[list[Card]]:
        """The Spells, Curses, Artifacts and Monsters whose faces none of these seats knows."""
        state = self.state
        spells = state.deck + state.discards + [card for column in state.columns for card in column]
        curses = state.curses[:]
        for other in self.seats:
            if other not in seats:
                spells += self[other].hand + self[other].reserve
            if self.holder(other) not in seats:
                curses += self[other].curses
        peeked = [card for seat in seats for card in self.peeks.get(seat, [])]
        monsters = [card for card in state.monsters if card not in peeked]
        return [[card for card in spells if card.face != GATE], curses, state.artifacts, monsters]

    def mask(self, seats: Collection[int]) -> None:
        for cards in self._unseen(seats):
            for card in cards:
                card.face = UNSEEN
        for card in self.state.deck + self.state.discards:
            card.back = UNSEEN

    def redeal(self, seats: Collection[int]) -> None:
        """Backs are public, so a face changes places only among cards of its own back."""
        self.state.deck.sort(key=lambda card: card.back)
        for cards in self._unseen(seats):
            for back in sorted({card.back for card in cards}):
                alike = [card for card in cards if card.back == back]
                faces = self.state.dice.shuffled(sorted(card.face for card in alike))
                for card, face in zip(alike, faces):
                    card.face = face
        piles = [pile for holder, pile in self.dealt_gods.items() if holder not in seats]
        gods = self.state.dice.shuffled(sorted(god for pile in piles for god in pile))
        for pile in piles:
            pile[:] = [gods.pop() for _ in pile]

    def is_secret(self, question: Question, move: Move) -> bool:
        if isinstance(move, UseCard):
            return move.card.zone is Zone.RESERVE
        return not isinstance(move, SpendToken) and super().is_secret(question, move)

    def scores(self) -> list[dict[str, int]]:
        return [{"Summon": self[seat].summon} for seat in self.seats]

    def merit(self, seat: int) -> tuple[int, ...]:
        if self.has_ended_by(Ending.SEALED):
            return track.freedom(self, seat)
        return super().merit(seat)

    def merit_rule(self) -> str:
        if self.has_ended_by(Ending.SEALED):
            return "Fewest Elder Signs, then Summon, then cultists"
        return super().merit_rule()

    def stop_rule(self) -> str:
        if self.is_solo:
            return "Nobody wins, since the Shadow has no Summon to compare with yours."
        return "The highest Summon wins. Ties share."

    def progress(self) -> str:
        return f"Round {self.rounds}"

    def label(self, question: Question, move: Move) -> str:
        return wording.label(self, question, move)

    def caption(self, verb: Verb) -> str:
        raise ValueError(f"No move of this game has a button such as {verb}.")

    def narrate(self, event: Event) -> str:
        return wording.narrate(self, event)

"""Fate of the Elder Gods as the Match sees it."""

from collections.abc import Collection
from typing import Any, Self

from msgspec import structs

from game.boards.data import FateBoard
from game.core.decisions import Flow
from game.core.dice import Dice, derive
from game.core.errors import SetupError
from game.core.setup import ON_OFF, Setting, Setup
from game.core.words import slug
from game.fate import opening, turns
from game.fate.card_file import cards_as_played, unread_corrections
from game.fate.position_file import arrange
from game.fate.state import GATE, UNSEEN, Card, Cult, FateState
from game.fate.table import Table

_GODS = (
    "Cthulhu Hastur Nyarlathotep Ithaqua Tsathoggua Yog-Sothoth Azathoth Atlach-Nacha "
    "Ghatanothoa Yig Dagon Shub-Niggurath"
)


class Fate(Table):
    id = "fate"
    title = "Fate of the Elder Gods"
    players = range(1, 5)
    factions = {slug(god): god for god in _GODS.split()}
    draws_factions = False
    settings = (
        Setting(
            "monsters",
            "Monsters",
            "As advised: on, except solo. The publisher advises against Monsters, "
            "Shub-Niggurath and Ghatanothoa in solo play.",
            ("advised", "on", "off"),
        ),
        Setting("new_gods", "New gods", "Deal from the expansion's four gods too.", ON_OFF),
        Setting("beast_spells", "New Spells", "Add Power Surge and Necessary Evil.", ON_OFF),
        Setting("wily", "Wily Investigators", "Each Location starts with two Investigators."),
        Setting(
            "slumber",
            "Extended Slumber",
            "Summon to 10 (short) or 13 (epic), not 9.",
            ("off", "short", "epic"),
        ),
        Setting(
            "pressure",
            "Solo pressure",
            "Investigators that the Shadow sends you each turn.",
            ("1", "0", "2"),
            house=True,
        ),
        Setting(
            "discreet",
            "Discreet reactions",
            "Ask people to react even when they cannot, so that a prompt betrays no card.",
            ON_OFF,
            house=True,
        ),
    )
    patience = 100
    state_type = FateState
    board_type = FateBoard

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
        if any(s.faction == "shub-niggurath" for s in setup.seats) and not opening.with_monsters(
            setup
        ):
            raise SetupError("Shub-Niggurath needs Monsters: switch them on.")

    @classmethod
    def begin(cls, setup: Setup, board: FateBoard) -> Self:
        cults = [Cult([], seat.faction) for seat in setup.seats] + [Cult([])] * (
            len(setup.seats) == 1
        )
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
        return [
            [card for card in spells if card.face != GATE],
            curses,
            state.artifacts,
            state.monsters,
        ]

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
                for card, face in zip(
                    alike, self.state.dice.shuffled(sorted(c.face for c in alike))
                ):
                    card.face = face

    def scores(self) -> list[dict[str, int]]:
        return [{"Summon": self[seat].summon} for seat in self.seats]

    def progress(self) -> str:
        return f"Round {max(0, self.state.turns - 1) // len(self.seats) + 1}"

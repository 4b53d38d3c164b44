"""What a game gives the Match: a state, a step, and the two ways of hiding secrets."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct, field, msgpack

from game.core.decisions import Flow
from game.core.dice import Dice
from game.core.history import Entry, Event
from game.core.setup import Setting, Setup

STALLED = "stalled"  # the ending, in any game, of one that could not be finished


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]  # empty when all lose
    ending: str
    text: str


class State(Struct, kw_only=True):
    dice: Dice = field(default_factory=Dice)
    turns: int = 0
    outcome: Outcome | None = None
    graph: list[list[int]] = []  # each seat's public score, round by round


class GameOver(Exception):
    """Unwinds a step when the game ends in the middle of it."""


S = TypeVar("S", bound=State)
B = TypeVar("B")


class Game(ABC, Generic[S, B]):
    """The rules of one game at work on one state. A view is a Game on a masked copy."""

    id: ClassVar[str]
    title: ClassVar[str]
    players: ClassVar[range]
    factions: ClassVar[Mapping[str, str]] = {}  # id to name
    draws_factions: ClassVar[bool] = True  # for seats that name none, before the game begins
    settings: ClassVar[tuple[Setting, ...]]
    patience: ClassVar[int]  # rounds without a new best score, after which bots alone are stopped
    state_type: ClassVar[type[Any]]
    board_type: ClassVar[type[Any]]

    def __init__(self, setup: Setup, board: B, state: S) -> None:
        self.setup = setup
        self.board = board
        self.state = state
        self.seats = range(len(setup.seats))
        self.log: list[Entry] | None = None
        self.revealed = False  # set by a rule that shows or reads a secret, which stops undo

    @classmethod
    @abstractmethod
    def default_map(cls, players: int) -> str:
        """The name of a shipped map."""

    @classmethod
    def equip(cls, board: B) -> B:
        """The board with whatever else a save must keep to be played as it began."""
        return board

    @classmethod
    def remark(cls) -> str:
        """What a player should know about the files that `equip` reads."""
        return ""

    @classmethod
    @abstractmethod
    def check(cls, setup: Setup, board: B) -> None:
        """Raise SetupError if the rules forbid this table."""

    @classmethod
    @abstractmethod
    def begin(cls, setup: Setup, board: B) -> Self: ...

    @classmethod
    @abstractmethod
    def arrange(cls, setup: Setup, board: B, position: dict[str, Any]) -> Self:
        """A game in mid-play, from the game's own part of a position file."""

    @abstractmethod
    def step(self) -> Flow[None]:
        """Play one step. Afterwards the state must be the whole truth."""

    @abstractmethod
    def mask(self, seats: Collection[int]) -> None:
        """Blank out what none of these seats may know. With none, that is an onlooker's view."""

    @abstractmethod
    def redeal(self, seats: Collection[int]) -> None:
        """Deal afresh what `mask` would hide. The result may not depend on the truth."""

    @abstractmethod
    def scores(self) -> list[dict[str, int]]:
        """Each seat's points by source."""

    @abstractmethod
    def progress(self) -> str:
        """How far the game has come, as in 'Round 3'."""

    @abstractmethod
    def name(self, seat: int) -> str: ...

    def player_name(self, seat: int) -> str:
        """The name that was typed for this seat, if any was."""
        return self.setup.seats[seat].name or self.name(seat)

    def faction_id(self, seat: int) -> str:
        return ""

    def tell(self, kind: str, text: str, seat: int = -1, **details: Any) -> None:
        if self.log is not None:
            self.log.append(Event(kind, text, seat, **details))

    def end(self, winners: tuple[int, ...], ending: str, text: str) -> GameOver:
        self.state.outcome = Outcome(winners, ending, text)
        self.tell("end", text, about=ending)
        return GameOver()

    def encoded(self) -> bytes:
        return msgpack.encode(self.state)

    def restored(self, snapshot: bytes) -> Self:
        return type(self)(self.setup, self.board, msgpack.decode(snapshot, type=self.state_type))


AnyGame = Game[Any, Any]

"""What a game gives the Match: a state, a step, its wording, and two ways of hiding secrets."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct, field, msgpack

from game.core.dice import Dice
from game.core.events import Ended, Ending, Event, Report, Secret
from game.core.moves import Cancel, Decline, Done, Move, Verb
from game.core.questions import AnyTopic, Barred, Flow, Question
from game.core.seat_names import called, tidy
from game.core.setup import Setting, Setup
from game.core.totals import Total
from game.core.words import listed


class Outcome(Struct, frozen=True, forbid_unknown_fields=True):
    winners: tuple[int, ...]  # empty when all lose
    ending: Ending
    text: str


class State(Struct, kw_only=True, forbid_unknown_fields=True):
    dice: Dice = field(default_factory=Dice)
    turns: int = 0
    outcome: Outcome | None = None
    graph: list[list[int]] = []  # each seat's public score, round by round
    counts: dict[str, list[int]] = {}  # by Total and seat; only those kept from the beginning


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
    totals: ClassVar[tuple[Total, ...]] = ()
    score_name: ClassVar[str] = "points"
    state_type: ClassVar[type[Any]]
    board_type: ClassVar[type[Any]]
    topic_type: ClassVar[type[AnyTopic]]

    def __init__(self, setup: Setup, board: B, state: S) -> None:
        self.setup = setup
        self.board = board
        self.state = state
        self.seats = range(len(setup.seats))
        self.record: Callable[[Report | Secret], None] | None = None  # None: nobody is listening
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
    def advice(cls, setup: Setup, board: B) -> str:
        """What the publisher only advises against at this table."""
        return ""

    @classmethod
    @abstractmethod
    def begin(cls, setup: Setup, board: B) -> Self: ...

    @classmethod
    def new(cls, setup: Setup, board: B) -> Self:
        """A game that is played from its beginning, and so can count its totals."""
        game = cls.begin(setup, board)
        game.state.counts = {total.id: [0] * len(game.seats) for total in cls.totals}
        return game

    @classmethod
    @abstractmethod
    def arrange(cls, setup: Setup, board: B, position: dict[str, Any]) -> Self:
        """A game in mid-play, from the game's own part of a position file."""

    @abstractmethod
    def step(self) -> Flow[None]:
        """Play one step. Afterwards the state must be the whole truth."""

    @property
    def everybody(self) -> range:
        """All who can hold a secret: the seats, and any player that the rules themselves play."""
        return self.seats

    @abstractmethod
    def mask(self, seats: Collection[int]) -> None:
        """Blank out what none of these seats may know. With none, that is an onlooker's view."""

    @abstractmethod
    def redeal(self, seats: Collection[int]) -> None:
        """Deal afresh what `mask` would hide. The result may not depend on the truth."""

    def is_secret(self, question: Question, move: Move) -> bool:
        """Whether it would betray a secret to show the table that this move is offered."""
        return question.private and not isinstance(move, Done | Decline | Cancel)

    @abstractmethod
    def scores(self) -> list[dict[str, int]]:
        """Each seat's points by source."""

    @abstractmethod
    def progress(self) -> str:
        """How far the game has come, as in 'Round 3'."""

    @property
    def rounds(self) -> int:
        """How many have been begun."""
        return max(0, self.state.turns - 1) // len(self.seats) + 1

    def faction_id(self, seat: int) -> str:
        return ""

    # Totals

    def count(self, total: Total, seat: int, n: int = 1) -> None:
        """What the rules themselves play, such as a neutral monster, has no totals."""
        counts = self.state.counts.get(total.id)
        if counts and 0 <= seat < len(counts):
            counts[seat] += n

    def kept_totals(self) -> dict[Total, list[int]]:
        counts = self.state.counts
        return {total: counts[total.id] for total in self.totals if total.id in counts}

    # Wording. It is for people alone: nothing branches on it, parses it or uses it as a key.

    @abstractmethod
    def faction_name(self, seat: int) -> str:
        """Its faction, god or colour."""

    def typed_name(self, seat: int) -> str:
        """The whole of it, if there is one."""
        return tidy(self.setup.seats[seat].name) if seat in self.seats else ""

    def name(self, seat: int) -> str:
        """What a seat is called everywhere: by its typed name, or else by its faction."""
        if not self.typed_name(seat):
            return self.faction_name(seat)
        typed = tuple(each.name for each in self.setup.seats)
        return called(typed, tuple(map(self.faction_name, self.everybody)))[seat]

    def whose(self, seat: int) -> str:
        name = self.name(seat)
        return f"{name}'" if name.endswith("s") else f"{name}'s"

    def its(self, seat: int) -> str:
        return "their" if self.typed_name(seat) else "its"

    @abstractmethod
    def label(self, question: Question, move: Move) -> str:
        """The whole of one option, in words."""

    @abstractmethod
    def caption(self, verb: Verb) -> str:
        """The words on a button."""

    @abstractmethod
    def narrate(self, event: Event) -> str:
        """Its line of the log, worded as it happens. Empty if another event's line covers it."""

    def warning(self, question: Question, move: Move) -> str:
        """What to think of before a grave move."""
        return ""

    def barred(self, question: Question) -> Sequence[Barred]:
        """What the seat might expect to be offered, and why it is not."""
        return question.barred

    # Events

    def emit(self, event: Event, text: str = "") -> None:
        """`text` is for a remark, which only the rule that makes it can word."""
        if self.record:
            self.record(Report(event, text or self.narrate(event)))

    def emit_secret(self, public: Event, whole: Event, *entitled: int) -> None:
        if self.record:
            told = Report(public, self.narrate(public)), Report(whole, self.narrate(whole))
            self.record(Secret(*told, entitled))

    def end(self, winners: tuple[int, ...], ending: Ending, text: str) -> GameOver:
        self.state.outcome = Outcome(winners, ending, text)
        self.emit(Ended(ending, winners), text)
        return GameOver()

    def merit(self, seat: int) -> tuple[int, ...]:
        """What decided the finished game, the weightiest first. More is better."""
        return (sum(self.scores()[seat].values()),)

    def merit_rule(self) -> str:
        return f"By {self.score_name}"

    def final_places(self) -> list[int]:
        """By seat, from 1. The winners come first, and equals share a place."""
        assert self.state.outcome
        ranks = [(seat in self.state.outcome.winners, self.merit(seat)) for seat in self.seats]
        return [1 + sum(other > rank for other in ranks) for rank in ranks]

    def has_ended_by(self, *endings: Ending) -> bool:
        return self.state.outcome is not None and self.state.outcome.ending in endings

    # Stopping by agreement, and playing again

    def stop_rule(self) -> str:
        return f"The most {self.score_name} win, with those on hidden cards. Ties share."

    def count_hidden_scores(self) -> None:
        """Bring into `scores` whatever they leave out during play."""

    def score_as_it_stands(self) -> None:
        """CW-96, CAT-67, FATE-84."""
        self.count_hidden_scores()
        totals = [sum(score.values()) for score in self.scores()]
        self.state.graph.append(totals)
        if len(totals) == 1:
            self.end((), Ending.STOPPED, "The game is stopped (a house rule), so nobody wins.")
            return
        winners = tuple(seat for seat in self.seats if totals[seat] == max(totals))
        who = f"{listed(map(self.name, winners))} {'share the win' if winners[1:] else 'wins'}"
        text = f"The table agrees to stop (a house rule). {who} with the most {self.score_name}"
        self.end(winners, Ending.STOPPED, f"{text}: {max(totals)}.")

    @classmethod
    def rematch_rule(cls) -> str:
        text = "The same players, seats and options, with fresh dice."
        if not cls.factions:
            return text
        if cls.draws_factions:
            return f"{text} Everyone keeps their faction, even if it was drawn."
        return f"{text} What was chosen at set-up is kept, and the rest is dealt anew."

    # Copies

    def encoded(self) -> bytes:
        return msgpack.encode(self.state)

    @classmethod
    def decoded(cls, setup: Setup, board: B, state: bytes) -> Self:
        return cls(setup, board, msgpack.decode(state, type=cls.state_type))

    def restored(self, state: bytes) -> Self:
        return self.decoded(self.setup, self.board, state)


AnyGame = Game[Any, Any]

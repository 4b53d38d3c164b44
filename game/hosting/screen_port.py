"""What the window gets: a port for each person at it, and the controls of the whole table."""

from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path

from game.bots.levels import is_searched, reason
from game.catalog import fresh_seed
from game.core.events import Report
from game.core.game import AnyGame, Outcome
from game.core.history import Snapshot
from game.core.port import SeatPort
from game.core.questions import AnyTopic, Option, Question
from game.core.seating import HUMAN, Mute, Order, SeatWish
from game.core.setup import Setup
from game.hosting import enrolling, manners, opening, secrecy
from game.hosting.cancelling import NOTHING_BEGUN, MenuOf, begun
from game.hosting.host import Host
from game.hosting.rehearsal import Rehearsal, Step, rehearse
from game.hosting.thinking import Thinker
from game.storage.recorder import Recorder, write_save


@dataclass(frozen=True)
class Moment:
    """One step of a replay."""

    view: AnyGame
    events: Sequence[Report]
    is_open: bool  # every hand is in the view


@dataclass(frozen=True)
class Pause:
    """A chance to react, put to the whole table. It is the same whoever holds a card."""

    prompt: str
    about: str  # the id of the card or place that is reacted to
    seats: tuple[int, ...]  # the people who may say "wait"
    waiting: frozenset[int]  # those who have


class ScreenPort:
    def __init__(self, host: Host, opened: Path | None = None) -> None:
        self._host, self._match, self._opened = host, host.match, opened
        host.is_watched = True
        self._thinker: Thinker | None = None
        self._thought: tuple[int, Future[str | None]] | None = None  # with the version it is for
        self.game = host.match.setup.game
        self.script: Callable[[Question], Option] | None = None  # a lesson's, in place of the bots
        self.successors: Sequence[str] = ()  # other players for what follows a finished game

    @classmethod
    def new(
        cls,
        game: str,
        seats: Sequence[SeatWish],
        seed: int | None = None,
        options: Mapping[str, object] | None = None,
        map_file: Path | None = None,
    ) -> "ScreenPort":
        return cls(opening.new_game(game, seats, seed, options, map_file))

    @classmethod
    def open(cls, path: Path) -> "ScreenPort":
        """A position or a save. Nothing is written before `keep`."""
        if opening.is_position(path):
            return cls(opening.open_position(path))
        return cls(opening.open_save(path), path)

    def port(self, seat: int | None) -> SeatPort[AnyGame]:
        """A person's, or with None an onlooker's."""
        if seat is not None and seat not in self.people:
            raise ValueError(f"Seat {seat} is not played at this screen.")
        return self._host.ports[seat]

    # What the whole table knows

    @property
    def version(self) -> int:
        """It rises with every change."""
        return self._host.version

    @property
    def players(self) -> tuple[str, ...]:
        return self._host.players

    @property
    def people(self) -> list[int]:
        return self._match.seating.people

    @property
    def deciding(self) -> int | None:
        """The seat whose question is pending, whoever plays it."""
        return self._match.question.seat if self._match.question else None

    @property
    def asked(self) -> int | None:
        """That seat, if it is a person's and no standing order answers for it."""
        return self._host.asked

    @property
    def public_question(self) -> Question | None:
        """That person's question, without the options that would betray a secret."""
        return None if self.asked is None else secrecy.public_question(self._match)

    @property
    def has_pauses(self) -> bool:
        return self._host.has_pauses

    @property
    def pause(self) -> Pause | None:
        question = self._match.question
        if question is None or not self.has_pauses or self.asked is not None:
            return None
        seats = manners.might_react(question, self._match.seating)
        if not seats:
            return None
        waiting = frozenset(self._host.interrupting.intersection(seats))
        return Pause(question.prompt, question.about, seats, waiting)

    @property
    def is_at_chance(self) -> bool:
        """Whether the pending question is a chance to react, to a person or a bot."""
        return bool(self._match.question and self._match.question.chance)

    @property
    def outcome(self) -> Outcome | None:
        return self._host.outcome

    @property
    def is_open(self) -> bool:
        return self._match.is_open

    @property
    def step(self) -> int:
        """It differs for each turn, placement or phase."""
        return self._match.step_start

    @property
    def seed(self) -> int | None:
        """It foretells every roll, so it is kept back during play unless somebody typed it."""
        setup = self._match.setup
        return setup.seed if setup.seed_typed or self.outcome else None

    @property
    def notice(self) -> str:
        """What to say about how the game was opened."""
        recorder = self._host.recorder
        return self._match.notice or (recorder.notice if recorder else "")

    # Seats

    def seat(self, seat: int, player: str) -> None:
        self.reseat([player if each == seat else was for each, was in enumerate(self.players)])

    def reseat(self, players: Sequence[str], names: Sequence[str] = ()) -> None:
        self._host.reseat(players, names)
        if self._host.recorder:
            self._hire_thinker()

    @property
    def is_secretive(self) -> bool:
        """Whether the people's secrets lie face down."""
        return self._match.seating.is_secretive and not self.is_open

    @property
    def lone_viewer(self) -> int | None:
        """The only person, if that seat's secrets lie face up."""
        people = self.people
        return people[0] if len(people) == 1 and not self.is_secretive else None

    def lay_face_down(self, face_down: bool) -> None:
        self._host.lay_face_down(face_down)

    def stop(self) -> None:
        """End the game by agreement, and score it as it stands."""
        self._host.stop()

    @property
    def times(self) -> tuple[float, ...]:
        """The seconds that people have taken, by seat."""
        return tuple(self._match.seconds)

    def spend(self, seat: int, seconds: float) -> None:
        self._match.seconds[seat] += seconds

    def order_of(self, seat: int) -> Order:
        return self._match.seating.orders[seat]

    def give_order(self, seat: int, order: Order) -> None:
        self._host.give_order(seat, order)

    def mute_of(self, seat: int) -> Mute:
        return self._match.seating.mute_of(seat)

    def mute(self, seat: int, mute: Mute) -> None:
        self._host.mute(seat, mute)

    def interrupt(self, *seats: int) -> None:
        """Ask these people at their next chance to react, whatever the standing orders."""
        self._host.interrupting.update(seats)

    def suggestion(self) -> Option:
        """What `normal` would choose for the person who is asked."""
        assert self.asked is not None
        return self._host.suggest("normal")

    def rehearse(self, topics: Collection[AnyTopic], wishes: Sequence[Step]) -> Rehearsal:
        """For the person who is asked. It may be shown to the whole table."""
        assert self.asked is not None
        return rehearse(self._match, topics, wishes)

    def why_no_cancel(self, menu_of: MenuOf) -> str:
        """Empty if that person has begun something, and can drop it."""
        action = begun(self._match, menu_of) if self.asked is not None else None
        return action.why_final if action else NOTHING_BEGUN

    def cancel(self, menu_of: MenuOf) -> None:
        assert self.asked is not None
        self._host.cancel(menu_of)

    def hint(self) -> tuple[Option, str]:
        """That, and why."""
        option = self.suggestion()
        return option, reason(self.port(self.asked), option)

    def advance(self, is_due: bool) -> bool:
        """Give one answer that no person need give, and say whether there was one.

        A bot's move waits until it `is_due`, though it is thought about before, and so does the
        end of a pause. No other reaction waits, since that would show that the seat has one.
        """
        host, question = self._host, self._host.question
        if question is None or self.asked is not None:
            return False
        thought = self._think(question)
        is_prompt = question.standing or question.chance or question.seat in self.people
        waits = self.pause is not None or not is_prompt
        if (waits and not is_due) or (thought and not thought.done()):
            return False
        if thought and (option_id := thought.result()) is not None:
            host.advance(question.option(option_id))
        elif self.script and self.players[question.seat] != HUMAN:
            host.advance(self.script(question))
        else:
            host.advance()
        return True

    def _think(self, question: Question) -> Future[str | None] | None:
        level = self.players[question.seat]
        if not self._thinker or not is_searched(self.game, level, question):
            return None
        if self._thought is None or self._thought[0] != self.version:
            self._thought = self.version, self._thinker.ask(self._match, level)
        return self._thought[1]

    def move_at_random(self) -> None:
        """For a bot that fails on this position, and would do so for ever."""
        self._host.take(self._host.suggest("random"))

    # Replay

    def steps(self) -> list[int]:
        """Where the snapshots stand, for `moment` and `play_on`."""
        return [i for i, entry in enumerate(self._match.history) if isinstance(entry, Snapshot)]

    def moment(self, step: int, seat: int | None) -> Moment:
        match, seat = self._match, self.port(seat).seat
        snapshot = match.snapshot_at(step)
        view, events = secrecy.view(match, seat, snapshot), secrecy.events(match, seat, stop=step)
        return Moment(view, events, match.is_open and not snapshot.redealt)

    @property
    def may_rewind(self) -> bool:
        return self.outcome is not None or self._match.setup.on("rewind")

    def play_on(self, step: int) -> "ScreenPort":
        """A new game from there, with fresh dice and draws."""
        table = ScreenPort(Host(self._match.branch(step, fresh_seed())))
        table.reseat(self.successors or self.players)
        return table

    def rematch(self) -> "ScreenPort":
        """With the seats, names and standing orders as they are now."""
        game = self._match.game
        setup = Setup(self.game, game.setup.seats, fresh_seed(), game.setup.options)
        host = Host.begin(type(game).new(setup, game.board), self.successors or self.players)
        for seat in game.seats:
            host.give_order(seat, self.order_of(seat))
        return ScreenPort(host)

    # The save

    def keep(self) -> None:
        """Save from now on, after every answer, and enter the game in the record when it ends."""
        if not self._host.recorder:
            if not self._opened:
                enrolling.give_id(self._match)
            self._host.recorder = Recorder(self._match, self._opened)
            self._host.enrolment = enrolling.Enrolment(self._match)
        self._hire_thinker()

    def _hire_thinker(self) -> None:
        if "hard" in self.players and self._match.question and not self._thinker:
            self._thinker = Thinker()

    @property
    def path(self) -> Path | None:
        """Of the save, if the game is kept."""
        return self._host.recorder.path if self._host.recorder else None

    @property
    def trouble(self) -> str:
        """Why the last write failed, if it did."""
        return self._host.recorder.trouble if self._host.recorder else ""

    @property
    def why_left_out(self) -> str:
        """Why this finished game is not for the record, if it is not."""
        return enrolling.why_left_out(self._match)

    def make_sure_of_record(self) -> str:
        """Tries again to enter the game, if that has failed. Returns why it still does."""
        if enrolment := self._host.enrolment:
            enrolment.catch_up()
        return enrolment.trouble if enrolment else ""

    def flush(self) -> None:
        if self._host.recorder:
            self._host.recorder.flush()

    def close(self) -> None:
        if self._thinker:
            self._thinker.close()
        if self._host.recorder:
            self._host.recorder.close()

    def restored(self) -> "ScreenPort":
        """After a failure: the game as at its last sound answer, saved or not."""
        assert self._host.recorder
        return ScreenPort(Host(self._host.recorder.restored()))

    def write_copy(self, path: Path) -> None:
        """For a report. It ends with the answer that failed, which the save lacks."""
        write_save(self._match, path)

"""What the window gets: a port for each person at it, and the controls of the whole table."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.bots.levels import reason
from game.catalog import fresh_seed
from game.core.events import Report
from game.core.game import AnyGame, Outcome
from game.core.history import Snapshot
from game.core.port import SeatPort
from game.core.questions import AnyTopic, Option, Question
from game.core.seating import SeatWish
from game.core.setup import Setup
from game.hosting import opening, secrecy
from game.hosting.autoplay import Autoplay
from game.hosting.cancelling import NOTHING_BEGUN, MenuOf, begun
from game.hosting.host import Host
from game.hosting.keeping import Keeping
from game.hosting.pausing import Pause
from game.hosting.rehearsal import Rehearsal, Step, public_hint, rehearse
from game.hosting.seat_controls import SeatControls


@dataclass(frozen=True)
class Moment:
    """One step of a replay."""

    view: AnyGame
    events: Sequence[Report]
    is_open: bool  # every hand is in the view


class ScreenPort:
    def __init__(self, host: Host, opened: Path | None = None) -> None:
        self._host, self._match = host, host.match
        host.is_watched = True
        self.game = host.match.setup.game
        self.seats, self.save = SeatControls(host), Keeping(host, opened)
        self.autoplay = Autoplay(host)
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
        return self._host.pause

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
    def is_secretive(self) -> bool:
        """Whether the people's secrets lie face down."""
        return self._match.seating.is_secretive and not self.is_open

    @property
    def lone_viewer(self) -> int | None:
        """The only person, if that seat's secrets lie face up."""
        people = self.people
        return people[0] if len(people) == 1 and not self.is_secretive else None

    def stop(self) -> None:
        """End the game by agreement, and score it as it stands."""
        self._host.stop()

    # Help for the person who is asked

    def rehearse(self, topics: Collection[AnyTopic], wishes: Sequence[Step]) -> Rehearsal:
        """It may be shown to the whole table."""
        assert self.asked is not None
        return rehearse(self._match, topics, wishes)

    def why_no_cancel(self, menu_of: MenuOf) -> str:
        """Empty if that person has begun something, and can drop it."""
        action = begun(self._match, menu_of) if self.asked is not None else None
        return action.why_final if action else NOTHING_BEGUN

    def cancel(self, menu_of: MenuOf) -> None:
        assert self.asked is not None
        self._host.cancel(menu_of)

    def hint(self, knows_secrets: bool) -> tuple[Option, str]:
        """What `normal` would choose, and why. Without the secrets, the whole table may see it."""
        assert self.asked is not None
        if not knows_secrets:
            return public_hint(self._match)
        option = self._host.suggest("normal")
        return option, reason(self.port(self.asked), option)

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
        table.seats.reseat(self.successors or self.players)
        return table

    def rematch(self) -> "ScreenPort":
        """With the seats, names and standing orders as they are now."""
        game = self._match.game
        setup = Setup(self.game, game.setup.seats, fresh_seed(), game.setup.options)
        host = Host.begin(type(game).new(setup, game.board), self.successors or self.players)
        for seat in game.seats:
            host.give_order(seat, self.seats.order_of(seat))
        return ScreenPort(host)

    # From opening to leaving

    def keep(self) -> None:
        self.save.begin()
        self.autoplay.hire_thinker()

    def close(self) -> None:
        self.autoplay.close()
        self.save.close()

    def restored(self) -> "ScreenPort":
        """After a failure: the game as at its last sound answer, saved or not."""
        assert self._host.recorder
        return ScreenPort(Host(self._host.recorder.restored()))

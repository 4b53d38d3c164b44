"""A few events that are played back as one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from pygame import FRect

from game.boards.data import Point
from game.core.events import Event, Report
from game.core.game import AnyGame

V = TypeVar("V", bound=AnyGame, covariant=True)
E = TypeVar("E", bound=Event)


@dataclass(eq=False)
class Beat(Generic[V]):
    before: V  # the table, without and with these events
    after: V
    reports: tuple[Report, ...]
    lands: float = 1  # the share from which the table is drawn as it is afterwards
    viewer: int | None = None  # whose secrets the two hold
    share: float = 0  # of its time that has passed
    # Where things lie in this frame.
    board: FRect = field(default_factory=FRect)
    seats: list[FRect] = field(default_factory=list)
    is_asking: bool = False  # the next question is up already, and must stay in sight

    @property
    def events(self) -> list[Event]:
        return [report.event for report in self.reports]

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def text_of(self, event: Event) -> str:
        """Its line of the log."""
        return next(report.text for report in self.reports if report.event is event)

    @property
    def has_landed(self) -> bool:
        return self.share >= self.lands

    @property
    def view(self) -> V:
        return self.after if self.has_landed else self.before

    def seat_place(self, seat: int) -> Point:
        """The middle of its tile. The table itself, or a player with no tile, is at the top."""
        return self.seats[seat].center if 0 <= seat < len(self.seats) else self.board.midtop


def position_in(like: Sequence[Event], event: Event) -> int:
    """Two events of one beat may be equal."""
    return next(i for i, other in enumerate(like) if other is event)

"""Whose secrets lie face up at a screen that several people share."""

from collections.abc import Sequence

from game.core.events import Report
from game.hosting.screen_port import ScreenPort
from game.ui.table.stretch import is_heading


class Looking:
    """Nothing turns face up but by a click of its owner's."""

    def __init__(self, table: ScreenPort) -> None:
        self.table = table
        self.uncovered: int | None = None  # the seat that is looking, for its choice
        self.peeking: int | None = None  # the seat whose eye is held down
        self._served: set[int] = set()  # those who have had the screen in this turn

    @property
    def viewer(self) -> int | None:
        if (seat := self.table.lone_viewer) is not None:
            return seat
        return self.peeking if self.peeking in self.table.people else self.uncovered

    def may_see(self, seat: int) -> bool:
        """Whether this seat's whole question may be shown."""
        return not self.table.is_secretive or self.uncovered == seat

    def needs_handover(self, seat: int) -> bool:
        """At a private question: whether it is the seat's first in this turn."""
        return not self.may_see(seat) and seat not in self._served

    def serve(self, seat: int) -> None:
        self._served.add(seat)

    def uncover(self, seat: int) -> None:
        self.uncovered = seat
        self.serve(seat)

    def follow(self, news: Sequence[Report], is_needed: bool) -> None:
        """After a change. Secrets stay up only while the same turn goes on needing them."""
        is_new_turn = any(map(is_heading, news))
        if is_new_turn:
            self._served.clear()
        if is_new_turn or not is_needed:
            self.uncovered = None

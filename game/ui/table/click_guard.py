"""A click belongs to the question that was on the screen when its run began."""

from game.ui.toolkit import theme
from game.ui.toolkit.app import App


class ClickGuard:
    def __init__(self, app: App) -> None:
        self.app = app
        self._asked_at = app.now
        self._run_ends = 0
        self._stale_run = app.runs  # the clicks that were under way as the mouse changed hands
        self._dropped = 0  # of that run

    def new_question(self, run_ends: int) -> None:
        self._asked_at = self.app.now
        if run_ends != self._run_ends:
            self.end_run()
        self._run_ends = run_ends

    def end_run(self) -> None:
        """The clicks that are under way count for nothing more."""
        if self._stale_run != self.app.runs:
            self._stale_run, self._dropped = self.app.runs, 0

    def is_early(self) -> bool:
        """Whether this click or key was meant for an earlier question, or an earlier seat."""
        return self.is_stale() or self.is_double()

    def is_double(self) -> bool:
        """Whether it may be the second half of the click that brought this question."""
        return self.app.now < self._asked_at + theme.DOUBLE_CLICK_SECONDS

    def is_stale(self) -> bool:
        """Whether its run began before the mouse changed hands, or a hand was turned over."""
        if self.app.runs != self._stale_run:
            return False
        self._dropped += 1
        if self._dropped > 1:  # a double click needs no remark
            self.app.toast("Those clicks began before this question. Pause, then click again.")
        return True

"""The time that each person takes. It never wakes the loop: it reads the clock as that passes."""

from collections import defaultdict

from game.core.words import count
from game.hosting.screen_port import ScreenPort
from game.ui.toolkit.app import App

_LONGEST_PASS = 60.0  # seconds; after a longer one, the computer has been asleep


def clock_text(seconds: float) -> str:
    minutes, second = divmod(round(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


class TurnClock:
    def __init__(self, app: App, table: ScreenPort, reminded: set[int]) -> None:
        self.app, self.table = app, table
        self.reminded = reminded  # the seats that have been long over this turn
        self._this_turn: dict[int, float] = defaultdict(float)
        self._turn = table.step
        self._asked: int | None = None
        self._pass, self._since = app.passes, app.now

    def update(self, asked: int | None) -> None:
        """On each pass of the loop with the table on top. Time between others is nobody's."""
        app, seat = self.app, self._asked
        seconds = app.now - self._since
        if seat is not None and app.passes == self._pass + 1 and seconds <= _LONGEST_PASS:
            self.table.seats.spend(seat, seconds)
            self._this_turn[seat] += seconds
        self._asked, self._pass, self._since = asked, app.passes, app.now
        if self._turn != self.table.step:
            self._turn = self.table.step
            self._this_turn.clear()
            self.reminded.clear()
        if asked is not None and asked not in self.reminded:
            self._remind(asked)

    def _remind(self, seat: int) -> None:
        minutes = self.app.settings.reminder
        if minutes and self._this_turn[seat] >= 60 * minutes:
            self.reminded.add(seat)
            name = self.table.port(None).view().name(seat)
            self.app.toast(f"{name} has been thinking for {count(minutes, 'minute')}.")
            self.app.sounds.play("gurgle")

"""When a bot may next move, by the speed that the settings give the bots."""

import math

from game.ui.toolkit.app import App

_PACE = {"step": 1.0, "normal": 1.0, "fast": 0.3, "instant": 0.0}


class BotClock:
    def __init__(self, app: App) -> None:
        self.app = app
        self._due = 0.0
        self._awaits_click = False

    @property
    def pace(self) -> float:
        """Of the time that a bot's doings take."""
        return _PACE[self.app.settings.bot_speed]

    @property
    def left(self) -> float:
        """In seconds."""
        if self._awaits_click and self.app.settings.bot_speed == "step":
            return math.inf
        return max(0.0, self._due - self.app.now)

    def leave(self, seconds: float) -> None:
        """Time to follow what has happened, unless the playback sees to that."""
        self._awaits_click = self.app.settings.bot_speed == "step"
        if self._awaits_click or self.app.pace:
            self._due = 0.0
        else:  # as long, whether or not a bot was asked between two events
            self._due = max(self._due, self.app.now + seconds * self.pace)

    def release(self) -> None:
        self._due, self._awaits_click = 0.0, False

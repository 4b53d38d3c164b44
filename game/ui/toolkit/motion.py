"""Values that glide to where they are told to be."""

from collections.abc import Hashable

from game.boards.data import Point
from game.ui.toolkit.theme import COUNT_SECONDS, SLIDE_SECONDS


class Motion:
    def __init__(self) -> None:
        self.now = 0.0
        self.pace = 1.0  # of every duration; 0 switches motion off
        self.busy = False  # something drawn in this frame is still moving
        self._paths: dict[Hashable, tuple[Point, Point, float]] = {}

    def progress(self, start: float, seconds: float) -> float:
        """From 0 to 1."""
        if not self.pace or self.now >= start + seconds * self.pace:
            return 1.0
        self.busy = True
        return max(0.0, (self.now - start) / (seconds * self.pace))

    def glide(self, key: Hashable, goal: Point, seconds: float = SLIDE_SECONDS) -> Point:
        origin, end, start = self._paths.setdefault(key, (goal, goal, -1e9))
        share = 1 - (1 - self.progress(start, seconds)) ** 3
        here = (origin[0] + (end[0] - origin[0]) * share, origin[1] + (end[1] - origin[1]) * share)
        if end != goal:
            self._paths[key] = (here, goal, self.now)
            return self.glide(key, goal, seconds)
        return end if share == 1 else here

    def count(self, key: Hashable, value: int) -> int:
        return round(self.glide(key, (value, 0), COUNT_SECONDS)[0])

    def forget(self, key: Hashable) -> None:
        self._paths.pop(key, None)

    def skip(self) -> None:
        self._paths.clear()

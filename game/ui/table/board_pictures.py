"""The bare board, painted in the studio, since that takes as long as many frames."""

from collections.abc import Callable
from concurrent.futures import Future

from pygame import Surface

from game.ui.toolkit import studio


class BoardPictures:
    """By their scale: the one for the whole board, and the latest other."""

    def __init__(self, paint: Callable[[float], Surface]) -> None:
        self._paint = paint
        self._done: dict[float, Surface] = {}
        self._coming: tuple[float, Future[Surface]] | None = None

    def order(self, scale: float, whole: float, waits: bool) -> None:
        """To be repeated until `nearest` gives it. The very first is always waited for."""
        waits = waits or not self._done
        self._collect(whole, waits)
        if scale not in self._done and not self._coming:
            self._coming = scale, studio.order(lambda: self._paint(scale))
            self._collect(whole, waits)

    def _collect(self, whole: float, waits: bool) -> None:
        if self._coming and (waits or self._coming[1].done()):
            (scale, painting), self._coming = self._coming, None
            picture = painting.result()
            self._done = {old: each for old, each in self._done.items() if old == whole}
            self._done[scale] = picture

    def nearest(self, scale: float) -> tuple[float, Surface]:
        best = min(self._done, key=lambda done: abs(done - scale))
        return best, self._done[best]

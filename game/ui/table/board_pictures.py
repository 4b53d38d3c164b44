"""The bare board, painted in the studio, since that takes as long as many frames."""

from collections.abc import Callable
from concurrent.futures import Future

from pygame import Surface

from game.ui.toolkit import studio

_MOST_SPARE = 2_000_000  # pixels: a larger picture of the whole board is painted again instead


class BoardPictures:
    """By their scale: the one for the whole board, and the latest other."""

    def __init__(self, paint: Callable[[float], Surface]) -> None:
        self._paint = paint
        self._done: dict[float, Surface] = {}
        self._coming: tuple[float, Future[Surface]] | None = None

    def order(self, scale: float, whole: float, waits: bool) -> None:
        """To be repeated until `nearest` gives it. The very first is always waited for."""
        if self._coming and (waits or self._coming[1].done()):
            self._collect(whole)
        if scale not in self._done and not self._coming:
            self._coming = scale, studio.order(lambda: self._paint(scale))
            if waits or not self._done:
                self._collect(whole)

    def _collect(self, whole: float) -> None:
        assert self._coming
        (scale, painting), self._coming = self._coming, None
        spare = self._done.get(whole)
        self._done = {whole: spare} if spare and spare.width * spare.height < _MOST_SPARE else {}
        self._done[scale] = painting.result()

    def nearest(self, scale: float) -> tuple[float, Surface]:
        best = min(self._done, key=lambda done: abs(done - scale))
        return best, self._done[best]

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
        waits = waits or not self._done
        if waits:
            studio.finish()  # two painters would share their caches
        if self._coming and self._coming[1].done():
            (painted, painting), self._coming = self._coming, None
            self._keep(painted, painting.result(), whole)
        if scale in self._done:
            return
        if waits:
            self._keep(scale, self._paint(scale), whole)
        elif not self._coming:
            self._coming = scale, studio.order(lambda: self._paint(scale))

    def _keep(self, scale: float, picture: Surface, whole: float) -> None:
        spare = self._done.get(whole)
        self._done = {whole: spare} if spare and spare.width * spare.height < _MOST_SPARE else {}
        self._done[scale] = picture

    def nearest(self, scale: float) -> tuple[float, Surface]:
        best = min(self._done, key=lambda done: abs(done - scale))
        return best, self._done[best]

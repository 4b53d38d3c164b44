"""The thread for pictures that take longer to paint than a frame lasts.

What runs on it must use no font, and no picture that a frame also draws or stretches.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import Surface
from pygame.typing import ColorLike

_THREAD = ThreadPoolExecutor(1, "paint")
_STRIP = 32  # rows of pixels
_unfinished: set[Future[Surface]] = set()


def order(paint: Callable[[], Surface]) -> Future[Surface]:
    painting = _THREAD.submit(paint)
    _unfinished.add(painting)
    painting.add_done_callback(_unfinished.remove)
    return painting


def is_free() -> bool:
    return not _unfinished


def blank(size: tuple[int, int], colour: ColorLike = "black") -> Surface:
    """Filled strip by strip, since no frame is drawn during one call of `fill`."""
    surface = Surface(size, depth=32)
    for top in range(0, size[1], _STRIP):
        surface.fill(colour, (0, top, size[0], _STRIP))
    return surface

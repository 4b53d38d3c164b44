"""The thread for pictures that take longer to paint than a frame lasts.

What runs on it must use no font, and no picture that a frame also draws or stretches.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from pygame import Surface

_THREAD = ThreadPoolExecutor(1, "paint")
_unfinished: set[Future[Surface]] = set()


def order(paint: Callable[[], Surface]) -> Future[Surface]:
    painting = _THREAD.submit(paint)
    _unfinished.add(painting)
    painting.add_done_callback(_unfinished.remove)
    return painting


def finish() -> None:
    wait(_unfinished.copy())


def is_free() -> bool:
    return not _unfinished

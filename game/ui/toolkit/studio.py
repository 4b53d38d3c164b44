"""The thread for pictures that take longer to paint than a frame lasts.

What runs on it must use no font, and no picture that a frame also draws or stretches.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import pygame
from pygame import Rect, Surface
from pygame.typing import ColorLike

_THREAD = ThreadPoolExecutor(1, "paint")
_STRIP = 32  # rows of pixels
_LARGE, _GROWTH = 1_500_000, 8  # pixels, and how many times smaller such a picture begins
_unfinished: set[Future[Surface]] = set()


def order(paint: Callable[[], Surface]) -> Future[Surface]:
    painting = _THREAD.submit(paint)
    _unfinished.add(painting)
    painting.add_done_callback(_unfinished.remove)
    return painting


def is_free() -> bool:
    return not _unfinished


def blank(size: tuple[int, int], colour: ColorLike = "black") -> Surface:
    """`Surface` holds up every frame while it clears a large one's memory; `rotozoom` does not."""
    if size[0] * size[1] > _LARGE:
        seed = blank((size[0] // _GROWTH + 1, size[1] // _GROWTH + 1), colour)
        return pygame.transform.rotozoom(seed, 0, _GROWTH).subsurface((0, 0), size)
    surface = Surface(size, depth=32)
    surface.fill(colour)
    return surface


def tint(surface: Surface, colour: ColorLike) -> None:
    for strip in _strips(surface.get_rect()):
        surface.fill(colour, strip, pygame.BLEND_RGB_MULT)


def lay(surface: Surface, image: Surface, corner: tuple[int, int] = (0, 0), blend: int = 0) -> None:
    for strip in _strips(image.get_rect()):
        surface.blit(image, strip.move(corner), strip, blend)


def _strips(rect: Rect) -> Iterator[Rect]:
    """No frame is drawn during one call of `fill` or `blit`, so each must be short."""
    for top in range(0, rect.h, _STRIP):
        yield Rect(0, top, rect.w, _STRIP)

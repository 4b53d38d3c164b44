"""A zoom asks for every piece in a new size. Old pictures are stretched until there is time.

`draw` is a `kept` function whose last argument is the size.
"""

import math
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import TypeVar, TypeVarTuple

import pygame
from pygame import Surface

from game.boards.data import Point
from game.ui.toolkit import studio
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import STORE

Inputs = TypeVarTuple("Inputs")
Size = TypeVar("Size", bound=float)

_stretched: dict[Hashable, Surface] = {}  # the drafts on show


def picture(
    ui: Canvas, draw: Callable[[*Inputs, Size], Surface], *inputs: *Inputs, size: Size
) -> Surface:
    """`draw(*inputs, size)`, or a draft of it if the frame has no time to spare."""
    key = draw, inputs, size
    if ui.spare_seconds <= 0 and (draft := _draft(ui, draw, inputs, size)):
        if key not in _stretched:
            _stretched[key] = pygame.transform.scale_by(*draft)
        return _stretched[key]
    _stretched.pop(key, None)
    STORE.sizes[draw, inputs].add(size)
    began = time.perf_counter()
    sharp = draw(*inputs, size)
    ui.spare_seconds -= time.perf_counter() - began
    return sharp


def blit_large(
    ui: Canvas,
    centre: Point,
    draw: Callable[[*Inputs, Size], Surface],
    *inputs: *Inputs,
    size: Size,
) -> None:
    """For a picture that alone would outlast a frame, and so is made in the studio."""
    draft = ui.spare_seconds < math.inf and _draft(ui, draw, inputs, size)
    if not draft:
        ui.blit(picture(ui, draw, *inputs, size=size), centre)
        return
    ui.blit_stretched(draft[0], centre, draft[1])
    if ui.spare_seconds > 0 and studio.is_free():
        studio.order(lambda: draw(*inputs, size))


@contextmanager
def dealing(ui: Canvas, most: float) -> Iterator[None]:
    """Of the cards and figures within, a frame makes so many. The others appear in the next."""
    ui.may_deal = most if ui.is_live else math.inf
    yield
    ui.may_deal = math.inf


def is_dealt(ui: Canvas, draw: Hashable, *arguments: object) -> bool:
    if ui.may_deal == math.inf or STORE.find(draw, *arguments):
        return True
    ui.may_deal -= 1
    ui.motion.busy |= ui.may_deal < 0
    return ui.may_deal >= 0


def discard() -> None:
    """Once they are of the wrong size, or no longer wanted."""
    _stretched.clear()


def _draft(
    ui: Canvas, draw: Hashable, inputs: tuple[object, ...], size: float
) -> tuple[Surface, float] | None:
    """Another size and how far to stretch it, unless the picture itself is at hand."""
    if STORE.find(draw, *inputs, size):
        return None
    sizes = STORE.sizes[draw, inputs]
    for other in sorted(sizes, key=lambda other: abs(math.log(other / size))):
        if nearest := STORE.find(draw, *inputs, other):
            ui.motion.busy = True
            return nearest, size / other
        sizes.remove(other)
    return None

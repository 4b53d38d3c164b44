"""A zoom asks for every piece in a new size. Old pictures are stretched until there is time."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import TypeVar, TypeVarTuple

import pygame
from pygame import Surface

from game.ui.toolkit.keeping import STORE, kept
from game.ui.toolkit.motion import Motion

Inputs = TypeVarTuple("Inputs")
Size = TypeVar("Size", bound=float)


@kept
def _stretched(picture: Surface, ratio: float) -> Surface:
    return pygame.transform.scale_by(picture, ratio)


class Drafts:
    def __init__(self, motion: Motion) -> None:
        self.are_allowed = False  # only where more frames will follow
        self.seconds = math.inf  # that this frame may still spend on new sizes
        self._motion = motion
        self._sizes: dict[Hashable, set[float]] = defaultdict(set)  # that were asked for

    def forget(self) -> None:
        self._sizes.clear()

    def picture(
        self, draw: Callable[[*Inputs, Size], Surface], *inputs: *Inputs, size: Size
    ) -> Surface:
        """`draw(*inputs, size)`, which must be `kept`, or for the time being a draft of it."""
        sizes = self._sizes[draw, inputs]
        if self.seconds <= 0 and not STORE.find(draw, *inputs, size):
            for other in sorted(sizes, key=lambda other: abs(math.log(other / size))):
                if picture := STORE.find(draw, *inputs, other):
                    self._motion.busy = True
                    return _stretched(picture, size / other)
                sizes.remove(other)
        sizes.add(size)
        began = time.perf_counter()
        picture = draw(*inputs, size)
        self.seconds -= time.perf_counter() - began
        return picture

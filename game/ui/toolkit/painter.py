"""Puts a frame's strokes on a surface, but only where they differ from the last frame's."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import filterfalse, zip_longest

from msgspec import Struct
from pygame import Rect, Surface

Box = tuple[int, int, int, int]  # in pixels; a Rect cannot be hashed
_NEAR = 6  # pixels within which two patches are cheaper to paint as one
_LARGE = 800_000  # pixels: a patch that is joined to no other


class Stroke(Struct, frozen=True, cache_hash=True, gc=False):
    """One call of pygame's. A picture counts by identity, so it must not change once drawn."""

    paint: Callable[..., object]
    arguments: tuple[Hashable, ...]  # after the surface
    bounds: Box  # it touches nothing outside


class Painter:
    def __init__(self) -> None:
        self._last: Sequence[Stroke] = ()
        self._present: set[Stroke] = set()  # the same strokes
        self._target: tuple[Surface, tuple[int, int]] | None = None

    def forget(self) -> None:
        """The surface may no longer hold the last frame."""
        self._target = None

    def paint(self, surface: Surface, strokes: Sequence[Stroke]) -> None:
        present = set(strokes)
        if self._target == (surface, surface.size):
            patches = _patches(_changed(self._last, strokes, self._present ^ present))
        else:
            patches = [surface.get_rect()]
        self._last, self._present, self._target = strokes, present, (surface, surface.size)
        bounds = [Rect(stroke.bounds) for stroke in strokes] if patches else []
        for patch in patches:
            for index in patch.collidelistall(bounds):
                stroke = strokes[index]
                surface.set_clip(patch.clip(stroke.bounds))
                stroke.paint(surface, *stroke.arguments)
        surface.set_clip(None)


def _changed(old: Sequence[Stroke], new: Sequence[Stroke], changed: set[Stroke]) -> set[Stroke]:
    """Adds those that changed places to those that came or went."""
    before, after = (list(filterfalse(changed.__contains__, strokes)) for strokes in (old, new))
    if before != after:
        for was, now in zip_longest(before, after):
            if was != now:
                changed.update(filter(None, (was, now)))
    return changed


def _area(rect: Rect) -> int:
    return rect.w * rect.h


def _patches(strokes: Iterable[Stroke]) -> list[Rect]:
    """A few rectangles that cover these strokes."""
    left, patches = [Rect(stroke.bounds) for stroke in strokes], []
    # A veil over the board would otherwise join all that borders on it into the whole screen.
    while left and _area(largest := max(left, key=_area)) > _LARGE:
        patches.append(largest)
        left = [rect for rect in left if not largest.contains(rect)]
    while left:
        patch = left.pop()
        while near := patch.inflate(2 * _NEAR, 2 * _NEAR).collidelistall(left):
            patch.unionall_ip([left.pop(index) for index in reversed(near)])
        patches.append(patch)
    return patches

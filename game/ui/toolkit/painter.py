"""Puts a frame's strokes on a surface, but only where they differ from the last frame's."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import compress, count, filterfalse
from operator import ne

from msgspec import Struct
from pygame import Rect, Surface

Box = tuple[int, int, int, int]  # in pixels; a Rect cannot be hashed
_NEAR = 6  # pixels within which two patches are cheaper to paint as one
_WASTE = 20_000  # unchanged pixels that may be painted for the sake of that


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
        bounds = [stroke.bounds for stroke in strokes] if patches else []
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
        from difflib import SequenceMatcher  # not for the title screen

        before, after = _without_common_start(before, after)
        before, after = _without_common_start(before[::-1], after[::-1])
        matcher = SequenceMatcher(None, before, after, autojunk=False)
        for verb, was_from, was_to, now_from, now_to in matcher.get_opcodes():
            if verb != "equal":
                changed.update(before[was_from:was_to], after[now_from:now_to])
    return changed


def _without_common_start(one: list[Stroke], two: list[Stroke]) -> tuple[list[Stroke], ...]:
    alike = next(compress(count(), map(ne, one, two)), min(len(one), len(two)))
    return one[alike:], two[alike:]


def _area(rect: Rect) -> int:
    return rect.w * rect.h


def _patches(strokes: Iterable[Stroke]) -> list[Rect]:
    """A few rectangles that cover these strokes."""
    left, patches = sorted([Rect(stroke.bounds) for stroke in strokes], key=_area), []
    while left:
        patch, were_left = left.pop(), -1
        while were_left != len(left):
            were_left = len(left)
            for index in reversed(patch.inflate(2 * _NEAR, 2 * _NEAR).collidelistall(left)):
                both = patch.union(left[index])
                if both == patch or _area(both) < _area(patch) + _area(left[index]) + _WASTE:
                    patch = both
                    del left[index]
        patches.append(patch)
    return patches

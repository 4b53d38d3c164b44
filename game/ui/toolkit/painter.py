"""Puts a frame's strokes on a surface, but only where they differ from the last frame's."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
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


class Bundle:
    """Strokes that are repeated from frame to frame, and so need not be compared one by one."""

    def __init__(self, parts: Sequence["Part"]) -> None:
        self.parts, self.boxes = parts, [part.bounds for part in parts]
        x, y, w, h = Rect(self.boxes[0]).unionall(self.boxes)
        self.bounds: Box = x, y, w, h


Part = Stroke | Bundle


def strokes_in(parts: Iterable[Part]) -> Iterator[Stroke]:
    for part in parts:
        if isinstance(part, Bundle):
            yield from strokes_in(part.parts)
        else:
            yield part


class Painter:
    def __init__(self) -> None:
        self._last: Sequence[Part] = ()
        self._target: tuple[Surface, tuple[int, int]] | None = None

    def forget(self) -> None:
        """The surface may no longer hold the last frame."""
        self._target = None

    def paint(self, surface: Surface, parts: Sequence[Part]) -> None:
        if self._target == (surface, surface.size):
            patches = _patches(_changed(self._last, parts))
        else:
            patches = [surface.get_rect()]
        self._last, self._target = parts, (surface, surface.size)
        if parts and patches:
            frame = Bundle(parts)
            for patch in patches:
                _paint(surface, frame, patch)
            surface.set_clip(None)


def _paint(surface: Surface, bundle: Bundle, patch: Rect) -> None:
    for index in patch.collidelistall(bundle.boxes):
        part = bundle.parts[index]
        if isinstance(part, Bundle):
            _paint(surface, part, patch)
        else:
            surface.set_clip(patch.clip(part.bounds))
            part.paint(surface, *part.arguments)


def _changed(old: Sequence[Part], new: Sequence[Part]) -> set[Part]:
    """Those that came, went or changed places."""
    changed = set(old).symmetric_difference(new)
    # A bundle that is drawn afresh is mostly as it was.
    while bundles := {part for part in changed if isinstance(part, Bundle)}:
        old, new = _opened(old, bundles), _opened(new, bundles)
        changed = set(old).symmetric_difference(new)
    before, after = (list(filterfalse(changed.__contains__, parts)) for parts in (old, new))
    if before != after:
        from difflib import SequenceMatcher  # not for the title screen

        before, after = _without_common_start(before, after)
        before, after = _without_common_start(before[::-1], after[::-1])
        matcher = SequenceMatcher(None, before, after, autojunk=False)
        for verb, was_from, was_to, now_from, now_to in matcher.get_opcodes():
            if verb != "equal":
                changed.update(before[was_from:was_to], after[now_from:now_to])
    return changed


def _opened(parts: Sequence[Part], bundles: set[Bundle]) -> list[Part]:
    opened: list[Part] = []
    for part in parts:
        if isinstance(part, Bundle) and part in bundles:
            opened += part.parts
        else:
            opened.append(part)
    return opened


def _without_common_start(one: list[Part], two: list[Part]) -> tuple[list[Part], ...]:
    alike = next(compress(count(), map(ne, one, two)), min(len(one), len(two)))
    return one[alike:], two[alike:]


def _area(rect: Rect) -> int:
    return rect.w * rect.h


def _patches(parts: Iterable[Part]) -> list[Rect]:
    """A few rectangles that cover them."""
    left, patches = sorted([Rect(part.bounds) for part in parts], key=_area), []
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

"""Polygon sums, on pyclipper's integer grid."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import TypeAlias

import pyclipper

from game.boards.data import Point, Shape

Region: TypeAlias = list[list[list[int]]]  # outlines and holes, in grid units
Box: TypeAlias = tuple[float, float, float, float]
_GRID = 16  # units to a pixel


def region(shapes: Iterable[Shape]) -> Region:
    paths = [[[round(x * _GRID), round(y * _GRID)] for x, y in shape] for shape in shapes]
    paths = [path if pyclipper.Orientation(path) else path[::-1] for path in paths]
    return list(pyclipper.SimplifyPolygons(paths, pyclipper.PFT_NONZERO))


def size(whole: Region) -> float:
    return float(sum(map(pyclipper.Area, whole))) / _GRID**2


def grown(whole: Region, by: float) -> Region:
    offset = pyclipper.PyclipperOffset(arc_tolerance=max(1, abs(by)))
    offset.AddPaths(whole, pyclipper.JT_ROUND, pyclipper.ET_CLOSEDPOLYGON)
    return list(offset.Execute(by * _GRID))


def shifted(whole: Region, dx: float) -> Region:
    return [[[x + round(dx * _GRID), y] for x, y in path] for path in whole]


def _clip(a: Region, b: Region, operation: int) -> Region:
    clipper = pyclipper.Pyclipper()
    try:
        clipper.AddPaths(a, pyclipper.PT_SUBJECT)
        clipper.AddPaths(b, pyclipper.PT_CLIP)
    except pyclipper.ClipperException:  # one of them is empty
        return a if operation == pyclipper.CT_DIFFERENCE else []
    return list(clipper.Execute(operation, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO))


def common(a: Region, b: Region) -> Region:
    return _clip(a, b, pyclipper.CT_INTERSECTION)


def joined(a: Region, b: Region) -> Region:
    return _clip(a, b, pyclipper.CT_UNION) if a and b else a or b


def without(a: Region, b: Region) -> Region:
    return _clip(a, b, pyclipper.CT_DIFFERENCE)


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points)
    return min(xs), min(ys), max(xs), max(ys)


def box(whole: Region) -> Box:
    xs, ys = zip(*(point for path in whole for point in path))
    return min(xs) / _GRID, min(ys) / _GRID, max(xs) / _GRID, max(ys) / _GRID


def close_boxes(boxes: Sequence[Box], near: float) -> Iterator[tuple[int, int]]:
    """Each pair once, by their indices. A sweep along x."""
    order = sorted(range(len(boxes)), key=boxes.__getitem__)
    for place, a in enumerate(order):
        _, top, right, bottom = boxes[a]
        for b in order[place + 1 :]:
            if boxes[b][0] > right + near:
                break
            if boxes[b][1] < bottom + near and top < boxes[b][3] + near:
                yield a, b


def rectangle(frame: Box) -> Region:
    left, top, right, bottom = frame
    return region([((left, top), (right, top), (right, bottom), (left, bottom))])


def within(whole: Region, frame: Box) -> Region:
    return common(whole, rectangle(frame))


def outlines(whole: Region) -> list[list[Point]]:
    return [[(x / _GRID, y / _GRID) for x, y in path] for path in whole]


def stretches(strips: Region) -> list[float]:
    """The length of each of these thin strips: half its outline."""
    return [sum(map(math.dist, path, [*path[1:], path[0]])) / 2 / _GRID for path in strips]


def longest_stretch(strips: Region) -> float:
    return max(stretches(strips), default=0)


def a_point_of(whole: Region) -> Point:
    path = max(whole, key=pyclipper.Area)
    x, y = path[len(path) // 2]
    return x / _GRID, y / _GRID


def heart(whole: Region) -> tuple[Point, float]:
    """The point that lies deepest inside, and how deep."""
    left, top, right, bottom = box(whole)
    low, high, core = 0.0, min(right - left, bottom - top) / 2, whole
    for _ in range(6):
        depth = (low + high) / 2
        if inner := grown(whole, -depth):
            low, core = depth, inner
        else:
            high = depth
    path = max(core, key=pyclipper.Area)
    middle = [sum(values) / len(path) for values in zip(*path)]
    x, y = (
        middle
        if pyclipper.PointInPolygon(middle, path)
        else min(path, key=lambda p: math.dist(p, middle))
    )
    return (round(x / _GRID, 1), round(y / _GRID, 1)), low


def holds(whole: Region, point: Point) -> bool:
    at = [round(point[0] * _GRID), round(point[1] * _GRID)]
    return sum(bool(pyclipper.PointInPolygon(at, path)) for path in whole) % 2 == 1


def hit_test(whole: Region) -> Callable[[Point], bool]:
    """`holds`, for a pointer that is asked about in every frame and seldom moves."""
    return lru_cache(1)(partial(holds, whole))


def crosses_itself(shape: Shape) -> bool:
    """By more than a slip of the hand: a loop that is wound the other way loses area."""
    path = [[round(x * _GRID), round(y * _GRID)] for x, y in shape]
    covered = size(pyclipper.SimplifyPolygon(path, pyclipper.PFT_EVENODD))
    return bool(abs(covered - abs(pyclipper.Area(path)) / _GRID**2) > 16)

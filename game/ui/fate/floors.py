"""How a place of any shape is shared out: a plaque at its top, and rows of stands below."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import median_low

from msgspec import Struct

from game.boards.data import FateBoard, Point, Shape
from game.ui.toolkit import theme
from game.ui.toolkit.inputs import Fixed

Span = tuple[float, float]
Box = tuple[float, float, float, float]

# In shares of a cultist's height, from the foot of a stand:
_WIDE, _HEAD, _BACK, _FRONT = 1.46, 1.16, 0.46, 0.28
_HEADROOM = 0.16  # more, under the plaque
_SHARED = 3  # stands that are no cult's. Only they may be under the plaque: a Monster is too tall
_RIB = 4  # points that the stonework takes from each side
_HEIGHTS = range(56, 5, -2)
_LEAST_WITH_RULES = 26  # smaller figures need the room more than the words do
_PLAQUE_WIDTHS = (150, 200)
_NAME_HOLD = 100  # a name alone may overhang its place, if so much of it lies inside


class Floor(Struct, frozen=True):
    """In points from the board's corner, while the whole board is in sight."""

    plaque: Box
    has_rules: bool  # or the plaque has room for the name alone
    feet: tuple[Point, ...]  # of the stands, from the back row to the front
    height: int  # of a cultist


@lru_cache(4)
def floors(board: Fixed[FateBoard], factor: float, cults: int) -> tuple[Floor, ...]:
    """Of each Location, with stands for its Column, the Fate Piece, the Investigators and each
    cult; and then of the Abyss, with a stand for each cult.
    """
    shapes = [
        tuple((x * factor, y * factor) for x, y in place.shape)
        for place in (*board.value.locations, board.value.abyss)
    ]
    *locations, abyss = shapes
    usual = median_low(_of_location(shape, cults + _SHARED, _HEIGHTS).height for shape in locations)
    heights = [height for height in _HEIGHTS if height <= usual]
    laid = [_of_location(shape, cults + _SHARED, heights) for shape in locations]
    name = _plaque(abyss, theme.PLAQUE_LINE, (60, 60), 60)
    return (*laid, _floor(abyss, name, cults, cults, heights))


def _of_location(shape: Shape, stands: int, heights: Sequence[int]) -> Floor:
    plaque = _plaque(shape, 3 * theme.PLAQUE_LINE, _PLAQUE_WIDTHS, _PLAQUE_WIDTHS[0])
    floor = _floor(shape, plaque, stands, _SHARED, heights)
    if floor.height >= min(_LEAST_WITH_RULES, heights[0]) and _is_within(shape, plaque):
        return floor
    name = _plaque(shape, theme.PLAQUE_LINE, _PLAQUE_WIDTHS, _NAME_HOLD)
    return _floor(shape, name, stands, _SHARED, heights)


def _plaque(shape: Shape, high: float, widths: Span, needed: float) -> Box:
    """As high up as the shape has the width needed, or else where it is widest."""
    top, bottom = _extent(shape)
    ys = range(round(top) + _RIB + 2, max(round(top) + _RIB + 3, round(bottom - high)), 3)
    bands = {y: _band(shape, y, y + high) for y in ys}
    y = max(bands, key=lambda y: min(needed, _width(bands[y])))
    wide = min(widths[1], max(widths[0], _width(bands[y]) - 2 * _RIB))
    return sum(bands[y]) / 2 - wide / 2, y, wide, high


def _is_within(shape: Shape, box: Box) -> bool:
    _, y, wide, high = box
    return _width(_band(shape, y, y + high)) >= wide


def _floor(shape: Shape, plaque: Box, stands: int, at_back: int, heights: Sequence[int]) -> Floor:
    """With the largest figures that it has room for."""
    has_rules, top = plaque[3] > theme.PLAQUE_LINE, plaque[1] + plaque[3]
    for height in heights:
        back, least = top + _HEADROOM * height, (_HEAD + _FRONT) * height
        room = _extent(shape)[1] - _RIB - back
        for rows in range(1, min(stands, int(room / least)) + 1):
            for depth in (room / rows, least):  # spread out, or else close together
                ys = [
                    back + depth * (row + 0.5) - least / 2 + _HEAD * height for row in range(rows)
                ]
                if feet := _feet(shape, ys, stands, at_back, height):
                    return Floor(plaque, has_rules, feet, height)
    middle = plaque[0] + plaque[2] / 2, plaque[1]
    return Floor(plaque, has_rules, (middle,) * stands, heights[-1])


def _feet(
    shape: Shape, ys: list[float], stands: int, at_back: int, height: int
) -> tuple[Point, ...]:
    """Nothing, if these rows do not hold them, with at most `at_back` in the first."""
    bands = [_band(shape, y - _BACK * height, y + _FRONT * height) for y in ys]
    counts = [max(0, int((_width(band) - 2 * _RIB) / (_WIDE * height))) for band in bands]
    counts[0] = min(counts[0], at_back)
    if sum(counts) < stands:
        return ()
    while sum(counts) > stands:
        counts[counts.index(max(counts))] -= 1
    return tuple(
        (band[0] + _RIB + (_width(band) - 2 * _RIB) * (i + 0.5) / n, y)
        for y, band, n in zip(ys, bands, counts)
        for i in range(n)
    )


def _extent(shape: Shape) -> Span:
    ys = [y for _, y in shape]
    return min(ys), max(ys)


def _width(span: Span) -> float:
    return span[1] - span[0]


def _band(shape: Shape, top: float, bottom: float) -> Span:
    """The widest stretch that lies inside the shape all the way between these heights."""
    edges = list(zip(shape, (*shape[1:], shape[0])))
    middle = (top + bottom) / 2
    crossings = sorted(_x_at(a, b, middle) for a, b in edges if (a[1] > middle) != (b[1] > middle))
    spans = list(zip(crossings[::2], crossings[1::2]))
    for a, b in edges:
        if max(a[1], b[1]) > top and min(a[1], b[1]) < bottom:
            xs = [_x_at(a, b, y) for y in (top, bottom)] if a[1] != b[1] else [a[0], b[0]]
            parts = [((left, min(right, *xs)), (max(left, *xs), right)) for left, right in spans]
            spans = [span for pair in parts for span in pair if _width(span) > 0]
    return max(spans, key=_width, default=(shape[0][0],) * 2)


def _x_at(a: Point, b: Point, y: float) -> float:
    """Of the edge, or of its nearer end."""
    return a[0] + (b[0] - a[0]) * min(1, max(0, (y - a[1]) / (b[1] - a[1])))

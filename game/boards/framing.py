"""The part of a map that becomes the board, whose top left corner is then 0, 0."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import structs

from game.boards.data import Point, Shape, Stamp
from game.boards.geometry import Box, bounds
from game.boards.problems import Problem, Report
from game.boards.tiled.contents import Extent, TiledFile

_OVERSHOOT = 0.02  # of the longer side: how far a hand may stray over the edge


class Frame(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def round(cls, boxes: Iterable[Box]) -> "Frame":
        return cls(*bounds(corner for box in boxes for corner in (box[:2], box[2:])))

    @property
    def size(self) -> Point:
        return max(1, self.right - self.left), max(1, self.bottom - self.top)

    def widened(self, by: float) -> "Frame":
        return Frame(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def surrounds(self, box: Box) -> bool:
        across = self.left <= box[0] and box[2] <= self.right
        return across and self.top <= box[1] and box[3] <= self.bottom

    def holds(self, box: Box) -> bool:
        """But for a rim that nobody would miss."""
        width, height = box[2] - box[0], box[3] - box[1]
        rim = _OVERSHOOT * max(self.size)
        across = max(self.left - box[0], box[2] - self.right) <= min(rim, width / 4)
        return across and max(self.top - box[1], box[3] - self.bottom) <= min(rim, height / 4)

    def meets(self, box: Box) -> bool:
        across = box[0] < self.right and self.left < box[2]
        return across and box[1] < self.bottom and self.top < box[3]

    def holding(self, boxes: Iterable[Box]) -> "Frame":
        return Frame.round([self, *(box for box in boxes if not self.holds(box))])

    def showing(self, extents: Iterable[Extent]) -> "Frame":
        """With the artwork that reaches onto it. A note far off would only shrink the board."""
        return self.holding(extent.box for extent in extents if self.meets(extent.box))

    def moved(self, point: Point) -> Point:
        """To the board, and onto its edge from beyond that."""
        x, y = min(max(point[0], self.left), self.right), min(max(point[1], self.top), self.bottom)
        return round(x - self.left, 2), round(y - self.top, 2)

    def shape(self, shape: Shape) -> Shape:
        return tuple(map(self.moved, shape))

    def stamps(self, tiled: TiledFile) -> tuple[Stamp, ...]:
        return tuple(
            structs.replace(each, centre=(each.centre[0] - self.left, each.centre[1] - self.top))
            for each in tiled.stamps
        )

    def warn_of_cuts(self, extents: Iterable[Extent], report: Report) -> None:
        for owner, box, _ in extents:
            if not self.meets(box):
                report.warn(f"{owner} lies off the board, and is left out.")
            elif not self.holds(box):
                report.warn(f"{owner} reaches past the edge of the board, and is cut off there.")

    def move_marks(self, report: Report) -> None:
        """Those of all that has been reported so far."""
        for found in (report.problems, report.warnings):
            found[:] = [Problem(each.text, each.at and self.moved(each.at)) for each in found]


def frame_of(tiled: TiledFile, boxes: list[Box]) -> Frame:
    """The map's own rectangle, grown to hold its artwork and then these boxes.

    The artwork comes first, so that a tracing which strays over a painting's edge leaves no rim.
    """
    traced = Frame.round(boxes)
    art = [extent.box for extent in tiled.extents if traced.meets(extent.box)]
    if tiled.is_endless:
        return Frame.round(art or boxes).holding(boxes)
    return Frame(0, 0, *tiled.grid.size).showing(tiled.extents).holding(art).holding(boxes)

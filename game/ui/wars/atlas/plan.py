"""Which area lies where, and where two meet: coarsely, and the same at any size of map."""

import math
from collections.abc import Iterator
from itertools import groupby, pairwise

import pygame
from msgspec import Struct
from pygame import Surface, Vector2

from game.boards import geometry
from game.boards.data import Point, Shape, WarsBoard
from game.ui.table.tracing import unit_of
from game.ui.wars.atlas.shapes import AreaShapes

NO_AREA = -1
_CELL = 2  # units, which are the pixels of a 2000x1000 board
_PACE, _MOST_PACES = 6, 30_000  # along the borders
_LOOKS = (3, 8, 16)  # units beyond a border, for it may be traced loosely


class Link(Struct, frozen=True):
    """A border between adjacent areas, or the seam within one area."""

    area: int
    other: int
    is_wrapped: bool
    places: tuple[tuple[Point, Point], ...]  # on it, from its middle out, each with the way across


def largest_first(board: WarsBoard) -> list[tuple[int, Shape]]:
    """Each shape with its area. In this order an island is drawn over what surrounds it."""
    shapes = [(index, shape) for index, area in enumerate(board.areas) for shape in area.shapes]
    return sorted(shapes, key=lambda each: -geometry.size(geometry.region(each[1:])))


class Plan:
    def __init__(self, board: WarsBoard) -> None:
        self.board, self.unit = board, unit_of(board.size)
        self.shapes = AreaShapes(board)
        self._cell = _CELL * self.unit
        self._cells = Surface([side // self._cell + 1 for side in board.size], depth=16)
        for index, shape in largest_first(board):
            points = [(x / self._cell, y / self._cell) for x, y in shape]
            pygame.draw.polygon(self._cells, index + 1, points)

    def area_at(self, x: float, y: float) -> int:
        width, height = self.board.size
        if not (0 <= x < width and 0 <= y < height):
            return NO_AREA
        return self._cells.get_at_mapped((int(x // self._cell), int(y // self._cell))) - 1

    def links(self) -> tuple[Link, ...]:
        """One for each border, and one at each edge for a border that the wrap makes."""
        outlines = self.shapes.outlines
        rings = [(area, ring) for area, rings in enumerate(outlines) for ring in rings]
        length = sum(math.dist(*ends) for _, ring in rings for ends in pairwise(ring))
        pace = max(_PACE * self.unit, length / _MOST_PACES)
        longest: dict[tuple[int, int, int], list[Vector2]] = {}
        for area, ring in rings:
            paces = [(self._beyond(area, at, way), at) for at, way in _paces(ring, pace)]
            runs = [(key, [at for _, at in run]) for key, run in groupby(paces, lambda p: p[0])]
            if len(runs) > 1 and runs[0][0] == runs[-1][0]:  # the ring began in mid-border
                runs[0][1][:0] = runs.pop()[1]
            for (other, edge), run in runs:
                key = area, other, edge
                if other in (area, *self.board.areas[area].adjacent) and len(run) > 1:
                    longest[key] = max(longest.get(key, []), run, key=len)
        return tuple(
            Link(area, other, bool(edge), _places(run))
            for (area, other, edge), run in longest.items()
            if edge or area < other or (other, area, 0) not in longest
        )

    def _beyond(self, area: int, at: Vector2, way: Vector2) -> tuple[int, int]:
        """The area on the border's other side, and the edge between them: -1, 1 or none."""
        width = self.board.size[0]
        for look in _LOOKS:
            x, y = at + way * look * self.unit
            other = self.area_at(x % width if self.board.wrap else x, y)
            edge = int(x // width)
            if other != NO_AREA and (other != area or edge):
                return other, edge
        return NO_AREA, 0


def _paces(ring: list[Point], pace: float) -> Iterator[tuple[Vector2, Vector2]]:
    """Evenly spaced points, each with the way out of the area there."""
    along = pace / 2
    for start, end in pairwise([*ring, ring[0]]):
        side = Vector2(end) - start
        while along < side.length():
            yield side.normalize() * along + start, side.normalize().rotate(-90)
            along += pace
        along -= side.length()


def _places(run: list[Vector2]) -> tuple[tuple[Point, Point], ...]:
    """Not at its ends, where a third area may be near."""
    places, end = [], len(run) // 6
    for i in sorted(range(end, len(run) - end), key=lambda i: abs(i - len(run) // 2)):
        stretch = run[max(0, i - 2) : i + 3]
        way = Vector2(0, -1).rotate((stretch[-1] - stretch[0]).as_polar()[1])
        places.append(((run[i].x, run[i].y), (way.x, way.y)))
    return tuple(places)

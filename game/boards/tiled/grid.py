"""Where Tiled puts a cell or an object, in each orientation."""

import math
from dataclasses import dataclass
from itertools import product

from game.boards.data import Point

ORIENTATIONS = ("orthogonal", "hexagonal", "staggered", "isometric")


@dataclass
class Grid:
    orientation: str
    columns: int
    rows: int
    width: int  # of a cell
    height: int
    side: int  # of a hexagon
    axis: str  # along which every other line of cells is shifted
    parity: int  # of those lines

    def __post_init__(self) -> None:
        if self.is_staggered:  # Tiled drops an odd pixel
            self.width, self.height = max(2, self.width & ~1), max(2, self.height & ~1)
        if not self.is_hexagonal:
            self.side = 0

    @property
    def is_hexagonal(self) -> bool:
        return self.orientation == "hexagonal"

    @property
    def is_staggered(self) -> bool:
        return self.orientation in ("hexagonal", "staggered")

    @property
    def _step(self) -> int:
        """From one staggered line to the next."""
        length = self.height if self.axis == "y" else self.width
        return max(1, (length - self.side) // 2 + self.side)

    @property
    def size(self) -> Point:
        w, h, columns, rows = self.width, self.height, self.columns, self.rows
        if self.orientation == "isometric":
            return (columns + rows) * w / 2, (columns + rows) * h / 2
        if not self.is_staggered:
            return columns * w, rows * h
        if self.axis == "y":
            return (columns + (rows > 1) / 2) * w, (rows - 1) * self._step + h
        return (columns - 1) * self._step + w, (rows + (columns > 1) / 2) * h

    def centre(self, column: int, row: int) -> Point:
        w, h = self.width, self.height
        if self.orientation == "isometric":
            return self.projected(((column + 0.5) * h, (row + 0.5) * h))
        if not self.is_staggered:
            return (column + 0.5) * w, (row + 0.5) * h
        if self.axis == "y":
            return (column + 0.5 + (row % 2 == self.parity) / 2) * w, row * self._step + h / 2
        return column * self._step + w / 2, (row + 0.5 + (column % 2 == self.parity) / 2) * h

    def nearest_hexagon(self, point: Point) -> tuple[int, int]:
        across, down = (self.width, self._step) if self.axis == "y" else (self._step, self.height)
        column, row = int(point[0] // across), int(point[1] // down)
        around = product((column - 1, column), (row - 1, row))
        return min(around, key=lambda cell: math.dist(self.centre(*cell), point))

    def projected(self, point: Point) -> Point:
        """An object's coordinates, which an isometric map measures along its slanted lines."""
        if self.orientation != "isometric":
            return point
        x, y = point[0] / self.height, point[1] / self.height
        return (x - y + self.rows) * self.width / 2, (x + y) * self.height / 2

"""How far off an author's hand may be. It grows with the map, which is traced while zoomed out."""

from typing import NamedTuple

from game.boards import geometry
from game.boards.data import Point
from game.boards.framing import Frame
from game.boards.geometry import Region

# What makes areas adjacent is measured in pixels, so no border hangs on the size of the map.
TOLERANCE = 4  # how far apart their outlines may be
MIN_BORDER = 24  # and for how long they must run together
LEAST_SHAPE = 64  # square pixels
NEAT = 7.5  # the overlap that any map may have, and that takes nothing from a border's length


class Leeway(NamedTuple):
    slip: float  # how far one outline may stray
    overlap: float  # the deepest that is forgiven: two of those
    gap: float  # the widest that is warned of
    border: float  # the shortest that is plainly meant

    @classmethod
    def of(cls, regions: list[Region]) -> "Leeway":
        return cls.for_size(Frame.round(map(geometry.box, regions)).size)

    @classmethod
    def for_size(cls, size: Point) -> "Leeway":
        side = max(size)
        slip, gap = side * 0.0075, max(MIN_BORDER, side * 0.02)
        return cls(max(NEAT, slip), max(NEAT, 2 * slip), gap, side * 0.012)

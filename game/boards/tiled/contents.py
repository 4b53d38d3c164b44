"""What a Tiled map holds, as plain data in the pixels that Tiled shows."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.boards.data import Point, Shape, Stamp
from game.boards.geometry import Box, bounds
from game.boards.tiled.grid import Grid

LINK = "#"  # and an id: the value of a property that points at an object


@dataclass
class Thing:
    """An object of the map. `points` are absolute; a point object has one."""

    id: int
    name: str
    kind: str
    shape: str  # as Tiled calls it, or "tile" for a tile object, or "cell" in a tile layer
    points: Shape
    properties: dict[str, str]

    @property
    def centre(self) -> Point:
        left, top, right, bottom = bounds(self.points)
        return (left + right) / 2, (top + bottom) / 2

    def __str__(self) -> str:
        name = f' "{self.name}"' if self.name else ""
        which = "a tile" if self.shape == "cell" else f"id {self.id}"
        return f"{self.kind or 'object'}{name} ({which})"


class Cell(NamedTuple):
    column: int
    row: int
    kind: str
    centre: Point
    properties: dict[str, str]
    layer: str

    def __str__(self) -> str:
        return f"the tile at column {self.column}, row {self.row}"

    def as_thing(self) -> Thing:
        return Thing(0, "", self.kind, "cell", (self.centre,), self.properties)


class Extent(NamedTuple):
    """How far a layer's or an object's artwork reaches."""

    owner: str
    box: Box
    is_tile_layer: bool = False


@dataclass
class TiledFile:
    properties: dict[str, str]
    grid: Grid
    is_endless: bool  # it is infinite, or has no size
    layer_properties: list[tuple[str, str]] = field(default_factory=list)  # whose, and the name
    things: list[Thing] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)  # the lowest layer's first
    images: list[bytes] = field(default_factory=list)
    stamps: list[Stamp] = field(default_factory=list)
    extents: list[Extent] = field(default_factory=list)

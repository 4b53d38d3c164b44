"""A Tiled map as plain things, cells and stamps.

pytmx is never handed a raw file: it silently misreads templates, groups, classes and many
property names. The tree is flattened and normalised first.
"""

import math
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.boards import problems, tiles
from game.boards.data import Point, Shape, Stamp
from game.boards.files import locate, read_tree
from game.boards.problems import MapError, Report
from game.boards.tiles import GID_BITS, GID_MASK, TileKind, class_of, number

_SHAPES = ("polygon", "polyline", "ellipse", "capsule", "point", "text")
_PREFIX = "p:"  # keeps a property from colliding with pytmx's own attributes


@dataclass
class Thing:
    """An object of the map. `points` are absolute; a point object has one."""

    id: int
    name: str
    kind: str
    shape: str
    points: Shape
    properties: dict[str, str]

    @property
    def centre(self) -> Point:
        xs, ys = zip(*self.points)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    def __str__(self) -> str:
        name = f' "{self.name}"' if self.name else ""
        return f"{self.kind or 'object'}{name} (id {self.id})"


@dataclass
class Cell:
    column: int
    row: int
    kind: str
    centre: Point


@dataclass
class Grid:
    hexagonal: bool
    width: float
    height: float
    side: float
    axis: str
    parity: int

    def centre(self, column: int, row: int) -> Point:
        w, h = self.width, self.height
        if not self.hexagonal:
            return (column + 0.5) * w, (row + 0.5) * h
        if self.axis == "y":
            return (column + 0.5 + (row % 2 == self.parity) / 2) * w, row * (
                h + self.side
            ) / 2 + h / 2
        return column * (w + self.side) / 2 + w / 2, (
            row + 0.5 + (column % 2 == self.parity) / 2
        ) * h


@dataclass
class TiledFile:
    properties: dict[str, str]
    grid: Grid
    size: Point
    infinite: bool
    images: tiles.Images = field(default_factory=tiles.Images)
    things: list[Thing] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)
    stamps: list[Stamp] = field(default_factory=list)


@dataclass(frozen=True)
class _Context:
    """What a layer inherits from its groups. A hidden layer is not drawn, but still counts."""

    x: float = 0
    y: float = 0
    opacity: float = 1
    depth: int = 0


def _properties(element: Element) -> dict[str, str]:
    found = {}
    for entry in element.findall("properties/property"):
        items = [item.get("value", "") for item in entry.findall("item")]
        value = ",".join(items) or entry.get("value") or entry.text or ""
        found[entry.get("name", "").strip().lower()] = value.strip()
    return found


def _layers(group: Element, outer: _Context) -> Iterator[tuple[Element, _Context]]:
    if outer.depth > problems.MAX_NESTING:
        raise MapError(f"layers are nested more than {problems.MAX_NESTING} deep.")
    for layer in group:
        if layer.tag in ("group", "layer", "objectgroup", "imagelayer"):
            x, y = outer.x + number(layer, "offsetx"), outer.y + number(layer, "offsety")
            opacity = outer.opacity * number(layer, "opacity", 1) * (layer.get("visible") != "0")
            context = _Context(x, y, min(1, max(0, opacity)), outer.depth + 1)
            yield from _layers(layer, context) if layer.tag == "group" else [(layer, context)]


class _Reader:
    def __init__(self, path: Path, report: Report) -> None:
        self.folder, self.report = path.parent, report
        root = self.root = read_tree(path, "map")
        if root.get("orientation", "orthogonal") not in ("orthogonal", "hexagonal"):
            raise MapError("only orthogonal and hexagonal maps are read. See Map > Map Properties.")
        grid = Grid(
            root.get("orientation") == "hexagonal",
            number(root, "tilewidth"),
            number(root, "tileheight"),
            number(root, "hexsidelength"),
            root.get("staggeraxis", "y"),
            int(root.get("staggerindex") != "even"),
        )
        size = (number(root, "width") * grid.width, number(root, "height") * grid.height)
        if not 0 <= min(size) <= max(size) <= problems.MAX_SIDE or min(grid.width, grid.height) < 1:
            raise MapError(f"a map's sides must be 1 to {problems.MAX_SIDE} pixels long.")
        self.map = TiledFile(_properties(root), grid, size, root.get("infinite") == "1")
        self.tilesets = tiles.Tilesets(root, self.folder, self.map.images, report)
        self.templates: dict[str, Element] = {}
        self.objects: list[Element] = []
        self.room = problems.MAX_CELLS

    def read(self) -> TiledFile:
        for layer, context in _layers(self.root, _Context()):
            parts = layer.findall("object") if layer.tag == "objectgroup" else [layer]
            if len(self.objects) + len(parts) > problems.MAX_OBJECTS:
                raise MapError(f"there are more than {problems.MAX_OBJECTS} objects.")
            for part in parts:
                try:
                    readers = {"layer": self._tile_layer, "imagelayer": self._image_layer}
                    readers.get(part.tag, self._object)(part, context)
                except MapError as error:
                    where = f"object id {part.get('id')}: " if part.tag == "object" else ""
                    self.report.problem(f"{where}{error}")
        self.map.things = _through_pytmx(self.objects)
        return self.map

    def _tile(self, gid: int) -> TileKind:
        tile = self.tilesets.tiles.get(gid & GID_MASK)
        if tile is None and not self.tilesets.broken:
            raise MapError(f"tile {gid & GID_MASK} is in no tileset. Paint over it or erase it.")
        return tile or TileKind()

    def _tile_layer(self, layer: Element, context: _Context) -> None:
        grid = self.map.grid
        for column, row, gid in tiles.cells(layer, self.room):
            self.room -= 1
            if gid & GID_MASK:
                tile = self._tile(gid)
                x, y = grid.centre(column, row)
                x, y = x + context.x, y + context.y
                self.map.cells.append(Cell(column, row, tile.kind, (x, y)))
                w, h = tile.source[2:]
                self._stamp(tile, (x - grid.width / 2, y + grid.height / 2 - h, w, h), gid, context)

    def _stamp(
        self, tile: TileKind, box: tuple[float, ...], gid: int, context: _Context, turn: float = 0
    ) -> None:
        if tile.image is not None and context.opacity:
            target = (box[0] + tile.offset[0], box[1] + tile.offset[1], box[2], box[3])
            stamp = Stamp(tile.image, tile.source, target, gid >> GID_BITS, context.opacity, turn)
            self.map.stamps.append(stamp)

    def _image_layer(self, layer: Element, context: _Context) -> None:
        if (image := layer.find("image")) is not None and image.get("source"):
            index = self.map.images.add(self.folder, image)
            w, h = self.map.images.sizes[index]
            self._stamp(TileKind("", index, (0, 0, w, h)), (context.x, context.y, w, h), 0, context)

    def _template(self, name: str) -> Element:
        if name not in self.templates:
            path = locate(self.folder, name)
            template = read_tree(path, "template")
            original, tileset = template.find("object"), template.find("tileset")
            if original is None or original.get("template"):
                raise MapError(f'the template "{name}" must hold one object, and no template.')
            if tileset is not None and original.get("gid"):
                source = locate(path.parent, tileset.get("source", "")).resolve()
                shift = self.tilesets.first_gids.get(source, 1) - number(tileset, "firstgid", 1)
                original.set("gid", str(int(number(original, "gid") + shift)))
            self.templates[name] = original
        return self.templates[name]

    def _object(self, instance: Element, context: _Context) -> None:
        layers = (
            [self._template(name), instance] if (name := instance.get("template")) else [instance]
        )
        merged = Element("object", {k: v for part in layers for k, v in part.attrib.items()})
        x, y = number(merged, "x") + context.x, number(merged, "y") + context.y
        w, h, turn = (number(merged, key) for key in ("width", "height", "rotation"))
        kind = class_of(instance) or class_of(layers[0])
        outline = [child for part in layers for child in part if child.tag in _SHAPES][-1:]
        shape = outline[0].tag if outline else "rectangle"
        if gid := int(number(merged, "gid")):
            tile = self._tile(gid)
            if merged.get("visible") != "0":
                self._stamp(tile, (x, y - h, w, h), gid, context, turn)
            kind, shape = kind or tile.kind, "tile"
        box = {"x": x, "y": y, "width": w, "height": h, "rotation": turn}
        flat = Element("object", {key: str(value) for key, value in box.items()})
        flat.attrib |= {"id": str(int(number(merged, "id"))), "name": merged.get("name", "")}
        flat.set("type", kind)
        values = {k: v for part in layers for k, v in _properties(part).items()}
        holder = SubElement(flat, "properties")
        for key, value in {**{_PREFIX + k: v for k, v in values.items()}, "shape": shape}.items():
            SubElement(holder, "property", name=key, value=value)
        listed = outline[0].get("points", "") if outline else ""
        SubElement(flat, "polygon", points=listed.strip() or _outline(shape, w, h))
        self.objects.append(flat)


def _outline(shape: str, w: float, h: float) -> str:
    """The points of a shape that has none, since pytmx takes them all for rectangles."""
    if shape in ("ellipse", "capsule"):
        rx, ry = (w / 2, h / 2) if shape == "ellipse" else (min(w, h) / 2,) * 2
        around = [
            (math.cos(a), math.sin(a)) for a in (math.tau * (i + 0.5) / 48 for i in range(48))
        ]
        points = [
            ((w - rx if c > 0 else rx) + rx * c, (h - ry if s > 0 else ry) + ry * s)
            for c, s in around
        ]
    else:
        top = -h if shape == "tile" else 0
        points = [(0, 0)] if shape == "point" else [(0, top), (w, top), (w, top + h), (0, top + h)]
    return " ".join(f"{x},{y}" for x, y in points)


def _through_pytmx(objects: list[Element]) -> list[Thing]:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx  # imports pygame, which is slow to load

    if sum(o[-1].attrib["points"].count(",") for o in objects) > problems.MAX_POINTS:
        raise MapError(f"the shapes have more than {problems.MAX_POINTS} points. Simplify them.")
    root = Element("map", width="1", height="1", tilewidth="1", tileheight="1")
    SubElement(root, "objectgroup", name="all").extend(objects)
    parsed = pytmx.TiledMap(invert_y=False)
    parsed.filename = "map.tmx"
    try:
        parsed.parse_xml(root)
        return [_thing(source) for source in parsed.objects]
    except (TypeError, ValueError) as error:
        raise MapError(f"a shape's points cannot be read ({error}). Draw it again.") from error


def _thing(source: Any) -> Thing:
    values = {name: value or "" for name, value in source.properties.items()}
    shape = values.pop("shape")
    points = tuple((round(x, 2), round(y, 2)) for x, y in source.apply_transformations())
    properties = {name.removeprefix(_PREFIX): value for name, value in values.items()}
    thing = Thing(
        source.id, " ".join((source.name or "").split()), source.type, shape, points, properties
    )
    if not all(abs(value) <= problems.MAX_SIDE for point in points for value in point):
        raise MapError(f"{thing} lies more than {problems.MAX_SIDE} pixels out. Move it back.")
    return thing


def read_tiled(path: Path, report: Report) -> TiledFile:
    """Faults that leave something to check go into the report; others raise MapError."""
    return _Reader(path, report).read()

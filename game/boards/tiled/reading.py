"""A Tiled map as things, cells and stamps. Whatever is left out of them is warned of."""

import math
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any

import pytmx

from game.boards.data import Point, Shape, Stamp
from game.boards.geometry import bounds
from game.boards.problems import MAX_LETTERS, MAX_SIDE, MapError, Report
from game.boards.tiled import artwork
from game.boards.tiled.artwork import Look
from game.boards.tiled.contents import Cell, Extent, Thing, TiledFile
from game.boards.tiled.grid import ORIENTATIONS, Grid
from game.boards.tiled.parsed import Parsed, Tile, class_of, properties_of
from game.boards.tiled.prepass import Prepass

_ROUND = 48  # points of an ellipse
_OUR_FONTS = ("", "sans-serif", "sans serif", "serif", "noto sans", "pt serif")


def read_tiled(path: Path, report: Report) -> TiledFile:
    """Faults that leave something to check go into the report; others raise MapError."""
    return _Reader(Prepass(path), report).read()


def _grid(tmx: Parsed) -> Grid:
    if tmx.orientation not in ORIENTATIONS:
        raise MapError(f"{tmx.orientation} maps are not read. See Map > Map Properties.")
    cell = tmx.tilewidth, tmx.tileheight
    parity = int(tmx.staggerindex != "even")
    side, axis = int(tmx.hexsidelength), tmx.staggeraxis or "y"
    grid = Grid(tmx.orientation, tmx.width, tmx.height, *cell, side, axis, parity)
    if min(cell) < 1 or min(tmx.width, tmx.height) < 0 or max(*grid.size, *cell) > MAX_SIDE:
        raise MapError(f"a map's sides must be 1 to {MAX_SIDE} pixels long.")
    return grid


class _Reader:
    def __init__(self, prepass: Prepass, report: Report) -> None:
        self.tmx, self.images, self.report = Parsed(prepass), prepass.images, report
        self.grid = _grid(self.tmx)
        has_no_size = 0 in (self.grid.columns, self.grid.rows)
        is_endless = getattr(self.tmx, "infinite", "") == "1" or has_no_size
        self.map = TiledFile(properties_of(self.tmx.properties), self.grid, is_endless)
        self.map.images = self.images.drawn
        self.letters = 0

    def read(self) -> TiledFile:
        looks, order = {0: Look()}, attrgetter("id")
        for number, parts in groupby(sorted(self.tmx.layers, key=order), order):
            layer, *more_chunks = parts
            look = looks[number] = looks[int(layer.within)].of(layer)
            self._note(layer, look)
            try:
                if isinstance(layer, pytmx.TiledTileLayer):
                    self._tile_layer([layer, *more_chunks], look)
                elif isinstance(layer, pytmx.TiledImageLayer):
                    self._image_layer(layer, look)
                elif isinstance(layer, pytmx.TiledObjectGroup):
                    self._object_layer(layer, look)
            except MapError as error:
                self.report.problem(str(error))
        self._note_the_unused()
        return self.map

    def _note(self, layer: Any, look: Look) -> None:
        name = _name(layer)
        self.map.layer_properties += [(name, key) for key in properties_of(layer.properties)]
        if not look.opacity:
            return
        if (mode := getattr(layer, "mode", "normal")) != "normal":
            self.report.warn(f'{name}: the blend mode "{mode}" is left out.')
        if any(float(getattr(layer, axis, 1)) != 1 for axis in ("parallaxx", "parallaxy")):
            self.report.warn(f"{name}: parallax is left out. The layer moves with the board.")

    def _note_the_unused(self) -> None:
        for tileset in self.tmx.tilesets:
            name = f'the tileset "{tileset.name}"'
            self.map.layer_properties += [(name, key) for key in properties_of(tileset.properties)]
        for trouble in [*self.tmx.troubles, *self.images.undrawn_troubles()]:
            if not any(trouble in problem.text for problem in self.report.problems):
                self.report.warn(f"{trouble} Nothing that is shown needs it.")

    def _add_art(self, owner: str, stamps: list[Stamp], is_tile_layer: bool = False) -> None:
        if stamps:
            box = bounds(corner for stamp in stamps for corner in artwork.corners(stamp))
            self.map.extents.append(Extent(owner, box, is_tile_layer))
            self.map.stamps += stamps

    def _tile_stamps(self, tile: Tile, corner: Point, size: Point, look: Look) -> list[Stamp]:
        """None, if it does not show."""
        if not (tile.image and look.opacity):
            return []
        try:
            image = self.images.draw(tile.image)
        except MapError as error:
            self.report.problem(str(error))
            return []
        if tile.is_animated:
            self.report.warn("animated tiles stand still, at their first frame.")
        if min(*tile.box[2:], *size) <= 0:
            return []
        return [artwork.tile_stamp(tile, image, corner, size, self.grid, look)]

    def _tile_layer(self, chunks: list[Any], look: Look) -> None:
        grid, name, stamps = self.grid, _name(chunks[0]), []
        places = [
            (int(getattr(chunk, "x", 0)) + column, int(getattr(chunk, "y", 0)) + row, gid)
            for chunk in chunks
            for column, row, gid in chunk
            if gid
        ]
        if places:
            columns, rows, _ = zip(*places)
            ends = (grid.centre(end(columns), end(rows)) for end in (min, max))
            _check_reach(name, tuple((x + look.x, y + look.y) for x, y in ends))
        for column, row, gid in sorted(places, key=self._render_order):
            tile, (x, y) = self.tmx.tile(gid), grid.centre(column, row)
            x, y = x + look.x, y + look.y
            self.map.cells.append(Cell(column, row, tile.kind, (x, y), tile.properties, name))
            size = (self.tmx.tilewidth, self.tmx.tileheight) if tile.fills_cell else tile.box[2:]
            corner = x - grid.width / 2, y + grid.height / 2 - size[1]
            stamps += self._tile_stamps(tile, corner, size, look)
        self._add_art(name, stamps, is_tile_layer=True)

    def _render_order(self, place: tuple[int, int, int]) -> Point:
        x, y = self.grid.centre(*place[:2])
        order = self.tmx.renderorder if self.grid.orientation == "orthogonal" else ""
        return -y if "up" in order else y, -x if "left" in order else x

    def _image_layer(self, layer: Any, look: Look) -> None:
        if not look.opacity:
            return
        image, (w, h) = self.images.draw(layer.source), self.images.size(layer.source)
        x, y = look.x, look.y
        if not hasattr(layer, "dx"):  # as Tiled wrote offsets until 0.15
            x, y = x + getattr(layer, "x", 0), y + getattr(layer, "y", 0)
        across, down = (getattr(layer, axis, "0") != "0" for axis in ("repeatx", "repeaty"))
        picture = artwork.cutting(image, (0, 0, w, h), layer.trans or "")
        stamp = Stamp(
            picture, (x + w / 2, y + h / 2), (w, h), tint=look.ink, repeats=(across, down)
        )
        if across or down:
            self.map.stamps.append(stamp)
        else:
            self._add_art(_name(layer), [stamp])

    def _object_layer(self, layer: Any, look: Look) -> None:
        drawn = []
        for source in layer:
            try:
                thing, stamps = self._object(source, look.of(source))
            except MapError as error:
                where = "" if str(error) in self.tmx.troubles else f"object id {source.id}: "
                self.report.problem(f"{where}{error}")
                continue
            self.map.things.append(thing)
            drawn.append((source.y, str(thing), stamps))
        if getattr(layer, "stacking", "topdown") == "topdown":
            drawn.sort(key=lambda each: each[0])
        for _, owner, stamps in drawn:
            self._add_art(owner, stamps)

    def _object(self, source: Any, look: Look) -> tuple[Thing, list[Stamp]]:
        def placed(point: Point) -> Point:
            x, y = self.grid.projected(point)
            return x + look.x, y + look.y

        origin, size = placed((source.x, source.y)), (source.width, source.height)
        kind, shape, stamps = class_of(source.type), source.shape, []
        if source.gid:
            tile = self.tmx.tile(source.gid)
            size = size[0] or tile.box[2], size[1] or tile.box[3]
            corner = artwork.aligned(tile, origin, size, self.grid)
            kind, shape, outline = kind or tile.kind, "tile", artwork.rectangle(corner, size)
            stamps = self._tile_stamps(tile, corner, size, look)
        elif shape == "text":
            outline, stamps = artwork.rectangle(origin, size), self._text(source, origin, look)
        else:
            outline = tuple(map(placed, _outline(source)))
        turned = (artwork.turned(point, origin, source.rotation) for point in outline)
        points = tuple((round(x, 2), round(y, 2)) for x, y in turned)
        name = " ".join((source.name or "").split())
        thing = Thing(source.id, name, kind, shape, points, properties_of(source.properties))
        _check_reach(str(thing), points)
        return thing, [artwork.turned_stamp(stamp, origin, source.rotation) for stamp in stamps]

    def _text(self, source: Any, corner: Point, look: Look) -> list[Stamp]:
        if not (look.opacity and source.text.strip() and min(source.width, source.height) > 0):
            return []
        self.letters += len(source.text)
        if self.letters > MAX_LETTERS:
            self.report.warn(f"text after the first {MAX_LETTERS} letters is left out.")
            return []
        family = getattr(source, "fontfamily", "")
        if family.lower() not in _OUR_FONTS:
            ours = "PT Serif" if artwork.is_serif(family) else "Noto Sans"
            self.report.warn(f'text in the font "{family}" is set in {ours}.')
        if getattr(source, "halign", "") == "justify":
            self.report.warn("justified text is set flush left.")
        return [artwork.text_stamp(source, corner, look)]


def _name(layer: Any) -> str:
    return f'the layer "{layer.name or ""}"'


def _check_reach(owner: str, points: Shape) -> None:
    if not all(abs(value) <= MAX_SIDE for point in points for value in point):
        raise MapError(f"{owner} lies more than {MAX_SIDE} pixels out. Move it back.")


def _outline(source: Any) -> Shape:
    """Before its rotation. pytmx takes every shape without points for a rectangle."""
    x, y, w, h = source.x, source.y, source.width, source.height
    if hasattr(source, "points"):
        return tuple(source.points)
    if source.shape == "point":
        return ((x, y),)
    if source.shape not in ("ellipse", "capsule"):
        return artwork.rectangle((x, y), (w, h))
    rx, ry = (w / 2, h / 2) if source.shape == "ellipse" else (min(w, h) / 2,) * 2
    angles = (math.tau * (i + 0.5) / _ROUND for i in range(_ROUND))
    return tuple(
        (x + (w - rx if c > 0 else rx) + rx * c, y + (h - ry if s > 0 else ry) + ry * s)
        for c, s in ((math.cos(angle), math.sin(angle)) for angle in angles)
    )

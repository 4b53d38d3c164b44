"""Where and how Tiled draws a tile, an image or a text."""

import math
import re
from typing import Any, NamedTuple

from msgspec import structs

from game.boards.data import WHITE, Colour, Cutting, Point, Shape, Stamp, Text
from game.boards.tiled.grid import Grid
from game.boards.tiled.parsed import Tile

_ACROSS, _UPSIDE_DOWN, _DIAGONAL, _BY_120 = 8, 4, 2, 1


class Look(NamedTuple):
    """What a layer inherits from its groups. A hidden layer is not drawn, but still counts."""

    x: float = 0
    y: float = 0
    opacity: float = 1
    tint: Colour = WHITE

    def of(self, part: Any) -> "Look":
        """Of a layer in this group, or of an object in this layer."""
        opacity = min(1, max(0, float(getattr(part, "opacity", 1)))) * bool(int(part.visible))
        own = colour(getattr(part, "tintcolor", ""), WHITE)
        red, green, blue, alpha = (round(a * b / 255) for a, b in zip(self.tint, own))
        return Look(
            self.x + float(getattr(part, "dx", 0)),
            self.y + float(getattr(part, "dy", 0)),
            self.opacity * opacity,
            (red, green, blue, alpha),
        )

    @property
    def ink(self) -> Colour:
        return (*self.tint[:3], round(self.tint[3] * self.opacity))


def colour(text: str, default: Colour) -> Colour:
    """Tiled writes #rrggbb or #aarrggbb."""
    digits = text.strip().lstrip("#")
    if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", digits):
        return default
    alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
    return red, green, blue, alpha


def cutting(image: int, box: tuple[int, int, int, int], colour_key: str) -> Cutting:
    return Cutting(image, box, colour(colour_key, WHITE)[:3] if colour_key else None)


def tile_stamp(tile: Tile, image: int, corner: Point, size: Point, grid: Grid, look: Look) -> Stamp:
    """In the rectangle with this top left corner, before any rotation of its object."""
    across, down = size[0] / tile.box[2], size[1] / tile.box[3]
    if tile.keeps_aspect:
        across = down = min(across, down)
    x = corner[0] + size[0] / 2 + tile.offset[0] * across
    y = corner[1] + size[1] / 2 + tile.offset[1] * down
    mirrored, rotation = (bool(tile.flips & _ACROSS), bool(tile.flips & _UPSIDE_DOWN)), 0
    if grid.is_hexagonal:
        rotation = 60 * bool(tile.flips & _DIAGONAL) + 120 * bool(tile.flips & _BY_120)
    elif tile.flips & _DIAGONAL:
        # An oblong that is turned on its side keeps its bottom left corner.
        slide = (size[1] - size[0]) / 2
        x, y, rotation, mirrored = x + slide, y + slide, 90, (mirrored[1], not mirrored[0])
    picture = cutting(image, tile.box, tile.colour_key)
    drawn = tile.box[2] * across, tile.box[3] * down
    return Stamp(picture, (x, y), drawn, rotation, mirrored, look.ink)


def aligned(tile: Tile, origin: Point, size: Point, grid: Grid) -> Point:
    """The top left corner of a tile object."""
    word = tile.alignment
    if word == "unspecified":
        word = "bottom" if grid.orientation == "isometric" else "bottomleft"
    across = 0 if "left" in word else 1 if "right" in word else 0.5
    down = 0 if "top" in word else 1 if "bottom" in word else 0.5
    return origin[0] - across * size[0], origin[1] - down * size[1]


def text_stamp(source: Any, corner: Point, look: Look) -> Stamp:
    """Its layer's tint does not colour it."""
    text = Text(
        source.text,
        pixels=max(1, getattr(source, "pixelsize", 16)),
        colour=colour(getattr(source, "color", ""), (0, 0, 0, 255)),
        is_serif=is_serif(getattr(source, "fontfamily", "")),
        styles=tuple(
            style
            for style in ("bold", "italic", "underline", "strikeout", "wrap")
            if getattr(source, style, False)
        ),
        across={"center": 0.5, "right": 1}.get(getattr(source, "halign", ""), 0),
        down={"center": 0.5, "bottom": 1}.get(getattr(source, "valign", ""), 0),
    )
    centre = corner[0] + source.width / 2, corner[1] + source.height / 2
    return Stamp(text, centre, (source.width, source.height), tint=look._replace(tint=WHITE).ink)


def is_serif(family: str) -> bool:
    name = family.lower()
    return "sans" not in name and any(word in name for word in ("serif", "times", "georgia"))


def turned(point: Point, about: Point, degrees: float) -> Point:
    """Clockwise."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    x, y = point[0] - about[0], point[1] - about[1]
    return about[0] + x * cos - y * sin, about[1] + x * sin + y * cos


def turned_stamp(stamp: Stamp, about: Point, degrees: float) -> Stamp:
    centre = turned(stamp.centre, about, degrees)
    return structs.replace(stamp, centre=centre, rotation=stamp.rotation + degrees)


def rectangle(corner: Point, size: Point) -> Shape:
    (x, y), (w, h) = corner, size
    return (x, y), (x + w, y), (x + w, y + h), (x, y + h)


def corners(stamp: Stamp) -> Shape:
    (x, y), (w, h) = stamp.centre, stamp.size
    upright = rectangle((x - w / 2, y - h / 2), stamp.size)
    if not stamp.rotation:
        return upright
    return tuple(turned(corner, stamp.centre, stamp.rotation) for corner in upright)

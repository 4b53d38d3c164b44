"""The Altar's picture: a carved stone slab, cut to whatever shapes the map gives."""

import math
import random
from collections.abc import Iterator
from io import BytesIO

import pygame
from pygame import Rect, Surface, Vector2

from game.boards.data import FateBoard, Place, Shape
from game.fate.cards import LOCATIONS
from game.paths import ASSETS
from game.ui.toolkit import theme
from game.ui.toolkit.studio import blank, lay, tint

# Lengths are for an Altar 1200 across.
RIB = 17
RUNE_STEP = 24
SHADE = 64
STONE, LIT, GROOVE = "#2f3b3c", "#566564", "#0c1315"
RUNES = (
    ((-6, 2), (-3, -3), (0, 3), (3, -3), (6, 2)),
    ((-6, 0), (6, 0), (0, -4), (0, 4)),
    ((-6, 0), (-1, -3), (6, 3), (6, -3), (-1, 3), (-6, 0)),
    ((-7, 0), (-3, 0), (0, -3), (3, 0), (7, 0), (3, 0), (0, 3), (-3, 0)),
    ((-6, -3), (-3, 0), (-6, 3), (-3, 0), (3, 0), (6, -3), (3, 0), (6, 3)),
    ((-6, 3), (-6, -3), (0, -3), (0, 3), (6, 3), (6, -3)),
)
QUIET = (112, 112, 112)  # pieces and text must stand out from the illustrations
_BAND = 600  # rows of pixels that are drawn at once, to spare memory


def paint(board: FateBoard, scale: float) -> Surface:
    """The whole board, `scale` pixels to the map's unit. Slow: keep the result."""
    size = (max(1, round(board.size[0] * scale)), max(1, round(board.size[1] * scale)))
    surface = blank(size, theme.GROUND)
    places = (*board.locations, board.abyss)
    xs, ys = zip(*(point for place in places for point in place.shape))
    unit = max(max(xs) - min(xs), max(ys) - min(ys)) / 1200
    for place, key in zip(board.locations, LOCATIONS):
        _inlay(surface, place, key, scale, unit)
    _inlay(surface, board.abyss, "abyss", scale, unit)
    stonework = _stonework(board, unit)
    for top in range(0, size[1], _BAND):
        band = Rect(0, top, size[0], min(_BAND, size[1] - top))
        lay(surface, _drawn(stonework, band, scale), band.topleft)
    return surface


def _drawn(svg: str, area: Rect, scale: float) -> Surface:
    """Part of a drawing in map units. SVG, because pygame.draw has no smooth wide lines."""
    whole = (
        f'<svg width="{area.width}" height="{area.height}">'
        f'<g transform="translate({-area.x} {-area.y}) scale({scale:f})" fill="none"'
        f' stroke-linejoin="round" stroke-linecap="round">{svg}</g></svg>'
    )
    return pygame.image.load(BytesIO(whole.encode()), "altar.svg")


def _line(shape: Shape) -> str:
    return "M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in shape)


def _stroke(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width:f}" opacity="{opacity}"/>'


def _inlay(surface: Surface, place: Place, key: str, scale: float, unit: float) -> None:
    """Set a place's illustration into its shape, darker towards the edge."""
    x, y = place.centre
    reach = max(max(abs(px - x), abs(py - y)) for px, py in place.shape)
    side = math.ceil(2 * reach * scale) + 2
    picture = pygame.image.load_sized_svg(
        ASSETS / "fate" / "locations" / f"{key}.svg", (side, side)
    )
    tint(picture, QUIET)
    area = picture.get_rect(center=(round(x * scale), round(y * scale)))
    outline = _line(place.shape) + "z"
    shade = (_stroke(outline, GROOVE, SHADE * unit * step / 6, 0.14) for step in range(3, 7))
    lay(picture, _drawn("".join(shade), area, scale))
    mask = _drawn(f'<path d="{outline}" fill="#ffffff"/>', area, scale)
    lay(picture, mask, blend=pygame.BLEND_RGBA_MULT)
    lay(surface, picture, area.topleft)


def _stonework(board: FateBoard, unit: float) -> str:
    """A rib along every border, lit from the upper left and cut with runes."""
    shapes = [place.shape for place in (board.abyss, *board.locations)]
    ribs = "".join(_line(shape) + "z" for shape in shapes)
    runes = "".join(_runes(shapes, unit))
    lit = f'<g transform="translate({-unit:f} {-unit:f})">'
    return (
        _stroke(ribs, GROOVE, (RIB + 3) * unit)
        + f"{lit}{_stroke(ribs, LIT, (RIB - 2) * unit)}</g>"
        + _stroke(ribs, STONE, (RIB - 2) * unit)
        + _stroke(runes, LIT, 1.6 * unit)
        + f"{lit}{_stroke(runes, GROOVE, 1.8 * unit)}</g>"
    )


def _runes(shapes: list[Shape], unit: float) -> Iterator[str]:
    source = random.Random(0)
    cut: list[Vector2] = []
    for shape in shapes:
        for at, angle in _paces(shape, RUNE_STEP * unit):
            # Neighbours share a rib, which is carved only once.
            if all(at.distance_to(other) > 0.75 * RUNE_STEP * unit for other in cut):
                cut.append(at)
                points = (at + Vector2(p).rotate(angle) * unit for p in source.choice(RUNES))
                yield _line(tuple((p.x, p.y) for p in points))


def _paces(shape: Shape, step: float) -> Iterator[tuple[Vector2, float]]:
    """Evenly spaced points round a shape, each with the heading there in degrees."""
    along = 0.0
    for start, end in zip(shape, (*shape[1:], shape[0])):
        length, angle = (Vector2(end) - start).as_polar()
        while along < length:
            yield Vector2(start).lerp(end, along / length), angle
            along += step
        along -= length

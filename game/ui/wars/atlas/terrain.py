"""Paint a board from its shapes alone, so that any map gets coasts, relief and scenery."""

import math
from itertools import pairwise
from typing import NamedTuple

import pyclipper
import pygame
from pygame import Color, Surface, Vector2
from pygame.transform import box_blur, smoothscale

from game.boards.data import Area, Point, WarsBoard
from game.boards.symbols import Relief
from game.ui.toolkit.studio import blank, tint
from game.ui.wars.atlas import pyramid, textures
from game.ui.wars.atlas.grounds import ground_of, is_built, seed_of
from game.ui.wars.atlas.scenery import Plot
from game.ui.wars.atlas.textures import Size, shade, toned

_FINE = 16  # pyclipper works in integers: this many to a pixel
_BRIGHTEST = 120
_DUSK = "#c8c4cc"  # over all the ground, which must stay darker than the pieces
_INK = Color("#070b0c")
_SHORE = Color("#b8c4a4")
_LAND_BORDER = Color("#8c826a")


class _Patch(NamedTuple):
    """One shape of an area, in the picture's pixels."""

    area: Area
    outline: list[Point]
    extent: float


def paint(board: WarsBoard, scale: float) -> Surface:
    """The whole board at `board.size * scale`, without names, glyphs or pieces."""
    size = max(1, round(board.size[0] * scale)), max(1, round(board.size[1] * scale))
    # Detail is sized as if the board were 2000x1000, whatever the map's own measure.
    unit = math.sqrt(size[0] * size[1] / 2_000_000)
    drawn = _patches(board, scale)
    patches = _rounded(drawn, unit)
    land, sea = _fields(patches, size, unit)
    ripples = _ripples(patches, unit)
    picture = textures.night(size)
    furnished = set()
    for area, outline, _ in patches:
        xs, ys = zip(*outline)
        box = pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2)
        box = box.clip(picture.get_rect())
        if not box:
            continue
        layer = Surface(box.size, pygame.SRCALPHA)
        pygame.draw.polygon(layer, _colour(area), [(x - box.x, y - box.y) for x, y in outline])
        stencil = layer.copy()
        stencil.blit(blank(box.size, "white"), special_flags=pygame.BLEND_RGB_MAX)
        if is_built(area, Relief.STEPS):
            shade(layer, _pyramid_field(drawn, box, unit))
        elif area.ocean:
            water, (left, top) = _enlarged(sea, size, box)
            for glow, ring in ripples:
                points = [(x - box.x - left, y - box.y - top) for x, y in ring]
                pygame.draw.aalines(water, (glow,) * 3, True, points)
            shade(layer, water, (left, top))
        else:
            shade(layer, *_enlarged(land, size, box))
        Plot(area, layer, Vector2(box.topleft), scale, unit).furnish(area.name not in furnished)
        furnished.add(area.name)
        layer.blit(stencil, special_flags=pygame.BLEND_RGBA_MIN)
        picture.blit(layer, box)
    tint(picture, _DUSK)
    _draw_borders(picture, patches, unit)
    return picture


def _patches(board: WarsBoard, scale: float) -> list[_Patch]:
    """Largest first, so that an enclave is painted over what surrounds it."""
    patches = []
    for area in board.areas:
        for shape in area.shapes:
            outline = [(x * scale, y * scale) for x, y in shape]
            if extent := pyclipper.Area(_fine(outline)):
                patches.append(_Patch(area, outline if extent > 0 else outline[::-1], abs(extent)))
    return sorted(patches, key=lambda patch: -patch.extent)


def _rounded(patches: list[_Patch], unit: float) -> list[_Patch]:
    """Ease each gentle bend by a pixel or two. Junctions and sharp corners stay as drawn."""
    joined: dict[Point, set[Point]] = {}
    for patch in patches:
        for a, b in pairwise([*patch.outline, patch.outline[0]]):
            joined.setdefault(a, set()).add(b)
            joined.setdefault(b, set()).add(a)

    def eased(before: Point, point: Point, after: Point) -> list[Point]:
        back, on = Vector2(before) - point, Vector2(after) - point
        if len(joined[point]) != 2 or back.dot(on) >= -0.55 * back.length() * on.length():
            return [point]
        cuts = ((arm * 0.28).clamp_magnitude(9 * unit) + point for arm in (back, on))
        return [(cut.x, cut.y) for cut in cuts]

    def ease_all(ring: list[Point]) -> list[Point]:
        bends = zip([ring[-1], *ring], ring, [*ring[1:], ring[0]])
        return [point for bend in bends for point in eased(*bend)]

    return [patch._replace(outline=ease_all(patch.outline)) for patch in patches]


def _fine(outline: list[Point]) -> list[tuple[int, int]]:
    return [(round(x * _FINE), round(y * _FINE)) for x, y in outline]


def _colour(area: Area) -> Color:
    colour = Color(ground_of(area).colour)
    if area.color:
        # The hue is the author's, but pale names and bright pieces must still show on it.
        return colour.lerp("black", 1 - _BRIGHTEST / max(_BRIGHTEST, *colour[:3]))
    # Neighbours of one ground, such as the Slime Seas, still differ a little.
    return colour.lerp(("#0c3c44", "#101010", "#4c5830")[seed_of(area) % 3], 0.14)


def _fields(patches: list[_Patch], size: Size, unit: float) -> tuple[Surface, Surface]:
    """The light and shade of all land and of all sea, which are still coarse."""
    grain = max(8, round(size[0] / unit / 2)), max(8, round(size[1] / unit / 2))
    coarse = grain[0] // 3, grain[1] // 3
    dry, inland = blank(coarse), blank(coarse, "white")
    shadow = blank(coarse, (128, 128, 128))
    for area, outline, _ in patches:
        small = [(x * coarse[0] / size[0], y * coarse[1] / size[1]) for x, y in outline]
        pygame.draw.polygon(dry, "black" if area.ocean else "white", small)
        pygame.draw.aalines(inland, "black", True, small)
        if is_built(area, Relief.STEPS):
            pygame.draw.polygon(shadow, (50, 50, 50), [(x + 1, y + 4) for x, y in small])
    pygame.draw.rect(inland, "black", inland.get_rect(), 1)
    shadow = box_blur(shadow, 3)

    land = toned(box_blur(box_blur(inland, 2), 3), lambda level: 126 - (255 - level) * 0.5)
    shade(land, textures.lit(box_blur(dry, 2), 0.9))
    shade(land, shadow)
    land = smoothscale(land, grain)
    shade(land, textures.rock(grain))

    sea = toned(box_blur(box_blur(dry, 6), 6), lambda level: 78 + level * 0.5)
    shade(sea, toned(box_blur(dry, 2), lambda level: 128 + level * 0.32))
    shade(sea, shadow)
    sea = smoothscale(sea, grain)
    shade(sea, textures.water(grain))
    return land, sea


def _enlarged(field: Surface, size: Size, box: pygame.Rect) -> tuple[Surface, tuple[int, int]]:
    """As much as covers the box if the field had that size, and its corner from the box's."""
    x, y = size[0] / field.width, size[1] / field.height
    crop = pygame.Rect(box.x / x, box.y / y, box.w / x, box.h / y).inflate(6, 6)
    crop = crop.clip(field.get_rect())
    part = smoothscale(field.subsurface(crop), (math.ceil(crop.w * x), math.ceil(crop.h * y)))
    return part, (round(crop.x * x) - box.x, round(crop.y * y) - box.y)


def _ripples(patches: list[_Patch], unit: float) -> list[tuple[int, list[Point]]]:
    """Lines that follow the coast out to sea, as in an old atlas. Each has its level of grey."""
    land: list[list[list[int]]] = []
    for area, outline, _ in patches:
        if is_built(area, Relief.STEPS):
            continue
        clipper = pyclipper.Pyclipper()
        try:
            clipper.AddPath(_fine(outline), pyclipper.PT_CLIP)
            if land:
                clipper.AddPaths(land, pyclipper.PT_SUBJECT)
        except pyclipper.ClipperException:  # too thin to see
            continue
        land = clipper.Execute(pyclipper.CT_DIFFERENCE if area.ocean else pyclipper.CT_UNION)
    offset = pyclipper.PyclipperOffset(arc_tolerance=_FINE / 3)
    offset.AddPaths(land, pyclipper.JT_ROUND, pyclipper.ET_CLOSEDPOLYGON)
    return [
        (glow, [(x / _FINE, y / _FINE) for x, y in ring])
        for distance, glow in ((8, 215), (17, 165), (29, 125))
        for ring in offset.Execute(distance * unit * _FINE)
    ]


def _pyramid_field(patches: list[_Patch], box: pygame.Rect, unit: float) -> Surface:
    slopes: list[Point] = []
    summit: list[Point] = []
    for area, outline, _ in patches:
        if is_built(area, Relief.STEPS):
            (summit if is_built(area, Relief.SUMMIT) else slopes).extend(
                (x - box.x, y - box.y) for x, y in outline
            )
    field = blank(box.size, (128, 128, 128))
    pyramid.carve(field, slopes, summit, unit)
    return field


def _draw_borders(picture: Surface, patches: list[_Patch], unit: float) -> None:
    """A pale line in a dark groove. The picture's own edge is no border."""
    lines: dict[tuple[Point, Point], list[Area]] = {}
    for area, outline, _ in patches:
        for a, b in pairwise([*outline, outline[0]]):
            if not any(
                max(a[axis], b[axis]) < 1 or min(a[axis], b[axis]) > picture.size[axis] - 1
                for axis in (0, 1)
            ):
                lines.setdefault((min(a, b), max(a, b)), []).append(area)
    borders = {line: sides for line, sides in lines.items() if sides[1:] != sides[:1]}
    for a, b in borders:
        pygame.draw.aaline(picture, _INK, a, b, max(4, round(6 * unit)))
    for (a, b), sides in borders.items():
        pygame.draw.aaline(picture, _border_colour(sides), a, b, max(2, round(2.2 * unit)))


def _border_colour(sides: list[Area]) -> Color:
    if any(is_built(area, Relief.STEPS) for area in sides):
        return Color("#7cb48e")
    if seas := [area for area in sides if area.ocean]:
        return _colour(seas[0]).lerp(_SHORE, 0.65)
    return _LAND_BORDER

"""Paint a board from its shapes alone, so that any map gets coasts, relief and scenery."""

import math
from itertools import groupby, pairwise
from typing import NamedTuple

import pyclipper
import pygame
from pygame import Color, FRect, Surface, Vector2
from pygame.transform import box_blur, smoothscale

from game.boards import geometry
from game.boards.data import Area, Point, WarsBoard
from game.boards.symbols import Relief
from game.ui.table.tracing import unit_of
from game.ui.toolkit.studio import blank, tint
from game.ui.wars.atlas import pyramid, textures
from game.ui.wars.atlas.grounds import grounds_of, is_built, seed_of, span_of
from game.ui.wars.atlas.scenery import Plot
from game.ui.wars.atlas.textures import Size, shade, toned

_FINE = 16  # pyclipper works in integers: this many to a pixel
_BRIGHTEST = 120
_MOST_BENDS = 1000  # a coast with more is slow to follow, so its ripples pass over the least
_SAMPLES = 8  # points of an outline, by which it is found to lie within another
_BAND = 2  # rows to each band of ground: the next blends in over one of them
_DUSK = "#c8c4cc"  # over all the ground, which must stay darker than the pieces
_INK = Color("#070b0c")
_SHORE = Color("#b8c4a4")
_LAND_BORDER = Color("#8c826a")
# Where ground is chosen it may be alike on both sides, so the line must do more.
_CLEAR_LAND_BORDER, _CLEAR_SEA_BORDER = Color("#d0c098"), Color("#a4c4d4")


class _Patch(NamedTuple):
    """One shape of an area, in the picture's pixels."""

    area: Area
    outline: list[Point]
    path: list[tuple[int, int]]  # for pyclipper, before its bends are eased


class _Ripple(NamedTuple):
    glow: int  # a level of grey
    ring: list[Point]
    reach: FRect


def paint(board: WarsBoard, scale: float) -> Surface:
    """The whole board at `board.size * scale`, without names, glyphs or pieces."""
    size = max(1, round(board.size[0] * scale)), max(1, round(board.size[1] * scale))
    # Detail is sized as if the board were 2000x1000, whatever the map's own measure.
    unit = unit_of(size)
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
        colours = _colours(area)
        pygame.draw.polygon(layer, colours[0], [(x - box.x, y - box.y) for x, y in outline])
        stencil = layer.copy()
        stencil.blit(blank(box.size, "white"), special_flags=pygame.BLEND_RGB_MAX)
        if len(colours) > 1:
            top, bottom = (y * scale - box.y for y in span_of(area))
            _lay_bands(layer, colours, top, bottom)
            layer.blit(stencil, special_flags=pygame.BLEND_RGBA_MIN)
        if is_built(area, Relief.STEPS):
            shade(layer, _pyramid_field(drawn, box, unit))
        elif area.ocean:
            water, (left, top) = _enlarged(sea, size, box)
            for glow, ring, reach in ripples:
                if reach.colliderect(box):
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
            path = _fine(outline)
            if extent := pyclipper.Area(path):
                patch = _Patch(area, outline if extent > 0 else outline[::-1], path)
                patches.append((abs(extent), patch))
    return [patch for _, patch in sorted(patches, key=lambda each: -each[0])]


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


def _colours(area: Area) -> list[Color]:
    """From north to south."""
    if area.color:
        # The hue is the author's, but pale names and bright pieces must still show on it.
        colour = Color(area.color)
        return [colour.lerp("black", 1 - _BRIGHTEST / max(_BRIGHTEST, *colour[:3]))]
    # Neighbours of one ground, such as the Slime Seas, still differ a little.
    cast = ("#0c3c44", "#101010", "#4c5830")[seed_of(area) % 3]
    return [Color(ground.colour).lerp(cast, 0.14) for ground in grounds_of(area)]


def _lay_bands(layer: Surface, colours: list[Color], top: float, bottom: float) -> None:
    """Over the whole layer. The bands lie between those heights of it."""
    rows = [colour for colour in colours for _ in range(_BAND)]
    column = blank((1, layer.height))
    for y in range(layer.height):
        at = pygame.math.clamp((y - top) / (bottom - top) * len(rows) - 0.5, 0, len(rows) - 1)
        column.set_at((0, y), rows[int(at)].lerp(rows[math.ceil(at)], at % 1))
    layer.blit(pygame.transform.scale(column, layer.size))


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


def _ripples(patches: list[_Patch], unit: float) -> list[_Ripple]:
    """Lines that follow the coast out to sea, as in an old atlas."""
    land: list[list[list[int]]] = []
    flat = (patch for patch in patches if not is_built(patch.area, Relief.STEPS))
    for is_sea, run in groupby(flat, lambda patch: patch.area.ocean):
        clipper = pyclipper.Pyclipper()
        try:
            clipper.AddPaths([_fine(patch.outline) for patch in run], pyclipper.PT_CLIP)
            if land:
                clipper.AddPaths(land, pyclipper.PT_SUBJECT)
        except pyclipper.ClipperException:  # too thin to see
            continue
        operation = pyclipper.CT_DIFFERENCE if is_sea else pyclipper.CT_UNION
        land = clipper.Execute(operation, pyclipper.PFT_EVENODD, pyclipper.PFT_NONZERO)
    if sum(map(len, land)) > _MOST_BENDS:
        land = pyclipper.CleanPolygons(land, _FINE * unit)
    offset = pyclipper.PyclipperOffset(arc_tolerance=_FINE / 3)
    offset.AddPaths(land, pyclipper.JT_ROUND, pyclipper.ET_CLOSEDPOLYGON)
    ripples = []
    for distance, glow in ((8, 215), (17, 165), (29, 125)):
        for path in offset.Execute(distance * unit * _FINE):
            ring = [(x / _FINE, y / _FINE) for x, y in path]
            left, top, right, bottom = geometry.bounds(ring)
            reach = FRect(left, top, right - left, bottom - top).inflate(4, 4)
            ripples.append(_Ripple(glow, ring, reach))
    return ripples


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


def _host(patch: _Patch, larger: list[_Patch]) -> Area | None:
    """The area that it lies wholly within, as an island does in its ocean."""
    points = _fine(patch.outline[:: len(patch.outline) // _SAMPLES + 1])
    for other in reversed(larger):
        if all(pyclipper.PointInPolygon(point, other.path) for point in points):
            return other.area
    return None


def _draw_borders(picture: Surface, patches: list[_Patch], unit: float) -> None:
    """A pale line in a dark groove. The picture's own edge is no border."""
    right, bottom = picture.width - 1, picture.height - 1
    lines: dict[tuple[Point, Point], tuple[int, ...]] = {}  # the patches that have each
    for index, patch in enumerate(patches):
        for a, b in pairwise([*patch.outline, patch.outline[0]]):
            (x, y), (x2, y2) = line = (a, b) if a < b else (b, a)
            if x2 >= 1 and x <= right and max(y, y2) >= 1 and min(y, y2) <= bottom:
                lines[line] = (*lines.get(line, ()), index)
    colours = {owners: _border_colour(patches, owners) for owners in set(lines.values())}
    borders = [(line, colour) for line, owners in lines.items() if (colour := colours[owners])]
    groove, width = max(4, round(6 * unit)), max(2, round(2.2 * unit))
    for (a, b), _ in borders:
        pygame.draw.aaline(picture, _INK, a, b, groove)
    for (a, b), colour in borders:
        pygame.draw.aaline(picture, colour, a, b, width)


def _border_colour(patches: list[_Patch], owners: tuple[int, ...]) -> Color | None:
    """Of a line that these patches have. Between two shapes of one area there is no border."""
    sides = [patches[index].area for index in owners]
    if sides[1:] == sides[:1]:
        return None
    if len(sides) == 1 and (host := _host(patches[owners[0]], patches[: owners[0]])):
        sides.append(host)
    if any(is_built(area, Relief.STEPS) for area in sides):
        return Color("#7cb48e")
    seas = [area for area in sides if area.ocean]
    if len(sides) > 1 and len(seas) in (0, len(sides)) and all(area.ground for area in sides):
        return _CLEAR_SEA_BORDER if seas else _CLEAR_LAND_BORDER
    return _colours(seas[0])[0].lerp(_SHORE, 0.65) if seas else _LAND_BORDER

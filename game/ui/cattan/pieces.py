"""Roads, villages, cities, the robber and Cthulhu: solid, and lit from the upper left."""

import pygame
from pygame import Surface, Vector2
from pygame.transform import smoothscale

from game.boards.data import Point
from game.cattan.box import CITY, VILLAGE, Piece
from game.cattan.targets import Edge, Site
from game.ui.cattan.lens import Lens
from game.ui.toolkit import art, drafts, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept
from game.ui.toolkit.miniatures import NONE, Miniature, draw_miniature
from game.ui.toolkit.sculpture import plastic

ROBBER = Miniature("cattan/robber", "#4a98a8", base=NONE)  # in no seat's colour
CTHULHU = Miniature("cattan/cthulhu", "#3fae96", base=NONE)

# Lengths are in sides of a tile.
_HEIGHTS = {VILLAGE: 0.66, CITY: 0.94}
_ROAD_LENGTH, _ROAD_WIDTH, _ROAD_HEIGHT = 0.7, 0.2, 0.08
# Where the seat's mark stands on the wall, and its size, as shares of the drawing.
_WALLS = {VILLAGE: (0.345, 0.64, 0.44), CITY: (0.4, 0.745, 0.34)}
_GLEAMS_FROM = "#dcdcdc"
_FINE = 3  # a road is drawn so much larger, for smooth edges


@kept
def _plain_building(piece: Piece, pixels: int) -> Surface:
    """In grey, with its shadow. The corner that it stands on is the middle of the picture."""
    drawing = art.drawing(f"cattan/{piece}", (pixels, pixels))
    image = Surface((round(1.4 * pixels),) * 2, pygame.SRCALPHA)
    shadow = drawing.copy()
    shadow.fill((0, 0, 0, 150), special_flags=pygame.BLEND_RGBA_MULT)
    blurred = Surface((14, 14), pygame.SRCALPHA)
    blurred.blit(smoothscale(shadow, (12, 12)), (1, 1))
    size = round(1.14 * pixels), round(0.9 * pixels)
    image.blit(smoothscale(blurred, size), (0.25 * pixels, 0.3 * pixels))
    image.blit(drawing, (round(0.2 * pixels), round(0.08 * pixels)))
    return image


def _stamp(image: Surface, seat: int, at: Point, size: float) -> None:
    mark = art.lettering(art.glyph(theme.SEAT_MARKS[seat]), "icon", max(1, round(size)), theme.INK)
    image.blit(mark, mark.get_rect(center=(round(at[0]), round(at[1]))))


def _cast(plain: Surface, seat: int) -> Surface:
    image = plain.copy()
    image.fill(plastic(theme.SEAT_COLOURS[seat]), special_flags=pygame.BLEND_RGB_MULT)
    gleam = plain.copy()  # of the faces that are turned to the light
    gleam.fill(_GLEAMS_FROM, special_flags=pygame.BLEND_RGB_SUB)
    image.blit(gleam, special_flags=pygame.BLEND_RGB_ADD)
    return image


@kept
def _building(piece: Piece, seat: int, pixels: int) -> Surface:
    image, (x, y, size) = _cast(_plain_building(piece, pixels), seat), _WALLS[piece]
    _stamp(image, seat, ((x + 0.2) * pixels, (y + 0.08) * pixels), size * pixels)
    return image


@kept
def _plain_road(side: int, degrees: int) -> Surface:
    """A bar in grey, with its shadow."""
    unit = side * _FINE
    sheet = Surface((unit, unit), pygame.SRCALPHA)
    rise, middle = Vector2(0, -_ROAD_HEIGHT * unit), Vector2(unit / 2, unit * 0.54)
    half = Vector2(_ROAD_LENGTH, _ROAD_WIDTH) * unit / 2
    ways = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    foot = [middle + Vector2(half.x * x, half.y * y).rotate(degrees) for x, y in ways]
    top = [corner + rise for corner in foot]
    pygame.draw.polygon(sheet, (0, 0, 0, 120), [c + Vector2(0.07, 0.04) * unit for c in foot])
    walls = [(a, b) for a, b in zip(foot, [*foot[1:], foot[0]]) if b.x < a.x - 1]
    faces = [[a, b, b + rise, a + rise] for a, b in walls]
    for face in [*faces, top]:
        pygame.draw.lines(sheet, theme.INK, True, face, max(2, round(unit * 0.055)))
    for (a, b), face in zip(walls, faces):
        pygame.draw.polygon(sheet, "#a0a0a0" if b.y < a.y - 1 else "#666666", face)
    pygame.draw.polygon(sheet, "#f2f2f2", top)
    pygame.draw.lines(sheet, "#ffffff", True, top, max(1, round(unit * 0.02)))
    return smoothscale(sheet, (side, side))


@kept
def _road(seat: int, degrees: int, side: int) -> Surface:
    image = _cast(_plain_road(side, degrees), seat)
    _stamp(image, seat, (side / 2, side * (0.54 - _ROAD_HEIGHT)), side * 0.2)
    return image


def piece_picture(ui: Canvas, lens: Lens, site: Site, owner: int, piece: Piece) -> Surface:
    """To be centred on its site."""
    if isinstance(site, Edge):
        a, b = lens.ends(site.index)
        degrees = round(Vector2(1, 0).angle_to(b - a)) % 180
        return drafts.picture(ui, _road, owner, degrees, size=ui.px(lens.side))
    return drafts.picture(ui, _building, piece, owner, size=ui.px(lens.side * _HEIGHTS[piece]))


def draw_piece(ui: Canvas, lens: Lens, site: Site, owner: int, piece: Piece) -> None:
    if ui.is_in_sight(at := lens.at(site), lens.side * 0.7):
        ui.blit(piece_picture(ui, lens, site, owner, piece), at)


def robber_foot(lens: Lens, tile: int, classic: bool = False) -> Point:
    x, y = lens.tile(tile)
    return x, y + lens.side * (0.22 if classic else 0.52)


def robber_height(lens: Lens, classic: bool) -> float:
    return lens.side * (1.1 if classic else 1.8)


def draw_robber(ui: Canvas, lens: Lens, foot: Point, classic: bool) -> None:
    """Or Cthulhu."""
    draw_miniature(ui, ROBBER if classic else CTHULHU, foot, robber_height(lens, classic))


def monument(classic: bool) -> str:
    """The picture of what the winner has built. It takes their colour."""
    return "cattan/figures/castle" if classic else "cattan/figures/temple"

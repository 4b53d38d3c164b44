"""How the island looks: the sea, the tiles, their numbers and the harbours."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Surface, Vector2

from game.boards.data import RESOURCES, CattanBoard, Point, Tile
from game.cattan.box import ANY_HARBOUR_RATE, OWN_HARBOUR_RATE, PIPS, RED_NUMBERS
from game.cattan.island import island_of
from game.cattan.targets import Edge
from game.core.dice import Dice
from game.ui.cattan.lens import Lens, point, side_of
from game.ui.table.stamps import paint_stamps
from game.ui.toolkit import art, drafts, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Fixed
from game.ui.toolkit.keeping import kept
from game.ui.toolkit.studio import blank

SEA, SHALLOWS, FOAM = "#0b1d29", "#174355", "#a5d8d8"
SUNK = "sunk"  # in place of a terrain
_SAND, _CLIFF, _WOOD = "#635a42", "#2a261d", "#9c7f55"
_TOKEN, _RED = "#bfb396", "#9c1c16"
_BEVEL = "tile-edge"
_SIGN = 18  # a harbour's radius, in points


def paint(board: CattanBoard, scale: float, terrains: Sequence[str] = ()) -> Surface:
    """With the tiles as they were dealt, if that is known. Sharper ones are laid over them."""
    surface = blank((round(board.size[0] * scale), round(board.size[1] * scale)), SEA)
    side = side_of(board) * scale
    dice = Dice(1)
    for _ in range(140):
        wave = FRect(dice.below(surface.width), dice.below(surface.height), side * 0.4, side * 0.16)
        pygame.draw.arc(surface, SHALLOWS, wave, 0.4, 2.7)
    # Each is a colour, how far it reaches beyond a tile, and how far below it lies.
    shores = [(art.mix(SHALLOWS, SEA, i / 6), 1.18 + i * 0.09, 0.06) for i in range(5, -1, -1)]
    along = island_of(board).tiles_along
    coast = [tile for tile in board.tiles if any(len(along[edge]) == 1 for edge in tile.edges)]
    for colour, grow, drop in [*shores, (_CLIFF, 1.1, 0.13), (_SAND, 1.09, 0)]:
        for tile in coast:
            centre, down = Vector2(tile.centre), Vector2(0, drop * side)
            ring = [(centre + (board.corners[c] - centre) * grow) * scale for c in tile.corners]
            pygame.draw.polygon(surface, colour, [corner + down for corner in ring])
    paint_stamps(surface, board, scale, hexagonal=True)
    size = _tile_size(board, scale)
    hexagons = {name: _hexagon(name, size) for name in {*terrains, _BEVEL}}
    for index, tile in enumerate(board.tiles):
        place = hexagons[_BEVEL].get_rect(center=Vector2(tile.centre) * scale)
        if terrains and not is_stamped(board, tile):
            surface.blit(hexagons[terrains[index]], place)
        if terrains or is_stamped(board, tile):
            surface.blit(hexagons[_BEVEL], place)
    return surface


# Tiles


def is_stamped(board: CattanBoard, tile: Tile) -> bool:
    """A tile that the map fixes is part of its artwork, if it has any."""
    return bool(board.stamps) and tile.terrain != "random"


def _tile_size(board: CattanBoard, scale: float) -> tuple[int, int]:
    xs, ys = zip(*(board.corners[corner] for corner in board.tiles[0].corners))
    return round((max(xs) - min(xs)) * scale) + 1, round((max(ys) - min(ys)) * scale) + 1


def _hexagon(name: str, size: tuple[int, int]) -> Surface:
    image = art.drawing(f"cattan/{name}", (max(size),) * 2)
    image = pygame.transform.rotate(image, -90) if size[0] > size[1] else image
    return pygame.transform.smoothscale(image, size)


_bevel = kept(_hexagon)


@kept
def _terrain(name: str, board: Fixed[CattanBoard], scale: float) -> Surface:
    size = _tile_size(board.value, scale)
    image = _hexagon(name, size)
    if name != SUNK:
        image.blit(_bevel(_BEVEL, size))
    return image


@kept
def _wash(size: tuple[int, int], colour: str, alpha: int) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    w, h = size[0] - 1, size[1] - 1
    ring = [(0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)]
    corners = [(y * w, x * h) if w > h else (x * w, y * h) for x, y in ring]
    pygame.draw.polygon(image, (*pygame.Color(colour)[:3], alpha), corners)
    return image


def draw_tile(ui: Canvas, lens: Lens, tile: int, terrain: str, opacity: float = 1) -> None:
    if ui.is_in_sight(lens.tile(tile), lens.side):
        scale = round(lens.pose.factor * ui.scale, 4)
        if opacity < 1:
            ui.blit(_terrain(terrain, lens.fixed, scale), lens.tile(tile), opacity)
        else:
            drafts.blit_large(ui, lens.tile(tile), _terrain, terrain, lens.fixed, size=scale)


def wash_tile(ui: Canvas, lens: Lens, tile: int, colour: str, alpha: int) -> None:
    """Lights it, or puts it in shadow."""
    size = _tile_size(lens.board, lens.pose.factor * ui.scale)
    ui.blit(_wash(size, colour, alpha), lens.tile(tile))


def outline_tile(ui: Canvas, lens: Lens, tile: int, colour: str, weight: float) -> None:
    corners = map(lens.corner, lens.board.tiles[tile].corners)
    ring = [point(Vector2(lens.tile(tile)).lerp(corner, 0.84)) for corner in corners]
    ui.lines(ring, theme.INK, weight + 3, True)
    ui.lines(ring, colour, weight, True)


# Numbers


@kept
def _token(radius: int, face: str) -> Surface:
    """With its thickness and its shadow. The middle of its face is that of the picture."""
    depth = max(2, round(radius * 0.16))
    image = Surface((2 * (radius + 2 * depth) + 3,) * 2, pygame.SRCALPHA)
    x, y = image.get_rect().center
    pygame.draw.circle(image, (0, 0, 0, 110), (x + depth, y + 1.6 * depth), radius + 1)
    pygame.draw.aacircle(image, art.mix(face, theme.INK, 0.6), (x, y + depth), radius)
    pygame.draw.aacircle(image, art.mix(face, "#ffffff", 0.4), (x, y), radius)
    pygame.draw.aacircle(image, face, (x + 0.5, y + 0.7), radius - 1)
    return image


@kept
def _odds(pips: int, face: str, ink: str, radius: int) -> Surface:
    """A number token without its numeral, as one picture since every roll redraws them all."""
    token = _token(radius, face).copy()
    x, y = token.get_rect().center
    for i in range(pips):
        at = (x + (i - (pips - 1) / 2) * radius * 0.27, y + radius * 0.53)
        pygame.draw.aacircle(token, ink, at, radius * 0.1)
    return token


def _token_radius(side: float) -> float:
    return max(13, side * 0.31)


def draw_number(ui: Canvas, at: Point, side: float, number: int, rolled: bool = False) -> None:
    if not (number and ui.is_in_sight(at, side)):
        return
    (x, y), radius = at, _token_radius(side)
    ink = _RED if number in RED_NUMBERS else theme.INK
    face = "#ffffff" if rolled else _TOKEN
    ui.blit(drafts.picture(ui, _odds, PIPS[number], face, ink, size=ui.px(radius)), at)
    if rolled:
        ui.circle(at, radius + 5, "#ffffff", 2)
    size = max(theme.BODY, round(radius * 1.15))
    ui.text(str(number), (x, y - radius * 0.2), size, ink, "bold", 0.5)


def draw_blocked_number(ui: Canvas, at: Point, side: float, number: int) -> None:
    """Turned dark and struck through, since it yields nothing."""
    if not number:
        return
    (x, y), radius = at, _token_radius(side) * 0.85
    ui.blit(_token(ui.px(radius), theme.RAISED), at)
    reach = radius * 0.68
    ui.lines([(x - reach, y + reach), (x + reach, y - reach)], _RED, 3)
    ui.circle(at, radius + 1, _RED, 2)
    ui.text(str(number), at, max(theme.SMALL, round(radius * 1.1)), face="bold", align=0.5)


# Harbours


@kept
def _pier(length: int, width: int, degrees: int) -> Surface:
    """Drawn at twice its size, for smooth edges."""
    planks = Surface((2 * length, 2 * width), pygame.SRCALPHA)
    planks.fill(_CLIFF)
    for x in range(0, planks.width, width + 1):
        planks.fill(_WOOD, (x, 2, width - 1, planks.height - 4))
    return pygame.transform.rotozoom(planks, degrees, 0.5)


def _dock(lens: Lens, edge: int) -> Point:
    """Off the shore, and on the board."""
    middle = Vector2(lens.at(Edge(edge)))
    seaward = (middle - lens.tile(island_of(lens.board).tiles_along[edge][0])).normalize()
    x, y = middle + seaward * (_SIGN + 0.42 * lens.side)
    whole = FRect(lens.pose.origin, Vector2(lens.board.size) * lens.pose.factor).inflate(20, 0)
    return FRect(0, 0, 2 * _SIGN + 2, 2 * _SIGN + 2).move_to(center=(x, y)).clamp(whole).center


def draw_piers(ui: Canvas, lens: Lens) -> None:
    """One leads from a harbour to each corner that it serves."""
    for harbour in lens.board.harbours:
        dock = _dock(lens, harbour.edge)
        if not ui.is_in_sight(dock, 1.2 * lens.side):
            continue
        for end in lens.ends(harbour.edge):
            way = Vector2(dock) - end
            degrees = round(way.angle_to((1, 0)))
            pier = _pier(ui.px(way.length()), ui.px(lens.side * 0.16), degrees)
            ui.blit(pier, point(end.lerp(dock, 0.5)))
            ui.circle(point(end), lens.side * 0.1, _CLIFF)
            ui.circle(point(end), lens.side * 0.1, _WOOD, 2)


def draw_harbours(ui: Canvas, lens: Lens, trades: Sequence[str]) -> None:
    """Each trade is a resource, "any" or "random"."""
    for harbour, trade in zip(lens.board.harbours, trades):
        dock, radius = _dock(lens, harbour.edge), max(_SIGN, round(lens.side * 0.3))
        if ui.is_in_sight(dock, 1.5 * radius):
            _draw_sign(ui, dock, radius, trade)


@kept
def _goods(resource: str, pixels: int) -> Surface:
    return art.drawing(f"cattan/{resource}", (pixels, pixels))


def _draw_sign(ui: Canvas, at: Point, radius: float, trade: str) -> None:
    (x, y), size = at, round(theme.SMALL * radius / _SIGN)
    ui.blit(_token(ui.px(radius), theme.PANEL), at)
    ui.circle(at, radius + 0.5, _WOOD, 2)
    rate = f"{ANY_HARBOUR_RATE}:1" if trade == "any" else "?"
    if trade in RESOURCES:
        ui.blit(drafts.picture(ui, _goods, trade, size=ui.px(radius * 1.1)), (x, y - radius * 0.4))
        rate, y = f"{OWN_HARBOUR_RATE}:1", y + radius * 0.42
    ui.text(rate, (x, y), size, face="bold", align=0.5)

"""How the island looks: the sea, the coast and the tiles."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Surface, Vector2

from game.boards.data import RESOURCES, CattanBoard, Cutting, Tile
from game.cattan.box import YIELDS
from game.cattan.island import island_of
from game.core.dice import Dice
from game.ui.cattan.lens import Lens, point, side_of
from game.ui.table.artwork import Artwork
from game.ui.table.tracing import borders, lay_drawing
from game.ui.toolkit import art, drafts, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Fixed
from game.ui.toolkit.keeping import kept
from game.ui.toolkit.studio import blank

SEA, SHALLOWS, FOAM = "#0b1d29", "#174355", "#a5d8d8"
SUNK = "sunk"  # in place of a terrain
_SAND, CLIFF = "#635a42", "#2a261d"
_BEVEL = "tile-edge"
_OWN_PICTURE = 1.5  # times a tile's size: a larger picture is a painting of several
_BADGE, _BADGE_RISE = 0.22, 0.58  # its radius, and how far above the middle, in sides of a tile


def paint(board: CattanBoard, artwork: Artwork, scale: float, terrains: Sequence[str]) -> Surface:
    """With the tiles as they were dealt, if that is known."""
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
    for colour, grow, drop in [*shores, (CLIFF, 1.1, 0.13), (_SAND, 1.09, 0)]:
        for tile in coast:
            centre, down = Vector2(tile.centre), Vector2(0, drop * side)
            ring = [(centre + (board.corners[c] - centre) * grow) * scale for c in tile.corners]
            pygame.draw.polygon(surface, colour, [corner + down for corner in ring])
    size, unpictured = _tile_size(board, scale), unpictured_tiles(board)
    fixed = [tile for tile in unpictured if tile.terrain != "random"]
    names = {*terrains, *(tile.terrain for tile in fixed), _BEVEL}
    hexagons = {name: _hexagon(name, size) for name in names}

    def lay(name: str, tile: Tile) -> None:
        surface.blit(hexagons[name], hexagons[name].get_rect(center=Vector2(tile.centre) * scale))

    for tile in fixed:  # for wherever the artwork leaves it bare
        lay(tile.terrain, tile)
    artwork.paint(surface, scale)
    if board.stamps and unpictured:
        _mark_tiles(surface, board, unpictured, scale)
    for index, tile in enumerate(board.tiles):
        if terrains and not is_stamped(board, tile):
            lay(terrains[index], tile)
            lay(_BEVEL, tile)
        elif is_stamped(board, tile) and tile not in unpictured:  # a painting is not shaded
            lay(_BEVEL, tile)
    return surface


def unpictured_tiles(board: CattanBoard) -> list[Tile]:
    """Those whose topmost artwork is not a picture of that tile alone."""
    middles = [FRect(tile.centre, (1, 1)) for tile in board.tiles]
    largest, is_own = _OWN_PICTURE * max(_tile_size(board, 1)), dict[int, bool]()
    for stamp in board.stamps:
        box = FRect((0, 0), stamp.size).move_to(center=stamp.centre)
        if any(stamp.repeats):
            is_own = {}
        elif isinstance(stamp.picture, Cutting) and max(stamp.size) > largest / 3:
            is_own |= dict.fromkeys(box.collidelistall(middles), max(stamp.size) < largest)
    return [tile for index, tile in enumerate(board.tiles) if not is_own.get(index)]


def _mark_tiles(surface: Surface, board: CattanBoard, tiles: list[Tile], scale: float) -> None:
    """A painting need not show where each tile ends, nor what it yields."""
    rings = ([board.corners[corner] for corner in tile.corners] for tile in tiles)
    lay_drawing(surface, borders(surface, rings, scale))
    side = side_of(board) * scale
    pixels = max(2, round(1.6 * _BADGE * side))
    goods = [art.drawing(f"cattan/{resource}", (pixels, pixels)) for resource in RESOURCES]
    for tile in tiles:
        if tile.terrain in YIELDS:
            picture = goods[YIELDS[tile.terrain]]
            at = Vector2(tile.centre) * scale - (0, _BADGE_RISE * side)
            pygame.draw.aacircle(surface, _SAND, at, _BADGE * side + 1)
            pygame.draw.aacircle(surface, theme.PANEL, at, _BADGE * side)
            surface.blit(picture, picture.get_rect(center=at))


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

"""How each thing of the game looks: the sea, a tile, a number, a piece, a card."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Surface, Vector2

from game.boards.data import RESOURCES, CattanBoard, Point
from game.cattan.box import ANY_HARBOUR_RATE, CITY, OWN_HARBOUR_RATE, PIPS, RED_NUMBERS, Card, Piece
from game.cattan.targets import Edge
from game.core.dice import Dice
from game.ui.cattan.lens import Lens, point, side_of
from game.ui.table.stamps import paint_stamps
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept

SEA, SHALLOWS, SAND = "#0b1d29", "#174355", "#8a7c58"


def paint(board: CattanBoard, scale: float) -> Surface:
    surface = Surface((round(board.size[0] * scale), round(board.size[1] * scale)))
    surface.fill(SEA)
    side = side_of(board) * scale
    dice = Dice(1)
    for _ in range(140):
        wave = FRect(dice.below(surface.width), dice.below(surface.height), side * 0.4, side * 0.16)
        pygame.draw.arc(surface, SHALLOWS, wave, 0.4, 2.7)
    for share in range(8, -1, -1):
        colour = art.mix(SHALLOWS, SEA, share / 8) if share else SAND
        for tile in board.tiles:
            centre, grow = Vector2(tile.centre), 1.09 + share * 0.06
            ring = [(centre + (board.corners[c] - centre) * grow) * scale for c in tile.corners]
            pygame.draw.polygon(surface, colour, ring)
    paint_stamps(surface, board, scale, hexagonal=True)
    return surface


@kept
def _terrain(name: str, size: tuple[int, int]) -> Surface:
    image = art.drawing(f"cattan/{name}", (max(size),) * 2)
    image = pygame.transform.rotate(image, 90) if size[0] > size[1] else image
    image = pygame.transform.smoothscale(image, size)
    image.set_alpha(255, pygame.RLEACCEL)  # nearly all of it is opaque, and so can be copied
    return image


@kept
def _road(colour: str, length: int, degrees: int) -> Surface:
    """Drawn at twice its size, for smooth edges."""
    bar = Surface((length * 1.52, length * 0.42), pygame.SRCALPHA)
    bar.fill(theme.INK)
    bar.fill(colour, bar.get_rect().inflate(-length * 0.11, -length * 0.11))
    return pygame.transform.rotozoom(bar, degrees, 0.5)


@kept
def _token(pips: int, radius: int, rim: int, ink: str, rolled: bool) -> Surface:
    """A number token without its numeral, as one picture since every roll redraws them all."""
    token = art.disc(2 * (radius + rim), "#ffffff" if rolled else theme.INK).copy()
    face = art.disc(2 * radius, "#ffffff" if rolled else "#dfd3b4")
    token.blit(face, face.get_rect(center=token.get_rect().center))
    x, y = token.get_rect().center
    for i in range(pips):
        at = (x + (i - (pips - 1) / 2) * radius * 0.24, y + radius * 0.55)
        pygame.draw.aacircle(token, ink, at, radius * 0.09)
    return token


def resource_picture(kind: int) -> str:
    return f"cattan/{RESOURCES[kind]}"


def card_picture(card: Card, classic: bool) -> str:
    if card is Card.UNSEEN:
        return "cattan/card-back"
    if card is Card.KNIGHT and not classic:
        return "cattan/cultist"
    return f"cattan/{card}"


def draw_card(ui: Canvas, rect: FRect, picture: str) -> None:
    ui.box(rect, theme.RAISED, theme.FAINT, 4, 1)
    ui.picture(picture, rect.center, min(rect.size) - 6)


def draw_tile(ui: Canvas, lens: Lens, tile: int, terrain: str, opacity: float = 1) -> None:
    xs, ys = zip(*map(lens.corner, lens.board.tiles[tile].corners))
    box = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    if box.colliderect(lens.pose.window):
        size = (ui.px(box.w) + 1, ui.px(box.h) + 1)
        ui.blit(_terrain(terrain, size), lens.tile(tile), opacity)


def draw_number(ui: Canvas, at: Point, side: float, number: int, rolled: bool = False) -> None:
    if not number:
        return
    (x, y), radius = at, max(14, side * 0.33)
    ink = "#a8231c" if number in RED_NUMBERS else theme.INK
    rim = ui.px(3.5 if rolled else 1.5)
    ui.blit(_token(PIPS[number], ui.px(radius), rim, ink, rolled), at)
    size = max(theme.BODY, round(radius * 1.1))
    ui.text(str(number), (x, y - radius * 0.2), size, ink, "bold", 0.5)


def draw_harbours(ui: Canvas, lens: Lens, trades: Sequence[str]) -> None:
    """Each trade is a resource, "any" or "random"."""
    for harbour, trade in zip(lens.board.harbours, trades):
        tile = next(t for t in lens.board.tiles if harbour.edge in t.edges)
        middle = Vector2(lens.at(Edge(harbour.edge)))
        x, y = dock = middle + (middle - lens.pose.to_screen(tile.centre)) * 0.55
        for end in lens.ends(harbour.edge):
            ui.lines([point(end), point(end.lerp(dock, 0.8))], "#7a5a36", lens.side * 0.1)
        ui.circle((x, y), 18, SAND)
        ui.circle((x, y), 16.5, theme.PANEL)
        rate = f"{ANY_HARBOUR_RATE}:1" if trade == "any" else "?"
        if trade in RESOURCES:
            ui.blit(art.picture(f"cattan/{trade}", (ui.px(19),) * 2), (x, y - 7))
            rate, y = f"{OWN_HARBOUR_RATE}:1", y + 7
        ui.text(rate, (x, y), theme.SMALL, face="bold", align=0.5)


def draw_road(ui: Canvas, lens: Lens, edge: int, owner: int, opacity: float = 1) -> None:
    (a, b), side = lens.ends(edge), lens.side
    middle, degrees = point(a.lerp(b, 0.5)), round((b - a).angle_to((1, 0))) % 180
    ui.blit(_road(theme.SEAT_COLOURS[owner], ui.px(side), degrees), middle, opacity)
    ui.icon(theme.SEAT_MARKS[owner], middle, side * 0.15, theme.INK)


def draw_building(ui: Canvas, lens: Lens, corner: int, owner: int, piece: Piece) -> None:
    (x, y), side, colour = lens.corner(corner), lens.side, theme.SEAT_COLOURS[owner]
    length = side * (0.74 if piece is CITY else 0.56)
    ui.picture(f"cattan/{piece}", (x, y - length * 0.1), length, colour)
    mark = (x + length * 0.3, y + length * 0.25)
    ui.circle(mark, side * 0.11, theme.INK)
    ui.icon(theme.SEAT_MARKS[owner], mark, side * 0.16, colour)

"""The harbours: their piers and their signs."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Surface, Vector2

from game.boards.data import RESOURCES, Point
from game.cattan.box import ANY_HARBOUR_RATE, OWN_HARBOUR_RATE
from game.cattan.island import island_of
from game.cattan.targets import Edge
from game.ui.cattan.lens import Lens, point
from game.ui.cattan.terrain import CLIFF
from game.ui.cattan.tokens import blank_token
from game.ui.toolkit import art, drafts, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept

_WOOD = "#9c7f55"
_SIGN = 18  # its radius, in points


@kept
def _pier(length: int, width: int, degrees: int) -> Surface:
    """Drawn at twice its size, for smooth edges."""
    planks = Surface((2 * length, 2 * width), pygame.SRCALPHA)
    planks.fill(CLIFF)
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
            ui.circle(point(end), lens.side * 0.1, CLIFF)
            ui.circle(point(end), lens.side * 0.1, _WOOD, 2)


def draw_signs(ui: Canvas, lens: Lens, trades: Sequence[str]) -> None:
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
    ui.blit(blank_token(ui.px(radius), theme.PANEL), at)
    ui.circle(at, radius + 0.5, _WOOD, 2)
    rate = f"{ANY_HARBOUR_RATE}:1" if trade == "any" else "?"
    if trade in RESOURCES:
        ui.blit(drafts.picture(ui, _goods, trade, size=ui.px(radius * 1.1)), (x, y - radius * 0.4))
        rate, y = f"{OWN_HARBOUR_RATE}:1", y + radius * 0.42
    ui.text(rate, (x, y), size, face="bold", align=0.5)

"""The arrow with which a lesson or a hint shows where to click."""

from itertools import product

from game.boards.data import Point
from game.core.moves import Target
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas

_ARROW = ((0, 0), (15, 17), (6, 17), (6, 34), (-6, 34), (-6, 17), (-15, 17))
_TRIES = (0, 0.15, -0.15, 0.3, -0.3, 0.42, -0.42)  # of a target's size, from its middle


def aim(ui: Canvas, target: Target) -> Point | None:
    """A point at which a click meets this target, and not a piece that stands on it."""
    for region in (region for region in ui.regions if region.name == target):
        rect = region.rect
        for dy, dx in product(_TRIES, repeat=2):
            point = (rect.centerx + rect.w * dx, rect.centery + rect.h * dy)
            if next(ui.under(point), None) is region:
                return point
    return None


def point_at(ui: Canvas, target: Target) -> None:
    """If it is on the screen."""
    if tip := aim(ui, target):
        draw_arrow(ui, tip, is_from_above=tip[1] >= ui.area.h - 160)


def draw_arrow(ui: Canvas, tip: Point, is_from_above: bool) -> None:
    way = -1 if is_from_above else 1
    outline = [(tip[0] + x, tip[1] + way * (y + 8)) for x, y in _ARROW]
    ui.lines(outline, theme.INK, 6, closed=True)
    ui.polygon(outline, theme.GOOD)

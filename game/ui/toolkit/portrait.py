"""A miniature on show, in a light of its own colour."""

from pygame import FRect

from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.light import draw_light
from game.ui.toolkit.miniatures import ABOVE, BELOW, Miniature, draw_miniature


def draw_portrait(ui: Canvas, rect: FRect, figure: Miniature, light: int = 90) -> None:
    """As large as fits. `light` is from 0 to 255."""
    if light:
        draw_light(ui, rect, figure.colour, light)
    height = int(min(rect.w, rect.h / (ABOVE + BELOW)))
    foot = (rect.centerx, rect.centery + height * (ABOVE - BELOW) / 2)
    draw_miniature(ui, figure, foot, height)

"""The moment of an Awakening: the figure looms over its area, then sinks to its place."""

import math

from game.boards.data import Point
from game.ui import art, theme
from game.ui.canvas import Canvas

SECONDS = 1.4
_SIZE = 150


def draw(ui: Canvas, figure: str, at: Point, colour: str, share: float) -> None:
    for lag in (0, 0.2, 0.4):
        if 0 < (spread := (share - lag) / 0.6) < 1:
            ui.circle(at, 20 + 110 * spread, colour, 1 + 6 * (1 - spread))
    swell = min(1, 1.6 * math.sin(math.pi * share))
    size = 30 + round(swell * (_SIZE - 30) / 15) * 15  # few sizes, since each is drawn and kept
    ui.circle(at, size * 0.6, art.mix(colour, theme.INK, 0.6))
    ui.circle(at, size * 0.6, colour, 3)
    ui.picture(f"figures/{figure}", at, size)

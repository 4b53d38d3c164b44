"""The moment of an Awakening: the figure looms over its area, then sinks to its place."""

import math

import pygame

from game.boards.data import Point
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas

SECONDS = 1.4
_SIZE = 150


def draw(ui: Canvas, figure: str, at: Point, colour: str, share: float) -> None:
    for lag in (0, 0.2, 0.4):
        if 0 < (spread := (share - lag) / 0.6) < 1:
            ui.circle(at, 20 + 110 * spread, colour, 1 + 6 * (1 - spread))
    swell = min(1, 1.6 * math.sin(math.pi * share))
    size = 30 + swell * (_SIZE - 30)
    ui.circle(at, size * 0.6, art.mix(colour, theme.INK, 0.6))
    ui.circle(at, size * 0.6, colour, 3)
    picture = art.picture(f"figures/{figure}", (ui.px(_SIZE),) * 2)
    ui.blit(pygame.transform.smoothscale_by(picture, size / _SIZE), at)

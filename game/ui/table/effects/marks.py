"""What draws the eye: rings, arrows, light and shade, and a figure that rises."""

import math

import pygame
from pygame import FRect, Vector2

from game.boards.data import Point
from game.ui.table.effects.easing import between, settling, span
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.light import draw_light
from game.ui.toolkit.miniatures import Miniature, bounds, standing

_GLOW = 190  # the alpha at its middle
_FOLDS = 12  # of each half of a curtain


def ripple(ui: Canvas, at: Point, colour: str, share: float, radius: float = 46) -> None:
    """A ring that spreads and thins, to draw the eye."""
    if 0 < share < 1:
        ui.circle(at, radius * (0.25 + 0.75 * settling(share)), colour, 1 + 4 * (1 - share))


def arrow(ui: Canvas, start: Point, end: Point, colour: str, share: float = 1) -> None:
    """It grows from who does something to whom it is done."""
    tip = Vector2(between(start, end, share))
    way = tip - start
    if way.length() < 18:
        return
    way.scale_to_length(16)
    head = [(p.x, p.y) for p in (tip, tip - way.rotate(26), tip - way.rotate(-26))]
    neck = tip - way * 0.8
    ui.lines([start, (neck.x, neck.y)], theme.INK, 7)
    ui.lines(head, theme.INK, 4, closed=True)
    ui.lines([start, (neck.x, neck.y)], colour, 3)
    ui.polygon(head, colour)


def glow(ui: Canvas, at: Point, radius: float, colour: str, opacity: float = 1) -> None:
    """Keep the radius steady: each one is a picture of its own."""
    draw_light(ui, FRect(0, 0, 2 * radius, 2 * radius).move_to(center=at), colour, _GLOW, opacity)


def veil(ui: Canvas, rect: FRect, alpha: int = 170) -> None:
    """Dims the board behind a big moment."""
    ui.dim(rect, alpha)


def curtain(ui: Canvas, rect: FRect, share: float) -> None:
    """A light veil that spreads from the middle to the sides. Each frame repaints only its hem."""
    width = rect.w / 2 / _FOLDS
    for fold in range(round(share * _FOLDS)):
        for left in (rect.centerx + fold * width, rect.centerx - (fold + 1) * width):
            ui.dim(FRect(left, rect.y, width, rect.h), 110)


def loom(ui: Canvas, miniature: Miniature, foot: Point, height: float, size: float) -> None:
    """A large figure at a share of its size. Its picture is stretched, which is quick."""
    image = standing(miniature, ui.px(height))
    if size < 1:
        image = pygame.transform.smoothscale_by(image, size)
    ui.blit(image, bounds(foot, height * size).center)


def rise(ui: Canvas, miniature: Miniature, foot: Point, height: float, share: float) -> None:
    """A god grows up from the ground, in a light of its own colour."""
    x, y = foot
    glow(ui, (x, y - height * 0.4), height * 0.8, miniature.colour, span(share, 0, 0.4))
    for lag in (0, 0.2, 0.4):
        spread = span(share, lag, lag + 0.6)
        if 0 < spread < 1:
            wide = height * (0.3 + 0.6 * settling(spread))
            turns = (math.tau * i / 40 for i in range(40))
            ring = [(x + wide * math.cos(a), y + 0.3 * wide * math.sin(a)) for a in turns]
            ui.lines(ring, miniature.colour, 1 + 4 * (1 - spread), closed=True)
    loom(ui, miniature, foot, height, settling(share))

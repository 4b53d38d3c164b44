"""The number tokens."""

import pygame
from pygame import Surface

from game.boards.data import Point
from game.cattan.box import PIPS, RED_NUMBERS
from game.ui.toolkit import art, drafts, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept

_TOKEN, _RED = "#bfb396", "#9c1c16"


@kept
def blank_token(radius: int, face: str) -> Surface:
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
    token = blank_token(radius, face).copy()
    x, y = token.get_rect().center
    for i in range(pips):
        at = (x + (i - (pips - 1) / 2) * radius * 0.27, y + radius * 0.53)
        pygame.draw.aacircle(token, ink, at, radius * 0.1)
    return token


def token_radius(side: float) -> float:
    return max(13, side * 0.31)


def draw_number(ui: Canvas, at: Point, side: float, number: int, rolled: bool = False) -> None:
    if not (number and ui.is_in_sight(at, side)):
        return
    (x, y), radius = at, token_radius(side)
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
    (x, y), radius = at, token_radius(side) * 0.85
    ui.blit(blank_token(ui.px(radius), theme.RAISED), at)
    reach = radius * 0.68
    ui.lines([(x - reach, y + reach), (x + reach, y - reach)], _RED, 3)
    ui.circle(at, radius + 1, _RED, 2)
    ui.text(str(number), at, max(theme.SMALL, round(radius * 1.1)), face="bold", align=0.5)

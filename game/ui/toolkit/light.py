"""A soft patch of light, which fades towards its rim."""

import math

import pygame
from pygame import FRect, Surface
from pygame.transform import smoothscale

from game.ui.toolkit import drafts
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept

_COARSE = 32  # pixels across: light is smooth, so it is drawn small and stretched


@kept
def _falloff() -> Surface:
    sheet, middle = Surface((_COARSE, _COARSE), pygame.SRCALPHA), (_COARSE - 1) / 2
    for x in range(_COARSE):
        for y in range(_COARSE):
            out = min(1, math.hypot(x - middle, y - middle) / middle)
            sheet.set_at((x, y), (255, 255, 255, round(255 * (1 - out * out) ** 2)))
    return sheet


@kept
def _light(size: tuple[int, int], colour: str, alpha: int) -> Surface:
    sheet = _falloff().copy()
    sheet.fill((*pygame.Color(colour)[:3], alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return smoothscale(sheet, size)


def draw_light(ui: Canvas, rect: FRect, colour: str, alpha: int, opacity: float = 1) -> None:
    look = (ui.px(rect.w), ui.px(rect.h)), colour, alpha
    if drafts.is_dealt(ui, _light, *look):
        ui.blit(_light(*look), rect.center, opacity)

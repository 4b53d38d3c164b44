"""The pit, out of which a god comes a little further with each step of its Summoning."""

import pygame
from pygame import FRect, Surface

from game.boards.data import Point
from game.ui.table import effects
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept
from game.ui.toolkit.sculpture import sculpt

_PIT_DEPTH = 0.2  # over its width


@kept
def _pit(colour: str, pixels: int) -> Surface:
    """Drawn round and then flattened, which smooths its edge."""
    sheet, middle = Surface((256, 256), pygame.SRCALPHA), (128, 128)
    red, green, blue, _ = pygame.Color(colour)
    sheet.fill((red, green, blue, 0))
    for radius in range(127, 108, -1):
        pygame.draw.circle(sheet, (red, green, blue, (128 - radius) ** 2 // 2), middle, radius)
    pygame.draw.circle(sheet, art.mix(colour, theme.BONE, 0.5), middle, 108)
    for radius in range(104, 60, -4):
        pygame.draw.circle(sheet, art.mix(theme.INK, colour, (radius - 64) / 80), middle, radius)
    return pygame.transform.smoothscale(sheet, (pixels, round(_PIT_DEPTH * pixels)))


@kept
def _lip(colour: str, pixels: int) -> Surface:
    """The near side of the pit, into which a figure fades."""
    lip = _pit(colour, pixels).copy()
    for y in range(lip.height):
        alpha = round(255 * effects.span(y / lip.height, 0.25, 0.62))
        lip.fill((255, 255, 255, alpha), (0, y, lip.width, 1), pygame.BLEND_RGBA_MULT)
    return lip


def draw_pit(ui: Canvas, god: str, colour: str, foot: Point, height: float, share: float) -> None:
    """So much of the god stands above it."""
    x, y = foot
    effects.glow(ui, (x, y - 0.4 * height), 0.62 * height, art.mix(colour, theme.INK, 0.3))
    ui.blit(_pit(colour, ui.px(1.25 * height)), foot)
    with ui.clipped(FRect(x - height / 2, y - height, height, 1.03 * height)):
        ui.blit(sculpt(god, colour, ui.px(height)), (x, y + height * (0.56 - share)))
    ui.blit(_lip(colour, ui.px(1.25 * height)), foot)

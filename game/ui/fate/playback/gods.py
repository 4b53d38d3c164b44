"""A great figure that comes up out of the ground, and the Elder Signs that close on it."""

import pygame
from pygame import FRect, Surface, Vector2

from game.boards.data import Point
from game.fate.state import MOST_SIGNS
from game.ui.table import effects
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept
from game.ui.toolkit.miniatures import sculpt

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


def rise(ui: Canvas, picture: str, colour: str, foot: Point, height: float, share: float) -> None:
    """So much of it stands above a glowing pit."""
    x, y = foot
    effects.glow(ui, (x, y - 0.4 * height), 0.62 * height, art.mix(colour, theme.INK, 0.3))
    ui.blit(_pit(colour, ui.px(1.25 * height)), foot)
    with ui.clipped(FRect(x - height / 2, y - height, height, 1.03 * height)):
        ui.blit(sculpt(picture, colour, ui.px(height)), (x, y + height * (0.56 - share)))
    ui.blit(_lip(colour, ui.px(1.25 * height)), foot)


def ring(centre: Point, radius: float) -> list[Point]:
    """Of each Elder Sign, clockwise from the top."""
    turns = (360 * (i + 0.5) / MOST_SIGNS for i in range(MOST_SIGNS))
    places = (centre + Vector2(0, -radius).rotate(turn) for turn in turns)
    return [(place.x, place.y) for place in places]


def draw_sign(ui: Canvas, at: Point, size: float) -> None:
    ui.circle(at, size / 2, theme.BAD)
    ui.circle(at, size / 2 - 2, theme.SEAL)
    ui.icon("fate/sign", at, 0.78 * size)


def draw_signs(ui: Canvas, centre: Point, radius: float, signs: int, size: float) -> None:
    """The places that are still free are shown too."""
    for i, place in enumerate(ring(centre, radius)):
        if i < signs:
            draw_sign(ui, place, size)
        else:
            ui.circle(place, size / 2, theme.LINE)
            ui.circle(place, size / 2 - 2, theme.GROUND)

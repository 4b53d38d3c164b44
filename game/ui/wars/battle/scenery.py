"""What the armies stand on, and the small map that shows where that is."""

import random

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.boards.data import WarsBoard
from game.boards.symbols import Ground
from game.ui.toolkit import art, theme
from game.ui.toolkit.inputs import Fixed
from game.ui.toolkit.keeping import kept
from game.ui.wars.atlas import textures
from game.ui.wars.atlas.plan import largest_first

Size = tuple[int, int]
_GRAIN = (420, 260)  # pixels of rock or water, which are stretched over the floor
_LIGHT = (96, 32)  # pixels at which the fall of light is worked out
_MOTIFS = 9  # along the far edge


@kept
def grain(is_sea: bool) -> Surface:
    return (textures.water if is_sea else textures.rock)(_GRAIN)


@kept
def _pool_of_light() -> Surface:
    """White, and fading out towards the rim of an ellipse."""
    image, steps = Surface(_LIGHT, pygame.SRCALPHA), 14
    image.fill((255, 255, 255, 0))
    for step in range(1, steps + 1):
        level = 120 + 135 * step // steps
        ring = image.get_rect().inflate(-3 * step, -step)
        pygame.draw.ellipse(image, (level, level, level, min(255, 30 * step)), ring)
    return pygame.transform.box_blur(image, 1)


@kept
def floor(ground: Ground, is_sea: bool, size: Size) -> Surface:
    """The area's own ground, seen from the front."""
    small = Surface(_GRAIN, pygame.SRCALPHA)
    small.fill(art.mix(ground.colour, theme.BONE, 0.08))
    textures.shade(small, grain(is_sea))
    small.blit(smoothscale(_pool_of_light(), _GRAIN), special_flags=pygame.BLEND_RGBA_MULT)
    image, dice = smoothscale(small, size), random.Random(ground.colour)
    motifs = ground.motifs.split()
    for i in range(_MOTIFS if motifs else 0):
        across = (i + dice.uniform(0.2, 0.8)) / _MOTIFS
        drawing = art.picture(f"terrain/{dice.choice(motifs)}", (size[0] // 16,) * 2)
        foot = size[0] * (0.12 + 0.76 * across), size[1] * (0.3 + 0.9 * (across - 0.5) ** 2)
        image.blit(drawing, drawing.get_rect(midbottom=foot))
    return image


@kept
def locator(board: Fixed[WarsBoard], index: int, size: Size) -> Surface:
    """The whole map, with this area lit. It may be none of the board's."""
    width, height = board.value.size
    scale = 2 * min(size[0] / width, size[1] / height)  # drawn larger, for smooth edges
    sheet = Surface((round(width * scale), round(height * scale)), pygame.SRCALPHA)
    for number, shape in largest_first(board.value):
        points = [(x * scale, y * scale) for x, y in shape]
        fill = theme.RAISED if board.value.areas[number].ocean else theme.LINE
        pygame.draw.polygon(sheet, theme.BAD if number == index else fill, points)
        pygame.draw.lines(sheet, theme.GROUND, True, points, 2)
    return smoothscale(sheet, (sheet.width // 2, sheet.height // 2))

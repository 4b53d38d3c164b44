"""Dice: their faces, and their throw."""

import math
from collections.abc import Callable, Sequence

import pygame
from pygame import Surface

from game.boards.data import Point
from game.ui.table.effects.easing import between, settling, staggered
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept

_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


def blank_die(pixels: int, colour: str) -> Surface:
    """With a little thickness. Its face is the top `pixels` rows."""
    depth, corner = max(2, pixels // 10), pixels // 5
    image = Surface((pixels, pixels + depth), pygame.SRCALPHA)
    pygame.draw.rect(image, art.mix(colour, theme.INK, 0.55), image.get_rect(), 0, corner)
    pygame.draw.rect(image, colour, (0, 0, pixels, pixels), 0, corner)
    pygame.draw.rect(image, theme.INK, image.get_rect(), 1, corner)
    return image


def marked_die(pixels: int, colour: str, mark: Surface) -> Surface:
    image = blank_die(pixels, colour)
    image.blit(mark, mark.get_rect(center=(pixels / 2, pixels / 2)))
    return image


@kept
def pipped_die(face: int, pixels: int) -> Surface:
    image = blank_die(pixels, theme.BONE)
    for x, y in _PIPS[face]:
        centre = pixels * (0.5 + 0.26 * x) - 0.5, pixels * (0.5 + 0.26 * y) - 0.5
        pygame.draw.aacircle(image, theme.INK, centre, pixels * 0.09)
    return image


def tumble(
    ui: Canvas,
    picture: Callable[[int], Surface],
    faces: Sequence[int],
    source: Point,
    places: Sequence[Point],
    share: float,
) -> None:
    """Dice, thrown from `source`, that bounce and come to rest. `picture` gives faces 1 to 6."""
    for i, (face, place) in enumerate(zip(faces, places)):
        own = staggered(share, i, len(faces), 0.3)
        if own >= 1:
            ui.blit(picture(face), place)
        elif own > 0:
            left = 1 - own
            x, y = between(source, place, settling(own))
            # The faces that flash by say nothing of the one that stays.
            shown = face if own > 0.55 else (5 * i + int(own * 9)) % 6 + 1
            image = pygame.transform.rotate(picture(shown), 540 * left * left * (-1) ** i)
            ui.blit(image, (x, y - 46 * left * abs(math.sin(3 * math.pi * own))))

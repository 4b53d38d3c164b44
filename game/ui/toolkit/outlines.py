"""The edge of light round a piece that stands out."""

import pygame
from pygame import Surface

from game.ui.toolkit.keeping import kept

SOLID = 200  # the least alpha of a piece itself; its shadow has less


@kept
def outline(picture: Surface, colour: str, reach: int) -> Surface:
    """To be drawn behind the picture."""
    shape = pygame.mask.from_surface(picture, SOLID)
    grown = shape.convolve(pygame.Mask((2 * reach + 1, 2 * reach + 1), fill=True))
    return grown.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))

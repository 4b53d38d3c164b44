"""Figures cast in a colour. Their light is baked by tools/bake_miniatures.py."""

from functools import lru_cache

import pygame
from pygame import Color, Surface

from game.paths import ASSETS
from game.ui.toolkit import art
from game.ui.toolkit.keeping import kept

BAKED_SIZES = (128, 384)
PLACEHOLDER = "placeholders/figures"
_LEAST_LIGHTNESS = 120  # of 255: darker plastic is lost on a dark board
_SMALL = 128  # pixels: below this the grooves blur into the rest, so it needs more light


def is_figure(picture: str) -> bool:
    return "figures/" in picture


@lru_cache(256)
def plastic(colour: str) -> str:
    """The colour as figures are cast in it."""
    paler = Color(colour)
    while paler.grayscale().r < _LEAST_LIGHTNESS:
        hue, saturation, lightness, _ = paler.hsla
        paler.hsla = (hue, min(saturation, 100), lightness + 2, 100)
    return paler.hex[:7]


def _baked(picture: str, size: int) -> Surface:
    """The shade above the highlight."""
    name = picture if art.exists(picture) else PLACEHOLDER
    return pygame.image.load(ASSETS / f"miniatures/{name}-{size}.png").convert_alpha()


# A table's small ones are needed again and again, so larger pictures must not push them out.
_small, _large = lru_cache(56)(_baked), kept(_baked)


def preload(picture: str) -> None:
    """For the sizes in which it stands on a board."""
    _small(picture, BAKED_SIZES[0])


@kept
def sculpt(picture: str, colour: str, pixels: int) -> Surface:
    """The lit figure alone, in a square."""
    small, large = BAKED_SIZES
    layers = _small(picture, small) if pixels <= small else _large(picture, large)
    layers = pygame.transform.smoothscale(layers, (pixels, 2 * pixels))
    figure = layers.subsurface(0, 0, pixels, pixels).copy()
    _tint(figure, plastic(colour))
    more = figure.copy()
    _tint(more, art.mix("#303030", "#848484", max(0, 1 - pixels / _SMALL)))
    figure.blit(more, special_flags=pygame.BLEND_RGB_ADD)
    figure.blit(layers, (0, -pixels), special_flags=pygame.BLEND_RGB_ADD)
    return figure


def _tint(figure: Surface, colour: str) -> None:
    figure.fill(colour, special_flags=pygame.BLEND_RGB_MULT)

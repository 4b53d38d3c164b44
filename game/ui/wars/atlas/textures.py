"""Grey fields of rock and water. Mid-grey leaves a colour as it is; see `shade`."""

import math
import random
from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.ui.toolkit.studio import blank

Size = tuple[int, int]


def shade(surface: Surface, field: Surface, at: tuple[int, int] = (0, 0)) -> None:
    """Darken the surface where the field is below mid-grey, and lighten it where above."""
    surface.blit(field, at, special_flags=pygame.BLEND_RGB_MULT)
    surface.blit(surface.copy(), (0, 0), special_flags=pygame.BLEND_RGB_ADD)


def _grey(levels: bytes, size: Size, tone: Callable[[int], float] = float) -> Surface:
    indexed = pygame.image.frombytes(levels, size, "P")
    indexed.set_palette([(max(0, min(255, round(tone(level)))),) * 3 for level in range(256)])
    surface = blank(size)
    surface.blit(indexed)
    return surface


def toned(field: Surface, tone: Callable[[int], float]) -> Surface:
    """The field with each level of grey replaced by its tone."""
    return _grey(pygame.image.tobytes(field, "RGBX")[::4], field.size, tone)


def _mixed(under: Surface, over: Surface, share: float) -> Surface:
    over.set_alpha(round(255 * share))
    under.blit(over)
    return under


def _noise(size: Size, seed: int, shares: tuple[float, ...]) -> Surface:
    """Fractal noise: each octave doubles the size and mixes in its share of finer detail."""
    dice = random.Random(seed)
    field = blank((1, 1))
    for octave, share in enumerate(shares):
        halvings = len(shares) - 1 - octave
        width, height = (max(2, side >> halvings) for side in size)
        field = smoothscale(field, (width, height))
        if share:
            _mixed(field, _grey(dice.randbytes(width * height), field.size), share)
    return field


def lit(heights: Surface, gain: float, reach: int = 1) -> Surface:
    """The slopes of a field of heights, lit from the upper left."""
    behind = pygame.transform.invert(heights)
    behind.scroll(reach, reach)
    slopes = _mixed(heights.copy(), behind, 0.5)
    return toned(slopes, lambda level: 128 + (level - 127) * gain)


@lru_cache(maxsize=2)
def rock(size: Size) -> Surface:
    heights = _noise(size, 1, (1, 0.45, 0.22, 0.1, 0.04, 0))
    ridges = toned(heights, lambda level: 255 - abs(level - 126) * 3.2)
    patches = toned(heights, lambda level: 122 + (level - 126) * 0.4)
    field = lit(ridges, 2.4)
    shade(field, patches)
    return field


@lru_cache(maxsize=2)
def water(size: Size) -> Surface:
    swell = smoothscale(_noise((size[0] // 2, size[1]), 2, (1, 0.35, 0.12, 0, 0, 0)), size)
    return toned(swell, lambda level: 112 + level * 0.09 + 20 * math.sin(level / 6.5) ** 6)


def night(size: Size) -> Surface:
    """The stars, seen wherever a map has no area."""
    sky, dice = blank(size, "#05090c"), random.Random(3)
    for _ in range(900):
        glow = 40 + round(170 * dice.random() ** 3)
        place = dice.random() * size[0], dice.random() * size[1]
        sky.fill((glow, glow, glow + 20), (place, (1 + (glow > 160),) * 2))
    return sky

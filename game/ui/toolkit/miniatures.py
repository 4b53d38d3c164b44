"""Lit figures on bases. A base's shape tells the rank, and its sigil the owner."""

import math
from enum import Enum

import pygame
from msgspec import Struct
from pygame import FRect, Surface
from pygame.transform import smoothscale

from game.boards.data import Point
from game.ui.toolkit import art, drafts, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept
from game.ui.toolkit.sculpture import plastic
from game.ui.toolkit.sculpture import sculpt as sculpt

# In shares of a figure's height.
BASE_WIDTH, BASE_DEPTH = 0.84, 0.36
ABOVE, BELOW = 0.9, 0.36  # how far a standing picture reaches from its foot
WIDTH = 1.1

_PALE = 160  # of 255: a paler colour has a dark sigil, which is one more difference in grey


class Shape(Enum):
    """Of a base. The value is its number of corners."""

    NONE = 0
    SQUARE = 4
    HEXAGON = 6
    OCTAGON = 8
    ROUND = 40


NONE, SQUARE, HEXAGON, OCTAGON, ROUND = Shape


class Miniature(Struct, frozen=True):
    picture: str
    colour: str
    sigil: str = ""
    base: Shape = ROUND
    is_lying: bool = False


def _size(pixels: int) -> tuple[int, int]:
    return 2 * math.ceil(WIDTH * pixels / 2), round(ABOVE * pixels) + round(BELOW * pixels)


def _outline(shape: Shape, middle: Point, width: float) -> list[Point]:
    """Clockwise from the right, as seen from the front and above."""
    corners = shape.value
    turn = 0.5 if shape in (SQUARE, OCTAGON) else 0
    angles = [math.tau * (i + turn) / corners for i in range(corners)]
    reach = width / 2 / max(math.cos(angle) for angle in angles)
    points = []
    for angle in angles:
        x, y = reach * math.cos(angle), reach * math.sin(angle) * BASE_DEPTH / BASE_WIDTH
        if shape is SQUARE:
            x, y = x * (1 if y > 0 else 0.8), y * 0.8
        points.append((middle[0] + x, middle[1] + y))
    return points


def _slab(sheet: Surface, top: list[Point], thickness: float, colour: str) -> None:
    edge = max(2, round(thickness / 6))
    sides = [(a, b) for a, b in zip(top, [*top[1:], top[0]]) if b[0] < a[0]]
    lower = [(x, y + thickness + edge) for x, y in top]
    pygame.draw.polygon(sheet, "black", lower)
    for a, b in sides:
        leftward = (a[1] - b[1]) / math.dist(a, b)
        wall = art.mix(colour, "#000000", round(0.34 - 0.3 * leftward, 2))
        pygame.draw.polygon(sheet, wall, [a, b, (b[0], b[1] + thickness), (a[0], a[1] + thickness)])
    pygame.draw.polygon(sheet, art.mix(colour, "#000000", 0.58), top)
    pygame.draw.lines(sheet, colour, True, top, edge)
    for a, b in sides:
        pygame.draw.line(sheet, art.mix(colour, "#ffffff", 0.3), a, b, edge)


@kept
def _shadow() -> Surface:
    sheet = Surface((32, 32), pygame.SRCALPHA)
    for radius in range(15, 8, -1):
        pygame.draw.circle(sheet, (0, 0, 0, 24 * (16 - radius)), (16, 16), radius)
    return sheet


@kept
def base_picture(shape: Shape, colour: str, pixels: int) -> Surface:
    """With its shadow, in a picture as large as the standing figure's."""
    image = Surface(_size(pixels), pygame.SRCALPHA)
    shadow = smoothscale(_shadow(), (round(1.06 * pixels), round(0.52 * pixels)))
    image.blit(shadow, shadow.get_rect(bottomright=image.size))
    if shape is NONE:
        return image
    fine = 3 if pixels <= 60 else 2  # drawn larger, for smooth edges
    size = (image.width, round(0.6 * pixels))
    sheet, unit = Surface((size[0] * fine, size[1] * fine), pygame.SRCALPHA), pixels * fine
    x, y = sheet.width / 2, round(0.3 * pixels) * fine
    _slab(sheet, _outline(shape, (x, y), BASE_WIDTH * unit), 0.075 * unit, plastic(colour))
    if shape is OCTAGON:
        step = _outline(shape, (x, y - 0.05 * unit), 0.84 * BASE_WIDTH * unit)
        _slab(sheet, step, 0.045 * unit, plastic(colour))
    image.blit(smoothscale(sheet, size), (0, round(ABOVE * pixels) - round(0.3 * pixels)))
    contact = smoothscale(_shadow(), (round(0.74 * pixels), round(0.22 * pixels) or 1))
    image.blit(contact, contact.get_rect(center=(image.width / 2, (ABOVE + 0.02) * pixels)))
    return image


@kept
def medallion(sigil: str, colour: str, pixels: int) -> Surface:
    image = Surface((pixels, pixels), pygame.SRCALPHA)
    middle, radius = ((pixels - 1) / 2,) * 2, pixels / 2 - 0.5
    ground, ink = theme.INK, art.mix(colour, "#ffffff", 0.75)
    if pygame.Color(colour).grayscale().r > _PALE:
        ground, ink = art.mix(colour, "#ffffff", 0.35), "#000000"
    pygame.draw.aacircle(image, theme.INK, middle, radius)
    if pixels >= 20:
        pygame.draw.aacircle(image, plastic(colour), middle, radius - 1)
    pygame.draw.aacircle(image, ground, middle, radius - (1 + pixels / 22 if pixels >= 20 else 0.4))
    margin = 1 if pixels < 16 else round(pixels * 0.15)
    mark = art.picture(sigil, (max(1, pixels - 2 * margin),) * 2, ink)
    image.blit(mark, mark.get_rect(center=image.get_rect().center))
    return image


@kept
def standing(miniature: Miniature, pixels: int) -> Surface:
    """With base, sigil and shadow. Its foot is `ABOVE * pixels` below the middle of its top."""
    image = base_picture(miniature.base, miniature.colour, pixels).copy()
    x, y = image.width // 2, round(ABOVE * pixels)
    figure = sculpt(miniature.picture, miniature.colour, pixels)
    if miniature.is_lying:
        figure = smoothscale(pygame.transform.rotate(figure, 90), (pixels, round(0.7 * pixels)))
        image.blit(figure, figure.get_rect(center=(x, y - round(0.14 * pixels))))
    else:
        image.blit(figure, figure.get_rect(midtop=(x, 0)))
    if miniature.sigil:
        # Small figures get more than their share, so that it can still be read.
        side = min(round(8.5 + 0.18 * pixels), round(2.1 * pixels**0.6), pixels)
        badge = medallion(miniature.sigil, miniature.colour, side)
        bottom = min(image.height, y + round(0.2 * pixels + side / 2))
        image.blit(badge, badge.get_rect(midbottom=(x, bottom)))
    return image


def bounds(foot: Point, height: float) -> FRect:
    """Of the figure and its base, without the shadow."""
    return FRect(foot[0] - height / 2, foot[1] - ABOVE * height, height, (ABOVE + BELOW) * height)


def draw_miniature(
    ui: Canvas, miniature: Miniature, foot: Point, height: float, opacity: float = 1
) -> FRect:
    """`foot` is the middle of its base, and `height` that of the figure. Returns its bounds."""
    if drafts.is_dealt(ui, standing, miniature, ui.px(height)):
        picture = drafts.picture(ui, standing, miniature, size=ui.px(height))
        ui.blit(picture, bounds(foot, height).center, opacity)
    return bounds(foot, height)

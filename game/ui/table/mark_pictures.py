"""How tags and arrows look. Arrows are pictures, which a patch of the screen repaints exactly."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.table.marks import RING, Arrow, Mark, Tag
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas

_GROW_SECONDS = 0.5
_DOT, _TAIL, _HEAD, _LEADER = 8, 13, 24, 5  # each picture's size
_FINER = 4  # a head is drawn this much larger, and shrunk for smooth edges


@lru_cache(64)
def _dot(pixels: int, colour: str) -> Surface:
    image = art.disc(pixels, theme.INK).copy()
    pygame.draw.aacircle(image, colour, ((pixels + 2) / 2,) * 2, pixels * 0.35)
    return image


@lru_cache(32)
def _ring(radius: int, colour: str) -> Surface:
    image = Surface((2 * radius + 8,) * 2, pygame.SRCALPHA)
    for more, width, fill in ((2, 5, theme.INK), (1, 3, colour)):
        pygame.draw.aacircle(image, fill, (radius + 4,) * 2, radius + more, width)
    return image


@lru_cache(128)
def _head(pixels: int, colour: str, degrees: int) -> Surface:
    side = pixels * _FINER
    image = Surface((side, side), pygame.SRCALPHA)
    for size, fill in ((1, theme.INK), (0.72, colour)):
        corners = [
            Vector2(corner) * side * size for corner in ((0.44, 0), (-0.26, 0.36), (-0.26, -0.36))
        ]
        pygame.draw.polygon(image, fill, [c.rotate(degrees) + Vector2(side / 2) for c in corners])
    return pygame.transform.smoothscale(image, (pixels, pixels))


def draw_marks(ui: Canvas, marks: tuple[Mark, ...], since: float) -> None:
    """The first lies on top."""
    share = 1 - (1 - ui.motion.progress(since, _GROW_SECONDS)) ** 2
    marks = tuple(mark for mark in marks if mark.tag.icons)  # see Recap.built
    for mark in reversed(marks):
        colour = art.mix(mark.tag.colour, theme.BONE, 0.15)
        for arrow in mark.arrows:
            _draw_arrow(ui, arrow, colour, share)
        if mark.box is None or (
            mark.tag.is_ringed and not FRect(mark.box).collidepoint(mark.anchor)
        ):
            tint = theme.BAD if mark.tag.is_own else colour
            ui.blit(_ring(ui.px(RING), tint), mark.anchor)
        for dot in mark.leader:
            ui.blit(_dot(ui.px(_LEADER), theme.BONE), dot)
    for mark in reversed(marks):
        if mark.box and (share == 1 or not mark.arrows):
            _draw_tag(ui, FRect(mark.box), mark.tag)


def _draw_arrow(ui: Canvas, arrow: Arrow, colour: str, share: float) -> None:
    start = Vector2(arrow.start)
    tip = start.lerp(arrow.tip, share)
    length, degrees = (tip - start).as_polar()
    for dot in arrow.dots:
        if start.distance_to(dot) < length:
            ui.blit(_dot(ui.px(_DOT), colour), dot)
    ui.blit(_dot(ui.px(_TAIL), colour), arrow.start)
    x, y = tip.move_towards(start, _HEAD / 3)
    ui.blit(_head(ui.px(_HEAD), colour, round(degrees)), (x, y))


def _draw_tag(ui: Canvas, box: FRect, tag: Tag) -> None:
    radius, size = round(box.h / 2), box.h - 4
    ui.box(box.inflate(2, 2), theme.BONE if tag.is_own else theme.INK, radius=radius + 1)
    ui.box(box, tag.fill, tag.colour, radius, 2)
    for i, (icon, tint) in enumerate(tag.icons):
        ui.icon(icon, (box.x + 3 + size * (i + 0.5), box.centery), size - 1, tint)
    if tag.text:
        ui.text(tag.text, (box.right - 5, box.centery), theme.SMALL, tag.ink, "bold", 1)

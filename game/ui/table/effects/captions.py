"""Words over the table, with the sigil of whom they speak of."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.boards.data import Point
from game.core.words import listed
from game.ui.table.effects.easing import presence, settling
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept

_CAPTION_ROOM = 340  # points


class Who(NamedTuple):
    """A seat, as a play shows it."""

    sigil: str = ""
    colour: str = theme.BONE
    name: str = ""


TABLE = Who()


def _mark(icon: str, pixels: int, colour: str) -> Surface:
    if "/" in icon:
        return art.picture(icon, (pixels, pixels), colour)
    return art.lettering(art.glyph(icon), "icon", pixels, colour)


@kept
def _plaque(text: str, icon: str, colour: str, pixels: int, room: int) -> Surface:
    rows = [
        art.lettering(row, "bold", pixels, theme.BONE)
        for row in art.wrapped(text, "bold", pixels, room)
    ]
    pad, step = round(pixels * 0.45), round(pixels * 1.25)
    left = pad + (step + pad if icon else 0)
    size = left + max(row.width for row in rows) + pad, step * len(rows) + pad + 2
    image = Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(image, theme.GROUND, image.get_rect(), 0, pad)
    pygame.draw.rect(image, colour, image.get_rect(), max(1, round(pixels / 9)), pad)
    if icon:
        mark = _mark(icon, step, colour)
        image.blit(mark, mark.get_rect(center=(pad + step / 2, image.height / 2)))
    for i, row in enumerate(rows):
        image.blit(row, row.get_rect(midleft=(left, pad / 2 + 1 + step * (i + 0.5))))
    return image


def caption(
    ui: Canvas,
    text: str,
    at: Point,
    who: Who = TABLE,
    opacity: float = 1,
    size: int = theme.BODY,
    within: FRect | None = None,
) -> FRect:
    """A word or two on a plaque, with the sigil of who does it. It stays in the window."""
    image = _plaque(text, who.sigil, who.colour, ui.px(size), ui.px(_CAPTION_ROOM))
    rect = FRect(0, 0, image.width / ui.scale, image.height / ui.scale)
    rect.center = at
    rect.clamp_ip((within or ui.area).inflate(-8, -8))
    ui.blit(image, rect.center, opacity)
    if ui.notes_text:
        ui.note(text, rect)
    return rect


def who_wins(names: Sequence[str]) -> str:
    if not names:
        return "Nobody wins"
    return f"{listed(names)} share the win" if names[1:] else f"{names[0]} wins"


def floater(ui: Canvas, text: str, icon: str, at: Point, colour: str, share: float) -> None:
    """A gain or a loss, such as "+2", that drifts up to where it is counted."""
    place = at[0], at[1] + 22 * (1 - settling(share))
    caption(ui, text, place, Who(icon, colour), presence(share), theme.LARGE)


def proclaim(
    ui: Canvas, text: str, at: Point, who: Who = TABLE, opacity: float = 1, room: float = 900
) -> None:
    """The heading of a big moment, on a dark band."""
    if opacity <= 0:
        return
    size = theme.HEADING if ui.width(text, theme.HEADING, "title") < room - 140 else theme.LARGE
    text = art.shortened(text, "title", ui.px(size), ui.px(room - 140))
    ui.blit(_band(text, who.sigil, who.colour, ui.px(size)), at, opacity)
    if ui.notes_text:
        width = ui.width(text, size, "title")
        ui.note(text, FRect(at[0] - width / 2, at[1] - size / 2, width, size))


@kept
def _band(text: str, icon: str, colour: str, pixels: int) -> Surface:
    words = art.lettering(text, "title", pixels, theme.BONE)
    mark = round(pixels * 1.4) if icon else 0
    image = Surface((words.width + mark + 3 * pixels, round(pixels * 1.9)), pygame.SRCALPHA)
    image.fill((*pygame.Color(theme.GROUND)[:3], 235))
    rule = max(1, pixels // 15)
    for y in (0, image.height - rule):
        image.fill(colour, (0, y, image.width, rule))
    # The ends fade out.
    fade = Surface((image.width, 1), pygame.SRCALPHA)
    for x in range(image.width):
        fade.set_at((x, 0), (255, 255, 255, min(255, 255 * min(x, image.width - x) // pixels)))
    image.blit(pygame.transform.scale(fade, image.size), special_flags=pygame.BLEND_RGBA_MULT)
    left = 1.5 * pixels
    if icon:
        sigil = _mark(icon, round(pixels * 1.2), colour)
        image.blit(sigil, sigil.get_rect(midleft=(left, image.height / 2)))
    image.blit(words, words.get_rect(midleft=(left + mark, image.height / 2)))
    return image

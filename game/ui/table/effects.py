"""What plays are made of. Each draws one frame, and a `share` runs from 0 to 1."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.boards.data import Point
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept
from game.ui.toolkit.miniatures import Miniature, bounds, draw_miniature

_CAPTION_ROOM = 340  # points
_GLOW = 96  # pixels: a glow is worked out at this size, and stretched


class Who(NamedTuple):
    """A seat, as a play shows it."""

    sigil: str = ""
    colour: str = theme.BONE
    name: str = ""


TABLE = Who()

# Timing


def span(share: float, start: float, end: float) -> float:
    """The share of one part of the time."""
    return min(1.0, max(0.0, (share - start) / (end - start)))


def staggered(share: float, index: int, count: int, spread: float = 0.4) -> float:
    """The share for one of several things that set out one after another."""
    if count < 2:
        return share
    start = spread * index / (count - 1)
    return span(share, start, start + 1 - spread)


def eased(share: float) -> float:
    """Slow at both ends."""
    return share * share * (3 - 2 * share)


def settling(share: float) -> float:
    """Quick, and then slow."""
    return 1 - (1 - share) ** 3


def presence(share: float, edge: float = 0.12) -> float:
    """An opacity that comes and goes."""
    return min(1.0, share / edge, (1 - share) / edge)


# Paths


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def arc(start: Point, end: Point, share: float, lift: float = 30) -> Point:
    """As a hand would carry it."""
    x, y = between(start, end, eased(share))
    return x, y - lift * math.sin(math.pi * share)


# Marks


def ripple(ui: Canvas, at: Point, colour: str, share: float, radius: float = 46) -> None:
    """A ring that spreads and thins, to draw the eye."""
    if 0 < share < 1:
        ui.circle(at, radius * (0.25 + 0.75 * settling(share)), colour, 1 + 4 * (1 - share))


def arrow(ui: Canvas, start: Point, end: Point, colour: str, share: float = 1) -> None:
    """It grows from who does something to whom it is done."""
    tip = Vector2(between(start, end, share))
    way = tip - start
    if way.length() < 18:
        return
    way.scale_to_length(16)
    head = [(p.x, p.y) for p in (tip, tip - way.rotate(26), tip - way.rotate(-26))]
    neck = tip - way * 0.8
    ui.lines([start, (neck.x, neck.y)], theme.INK, 7)
    ui.lines(head, theme.INK, 4, closed=True)
    ui.lines([start, (neck.x, neck.y)], colour, 3)
    ui.polygon(head, colour)


@kept
def _glow(colour: str, pixels: int) -> Surface:
    if pixels != _GLOW:
        return pygame.transform.smoothscale(_glow(colour, _GLOW), (pixels, pixels))
    red, green, blue, _ = pygame.Color(colour)
    image, middle = Surface((_GLOW, _GLOW), pygame.SRCALPHA), _GLOW // 2
    image.fill((red, green, blue, 0))
    for radius in range(middle, 0, -1):
        alpha = round(190 * eased(1 - radius / middle))
        pygame.draw.circle(image, (red, green, blue, alpha), (middle, middle), radius)
    return image


def glow(ui: Canvas, at: Point, radius: float, colour: str, opacity: float = 1) -> None:
    """Keep the radius steady: each one is a picture of its own."""
    ui.blit(_glow(colour, ui.px(2 * radius)), at, opacity)


def veil(ui: Canvas, rect: FRect, alpha: int = 170) -> None:
    """Dims the board behind a big moment."""
    at = ui.pixels(rect)
    ui.paste(art.veil(at.size, theme.GROUND, alpha, 0), at.topleft)


def rise(ui: Canvas, miniature: Miniature, foot: Point, height: float, share: float) -> None:
    """A god comes up out of the ground, in a light of its own colour."""
    x, y = foot
    glow(ui, (x, y - height * 0.4), height * 0.8, miniature.colour, span(share, 0, 0.4))
    if share >= 1:
        draw_miniature(ui, miniature, foot, height)
        return
    whole = bounds(foot, height).inflate(height * 0.2, 0)
    for lag in (0, 0.2, 0.4):
        spread = span(share, lag, lag + 0.6)
        if 0 < spread < 1:
            wide = height * (0.3 + 0.6 * settling(spread))
            turns = (math.tau * i / 40 for i in range(40))
            ring = [(x + wide * math.cos(a), y + 0.3 * wide * math.sin(a)) for a in turns]
            ui.lines(ring, miniature.colour, 1 + 4 * (1 - spread), closed=True)
    with ui.clipped(whole):
        draw_miniature(ui, miniature, (x, y + whole.h * (1 - settling(share))), height)


# Words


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
        ui.written.append((text, rect))
    return rect


def floater(ui: Canvas, text: str, icon: str, at: Point, colour: str, share: float) -> None:
    """A gain or a loss, such as "+2", that drifts up to where it is counted."""
    place = at[0], at[1] + 22 * (1 - settling(share))
    caption(ui, text, place, Who(icon, colour), presence(share), theme.LARGE)


def proclaim(
    ui: Canvas, text: str, at: Point, who: Who = TABLE, opacity: float = 1, room: float = 900
) -> None:
    """The heading of a big moment, on a dark band."""
    size = theme.HEADING if ui.width(text, theme.HEADING, "title") < room - 140 else theme.LARGE
    text = art.shortened(text, "title", ui.px(size), ui.px(room - 140))
    ui.blit(_band(text, who.sigil, who.colour, ui.px(size)), at, opacity)
    if ui.notes_text:
        width = ui.width(text, size, "title")
        ui.written.append((text, FRect(at[0] - width / 2, at[1] - size / 2, width, size)))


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


# Dice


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
            shown = face if own > 0.8 else (5 * i + int(own * 9)) % 6 + 1
            image = pygame.transform.rotate(picture(shown), 540 * left * left * (-1) ** i)
            ui.blit(image, (x, y - 46 * left * abs(math.sin(3 * math.pi * own))))


def row(centre: Point, count: int, step: float) -> list[Point]:
    return [(centre[0] + step * (i - (count - 1) / 2), centre[1]) for i in range(count)]

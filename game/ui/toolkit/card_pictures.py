"""A card as one picture, with its shadow. Each is made once."""

import math
from functools import cache

import pygame
from pygame import FRect, Rect, Surface

from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.card_face import Art, CardBack, CardFace, Intruder, Side, State
from game.ui.toolkit.card_layout import Size, lay_out, rim
from game.ui.toolkit.keeping import kept
from game.ui.toolkit.miniatures import sculpt

MARGIN = 7  # points all round a card's picture, for its shadow or its glow
_RINGS = {State.LIT: theme.GOLD, State.SELECTED: theme.BONE}
_BADGES = {State.SELECTED: "check_bold", State.EXHAUSTED: "sleep"}
_RAYS = 18


@kept
def card_picture(
    side: Side, size: Size, scale: float, state: State = State.PLAIN, tilt: float = 0
) -> Surface:
    """`size` is in points, without the margin. `tilt` is in degrees, clockwise."""
    if tilt:
        return pygame.transform.rotozoom(card_picture(side, size, scale, state), -tilt, 1)
    card = _printed(side, size, scale)
    if state is State.GREYED:
        card = pygame.transform.grayscale(card)
    if state in (State.GREYED, State.EXHAUSTED):
        card = card.copy()
        card.fill((165, 165, 165), special_flags=pygame.BLEND_RGB_MULT)
    margin, radius = round(MARGIN * scale), _radius(size, scale)
    sheet = _halo(card.size, margin, _RINGS.get(state, "")).copy()
    if state in _RINGS:
        ring = round(2.5 * scale)
        outer = (card.width + 2 * ring, card.height + 2 * ring)
        sheet.blit(rounded(outer, radius + ring, _RINGS[state]), (margin - ring,) * 2)
    sheet.blit(card, (margin, margin))
    if state in _BADGES:
        at = (sheet.width - margin - 8 * scale, margin + 8 * scale)
        _centre(sheet, art.disc(round(20 * scale), theme.BONE), at)
        _centre(sheet, _icon(_BADGES[state], round(15 * scale), theme.INK), at)
    return sheet


def _radius(size: Size, scale: float) -> int:
    return round((rim(size) + 3) * scale)


def _centre(sheet: Surface, image: Surface, at: tuple[float, float]) -> None:
    sheet.blit(image, image.get_rect(center=(round(at[0]), round(at[1]))))


def _icon(name: str, pixels: int, colour: str) -> Surface:
    if "/" in name:
        return art.picture(name, (pixels, pixels), colour)
    return art.lettering(art.glyph(name), "icon", pixels, colour)


@kept
def rounded(size: tuple[int, int], radius: int, colour: str) -> Surface:
    """A rectangle with smooth corners."""
    sheet, (w, h) = Surface(size, pygame.SRCALPHA), size
    sheet.fill((*pygame.Color(colour)[:3], 0))
    for x in (radius, w - radius - 1):
        for y in (radius, h - radius - 1):
            pygame.draw.aacircle(sheet, colour, (x, y), radius)
    sheet.fill(colour, (radius, 0, w - 2 * radius, h))
    sheet.fill(colour, (0, radius, w, h - 2 * radius))
    return sheet


@kept
def _halo(size: tuple[int, int], margin: int, glow: str) -> Surface:
    """A glow of that colour, or else a shadow."""
    sheet = Surface((size[0] + 2 * margin, size[1] + 2 * margin), pygame.SRCALPHA)
    red, green, blue, _ = pygame.Color(glow or "#000000")
    for step in range(margin):
        rect = sheet.get_rect().inflate(-2 * step, -2 * step)
        if not glow:
            rect = Rect(rect.x + margin // 3, rect.y + margin // 2, *rect.size).clip(rect)
        alpha = round(190 * ((step + 1) / margin) ** 2)
        pygame.draw.rect(sheet, (red, green, blue, alpha), rect, 0, 2 * margin - step)
    return sheet


def wash(size: tuple[int, int], *corners: str) -> Surface:
    """Four colours that run into each other: the top two, then the bottom two."""
    seed = Surface((2, 2), pygame.SRCALPHA)
    for i, colour in enumerate(corners):
        seed.set_at((i % 2, i // 2), colour)
    return pygame.transform.smoothscale(seed, size)


@cache
def _sunburst() -> Surface:
    """Grey, and brightest in the middle."""
    side, middle = 256, 128
    glow = Surface((64, 64))
    glow.fill((38,) * 3)
    for radius in range(44, 0, -1):
        pygame.draw.circle(
            glow, (round(38 + 150 * (1 - radius / 44) ** 1.6),) * 3, (32, 32), radius
        )
    rays = Surface((2 * side,) * 2)
    rays.fill((205,) * 3)
    for ray in range(_RAYS):
        turns = (math.tau * (ray + share) / _RAYS for share in (0, 0.5))
        ends = [(side + 3 * middle * math.cos(a), side + 3 * middle * math.sin(a)) for a in turns]
        pygame.draw.polygon(rays, "#ffffff", [(side, side), *ends])
    burst = pygame.transform.smoothscale(glow, (side, side))
    burst.blit(pygame.transform.smoothscale(rays, burst.size), special_flags=pygame.BLEND_RGB_MULT)
    return burst


@kept
def aura(size: tuple[int, int], colour: str) -> Surface:
    """Rays of that colour out of the dark, for an emblem to stand before."""
    burst = pygame.transform.smoothscale(_sunburst(), (max(size),) * 2)
    sheet = Surface(size)
    sheet.blit(burst, burst.get_rect(center=sheet.get_rect().center))
    sheet.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return sheet


@kept
def embossed(icon: str, pixels: int, colour: str) -> Surface:
    """An icon as if cast in metal: lit from above, and with a shadow."""
    shape = _icon(icon, pixels, "#ffffff").copy()
    top, bottom = art.mix(colour, "#ffffff", 0.9), art.mix(colour, theme.BONE, 0.35)
    shape.blit(wash(shape.size, top, top, bottom, bottom), special_flags=pygame.BLEND_RGBA_MULT)
    depth = max(1, pixels // 28)
    sheet = Surface((shape.width + 2 * depth, shape.height + 2 * depth), pygame.SRCALPHA)
    shadow = _icon(icon, pixels, "#000000")
    sheet.blits([(shadow, (2 * depth, 2 * depth)), (shadow, (depth, 2 * depth))])
    sheet.blit(shape, (depth, depth))
    return sheet


def _emblem(face: CardFace, window: Rect) -> Surface:
    side = min(window.size)
    if face.art is Art.ICON:
        return embossed(face.emblem, round(side * (0.74 if side > 50 else 0.86)), face.colour)
    if face.art is Art.MINIATURE:
        return sculpt(face.emblem, face.colour, round(side * 0.96))
    return art.picture(face.emblem, (round(side * 0.92),) * 2)


@kept
def _printed(side: Side, size: Size, scale: float) -> Surface:
    pixels, colour = (round(size[0] * scale), round(size[1] * scale)), side.colour
    shades = [
        art.mix(colour, theme.BONE, 0.35),
        *(art.mix(colour, theme.INK, s) for s in (0.3, 0.4, 0.65)),
    ]
    card = wash(pixels, *shades)
    inner = card.get_rect().inflate((-2 * round(rim(size) * scale),) * 2)
    card.fill(art.mix(theme.INK, colour, 0.13), inner)
    if isinstance(side, CardBack):
        _print_back(card, inner, side)
    else:
        _print_face(card, side, size, scale)
    pygame.draw.rect(card, theme.INK, inner, 1, 2)
    mask = rounded(pixels, _radius(size, scale), "#ffffff")
    card.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return card


def _print_back(card: Surface, inner: Rect, back: CardBack) -> None:
    card.blit(aura(inner.size, art.mix(back.colour, theme.INK, 0.45)), inner)
    side, thread = min(inner.size), art.mix(back.colour, theme.INK, 0.35)
    if side > 30:
        pygame.draw.rect(card, thread, inner.inflate(-side // 8, -side // 8), 1, 3)
        pygame.draw.aacircle(card, theme.INK, inner.center, side * 0.39)
        pygame.draw.aacircle(card, thread, inner.center, side * 0.39, max(1, side // 40))
    pixels = round(side * (0.56 if side > 30 else 0.85))
    _centre(card, embossed(back.emblem, pixels, back.colour), inner.center)


def _print_face(card: Surface, face: CardFace, size: Size, scale: float) -> None:
    layout, ui = lay_out(face, size, scale), Canvas()
    ui.begin(card, scale)
    window = ui.pixels(FRect(layout.window))
    card.blit(aura(window.size, face.colour), window)
    _centre(card, _emblem(face, window), window.center)
    if face.intruder:
        _print_intruder(card, ui, FRect(layout.window), face.intruder)
    if layout.rows:
        pygame.draw.rect(card, art.mix(face.colour, theme.INK, 0.35), window.inflate(2, 2), 1)
    if layout.paper:
        paper, stain = ui.pixels(FRect(layout.paper)), art.mix(theme.PAPER, face.colour, 0.16)
        card.blit(wash(paper.size, theme.BONE, theme.PAPER, theme.PAPER, stain), paper)
    if face.mark and layout.window[2] > 120:
        ui.icon(face.mark, (layout.window[0] + 14, layout.window[1] + 14), 20, face.colour)
    for row in layout.rows:
        if row.face:
            ui.text(row.text, (row.x, row.y), row.size, row.colour, row.face)
        else:
            _print_coin(ui, row.text, (row.x + row.width / 2, row.y), row.size)
    ui.finish()


def _print_intruder(card: Surface, ui: Canvas, window: FRect, intruder: Intruder) -> None:
    card.fill((70, 70, 70), ui.pixels(window), pygame.BLEND_RGB_MULT)
    side = min(window.size)
    ui.icon(intruder.figure, window.center, side * 0.98, intruder.colour)
    size = max(14, min(34, side * 0.3))
    at = window.right - size * 0.6, window.bottom - size * 0.6
    ui.circle(at, size / 2, theme.INK)
    ui.icon("cancel", at, size, theme.BAD)


def _print_coin(ui: Canvas, icon: str, at: tuple[float, float], size: float) -> None:
    """A picture keeps its own colours."""
    if "/" in icon and not icon.startswith(("tokens/", "sigils/")):
        ui.picture(icon, at, size)
    else:
        ui.icon(icon, at, size - 2)

"""Pieces on the screen: their pictures, their light, and where a click finds them."""

from collections.abc import Sequence
from functools import partial

import pygame
from msgspec import Struct
from pygame import FRect, Surface

from game.boards.data import Point
from game.ui.table.stage import Lights, add_target
from game.ui.toolkit import art, drafts, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept
from game.ui.toolkit.miniatures import BASE_DEPTH, BASE_WIDTH, bounds, medallion, standing
from game.ui.toolkit.outlines import SOLID, outline
from game.ui.toolkit.sculpture import plastic
from game.ui.wars import props
from game.ui.wars.armies.arranging import Stand
from game.ui.wars.armies.contents import Badge
from game.ui.wars.armies.floor import COUNT_RADIUS, count_place
from game.ui.wars.armies.pieces import TOTAL_SIZE, Form, Piece
from game.ui.wars.armies.totals import Totals


class Shown(Struct, frozen=True):
    """A piece at a point of the screen."""

    piece: Piece
    foot: Point
    growth: float = 1

    @property
    def height(self) -> float:
        return self.piece.height * self.growth

    @property
    def width(self) -> float:
        """On the ground."""
        return self.piece.width * self.growth or self.height * BASE_WIDTH

    @property
    def middle(self) -> Point:
        return self.foot[0], self.foot[1] - self.height * 0.4


class Lens(Struct, frozen=True):
    """From a layout to the screen."""

    origin: Point
    spread: float = 1  # of the distances between pieces
    growth: float = 1  # of the pieces

    def show(self, stand: Stand) -> Shown:
        (left, top), (x, y) = self.origin, stand.foot
        return Shown(stand.piece, (left + x * self.spread, top + y * self.spread), self.growth)


def picture_of(ui: Canvas, shown: Shown) -> Surface:
    """Of any piece but a total."""
    form, look, pixels = shown.piece.form, shown.piece.look, ui.px(shown.height)
    if form is Form.GATE:
        return drafts.picture(
            ui, props.ring_picture, look.picture, look.colour, size=ui.px(shown.width)
        )
    if form is Form.TOKEN:
        return drafts.picture(ui, props.token_picture, look.picture, size=pixels)
    if form is Form.BANNER:
        return drafts.picture(ui, props.banner_picture, look.sigil, look.colour, size=pixels)
    return drafts.picture(ui, standing, look, size=pixels)


def centre_of(shown: Shown) -> Point:
    """Of its picture."""
    is_flat = shown.piece.form in (Form.GATE, Form.TOTAL)
    return shown.foot if is_flat else bounds(shown.foot, shown.height).center


def draw_piece(ui: Canvas, shown: Shown, opacity: float = 1) -> None:
    ui.blit(picture_of(ui, shown), centre_of(shown), opacity)


def draw_pieces(ui: Canvas, pieces: Sequence[Shown], lights: Lights, totals: Totals) -> None:
    """They come back to front."""
    states = [_light_of(shown.piece, lights) for shown in pieces]
    ring = next((shown for shown in pieces if shown.piece.form is Form.GATE), None)
    for shown, light in zip(pieces, states):
        if light and shown.piece.target:
            _draw_pool(ui, ring if ring and shown.piece.is_keeper else shown, light)
            # Beneath all the figures, so that a near miss of a small one still finds it.
            box = bounds(shown.foot, shown.height)
            least = FRect(0, 0, theme.BUTTON, theme.BUTTON).move_to(center=box.center)
            add_target(ui, shown.piece.target, least)
    for shown, light in zip(pieces, states):
        if shown.piece.form is Form.TOTAL:
            _draw_total(ui, shown, dict(totals).get(shown.piece.owner, ""))
            continue
        picture, centre = picture_of(ui, shown), centre_of(shown)
        if target := shown.piece.target:
            size = picture.width / ui.scale, picture.height / ui.scale
            box = FRect((0, 0), size).move_to(center=centre)
            is_hot = add_target(ui, target, box, partial(_is_on, picture, box))
            if is_hot or light:
                reach = 1.3 if light == theme.GOLD and not is_hot else 2.3
                ui.blit(outline(picture, light or theme.BONE, ui.px(reach)), centre)
        ui.blit(picture, centre)
    for shown in pieces:
        draw_count(ui, shown)
        if shown.piece.badge:
            draw_badge(ui, shown.piece.badge, shown.foot, shown.height)


def draw_badge(ui: Canvas, badge: Badge, foot: Point, height: float) -> None:
    """Beside the figure's head, which even a small one does not lose behind it."""
    size = round(max(13, min(28, height * 0.3)))
    at = foot[0] - 0.12 * height - 0.5 * size, foot[1] - 0.72 * height - 0.3 * size
    if badge.icon.startswith("sigils/"):
        ui.circle(at, size / 2 + 1.5, plastic(badge.colour))
        ui.blit(medallion(badge.icon, badge.colour, ui.px(size)), at)
    else:
        ui.circle(at, size / 2 + 1, theme.INK)
        ui.icon(badge.icon, at, size, badge.colour)


def _light_of(piece: Piece, lights: Lights) -> str:
    if any(chip in lights.selected or chip in lights.marked for chip in piece.chips):
        return theme.BONE
    return theme.GOLD if any(chip in lights.lit for chip in piece.chips) else ""


def _draw_pool(ui: Canvas, shown: Shown, colour: str) -> None:
    width = shown.width * (0.6 if shown.piece.form is Form.BANNER else 1)
    depth = width * (props.RING_DEPTH if shown.piece.width else BASE_DEPTH / BASE_WIDTH + 0.09)
    x, y = shown.foot
    ui.blit(_pool(colour, ui.px(width + 7), ui.px(depth + 7)), (x, y + depth * 0.07))


@kept
def _pool(colour: str, width: int, depth: int) -> Surface:
    """A bright rim, since a plain glow would be taken for a Gate's."""
    image = props.glow(colour, round(width * 1.3), round(depth * 1.4)).copy()
    image.fill((255, 255, 255, 130), special_flags=pygame.BLEND_RGBA_MULT)
    disc = Surface((2 * width, 2 * depth), pygame.SRCALPHA)
    disc.fill((*pygame.Color(colour)[:3], 0))
    pygame.draw.ellipse(disc, art.mix(colour, "white", 0.25), disc.get_rect())
    pygame.draw.ellipse(disc, theme.INK, disc.get_rect().inflate(-9, -9))
    disc = pygame.transform.smoothscale(disc, (width, depth))
    image.blit(disc, disc.get_rect(center=image.get_rect().center))
    return image


def _is_on(picture: Surface, box: FRect, point: Point) -> bool:
    x, y = (point[0] - box.x) / box.w, (point[1] - box.y) / box.h
    pixel = int(x * picture.width), int(y * picture.height)
    return picture.get_rect().collidepoint(pixel) and picture.get_at(pixel).a > SOLID


def draw_count(ui: Canvas, shown: Shown) -> None:
    if len(shown.piece.units) > 1:
        x, y = count_place(shown.piece.form, shown.height)
        picture = _count(len(shown.piece.units), ui.px(2 * COUNT_RADIUS), ui.px(theme.SMALL))
        ui.blit(picture, (shown.foot[0] + x, shown.foot[1] + y))


@kept
def _count(number: int, pixels: int, type_size: int) -> Surface:
    image, middle = Surface((pixels, pixels), pygame.SRCALPHA), ((pixels - 1) / 2,) * 2
    pygame.draw.aacircle(image, theme.INK, middle, pixels / 2 - 0.5)
    pygame.draw.aacircle(image, theme.BONE, middle, pixels / 2 - 1.5)
    digits = art.lettering(str(number), "bold", type_size, theme.INK)
    if number > 9:  # narrowed, to stay on the disc
        digits = pygame.transform.smoothscale(digits, (pixels - 4, digits.height))
    _centre_on(image, digits, pixels / 2)
    return image


def _centre_on(image: Surface, lettering: Surface, x: float) -> None:
    ink = lettering.subsurface(lettering.get_bounding_rect())
    image.blit(ink, ink.get_rect(center=(x, image.height / 2)))


def _draw_total(ui: Canvas, shown: Shown, combat: str) -> None:
    if combat:
        ui.blit(_total(combat, shown.piece.look.colour, ui.scale), shown.foot)


@kept
def _total(combat: str, colour: str, scale: float) -> Surface:
    """Dark, square and with a sword, where a stack's count is pale and round."""
    width, height = (round(side * scale) for side in TOTAL_SIZE)
    image = Surface((width, height), pygame.SRCALPHA)
    pygame.draw.rect(image, theme.GROUND, image.get_rect(), 0, 3)
    pygame.draw.rect(image, plastic(colour), image.get_rect(), 1, 3)
    number = art.lettering(combat, "bold", round(theme.SMALL * scale), theme.BONE)
    sword = art.lettering(art.glyph("sword"), "icon", round(13 * scale), plastic(colour))
    if len(combat) > 2:  # there is no room for both
        _centre_on(image, number, width / 2)
    else:
        _centre_on(image, sword, width * (0.3 if len(combat) == 1 else 0.24))
        _centre_on(image, number, width * 0.69)
    return image

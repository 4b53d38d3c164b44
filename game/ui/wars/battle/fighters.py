"""The figures on the stage: how they stand, reel and fall, and what is written on them."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import FRect, Surface

from game.ui.table import effects
from game.ui.table.effects import Who
from game.ui.table.stage import Lights, add_target
from game.ui.toolkit import drafts, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept
from game.ui.toolkit.miniatures import ABOVE, BELOW, Miniature, standing
from game.ui.toolkit.outlines import outline
from game.ui.wars import props
from game.ui.wars.battle.layout import CHEST, Place
from game.ui.wars.battle.marks import LOOKS, draw_marks, mark_picture
from game.ui.wars.battle.scene import Fighter, Stance
from game.wars.model.battles import Result

_WORDED = 96  # points: a smaller figure has room for a mark, but not for its word
_LYING = 84  # degrees


class Bearing(NamedTuple):
    tilt: float = 0  # degrees, away from the enemy
    light: float = 1
    opacity: float = 1


_BEARINGS = {
    Stance.STANDING: Bearing(),
    Stance.REELING: Bearing(13, 0.9),
    Stance.DOOMED: Bearing(26, 0.7),
    Stance.FALLEN: Bearing(_LYING, 0.66),
    Stance.FLED: Bearing(13, 1, 0.36),
    Stance.APART: Bearing(0, 1, 0.36),
}


class Posture(NamedTuple):
    """A fighter in one frame, on its way from one stance to another."""

    was: Fighter | None
    now: Fighter
    share: float
    place: Place
    facing: int

    @property
    def shown(self) -> Fighter:
        return self.now if self.share > 0 or self.was is None else self.was

    @property
    def is_moving(self) -> bool:
        return 0 < self.share < 1 and self.was != self.now

    @property
    def bearing(self) -> Bearing:
        start = _BEARINGS[self.was.stance] if self.was else Bearing(opacity=0)
        end = _BEARINGS[self.now.stance]
        if not self.is_moving:
            return end if self.share else start
        share = self.share**2 if self.now.stance is Stance.FALLEN else effects.settling(self.share)
        tilt, light, opacity = (a + (b - a) * share for a, b in zip(start, end))
        if self.was and self.was.hits != self.now.hits:  # it rocks under the blow
            tilt += 26 * (1 - self.share) * math.sin(3 * math.pi * self.share)
        return Bearing(tilt, light, opacity)


@kept
def _facing(miniature: Miniature, pixels: int, facing: int) -> Surface:
    """Figures are drawn looking right. The sigil, which must not be mirrored, is in the heading."""
    return pygame.transform.flip(standing(replace(miniature, sigil=""), pixels), facing < 0, False)


def _posed(image: Surface, facing: int, bearing: Bearing, is_fine: bool) -> Surface:
    turn, tilt = pygame.transform, bearing.tilt * facing
    image = turn.rotozoom(image, tilt, 1) if is_fine else turn.rotate(image, tilt)
    if flat := _flatness(tilt):
        size = image.width, round(image.height * (1 - 0.42 * flat))
        image = turn.smoothscale(image, size) if is_fine else turn.scale(image, size)
    shade, alpha = round(255 * bearing.light), round(255 * bearing.opacity)
    image.fill((shade, shade, shade, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return image


@kept
def _at_rest(miniature: Miniature, pixels: int, facing: int, bearing: Bearing) -> Surface:
    image = _facing(miniature, pixels, facing)
    return image if bearing == Bearing() else _posed(image, facing, bearing, is_fine=True)


def _flatness(tilt: float) -> float:
    """What lies on the ground is seen foreshortened."""
    return effects.span(abs(tilt), 40, _LYING)


def draw_fighters(
    ui: Canvas, postures: Sequence[Posture], lights: Lights, planned: Mapping[int, Sequence[Result]]
) -> None:
    """`planned` are the preselected results, by unit."""
    postures = sorted(postures, key=lambda posture: (posture.place.foot[1], -posture.place.height))
    for posture in postures:
        if gate := posture.shown.gate:
            colour, height = posture.now.miniature.colour, posture.place.height
            props.draw_ring(ui, gate, colour, posture.place.point(-0.05), 1.2 * height)
    for posture in postures:
        _draw_figure(ui, posture, _add_target(ui, posture, lights))
    for posture in postures:
        _draw_fate(ui, posture.shown, posture.place)
        x, y = posture.place.point(CHEST + 0.3 * bool(posture.shown.fate))
        size = 40 if posture.place.height >= _WORDED else 28
        draw_marks(ui, (x - 10, y + 15), planned.get(posture.now.id, ()), size)


def _add_target(ui: Canvas, posture: Posture, lights: Lights) -> str:
    """Returns the colour of its outline, if it stands out."""
    chip, ((x, y), height) = posture.shown.chip, posture.place
    if chip is None:
        return ""
    body = FRect(x - 0.42 * height, y - ABOVE * height, 0.84 * height, 1.12 * height)
    is_hovered = add_target(ui, chip, body)
    if chip in lights.selected or chip in lights.marked or (is_hovered and chip in lights.lit):
        return theme.BONE
    return theme.GOLD if chip in lights.lit else ""


def _draw_figure(ui: Canvas, posture: Posture, light: str) -> None:
    bearing, (foot, height) = posture.bearing, posture.place
    miniature, pixels, facing = posture.now.miniature, ui.px(height), posture.facing
    if not bearing.opacity or not drafts.is_dealt(ui, _facing, miniature, pixels, facing):
        return
    lean = math.sin(math.radians(bearing.tilt)) * (1 - _flatness(bearing.tilt))
    rise = (ABOVE - BELOW) / 2 * (1 - 0.75 * _flatness(bearing.tilt))
    centre = foot[0] - posture.facing * 0.27 * height * lean, foot[1] - rise * height
    if posture.is_moving:
        image = _posed(_facing(miniature, pixels, facing), facing, bearing, is_fine=False)
    else:
        image = _at_rest(miniature, pixels, facing, bearing)
        if light:
            ui.blit(outline(image, light, ui.px(3)), centre)
    ui.blit(image, centre)


def _draw_fate(ui: Canvas, fighter: Fighter, place: Place) -> None:
    at = place.point(0.12 if fighter.stance is Stance.FALLEN else CHEST)
    if fighter.fate:
        look = LOOKS[fighter.fate]
        size = 38 if place.height >= _WORDED else 26
        ui.blit(mark_picture(fighter.fate, ui.px(size)), at)
        word, colour = "Retreated" if fighter.refuge else look.word, look.fill
    elif fighter.stance in (Stance.FLED, Stance.APART):
        word, colour = "Retreated" if fighter.refuge else "Not fighting", theme.DIM
    elif fighter.is_idle:
        word, colour = "No dice", theme.DIM
    else:
        return
    if place.height >= _WORDED:
        effects.caption(ui, word, (at[0], at[1] + 30), Who(colour=colour), size=theme.SMALL)

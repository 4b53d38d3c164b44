"""The top of the stage: who attacks whom, and where."""

from pygame import FRect

from game.boards.data import Point
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.miniatures import medallion
from game.ui.toolkit.sculpture import plastic, sculpt
from game.ui.wars.battle.scene import Army, Scene

_EMBLEM = 52  # points
_MIDDLE = 0.38  # the share of the width for the area's name


def draw_heading(ui: Canvas, rect: FRect, scene: Scene, is_over: bool) -> None:
    room = rect.w * _MIDDLE
    fits = ui.width(scene.name, theme.HEADING, "title") <= room
    size = theme.HEADING if fits else theme.LARGE
    words = "After the Battle in" if is_over else "Battle in"
    ui.text(words, (rect.centerx, rect.y + 16), theme.BODY, theme.DIM, "title", 0.5)
    ui.text(scene.name, (rect.centerx, rect.y + 43), size, theme.BONE, "title", 0.5, room)
    for army in scene.armies:
        _draw_side(ui, rect, army)


def _draw_side(ui: Canvas, rect: FRect, army: Army) -> None:
    facing, colour = army.facing, plastic(army.colour)
    edge, align = (rect.left, 0) if facing > 0 else (rect.right, 1)
    draw_emblem(ui, (edge + facing * (_EMBLEM / 2 + 12), rect.centery), army, _EMBLEM)
    x, room = edge + facing * (_EMBLEM + 24), rect.w * (1 - _MIDDLE) / 2 - _EMBLEM - 28
    pale = art.mix(colour, theme.BONE, 0.45)
    ui.text(army.name, (x, rect.centery - 12), theme.LARGE, pale, "bold", align, room)
    words = f"{army.role}, Combat {army.combat}"
    ui.text(words, (x, rect.centery + 13), theme.BODY, theme.BONE, align=align)


def draw_emblem(ui: Canvas, at: Point, army: Army, size: float) -> None:
    """A side that nobody commands has no sigil, and is known by its figure."""
    ui.circle(at, size / 2 + 2, plastic(army.colour))
    if army.sigil:
        ui.blit(medallion(army.sigil, army.colour, ui.px(size)), at)
    elif army.fighters:
        ui.circle(at, size / 2, theme.INK)
        ui.blit(sculpt(army.fighters[0].miniature.picture, army.colour, ui.px(0.78 * size)), at)

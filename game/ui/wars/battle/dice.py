"""Battle dice. A Kill is dark with a white blade, a Pain pale with black claws, a miss blank."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect, Surface

from game.boards.data import Point
from game.core.words import count
from game.ui.table import effects
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept
from game.ui.wars.battle.marks import LOOKS, mark_picture
from game.wars.model.battles import FACES, KILL, PAIN

_SIZES = (52, 44, 38, 32, 27, 23, 20, 17, 14, 11, 8)  # points
_PITCH = 1.16  # of a die's size


@kept
def battle_die(face: int, pixels: int) -> Surface:
    if face not in FACES:
        image, middle = effects.blank_die(pixels, theme.LINE), (pixels / 2, pixels / 2)
        dash = FRect(0, 0, pixels * 0.34, max(2, pixels * 0.08)).move_to(center=middle)
        pygame.draw.rect(image, theme.FAINT, dash, 0, 2)
        return image
    look = LOOKS[FACES[face]]
    mark = art.picture(look.icon, (round(pixels * 0.74),) * 2, look.ink)
    return effects.marked_die(pixels, look.fill, mark)


@kept
def numbered_die(face: int, pixels: int) -> Surface:
    number = art.lettering(str(face), "bold", round(pixels * 0.7), theme.INK)
    return effects.marked_die(pixels, theme.BONE, number)


def dice_places(rect: FRect, faces: Sequence[int]) -> tuple[list[Point], int]:
    """Where each lies, with the best ones first, and their size: the largest that fits."""
    for size in _SIZES:
        step = size * _PITCH
        rows = max(1, math.ceil(len(faces) / (rect.w // step)))
        if rows * step <= rect.h:
            break
    across = math.ceil(len(faces) / rows)
    order = sorted(range(len(faces)), key=lambda index: -faces[index])
    places = []
    for index in range(len(faces)):
        row, column = divmod(order.index(index), across)
        x, y = column - (across - 1) / 2, row - (rows - 1) / 2
        places.append((rect.centerx + x * step, rect.centery + y * step))
    return places, size


def draw_dice(ui: Canvas, rect: FRect, faces: tuple[int, ...]) -> None:
    places, size = dice_places(rect, faces)
    for face, place in zip(faces, places):
        ui.blit(battle_die(face, ui.px(size)), place)


def draw_sockets(ui: Canvas, rect: FRect, dice: int) -> None:
    """One for each die that is yet to be thrown."""
    places, size = dice_places(rect, [0] * dice)
    for place in places:
        socket = FRect(0, 0, size, size).move_to(center=place)
        ui.box(socket, theme.GROUND, theme.LINE, size // 5)


def draw_score(ui: Canvas, rect: FRect, kills: int, pains: int) -> None:
    for line, result, scored in ((-1, KILL, kills), (1, PAIN, pains)):
        y = rect.centery + 15 * line
        ui.blit(mark_picture(result, ui.px(24)), (rect.x + 18, y))
        colour = theme.BONE if scored else theme.FAINT
        ui.text(count(scored, result.word), (rect.x + 35, y), theme.BODY, colour, "bold")

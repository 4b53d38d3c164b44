"""The marks of Kills, Pains and rescues on a figure."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Surface

from game.boards.data import Point
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept
from game.wars.model.battles import ELIMINATED, KILL, PAIN, REPRIEVED, SPARED, Result


class Look(NamedTuple):
    icon: str
    fill: str
    ink: str
    word: str  # for a unit with this fate


LOOKS = {
    KILL: Look("tokens/kill", theme.BLOOD, theme.WHITE, "Killed"),
    ELIMINATED: Look("tokens/kill", theme.BLOOD, theme.WHITE, "Eliminated"),
    PAIN: Look("tokens/pain", theme.BONE, theme.INK, "Pained"),
    SPARED: Look("tokens/shield", theme.GOOD, theme.INK, "Spared"),
    REPRIEVED: Look("tokens/shield", theme.GOOD, theme.INK, "Spared"),
}


@kept
def mark_picture(result: Result, pixels: int) -> Surface:
    look, image = LOOKS[result], Surface((pixels, pixels), pygame.SRCALPHA)
    middle = ((pixels - 1) / 2,) * 2
    pygame.draw.aacircle(image, theme.INK, middle, pixels / 2 - 0.5)
    pygame.draw.aacircle(image, look.fill, middle, pixels * 0.44)
    icon = art.picture(look.icon, (round(pixels * 0.62),) * 2, look.ink)
    image.blit(icon, icon.get_rect(center=image.get_rect().center))
    return image


def draw_marks(ui: Canvas, at: Point, results: Sequence[Result], size: int = 22) -> None:
    """Preselected results, on a unit that stands there. The gold rim says that they can move."""
    for i, (result, n) in enumerate(Counter(results).items()):
        centre = (at[0] + 10 - (size + 2) * i, at[1] - 15)
        ui.circle(centre, size / 2 + 2, theme.GOLD)
        ui.blit(mark_picture(result, ui.px(size)), centre)
        if n > 1:
            corner = (centre[0] + 0.4 * size, centre[1] - 0.4 * size)
            ui.circle(corner, 7.5, theme.INK)
            ui.blit(art.lettering(str(n), "bold", ui.px(theme.SMALL), theme.BONE), corner)

"""A card that a play holds up to be read. It stays for as long as the pointer is brought to it."""

import math

from pygame import FRect

from game.boards.data import Point
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.cards import CardFace, lay_card

READING = "reading"  # the name of its region
_TREMOR = 12  # points that a resting hand may move


def hold_up(ui: Canvas, place: FRect, face: CardFace) -> None:
    lay_card(ui, place, face)
    ui.add(Region(READING, place.copy()))


class Reader:
    """For one beat. A pointer that merely lies where the card comes up must not stop the game."""

    def __init__(self, pointer: Point) -> None:
        self._began_at, self._has_moved = pointer, False

    def is_reading(self, ui: Canvas) -> bool:
        self._has_moved |= math.dist(ui.pointer, self._began_at) > _TREMOR
        card = _card(ui) if self._has_moved else None
        return card is not None and card.collidepoint(ui.pointer)

    def draw_hint(self, ui: Canvas) -> None:
        if card := _card(ui):
            words = "Move away to go on" if self.is_reading(ui) else "Point at it to hold it"
            plate = FRect(0, 0, ui.width(words, theme.SMALL) + 16, 20)
            plate.center = card.midbottom
            ui.box(plate, theme.INK, theme.LINE)
            ui.text(words, plate.center, theme.SMALL, theme.DIM, align=0.5)


def _card(ui: Canvas) -> FRect | None:
    return next((region.rect for region in reversed(ui.regions) if region.name == READING), None)

"""The small signs by which an area shows its rules. Each is a whole number of squares wide."""

from enum import Enum, auto

import pygame
from msgspec import Struct
from pygame import Surface

from game.boards.data import Area
from game.ui.toolkit import art, theme
from game.ui.toolkit.keeping import kept
from game.wars.game import Wars


class Sort(Enum):
    POWER = auto()  # what a Gate gathers here
    DIE = auto()  # a value of a rule's own property, as a die's face
    VALUE = auto()  # or as text
    TOKEN = auto()  # a glyph that looks like the token which stands for it on other maps
    START = auto()


class Mark(Struct, frozen=True):
    sort: Sort
    what: str

    @property
    def width(self) -> float:
        """In heights."""
        if self.sort is Sort.VALUE:
            return 0.6 + 0.55 * len(self.what)
        return 2.3 if self.sort is Sort.POWER else 1.05


def marks_of(area: Area) -> tuple[Mark, ...]:
    symbols = Wars.legend.symbols_in(area)
    marks = [Mark(Sort.POWER, str(each.gate_power)) for each in symbols if each.gate_power]
    for own in Wars.legend.properties.values():
        sort = Sort.DIE if own.as_dice else Sort.VALUE
        marks += [Mark(sort, str(value)) for value in own.of(area)]
    marks += [Mark(Sort.TOKEN, each.token) for each in symbols if each.token]
    return (*marks, *(Mark(Sort.START, faction) for faction in area.starts))


def marks_width(marks: tuple[Mark, ...], height: float) -> float:
    return height * sum(mark.width for mark in marks)


def _stamp(sheet: Surface, picture: Surface, x: float) -> None:
    ink = picture.subsurface(picture.get_bounding_rect())
    sheet.blit(ink, ink.get_rect(center=(round(x * sheet.height), sheet.height // 2)))


def _icon(name: str, pixels: float) -> Surface:
    return art.lettering(art.glyph(name), "icon", round(pixels), theme.PRINT)


@kept
def mark_picture(mark: Mark, height: int) -> Surface:
    sheet = Surface((round(mark.width * height), height), pygame.SRCALPHA)
    middle, dark = mark.width / 2, (*pygame.Color(theme.GROUND)[:3], 170)
    if mark.sort is Sort.POWER:
        pygame.draw.rect(sheet, dark, sheet.get_rect().inflate(-2, 0), 0, height // 2)
        _stamp(sheet, _icon("circle_double", height * 0.85), 0.56)
        _stamp(sheet, art.picture("tokens/power", (round(height * 0.72),) * 2, theme.PRINT), 1.25)
        _stamp(sheet, art.lettering(mark.what, "bold", round(height * 0.85), theme.PRINT), 1.78)
    elif mark.sort is Sort.DIE:
        pygame.draw.rect(sheet, theme.INK, sheet.get_rect().inflate(-3, -2), 0, height // 5)
        _stamp(sheet, _icon(f"dice_{mark.what}", height * 1.15), middle)
    elif mark.sort is Sort.VALUE:
        pygame.draw.rect(sheet, dark, sheet.get_rect().inflate(-2, 0), 0, height // 5)
        _stamp(sheet, art.lettering(mark.what, "bold", round(height * 0.85), theme.PRINT), middle)
    elif mark.sort is Sort.TOKEN:
        _stamp(sheet, art.picture(f"tokens/{mark.what}", (height, height)), middle)
    else:
        # A pennant, so that it is not taken for a piece.
        right, notch = sheet.width - 1, height * 0.8
        pennant = [(0, 0), (right, 0), (right, notch), (right / 2, height - 1), (0, notch)]
        pygame.draw.polygon(sheet, dark, pennant)
        pygame.draw.aalines(sheet, art.mix(theme.PRINT, theme.INK, 0.5), True, pennant)
        sigil = art.picture(f"sigils/{mark.what}", (round(height * 0.74),) * 2, theme.PRINT)
        sheet.blit(sigil, sigil.get_rect(midtop=(sheet.width // 2, round(height * 0.1))))
    return sheet

"""A map's text objects, set as pictures."""

import math
from typing import TypeAlias

import pygame
from pygame import Surface

from game.boards.data import Board, Point, Text
from game.ui.toolkit import art, fonts

# By a text and its box: the size of its picture, and the pixels as RGBA.
Inscriptions: TypeAlias = dict[tuple[Text, Point], tuple[tuple[int, int], bytes]]
_SHARP = 4000  # pixels along the board's longer side, for which they are set
_MOST_PIXELS = 8_000_000  # of all of them
_LARGEST_TYPE = 400  # pixels
_SLANT = 0.2


def inscriptions(board: Board) -> Inscriptions:
    boxes = {(s.picture, s.size) for s in board.stamps if isinstance(s.picture, Text)}
    covered = sum(w * h for _, (w, h) in boxes)
    scale = min(_SHARP / max(board.size), math.sqrt(_MOST_PIXELS / max(1, covered)))
    pictures = {box: _set(*box, min(scale, _LARGEST_TYPE / box[0].pixels)) for box in boxes}
    return {box: (each.size, pygame.image.tobytes(each, "RGBA")) for box, each in pictures.items()}


def _set(text: Text, box: Point, scale: float) -> Surface:
    """What does not fit the box is cut off, as in Tiled."""
    sheet = Surface([max(1, round(side * scale)) for side in box], pygame.SRCALPHA)
    sheet.fill((*text.colour[:3], 0))
    face, pixels = "body" if text.is_serif else "sans", max(1, round(text.pixels * scale))
    rows = tuple(text.words.split("\n"))
    if "wrap" in text.styles:
        rows = art.wrapped(text.words, face, pixels, sheet.width)
    height = pixels * 1.2
    top = (sheet.height - len(rows) * height) * text.down
    for number, row in enumerate(rows):
        y = top + (number + 0.5) * height
        if -height < y < sheet.height + height:
            line = _line(row[: 8 * sheet.width // pixels + 8], text, face, pixels)
            sheet.blit(line, ((sheet.width - line.width) * text.across, y - line.height / 2))
    sheet.fill((255, 255, 255, text.colour[3]), special_flags=pygame.BLEND_RGBA_MULT)
    return sheet


def _line(row: str, text: Text, face: str, pixels: int) -> Surface:
    colour, stroke = f"#{bytes(text.colour[:3]).hex()}", max(1, pixels // 16)
    plain = fonts.render(art.printable(row), face, pixels, colour)
    weight = stroke if "bold" in text.styles else 0
    slant = _SLANT if "italic" in text.styles else 0
    line = Surface((plain.width + weight + slant * pixels / 2, plain.height), pygame.SRCALPHA)
    baseline = plain.height / 2 + 0.38 * pixels
    for x in range(weight + 1):
        for y in range(plain.height):
            line.blit(plain, (x + (baseline - y) * slant, y), (0, y, plain.width, 1))
    for style, drop in (("underline", stroke), ("strikeout", -0.3 * pixels)):
        if style in text.styles:
            line.fill(colour, (0, baseline + drop, line.width, stroke))
    return line

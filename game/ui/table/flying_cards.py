"""Cards in the air. Each is one kept picture, scaled for the frame."""

import pygame
from pygame import FRect

from game.boards.data import Point
from game.ui.table import effects
from game.ui.table.effects import span
from game.ui.table.reading import hold_up
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.card_layout import Size
from game.ui.toolkit.cards import CardFace, Side, card_picture, lay_card, reading_size

_LEAST = 0.08  # of its size, as it leaves or reaches a seat


def fly(ui: Canvas, side: Side, size: Size, at: Point, grown: float = 1, turned: float = 1) -> None:
    """`turned` is the share of its width that is seen."""
    if grown == turned == 1:
        lay_card(ui, FRect((0, 0), size).move_to(center=at), side)
        return
    image = card_picture(side, size, ui.scale)
    seen = max(1, round(image.width * grown * turned)), max(1, round(image.height * grown))
    ui.blit(pygame.transform.smoothscale(image, seen), at)


def flip(ui: Canvas, first: Side, second: Side, size: Size, at: Point, share: float) -> None:
    fly(ui, first if share < 0.5 else second, size, at, turned=abs(1 - 2 * effects.eased(share)))


def present(
    ui: Canvas,
    face: CardFace,
    way: tuple[Point, Point, Point],
    share: float,
    back: Side | None = None,
) -> None:
    """It comes from the first point, can be read at the second, and goes to the third.

    With a `back` it comes face down.
    """
    (start, middle, end), size = way, reading_size(face, ui.scale)
    coming, going = effects.settling(span(share, 0, 0.16)), effects.eased(span(share, 0.8, 1))
    if coming < 1:
        at = effects.between(start, middle, coming)
        fly(ui, back or face, size, at, _LEAST + (1 - _LEAST) * coming)
    elif going:
        fly(ui, face, size, effects.between(middle, end, going), 1 - (1 - _LEAST) * going)
    elif back and share < 0.28:
        flip(ui, back, face, size, middle, span(share, 0.16, 0.28))
    else:
        hold_up(ui, FRect((0, 0), size).move_to(center=middle), face)

"""Buttons that are cards, laid out large at the foot of the board."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from game.ui.table.buttons import Button
from game.ui.table.pointer import draw_arrow
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.card_layout import Size, lay_out
from game.ui.toolkit.cards import SHAPE, CardFace, State, draw_card

_USUAL, _WIDEST = 200, 270  # a card's width: it is wider only for a long text
_NARROWEST = 104  # any more cards go into further rows
_FLAT_ACROSS = 6  # in more than two rows, they lie on their sides
_TALLEST = 2.3  # times its width
_GAP, _BORDER = 10, 12


def spread_places(board: FRect, faces: Sequence[CardFace], scale: float) -> list[FRect]:
    room = board.inflate(-2 * _BORDER, -2 * _BORDER - 8)
    rows = math.ceil(len(faces) / max(1, (room.w + _GAP) // (_NARROWEST + _GAP)))
    if are_flat := rows > 2:
        rows = math.ceil(len(faces) / _FLAT_ACROSS)
    across = math.ceil(len(faces) / rows)
    most = int((room.h + _GAP) / rows - _GAP)
    widest = int(min(_WIDEST, (room.w + _GAP) / across - _GAP))
    flat, upright = (widest, min(most, int(widest * 0.6))), min(widest, int(most * SHAPE))
    width, height = flat if are_flat else card_size(tuple(faces), upright, most, scale)
    left = board.centerx - (across * (width + _GAP) - _GAP) / 2
    top = room.bottom + _GAP - rows * (height + _GAP)
    first = FRect(round(left), top, width, height)
    return [
        first.move(i % across * (width + _GAP), i // across * (height + _GAP))
        for i in range(len(faces))
    ]


def largest_size(width: int, tallest: int) -> Size:
    return width, _heights(width, tallest)[-1]


def _heights(width: int, tallest: int) -> list[int]:
    most = int(min(tallest, width * _TALLEST))
    return [*range(int(width / SHAPE), most, 24), most]


@lru_cache(16)
def card_size(faces: tuple[CardFace, ...], widest: int, tallest: int, scale: float) -> Size:
    """The least at which all can be read, or failing that, at which most can."""
    sizes = [
        (width, height)
        for width in sorted({min(_USUAL, widest), min(_WIDEST, widest), widest})
        for height in _heights(width, tallest)
    ]
    longest_first = sorted(faces, key=lambda face: -len(face.text))
    for size in sizes:
        if all(lay_out(face, size, scale).is_whole for face in longest_first):
            return size
    return max(sizes, key=lambda size: sum(lay_out(face, size, scale).is_whole for face in faces))


def draw_spread(ui: Canvas, board: FRect, buttons: Sequence[Button]) -> None:
    faces = [button.card for button in buttons if button.card]
    places = spread_places(board, faces, ui.scale)
    mat = places[0].unionall(places).inflate(2 * _BORDER, 2 * _BORDER)
    ui.add(Region("spread", mat))
    ui.box(mat, theme.PANEL, theme.LINE, 10)
    ui.hide_text(mat)
    for button, face, place in zip(buttons, faces, places, strict=True):
        draw_card(
            ui, place, face, _state(button), name=button.name, click=button.click, tip=button.tip
        )
        if button.look.chosen:
            draw_arrow(ui, place.move(0, 20).midtop, is_from_above=True)


def _state(button: Button) -> State:
    if button.look.chosen:
        return State.SELECTED
    return State.GREYED if button.look.greyed else State.LIT

"""Buttons that are cards, laid out large at the foot of the board."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.ui.table.buttons import Button
from game.ui.table.pointer import point_at
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.card_layout import lay_out
from game.ui.toolkit.cards import SHAPE, CardFace, State, draw_card

_WIDEST, _NARROWEST = 200, 104  # of a card; any more go into further rows
_TALLEST = 2.3  # times its width
_GAP, _BORDER = 10, 12


def spread_places(board: FRect, faces: Sequence[CardFace], scale: float) -> list[FRect]:
    room = board.inflate(-2 * _BORDER, -2 * _BORDER - 8)
    rows = math.ceil(len(faces) / max(1, (room.w + _GAP) // (_NARROWEST + _GAP)))
    across = math.ceil(len(faces) / rows)
    most = int((room.h + _GAP) / rows - _GAP)
    width = int(min(_WIDEST, (room.w + _GAP) / across - _GAP, most * SHAPE))
    height = _height(faces, width, most, scale)
    left = board.centerx - (across * (width + _GAP) - _GAP) / 2
    top = room.bottom + _GAP - rows * (height + _GAP)
    first = FRect(round(left), top, width, height)
    return [
        first.move(i % across * (width + _GAP), i // across * (height + _GAP))
        for i in range(len(faces))
    ]


def _height(faces: Sequence[CardFace], width: int, most: int, scale: float) -> int:
    """The least at which all can be read, or failing that, at which most can."""
    heights = range(int(width / SHAPE), int(min(most, width * _TALLEST)) + 1, 24)
    best, most_whole = heights.start, 0
    for height in heights:
        whole = sum(lay_out(face, (width, height), scale).is_whole for face in faces)
        if whole > most_whole:
            best, most_whole = height, whole
        if whole == len(faces):
            break
    return best


def draw_spread(ui: Canvas, board: FRect, buttons: Sequence[Button]) -> None:
    faces = [button.card for button in buttons if button.card]
    places = spread_places(board, faces, ui.scale)
    mat = places[0].unionall(places).inflate(2 * _BORDER, 2 * _BORDER)
    ui.add(Region("spread", mat))
    ui.box(mat, theme.PANEL, theme.LINE, 10)
    ui.written = [item for item in ui.written if not mat.colliderect(item[1])]
    for button, face, place in zip(buttons, faces, places, strict=True):
        draw_card(
            ui, place, face, _state(button), name=button.name, click=button.click, tip=button.tip
        )
    for button in buttons:
        if button.look.chosen:
            point_at(ui, button.name)


def _state(button: Button) -> State:
    if button.look.chosen:
        return State.SELECTED
    return State.GREYED if button.look.greyed else State.LIT

"""A few deeds set side by side, each after its icon, in the log's folds and in the recap."""

from collections.abc import Sequence

from msgspec import Struct

from game.boards.data import Point
from game.ui.table.changes import Deed
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas

ROW = 17
_ICON, _GAP = 19, 9
_MORE = "dots_horizontal"


class Bit(Struct, frozen=True):
    x: float
    row: int
    icon: str
    text: str


def set_deeds(ui: Canvas, deeds: Sequence[Deed], room: float, most: int) -> tuple[Bit, ...]:
    """In at most so many rows, though the first deed is always whole. Dots stand for the rest."""
    bits: list[Bit] = []
    x, row = 0.0, 0
    for deed in deeds:
        rows = ui.wrap(deed.text, room - _ICON, theme.SMALL)
        if bits and (len(rows) > 1 or x + _ICON + ui.width(rows[0], theme.SMALL) > room):
            if row + len(rows) >= most:
                return (*bits, Bit(x - _GAP + 2, row, _MORE, ""))
            x, row = 0, row + 1
        for i, text in enumerate(rows):
            bits.append(Bit(x, row + i, "" if i else deed.icon, text))
        row += len(rows) - 1
        x += _ICON + ui.width(rows[-1], theme.SMALL) + _GAP
    return tuple(bits)


def height_of(bits: Sequence[Bit]) -> float:
    return ROW * (bits[-1].row + 1) if bits else 0


def draw_deeds(ui: Canvas, corner: Point, bits: Sequence[Bit], tint: str, ink: str) -> None:
    for bit in bits:
        x, y = corner[0] + bit.x, corner[1] + ROW * (bit.row + 0.5)
        if bit.icon:
            ui.icon(bit.icon, (x + 8, y), 16, tint if bit.text else theme.DIM)
        if bit.text:
            ui.text(bit.text, (x + _ICON, y), theme.SMALL, ink)

"""Where the packs lie on their page. Each is as wide as its cards' names need."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.setup import Group
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas

PAD, LINE = 6, 16
HEADING, TICK = 28, 26  # the height of a pack's name, and the room at its left
NAME = 2 * LINE + 2  # the height of a card's
_GAP, _AIR = 6, 8  # between packs; beside a card's name
_NARROWEST, _LOWEST = 56, 150  # a card; a pack


class Place(NamedTuple):
    """From the top left corner of all the packs."""

    pack: Group
    rect: FRect
    cards: tuple[FRect, ...]


def _card_width(ui: Canvas, name: str) -> float:
    """With its name in one line or two."""
    words = name.split()
    breaks = ((" ".join(words[:i]), " ".join(words[i:])) for i in range(len(words)))
    least = min(max(ui.width(line, theme.SMALL) for line in lines) for lines in breaks)
    return max(_NARROWEST, least + _AIR)


def _rows(widths: Mapping[Group, float], room: float) -> list[list[Group]]:
    """Each goes into the first row that has room for it."""
    rows: list[list[Group]] = []
    for pack, width in widths.items():
        free = (row for row in rows if sum(widths[each] + _GAP for each in row) + width <= room)
        if row := next(free, None):
            row.append(pack)
        else:
            rows.append([pack])
    return rows


def _stretched(widths: Sequence[float], rect: FRect, gap: float) -> list[FRect]:
    """Side by side. The room to spare goes to the narrowest, so that they are nearly alike."""
    room, widest = rect.w - gap * (len(widths) - 1), sorted(widths, reverse=True)
    level = min((room - sum(widest[:i])) / (len(widths) - i) for i in range(len(widths)))
    places, x = [], rect.x
    for width in widths:
        places.append(FRect(x, rect.y, max(width, level), rect.h))
        x = places[-1].right + gap
    return places


def pack_words(ui: Canvas, pack: Group, rect: FRect) -> tuple[str, ...]:
    return ui.wrap(pack.text, rect.w - 2 * PAD - 4, theme.SMALL)


def lay_out(
    ui: Canvas, packs: Sequence[Group], names: Mapping[str, str], size: tuple[float, float]
) -> list[Place]:
    """They fill this size, and are higher only if they must be."""
    cards = {pack: [_card_width(ui, names[value]) for value in pack.values] for pack in packs}
    widths = {
        pack: 2 * PAD + max(sum(cards[pack]), TICK + ui.width(pack.name, theme.SMALL, "bold"))
        for pack in packs
    }
    rows, places = _rows(widths, size[0]), []
    height = max(_LOWEST, (size[1] + _GAP) // len(rows) - _GAP)
    for i, row in enumerate(rows):
        strip = FRect(0, i * (height + _GAP), size[0], height)
        spare = (strip.w + _GAP) / sum(widths[pack] + _GAP for pack in row)
        rects = _stretched([(widths[pack] + _GAP) * spare - _GAP for pack in row], strip, _GAP)
        for pack, rect in zip(row, rects):
            head = HEADING + 3 + LINE * len(pack_words(ui, pack, rect))
            shelf = FRect(rect.x + PAD, rect.y + head, rect.w - 2 * PAD, rect.h - head - 4)
            places.append(Place(pack, rect, tuple(_stretched(cards[pack], shelf, 0))))
    return places

"""As many cards as there are, in the room that there is."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from pygame import FRect

from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.card_layout import Size, lay_out
from game.ui.toolkit.cards import SHAPE, CardFace, Held, draw_card

_GAP, _WIDEST = 3, 150
_PRICE_WIDTH = 40  # of a card on which no title crowds out the price
_NARROWEST, _FLATTEST = 0.38, 3.6  # a card's width over its height


def draw_grid(ui: Canvas, rect: FRect, cards: Sequence[Held], are_for_sale: bool = False) -> None:
    """In the shape in which they tell the most, and above all their price if they are for sale."""
    faces = tuple(card.side for card in cards if isinstance(card.side, CardFace))
    w, h = _best_size(faces, (rect.w, rect.h), ui.scale, are_for_sale)
    across = int((rect.w + _GAP) // (w + _GAP))
    for i, card in enumerate(cards):
        place = FRect(rect.x + i % across * (w + _GAP), rect.y + i // across * (h + _GAP), w, h)
        draw_card(ui, place, card.side, card.state, name=card.name)


def tells_all(ui: Canvas, rect: FRect, faces: tuple[CardFace, ...], are_for_sale: bool) -> bool:
    """Whether a grid there would show every title, and every price if they are for sale."""
    size = _best_size(faces, (rect.w, rect.h), ui.scale, are_for_sale)
    layouts = [lay_out(face, size, ui.scale) for face in faces]
    return all(each.has_title and (each.has_price or not are_for_sale) for each in layouts)


def _sizes(n: int, room: Size) -> Iterator[Size]:
    for rows in range(1, min(n, 4) + 1):
        w = (room[0] + _GAP) // math.ceil(n / rows) - _GAP
        h = (room[1] + _GAP) // rows - _GAP
        if h >= 24 or rows == 1:
            yield min(w, int(h * SHAPE)), min(h, int(w / SHAPE))
            yield min(w, int(h * _FLATTEST), _WIDEST), min(h, int(w / _NARROWEST))
            yield min(w, _PRICE_WIDTH), min(h, int(_PRICE_WIDTH / _NARROWEST))


@lru_cache(64)
def _best_size(faces: tuple[CardFace, ...], room: Size, scale: float, are_for_sale: bool) -> Size:
    def merit(size: Size) -> tuple[int, int, float]:
        layouts = [lay_out(face, size, scale) for face in faces]
        emblem = min(min(layout.window[2:]) for layout in layouts)
        priced = sum(layout.has_price for layout in layouts) if are_for_sale else 0
        return priced, sum(layout.has_title + layout.has_price for layout in layouts), emblem

    return max(_sizes(len(faces), room), key=merit)

"""Cards laid out together. Where they would be too small for their titles, each is a slip."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.card_grid import draw_grid, tells_all
from game.ui.toolkit.cards import CardFace, Held

_LOWEST, _HIGHEST = 17, 30  # a slip's height
_GAP, _MARGIN, _COIN = 2, 3, 14


def draw_shelf(ui: Canvas, rect: FRect, cards: Sequence[Held], are_for_sale: bool = False) -> None:
    """Only those for sale need show their price."""
    if cards and not tells_all(ui, rect, tuple(map(_face, cards)), are_for_sale):
        for has_emblem in (True, False):
            widths = [_width(ui, _face(card), has_emblem, are_for_sale) for card in cards]
            if places := _places(rect, widths):
                for card, place in zip(cards, places):
                    _draw_slip(ui, place, card, has_emblem, are_for_sale)
                return
    draw_grid(ui, rect, cards, are_for_sale)


def _face(card: Held) -> CardFace:
    assert isinstance(card.side, CardFace)
    return card.side


def _width(ui: Canvas, face: CardFace, has_emblem: bool, has_price: bool) -> float:
    price = sum(_COIN + ui.width(n, theme.SMALL, "bold") for _, n in face.price if has_price)
    return 2 * _MARGIN + _LOWEST * has_emblem + ui.width(face.title, theme.SMALL) + price + 2


def _places(rect: FRect, widths: Sequence[float]) -> list[FRect]:
    """Each in the first row that has room for it. None at all, if some do not fit."""
    rows: list[dict[int, float]] = []
    for i, width in enumerate(widths):
        row = next((row for row in rows if sum(row.values()) + width <= rect.w), None)
        if row is None:
            rows.append(row := {})
        row[i] = width + _GAP
    height = min(_HIGHEST, (rect.h + _GAP) // len(rows) - _GAP)
    if height < _LOWEST or max(widths) > rect.w:
        return []
    places = {}
    for number, row in enumerate(rows):
        x, spare = rect.x, (rect.w + _GAP - sum(row.values())) / len(row)
        for i, width in row.items():
            places[i] = FRect(x, rect.y + number * (height + _GAP), width + spare - _GAP, height)
            x += width + spare
    return [places[i] for i in range(len(widths))]


def _draw_slip(ui: Canvas, rect: FRect, card: Held, has_emblem: bool, has_price: bool) -> None:
    face, y = _face(card), rect.centery
    is_hot = ui.add(Region(card.name or f"slip:{rect}", rect, card=face))
    fill = art.mix(theme.INK, face.colour, 0.35 if is_hot else 0.18)
    ui.box(rect, fill, art.mix(face.colour, theme.INK, 0.35), 3)
    if has_emblem:
        pale = art.mix(face.colour, theme.BONE, 0.4)
        ui.icon(face.emblem, (rect.x + 2 + _LOWEST / 2, y), _LOWEST, pale)
    ui.text(face.title, (rect.x + _MARGIN + (_LOWEST + 1) * has_emblem, y), theme.SMALL)
    x = rect.right - _MARGIN
    for icon, amount in reversed(face.price if has_price else ()):
        x = ui.text(amount, (x, y), theme.SMALL, face="bold", align=1).left - _COIN
        ui.icon(icon, (x + _COIN / 2, y), _COIN - 1)

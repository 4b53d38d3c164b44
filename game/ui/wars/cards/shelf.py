"""Cards laid out together. Where they would be too small for their titles, each is a slip."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs
from pygame import FRect

from game.core.words import count
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Name, Region
from game.ui.toolkit.card_grid import draw_grid, tells_all
from game.ui.toolkit.cards import SHAPE, CardFace, Held, fan, lay_card
from game.ui.wars.cards.faces import POOL, Price

_LOWEST, _HIGHEST = 17, 30  # a slip's height
_GAP, _MARGIN, _COIN = 2, 3, 14
_PILE, _FANNED = 96, 4  # a pile's greatest height, and the cards that it shows


class _Slip(NamedTuple):
    """What one has room for."""

    has_emblem: bool
    title: str
    price: Price


def draw_shelf(ui: Canvas, rect: FRect, cards: Sequence[Held], are_for_sale: bool = False) -> None:
    """Those for sale must show their price, and the others their pools."""
    faces = tuple(map(_face, cards))
    prices = [tuple(c for c in face.price if are_for_sale or c[0] == POOL) for face in faces]
    if cards and not tells_all(ui, rect, faces, any(prices)):
        titles, untitled = [face.title for face in faces], [""] * len(faces)
        forms = [(True, titles), (False, titles)] + [(True, untitled)] * (not are_for_sale)
        for has_emblem, words in forms:
            slips = [_Slip(has_emblem, *each) for each in zip(words, prices)]
            if places := _places(rect, [_width(ui, slip) for slip in slips]):
                for card, slip, place in zip(cards, slips, places):
                    _draw_slip(ui, place, card, slip)
                return
    draw_grid(ui, rect, cards, any(prices))


def draw_pile(ui: Canvas, rect: FRect, cards: Sequence[Held], name: Name) -> None:
    """A few of them stand for all, on one button. Nothing, if there is no room for that."""
    if rect.h < theme.BUTTON:
        return
    rect = rect.move_to(h=min(rect.h, _PILE))
    is_hot = ui.add(Region(name, rect))
    ui.box(rect, art.mix(theme.INK, theme.LOYALTY, 0.3 if is_hot else 0.14), theme.LINE)
    shown, height = cards[:: -(-len(cards) // _FANNED)], min(58, int(rect.h) - 10)
    size, hand = (int(height * SHAPE), height), FRect(rect.x + 10, rect.y + 4, 118, rect.h - 8)
    for card, (place, tilt) in zip(shown, fan(hand, len(shown), size)):
        lay_card(ui, place, structs.replace(_face(card), title="", price=()), tilt=tilt)
    x, has_room = hand.right + 12, rect.h >= 44
    words = f"{count(len(cards), 'card')} on offer"
    ui.text(words, (x, rect.centery - 9 * has_room), theme.SMALL, face="bold")
    if has_room:
        ui.text("Click to browse", (x, rect.centery + 9), theme.SMALL, theme.DIM)


def _face(card: Held) -> CardFace:
    assert isinstance(card.side, CardFace)
    return card.side


def _width(ui: Canvas, slip: _Slip) -> float:
    price = sum(_COIN + ui.width(n, theme.SMALL, "bold") for _, n in slip.price)
    return 2 * _MARGIN + _LOWEST * slip.has_emblem + ui.width(slip.title, theme.SMALL) + price + 2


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


def _draw_slip(ui: Canvas, rect: FRect, card: Held, slip: _Slip) -> None:
    face, y = _face(card), rect.centery
    is_hot = ui.add(Region(card.name or f"slip:{rect}", rect, card=face))
    fill = art.mix(theme.INK, face.colour, 0.35 if is_hot else 0.18)
    ui.box(rect, fill, art.mix(face.colour, theme.INK, 0.35), 3)
    if slip.has_emblem:
        pale = art.mix(face.colour, theme.BONE, 0.4)
        ui.icon(face.emblem, (rect.x + 2 + _LOWEST / 2, y), _LOWEST, pale)
    if slip.title:
        title = ui.text(
            slip.title, (rect.x + _MARGIN + (_LOWEST + 1) * slip.has_emblem, y), theme.SMALL
        )
        if face.intruder:
            ui.lines([title.midleft, title.midright], theme.BAD, 2)
    x = rect.right - _MARGIN
    for icon, amount in reversed(slip.price):
        x = ui.text(amount, (x, y), theme.SMALL, face="bold", align=1).left - _COIN
        ui.icon(icon, (x + _COIN / 2, y), _COIN - 1)

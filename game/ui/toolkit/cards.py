"""Cards on the screen: one, a fan of them, and the enlarged one beside the pointer.

Any Region with a `card` has it enlarged while the pointer is on it, so a button or a piece can
stand for a card too. The App does that last of all, and the enlarged card takes no clicks.
"""

from collections.abc import Sequence

from msgspec import Struct
from pygame import FRect

from game.ui.toolkit import drafts
from game.ui.toolkit.canvas import Canvas, Name, Region, Tip
from game.ui.toolkit.card_face import Art, CardBack, CardFace, Intruder, Side, State
from game.ui.toolkit.card_layout import Size, lay_out, reading_size
from game.ui.toolkit.card_pictures import card_picture
from game.ui.toolkit.widgets import Click

__all__ = [
    "Art",
    "CardBack",
    "CardFace",
    "Intruder",
    "Side",
    "State",
    "card_picture",
    "reading_size",
]

SHAPE = 5 / 7  # a card's width over its height
_LIFT = 4  # of a lit card under the pointer
_BESIDE = 12  # between an enlarged card and what it enlarges
_MOST_TILT, _TILT_STEP = 9, 3  # degrees: of a fan's last card, and from one card to the next


class Held(Struct, frozen=True):
    """One card of a fan."""

    side: Side
    name: Name = None
    state: State = State.PLAIN


def draw_card(
    ui: Canvas,
    rect: FRect,
    side: Side,
    state: State = State.PLAIN,
    *,
    name: Name = None,
    click: Click | None = None,
    tip: Tip = None,
    tilt: float = 0,
    bare: float = 0,
) -> bool:
    """Returns whether it is hovered. With a Target as its `name` it needs no `add_target`.

    `bare` is the width at its left that the next card leaves uncovered, if one overlaps it.
    """
    hidden = None  # what only the enlarged card would show
    if isinstance(side, CardFace) and (bare or not lay_out(side, _size(rect), ui.scale).is_whole):
        hidden = side
    is_hot = ui.add(Region(name or (side, *rect), rect.copy(), click, tip, card=hidden))
    is_lifted = is_hot and state is State.LIT
    lay_card(ui, rect.move(0, -_LIFT * is_lifted), side, state, tilt, bare)
    return is_hot


def lay_card(
    ui: Canvas,
    rect: FRect,
    side: Side,
    state: State = State.PLAIN,
    tilt: float = 0,
    bare: float = 0,
) -> None:
    """Only its picture: the pointer meets what lies under it."""
    look = side, _size(rect), ui.scale, state, tilt
    if drafts.is_dealt(ui, card_picture, *look):
        ui.blit(card_picture(*look), rect.center)
    if ui.notes_text and isinstance(side, CardFace):
        for row in lay_out(side, _size(rect), ui.scale).rows:
            if row.face and (not bare or row.x + row.width <= bare):
                place = FRect(rect.x + row.x, rect.y + row.y - row.size / 2, row.width, row.size)
                ui.note(row.text, place)


def _size(rect: FRect) -> Size:
    return round(rect.w), round(rect.h)


def fan(rect: FRect, n: int, size: Size) -> list[tuple[FRect, float]]:
    """Each card's place and tilt, from left to right about the middle of the rectangle.

    They overlap only as much as they must. The outer ones hang lower, by the height to spare.
    """
    (w, h), half = size, (n - 1) / 2
    step = min(w + 2, (rect.w - w) / max(1, n - 1))
    most = min(_MOST_TILT, _TILT_STEP * half)
    droop = max(0, min(rect.h - h, most * 1.2))
    places = []
    for i in range(n):
        share = (i - half) / half if half else 0
        place = FRect(0, rect.centery - h / 2 + droop * (share**2 - 0.5), w, h)
        place.centerx = rect.centerx + step * (i - half)
        places.append((place, float(round(most * share))))
    return places


def draw_fan(ui: Canvas, rect: FRect, hand: Sequence[Held], size: Size) -> list[FRect]:
    """Returns the cards' places."""
    places = fan(rect, len(hand), size)
    step = places[1][0].x - places[0][0].x if len(hand) > 1 else size[0]
    for i, (held, (place, tilt)) in enumerate(zip(hand, places)):
        bare = step if step < size[0] and i < len(hand) - 1 else 0
        draw_card(ui, place, held.side, held.state, name=held.name, tilt=tilt, bare=bare)
    return [place for place, _ in places]


def enlarged_place(area: FRect, target: FRect, size: Size) -> FRect:
    """Above the target if it lies low, so that the rest of its row stays in sight; else beside."""
    place, room = FRect((0, 0), size), area.inflate(-16, -16)
    place.midbottom = (target.centerx, target.top - _BESIDE)
    if place.top < room.top:
        place.midleft = (target.right + _BESIDE, target.centery)
        if place.right > room.right:
            place.right = target.left - _BESIDE
        if place.left < room.left:
            place.midtop = (target.centerx, target.bottom + _BESIDE)
    return place.clamp(room)


def draw_enlarged(ui: Canvas, face: CardFace, target: FRect) -> None:
    place = enlarged_place(ui.area, target, reading_size(face, ui.scale))
    ui.hide_text(place)
    lay_card(ui, place, face)

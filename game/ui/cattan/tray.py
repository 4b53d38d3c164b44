"""The hand as a fan of cards, with its rates at the bank, and the development cards."""

from collections import Counter

from msgspec import Struct
from pygame import FRect

from game.cattan.box import BANK_RATE, KINDS, Card
from game.cattan.moves import Play
from game.cattan.table import Table
from game.cattan.targets import InHand
from game.core.moves import Target
from game.ui.cattan import faces
from game.ui.table.stage import Lights, Stage, add_target
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.cards import Held, Side, State, draw_fan, fan, lay_card

_STEP = 63  # from one resource to the next
HAND_WIDTH = _STEP * len(KINDS)
_WIDTH = 490  # whatever is held, so that no button moves
_RESOURCE, _DEVELOPMENT = (50, 72), (72, 98)  # the sizes of cards
_MOST_ALIKE, _MOST_BACKS = 4, 12  # that show; the count tells the rest
_LIFT = 4


class HeldCard(Target, Struct, frozen=True):
    """A development card in the tray. No move points at it."""

    card: Card


def slot_of(tray: FRect, kind: int) -> FRect:
    return FRect(tray.x + kind * _STEP, tray.y, _STEP - 1, tray.h)


def cards_place(tray: FRect) -> FRect:
    """Of the development cards."""
    return FRect(tray.x + HAND_WIDTH + 12, tray.y, _WIDTH - HAND_WIDTH - 18, tray.h)


def state_of(target: Target, lights: Lights) -> State:
    if target in lights.selected:
        return State.SELECTED
    return State.LIT if target in lights.lit or target in lights.marked else State.PLAIN


def draw_tray(ui: Canvas, rect: FRect, stage: Stage[Table]) -> float:
    view = stage.view
    seat = next(each for each in (stage.viewer, stage.asked, view.state.active) if each is not None)
    if view.shows_hand(seat):
        draw_hand(ui, rect, view, seat, stage.lights, is_open=True)
    else:
        ui.cached(_draw_hidden_hand, rect, view[seat].held, tuple(view.rates(seat)))
    mark = rect.x + HAND_WIDTH + 4, rect.bottom - 8  # whose hand it is
    ui.icon(theme.SEAT_MARKS[seat], mark, 16, theme.SEAT_COLOURS[seat])
    _draw_development_cards(ui, cards_place(rect), stage, seat)
    return _WIDTH


# Resources


def draw_hand(
    ui: Canvas, rect: FRect, view: Table, seat: int, lights: Lights, is_open: bool
) -> None:
    """Like cards lie together. Of a hand that is not open there is one of each, with no count."""
    for kind, rate in enumerate(view.rates(seat)):
        n, state = view[seat].hand[kind] if is_open else None, state_of(InHand(kind), lights)
        ui.cached(_draw_alike, slot_of(rect, kind), kind, n, state)
        ui.cached(_draw_rate, slot_of(rect, kind), rate)


def _draw_alike(ui: Canvas, slot: FRect, kind: int, n: int | None, state: State) -> None:
    # A card that is to be clicked only lifts: enlarged, it would hide the bank.
    enlarged = faces.resource_face(kind) if state is State.PLAIN else None
    is_hovered = ui.add(Region(InHand(kind), slot.copy(), card=enlarged))
    aside = kind - len(KINDS) // 2
    place = FRect((0, 0), _RESOURCE).move_to(midtop=(slot.centerx, slot.y + 3 + 1.5 * aside**2))
    if state is State.SELECTED or (is_hovered and state is State.LIT):
        place.y -= _LIFT
    if n == 0:
        ui.box(place, theme.GROUND, theme.LINE)
        ui.picture(faces.resource_picture(kind), place.center, 34, theme.LINE)
    shown = 1 if n is None else min(n, _MOST_ALIKE)
    for i in range(shown):
        turn = i - (shown - 1) / 2
        tilt, own = 2 * aside + 4 * turn, state if i == shown - 1 else State.PLAIN
        lay_card(ui, place.move(3 * turn, 0), faces.small_resource(kind), own, tilt)
    at = place.right - 8, place.bottom - 11
    if n is None:
        ui.circle(at, 11, theme.INK)
        ui.text("?", at, face="bold", align=0.5)
    else:
        faces.draw_count(ui, at, n)


def _draw_rate(ui: Canvas, slot: FRect, rate: int) -> None:
    x, y = slot.centerx, slot.bottom - 9
    if rate == BANK_RATE:
        ui.text(f"{rate}:1", (x, y), theme.SMALL, theme.DIM, align=0.5)
    else:
        ui.icon("anchor", (x - 13, y), 14, theme.GOOD)
        ui.text(f"{rate}:1", (x - 3, y), theme.SMALL, theme.GOOD, "bold")


def _draw_hidden_hand(ui: Canvas, rect: FRect, held: int, rates: tuple[int, ...]) -> None:
    """Its size and its rates are public."""
    room = FRect(rect.x + 8, rect.y, HAND_WIDTH - 16, rect.h - 22)
    _draw_backs(ui, room, faces.RESOURCE_BACK, _RESOURCE, held, State.PLAIN)
    for kind, rate in enumerate(rates):
        slot = slot_of(rect, kind)
        add_target(ui, InHand(kind), slot.copy())
        ui.picture(faces.resource_picture(kind), (slot.x + 12, slot.bottom - 9), 16)
        _draw_rate(ui, slot.move(2 if rate == BANK_RATE else 8, 0), rate)


def _draw_backs(
    ui: Canvas, room: FRect, back: Side, size: tuple[int, int], n: int, state: State
) -> None:
    shown = min(n, _MOST_BACKS)
    close = room.inflate(min(0, size[0] + 24 * (shown - 1) - room.w), 0)
    places = fan(close, shown, size)
    for place, tilt in places:
        lay_card(ui, place, back, state, tilt)
    last = places[-1][0]
    faces.draw_count(ui, (last.right - 9, last.bottom - 11), n)


# Development cards


def _size_among(cards: int) -> tuple[int, int]:
    return _DEVELOPMENT if cards < 3 else _RESOURCE


def _draw_development_cards(ui: Canvas, room: FRect, stage: Stage[Table], seat: int) -> None:
    view = stage.view
    cards = Counter(view[seat].cards)
    if Card.UNSEEN in cards:
        peek = stage.peek if seat == stage.asked else None
        tip = "Development cards, face down. Whoever holds them may click to Peek."
        ui.add(Region(HeldCard(Card.UNSEEN), room, peek, tip))
        state = State.LIT if peek else State.PLAIN
        n = cards.total()
        ui.cached(_draw_backs, room, faces.DEVELOPMENT_BACK, _size_among(n), n, state)
        return
    hand = []
    for card in cards:
        state = State.LIT if stage.picker.knows(Play(card).verb) else State.PLAIN
        hand.append(Held(faces.development_face(view, card), HeldCard(card), state))
    ui.cached(_draw_open_cards, room, tuple(hand), tuple(cards.values()))


def _draw_open_cards(
    ui: Canvas, room: FRect, hand: tuple[Held, ...], counts: tuple[int, ...]
) -> None:
    for place, n in zip(draw_fan(ui, room, hand, _size_among(len(hand))), counts):
        if n > 1:
            faces.draw_count(ui, (place.x + 11, place.y + 12), n, theme.SMALL)

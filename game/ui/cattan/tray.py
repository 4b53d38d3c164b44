"""The hand with its rates at the bank, the bank, and the development cards."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from pygame import FRect

from game.cattan.box import BANK_RATE, KINDS, Card
from game.cattan.moves import Play
from game.cattan.table import Table
from game.cattan.targets import InBank, InHand
from game.core.moves import Target
from game.ui.cattan.pictures import card_picture, draw_card, resource_picture
from game.ui.table.stage import Lights, Stage, add_target
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Region

_STEP = 62  # from one resource to the next
_HAND = tuple(InHand(kind) for kind in KINDS)
_BANK = tuple(InBank(kind) for kind in KINDS)
_CARDS_AT, _WIDTH = 358, 434  # whatever is held, so that no button moves


class HeldCard(Target, Struct, frozen=True):
    """A development card in the tray. No move points at it."""

    card: Card


def spread(cards: Sequence[int]) -> list[int]:
    """The resource of each card."""
    return [kind for kind in KINDS for _ in range(cards[kind])]


def place_of(tray: FRect, target: InHand | InBank) -> FRect:
    top, height = (0, 58) if isinstance(target, InHand) else (64, 40)
    return FRect(tray.x + 44 + target.kind * _STEP, tray.y + top, _STEP - 4, height)


def draw_tray(ui: Canvas, rect: FRect, stage: Stage[Table]) -> float:
    view = stage.view
    seat = next(each for each in (stage.viewer, stage.asked, view.state.active) if each is not None)
    draw_resources(ui, rect, view, seat, stage.lights)
    cards = Counter(view[seat].cards)
    if unseen := cards.pop(Card.UNSEEN, 0):
        place = FRect(rect.x + _CARDS_AT, rect.y, 46, 58)
        peek = stage.peek if seat == stage.asked else None
        tip = "Development cards, face down. Whoever holds them may click to Peek."
        ui.add(Region(HeldCard(Card.UNSEEN), place, peek, tip))
        ui.cached(_draw_pile, place, card_picture(Card.UNSEEN, view.classic), unseen, bool(peek))
    rows = 2 if len(cards) <= 4 else 3
    for i, (card, n) in enumerate(cards.items()):
        step = (rect.h + 2) / rows
        place = FRect(rect.x + _CARDS_AT + i // rows * 37, rect.y + i % rows * step, 35, step - 2)
        add_target(ui, HeldCard(card), place)
        is_playable = stage.picker.knows(Play(card).verb)
        ui.cached(_draw_pile, place, card_picture(card, view.classic), n, is_playable)
    return _WIDTH


def _draw_pile(ui: Canvas, place: FRect, picture: str, n: int, is_lit: bool) -> None:
    draw_card(ui, place, picture)
    if is_lit:
        ui.box(place, edge=theme.GOLD, radius=4)
    if n > 1:
        at = (place.right - 9, place.bottom - 9)
        ui.circle(at, 9, theme.INK)
        ui.text(str(n), at, theme.SMALL, face="bold", align=0.5)


def draw_resources(
    ui: Canvas, rect: FRect, view: Table, seat: int, lights: Lights, is_draft: bool = False
) -> None:
    hand = tuple(view[seat].hand) if view.shows_hand(seat) else None
    title, bank = ("Give", None) if is_draft else ("Hand", tuple(view.state.bank))
    ui.cached(_draw_hand, rect, title, hand, tuple(view.rates(seat)), lights.among(_HAND))
    ui.cached(_draw_bank, rect, bank, lights.among(_BANK))


def _draw_hand(
    ui: Canvas,
    rect: FRect,
    title: str,
    hand: tuple[int, ...] | None,
    rates: tuple[int, ...],
    lights: Lights,
) -> None:
    ui.text(title, (rect.x + 2, rect.y + 20), theme.SMALL, theme.DIM)
    ui.text("Rate", (rect.x + 2, rect.y + 47), theme.SMALL, theme.FAINT)
    for kind, rate in enumerate(rates):
        place = _draw_slot(ui, rect, InHand(kind), lights, theme.RAISED)
        ui.picture(resource_picture(kind), (place.x + 19, place.y + 21), 32)
        n = hand[kind] if hand else None
        size = theme.LARGE if (n or 0) < 10 else theme.SMALL
        at, colour = (place.right - 12, place.y + 21), theme.BONE if n else theme.FAINT
        ui.text("?" if n is None else str(n), at, size, colour, "bold", 0.5)
        x, y = place.centerx, place.y + 47
        if rate == BANK_RATE:
            ui.text(f"{rate}:1", (x, y), theme.SMALL, theme.DIM, align=0.5)
        else:
            ui.icon("anchor", (x - 13, y), 14, theme.GOOD)
            ui.text(f"{rate}:1", (x - 3, y), theme.SMALL, theme.GOOD, "bold")


def _draw_bank(ui: Canvas, rect: FRect, bank: tuple[int, ...] | None, lights: Lights) -> None:
    """With None, the same row is for asking rivals."""
    ui.text("Bank" if bank else "Get", (rect.x + 2, rect.y + 84), theme.SMALL, theme.DIM)
    for kind in KINDS:
        place = _draw_slot(ui, rect, InBank(kind), lights, theme.GROUND)
        x = place.x + 19 if bank else place.centerx
        ui.picture(resource_picture(kind), (x, place.centery), 26)
        if bank:
            at, colour = (
                (place.right - 12, place.centery),
                theme.BONE if bank[kind] else theme.FAINT,
            )
            ui.text(str(bank[kind]), at, theme.SMALL, colour, "bold", 0.5)


def _draw_slot(
    ui: Canvas, rect: FRect, target: InHand | InBank, lights: Lights, fill: str
) -> FRect:
    place = place_of(rect, target)
    if add_target(ui, target, place) or target in lights.selected:
        fill = theme.HOVER
    if target in lights.selected:
        ui.box(place, fill, theme.BONE, weight=4)
    elif target in lights.lit | lights.marked:
        ui.box(place, fill, theme.GOLD, weight=2)
    else:
        ui.box(place, fill, theme.LINE, weight=1)
    return place

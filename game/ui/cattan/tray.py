"""The hand, the bank, and the offer that lies on the table."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from pygame import FRect

from game.cattan.box import KINDS, Card
from game.cattan.moves import Topic
from game.cattan.state import Offer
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


class HeldCard(Target, Struct, frozen=True):
    """A development card in the tray. No move points at it."""

    card: Card


def spread(cards: Sequence[int]) -> list[int]:
    """The resource of each card."""
    return [kind for kind in KINDS for _ in range(cards[kind])]


def _whose(stage: Stage[Table]) -> int:
    if stage.viewer is not None:
        return stage.viewer
    return stage.question.seat if stage.question else stage.view.state.active


def draw_tray(ui: Canvas, rect: FRect, stage: Stage[Table]) -> float:
    view, seat, question = stage.view, _whose(stage), stage.question
    titles = ("Give", "Get") if question and question.topic is Topic.DRAFT else ("Hand", "Bank")
    hand = tuple(view[seat].hand) if view.shows_hand(seat) else (None,) * len(KINDS)
    upper, lower = FRect(rect.x, rect.y, 44, 58), FRect(rect.x, rect.y + 64, 44, 40)
    ui.cached(_draw_row, upper, titles[0], _HAND, hand, stage.lights.among(_HAND))
    ui.cached(_draw_row, lower, titles[1], _BANK, tuple(view.state.bank), stage.lights.among(_BANK))
    x = rect.x + 48 + len(KINDS) * _STEP
    cards = Counter(view[seat].cards)
    for i, (card, n) in enumerate(cards.items()):
        place = FRect(x + i // 2 * 42, rect.y + i % 2 * 53, 38, 51)
        add_target(ui, HeldCard(card), place)
        draw_card(ui, place, card_picture(card, view.classic))
        if n > 1:
            ui.text(f"×{n}", (place.right - 2, place.bottom - 8), theme.SMALL, face="bold", align=1)
    return x + (len(cards) + 1) // 2 * 42 + 4 - rect.x


def _draw_row(
    ui: Canvas,
    start: FRect,
    title: str,
    targets: tuple[InHand | InBank, ...],
    counts: tuple[int | None, ...],
    lights: Lights,
) -> None:
    ui.text(title, (start.x + 2, start.centery), theme.SMALL, theme.DIM)
    for target, n in zip(targets, counts):
        is_hand = isinstance(target, InHand)
        place = FRect(start.right + target.kind * _STEP, start.y, _STEP - 4, start.h)
        fill = theme.RAISED if is_hand else theme.GROUND
        if add_target(ui, target, place) or target in lights.selected:
            fill = theme.HOVER
        if target in lights.lit | lights.selected | lights.marked:
            ui.box(place, fill, theme.GOLD, weight=2)
        else:
            ui.box(place, fill, theme.LINE, weight=1)
        ui.picture(
            resource_picture(target.kind), (place.x + 19, place.centery), 34 if is_hand else 26
        )
        size = theme.LARGE if is_hand and (n or 0) < 10 else theme.SMALL
        at, colour = (place.right - 12, place.centery), theme.BONE if n else theme.FAINT
        ui.text("?" if n is None else str(n), at, size, colour, "bold", 0.5)


def draw_offer(ui: Canvas, area: FRect, view: Table, offer: Offer) -> None:
    rect = FRect(area.x + 8, area.bottom - 150, 236, 142)
    ui.add(Region("offer", rect))
    ui.box(rect, theme.PANEL, theme.SEAT_COLOURS[offer.seat])
    for row, (verb, cards) in enumerate((("gives", offer.gives), ("gets", offer.wants))):
        y = rect.y + 14 + 68 * row
        name = ui.text(view.name(offer.seat), (rect.x + 10, y), face="bold", room=160)
        ui.text(verb, (name.right + 5, y))
        for i, kind in enumerate(spread(cards)):
            draw_card(ui, FRect(rect.x + 10 + 26 * i, y + 13, 30, 40), resource_picture(kind))

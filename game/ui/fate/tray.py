"""The tray: the gods on offer, or else a hand and the dice on the table."""

import math
from functools import partial

from pygame import FRect

from game.boards.data import Point
from game.core.questions import Option
from game.fate.costs import payment
from game.fate.moves import PickGod, Topic
from game.fate.position import Position
from game.fate.state import BLANK, GATE, SIGN, TENTACLE, UNSEEN, Card
from game.fate.targets import Held, Zone
from game.ui.fate.cards import SYMBOL_COLOURS, caption, card_back, frame, symbol
from game.ui.fate.tooltips import card_lines
from game.ui.table.presenter import heading
from game.ui.table.stage import Stage
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.widgets import scrolled_text

_MOST_DICE = 15  # that it has room for
_FACE_COLOURS = {TENTACLE: theme.GOOD, SIGN: theme.BAD, BLANK: theme.LINE}


def draw_tray(ui: Canvas, rect: FRect, stage: Stage[Position]) -> float:
    """Returns the width it took."""
    view, question = stage.view, stage.question
    if question and question.topic is Topic.GOD:
        return _draw_gods(ui, rect, stage, question.options)
    seat = view.state.active if stage.viewer is None else stage.viewer
    if question and (stage.viewer is None or stage.is_open):
        seat = question.seat
    hand, faces = view[seat].hand, sorted(view.state.faces)[:_MOST_DICE]
    step = min(104, 520 / max(1, len(hand)))
    for i, card in enumerate(hand):
        _draw_card(ui, stage, seat, card, FRect(rect.x + i * step, rect.y, step - 4, rect.h))
    x = rect.x + step * len(hand) + 4
    for i, face in enumerate(faces):
        draw_face(ui, (x + 16 + i // 3 * 34, rect.y + 16 + i % 3 * 35), face)
    return x - rect.x + 34 * math.ceil(len(faces) / 3)


def draw_face(ui: Canvas, centre: Point, face: str) -> None:
    ui.box(FRect(centre[0] - 15, centre[1] - 15, 30, 30), _FACE_COLOURS[face], theme.INK)
    if face != BLANK:
        ui.icon("fate/tentacle" if face == TENTACLE else "fate/sign", centre, 23, theme.INK)


def _draw_gods(ui: Canvas, rect: FRect, stage: Stage[Position], options: list[Option]) -> float:
    """The cards dealt, side by side, so that their Gifts can be compared."""
    for i, option in enumerate(options):
        assert isinstance(option.move, PickGod)
        key, card = option.move.god, FRect(rect.x + 356 * i, rect.y, 350, rect.h)
        god, name = stage.view.box.gods[key], f"god:{key}"
        ui.box(card, theme.HOVER if ui.hovered == name else theme.RAISED, theme.GOLD)
        ui.icon(f"fate/gods/{key}", (card.x + 34, card.centery), 52)
        words = FRect(card.x + 68, card.y + 4, card.w - 72, card.h - 8)
        scrolled_text(ui, f"gift-{i}", [heading(god.name), Line(god.text)], words)
        choose, tip = partial(stage.choose, option), partial(card_lines, god)
        ui.add(Region(name, card.inflate(-28, 0), choose, tip))
    return 356 * len(options)


def _draw_card(ui: Canvas, stage: Stage[Position], seat: int, card: Card, rect: FRect) -> None:
    if card.face == UNSEEN:
        card_back(ui, rect, card.back)
        return
    view, held = stage.view, Held(seat, Zone.HAND, card.face, card.back)
    frame(ui, stage.lights, held, rect, art.mix(SYMBOL_COLOURS[card.back], theme.INK, 0.82))
    symbol(ui, card.back, (rect.centerx, rect.y + 20), 28)
    caption(ui, view.name_of(held.about), FRect(rect.x + 3, rect.y + 38, rect.w - 6, 32))
    if card.face == GATE:
        return
    design = view.box.spells[card.face]
    if design.origin == "house":
        ui.icon("home_edit_outline", (rect.right - 11, rect.y + 11), 14, theme.FAINT)
    strip = FRect(rect.x + 4, rect.bottom - 28, rect.w - 8, 24)
    _draw_cost(ui, strip, design.cost, view.pool(seat, view.state.piece))


def _draw_cost(ui: Canvas, strip: FRect, cost: str, pool: str) -> None:
    """Under each symbol, a dot for each that pays it."""
    ui.box(strip, theme.GROUND)
    step = min(22, strip.w / max(1, len(cost)))
    for i, (needed, paid) in enumerate(zip(cost, payment(cost, pool))):
        x = strip.centerx + step * (i - (len(cost) - 1) / 2)
        symbol(ui, needed, (x, strip.centery - 2), 16, bool(paid))
        for j in range(len(paid)):
            ui.circle((x + 5 * (j - (len(paid) - 1) / 2), strip.bottom - 3), 2, theme.GOOD)

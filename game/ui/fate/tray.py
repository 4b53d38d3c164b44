"""The tray: the gods on offer, or else a hand and the dice on the table."""

import math

from pygame import FRect

from game.boards.data import Point
from game.core.questions import Option
from game.fate.costs import payment
from game.fate.moves import PickGod, Topic
from game.fate.position import Position
from game.fate.state import BLANK, GATE, SIGN, TENTACLE, UNSEEN, Card
from game.fate.targets import Dealt, Die, Held, Zone
from game.ui.fate.cards import SYMBOL_COLOURS, caption, card_back, frame, symbol
from game.ui.fate.dice import DicePicker, laid_dice
from game.ui.table.presenter import heading
from game.ui.table.stage import Stage, add_target
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.widgets import scrolled_text

_FEW_DICE = 8  # so many are drawn large
_FACE_COLOURS = {TENTACLE: theme.GOOD, SIGN: theme.BAD, BLANK: theme.LINE}


def draw_tray(ui: Canvas, rect: FRect, stage: Stage[Position]) -> float:
    """Returns the width it took."""
    view, question = stage.view, stage.question
    if question and question.topic is Topic.GOD:
        return _draw_gods(ui, rect, stage, question.options)
    seat = view.state.active if stage.viewer is None else stage.viewer
    if question and (stage.viewer is None or stage.is_open):
        seat = question.seat
    hand, dice = view[seat].hand, laid_dice(view.state.faces)
    step = min(104, 520 / max(1, len(hand)))
    for i, card in enumerate(hand):
        _draw_card(ui, stage, seat, card, FRect(rect.x + i * step, rect.y, step - 4, rect.h))
    x = rect.x + step * len(hand) + 4
    rows = 2 if len(dice) <= _FEW_DICE else 3
    pitch = (rect.h + 2) / rows
    for i, die in enumerate(dice):
        place = FRect(x + i // rows * pitch, rect.y + i % rows * pitch, pitch - 2, pitch - 2)
        _draw_die(ui, stage, die, place)
    return x - rect.x + pitch * math.ceil(len(dice) / rows) + 4 * bool(dice)


def _draw_die(ui: Canvas, stage: Stage[Position], die: Die, rect: FRect) -> None:
    is_picked = isinstance(stage.picker, DicePicker) and die in stage.picker.picked
    frame(ui, stage.lights, die, rect, theme.GOLD if is_picked else theme.GROUND)
    draw_face(ui, rect.center, die.face, rect.w * 0.76)
    if is_picked:
        corner = (rect.right - 9, rect.y + 9)
        ui.circle(corner, 9, theme.INK)
        ui.icon("check_bold", corner, 13)


def draw_face(ui: Canvas, centre: Point, face: str, size: float = 30) -> None:
    ui.box(FRect(0, 0, size, size).move_to(center=centre), _FACE_COLOURS[face], theme.INK)
    if face != BLANK:
        ui.icon(
            "fate/tentacle" if face == TENTACLE else "fate/sign", centre, size * 0.77, theme.INK
        )


def _draw_gods(ui: Canvas, rect: FRect, stage: Stage[Position], options: list[Option]) -> float:
    """The cards dealt, side by side, so that their Gifts can be compared."""
    for i, option in enumerate(options):
        assert isinstance(option.move, PickGod)
        key, card = option.move.god, FRect(rect.x + 356 * i, rect.y, 350, rect.h)
        god = stage.view.box.gods[key]
        frame(ui, stage.lights, Dealt(key), card, theme.RAISED)
        ui.icon(f"fate/gods/{key}", (card.x + 34, card.centery), 52)
        words = FRect(card.x + 68, card.y + 4, card.w - 72, card.h - 8)
        scrolled_text(ui, f"gift-{i}", [heading(god.name), Line(god.text)], words)
        add_target(ui, Dealt(key), card.inflate(-28, 0))  # over the words, beside their bar
    return 356 * len(options)


def _draw_card(ui: Canvas, stage: Stage[Position], seat: int, card: Card, rect: FRect) -> None:
    if card.face == UNSEEN:
        card_back(ui, rect, card.back, seat)
        if seat == stage.asked:  # a click peeks
            ui.icon("eye", (rect.centerx, rect.bottom - 14), 16, theme.GOLD)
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

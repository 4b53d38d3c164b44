"""A faction's card: it lies over the board, and leaves the tracks and the question in sight."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect, Surface

from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.card_pictures import aura, rounded, wash
from game.ui.toolkit.cards import CardFace, draw_card
from game.ui.toolkit.keeping import kept
from game.ui.toolkit.miniatures import draw_miniature
from game.ui.toolkit.widgets import columns, paragraphs
from game.ui.wars.cards.faces import COMBAT, POOL, POWER, combat_text
from game.ui.wars.cards.sheets import FactionSheet, Slot, UnitEntry
from game.ui.wars.cards.shelf import draw_shelf
from game.ui.wars.figures import miniature_for
from game.wars.model.units import KINDS

_RIM, _HEAD, _CAPTION = 4, 38, 19
_LINE = 16  # from one line of small text to the next
_CHIP = 24  # the height of a rule that is only named


def draw_faction_card(ui: Canvas, rect: FRect, sheet: FactionSheet, time_taken: str) -> None:
    """Its top right corner is left free for a button."""
    _draw_board(ui, rect, sheet.colour)
    inner = rect.inflate(-22, -16)
    _draw_head(ui, FRect(inner.x, inner.y, inner.w - 40, _HEAD - 6), sheet)
    body = FRect(inner.x, inner.y + _HEAD, inner.w, inner.h - _HEAD - 2)
    left = body.move_to(w=body.w * 0.2)
    middle = FRect(left.right + 10, body.y, body.w * 0.385, body.h)
    right = FRect(middle.right + 10, body.y, body.right - middle.right - 10, body.h)
    notes = list(sheet.notes)
    if time_taken:
        notes.append(Line(time_taken, theme.DIM, icon="timer_outline"))
    _draw_portrait(ui, left, sheet, notes)
    top = _draw_units(ui, middle.move_to(h=middle.h * 0.62), sheet)
    _draw_rules(ui, FRect(middle.x, top + 6, middle.w, middle.bottom - top - 6), sheet)
    _draw_books(ui, right, sheet)


@kept
def _board(size: tuple[int, int], colour: str, rim: int) -> Surface:
    frame = [art.mix(colour, theme.INK, share) for share in (0, 0.35, 0.35, 0.6)]
    board = wash(size, *frame)
    inner = board.get_rect().inflate(-2 * rim, -2 * rim)
    shades = [art.mix(theme.GROUND, colour, share) for share in (0.22, 0.1, 0.1, 0.04)]
    board.blit(wash(inner.size, *shades), inner)
    board.blit(rounded(size, 2 * rim, "#ffffff"), special_flags=pygame.BLEND_RGBA_MULT)
    return board


def _draw_board(ui: Canvas, rect: FRect, colour: str) -> None:
    at = ui.pixels(rect)
    ui.paste(_board(at.size, colour, ui.px(_RIM)), at.topleft)


def _pale(colour: str) -> str:
    return art.mix(colour, theme.BONE, 0.55)


def _draw_head(ui: Canvas, rect: FRect, sheet: FactionSheet) -> None:
    x, y = rect.right, rect.centery
    for icon, words in reversed(sheet.counters):
        x = ui.text(words, (x, y), theme.SMALL, face="bold", align=1).left
        ui.icon(icon, (x - 11, y), 16, _pale(sheet.colour))
        x -= 32
    ui.icon(sheet.sigil, (rect.x + 15, y), 30, sheet.colour)
    end = ui.text(sheet.name, (rect.x + 38, y), theme.LARGE, face="title").right
    if sheet.player:
        ui.text(sheet.player, (end + 12, y), face="bold", room=x - end)


def _draw_portrait(ui: Canvas, rect: FRect, sheet: FactionSheet, notes: Sequence[Line]) -> None:
    """The Great Old Ones, above the notes."""
    window = rect.move_to(h=max(40, rect.h - paragraphs(ui, notes, rect, draw=False) - 4))
    at = ui.pixels(window)
    ui.paste(aura(at.size, sheet.colour), at.topleft)
    ui.box(window, edge=art.mix(sheet.colour, theme.INK, 0.4), radius=0)
    n = len(sheet.gods)
    height = min(window.h / 1.22, window.w / (0.4 + 0.6 * n))
    # Where the window is tall, the greater ones stand behind and above.
    rise = min(0.45 * height, (window.h - 1.22 * height) / max(1, n - 1)) if n > 1 else 0
    for i, god in reversed(list(enumerate(sheet.gods))):
        place = i - (n - 1) / 2
        foot = (window.centerx + 0.6 * height * place, window.centery + 0.3 * height - rise * place)
        figure = miniature_for(god.kind, sheet.colour, sheet.sigil)
        bounds = draw_miniature(ui, figure, foot, int(height))
        ui.add(Region(f"god:{god.kind}", bounds.clip(window), card=god.face))
    paragraphs(ui, notes, rect.move_to(y=window.bottom + 6))


def _draw_units(ui: Canvas, rect: FRect, sheet: FactionSheet) -> float:
    """Returns where they end."""
    x = rect.x + 2
    for icon, word in ((POWER, "cost"), (COMBAT, "Combat"), (POOL, "in the pool")):
        ui.icon(icon, (x + 7, rect.y + 8), 14, theme.DIM)
        x = ui.text(word, (x + 17, rect.y + 8), theme.SMALL, theme.DIM).right + 14
    rows = math.ceil(len(sheet.units) / 2)
    step = max(33, min(58, (rect.h - _CAPTION) // rows, rect.h // 5))
    halves = columns(FRect(rect.x, rect.y + _CAPTION, rect.w, step - 2), 2, 3)
    for i, entry in enumerate(sheet.units):
        _draw_unit(ui, halves[i // rows].move(0, i % rows * step), entry, sheet.colour)
    return rect.y + _CAPTION + rows * step


def _draw_unit(ui: Canvas, rect: FRect, entry: UnitEntry, colour: str) -> None:
    is_hot = ui.add(Region(f"unit:{entry.kind}", rect, card=entry.face))
    ui.box(rect, theme.HOVER if is_hot else theme.GROUND)
    height = int(min(rect.h * 0.84, rect.w - 140))
    foot = (rect.x + 3 + height / 2, rect.centery + 0.33 * height)
    draw_miniature(ui, miniature_for(entry.kind, colour), foot, height)
    x, kind = rect.x + height + 6, KINDS[entry.kind]
    face = "bold" if ui.width(kind.name, theme.SMALL, "bold") <= rect.right - x else "body"
    ui.text(kind.name, (x, rect.centery - 8), theme.SMALL, face=face)
    combat = "?" if kind.combat is None else combat_text(kind)
    figures = (entry.face.price[0], (COMBAT, combat), (POOL, f"{entry.pooled}/{entry.owned}"))
    for i, (icon, words) in enumerate(figures):
        ui.icon(icon, (x + 6 + 41 * i, rect.centery + 8), 14, _pale(colour))
        ui.text(words, (x + 15 + 41 * i, rect.centery + 8), theme.SMALL)


def _rows_of(ui: Canvas, rule: CardFace, width: float) -> tuple[str, ...]:
    # The bold name is wider than it is measured here.
    extra = ui.width(rule.title, theme.SMALL, "bold") - ui.width(rule.title, theme.SMALL)
    return ui.wrap(f"{rule.title}: {rule.text}", width - extra - 2, theme.SMALL)


def _chip_places(ui: Canvas, rules: Sequence[CardFace], rect: FRect) -> list[FRect]:
    places: list[FRect] = []
    x, y = rect.topleft
    for rule in rules:
        width = ui.width(rule.title, theme.SMALL) + 12
        if x + width > rect.right:
            x, y = rect.x, y + _CHIP + 2
        places.append(FRect(x, y, width, _CHIP))
        x += width + 3
    return places


def _draw_rules(ui: Canvas, rect: FRect, sheet: FactionSheet) -> None:
    """Written out while there is room. The rest are named, and enlarge like all of them.

    Secrets are only named, or the one that had room would seem to be the one picked.
    """
    y, left = rect.y, [*sheet.rules, *sheet.secrets]
    while len(left) > len(sheet.secrets):
        rows = _rows_of(ui, left[0], rect.w)
        end = y + _LINE * len(rows) + 5
        chips = _chip_places(ui, left[1:], rect.move_to(y=end))
        if (chips[-1].bottom if chips else end - 5) > rect.bottom:
            break
        _draw_rule(ui, FRect(rect.x, y, rect.w, end - y), left.pop(0), rows)
        y = end
    for rule, place in zip(left, _chip_places(ui, left, rect.move_to(y=y))):
        is_hot = ui.add(Region(f"rule:{rule.title}", place, card=rule))
        ui.box(place, theme.HOVER if is_hot else theme.GROUND, art.mix(rule.colour, theme.INK, 0.5))
        title = ui.text(rule.title, place.center, theme.SMALL, _pale(rule.colour), align=0.5)
        _strike(ui, title, rule)


def _strike(ui: Canvas, words: FRect, rule: CardFace) -> None:
    if rule.intruder:
        ui.lines([words.midleft, words.midright], theme.BAD, 2)


def _draw_rule(ui: Canvas, rect: FRect, rule: CardFace, rows: Sequence[str]) -> None:
    ui.add(Region(f"rule:{rule.title}", rect, card=rule))
    y = rect.y + _LINE / 2
    title = ui.text(f"{rule.title}:", (rect.x, y), theme.SMALL, _pale(rule.colour), "bold")
    _strike(ui, title, rule)
    ink = theme.FAINT if rule.intruder else theme.BONE
    ui.text(rows[0][len(rule.title) + 2 :], (title.right + 4, y), theme.SMALL, ink)
    for i, row in enumerate(rows[1:], 1):
        ui.text(row, (rect.x, y + i * _LINE), theme.SMALL, ink)


def _draw_books(ui: Canvas, rect: FRect, sheet: FactionSheet) -> None:
    shelves = [
        (caption, cards)
        for caption, cards in (("Not yet taken", sheet.untaken), ("Loyalty Cards", sheet.cards))
        if cards
    ]
    step = min(128, (rect.h + 5) / 3 if not shelves else max(94, (rect.h - 110) / 3))
    halves = columns(rect.move_to(h=step - 5), 2, 5)
    for i, slot in enumerate(sheet.slots):
        _draw_slot(ui, halves[i % 2].move(0, i // 2 * step), slot, sheet)
    x, top = rect.x, rect.y + 3 * step
    shares = [min(8, max(3, len(cards))) for _, cards in shelves]
    for (caption, cards), share in zip(shelves, shares):
        width = (rect.w + 10) * share / sum(shares) - 10
        ui.text(caption, (x, top + 7), theme.SMALL, theme.DIM)
        draw_shelf(ui, FRect(x, top + _CAPTION, width, rect.bottom - top - _CAPTION), cards)
        x += width + 10


def _draw_slot(ui: Canvas, rect: FRect, slot: Slot, sheet: FactionSheet) -> None:
    if slot.book:
        draw_card(ui, rect, slot.book.side, slot.book.state)
        return
    ui.box(rect, theme.GROUND, art.mix(sheet.colour, theme.INK, 0.6), 7)
    ui.icon(sheet.sigil, rect.center, rect.h * 0.8, art.mix(theme.GROUND, sheet.colour, 0.1))
    has_foot = slot.is_met or slot.progress is not None
    rows = ui.wrap(slot.requirement, rect.w - 12, theme.SMALL)
    y = rect.centery - _LINE * (len(rows) - 1 + has_foot) / 2 - 2 * has_foot
    for i, row in enumerate(rows):
        ui.text(row, (rect.centerx, y + i * _LINE), theme.SMALL, align=0.5)
    foot = FRect(rect.x + 8, rect.bottom - 19, rect.w - 16, 14)
    if slot.is_met:
        ui.text("Met: a spellbook is due", foot.center, theme.SMALL, theme.GOOD, align=0.5)
    elif slot.progress:
        _draw_progress(ui, foot, *slot.progress, sheet.colour)


def _draw_progress(ui: Canvas, rect: FRect, have: int, need: int, colour: str) -> None:
    end = ui.text(f"{have} of {need}", rect.midright, theme.SMALL, face="bold", align=1).left
    bar = FRect(rect.x, rect.centery - 4, end - rect.x - 8, 8)
    for i, step in enumerate(columns(bar, need, 2)):
        ui.box(step, colour if i < have else theme.RAISED, radius=2)

"""What cards are drawn from: symbols, backs, frames and captions."""

from itertools import accumulate, pairwise

from pygame import FRect

from game.boards.data import Point
from game.core.data import NOBODY
from game.core.moves import Target
from game.fate.state import SYMBOLS
from game.ui.table.names import FaceDown
from game.ui.table.stage import Lights, add_target
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas

SYMBOL_COLOURS = dict(
    zip(SYMBOLS, ("#c9a3ef", "#b9cbe8", "#8fd6b0", "#f3a06a", "#efe3a1", "#8ed3e8"))
)


def symbol(ui: Canvas, back: str, at: Point, size: float, lit: bool = True) -> None:
    ui.icon(f"fate/symbols/{back.lower()}", at, size, SYMBOL_COLOURS[back] if lit else theme.FAINT)


def card_back(ui: Canvas, rect: FRect, back: str, seat: int = NOBODY) -> None:
    if seat != NOBODY:
        add_target(ui, FaceDown(seat), rect)
    ui.box(rect, "#221a33", SYMBOL_COLOURS[back], 3)
    symbol(ui, back, rect.center, min(*rect.size, 56) - 5)


def frame(ui: Canvas, lights: Lights, target: Target, rect: FRect, fill: str) -> None:
    """Something to click, with an edge that shows how it stands."""
    is_hot = add_target(ui, target, rect)
    is_chosen = target in lights.selected or target in lights.marked
    if is_chosen:
        edge, weight = theme.BONE, 3
    elif target in lights.lit:
        edge, weight = theme.GOLD, 2
    else:
        edge, weight = theme.LINE, 1
    ui.box(rect, art.mix(fill, theme.BONE, 0.12 if is_hot or is_chosen else 0), edge, 5, weight)


def _halves(name: str) -> list[str]:
    words = name.split()
    cut = min(
        range(1, len(words) + 1),
        key=lambda i: max(len(" ".join(part)) for part in (words[:i], words[i:])),
    )
    return [" ".join(part) for part in (words[:cut], words[cut:]) if part]


def caption(ui: Canvas, name: str, rect: FRect, colour: str = theme.BONE) -> None:
    """A name on at most two lines, or in a crowded Lodge its initials."""
    initials = "".join(f"{word[0]}." for word in name.split() if word[0].isupper())
    roomy = [name] if ui.width(name, theme.SMALL) <= rect.w - 4 else _halves(name)
    for rows in (roomy, [initials or name], [initials.replace(".", "") or name]):
        if all(ui.width(row, theme.SMALL) <= rect.w + 1 for row in rows):
            break
    for i, row in enumerate(rows):
        at = (rect.centerx, rect.centery + 15 * (i - (len(rows) - 1) / 2))
        ui.text(row, at, theme.SMALL, colour, align=0.5, room=rect.w + 1)


def shelf(ui: Canvas, names: list[str], rect: FRect) -> list[FRect]:
    """A place for each card: as wide as its name needs, and the widest give way first."""
    widths = [max(60, *(ui.width(row, theme.SMALL) + 9 for row in _halves(n))) for n in names]
    while sum(widths) > rect.w and max(widths) > 36:
        widths[widths.index(max(widths))] = 36
    stretch = min(1.25, rect.w / max(1, sum(widths)))
    edges = [rect.x + stretch * x for x in accumulate(widths, initial=0.0)]
    return [FRect(left, rect.y, right - left - 3, rect.h) for left, right in pairwise(edges)]

"""What each seat did in the whole game, and how its luck ran."""

from msgspec import Struct
from pygame import FRect

from game.core.totals import Total
from game.ui.scenes.score_table import HEAD, Finisher
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.widgets import columns

_LABEL, _TALLEST = 156, 64  # the width of a row's title, and its greatest height
_ICONS = {
    "battles": "sword_cross",
    "kills": "skull",
    "captures": "handcuffs",
    "losses": "grave_stone",
    "rituals": "candle",
    "independents": "eye",
    "produced": "barley",
    "sevens": "dice_multiple",
    "trades": "handshake",
    "bank_trades": "bank",
    "destroyed": "fire",
    "lost": "home_remove",
    "stolen": "domino_mask",
    "discarded": "cards",
    "rites": "candle",
    "raids": "police_badge",
    "spells": "auto_fix",
    "artifacts": "diamond_stone",
    "monsters": "spider",
    "curses": "skull",
}


class TotalRow(Struct, frozen=True):
    total: Total
    values: tuple[float, ...]  # by seat


def draw_totals(
    ui: Canvas, rect: FRect, rows: tuple[TotalRow, ...], ranked: tuple[Finisher, ...]
) -> None:
    """A column for each seat, in the order of the points. The highest of a row is boxed."""
    cells = columns(FRect(rect.x + _LABEL, rect.y, rect.w - _LABEL, HEAD), len(ranked), 0)
    y = rect.y + HEAD / 2
    ui.text("Totals", (rect.x, y), theme.SMALL, theme.DIM)
    has_names = all(ui.width(each.name, theme.SMALL) + 30 <= cells[0].w for each in ranked)
    for each, cell in zip(ranked, cells):
        ui.add(Region(f"column:{each.seat}", cell, tip=each.name))
        name = each.name if has_names else ""
        x = cell.centerx - ui.width(name, theme.SMALL) / 2
        ui.icon(each.sigil, (x, y), 20, each.colour)
        ui.text(name, (x + 13, y), theme.SMALL, theme.DIM)
    step = min(_TALLEST, (rect.h - HEAD) / len(rows))
    for i, row in enumerate(rows):
        total, values = row.total, [round(value, 1) for value in row.values]  # as they are shown
        line = FRect(rect.x, rect.y + HEAD + i * step, rect.w, step)
        ui.add(Region(f"total:{total.id}", line, tip=total.help))
        if i % 2 == 0:
            ui.box(line, theme.PANEL)
        icon = "clover" if total.is_luck else _ICONS[total.id]
        ui.icon(icon, (line.x + 15, line.centery), 17, theme.DIM)
        ui.text(total.title, (line.x + 31, line.centery), theme.BODY)
        for each, cell in zip(ranked, cells):
            value = values[each.seat]
            is_most = value == max(values) > max(0, min(values))
            _draw_value(ui, FRect(cell.x, line.y, cell.w, line.h), total, value, is_most)


def _draw_value(ui: Canvas, cell: FRect, total: Total, value: float, is_most: bool) -> None:
    text, colour = str(value), theme.BONE if value else theme.FAINT
    if total.is_luck and value:
        text, colour = f"{value:+.1f}".replace("-", "−"), theme.GOOD if value > 0 else theme.BAD
    elif total.is_luck:
        text, colour = "0", theme.FAINT
    size = theme.BODY if cell.w > 56 else theme.SMALL
    if is_most:
        box = FRect(0, 0, max(30, ui.width(text, size, "bold") + 10), min(26, cell.h - 2))
        ui.box(box.move_to(center=cell.center), theme.GROUND, theme.FAINT, 9)
    ui.text(text, cell.center, size, colour, "bold" if is_most else "body", align=0.5)

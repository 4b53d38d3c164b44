"""The two tables of the scoring screen: points by source, and the totals."""

from msgspec import Struct
from pygame import FRect

from game.core.totals import Total
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.widgets import columns

HEAD = 40  # of either table
_SOURCE, _TIME, _LABEL = 58, 70, 156  # widths of columns
REVEAL_SECONDS = 0.5  # for each seat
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


class Finisher(Struct, frozen=True):
    """A seat at the end of the game."""

    seat: int
    name: str
    sigil: str
    colour: str
    faction: str  # empty if the name says it
    verdict: str
    points: tuple[int, ...]  # by source
    time: str
    won: bool


class TotalRow(Struct, frozen=True):
    total: Total
    values: tuple[float, ...]  # by seat


def row_name(seat: int) -> str:
    return f"finisher:{seat}"


def draw_points(
    ui: Canvas, rect: FRect, sources: tuple[str, ...], ranked: tuple[Finisher, ...], since: float
) -> None:
    """The last place is shown first."""
    headings = (*sources, "Total") if len(sources) > 1 else sources
    width = _SOURCE * max(2, len(headings))
    cells = columns(FRect(rect.right - _TIME - width, rect.y, width, HEAD), len(headings), 0)
    clock = FRect(rect.right - _TIME, rect.y, _TIME, HEAD)
    for heading, cell in zip((*headings, "Time"), (*cells, clock)):
        for i, word in enumerate(ui.wrap(heading, cell.w - 2, theme.SMALL)[::-1]):
            ui.text(word, (cell.centerx, cell.y + 28 - 16 * i), theme.SMALL, theme.DIM, align=0.5)
    step = (rect.h - HEAD) / len(ranked)
    for place, each in enumerate(ranked):
        row = FRect(rect.x, rect.y + HEAD + place * step, rect.w, step - 4)
        is_shown = ui.motion.progress(since, REVEAL_SECONDS * (len(ranked) - place)) == 1
        _draw_seat(ui, row, cells[0].x, each, is_shown)
        ui.text(each.time, (clock.centerx, row.centery), theme.SMALL, theme.DIM, align=0.5)
        if not is_shown:
            ui.text("?", (cells[-1].centerx, row.centery), theme.LARGE, theme.DIM, align=0.5)
            continue
        for points, cell in zip(each.points, cells[:-1]):
            colour = theme.BONE if points else theme.FAINT
            ui.text(str(points), (cell.centerx, row.centery), colour=colour, align=0.5)
        ui.text(str(sum(each.points)), (cells[-1].centerx, row.centery), 24, face="bold", align=0.5)


def _draw_seat(ui: Canvas, row: FRect, right: float, each: Finisher, is_shown: bool) -> None:
    has_won = each.won and is_shown
    note = " · ".join(filter(None, ("Winner" if has_won else "", each.faction, each.verdict)))
    x, y = row.x + 48, row.centery - 9 if note else row.centery
    room = right - x - 26 * has_won
    is_cut = max(ui.width(each.name, face="bold"), ui.width(note, theme.SMALL)) > room
    tip = f"{each.name}\n{note}".strip() if is_cut else None
    is_hot = ui.add(Region(row_name(each.seat), row, tip=tip))
    ground = theme.HOVER if is_hot else theme.RAISED
    if has_won:
        ui.box(row, art.mix(ground, each.colour, 0.13), theme.BONE)
    else:
        ui.box(row, ground)
    ui.icon(each.sigil, (row.x + 24, row.centery), min(32, row.h - 12), each.colour)
    end = ui.text(each.name, (x, y), face="bold", room=room).right
    if has_won:
        ui.icon("crown", (end + 14, y), 18)
    ui.text(note, (x, row.centery + 10), theme.SMALL, theme.DIM, room=right - x + 12)


def draw_totals(
    ui: Canvas, rect: FRect, rows: tuple[TotalRow, ...], ranked: tuple[Finisher, ...]
) -> None:
    """A column for each seat, in the order of the points. The highest of a row is boxed."""
    cells = columns(FRect(rect.x + _LABEL, rect.y, rect.w - _LABEL, HEAD), len(ranked), 0)
    ui.text("Totals", (rect.x, rect.y + 28), theme.SMALL, theme.DIM)
    for each, cell in zip(ranked, cells):
        ui.add(Region(f"column:{each.seat}", cell, tip=each.name))
        if all(ui.width(other.name, theme.SMALL) <= cell.w - 4 for other in ranked):
            ui.icon(each.sigil, (cell.centerx, cell.y + 9), 20, each.colour)
            ui.text(each.name, (cell.centerx, cell.y + 28), theme.SMALL, theme.DIM, align=0.5)
        else:
            ui.icon(each.sigil, (cell.centerx, cell.y + 24), 24, each.colour)
    step = (rect.h - HEAD) / len(rows)
    for i, (total, values) in enumerate((row.total, row.values) for row in rows):
        line = FRect(rect.x, rect.y + HEAD + i * step, rect.w, step)
        ui.add(Region(f"total:{total.id}", line, tip=total.help))
        if i % 2 == 0:
            ui.box(line, theme.RAISED)
        icon = "clover" if total.is_luck else _ICONS[total.id]
        ui.icon(icon, (line.x + 15, line.centery), 17, theme.DIM)
        ui.text(total.title, (line.x + 31, line.centery), theme.BODY)
        for each, cell in zip(ranked, cells):
            value = values[each.seat]
            is_most = value == max(values) > min(values)
            _draw_value(ui, FRect(cell.x, line.y, cell.w, line.h), total, value, is_most)


def _draw_value(ui: Canvas, cell: FRect, total: Total, value: float, is_most: bool) -> None:
    text, colour = str(value), theme.BONE if value else theme.FAINT
    if total.is_luck and round(value, 1):
        text, colour = f"{value:+.1f}".replace("-", "−"), theme.GOOD if value > 0 else theme.BAD
    elif total.is_luck:
        text, colour = "0", theme.FAINT
    size = theme.BODY if cell.w > 56 else theme.SMALL
    if is_most:
        box = FRect(0, 0, max(30, ui.width(text, size, "bold") + 10), min(26, cell.h - 2))
        ui.box(box.move_to(center=cell.center), theme.GROUND, theme.FAINT, 9)
    ui.text(text, cell.center, size, colour, "bold" if is_most else "body", align=0.5)

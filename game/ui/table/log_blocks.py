"""One turn of the log: which of its lines show, how they are set, and how they are drawn."""

from collections.abc import Collection, Sequence

from msgspec import Struct
from pygame import FRect

from game.core.events import Announced, Ended, Report, Reseated
from game.ui.table.changes import AnyChronicler
from game.ui.table.deeds import ROW, Bit, draw_deeds, height_of
from game.ui.table.names import Fold, LogLine
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Region

INDENT = 22  # of all words, past the sigil or the icon
_CHEVRON = 18
_ABOVE, _BETWEEN = 6, 2


class Badge(Struct, frozen=True):
    icon: str
    colour: str


class Entry(Struct, frozen=True):
    index: int  # of its report
    badge: Badge
    rows: tuple[str, ...]
    is_strong: bool  # it happened to a person

    @property
    def height(self) -> float:
        return ROW * len(self.rows) + _BETWEEN


class Heading(Struct, frozen=True):
    index: int
    badge: Badge
    rows: tuple[str, ...]
    is_folded: bool | None = None  # None: it has no fold
    gist: tuple[Bit, ...] = ()

    @property
    def height(self) -> float:
        height = _ABOVE + ROW * len(self.rows) + height_of(self.gist) + _BETWEEN
        return height if self.is_folded is None else max(theme.BUTTON, height)


class Block(Struct, frozen=True, cache_hash=True):
    heading: Heading | None  # None: it is what came before the first turn
    entries: tuple[Entry, ...]
    height: float

    @classmethod
    def of(cls, heading: Heading | None, entries: Sequence[Entry]) -> "Block":
        height = sum(entry.height for entry in entries) + (heading.height if heading else 0)
        return cls(heading, tuple(entries), height)


def heading_rows(ui: Canvas, text: str, room: float) -> tuple[str, ...]:
    return ui.wrap(text, room - _CHEVRON, theme.SMALL, "bold")


def outlives_fold(report: Report, people: Collection[int], chronicler: AnyChronicler) -> bool:
    """What a person did or suffered does, and news for the whole table."""
    event = report.event
    if any(seat in people for seat in event.hits):
        return True
    if isinstance(event, Announced | Ended | Reseated):
        return not event.hits
    return event.seat in people and not isinstance(event, chronicler.chatter)


def draw_blocks(ui: Canvas, column: FRect, window: FRect, blocks: tuple[Block, ...]) -> None:
    """Only what lies in the `window` is in sight."""
    y = column.y
    for block in blocks:
        if heading := block.heading:
            if y + heading.height > window.y:
                _draw_heading(ui, FRect(column.x, y, column.w, heading.height), heading)
            y += heading.height
        for entry in block.entries:
            if y + entry.height > window.y and y < window.bottom:
                _draw_entry(ui, FRect(column.x, y, column.w, entry.height), entry)
            y += entry.height


def _draw_heading(ui: Canvas, rect: FRect, heading: Heading) -> None:
    words = ROW * len(heading.rows) + height_of(heading.gist)
    top = rect.y + (rect.h - words + _ABOVE - _BETWEEN) / 2
    if heading.is_folded is not None:
        if ui.add(Region(Fold(heading.index), rect)):
            ui.box(rect, theme.RAISED, radius=2)
        chevron = "chevron_right" if heading.is_folded else "chevron_down"
        ui.icon(chevron, (rect.right - 9, top + ROW / 2), _CHEVRON, theme.DIM)
    ui.lines([(rect.x, rect.y + 1), (rect.right, rect.y + 1)], theme.RAISED)
    ui.icon(heading.badge.icon, (rect.x + 9, top + ROW / 2), 17, heading.badge.colour)
    for i, row in enumerate(heading.rows):
        ui.text(row, (rect.x + INDENT, top + ROW * (i + 0.5)), theme.SMALL, theme.BONE, "bold")
    corner = (rect.x + INDENT, top + ROW * len(heading.rows))
    draw_deeds(ui, corner, heading.gist, heading.badge.colour, theme.DIM)


def _draw_entry(ui: Canvas, rect: FRect, entry: Entry) -> None:
    if ui.add(Region(LogLine(entry.index), rect)):
        ui.box(rect, theme.RAISED, radius=2)
    ui.icon(entry.badge.icon, (rect.x + 10, rect.y + ROW / 2), 14, entry.badge.colour)
    ink = theme.BONE if entry.is_strong else theme.DIM
    for i, row in enumerate(entry.rows):
        ui.text(row, (rect.x + INDENT, rect.y + ROW * (i + 0.5)), theme.SMALL, ink)

"""The log panel: newest last, grouped by turn."""

from bisect import bisect_right
from collections.abc import Sequence
from operator import attrgetter

from msgspec import Struct
from pygame import FRect

from game.core.data import NOBODY
from game.core.events import PhaseBegan, Report, TurnBegan
from game.core.game import AnyGame
from game.core.moves import Target
from game.ui.table.names import LogLine
from game.ui.table.presenter import AnyPresenter
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Name, Region
from game.ui.toolkit.widgets import scrolling

_ROW = 17
_FIRST_SIGHT = 40  # older lines are measured only once somebody scrolls
_TOP = attrgetter("top")


class _Badge(Struct, frozen=True):
    seat: int
    sigil: str
    colour: str


class _Measured(Struct, frozen=True, cache_hash=True):
    index: int
    seat: int
    is_heading: bool
    rows: tuple[str, ...]
    top: float  # from that of the first line that is measured
    height: float


def _measured(ui: Canvas, index: int, report: Report, room: float, top: float) -> _Measured:
    is_heading = isinstance(report.event, TurnBegan | PhaseBegan)
    if is_heading:
        rows, gap = ui.wrap(report.text, room - 10, theme.SMALL, "bold"), 7
    else:
        rows, gap = ui.wrap(report.text, room, theme.SMALL), 2
    return _Measured(index, report.event.seat, is_heading, rows, top, len(rows) * _ROW + gap)


class LogPanel:
    def __init__(self, presenter: AnyPresenter) -> None:
        self.presenter = presenter
        self.lines: list[Report] = []  # those with text
        self._reports: Sequence[Report] = ()
        self._read = 0  # of the reports
        self._is_whole = False
        self._measured_for: object = None
        self._first = 0  # the first line that is measured
        self._measured: list[_Measured] = []
        self._height = 0.0  # of those

    def read(self, reports: Sequence[Report]) -> None:
        """Before each frame. They may have grown, but any other change must bring another list."""
        if reports is not self._reports:
            self._reports, self._read, self.lines, self._measured_for = reports, 0, [], None
        self.lines += [report for report in reports[self._read :] if report.text]
        self._read = len(reports)

    def pointed(self, hovered: Name) -> tuple[Target, ...]:
        """What the hovered line speaks of."""
        if isinstance(hovered, LogLine) and hovered.index < len(self.lines):
            return self.lines[hovered.index].event.at
        return ()

    def explain(self, view: AnyGame, line: LogLine) -> list[Line]:
        return self.presenter.explain_event(view, self.lines[line.index].event)

    def draw(self, ui: Canvas, rect: FRect, view: AnyGame) -> None:
        self._measure(ui, rect.w - 22)
        measured = self._measured
        with scrolling(ui, "log", rect, self._height, upward=True) as top:
            first = max(0, bisect_right(measured, rect.y - top, key=_TOP) - 1)
            stop = bisect_right(measured, rect.bottom - top, key=_TOP)
            shown = tuple(measured[first:stop])
            badges = frozenset(self._badge(view, seat) for seat in {line.seat for line in shown})
            ui.cached(_draw_lines, FRect(rect.x, top, rect.w - 12, 0), shown, badges)

    def _badge(self, view: AnyGame, seat: int) -> _Badge:
        if seat == NOBODY:
            return _Badge(seat, "circle_double", theme.DIM)
        return _Badge(seat, self.presenter.sigil(view, seat), self.presenter.colour(view, seat))

    def _measure(self, ui: Canvas, room: float) -> None:
        if ui.scrolls.get("log", 0) > 0:
            self._is_whole = True
        if self._measured_for != (room, ui.scale, self._is_whole):
            self._measured_for = (room, ui.scale, self._is_whole)
            self._first = 0 if self._is_whole else max(0, len(self.lines) - _FIRST_SIGHT)
            self._measured, self._height = [], 0.0
        for index in range(self._first + len(self._measured), len(self.lines)):
            line = _measured(ui, index, self.lines[index], room, self._height)
            self._measured.append(line)
            self._height += line.height


def _draw_lines(
    ui: Canvas, column: FRect, lines: tuple[_Measured, ...], badges: frozenset[_Badge]
) -> None:
    of_seat = {badge.seat: badge for badge in badges}
    for line in lines:
        rect = FRect(column.x, column.y + line.top, column.w, line.height)
        if line.is_heading:
            _draw_heading(ui, rect, line, of_seat[line.seat])
        else:
            _draw_line(ui, rect, line, of_seat[line.seat].colour)


def _draw_heading(ui: Canvas, rect: FRect, line: _Measured, badge: _Badge) -> None:
    y = rect.y + 5 + _ROW / 2
    ui.icon(badge.sigil, (rect.x + 8, y), 15, badge.colour)
    for i, row in enumerate(line.rows):
        ui.text(row, (rect.x + 20, y + _ROW * i), theme.SMALL, theme.BONE, "bold")


def _draw_line(ui: Canvas, rect: FRect, line: _Measured, colour: str) -> None:
    if ui.add(Region(LogLine(line.index), rect)):
        ui.box(rect, theme.RAISED, radius=2)
    ui.box(FRect(rect.x + 1, rect.y + 2, 3, rect.h - 4), colour, radius=0)
    for i, row in enumerate(line.rows):
        ui.text(row, (rect.x + 10, rect.y + _ROW * (i + 0.5)), theme.SMALL, theme.DIM)

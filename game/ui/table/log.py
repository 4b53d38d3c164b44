"""The log panel: newest last, grouped by turn."""

from bisect import bisect_right
from collections.abc import Sequence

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


class _Shown(Struct, frozen=True):
    index: int
    rows: tuple[str, ...]
    top: float
    height: float
    colour: str
    icon: str  # of a heading


def _is_heading(report: Report) -> bool:
    return isinstance(report.event, TurnBegan | PhaseBegan)


def _rows(ui: Canvas, report: Report, room: float) -> tuple[str, ...]:
    if _is_heading(report):
        return ui.wrap(report.text, room - 10, theme.SMALL, "bold")
    return ui.wrap(report.text, room, theme.SMALL)


class LogPanel:
    def __init__(self, presenter: AnyPresenter) -> None:
        self.presenter = presenter
        self.lines: list[Report] = []  # those with text
        self._reports: Sequence[Report] = ()
        self._read = 0  # of the reports
        self._is_whole = False
        self._measured_for: object = None
        self._first = 0  # the first line that is measured
        self._rows: list[tuple[str, ...]] = []
        self._tops = [0.0]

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
        tops = self._tops
        with scrolling(ui, "log", rect, tops[-1], upward=True) as top:
            first = max(0, bisect_right(tops, rect.y - top) - 1)
            stop = min(len(self._rows), bisect_right(tops, rect.bottom - top))
            shown = tuple(self._shown(view, i, top) for i in range(first, stop))
            ui.cached(_draw_lines, rect, shown)

    def _measure(self, ui: Canvas, room: float) -> None:
        if ui.scrolls.get("log", 0) > 0:
            self._is_whole = True
        if self._measured_for != (room, ui.scale, self._is_whole):
            self._measured_for = (room, ui.scale, self._is_whole)
            self._first = 0 if self._is_whole else max(0, len(self.lines) - _FIRST_SIGHT)
            self._rows, self._tops = [], [0.0]
        for report in self.lines[self._first + len(self._rows) :]:
            rows, gap = _rows(ui, report, room), 7 if _is_heading(report) else 2
            self._rows.append(rows)
            self._tops.append(self._tops[-1] + len(rows) * _ROW + gap)

    def _shown(self, view: AnyGame, i: int, top: float) -> _Shown:
        report, tops = self.lines[self._first + i], self._tops
        seat = report.event.seat
        colour = theme.DIM if seat == NOBODY else self.presenter.colour(view, seat)
        icon = ""
        if _is_heading(report):
            icon = "circle_double" if seat == NOBODY else self.presenter.sigil(view, seat)
        height = tops[i + 1] - tops[i]
        return _Shown(self._first + i, self._rows[i], top + tops[i], height, colour, icon)


def _draw_lines(ui: Canvas, panel: FRect, lines: tuple[_Shown, ...]) -> None:
    for line in lines:
        rect = FRect(panel.x, line.top, panel.w - 12, line.height)
        if line.icon:
            _draw_heading(ui, rect, line)
        else:
            _draw_line(ui, rect, line)


def _draw_heading(ui: Canvas, rect: FRect, line: _Shown) -> None:
    y = rect.y + 5 + _ROW / 2
    ui.icon(line.icon, (rect.x + 8, y), 15, line.colour)
    for i, row in enumerate(line.rows):
        ui.text(row, (rect.x + 20, y + _ROW * i), theme.SMALL, theme.BONE, "bold")


def _draw_line(ui: Canvas, rect: FRect, line: _Shown) -> None:
    if ui.add(Region(LogLine(line.index), rect)):
        ui.box(rect, theme.RAISED, radius=2)
    ui.box(FRect(rect.x + 1, rect.y + 2, 3, rect.h - 4), line.colour, radius=0)
    for i, row in enumerate(line.rows):
        ui.text(row, (rect.x + 10, rect.y + _ROW * (i + 0.5)), theme.SMALL, theme.DIM)

"""News that is not played back, such as dice, phases and awakenings. It fades by itself."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.data import NOBODY
from game.core.events import Report, Rolled
from game.core.game import AnyGame
from game.ui.table.director import AnyDirector
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.widgets import paragraphs

_MOST = 6  # of one move
_SECONDS = 2.6
_TUMBLE = 0.45
_SIGIL = 18
_ACROSS, _STEP = 8, 31  # dice in a row, and the room for each


class Banner(NamedTuple):
    report: Report

    @property
    def faces(self) -> list[int]:
        """Of its dice, the highest first."""
        event = self.report.event
        return sorted(event.faces, reverse=True) if isinstance(event, Rolled) else []

    @property
    def lines(self) -> list[Line]:
        return [Line(self.report.text, size=theme.BODY)]

    @property
    def indent(self) -> float:
        """For the sigil."""
        return 0 if self.report.event.seat == NOBODY else _SIGIL + 4

    def height(self, ui: Canvas, width: float) -> float:
        words = paragraphs(ui, self.lines, FRect(0, 0, width - 20 - self.indent, 0), draw=False)
        return words + 14 + _STEP * math.ceil(len(self.faces) / _ACROSS)


class Banners:
    def __init__(self, director: AnyDirector) -> None:
        self.director, self.presenter = director, director.presenter
        self.shown: list[Banner] = []
        self._since = 0.0

    def add(self, reports: Sequence[Report], now: float) -> None:
        cued = [(report, self.director.cue(report.event)) for report in reports if report.text]
        if banners := [Banner(report) for report, cue in cued if cue.has_banner]:
            self.shown, self._since = banners[-_MOST:], now

    def expire(self, now: float) -> bool:
        """Returns whether any has gone."""
        if not self.shown or now <= self._since + _SECONDS:
            return False
        self.dismiss()
        return True

    def dismiss(self) -> None:
        self.shown = []

    def draw(self, ui: Canvas, area: FRect, view: AnyGame) -> None:
        """From the top of `area` down: the latest ones, as many as it has room for."""
        y, written = area.y, ui.written[:]
        shown, heights = self.shown[:], [banner.height(ui, area.w) for banner in self.shown]
        while len(shown) > 1 and sum(heights) > area.h:
            del shown[0], heights[0]
        for banner, height in zip(shown, heights):
            self._draw_banner(ui, FRect(area.x, y, area.w, height), banner, view)
            y += height  # with a gap, the log would show through
        ui.written = written

    def _draw_banner(self, ui: Canvas, rect: FRect, banner: Banner, view: AnyGame) -> None:
        event = banner.report.event
        edge = theme.BONE if event.seat == NOBODY else self.presenter.colour(view, event.seat)
        ui.box(rect, theme.GROUND, edge, weight=2)
        ui.add(Region("banner", rect, self.dismiss))
        words = FRect(rect.x + 10, rect.y + 8, rect.w - 20, 0)
        if event.seat != NOBODY:
            sigil = self.presenter.sigil(view, event.seat)
            ui.icon(sigil, (words.x + _SIGIL / 2 - 1, words.y + 10), _SIGIL, edge)
        column = FRect(words.x + banner.indent, words.y, words.w - banner.indent, 0)
        words.h = paragraphs(ui, banner.lines, column)
        for i, face in enumerate(banner.faces):
            share = ui.motion.progress(self._since, _TUMBLE)
            if share < 1:
                face = (face + i + int(share * 5)) % 6 + 1
            bounce = 8 * (1 - share) * (-1) ** i
            x = words.x + 14 + i % _ACROSS * _STEP
            y = words.bottom + 15 + i // _ACROSS * _STEP - bounce
            self.presenter.draw_die(ui, (x, y), face, event)

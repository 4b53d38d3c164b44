"""The log panel: newest last, grouped by turn."""

from bisect import bisect_right
from functools import partial
from typing import Any

from pygame import FRect

from game.core.history import Event
from game.ui.table.presenter import Presenter
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.widgets import scrolling

_ROW = 17
_HEADINGS = ("turn", "phase")
_FIRST_SIGHT = 40  # older lines are measured only once somebody scrolls


def _rows(ui: Canvas, event: Event, room: float) -> tuple[str, ...]:
    if event.kind in _HEADINGS:
        return ui.wrap(event.text, room - 10, theme.SMALL, "bold")
    return ui.wrap(event.text, room, theme.SMALL)


class LogPanel:
    def __init__(self, presenter: Presenter) -> None:
        self.presenter = presenter
        self.pointed: tuple[str, ...] = ()  # what the hovered line speaks of
        self._of: tuple[object, ...] = ()
        self._first = 0
        self._tops = [0.0]

    def draw(self, ui: Canvas, rect: FRect, events: list[Event], view: Any) -> None:
        facts = (rect, view, len(events), ui.scrolls.get("log"))
        ui.repeat(self, facts, partial(self._draw_lines, ui, rect, events, view))

    def _draw_lines(self, ui: Canvas, rect: FRect, events: list[Event], view: Any) -> None:
        room = rect.w - 22
        whole = ui.scrolls.get("log", 0) > 0 or self._of[-1:] == (True,)
        key = (id(events), room, ui.scale, whole)
        if key != self._of or self._first + len(self._tops) - 1 > len(events):
            self._of, self._tops = key, [0.0]
            self._first = 0 if whole else max(0, len(events) - _FIRST_SIGHT)
        for event in events[self._first + len(self._tops) - 1 :]:
            rows = len(_rows(ui, event, room))
            self._tops.append(self._tops[-1] + rows * _ROW + (7 if event.kind in _HEADINGS else 2))
        self.pointed = ()
        with scrolling(ui, "log", rect, self._tops[-1], upward=True) as top:
            for i in range(max(0, bisect_right(self._tops, rect.y - top) - 1), len(self._tops) - 1):
                place = FRect(
                    rect.x, top + self._tops[i], rect.w - 12, self._tops[i + 1] - self._tops[i]
                )
                if place.top > rect.bottom:
                    break
                self._line(ui, place, self._first + i, events[self._first + i], view, room)

    def _line(
        self, ui: Canvas, rect: FRect, index: int, event: Event, view: Any, room: float
    ) -> None:
        presenter = self.presenter
        colour = presenter.colour(view, event.seat) if event.seat >= 0 else theme.DIM
        if event.kind in _HEADINGS:
            y = rect.y + 5 + _ROW / 2
            icon = presenter.sigil(view, event.seat) if event.seat >= 0 else "circle_double"
            ui.icon(icon, (rect.x + 8, y), 15, colour)
            for i, row in enumerate(_rows(ui, event, room)):
                ui.text(row, (rect.x + 20, y + _ROW * i), theme.SMALL, theme.BONE, "bold")
            return
        if ui.add(Region(f"log:{index}", rect, tip=partial(presenter.explain, view, event.about))):
            ui.box(rect, theme.RAISED, radius=2)
            self.pointed = event.at
        ui.box(FRect(rect.x + 1, rect.y + 2, 3, rect.h - 4), colour, radius=0)
        for i, row in enumerate(_rows(ui, event, room)):
            ui.text(row, (rect.x + 10, rect.y + _ROW * (i + 0.5)), theme.SMALL, theme.DIM)

"""A question or a menu that lies over a scene."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.widgets import Click, Field, button, columns, paragraphs, scrolled_text


@dataclass
class Dialog:
    """Any of its buttons closes it; the last is also what Escape does."""

    lines: Sequence[Line]
    buttons: Sequence[tuple[str, Click | None]]
    field: Field | None = None
    chosen: Collection[int] = ()  # the buttons that are shown as switched on
    opened_in: int | None = None  # a run of clicks, which may dismiss it but not act on it

    def draw(self, ui: Canvas, close: Callable[[Click | None], None]) -> None:
        """`close` is given what the clicked button does."""
        ui.cover(150)
        across, width = self._layout()
        rows = math.ceil(len(self.buttons) / across)
        inner = FRect(0, 0, width, 0)
        tall = min(360, paragraphs(ui, self.lines, inner.inflate(-10, 0), draw=False))
        foot = 56 if self.field else 12
        step = min(42, (ui.area.h - 70 - tall - foot) / rows)
        inner.h = tall + foot + rows * step
        inner.center = ui.area.center
        ui.add(Region("outside", ui.area, partial(close, None)))
        ui.add(Region("dialog", inner.inflate(40, 32)))
        ui.box(inner.inflate(40, 32), theme.PANEL, theme.LINE, 8)
        scrolled_text(ui, "dialog", self.lines, FRect(inner.x, inner.y, inner.w, tall))
        if self.field:
            place = FRect(inner.x, inner.y + tall + 4, inner.w, 36)
            self.field.draw(ui, "field", place, "", True, lambda: None)
        for i, (label, act) in enumerate(self.buttons):
            row = FRect(inner.x, inner.y + tall + foot + i // across * step, inner.w, step - 5)
            cell = columns(row, across)[i % across]
            button(ui, f"dialog:{label}", label, cell, partial(close, act), chosen=i in self.chosen)

    def _layout(self) -> tuple[int, float]:
        """How many buttons stand in a row, and its width."""
        if len(self.buttons) <= 3:
            return len(self.buttons), 520
        if len(self.buttons) <= 8:
            return 1, 320
        return 4, 900

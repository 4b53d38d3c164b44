"""A screen, and the dialogs that lie over one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pygame import FRect

from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.widgets import Field, button, columns, paragraphs, scrolled_text

if TYPE_CHECKING:
    from game.ui.toolkit.app import App


class Scene:
    floating_tips = True  # False: the scene shows hover text in a place of its own

    def __init__(self, app: "App") -> None:
        self.app = app

    def draw(self, ui: Canvas) -> None:
        raise NotImplementedError

    def update(self) -> float | None:
        """Do what is due, and say in how many seconds to be called again, if at all."""
        return None

    def key(self, key: int, control: bool) -> None:
        """A shortcut."""

    def back(self) -> None:
        """Escape, or a right click."""
        self.app.pop()

    def dropped(self, source: str, target: str) -> None:
        """One region was dragged onto another."""

    def enter(self) -> None:
        """The scene is on top again."""

    def unsaved(self) -> str:
        """Why closing the scene now would lose something, if it would."""
        return ""

    def close(self) -> None:
        """The scene has left the stack."""

    def page(self, ui: Canvas, title: str, width: float = 1240) -> FRect:
        """Draws the backdrop, a heading and Back, and returns the room that is left."""
        ui.paste(art.backdrop(ui.surface.size))
        frame = FRect(0, 0, width, min(ui.area.h - 24, 900))
        frame.center = ui.area.center
        ui.plate(frame, 235)
        ui.box(frame, edge=theme.LINE)
        ui.text(
            title,
            (frame.centerx, frame.y + 32),
            theme.HEADING,
            face="title",
            align=0.5,
            room=width - 260,
        )
        button(
            ui,
            "back",
            "Back",
            FRect(frame.x + 16, frame.y + 14, 100, 36),
            self.app.pop,
            icon="arrow_left",
        )
        return FRect(frame.x + 16, frame.y + 66, frame.w - 32, frame.h - 82)


@dataclass
class Dialog:
    """A question or a menu. Any of its buttons closes it; the last is also what Escape does."""

    lines: Sequence[Line]
    buttons: Sequence[tuple[str, Callable[[], object] | None]]
    field: Field | None = None

    def draw(self, ui: Canvas, app: "App") -> None:
        ui.cover(150)
        across = len(self.buttons) if len(self.buttons) <= 3 else 1 + (len(self.buttons) > 8) * 3
        rows = -(-len(self.buttons) // across)
        inner = FRect(0, 0, 900 if across == 4 else 520 if rows == 1 else 320, 0)
        tall = min(360, paragraphs(ui, self.lines, inner.inflate(-10, 0), draw=False))
        foot = 44 * bool(self.field) + 12
        step = min(42, (ui.area.h - 70 - tall - foot) / rows)
        inner.h = tall + foot + rows * step
        inner.center = ui.area.center
        ui.add(Region("outside", ui.area, app.dismiss))
        ui.add(Region("dialog", inner.inflate(40, 32)))
        ui.box(inner.inflate(40, 32), theme.PANEL, theme.LINE, 8)
        scrolled_text(ui, "dialog", self.lines, FRect(inner.x, inner.y, inner.w, tall))
        if self.field:
            self.field.draw(
                ui, "field", FRect(inner.x, inner.y + tall + 4, inner.w, 36), "", True, int
            )
        for i, (label, act) in enumerate(self.buttons):
            row = FRect(inner.x, inner.y + tall + foot + i // across * step, inner.w, step - 5)
            button(ui, f"dialog:{label}", label, columns(row, across)[i % across], app.closing(act))

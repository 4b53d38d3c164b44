"""News that fades by itself: dice, phases and awakenings."""

import math
from typing import Any

from pygame import FRect

from game.core.history import Event
from game.ui.table.presenter import Presenter
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.widgets import paragraphs

SOUNDS = {
    "battle": "battle",
    "die": "dice",
    "roll": "dice",
    "awaken": "awaken",
    "deluge": "deluge",
    "move": "place",
    "action": "place",
    "build": "place",
}
_DICE = ("battle", "die", "roll")
_MOST = 6  # of one move
_SECONDS = 2.6
_TUMBLE = 0.45
_ACROSS, _STEP = 8, 31  # dice in a row, and the room for each


def _faces(event: Event) -> list[int]:
    return event.data if event.kind in _DICE else []


def _height(ui: Canvas, event: Event, width: float) -> float:
    lines, words = [Line(event.text, size=theme.BODY)], FRect(0, 0, width - 20, 0)
    rows = math.ceil(len(_faces(event)) / _ACROSS)
    return paragraphs(ui, lines, words, draw=False) + 14 + _STEP * rows


class Banners:
    def __init__(self, presenter: Presenter) -> None:
        self.presenter = presenter
        self.shown: list[tuple[Event, float]] = []

    def add(self, events: list[Event], now: float) -> None:
        if news := [e for e in events if e.kind in (*_DICE, "awaken", "deluge", "news", "phase")]:
            self.shown = [(event, now) for event in news[-_MOST:]]

    def expire(self, now: float) -> bool:
        over = bool(self.shown) and now > self.shown[0][1] + _SECONDS
        self.shown = [] if over else self.shown
        return over

    def draw(self, ui: Canvas, area: FRect, view: Any) -> None:
        """From the top of `area` down: the latest ones, as many as it has room for."""
        y, written = area.y, ui.written[:]
        shown, heights = self.shown[:], [_height(ui, event, area.w) for event, _ in self.shown]
        while len(shown) > 1 and sum(heights) > area.h:
            del shown[0], heights[0]
        for (event, since), height in zip(shown, heights):
            faces, lines = _faces(event), [Line(event.text, size=theme.BODY)]
            words = FRect(area.x + 10, y + 8, area.w - 20, 0)
            words.h = paragraphs(ui, lines, words, draw=False)
            rect = FRect(area.x, y, area.w, height)
            edge = self.presenter.colour(view, event.seat) if event.seat >= 0 else theme.BONE
            ui.box(rect, theme.GROUND, edge, weight=2)
            ui.add(Region("banner", rect, self.dismiss))
            paragraphs(ui, lines, words)
            share = ui.motion.progress(since, _TUMBLE) if faces else 1
            for i, face in enumerate(sorted(faces)[::-1] if event.kind == "battle" else faces):
                tumbling = (face + i + int(share * 5)) % 6 + 1
                centre = (
                    words.x + 14 + i % _ACROSS * _STEP,
                    words.bottom + 15 + i // _ACROSS * _STEP - 8 * (1 - share) * (-1) ** i,
                )
                self.presenter.draw_die(ui, centre, face if share == 1 else tumbling, event.kind)
            y = rect.bottom  # with a gap, the log would show through
        ui.written = written

    def dismiss(self) -> None:
        self.shown = []

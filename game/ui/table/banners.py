"""News that fades by itself: dice, phases and awakenings."""

from typing import Any

from pygame import FRect

from game.core.history import Event
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.table.presenter import Presenter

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
_SECONDS = 2.6
_TUMBLE = 0.45


class Banners:
    def __init__(self, presenter: Presenter) -> None:
        self.presenter = presenter
        self.shown: list[tuple[Event, float]] = []

    def add(self, events: list[Event], now: float) -> None:
        if news := [e for e in events if e.kind in (*_DICE, "awaken", "deluge", "news", "phase")]:
            self.shown = [(event, now) for event in news[-2:]]

    def expire(self, now: float) -> bool:
        over = bool(self.shown) and now > self.shown[0][1] + _SECONDS
        self.shown = [] if over else self.shown
        return over

    def draw(self, ui: Canvas, area: FRect, view: Any) -> None:
        y, written = area.y + 6, ui.written[:]
        for event, since in self.shown:
            faces = event.data if event.kind in _DICE else []
            size = theme.BODY if faces or event.kind == "news" else theme.LARGE
            step = min(32, area.w * 0.5 / max(1, len(faces)))
            words = min(ui.width(event.text, size), area.w - 60 - step * len(faces))
            rect = FRect(0, y, words + 36 + step * len(faces), 40)
            rect.x = area.x + 6 + (area.w - 12 - rect.w) * self.presenter.banners_at
            ui.plate(rect, 230)
            ui.box(
                rect,
                edge=self.presenter.colour(view, event.seat) if event.seat >= 0 else theme.LINE,
            )
            ui.text(event.text, (rect.x + 14, rect.centery), size, room=words + 1)
            share = ui.motion.progress(since, _TUMBLE) if faces else 1
            for i, face in enumerate(
                sorted(faces, reverse=True) if event.kind == "battle" else faces
            ):
                tumbling = (face + i + int(share * 5)) % 6 + 1
                centre = (
                    rect.x + words + 40 + i * step,
                    rect.centery - 8 * (1 - share) * (-1) ** i,
                )
                self.presenter.draw_die(ui, centre, face if share == 1 else tumbling, event.kind)
            y += 44
        ui.written = written

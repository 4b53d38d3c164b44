"""The settings, which are kept as they change."""

from functools import partial
from typing import get_args

from pygame import FRect

from game.storage.settings import Speed
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import choices

_VOLUMES: dict[object, str] = {0.0: "off", **{n / 100: f"{n}%" for n in range(20, 101, 20)}}
_SWITCH: dict[object, str] = {False: "off", True: "on"}
_ROWS: dict[str, tuple[str, dict[object, str]]] = {
    "scale": ("Interface scale, if the window has room", {n: f"{n}%" for n in range(100, 201, 25)}),
    "full_screen": ("Full screen (F11)", _SWITCH),
    "sounds": ("Sounds", _VOLUMES),
    "ambience": ("Ambient drone", _VOLUMES),
    "bot_speed": ("Bots' speed", {speed: speed for speed in get_args(Speed)}),
    "animation": ("Animation", {"normal": "normal", "fast": "fast"}),
    "reduced_motion": ("Reduced motion", _SWITCH),
    "reminder": (
        "Reminder on a long turn",
        {0: "off", **{n: f"{n} min" for n in (1, 2, 3, 5, 10)}},
    ),
}


class SettingsScene(Page):
    def _set(self, name: str, value: object) -> None:
        settings = self.app.settings
        if name == "full_screen" and value != settings.full_screen:
            self.app.toggle_full_screen()
        setattr(settings, name, value)
        self.app.keep_settings()

    def draw(self, ui: Canvas) -> None:
        page = self.draw_frame(ui, "Settings", 820)
        for i, (name, (title, labels)) in enumerate(_ROWS.items()):
            row = FRect(page.x + 330, page.y + 16 + 56 * i, page.w - 346, 40)
            ui.text(title, (page.x + 16, row.centery))
            current = getattr(self.app.settings, name)
            choices(ui, name, row, labels, current, partial(self._set, name))

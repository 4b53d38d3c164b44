"""The settings, which are kept as they change."""

from functools import partial
from typing import get_args

from pygame import FRect

from game.storage.settings import Speed
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import choices

_VOLUMES: dict[str, object] = {
    "off": 0.0,
    "20%": 0.2,
    "40%": 0.4,
    "60%": 0.6,
    "80%": 0.8,
    "100%": 1.0,
}
_SWITCH: dict[str, object] = {"off": False, "on": True}
_ROWS: dict[str, tuple[str, dict[str, object]]] = {
    "scale": ("Interface scale, if the window has room", {f"{n}%": n for n in range(100, 201, 25)}),
    "full_screen": ("Full screen (F11)", _SWITCH),
    "sounds": ("Sounds", _VOLUMES),
    "ambience": ("Ambient drone", _VOLUMES),
    "bot_speed": ("Bots' speed", {speed: speed for speed in get_args(Speed)}),
    "animation": ("Animation", {"normal": "normal", "fast": "fast"}),
    "reduced_motion": ("Reduced motion", _SWITCH),
}


class SettingsScene(Scene):
    def _set(self, name: str, label: str) -> None:
        settings, value = self.app.settings, _ROWS[name][1][label]
        if name == "full_screen" and value != settings.full_screen:
            self.app.toggle_full_screen()
        setattr(settings, name, value)
        self.app.keep_settings()

    def draw(self, ui: Canvas) -> None:
        page = self.page(ui, "Settings", 820)
        for i, (name, (title, values)) in enumerate(_ROWS.items()):
            row = FRect(page.x + 330, page.y + 16 + 56 * i, page.w - 346, 40)
            ui.text(title, (page.x + 16, row.centery))
            current = next(
                (k for k, v in values.items() if v == getattr(self.app.settings, name)), ""
            )
            choices(ui, name, row, list(values), current, partial(self._set, name))

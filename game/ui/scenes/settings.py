"""The settings, which are kept as they change."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple, get_args

from pygame import FRect

from game.storage.settings import Speed
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import choices
from game.ui.toolkit.window import scale_of


class _Row(NamedTuple):
    icon: str
    title: str
    help: str
    labels: Mapping[object, str]


_USUAL, _LARGEST = 100, 200  # of `scale`: a window has room for only one step that can be seen
_VOLUMES: dict[object, str] = {0.0: "off", **{n / 100: f"{n}%" for n in range(20, 101, 20)}}
_ROWS = {
    "playback": _Row(
        "animation_play",
        "Playback",
        "What happens is acted out on the table. A click skips it.",
        {speed: speed for speed in ("normal", "fast", "off")},
    ),
    "bot_speed": _Row(
        "robot",
        "Bots' speed",
        "At step, they wait for your click.",
        {speed: speed for speed in get_args(Speed)},
    ),
    "reminder": _Row(
        "timer_sand",
        "Reminder on a long turn",
        "For whoever is keeping the table waiting.",
        {0: "off", **{n: f"{n} min" for n in (1, 2, 3, 5, 10)}},
    ),
    "sounds": _Row("volume_high", "Sounds", "Of pieces, dice, cards and gods.", _VOLUMES),
    "ambience": _Row("waveform", "Ambient drone", "A low hum under everything.", _VOLUMES),
    "full_screen": _Row(
        "fullscreen", "Full screen", "F11 does it too.", {False: "off", True: "on"}
    ),
    "scale": _Row(
        "magnify_plus_outline",
        "Size of text and buttons",
        "They also grow with the window.",
        {_USUAL: "normal", _LARGEST: "larger"},
    ),
}
_NO_ROOM = "This window has no room for larger ones."


class SettingsScene(Page):
    def _get(self, name: str) -> object:
        settings = self.app.settings
        if name == "playback":
            return "off" if settings.reduced_motion else settings.animation
        if name == "scale":
            return _LARGEST if settings.scale > _USUAL else _USUAL
        return getattr(settings, name)

    def _set(self, name: str, value: object) -> None:
        settings = self.app.settings
        if name == "playback":
            settings.reduced_motion = value == "off"
            settings.animation = "fast" if value == "fast" else "normal"
        elif name == "full_screen" and value != settings.full_screen:
            self.app.toggle_full_screen()
        else:
            setattr(settings, name, value)
        self.app.keep_settings()

    def draw(self, ui: Canvas) -> None:
        page = self.draw_frame(ui, "Settings", 1080, 700)
        step, window = (page.h + theme.GAP) / len(_ROWS), self.app.window
        can_enlarge = scale_of(window, _LARGEST) > scale_of(window, _USUAL)
        for i, (name, row) in enumerate(_ROWS.items()):
            rect = FRect(page.x, page.y + step * i, page.w, step - theme.GAP)
            ui.box(rect, theme.PANEL, theme.RAISED)
            ui.icon(row.icon, (rect.x + 36, rect.centery), 32, theme.DIM)
            ui.text(row.title, (rect.x + 72, rect.centery - 11), theme.LARGE, face="bold")
            ui.text(row.help, (rect.x + 72, rect.centery + 13), theme.BODY, theme.DIM)
            place = FRect(rect.right - 516, rect.centery - 22, 500, 44)
            if name == "scale" and not can_enlarge:
                ui.text(_NO_ROOM, place.center, colour=theme.FAINT, align=0.5)
            else:
                choices(ui, name, place, row.labels, self._get(name), partial(self._set, name))

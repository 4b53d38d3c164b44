"""A scene with a backdrop, a heading and Back."""

from dataclasses import replace

from pygame import FRect

from game.ui.toolkit import art, theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import button


class Page(Scene):
    def __init__(self, app: App) -> None:
        self.app = app
        self._ignored_run: int | None = None

    def back(self) -> None:
        self.app.pop()

    def ignore_run(self) -> None:
        """The rest of this run of clicks was meant for the page that was here before."""
        self._ignored_run = self.app.runs

    def complete(self, region: Region) -> Region:
        if region.click and self.app.runs == self._ignored_run:
            return replace(region, click=lambda: None)
        return region

    def finish(self) -> None:
        """Goes back, and a double click does nothing there."""
        self.app.pop()
        if isinstance(self.app.scene, Page):
            self.app.scene.ignore_run()

    def draw_frame(self, ui: Canvas, title: str, width: float = 1600, height: float = 900) -> FRect:
        """It is no larger than the window allows. Returns the room that is left."""
        ui.paste(art.backdrop(ui.surface.size))
        frame = FRect(0, 0, min(ui.area.w - 40, width), min(ui.area.h - 24, height))
        frame.center = ui.area.center
        ui.box(frame, theme.GROUND, theme.LINE)
        middle = (frame.centerx, frame.y + 32)
        ui.text(title, middle, theme.HEADING, face="title", align=0.5, room=frame.w - 380)
        corner = FRect(frame.x + 16, frame.y + 14, 100, 36)
        button(ui, "back", "Back", corner, self.back, icon="arrow_left")
        return FRect(frame.x + 16, frame.y + 66, frame.w - 32, frame.h - 82)


def draw_empty(ui: Canvas, rect: FRect, icon: str, heading: str, text: str) -> None:
    """For a page that has nothing to list yet."""
    x, y = rect.center
    ui.icon(icon, (x, y - 110), 160, theme.LINE)
    ui.text(heading, (x, y + 10), theme.HEADING, face="title", align=0.5)
    for i, line in enumerate(ui.wrap(text, rect.w, theme.LARGE)):
        ui.text(line, (x, y + 54 + 26 * i), theme.LARGE, theme.DIM, align=0.5)

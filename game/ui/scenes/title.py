"""The title screen."""

import tomllib
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct, convert
from pygame import FRect

from game.paths import ASSETS
from game.storage.saves import list_saves
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Click, button, columns, paragraphs
from game.version import __version__

if TYPE_CHECKING:
    from game.ui.toolkit.app import App


class Cover(Struct):
    title: str
    players: tuple[int, int]
    blurb: str
    credit: str


COVERS = convert(
    tomllib.loads((ASSETS / "covers/covers.toml").read_text(encoding="utf-8")), dict[str, Cover]
)


class TitleScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.on_file = self._open
        self.enter()

    def enter(self) -> None:
        self.latest = next((s for s in list_saves() if s.summary and not s.summary.finished), None)

    def back(self) -> None:
        """There is nothing behind it."""

    def _go(self, door: str, game: str = "wars") -> None:
        from game.ui import navigation

        navigation.go(self.app, door, game)

    def _open(self, path: Path) -> None:
        from game.ui import navigation

        navigation.open_file(self.app, path)

    def draw(self, ui: Canvas) -> None:
        app, (x, y) = self.app, ui.area.center
        ui.paste(art.backdrop(ui.surface.size))
        ui.text("Eldritch Table", (x, y - 276), 56, face="title", align=0.5)
        if self.latest and (summary := self.latest.summary):
            title = COVERS[summary.game].title if summary.game in COVERS else summary.game
            label = f"Continue: {summary.name or title}, {summary.progress}"
            resume = partial(self._open, self.latest.path)
            button(
                ui,
                "continue",
                label,
                FRect(x - 260, y - 232, 520, 40),
                resume,
                bright=True,
                icon="play",
            )
        tiles = FRect(0, y - 182, 380 * len(COVERS) - 20, 396)
        tiles.centerx = x
        for game, rect in zip(COVERS, columns(tiles, len(COVERS), 20)):
            self._draw_tile(ui, game, rect)
        navigation = ("Load", "Maps", "Rulebook", "Settings")
        ways: dict[str, Click] = {door: partial(self._go, door.lower()) for door in navigation}
        ways["Quit"] = app.quit
        for (label, click), rect in zip(
            ways.items(), columns(FRect(x - 360, y + 222, 720, 40), len(ways))
        ):
            button(ui, label.lower(), label, rect, click)
        credits = " ".join(cover.credit for cover in COVERS.values())
        ui.plate(FRect(x - 620, y + 270, 1240, 46), 170)
        ui.text(credits, (x, y + 283), theme.SMALL, theme.DIM, align=0.5)
        small_print = (
            f"An unofficial fan project, not endorsed by the publishers. Version {__version__}."
        )
        ui.text(small_print, (x, y + 303), theme.SMALL, theme.DIM, align=0.5)

    def _draw_tile(self, ui: Canvas, game: str, rect: FRect) -> None:
        cover, set_up = COVERS[game], partial(self._go, "setup", game)
        ui.box(
            rect,
            theme.PANEL,
            theme.GOLD if ui.add(Region(f"tile:{game}", rect, set_up)) else theme.LINE,
            8,
        )
        ui.blit(
            art.picture(f"covers/{game}", (ui.px(rect.w - 16), ui.px(224))),
            (rect.centerx, rect.y + 120),
        )
        ui.text(cover.title, (rect.centerx, rect.y + 254), theme.LARGE, face="title", align=0.5)
        blurb = f"{cover.blurb} For {cover.players[0]} to {cover.players[1]} players."
        paragraphs(
            ui,
            [Line(blurb, theme.DIM, size=theme.BODY)],
            FRect(rect.x + 16, rect.y + 276, rect.w - 32, 0),
        )
        learn, quick, custom = columns(FRect(rect.x + 12, rect.bottom - 54, rect.w - 24, 42), 3, 6)
        guide = partial(self._go, "learn", game)
        button(ui, f"learn:{game}", "Learn", learn, guide, tip="A guided first game.")
        tip = "You and three bots."
        button(
            ui,
            f"quick:{game}",
            "Quick Start",
            quick,
            partial(self._go, "quick", game),
            bright=True,
            tip=tip,
        )
        button(ui, f"setup:{game}", "Set up", custom, set_up)

"""The title screen."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.catalog import GAMES, seats_for, start
from game.core.match import Match
from game.core.setup import HUMAN
from game.positions import read_position
from game.storage.saves import list_saves, read_save
from game.ui import art, theme
from game.ui.canvas import Canvas, Line, Region
from game.ui.scene import Scene
from game.ui.scenes.guide import GuideScene
from game.ui.scenes.load import LoadScene
from game.ui.scenes.maps import MapsScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.rulebook import RulebookScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.setup import SetupScene
from game.ui.table.screen import presenter_of
from game.ui.widgets import button, columns, paragraphs
from game.version import __version__

if TYPE_CHECKING:
    from game.ui.app import App


def open_file(app: "App", path: Path) -> None:
    """A save, a position or a map, from the command line or dropped on the window."""
    if path.suffix.lower() in (".tmx", ".tmj"):
        if not isinstance(app.scene, MapsScene):
            app.push(MapsScene(app))
        assert isinstance(app.scene, MapsScene)
        app.scene.add(path)
        return
    is_position = path.suffix.lower() == ".toml"
    match = read_position(path) if is_position else read_save(path)
    app.go_home()
    app.push(PlayScene(app, match, None if is_position else path))


class TitleScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.on_file = partial(open_file, app)
        self.enter()

    def enter(self) -> None:
        self.latest = next((s for s in list_saves() if s.summary and not s.summary.finished), None)

    def back(self) -> None:
        """There is nothing behind it."""

    def _quick_start(self, game: str) -> None:
        seats = seats_for(4, [HUMAN, "normal", "normal", "normal"])
        self.app.push(PlayScene(self.app, Match(start(game, seats, None, {}))))

    def _learn(self, game: str) -> None:
        self.app.push(GuideScene(self.app, game))

    def _set_up(self, game: str) -> None:
        self.app.push(SetupScene(self.app, game))

    def draw(self, ui: Canvas) -> None:
        app, (x, y) = self.app, ui.area.center
        ui.surface.blit(art.backdrop(ui.surface.size))
        ui.text("Eldritch Table", (x, y - 292), 60, face="title", align=0.5)
        if self.latest and (summary := self.latest.summary):
            label = f"Continue: {summary.name or GAMES[summary.game].title}, {summary.progress}"
            resume = partial(open_file, app, self.latest.path)
            button(
                ui,
                "continue",
                label,
                FRect(x - 260, y - 240, 520, 42),
                resume,
                bright=True,
                icon="play",
            )
        tiles = FRect(0, y - 180, 380 * len(GAMES) - 20, 408)
        tiles.centerx = x
        for game, rect in zip(GAMES, columns(tiles, len(GAMES), 20)):
            self._draw_tile(ui, game, rect)
        ways = {
            "Load": lambda: app.push(LoadScene(app)),
            "Maps": lambda: app.push(MapsScene(app)),
            "Rulebook": lambda: app.push(RulebookScene(app, "wars")),
            "Settings": lambda: app.push(SettingsScene(app)),
            "Quit": app.quit,
        }
        for (label, click), rect in zip(
            ways.items(), columns(FRect(x - 360, y + 246, 720, 40), len(ways))
        ):
            button(ui, label.lower(), label, rect, click)
        credits = " ".join(presenter_of(game).credit for game in GAMES)
        ui.plate(FRect(x - 620, y + 300, 1240, 46), 170)
        ui.text(credits, (x, y + 313), theme.SMALL, theme.DIM, align=0.5)
        small_print = (
            f"An unofficial fan project, not endorsed by the publishers. Version {__version__}."
        )
        ui.text(small_print, (x, y + 333), theme.SMALL, theme.DIM, align=0.5)

    def _draw_tile(self, ui: Canvas, game: str, rect: FRect) -> None:
        rules, set_up = GAMES[game], partial(self._set_up, game)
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
        ui.text(rules.title, (rect.centerx, rect.y + 254), theme.LARGE, face="title", align=0.5)
        blurb = f"{presenter_of(game).blurb} For {rules.players[0]}–{rules.players[-1]}."
        paragraphs(
            ui,
            [Line(blurb, theme.DIM, size=theme.BODY)],
            FRect(rect.x + 16, rect.y + 276, rect.w - 32, 0),
        )
        learn, quick, custom = columns(FRect(rect.x + 12, rect.bottom - 54, rect.w - 24, 42), 3, 6)
        guide = partial(self._learn, game)
        button(ui, f"learn:{game}", "Learn", learn, guide, tip="A guided first game.")
        tip = "You and three bots."
        button(
            ui,
            f"quick:{game}",
            "Quick Start",
            quick,
            partial(self._quick_start, game),
            bright=True,
            tip=tip,
        )
        button(ui, f"setup:{game}", "Set up", custom, set_up)

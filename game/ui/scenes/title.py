"""The title screen."""

import tomllib
from functools import partial

from msgspec import Struct, convert
from pygame import FRect

from game.paths import ASSETS
from game.storage.listing import list_saves
from game.ui.scenes.ways import Ways
from game.ui.toolkit import art, theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Way, button, button_row, columns, paragraphs
from game.version import __version__


class Cover(Struct):
    title: str
    players: tuple[int, int]
    blurb: str
    credit: str


COVERS = convert(
    tomllib.loads((ASSETS / "covers/covers.toml").read_text(encoding="utf-8")), dict[str, Cover]
)


class TitleScene(Scene):
    def __init__(self, app: App, ways: Ways) -> None:
        self.app, self.ways = app, ways
        self.enter()

    def enter(self) -> None:
        self.latest = next((s for s in list_saves() if s.summary and not s.summary.finished), None)

    def back(self) -> None:
        """There is nothing behind it."""

    def draw(self, ui: Canvas) -> None:
        x, y = ui.area.center
        ui.paste(art.backdrop(ui.surface.size))
        ui.text("Eldritch Table", (x, y - 276), 56, face="title", align=0.5)
        self._draw_continue(ui, FRect(x - 260, y - 232, 520, 40))
        tiles = FRect(0, y - 182, 380 * len(COVERS) - 20, 396)
        tiles.centerx = x
        for game, rect in zip(COVERS, columns(tiles, len(COVERS), 20)):
            self._draw_tile(ui, game, rect)
        ways = self.ways
        row: list[Way] = [
            ("load", "Load", ways.load),
            ("record", "Record", ways.record),
            ("maps", "Maps", ways.maps),
            ("rulebook", "Rulebook", partial(ways.rulebook, "wars")),
            ("settings", "Settings", ways.settings),
            ("quit", "Quit", self.app.quit),
        ]
        button_row(ui, FRect(x - 400, y + 222, 800, 40), row)
        credits = " ".join(cover.credit for cover in COVERS.values())
        ui.plate(FRect(x - 620, y + 270, 1240, 46), 170)
        ui.text(credits, (x, y + 283), theme.SMALL, theme.DIM, align=0.5)
        small_print = (
            f"An unofficial fan project, not endorsed by the publishers. Version {__version__}."
        )
        ui.text(small_print, (x, y + 303), theme.SMALL, theme.DIM, align=0.5)

    def _draw_continue(self, ui: Canvas, rect: FRect) -> None:
        if self.latest is None or self.latest.summary is None:
            return
        summary, resume = self.latest.summary, partial(self.ways.open_file, self.latest.path)
        title = COVERS[summary.game].title if summary.game in COVERS else summary.game
        label = f"Continue: {summary.name or title}, {summary.progress}"
        button(ui, "continue", label, rect, resume, bright=True, icon="play")

    def _draw_tile(self, ui: Canvas, game: str, rect: FRect) -> None:
        cover, set_up = COVERS[game], partial(self.ways.set_up, game)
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
        guide, quick_start = partial(self.ways.learn, game), partial(self.ways.quick_start, game)
        button(ui, f"learn:{game}", "Learn", learn, guide, tip="A guided first game.")
        tip = "You and three bots."
        button(ui, f"quick:{game}", "Quick Start", quick, quick_start, bright=True, tip=tip)
        button(ui, f"setup:{game}", "Set up", custom, set_up)

"""For map authors: every map, as the game understands it."""

import webbrowser
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from game.paths import MAPS
from game.storage import maps
from game.ui.preview import Preview
from game.ui.scenes.setup_plan import TablePlan
from game.ui.scenes.ways import Ways
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Way, button_row, scrolled_text, scrolling

_ROW = 36


class MapsScene(Page):
    def __init__(self, app: App, ways: Ways) -> None:
        super().__init__(app)
        self.ways, self.preview = ways, Preview()
        self.files = maps.map_files()
        self.select(self.files[0])

    def select(self, path: Path) -> None:
        self.chosen, self.report = path, maps.report_on(path)

    def add(self, path: Path) -> None:
        known = path.resolve().is_relative_to(maps.folder().resolve())
        self.select(path if known else maps.copy_map(path))
        self.app.toast(f"Open {self.chosen} in Tiled. The picture here follows each save.")

    def update(self) -> float:
        files, report = maps.map_files(), maps.report_on(self.chosen)
        if files != self.files or report is not self.report:
            self.app.dirty = True
        self.files, self.report = files, report
        return 0.5

    def _open_folder(self) -> None:
        with suppress(OSError):
            maps.folder().mkdir(parents=True, exist_ok=True)
        webbrowser.open(maps.folder().resolve().as_uri())
        self.app.toast(f"Your maps are in {maps.folder()}.")

    def _play(self) -> None:
        self.ways.play(TablePlan(self.app, self.report.game, self.chosen).begin())

    def draw(self, ui: Canvas) -> None:
        page, report = self.draw_frame(ui, "Maps"), self.report
        left = FRect(page.x, page.y, 250, page.h)
        with scrolling(ui, "maps", left, _ROW * len(self.files)) as top:
            for i, path in enumerate(self.files):
                row = FRect(left.x, top + i * _ROW, left.w - 14, _ROW - 3)
                hot = ui.add(Region(f"map:{i}", row, partial(self.select, path), str(path)))
                ui.box(
                    row,
                    theme.HOVER if hot else theme.RAISED,
                    theme.GOLD if path == self.chosen else "",
                )
                ui.icon(
                    "package_variant_closed" if path.parent == MAPS else "pencil",
                    (row.x + 16, row.centery),
                    16,
                    theme.DIM,
                )
                ui.text(path.name, (row.x + 32, row.centery), room=row.w - 36)
        words = 92 if report.problems or report.warnings else 24
        picture = FRect(left.right + 12, page.y, page.w - 262, page.h - 58 - words)
        if report.board:
            self.preview.draw(ui, picture, report.board, report)
        verdict = FRect(picture.x, picture.bottom + 6, picture.w, words)
        scrolled_text(ui, "problems", self._verdict(), verdict)
        is_sound, set_up = not report.problems, partial(self.ways.set_up, report.game, self.chosen)
        ways: list[Way] = [
            ("play", "Play", self._play if is_sound else None),
            ("set-up", "Set up a table", set_up if is_sound else None),
            ("copy", "Copy to my maps", partial(self._copy, self.chosen)),
            ("folder", "Open my folder", self._open_folder),
        ]
        button_row(ui, FRect(picture.x, page.bottom - 44, picture.w, 44), ways, bright="play")

    def _verdict(self) -> list[Line]:
        problems, lines = self.report.problems, []
        for number, problem in enumerate([*problems, *self.report.warnings], 1):
            colour = theme.BAD if problem in problems else theme.BONE
            lines.append(Line(f"{number}. {problem.text}", colour))
        playable = "This map is playable. Drop a Tiled file on the window to add your own."
        return lines or [Line(playable, theme.GOOD)]

    def _copy(self, path: Path) -> None:
        self.add(maps.copy_map(path))

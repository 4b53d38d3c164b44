"""For map authors: every map, as the game understands it."""

import webbrowser
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.paths import MAPS
from game.storage import maps
from game.ui.preview import Preview
from game.ui.scenes.setup import SetupScene
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import button, columns, scrolled_text, scrolling

if TYPE_CHECKING:
    from game.ui.toolkit.app import App

_ROW = 36


class MapsScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.preview = Preview()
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
        self.app.dirty |= files != self.files or report is not self.report
        self.files, self.report = files, report
        return 0.5

    def _open_folder(self) -> None:
        with suppress(OSError):
            maps.folder().mkdir(parents=True, exist_ok=True)
        webbrowser.open(maps.folder().resolve().as_uri())
        self.app.toast(f"Your maps are in {maps.folder()}.")

    def _play(self) -> None:
        SetupScene(self.app, self.report.game, self.chosen).start()

    def draw(self, ui: Canvas) -> None:
        page, report = self.page(ui, "Maps"), self.report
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
        picture = FRect(left.right + 12, page.y, page.w - 262, page.h - 150)
        if report.board:
            self.preview.draw(ui, picture, report.board, report)
        lines = [
            Line(
                f"{number}. {problem.text}", theme.BAD if problem in report.problems else theme.BONE
            )
            for number, problem in enumerate([*report.problems, *report.warnings], 1)
        ] or [
            Line(
                "This map is playable. Drop a Tiled file on the window to add your own.", theme.GOOD
            )
        ]
        scrolled_text(ui, "problems", lines, FRect(picture.x, picture.bottom + 6, picture.w, 92))
        sound = not report.problems
        ways = {
            "Play": self._play if sound else None,
            "Set up a table": (
                lambda: self.app.push(SetupScene(self.app, report.game, self.chosen))
            )
            if sound
            else None,
            "Copy to my maps": partial(self._copy, self.chosen),
            "Open my folder": self._open_folder,
        }
        for (label, click), rect in zip(
            ways.items(), columns(FRect(picture.x, page.bottom - 44, picture.w, 44), 4)
        ):
            button(ui, label.lower(), label, rect, click, bright=label == "Play")

    def _copy(self, path: Path) -> None:
        self.add(maps.copy_map(path))

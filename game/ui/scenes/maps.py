"""For map authors: every map, as the game understands it."""

import webbrowser
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import accumulate
from pathlib import Path

from pygame import FRect

from game.boards.problems import Problem, Report
from game.core.moves import Target
from game.core.words import count
from game.maps import report_on
from game.paths import MAPS
from game.storage import maps
from game.ui.scenes.setup_plan import TablePlan
from game.ui.scenes.survey import KEY_HEIGHT, Survey, draw_number
from game.ui.scenes.ways import Ways
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Click, Way, button, button_row, paragraphs, scrolling

_ROW, _HEADING = 36, 26
_MOST_FOR_PROBLEMS = 0.27  # of the height that they share with the board
_ZOOM_IN = "Zoom in. The wheel zooms too, and a drag moves the board."


class MapsScene(Page):
    def __init__(self, app: App, ways: Ways) -> None:
        super().__init__(app)
        self.ways = ways
        self.files = maps.map_files()
        self.select(self.files[0])

    def select(self, path: Path) -> None:
        self.chosen, self.report = path, report_on(path)
        self.survey = Survey(self.report.board, self.report) if self.report.board else None

    def add(self, path: Path) -> None:
        known = path.resolve().is_relative_to(maps.folder().resolve())
        self.select(path if known else maps.copy_map(path))
        self.app.toast(f"Open {self.chosen} in Tiled. The picture here follows each save.")

    def update(self) -> float:
        files, report = maps.map_files(), report_on(self.chosen)
        if files != self.files or report is not self.report:
            self.app.dirty = True
        if report is not self.report:
            self._follow_save()
        self.files = files
        return 0.5

    def _follow_save(self) -> None:
        """The author goes on looking at the same part."""
        last = self.survey
        self.select(self.chosen)
        if last and self.survey:
            self.survey.camera.look_at(last.camera.centre, last.camera.zoom)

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
        right = FRect(left.right + 12, page.y, page.w - 262, page.h - 52)
        picture = FRect(right.topleft, (right.w, right.h - self._draw_verdict(ui, right) - 4))
        if self.survey:
            self._draw_survey(ui, picture, self.survey)
        is_sound, set_up = not report.problems, partial(self.ways.set_up, report.game, self.chosen)
        ways: list[Way] = [
            ("play", "Play", self._play if is_sound else None),
            ("set-up", "Set up a table", set_up if is_sound else None),
            ("copy", "Copy to my maps", partial(self._copy, self.chosen)),
            ("folder", "Open my folder", self._open_folder),
        ]
        button_row(ui, FRect(picture.x, page.bottom - 44, picture.w, 44), ways, bright="play")

    def complete(self, region: Region) -> Region:
        """The board can be dragged by anything on it."""
        if self.survey and isinstance(region.name, Target):
            return replace(region, drag=self.survey.camera.pan)
        return region

    def _draw_survey(self, ui: Canvas, rect: FRect, survey: Survey) -> None:
        camera = survey.camera

        def turn(clicks: int) -> None:
            camera.zoom_at(ui.pointer, clicks)

        board = FRect(rect.x, rect.y, rect.w, rect.h - KEY_HEIGHT)
        ui.add(Region("board", board, wheel=turn, drag=camera.pan))
        survey.draw(ui, rect)
        zoom, is_zoomed = partial(camera.zoom_at, board.center), camera.zoom > 1
        tools: tuple[tuple[str, str, str, Click, bool], ...] = (
            ("fit", "fit_to_screen", "Show the whole board", camera.fit, is_zoomed),
            ("zoom-out", "magnify_minus", "Zoom out", partial(zoom, -2), is_zoomed),
            ("zoom-in", "magnify_plus", _ZOOM_IN, partial(zoom, 2), camera.zoom < camera.most_zoom),
        )
        for i, (name, icon, tip, click, is_of_use) in enumerate(tools):
            place = FRect(rect.right - 36 * (len(tools) - i) + 4, board.bottom + 3, 32, 32)
            button(ui, name, "", place, click if is_of_use else None, icon=icon, tip=tip)

    def _draw_verdict(self, ui: Canvas, room: FRect) -> float:
        """At the bottom of the room, or in all of it if there is no board. Returns its height."""
        report = self.report
        found = [*report.problems, *report.warnings]
        texts = [Line(problem.text.removeprefix(f"{report.file}: ")) for problem in found]
        words = FRect(room.x + 44, 0, room.w - 90, 0)
        heights = [paragraphs(ui, [text], words, draw=False) + 13 for text in texts]
        most = room.h * _MOST_FOR_PROBLEMS if self.survey else room.h - _HEADING
        rect = FRect(room.x, room.y + _HEADING, room.w, min(most, sum(heights)))
        if self.survey:
            rect.bottom = room.bottom
        colour = theme.BAD if report.problems else theme.GOOD
        ui.text(_verdict(report), (rect.x, rect.y - _HEADING / 2), theme.SMALL, colour)
        with scrolling(ui, f"problems:{self.chosen}", rect, sum(heights)) as top:
            rows = zip(found, texts, heights, accumulate(heights, initial=0.0))
            for i, (problem, text, height, offset) in enumerate(rows):
                row = FRect(rect.x, top + offset, rect.w - 12, height - 2)
                if row.colliderect(rect):
                    self._draw_problem(ui, row, i + 1, problem)
                    paragraphs(ui, [text], words.move(0, row.y + 7))
        return rect.h + _HEADING

    def _draw_problem(self, ui: Canvas, row: FRect, number: int, problem: Problem) -> None:
        if self.survey and problem.at:
            show = partial(self.survey.show, problem)
            hot = ui.add(Region(f"problem:{number}", row, show))
            edge = theme.GOLD if problem == self.survey.picked else ""
            ui.box(row, theme.HOVER if hot else theme.RAISED, edge)
            ui.icon("crosshairs_gps", (row.right - 17, row.centery), 18, theme.DIM)
        else:
            ui.box(row, theme.PANEL)
        draw_number(ui, (row.x + 22, row.centery), number, number > len(self.report.problems))

    def _copy(self, path: Path) -> None:
        self.add(maps.copy_map(path))


def _verdict(report: Report) -> str:
    problems = count(len(report.problems), "problem")
    warnings = count(len(report.warnings), "warning")
    if report.problems:
        also = f", then {warnings}" if report.warnings else ""
        return f"This map cannot be played. It has {problems}{also}."
    if report.warnings:
        return f"This map is playable, with {warnings}."
    return "This map is playable. Drop a Tiled file on the window to add your own."

"""One page to set up a table."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.core.errors import InputError
from game.storage.maps import report_on
from game.ui.preview import Preview
from game.ui.scenes.setup_options import OptionsPanel
from game.ui.scenes.setup_plan import TablePlan
from game.ui.scenes.setup_seats import SeatsPanel
from game.ui.scenes.ways import Ways
from game.ui.table.presenter import presenter_of
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import button, scrolled_text

_MOST_MAPS = 47  # that a dialog holds


class SetupScene(Page):
    def __init__(self, app: App, ways: Ways, game: str, map_file: Path | None = None) -> None:
        super().__init__(app)
        self.ways, self.presenter = ways, presenter_of(game)
        self.plan = TablePlan(app, game, map_file)
        self.seats, self.options = SeatsPanel(self.plan, self.presenter), OptionsPanel(self.plan)
        self.preview = Preview()

    def _start(self) -> None:
        self.ways.play(self.plan.begin())

    def draw(self, ui: Canvas) -> None:
        page = self.draw_frame(ui, self.plan.rules.title)
        left = FRect(page.x, page.y, 660, page.h - 56)
        right = FRect(left.right + 24, page.y, page.w - 684, page.h - 56)
        y = self.seats.draw(ui, left) + 10
        if self.presenter.introduction:
            lines = [Line(self.presenter.introduction, theme.DIM)]
            scrolled_text(ui, "introduction", lines, FRect(left.x, y, left.w, left.bottom - y))
        used = self._draw_map(ui, right)
        self.options.draw(ui, FRect(right.x, right.y + used, right.w, right.h - used))
        self._draw_start(ui, FRect(page.x, page.bottom - 46, page.w, 46))

    def _draw_start(self, ui: Canvas, row: FRect) -> None:
        trouble = advice = ""
        try:
            advice = self.plan.advice()
        except InputError as error:
            trouble = str(error).partition("\n")[0]
        place, start = FRect(row.right - 220, row.y, 220, row.h), None if trouble else self._start
        button(ui, "start", "Start", place, start, chosen=not trouble, size=theme.LARGE)
        lines = [
            Line(trouble, theme.BAD, size=theme.BODY),
            Line(self.plan.rules.remark(), theme.BAD, size=theme.BODY),
            Line(advice, size=theme.BODY, icon="information_outline"),
        ]
        room = FRect(row.x, row.y, row.w - 240, row.h + 2)
        scrolled_text(ui, "trouble", [line for line in lines if line.text], room)

    def _choose_map(self) -> None:
        def use(path: Path) -> None:
            self.plan.map = path

        maps = [
            (f"{board.title} ({path.stem})", partial(use, path))
            for path, board in self.plan.fitting_maps().items()
        ]
        title = Line(f"Maps for {len(self.plan.chairs)} players")
        self.app.dialog = Dialog([title], [*maps[:_MOST_MAPS], ("Cancel", None)])

    def _draw_map(self, ui: Canvas, rect: FRect) -> float:
        """Returns the height it took."""
        board = report_on(self.plan.map_file).board
        picture = FRect(rect.x, rect.y, rect.w, 200)
        if board:
            self.preview.draw(ui, picture, board)
        title = board.title if board else self.plan.map_file.name
        place = FRect(rect.x, picture.bottom + 4, rect.w, 32)
        button(ui, "map", title, place, self._choose_map, icon="map", tip="Choose another map")
        if not (board and board.note):
            return 244
        middle = (rect.centerx, picture.bottom + 48)
        ui.text(board.note, middle, theme.SMALL, theme.DIM, align=0.5, room=rect.w)
        return 262

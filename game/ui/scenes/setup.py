"""One page to set up a table."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.core.errors import InputError
from game.core.words import count, listed
from game.hosting.screen_port import ScreenPort
from game.storage.listing import list_saves
from game.storage.maps import report_on
from game.ui.preview import Preview
from game.ui.scenes.name_field import doubled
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
        self.latest = next((s for s in list_saves() if s.summary and s.summary.game == game), None)

    def _start(self) -> None:
        self.ways.play(self.plan.begin())

    def _rematch(self, save: Path) -> None:
        self.ways.play(ScreenPort.open(save).rematch())

    def draw(self, ui: Canvas) -> None:
        page = self.draw_frame(ui, self.plan.rules.title)
        left = FRect(page.x, page.y, 692, page.h - 56)
        right = FRect(left.right + 24, page.y, page.w - 716, page.h - 56)
        y = self.seats.draw(ui, left) + 10
        if self.presenter.introduction:
            lines = [Line(self.presenter.introduction, theme.DIM)]
            scrolled_text(ui, "introduction", lines, FRect(left.x, y, left.w, left.bottom - y))
        used = self._draw_map(ui, right)
        self.options.draw(ui, FRect(right.x, right.y + used, right.w, right.h - used))
        self._draw_start(ui, FRect(page.x, page.bottom - 46, page.w, 46))
        self._draw_rematch(ui, FRect(page.right - 150, page.y - 52, 150, 36))

    def _draw_rematch(self, ui: Canvas, rect: FRect) -> None:
        if self.latest and self.latest.summary:
            tip = f"As in the latest game: {listed(self.latest.summary.seats)}."
            tip += f" {self.plan.rules.rematch_rule()}"
            start = partial(self._rematch, self.latest.path)
            button(ui, "rematch", "Rematch", rect, start, icon="restart", tip=tip)

    def _draw_start(self, ui: Canvas, row: FRect) -> None:
        trouble = advice = ""
        try:
            advice = self.plan.advice()
        except InputError as error:
            trouble = str(error).partition("\n")[0]
        place, start = FRect(row.right - 220, row.y, 220, row.h), None if trouble else self._start
        button(ui, "start", "Start", place, start, chosen=not trouble, size=theme.LARGE)
        room = FRect(row.x, row.y, row.w - 240, row.h + 2)
        if trouble and (obstacles := self.plan.obstacles()):
            titles = listed(setting.title for setting in obstacles)
            label = f"Reset {count(len(obstacles), 'option') if obstacles[1:] else titles}"
            reset, tip = partial(self.plan.reset, obstacles), f"Back to the default: {titles}."
            button(ui, "reset", label, place.move(-228, 0), reset, bright=True, tip=tip)
            room.w -= 228
        twice = doubled([chair.name for chair in self.plan.chairs])
        lines = [
            Line(trouble, theme.BAD, size=theme.BODY),
            Line(self.plan.rules.remark(), theme.BAD, size=theme.BODY),
            Line(advice, size=theme.BODY, icon="information_outline"),
            Line(twice, size=theme.BODY, icon="information_outline"),
        ]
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

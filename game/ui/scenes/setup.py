"""One page to set up a table."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.core.words import count, listed
from game.hosting.screen_port import ScreenPort
from game.storage.listing import list_saves
from game.ui.scenes.name_field import doubled
from game.ui.scenes.setup_board import BoardPicture
from game.ui.scenes.setup_factions import draw_factions
from game.ui.scenes.setup_gallery import GalleryScene
from game.ui.scenes.setup_options import OptionsPanel
from game.ui.scenes.setup_plan import TablePlan
from game.ui.scenes.setup_seats import SeatsPanel
from game.ui.scenes.ways import Ways
from game.ui.table.presenter import presenter_of
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import button, paragraphs, scrolled_text

_CARD = 534  # the least height of a faction's card
_SEATS, _SIDE, _GAP = 392, 336, 12  # the widths of the outer columns, and the room beside them


class SetupScene(Page):
    def __init__(self, app: App, ways: Ways, game: str, map_file: Path | None = None) -> None:
        super().__init__(app)
        self.ways, self.presenter = ways, presenter_of(game)
        self.plan = TablePlan(app, game, map_file)
        self.seats, self.options = SeatsPanel(self.plan, self.presenter), OptionsPanel(self.plan)
        self.picture = BoardPicture(self.plan)
        self.latest = next((s for s in list_saves() if s.summary and s.summary.game == game), None)

    def _start(self) -> None:
        self.ways.play(self.plan.begin())

    def _rematch(self, save: Path) -> None:
        self.ways.play(ScreenPort.open(save).rematch())

    def draw(self, ui: Canvas) -> None:
        page = self.draw_frame(ui, self.plan.rules.title)
        self.seats.draw(ui, FRect(page.x, page.y, _SEATS, page.h))
        foot = FRect(page.x + _SEATS + _GAP, page.bottom - 46, page.w - _SEATS - _GAP, 46)
        side = FRect(page.right - _SIDE, page.y, _SIDE, page.h - 56)
        middle = FRect(foot.x, page.y, side.x - _GAP - foot.x, side.h)
        self._draw_introduction(ui, middle)
        self._draw_start(ui, foot)
        self._draw_rematch(ui, FRect(page.right - 150, page.y - 52, 150, 36))
        if not self.plan.rules.factions:
            self._draw_map(ui, middle)
            self.options.draw(ui, side)
            return
        hovered = draw_factions(ui, middle, self.plan, self.presenter)
        board = side.move_to(h=side.h * 0.38, top=side.y)
        self._draw_map(ui, board)
        self.options.draw(ui, FRect(side.x, board.bottom + 8, side.w, side.h - board.h - 8))
        if hovered:
            self._draw_card(ui, FRect(side.x, page.y, side.w, max(side.h, _CARD)), hovered)

    def _draw_card(self, ui: Canvas, rect: FRect, faction: str) -> None:
        """Over the map and the options. It takes no clicks."""
        ui.box(rect, theme.GROUND, radius=0)
        ui.hide_text(rect)
        self.presenter.draw_faction(ui, rect, faction)

    def _draw_introduction(self, ui: Canvas, column: FRect) -> None:
        """At the foot of the column, which it shortens."""
        if self.presenter.introduction:
            lines = [Line(self.presenter.introduction, theme.DIM)]
            column.h -= paragraphs(ui, lines, column, draw=False) + 4
            paragraphs(ui, lines, column.move(0, column.h + 8))

    def _draw_rematch(self, ui: Canvas, rect: FRect) -> None:
        if self.latest and self.latest.summary:
            tip = f"As in the latest game: {listed(self.latest.summary.seats)}."
            tip += f" {self.plan.rules.rematch_rule()}"
            start = partial(self._rematch, self.latest.path)
            button(ui, "rematch", "Rematch", rect, start, icon="restart", tip=tip)

    def _draw_start(self, ui: Canvas, row: FRect) -> None:
        verdict = self.plan.verdict()
        trouble = verdict.trouble.partition("\n")[0]
        place, start = FRect(row.right - 180, row.y, 180, row.h), None if trouble else self._start
        button(ui, "start", "Start", place, start, chosen=not trouble, size=theme.LARGE)
        room = FRect(row.x, row.y, row.w - 192, row.h + 2)
        if obstacles := verdict.obstacles:
            titles = listed(setting.title for setting in obstacles)
            label = f"Reset {count(len(obstacles), 'option') if obstacles[1:] else titles}"
            reset, tip = partial(self.plan.reset, obstacles), f"Back to the default: {titles}."
            button(
                ui,
                "reset",
                label,
                FRect(place.x - 228, row.y, 220, row.h),
                reset,
                bright=True,
                tip=tip,
            )
            room.w -= 228
        twice = doubled([chair.name for chair in self.plan.chairs])
        lines = [
            Line(trouble, theme.BAD, size=theme.BODY),
            Line(self.plan.rules.remark(), theme.BAD, size=theme.BODY),
            Line(verdict.advice, size=theme.BODY, icon="information_outline"),
            Line(twice, size=theme.BODY, icon="information_outline"),
        ]
        scrolled_text(ui, "trouble", [line for line in lines if line.text], room)

    def _choose_map(self) -> None:
        self.app.push(GalleryScene(self.plan, self.ways))

    def _draw_map(self, ui: Canvas, rect: FRect) -> None:
        board, bottom = self.plan.board, rect.bottom
        if board and board.note:
            note = [Line(board.note, theme.DIM)]
            bottom -= min(rect.h / 3, paragraphs(ui, note, rect.inflate(-10, 0), draw=False)) + 4
            scrolled_text(ui, "note", note, FRect(rect.x, bottom + 4, rect.w, rect.bottom - bottom))
        place = FRect(rect.x, bottom - theme.BUTTON, rect.w, theme.BUTTON)
        tip = "Choose another board"
        if board:
            room = FRect(rect.x, rect.y, rect.w, place.y - rect.y - 4)
            picture = self.picture.draw(ui, room, board)
            if ui.add(Region("board", picture, self._choose_map, tip)):
                ui.box(picture, edge=theme.GOLD, radius=0, weight=2)
        title = board.title if board else self.plan.map_file.name
        button(ui, "map", title, place, self._choose_map, icon="map", tip=tip)

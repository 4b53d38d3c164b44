"""A board on its own, for the set-up and Maps screens and for `check-map`."""

from pygame import FRect

from game.boards.data import AnyBoard
from game.boards.loading import game_of
from game.boards.problems import Report
from game.ui.table.presenter import AnyPresenter, presenter_of
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas


class Preview:
    def __init__(self) -> None:
        self._presenter: AnyPresenter | None = None

    def draw(self, ui: Canvas, rect: FRect, board: AnyBoard, report: Report | None = None) -> None:
        """With a report, also what the game makes of the map, and each problem where it is."""
        if self._presenter is None or self._presenter.board is not board:
            self._presenter = presenter_of(game_of(board))(board)
        camera = self._presenter.camera
        if not (report and camera.wraps):
            camera.margins, camera.wraps = 0, False  # nothing lies beside it here
        camera.frame(rect)
        camera.draw(ui)
        if report is None:
            return
        written = ui.written[:]
        with ui.clipped(rect):
            self._presenter.draw_survey(ui)
            for number, problem in enumerate([*report.problems, *report.warnings], 1):
                if problem.at:
                    at = camera.to_screen(problem.at)
                    ui.circle(at, 14, theme.BAD if problem in report.problems else theme.BONE)
                    ui.text(str(number), at, colour=theme.INK, face="bold", align=0.5)
        ui.written = written

"""A map as its author inspects it, on the Maps screen and in `check-map`'s picture."""

from pygame import FRect

from game.boards.data import AnyBoard, Point
from game.boards.loading import game_of
from game.boards.problems import Problem, Report
from game.ui.table.presenter import presenter_of
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas

KEY_HEIGHT = 36
_PIN = 24  # points from a place to its number, which must not hide it


def draw_number(ui: Canvas, at: Point, number: int, is_warning: bool) -> None:
    """A problem's is round, and a warning's square."""
    half = max(11, ui.width(str(number), theme.SMALL, "bold") / 2 + 4)
    box, radius = FRect(at[0] - half, at[1] - 11, 2 * half, 22), 2 if is_warning else 13
    ui.box(box.inflate(4, 4), theme.INK, radius=radius)
    ui.box(box, theme.BONE if is_warning else theme.BAD, radius=radius)
    ui.text(str(number), at, theme.SMALL, theme.INK, "bold", 0.5)


class Survey:
    def __init__(self, board: AnyBoard, report: Report) -> None:
        self.report, self.presenter = report, presenter_of(game_of(board))(board)
        self.picked: Problem | None = None
        self.camera = self.presenter.camera
        self.camera.is_flanked = False
        if not self.camera.wraps:
            self.camera.margins = 0  # nothing lies beside it here
        self.presenter.begin_survey()

    def show(self, problem: Problem) -> None:
        """Close up, and then the whole board again."""
        if problem == self.picked and self.camera.zoom > 1:
            self.picked = None
            self.camera.fit()
        elif problem.at:
            self.picked = problem
            self.camera.look_at(problem.at, self.camera.most_zoom**0.5)

    def draw(self, ui: Canvas, rect: FRect) -> None:
        """The key takes the bottom of the rectangle."""
        picture = FRect(rect.x, rect.y, rect.w, rect.h - KEY_HEIGHT)
        key = FRect(picture.bottomleft, (rect.w, KEY_HEIGHT))
        ui.box(key, theme.GROUND, radius=0)
        self.camera.frame(picture)
        self.camera.draw(ui)
        written = ui.written[:]
        with ui.clipped(picture):
            self.presenter.draw_survey(ui)
            self._draw_pins(ui, picture)
        ui.written = written
        self.presenter.draw_key(ui, key)

    def _draw_pins(self, ui: Canvas, picture: FRect) -> None:
        problems = self.report.problems
        found = enumerate([*problems, *self.report.warnings], 1)
        for number, problem in sorted(found, key=lambda each: each[1] == self.picked):
            if not problem.at or not ui.is_in_sight(at := self.camera.to_screen(problem.at), _PIN):
                continue
            is_warning, ring = number > len(problems), 16 if problem == self.picked else 7
            colour = theme.BONE if is_warning else theme.BAD
            # Towards the middle, so that it stays in sight.
            dx, dy = (0.7 if at[axis] < picture.center[axis] else -0.7 for axis in (0, 1))
            foot, head = ((at[0] + dx * far, at[1] + dy * far) for far in (ring, ring + _PIN))
            ui.lines([foot, head], theme.INK, 5)
            ui.circle(at, ring + 1.5, theme.INK, 5)
            ui.lines([foot, head], colour, 2)
            ui.circle(at, ring, colour, 2)
            draw_number(ui, head, number, is_warning)

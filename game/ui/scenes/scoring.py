"""Who won and why, points by source, and the graph."""

from functools import partial

from pygame import FRect

from game.core.events import Ending
from game.hosting.screen_port import ScreenPort
from game.ui.scenes.ways import Ways
from game.ui.table.presenter import AnyPresenter
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Way, button_row, columns, paragraphs

_REVEAL_SECONDS = 0.5  # for each seat


class ScoringScene(Page):
    def __init__(self, app: App, ways: Ways, table: ScreenPort, presenter: AnyPresenter) -> None:
        super().__init__(app)
        assert table.outcome
        self.ways, self.table, self.outcome, self.presenter = ways, table, table.outcome, presenter
        self.view = table.port(None).view()
        self.scores = self.view.scores()
        self.since = app.now
        app.sounds.play("victory" if self.outcome.winners else "gurgle")

    def skip(self) -> None:
        self.since = -1e9

    def _rematch(self) -> None:
        self.ways.play(self.table.rematch())

    def _title(self) -> str:
        ending, winners = self.outcome.ending, self.outcome.winners
        if ending in self.presenter.endings:
            return self.presenter.endings[ending]
        if ending is Ending.STALLED:
            return "Stalled"
        if len(winners) == 1:
            return f"Victory for {self.view.player_name(winners[0])}"
        return "A shared win" if winners else "Nobody wins"

    def draw(self, ui: Canvas) -> None:
        app, page = self.app, self.draw_frame(ui, self._title())
        ui.add(Region("skip", page, self.skip))
        y = page.y + paragraphs(ui, [Line(self.outcome.text, size=theme.LARGE)], page) + 12
        left, right = columns(FRect(page.x, y, page.w, page.bottom - y - 60), 2, 32)
        self._draw_points(ui, left)
        used = self.presenter.draw_summary(ui, right, self.view)
        self._draw_graph(
            ui, FRect(right.x + 30, right.y + used + 26, right.w - 50, right.h - used - 40)
        )
        ui.text(f"Seed {self.table.seed}", (left.x, left.bottom - 6), theme.SMALL, theme.DIM)
        row: list[Way] = [
            ("view board", "View board", app.pop),
            ("replay", "Replay", partial(self.ways.replay, self.table, self.presenter, 0)),
            ("rematch", "Rematch", partial(app.leave, self._rematch)),
            ("menu", "Menu", partial(app.leave, app.go_home)),
        ]
        button_row(ui, FRect(page.x, page.bottom - 44, page.w, 44), row)

    def _draw_points(self, ui: Canvas, rect: FRect) -> None:
        view, sources = self.view, [*self.scores[0], "Total"]
        cells = columns(FRect(rect.x + 200, rect.y, rect.w - 200, 40), len(sources), 0)
        for source, cell in zip(sources, cells):
            for i, word in enumerate(ui.wrap(source, cell.w - 6, theme.SMALL)):
                ui.text(
                    word, (cell.centerx, cell.y + 10 + 16 * i), theme.SMALL, theme.DIM, align=0.5
                )
        ranked = sorted(
            view.seats, key=lambda s: (s not in self.outcome.winners, -sum(self.scores[s].values()))
        )
        step = min(56, (rect.h - 64) / len(ranked))
        for place, seat in enumerate(ranked):
            row = FRect(rect.x, rect.y + 42 + place * step, rect.w, step - 4)
            won = seat in self.outcome.winners
            shown = ui.motion.progress(self.since, _REVEAL_SECONDS * (len(ranked) - place)) == 1
            ui.box(row, theme.RAISED, theme.GOLD if won and shown else "")
            ui.icon(
                self.presenter.sigil(view, seat),
                (row.x + 20, row.centery),
                24,
                self.presenter.colour(view, seat),
            )
            name = self.view.player_name(seat)
            note = "Winner" if won and shown else self.presenter.verdict(view, seat)
            y = row.centery - 9 if note else row.centery
            ui.text(name, (row.x + 40, y), face="bold", room=158)
            ui.text(note, (row.x + 40, row.centery + 9), theme.SMALL, theme.DIM, room=158)
            points = list(self.scores[seat].values())
            for value, cell in zip([*points, sum(points)], cells):
                face = "bold" if cell is cells[-1] else "body"
                ui.text(
                    str(value) if shown else "?",
                    (cell.centerx, row.centery),
                    theme.LARGE,
                    face=face,
                    align=0.5,
                )

    def _draw_graph(self, ui: Canvas, rect: FRect) -> None:
        rounds = [[0] * len(self.scores), *self.view.state.graph]
        top = max(1, *(score for scores in rounds for score in scores))
        ui.text("Score by round", (rect.x, rect.y - 18), theme.SMALL, theme.DIM)
        for value in range(0, top + 1, 5 if top > 12 else 2):
            y = rect.bottom - rect.h * value / top
            ui.lines([(rect.x, y), (rect.right, y)], theme.RAISED)
            ui.text(str(value), (rect.x - 8, y), theme.SMALL, theme.DIM, align=1)
        if len(rounds) > 1:
            self._draw_curves(ui, rect, rounds, top)
        for seat, score in enumerate(rounds[-1]):  # over all the lines
            tied = rounds[-1][:seat].count(score)
            at = (rect.right + 14 - 24 * tied, rect.bottom - rect.h * score / top)
            ui.circle(at, 11, theme.GROUND)
            ui.icon(
                self.presenter.sigil(self.view, seat),
                at,
                18,
                self.presenter.colour(self.view, seat),
            )

    def _draw_curves(self, ui: Canvas, rect: FRect, rounds: list[list[int]], top: int) -> None:
        for seat in self.view.seats:
            step, colour = rect.w / (len(rounds) - 1), self.presenter.colour(self.view, seat)
            points = [
                (rect.x + i * step, rect.bottom - rect.h * s[seat] / top - seat / 2)
                for i, s in enumerate(rounds)
            ]
            ui.lines(points, colour, 2.5)
            for point in points[1:]:
                ui.circle(point, 3.5, colour)

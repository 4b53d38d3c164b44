"""Who won and why, points by source, and the graph."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec import structs
from pygame import FRect

from game.catalog import fresh_seed
from game.core.dice import derive
from game.core.game import STALLED
from game.core.match import Match
from game.ui.scenes.play import PlayScene
from game.ui.scenes.replay import ReplayScene
from game.ui.table.presenter import Presenter
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Click, button, columns, paragraphs

if TYPE_CHECKING:
    from game.ui.toolkit.app import App

_REVEAL_SECONDS = 0.5  # for each seat


class ScoringScene(Scene):
    def __init__(self, app: "App", match: Match, presenter: Presenter) -> None:
        super().__init__(app)
        assert match.outcome
        self.match, self.outcome, self.presenter = match, match.outcome, presenter
        self.view = match.view(None)
        self.scores = self.view.scores()
        self.since = app.now
        app.sounds.play("victory" if self.outcome.winners else "gurgle")

    def skip(self) -> None:
        self.since = -1e9

    def _rematch(self) -> None:
        game = self.match.game
        setup = structs.replace(game.setup, seed=derive(fresh_seed()) % 10**9, seed_typed=False)
        self.app.go_home()
        self.app.push(PlayScene(self.app, Match(type(game).begin(setup, game.board))))

    def draw(self, ui: Canvas) -> None:
        app, winners = self.app, self.outcome.winners
        title = "A shared win" if winners else "Nobody wins"
        if self.outcome.ending == STALLED:
            title = "Stalled"
        elif len(winners) == 1:
            title = f"Victory for {self.view.player_name(winners[0])}"
        page = self.page(ui, self.presenter.endings.get(self.outcome.ending, title))
        ui.add(Region("skip", page, self.skip))
        y = page.y + paragraphs(ui, [Line(self.outcome.text, size=theme.LARGE)], page) + 12
        left, right = columns(FRect(page.x, y, page.w, page.bottom - y - 60), 2, 32)
        self._draw_points(ui, left)
        used = self.presenter.draw_summary(ui, right, self.view)
        self._draw_graph(
            ui, FRect(right.x + 30, right.y + used + 26, right.w - 50, right.h - used - 40)
        )
        ui.text(f"Seed {self.match.setup.seed}", (left.x, left.bottom - 6), theme.SMALL, theme.DIM)
        ways: dict[str, Click] = {
            "View board": app.pop,
            "Replay": lambda: app.push(ReplayScene(app, self.match, self.presenter, at=0)),
            "Rematch": partial(app.leave, self._rematch),
            "Menu": partial(app.leave, app.go_home),
        }
        for (label, click), rect in zip(
            ways.items(), columns(FRect(page.x, page.bottom - 44, page.w, 44), 4)
        ):
            button(ui, label.lower(), label, rect, click)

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
            ui.text(name, (row.x + 40, row.centery - 9 * bool(note)), face="bold", room=158)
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
        for seat in self.view.seats if len(rounds) > 1 else ():
            step, colour = rect.w / (len(rounds) - 1), self.presenter.colour(self.view, seat)
            points = [
                (rect.x + i * step, rect.bottom - rect.h * s[seat] / top - seat / 2)
                for i, s in enumerate(rounds)
            ]
            ui.lines(points, colour, 2.5)
            for point in points[1:]:
                ui.circle(point, 3.5, colour)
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

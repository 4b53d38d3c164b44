"""The end of a game: who won and why, and what there is to talk about."""

from functools import partial

from pygame import FRect

from game.core.events import Ending
from game.core.seating import HUMAN
from game.core.words import count
from game.hosting.screen_port import ScreenPort
from game.ui.scenes.score_graph import Course, draw_graph
from game.ui.scenes.score_table import (
    HEAD,
    REVEAL_SECONDS,
    Finisher,
    TotalRow,
    draw_points,
    draw_totals,
    row_name,
)
from game.ui.scenes.ways import Ways
from game.ui.table.presenter import AnyPresenter
from game.ui.table.turn_clock import clock_text
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Click, button, columns, paragraphs

_LEFT, _GAP = 660, 20  # the width of the points, and the room beside them
_SEAT_ROW, _LEAST_GRAPH, _TOTAL_ROW = 52, 190, 52
_NO_TOTALS = (
    "This game has no totals. They are counted from the first turn, and it began as a position "
    "or in an older version."
)


class ScoringScene(Page):
    def __init__(self, app: App, ways: Ways, table: ScreenPort, presenter: AnyPresenter) -> None:
        super().__init__(app)
        assert table.outcome
        self.ways, self.table, self.outcome, self.presenter = ways, table, table.outcome, presenter
        self.view = view = table.port(None).view()
        self.sources = tuple(view.scores()[0])
        finishers = map(self._finisher, view.seats)
        self.ranked = tuple(sorted(finishers, key=lambda each: (not each.won, -sum(each.points))))
        self.totals = tuple(
            TotalRow(total, tuple(total.by_seat(counts)))
            for total, counts in view.kept_totals().items()
            if any(counts)
        )
        self.course = Course.of(table.moment(table.steps()[0], None).view, view)
        self.left_out = table.save.why_left_out
        self.since = app.now
        app.sounds.play("victory" if self.outcome.winners else "gurgle")
        self.trouble = table.save.make_sure_of_record()

    def _finisher(self, seat: int) -> Finisher:
        view, presenter, name = self.view, self.presenter, self.view.name(seat)
        faction = view.factions.get(view.faction_id(seat), "")
        return Finisher(
            seat,
            name,
            presenter.sigil(view, seat),
            presenter.colour(view, seat),
            "" if faction == name else faction,
            presenter.verdict(view, seat),
            tuple(view.scores()[seat].values()),
            self._time(seat),
            seat in self.outcome.winners,
        )

    def _time(self, seat: int) -> str:
        seconds = self.table.seats.times[seat]
        if not seconds:
            return "–" if self.table.players[seat] == HUMAN else "bot"
        # Where the beginning was not counted, it was not timed either.
        return clock_text(seconds) + ("" if self.view.kept_totals() else "+")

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
            return f"Victory for {self.view.name(winners[0])}"
        return "A shared win" if winners else "Nobody wins"

    def draw(self, ui: Canvas) -> None:
        page = self.draw_frame(ui, self._title())
        if self.outcome.ending is Ending.STOPPED:
            _draw_house_rule(ui, FRect(page.right - 112, page.y - 50, 112, 32))
        y = page.y - 6
        for line in ui.wrap(self.outcome.text, page.w, theme.BODY):
            ui.text(line, (page.centerx, y + 8), align=0.5)
            y += 20
        if self.trouble:
            trouble = Line(self.trouble, theme.BAD, icon="alert")
            y += paragraphs(ui, [trouble], FRect(page.x, y, page.w, 0))
        body = FRect(page.x, y + 2, page.w, page.bottom - y - 54)
        self._draw_body(ui, body)
        if ui.motion.progress(self.since, REVEAL_SECONDS * len(self.ranked)) < 1:
            ui.add(Region("skip", body, self.skip))
        self._draw_foot(ui, FRect(page.x, page.bottom - 44, page.w, 44))

    def _draw_body(self, ui: Canvas, body: FRect) -> None:
        """The graph goes under the points if it fits there, and the summary on the other side."""
        left = FRect(body.x, body.y, _LEFT, body.h)
        right = FRect(left.right + _GAP, body.y, body.w - _LEFT - _GAP, body.h)
        points = HEAD + _SEAT_ROW * len(self.ranked)
        if left.h - points >= _LEAST_GRAPH:
            graph = _cut_foot(left, left.h - points)
            self._draw_summary(ui, right)
        else:
            self._draw_summary(ui, left)
            left.h = min(left.h, HEAD + 72 * len(self.ranked))
            totals = _cut_foot(
                right, min(right.h - _LEAST_GRAPH, HEAD + 26 * (len(self.totals) or 2))
            )
            graph, right = right, totals
        ui.cached(draw_points, left, self.sources, self.ranked, self.since)
        lit = next((seat for seat in self.view.seats if ui.hovered == row_name(seat)), None)
        ui.cached(draw_graph, graph, self.course, self.ranked, lit)
        if self.totals:
            right.h = min(right.h, HEAD + _TOTAL_ROW * len(self.totals))
            ui.cached(draw_totals, right, self.totals, self.ranked)
        elif not self.view.kept_totals():
            paragraphs(ui, [Line(_NO_TOTALS, theme.DIM, icon="history")], right.move(0, HEAD))

    def _draw_summary(self, ui: Canvas, column: FRect) -> None:
        if height := self.presenter.summary_height:
            self.presenter.draw_summary(ui, _cut_foot(column, height), self.view)

    def _draw_foot(self, ui: Canvas, rect: FRect) -> None:
        app, ways, room = self.app, self.ways, _LEFT - 220
        facts = f"{count(self.view.rounds, 'round')}. Seed {self.table.seed}."
        left_out = self.left_out and f"Not for the record: {self.left_out}."
        y = rect.centery - 9 if left_out else rect.centery
        ui.text(facts, (rect.x, y), theme.SMALL, theme.DIM)
        ui.text(left_out, (rect.x, y + 18), theme.SMALL, theme.DIM)
        row: list[tuple[str, str, str, Click]] = [
            ("view board", "View board", "map", app.pop),
            ("replay", "Replay", "history", partial(ways.replay, self.table, self.presenter, 0)),
            ("record", "Record", "trophy", partial(ways.record, self.table.game)),
            ("rematch", "Rematch", "restart", partial(app.leave, self._rematch)),
            ("menu", "Menu", "home", partial(app.leave, app.go_home)),
        ]
        cells = columns(FRect(rect.x + room, rect.y, rect.w - room, rect.h), len(row))
        for (name, label, icon, click), cell in zip(row, cells):
            tip = self.view.rematch_rule() if name == "rematch" else None
            button(ui, name, label, cell, click, icon=icon, tip=tip, bright=name == "rematch")


def _cut_foot(column: FRect, height: float) -> FRect:
    """Shortens the column, and returns what was cut off."""
    column.h -= height
    return FRect(column.x, column.bottom, column.w, height)


def _draw_house_rule(ui: Canvas, rect: FRect) -> None:
    tip = "The published rules have no way to stop early. This one is our own."
    ui.add(Region("house rule", rect, tip=tip))
    ui.box(rect, edge=theme.FAINT, radius=16)
    ui.icon("home", (rect.x + 18, rect.centery), 16, theme.DIM)
    ui.text("House rule", (rect.x + 31, rect.centery), theme.SMALL)

"""The end of a game: who won and why, and what there is to talk about."""

from functools import cached_property, partial

from msgspec import structs
from pygame import FRect

from game.core.events import Ending
from game.core.seating import HUMAN
from game.core.words import count
from game.hosting.screen_port import ScreenPort
from game.ui.scenes.score_graph import Course, draw_graph
from game.ui.scenes.score_table import HEAD, Finisher, draw_points, row_name
from game.ui.scenes.score_totals import TotalRow, draw_totals
from game.ui.scenes.score_victors import Victors, draw_victors
from game.ui.scenes.ways import Ways
from game.ui.table.presenter import AnyPresenter
from game.ui.table.turn_clock import clock_text
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Click, button, columns, paragraphs

_GAP = 16
_SEAT_ROW, _LEAST_TALK = 104, 196  # heights: a seat's at most, and the graph's and totals' at least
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
        finishers = map(self._finisher, view.seats, view.final_places())
        self.ranked = tuple(sorted(finishers, key=lambda each: each.place))
        self.finale = presenter.finale(view)
        self.victors = self._victors()
        self.totals = tuple(
            TotalRow(total, tuple(total.by_seat(counts)))
            for total, counts in view.kept_totals().items()
            if any(counts)
        )
        self.since = app.now
        self.trouble = table.save.make_sure_of_record()
        self._is_new = True

    @cached_property
    def course(self) -> Course:
        return Course.of(self.table.moment(self.table.steps()[0], None).view, self.view)

    @cached_property
    def left_out(self) -> str:
        return self.table.save.why_left_out

    def _finisher(self, seat: int, place: int) -> Finisher:
        view, presenter, name = self.view, self.presenter, self.view.name(seat)
        faction = view.factions.get(view.faction_id(seat), "")
        return Finisher(
            seat,
            place,
            name,
            presenter.sigil(view, seat),
            presenter.colour(view, seat),
            presenter.figure(view.faction_id(seat), seat),
            "" if faction == name else faction,
            presenter.tally(view, seat),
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

    def _victors(self) -> Victors:
        finale, text = self.finale, self.outcome.text
        if finale.victor:
            return Victors((finale.victor,), "", text)
        if winners := [each for each in self.ranked if each.won]:
            heading = "" if winners[1:] else winners[0].faction or winners[0].name
            return Victors(tuple(each.figure for each in winners), heading, text, finale.monument)
        fallen = (structs.replace(each.figure, is_lying=True) for each in self.ranked)
        return Victors(tuple(fallen), "", text)

    def _rematch(self) -> None:
        self.ways.play(self.table.rematch())

    def _title(self) -> str:
        ending, winners = self.outcome.ending, self.outcome.winners
        if self.finale.heading:
            return self.finale.heading
        if ending is Ending.STALLED:
            return "Stalled"
        if len(winners) == 1:
            return f"Victory for {self.view.name(winners[0])}"
        return "A shared win" if winners else "Nobody wins"

    def draw(self, ui: Canvas) -> None:
        page = self.draw_frame(ui, self._title())
        if self.outcome.ending is Ending.STOPPED:
            _draw_house_rule(ui, FRect(page.right - 112, page.y - 50, 112, 32))
        foot = _cut_foot(page, 44)
        page.h -= 10
        if self.trouble:
            used = paragraphs(ui, [Line(self.trouble, theme.BAD, icon="alert")], page)
            page = FRect(page.x, page.y + used, page.w, page.h - used)
        left = FRect(page.x, page.y, page.w * 0.235, page.h)
        points = FRect(left.right + _GAP, page.y, page.w - left.w - _GAP, page.h)
        talk = _cut_foot(
            points, max(_LEAST_TALK, page.h * 0.42, page.h - HEAD - _SEAT_ROW * len(self.ranked))
        )
        summary = _cut_foot(left, self.presenter.summary_height)
        ui.cached(draw_victors, left, self.victors)
        ui.cached(
            draw_points, points, self.view.merit_rule(), self.sources, self.ranked, self.since
        )
        self._draw_buttons(ui, FRect(points.x + 100, foot.y, points.w - 100, foot.h))
        if self._is_new:  # lettering it all for the first time is too much for one frame
            self._is_new, self.app.dirty = False, True
            return
        self.presenter.draw_summary(ui, summary, self.view)
        self._draw_talk(ui, talk)
        self._draw_facts(ui, foot)

    def _draw_talk(self, ui: Canvas, rect: FRect) -> None:
        """The graph, and the totals beside it."""
        graph = rect.copy()
        if self.totals:
            width = rect.w / 2 + (60 if len(self.ranked) > 6 else 0)
            ui.cached(draw_totals, _cut_side(graph, width), self.totals, self.ranked)
        elif not self.view.kept_totals():
            note = _cut_side(graph, 240).move(0, HEAD)
            paragraphs(ui, [Line(_NO_TOTALS, theme.DIM, icon="history")], note)
        lit = next((seat for seat in self.view.seats if ui.hovered == row_name(seat)), None)
        ui.cached(draw_graph, graph, self.course, self.ranked, lit)

    def _draw_facts(self, ui: Canvas, rect: FRect) -> None:
        facts = f"{count(self.view.rounds, 'round')}. Seed {self.table.seed}."
        left_out = self.left_out and f"Not for the record: {self.left_out}."
        y = rect.centery - 9 if left_out else rect.centery
        ui.text(facts, (rect.x, y), theme.SMALL, theme.DIM)
        ui.text(left_out, (rect.x, y + 18), theme.SMALL, theme.DIM)

    def _draw_buttons(self, ui: Canvas, rect: FRect) -> None:
        app, ways = self.app, self.ways
        row: list[tuple[str, str, str, Click]] = [
            ("view board", "View board", "map", app.pop),
            ("replay", "Replay", "history", partial(ways.replay, self.table, self.presenter, 0)),
            ("record", "Record", "trophy", partial(ways.record, self.table.game)),
            ("rematch", "Rematch", "restart", partial(app.leave, self._rematch)),
            ("menu", "Menu", "home", partial(app.leave, app.go_home)),
        ]
        for (name, label, icon, click), cell in zip(row, columns(rect, len(row))):
            tip = self.view.rematch_rule() if name == "rematch" else None
            button(ui, name, label, cell, click, icon=icon, tip=tip, bright=name == "rematch")


def _cut_foot(column: FRect, height: float) -> FRect:
    """Shortens the column, and returns what was cut off."""
    column.h -= height
    return FRect(column.x, column.bottom, column.w, height)


def _cut_side(row: FRect, width: float) -> FRect:
    """Narrows the row, and returns what was cut off at its right."""
    row.w -= width
    return FRect(row.right + _GAP / 2, row.y, width - _GAP / 2, row.h)


def _draw_house_rule(ui: Canvas, rect: FRect) -> None:
    tip = "The published rules have no way to stop early. This one is our own."
    ui.add(Region("house rule", rect, tip=tip))
    ui.box(rect, edge=theme.FAINT, radius=16)
    ui.icon("home", (rect.x + 18, rect.centery), 16, theme.DIM)
    ui.text("House rule", (rect.x + 31, rect.centery), theme.SMALL)

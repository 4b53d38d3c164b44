"""The log panel: newest last, grouped by turn, with each finished turn of a bot's folded."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import compress, count
from operator import is_not

from pygame import FRect

from game.core.data import NOBODY
from game.core.events import Report, Reseated, TurnBegan
from game.core.game import AnyGame
from game.core.moves import Target
from game.core.seating import HUMAN
from game.hosting.screen_port import ScreenPort
from game.ui.table.changes import Deed, How, chronicler_of
from game.ui.table.deeds import set_deeds
from game.ui.table.log_blocks import (
    INDENT,
    Badge,
    Block,
    Entry,
    Heading,
    draw_blocks,
    heading_rows,
    outlives_fold,
)
from game.ui.table.names import Fold, LogLine
from game.ui.table.presenter import AnyPresenter, heading
from game.ui.table.stretch import Stretch, is_heading
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Name
from game.ui.toolkit.widgets import scrolling

_GUESS = 60  # the height of a turn that nobody has scrolled to, and so is not yet set
_GIST_ROWS = 2
_TABLE = Badge("circle_small", theme.DIM)


class LogPanel:
    """Turns go by where their headings stand, which is the same among every seat's reports."""

    def __init__(self, presenter: AnyPresenter, table: ScreenPort) -> None:
        self.presenter, self.table = presenter, table
        self.chronicler = chronicler_of(table.game)
        self.reports: list[Report] = []
        self.unfolded: set[int] = set()
        self._source: Sequence[Report] = ()
        self._starts = [0]
        self._blocks: dict[int, Block] = {}
        self._set_for: object = None
        self._view: AnyGame | None = None
        self._seats: list[tuple[Badge, str]] = []  # as that view shows and names them
        self._reseatings: list[tuple[int, Reseated]] = []
        self._anchor = (0, 0.0)  # the top turn in sight, and how far above the end it began
        self._holds = False  # that turn in place, even at the end of the log
        self._has_new_turn = False

    # Keeping up

    def read(self, reports: Sequence[Report], may_lag: bool = False) -> None:
        """Before each frame. They may have grown, but any other change must bring another list."""
        if reports is not self._source:
            self._switch(reports)
        elif may_lag:  # never behind a change of viewer, which would leave secrets on show
            return
        known = len(self.reports)
        if len(reports) == known:
            return
        self._blocks.pop(self._starts[-1], None)
        self.reports += reports[known:]
        for index in range(max(1, known), len(reports)):
            if is_heading(reports[index]):
                self._starts.append(index)
                self._has_new_turn = True
        self._find_reseatings(known)

    def _switch(self, reports: Sequence[Report]) -> None:
        """To another seat's, or after an undo. Only the turns that differ are set again."""
        self._source, alike = reports, min(len(reports), len(self.reports))
        for index in compress(count(), map(is_not, self.reports, reports)):
            if is_heading(self.reports[index]) or is_heading(reports[index]):
                alike = index
                break
            self._blocks.pop(self._starts[bisect_right(self._starts, index) - 1], None)
        if alike < len(self.reports):
            del self._starts[max(1, bisect_left(self._starts, alike)) :]
            self._blocks = {i: block for i, block in self._blocks.items() if i < self._starts[-1]}
        self.reports = list(reports[:alike])
        self._find_reseatings(self._starts[-1])

    def _find_reseatings(self, start: int) -> None:
        """In the whole game, of which a replay reads only the beginning."""
        told = self.table.port(None).events()
        self._reseatings = [found for found in self._reseatings if found[0] < start]
        for index in range(start, len(told)):
            if isinstance(event := told[index].event, Reseated):
                self._reseatings.append((index, event))

    def _people_in(self, turn: Stretch) -> set[int]:
        """The seats that a person played at any moment of it."""
        players = list(self.table.players)
        people = set()
        for index, event in reversed(self._reseatings):
            if index >= turn.start:
                players[event.seat] = event.was
            if turn.start <= index < turn.stop and event.player == HUMAN:
                people.add(event.seat)
        return people | {seat for seat, player in enumerate(players) if player == HUMAN}

    def _turn(self, start: int) -> Stretch:
        after = bisect_right(self._starts, start)
        stop = self._starts[after] if after < len(self._starts) else len(self.reports)
        return Stretch(self.reports, start, stop)

    # Pointing

    def pointed(self, hovered: Name) -> tuple[Target, ...]:
        """What the hovered line or fold speaks of."""
        if isinstance(hovered, LogLine) and hovered.index < len(self.reports):
            return self.reports[hovered.index].event.at
        if isinstance(hovered, Fold):
            told = self._turn(hovered.index).reports
            return tuple(target for report in told if report.text for target in report.event.at)
        return ()

    def explain(self, view: AnyGame, line: LogLine) -> list[Line]:
        return self.presenter.explain_event(view, self.reports[line.index].event)

    def spell_out(self, fold: Fold) -> list[Line]:
        first, *rest = self._turn(fold.index).reports
        if fold.index in self.unfolded:
            return [heading(first.text), Line("Click to fold this turn.")]
        lines = [Line(report.text) for report in rest if report.text]
        return [heading(first.text), *lines[:9], Line("Click to unfold this turn.", theme.DIM)]

    def toggle(self, fold: Fold) -> None:
        self.unfolded ^= {fold.index}
        self._blocks.pop(fold.index, None)
        self._holds = True

    # Drawing

    def draw(self, ui: Canvas, rect: FRect, view: AnyGame) -> None:
        room = rect.w - 12 - INDENT
        self._note_looks(ui, view, room)
        offset = ui.scrolls["log"] = self._offset(ui, rect, view, room)
        # Set from the end backwards, as far as is in sight.
        shown, depth, left = [], 0.0, len(self._starts)
        while left and depth < offset + rect.h:
            left -= 1
            block = self._block(ui, view, self._starts[left], room)
            depth += block.height
            if depth > offset or not left:
                shown.append(block)
        self._anchor = self._starts[left], depth
        with scrolling(ui, "log", rect, depth + _GUESS * left, upward=True) as top:
            column = FRect(rect.x, top + _GUESS * left, rect.w - 12, 0)
            ui.cached(draw_blocks, column, rect, tuple(reversed(shown)))
        if ui.scrolls["log"] < offset:  # it was scrolled past its beginning
            ui.motion.busy = True

    def _offset(self, ui: Canvas, rect: FRect, view: AnyGame, room: float) -> float:
        """What is being read stays in place. A new turn ends the reading, once the pointer left."""
        offset, holds = ui.scrolls.get("log", 0.0), self._holds
        is_left = self._has_new_turn and not rect.collidepoint(ui.pointer)
        self._holds = self._has_new_turn = False
        if is_left or (offset <= 0 and not holds):
            return 0.0
        start, depth = self._anchor
        below = self._starts[bisect_left(self._starts, start) :]
        grown = sum(self._block(ui, view, each, room).height for each in below) - depth
        return max(0.0, offset + grown)

    def _note_looks(self, ui: Canvas, view: AnyGame, room: float) -> None:
        if view is not self._view:
            self._view, presenter = view, self.presenter
            self._seats = [
                (Badge(presenter.sigil(view, seat), presenter.colour(view, seat)), view.name(seat))
                for seat in view.everybody
            ]
        looks = room, ui.scale, self.table.players, self._seats
        if looks != self._set_for:
            self._set_for, self._blocks = looks, {}

    def _block(self, ui: Canvas, view: AnyGame, start: int, room: float) -> Block:
        if start not in self._blocks:
            self._blocks[start] = self._set(ui, view, self._turn(start), room)
        return self._blocks[start]

    def _set(self, ui: Canvas, view: AnyGame, turn: Stretch, room: float) -> Block:
        reports, then = self.reports, self._people_in(turn)
        people = then.union(self.table.people)
        lines = [i for i in range(turn.start, turn.stop) if reports[i].text]
        top = None
        if lines and is_heading(first := reports[lines[0]]):
            del lines[0]
            badge, rows = self._badge(first.event.seat), heading_rows(ui, first.text, room)
            top = Heading(turn.start, badge, rows)
            kept = [i for i in lines if outlives_fold(reports[i], people, self.chronicler)]
            if kept != lines and (gist := self._gist(view, turn, then, people)):
                if turn.start in self.unfolded:
                    top = Heading(turn.start, badge, rows, False)
                else:
                    bits = set_deeds(ui, gist, room, _GIST_ROWS)
                    top, lines = Heading(turn.start, badge, rows, True, bits), kept
        return Block.of(top, [self._entry(ui, view, index, room, people) for index in lines])

    def _gist(self, view: AnyGame, turn: Stretch, then: set[int], people: set[int]) -> list[Deed]:
        """Of a bot's finished turn; any other has none. What hit a person keeps its own line."""
        began = self.reports[turn.start].event
        if not isinstance(began, TurnBegan) or began.seat in then:
            return []
        if turn.start == self._starts[-1]:
            return []
        changes = [
            change
            for change in self.chronicler.changes(turn)
            if (change.owner not in people if change.how is How.LOST else change.seat == began.seat)
        ]
        return self.chronicler.gist(view, began.seat, turn, changes)

    def _entry(self, ui: Canvas, view: AnyGame, index: int, room: float, people: set[int]) -> Entry:
        report = self.reports[index]
        event = report.event
        badge = self._badge(event.hits[0] if event.seat == NOBODY and event.hits else event.seat)
        if icon := self.chronicler.icon(view, event):
            badge = Badge(icon, badge.colour)
        is_strong = event.seat not in people and any(seat in people for seat in event.hits)
        return Entry(index, badge, ui.wrap(report.text, room, theme.SMALL), is_strong)

    def _badge(self, seat: int) -> Badge:
        return _TABLE if seat == NOBODY else self._seats[seat][0]

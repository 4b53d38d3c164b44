"""A game in the window: who is looking, the cover over a hand, and the bots' pace."""

import math
from collections.abc import Callable, Sequence

from game.core.events import Event, PhaseBegan, Report, TurnBegan
from game.core.game import AnyGame
from game.core.port import SeatPort
from game.core.questions import Option, Question
from game.hosting.screen_port import ScreenPort
from game.storage.settings import Speed
from game.ui.table.cues import Cue

_PACE = {"step": 1.0, "normal": 1.0, "fast": 0.3, "instant": 0.0}


class Session:
    def __init__(self, table: ScreenPort, cue: Callable[[Event], Cue]) -> None:
        self.table, self._cue = table, cue
        self._onlooker = table.port(None)
        self.uncovered: int | None = None  # the seat that has the screen to itself
        self.peeking: int | None = None
        self.handovers = 0  # rises whenever the mouse passes to or from a person
        self.changes = 0  # rises whenever the question, or who may see it, may have changed
        self.due = 0.0  # when a bot may move
        self.news: list[Report] = []  # public, and not yet put before the table
        self._told = len(self._onlooker.events())
        self._version, self._asked = table.version, table.asked
        self._question = self._pending()

    # Who is looking

    @property
    def is_secretive(self) -> bool:
        return len(self.table.people) > 1 and not self.table.is_open

    @property
    def viewer(self) -> int | None:
        people = self.table.people
        if len(people) == 1:
            return people[0]
        if self.peeking in people:
            return self.peeking
        return self.uncovered if self.table.asked == self.uncovered else None

    @property
    def view(self) -> AnyGame:
        return self.table.port(self.viewer).view()

    @property
    def reports(self) -> Sequence[Report]:
        return self.table.port(self.viewer).events()

    # The question and its cover

    @property
    def question(self) -> Question | None:
        """The pending one, if a person must answer it."""
        self.keep_up()
        return self._question

    @property
    def asked_view(self) -> AnyGame:
        """It words the question's options, whoever is looking. It is never drawn."""
        return self.table.port(self.table.asked).view()

    @property
    def is_covered(self) -> bool:
        question = self.question
        if question is None or not question.private:
            return False
        return self.is_secretive and self.uncovered != question.seat

    @property
    def shown_question(self) -> Question | None:
        """The question, unless it waits for the screen to be passed on."""
        return None if self.is_covered else self.question

    def uncover(self) -> None:
        self.uncovered = self.table.asked
        self.handovers += 1
        self.changes += 1

    def _pending(self) -> Question | None:
        return self.table.port(self.table.asked).question()

    def keep_up(self) -> None:
        """With whatever has changed at the table, by this screen's doing or not."""
        table, asked = self.table, self.table.asked
        if (table.version, asked) == (self._version, self._asked):
            return
        if asked != self._asked:
            self.handovers += 1
        self.changes += 1
        self._version, self._asked, self._question = table.version, asked, self._pending()
        reports = self._onlooker.events()
        self.news += reports[self._told :]
        self._told = len(reports)
        if self.uncovered is not None and not self._keeps_the_screen(self.uncovered):
            self.uncovered = None

    def _keeps_the_screen(self, seat: int) -> bool:
        """A person does while bots answer in that person's own turn, and no longer."""
        if self._asked is not None:
            return seat == self._asked
        for report in reversed(self._onlooker.events()):
            if isinstance(report.event, TurnBegan | PhaseBegan):
                return seat == report.event.seat and seat in self.table.people
        return False

    # Answers, and the pause after each

    def answer(self, option: Option, now: float, speed: Speed) -> None:
        told = len(self.news)
        self.table.port(self.table.asked).answer(option.id)
        self.keep_up()
        self._pause(now, speed, self.news[told:])

    def advance(self, now: float, speed: Speed) -> bool:
        """Gives one answer that no person need give, if it is due. Returns whether it did."""
        told, is_bot = len(self.news), self.table.deciding not in self.table.people
        if not self.table.advance(is_due=now >= self.due):
            return False
        self.keep_up()
        if is_bot:
            self._pause(now, speed, self.news[told:])
        return True

    def _pause(self, now: float, speed: Speed, reports: Sequence[Report]) -> None:
        """Leaves time to follow what just happened."""
        seconds = max((self._cue(r.event).seconds for r in reports if r.text), default=0)
        if seconds:
            self.due = math.inf if speed == "step" else now + seconds * _PACE[speed]

    def why_no_undo(self) -> str:
        return "" if self._undoer() else self._onlooker.why_no_undo()

    def undo(self) -> None:
        port = self._undoer()
        assert port
        port.undo()
        self._told = len(self._onlooker.events())
        self.keep_up()

    def _undoer(self) -> SeatPort[AnyGame] | None:
        """The port of the person who gave the last answer, if that can be taken back."""
        ports = map(self.table.port, self.table.people)
        return next((port for port in ports if not port.why_no_undo()), None)

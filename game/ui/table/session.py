"""A game in the window: what may be shown of it now, and the pace at which it goes on."""

from collections.abc import Sequence

from game.core.events import Report
from game.core.game import AnyGame
from game.core.port import SeatPort
from game.core.questions import Option, Question
from game.hosting.cancelling import MenuOf
from game.hosting.screen_port import ScreenPort
from game.ui.table.beat import Beat
from game.ui.table.bot_clock import BotClock
from game.ui.table.cues import Cue
from game.ui.table.looking import Looking
from game.ui.table.pause import PauseClock
from game.ui.table.playback import Playback, Truth
from game.ui.table.script import AnyScript
from game.ui.toolkit.app import App

LONGEST_RESULT = 4.0  # seconds that a hand-over waits


class Session:
    def __init__(self, app: App, table: ScreenPort, script: AnyScript) -> None:
        self.app, self.table, self._cue = app, table, script.cue
        self.playback = Playback(app, script, self._truth)
        self.is_watching = False  # the playback, which the question or the pause must wait for
        self._onlooker = table.port(None)
        self.looking, self.pause_clock = Looking(table), PauseClock()
        self.run_ends = 0  # rises whenever a run of clicks must end: see ClickGuard
        self.changes = 0  # rises whenever the question, or who may see it, may have changed
        self.bot_clock = BotClock(app)
        self.result_until = 0.0  # no hand-over comes before
        self._told = self._watched = len(self._onlooker.events())
        self._turned_down_at: int | None = None  # the chance at which secrets last were
        self._version, self._asked = table.version, table.asked
        self._read_question()
        self._at_mouse = self._whose_mouse()

    # What may be drawn

    @property
    def viewer(self) -> int | None:
        self.keep_up()
        return self.looking.viewer

    @property
    def view(self) -> AnyGame:
        return self.table.port(self.viewer).view()

    @property
    def beat(self) -> Beat[AnyGame] | None:
        """While there is one, the table is drawn from it, and not from `view`."""
        return None if self._is_peeking else self.playback.beat

    @property
    def reports(self) -> Sequence[Report]:
        return self.table.port(self.viewer).events() if self._is_peeking else self.playback.reports

    @property
    def _is_peeking(self) -> bool:
        return self.viewer != self.table.lone_viewer

    @property
    def shown_question(self) -> Question | None:
        """Only its public part, unless its seat is looking. None before a hand-over is done."""
        question = self.question
        if question is None or self.is_watching:
            return None
        if self.looking.may_see(question.seat):
            return question
        return None if self.is_covered else self.public_question

    @property
    def seat_at_work(self) -> int | None:
        """Who is deciding, or whose turn is played back. In a pause that would betray a card."""
        if self.is_watching:
            return self.playback.actor
        return None if self.pause else self.table.deciding

    # The question and its cover

    @property
    def question(self) -> Question | None:
        """The whole of the pending one, if a person must answer it. It is never drawn."""
        self.keep_up()
        return self._question

    @property
    def is_covered(self) -> bool:
        """Whether the question waits for a hand-over."""
        question = self.question
        if question is None or not question.private:
            return False
        return self.looking.needs_handover(question.seat)

    @property
    def is_showing_result(self) -> bool:
        """Whether that hand-over in turn waits for the table to see the last result."""
        return self.is_covered and self.app.now < self.result_until

    def uncover(self) -> None:
        if self.question and not self.looking.may_see(self.question.seat):
            self.looking.uncover(self.question.seat)
            self._note_change()

    def cover(self) -> None:
        self.looking.uncovered = None
        self._note_change()

    def _read_question(self) -> None:
        self._question = self.table.port(self.table.asked).question()
        self.public_question = self.table.public_question
        self.pause = self.table.pause

    def keep_up(self) -> None:
        """With whatever has changed at the table, by this screen's doing or not."""
        table, asked = self.table, self.table.asked
        if (table.version, asked) == (self._version, self._asked):
            return
        self._version, self._asked = table.version, asked
        self._read_question()
        reports = self._onlooker.events()
        news, self._told = reports[self._told :], len(reports)
        results = [cue for cue in self._cues(news) if cue.has_banner or cue.is_big]
        if results and not self.app.pace:
            seconds = sum(cue.seconds for cue in results)
            self.result_until = self.app.now + min(seconds, LONGEST_RESULT)
        was_looking = self.looking.uncovered is not None
        self.looking.follow(news, not results and self._still_needs_secrets())
        if was_looking and self.looking.uncovered is None:
            self._turned_down_at = self._chance()
        self._note_change()

    def _still_needs_secrets(self) -> bool:
        seat = self.looking.uncovered
        if self._question:
            return self._question.seat == seat and self._question.private
        # The Host is about to give this seat's only answer.
        return self.table.deciding == seat and seat in self.table.people and not self.pause

    def _note_change(self) -> None:
        self.changes += 1
        at_mouse = self._whose_mouse()
        if at_mouse != self._at_mouse:
            self._at_mouse = at_mouse
            self.run_ends += 1

    def _whose_mouse(self) -> object:
        if self.pause:
            return self._chance()
        return self.table.deciding, self.looking.uncovered

    def _cues(self, reports: Sequence[Report]) -> list[Cue]:
        return [self._cue(report.event) for report in reports if report.text]

    # The playback

    def _truth(self) -> Truth:
        """Never what one of several people alone may see."""
        viewer = self.table.lone_viewer
        port = self.table.port(viewer)
        return Truth(port.view, port.events(), viewer, self.table.is_open)

    def watch(self) -> list[Report]:
        """Once a pass. Returns the news that was not played back."""
        self.keep_up()
        playback, table = self.playback, self.table
        if playback.viewer != table.lone_viewer and not table.outcome:  # a seat has changed hands
            playback.jump()
        playback.people = table.people
        playback.bots_pace = self.bot_clock.pace
        passed = playback.update()
        if playback.beat and self.looking.uncovered is not None:  # the others are looking away
            playback.skip()
        if playback.beat is None:
            self._set_watching(False)
        elif self._watched != self._told and not self._is_own_doing():
            self._set_watching(True)
        self._watched = self._told
        return passed

    def _is_own_doing(self) -> bool:
        """Whether only small moves of the person who is asked are left, so that they may go on."""
        asked, playback = self.table.asked, self.playback
        if asked is None:
            return False
        return not any(playback.script.holds_up(event, asked) for event in playback.coming)

    def _set_watching(self, is_watching: bool) -> None:
        if is_watching != self.is_watching:
            self.is_watching = is_watching
            self._note_change()

    # Answers, and the time after each

    def answer(self, option: Option) -> None:
        if self.playback.beat:  # or it would fall behind a quick player
            self.playback.skip()
        told = self._told
        self.table.port(self.table.asked).answer(option.id)
        self._leave_time(told)

    def advance(self) -> bool:
        """Gives one answer that no person need give, if it is due. Returns whether it did."""
        self.keep_up()
        told, is_behind = self._told, self._is_behind()
        is_due = not self.bot_clock.left and not is_behind
        if self.pause and is_behind:
            return False
        if self.pause:
            chance = self._chance()
            self.pause_clock.tick(chance, self.app.now, chance == self._turned_down_at)
            is_due = self.pause_clock.left <= 0
        if not self.table.autoplay.advance(is_due):
            return False
        self._leave_time(told)
        return True

    def _is_behind(self) -> bool:
        """Whether the playback has yet to show something that the game must wait for."""
        latest = self._onlooker.events()[-1:]
        if latest and not self.pause and self.playback.script.is_midway(latest[0].event):
            return False
        if self.playback.beat:
            return True
        is_played = self.app.pace and (self.pause or self.bot_clock.pace)
        return bool(is_played) and self._watched != self._told

    def _chance(self) -> int:
        """It is one chance to react for as long as nothing happens."""
        return self._told

    def _leave_time(self, told: int) -> None:
        self.keep_up()
        cues = self._cues(self._onlooker.events()[told:])
        if seconds := max((cue.seconds for cue in cues), default=0):
            self.bot_clock.leave(seconds)

    def hurry(self) -> None:
        """At the speed "step", skipping the playback is a click of its own."""
        if not self.playback.beat:
            self.bot_clock.release()
            self.result_until = 0.0
        self.playback.skip()

    def say_wait(self, seat: int) -> None:
        self.table.seats.interrupt(seat)
        self.looking.serve(seat)  # it has the mouse already
        self._read_question()

    def why_no_undo(self) -> str:
        return "" if self._undoer() else self._onlooker.why_no_undo()

    def undo(self) -> None:
        port = self._undoer()
        assert port
        port.undo()
        self._went_back()

    def cancel(self, menu_of: MenuOf) -> None:
        self.table.cancel(menu_of)
        self._went_back()

    def _went_back(self) -> None:
        self._told = self._watched = len(self._onlooker.events())
        self.playback.jump()
        self.pause_clock.forget()
        self.keep_up()

    def _undoer(self) -> SeatPort[AnyGame] | None:
        """The port of the person who gave the last answer, if that can be taken back."""
        ports = map(self.table.port, self.table.people)
        return next((port for port in ports if not port.why_no_undo()), None)

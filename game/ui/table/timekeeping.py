"""What goes on at the table between clicks: bots, playback, banners and the pause."""

import time

from game.core.events import Report
from game.ui.table.answering import Answering
from game.ui.table.banners import Banners
from game.ui.table.names import Peek

_BOT_SLICE = 0.004  # seconds of one frame that bots may use
_BETWEEN_MOVES = 0.016  # seconds, while nothing moves: one move may take several answers
_TICK = 0.05  # seconds, while something short is counted down


class Timekeeper:
    def __init__(self, answering: Answering, banners: Banners) -> None:
        self.app, self.session = answering.app, answering.session
        self.answering, self.banners = answering, banners
        self._is_counting, self._pauses = False, 0

    @property
    def is_all_shown(self) -> bool:
        return not (self.session.playback.beat or self.banners.shown)

    def update(self) -> None:
        app, session = self.app, self.session
        self._let_others_answer(time.perf_counter() + _BOT_SLICE)
        if session.playback.beat and not session.is_watching and self._has_begun_a_move():
            session.playback.skip()
        was_playing, unplayed = session.playback.beat, session.watch()
        if was_playing:
            unplayed += self._find_next_beat()
        self.banners.add(unplayed, app.now)
        for sound in {session.playback.script.cue(report.event).sound for report in unplayed}:
            app.sounds.play(sound)
        if self._pauses != session.pause_clock.begun:
            self._pauses = session.pause_clock.begun
            app.sounds.play("chime")
        if not session.is_covered and self.banners.expire(app.now):  # covered, they might be missed
            app.dirty = True

    def _let_others_answer(self, stop: float) -> bool:
        """Bots and standing orders, until that time. Returns whether any did."""
        has_answered = False
        while self.session.advance():
            has_answered = True
            if time.perf_counter() > stop and not self.session.table.autoplay.is_telling:
                break
        return has_answered

    def _find_next_beat(self) -> list[Report]:
        """Or the table would blink between two moves. Returns the news that was not played back."""
        stop, unplayed = time.perf_counter() + _BETWEEN_MOVES, []
        while not self.session.playback.beat and self._let_others_answer(stop):
            unplayed += self.session.watch()
            if time.perf_counter() > stop:
                break
        return unplayed

    def _has_begun_a_move(self) -> bool:
        """Such a person wants the table as it really is."""
        return bool(self.app.held) or self.answering.picker.is_begun

    def rest(self) -> float | None:
        """How long the loop may sleep, if there is a limit."""
        app, session = self.app, self.session
        is_peeking = isinstance(app.held, Peek)
        if session.playback.beat and not is_peeking:
            return None  # it keeps the frames coming
        if session.pause or session.is_showing_result or is_peeking:
            app.dirty = self._is_counting = True
            return _TICK
        if self._is_counting:
            app.dirty, self._is_counting = True, False
        if session.table.deciding is not None and not session.question:
            return max(0.004, session.bot_clock.left)
        return 0.1 if self.banners.shown and not session.is_covered else None

    def hurry(self) -> None:
        """A click on the table while nobody is asked. It does not end a pause."""
        session, guard = self.session, self.answering.guard
        if session.is_watching:
            # The double click that began a Battle does not skip it, nor one that skips it go on.
            if not guard.is_double():
                session.hurry()
                guard.new_question(session.run_ends)
            guard.end_run()
        elif not session.pause:
            session.hurry()
            if not session.is_covered:
                self.banners.dismiss()

    def go_on(self) -> None:
        """The Next button."""
        session = self.session
        if session.is_watching or not session.pause:
            self.hurry()
        # An early click, meant to hurry a bot, would cost someone a chance.
        elif not self.answering.guard.is_early() and session.pause_clock.may_end:
            session.pause_clock.left = 0

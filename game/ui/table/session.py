"""A match in the window: who is looking, when the bots move, and the save."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from game.bots.levels import decide, profile_of
from game.bots.stalling import stop_if_stalled
from game.bots.thinking import Thinker
from game.core.decisions import Decision, Option
from game.core.history import Entry, Event
from game.core.match import Match
from game.storage.recorder import Recorder

ALWAYS, THREATENED, NEVER = "always ask", "when it matters", "never"
_SAVE_DELAY = 0.009  # seconds: the frame is drawn first, since the two threads slow each other
_PACE = {"step": 1.0, "normal": 1.0, "fast": 0.3, "instant": 0.0}
_SECONDS = {"battle": 1.4, "roll": 0.9, "die": 0.9, "awaken": 1.2, "turn": 0.0, "phase": 0.4}


def _whose_turn(history: list[Entry]) -> int | None:
    for entry in reversed(history):
        if isinstance(entry, Event) and entry.kind in ("turn", "phase"):
            return entry.seat
    return None


class Session:
    def __init__(self, match: Match, opened: Path | None = None, *, saved: bool = True) -> None:
        self.match = match
        self.recorder = Recorder(match, opened) if saved else None
        self.humans = match.setup.people
        self.orders = dict.fromkeys(self.humans, THREATENED)
        self.interrupting: set[int] = set()  # seats that want the next legal moment
        # A save keeps no standing orders, so they must not answer the prompt that it was left at.
        if opened and (left := match.decision) and left.standing and left.seat in self.humans:
            self.interrupting.add(left.seat)
        self.uncovered: int | None = None  # the seat that has the screen to itself
        self._asked = self._asked_seat()
        self.handovers = 0  # rises whenever the mouse passes to or from a person
        self.peeking: int | None = None
        self.news: list[Event] = []  # public events that the screen has not shown yet
        self.script: Callable[[Decision], Option] | None = None  # plays in place of the bots
        self.due = 0.0
        self.version = 0  # rises with every change
        self._seen = len(match.history)
        self._views: dict[int | None, Any] = {}
        self._logs: dict[int | None, list[Event]] = {}
        hard = any(seat.player == "hard" for seat in match.setup.seats)
        self._thinker = Thinker() if hard and saved and match.decision else None
        self._thought: Future[str | None] | None = None

    @property
    def secretive(self) -> bool:
        return len(self.humans) > 1 and not self.match.is_open

    @property
    def viewer(self) -> int | None:
        if len(self.humans) == 1:
            return self.humans[0]
        if self.peeking is not None:
            return self.peeking
        return self.uncovered if self._asked_seat() == self.uncovered else None

    @property
    def view(self) -> Any:
        if self.viewer not in self._views:
            self._views[self.viewer] = self.match.view(self.viewer)
        return self._views[self.viewer]

    @property
    def log(self) -> list[Event]:
        return self.log_of(self.viewer)

    def log_of(self, seat: int | None) -> list[Event]:
        if seat not in self._logs:
            self._logs[seat] = self.match.events(seat, stop=self._seen)
        return self._logs[seat]

    @property
    def question(self) -> Decision | None:
        """The pending decision, if a person must answer it."""
        decision = self.match.decision
        asked = decision and decision.seat in self.humans and not self._is_ordered(decision)
        return decision if asked else None

    @property
    def covered(self) -> bool:
        question = self.question
        return bool(
            question and question.private and self.secretive and self.uncovered != question.seat
        )

    @property
    def shown_question(self) -> Decision | None:
        """The question, unless it waits for the screen to be passed on."""
        return None if self.covered else self.question

    def uncover(self) -> None:
        self.uncovered = self._asked_seat()
        self.handovers += 1

    def _asked_seat(self) -> int | None:
        question = self.question
        return question.seat if question else None

    def _is_ordered(self, decision: Decision) -> bool:
        if decision.standing is None or decision.seat in self.interrupting:
            return False
        order = self.orders[decision.seat]
        return order == NEVER or (order == THREATENED and not decision.standing.pressing)

    def answer(self, option: Option, *, standing: bool = False) -> None:
        decision = self.match.decision
        assert decision
        if decision.standing:
            self.interrupting.discard(decision.seat)
        self.match.take(option, standing=standing)
        if not self.humans:
            stop_if_stalled(self.match)
        for viewer, log in self._logs.items():
            log += self.match.events(viewer, self._seen)
        self.news += self.match.events(None, self._seen)
        self._changed()

    def undo(self) -> None:
        self.match.undo()
        self._logs.clear()
        self._changed()

    def _changed(self) -> None:
        self._seen, self._thought = len(self.match.history), None
        self.version += 1
        self._views.clear()
        asked = self._asked_seat()
        self.handovers += asked != self._asked
        self._asked = asked
        # A person keeps the screen while bots answer in that person's own turn, and no longer.
        if self.uncovered != (_whose_turn(self.match.history) if asked is None else asked):
            self.uncovered = None
        if self.recorder:
            self.recorder.sync(_SAVE_DELAY)

    def advance(self, now: float, speed: str) -> bool:
        """Give one answer that no person need give, if it is due. Returns whether it did."""
        decision = self.match.decision
        if decision is None or self.question:
            return False
        if decision.seat in self.humans:
            self.answer(decision.options[-1], standing=True)
            return True
        level = self.match.setup.seats[decision.seat].player
        searches = level == "hard" and decision.topic in profile_of(self.match.setup.game).searched
        if searches and self._thinker and self._thought is None:
            self._thought = self._thinker.ask(self.match, level)
        if (now < self.due and not decision.standing) or (
            self._thought and not self._thought.done()
        ):
            return False
        if self._thought and (thought := self._thought.result()) is not None:
            option = decision.option(thought)
        else:
            option = self.script(decision) if self.script else decide(self.match, level)
        assert option
        told = len(self.news)
        self.answer(option, standing=bool(decision.standing) and option is decision.options[-1])
        self.pause(now, speed, self.news[told:])
        return True

    def pause(self, now: float, speed: str, events: list[Event]) -> None:
        """Leave time to follow what just happened."""
        if seconds := max((_SECONDS.get(event.kind, 0.45) for event in events), default=0):
            self.due = float("inf") if speed == "step" else now + seconds * _PACE[speed]

    def close(self) -> None:
        if self._thinker:
            self._thinker.close()
        if self.recorder:
            self.recorder.close()

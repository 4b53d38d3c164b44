"""The ports of those who play in this program: the window's people, and the bots."""

from collections.abc import Callable, Sequence

from game.core.errors import IllegalChoiceError
from game.core.events import Report
from game.core.game import AnyGame
from game.core.match import NOT_YOURS, Match
from game.core.port import BotPort, Fork
from game.core.questions import Option, Question
from game.hosting import secrecy
from game.hosting.manners import question_as_put


class LocalPort(BotPort[AnyGame]):
    """It gives the same view until the game changes, and adds to the same list of events."""

    def __init__(
        self,
        match: Match,
        seat: int | None,
        answer: Callable[[str], None],
        undo: Callable[[], None],
    ) -> None:
        self.seat = seat
        self._match, self._answer, self._undo = match, answer, undo
        self._view: tuple[object, AnyGame] | None = None
        self._events: list[Report] = []
        self._events_of: object = None
        self._read = 0  # of the history

    def view(self) -> AnyGame:
        match = self._match
        moment = (match.undos, match.answers, match.outcome, match.seating.names)
        if self._view is None or self._view[0] != moment:
            self._view = moment, secrecy.view(match, self.seat)
        return self._view[1]

    def events(self) -> Sequence[Report]:
        match = self._match
        if self._events_of != (match.undos, match.is_open):
            self._events, self._events_of, self._read = [], (match.undos, match.is_open), 0
        self._events += secrecy.events(match, self.seat, self._read)
        self._read = len(match.history)
        return self._events

    def question(self) -> Question | None:
        return secrecy.question(self._match, self.seat)

    def answer(self, option_id: str) -> None:
        if self.question() is None:
            raise IllegalChoiceError("This seat is not being asked.")
        self._answer(option_id)

    def why_no_undo(self) -> str:
        try:
            _, seat = self._match.undoable()
        except IllegalChoiceError as error:
            return str(error)
        return "" if seat == self.seat else NOT_YOURS

    def undo(self) -> None:
        if why := self.why_no_undo():
            raise IllegalChoiceError(why)
        self._undo()

    def fork(self, luck: int) -> Fork[AnyGame]:
        assert self.seat is not None and self.question(), "only the seat that is asked may fork"
        return LocalFork(self._match.fork(self.seat, luck))


class LocalFork(Fork[AnyGame]):
    def __init__(self, match: Match) -> None:
        self.game, self._match = match.game, match

    def question(self) -> Question | None:
        return question_as_put(self._match)

    def answer(self, option: Option) -> None:
        self._match.take(option)

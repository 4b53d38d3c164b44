"""The answers that no person need give, at a pace that betrays nobody's cards."""

from collections.abc import Callable
from concurrent.futures import Future

from game.bots.levels import is_searched
from game.core.moves import Done
from game.core.questions import Option, Question
from game.core.seating import HUMAN
from game.hosting.host import Host
from game.hosting.thinking import Thinker


class Autoplay:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.script: Callable[[Question], Option] | None = None  # a lesson's, in place of the bots
        self._thinker: Thinker | None = None
        # Each with the version that it is for.
        self._thought: tuple[int, Future[str | None]] | None = None
        self._choice: tuple[int, Option] | None = None

    @property
    def is_telling(self) -> bool:
        """Whether a frame that showed this question pending might betray a card."""
        question = self._host.match.question
        return question is not None and (bool(question.chance) or question.private)

    def advance(self, is_due: bool) -> bool:
        """Give one answer, and say whether there was one.

        A bot's move waits until it `is_due`, though it is thought about before, and so does the
        end of a pause. No reaction waits, and nor does a bot that leaves its hidden cards unused.
        """
        host, question = self._host, self._host.question
        if question is None or host.asked is not None:
            return False
        if host.players[question.seat] == HUMAN:
            if host.pause and not is_due:
                return False
            host.advance()
            return True
        thought = self._think(question)
        if thought and not thought.done():
            return False
        if is_due or question.standing or question.chance:
            host.advance(self._chosen(question, thought))
            return True
        if question.private and not self.script:
            option = self._chosen(question, thought)
            if isinstance(option.move, Done):
                host.advance(option)
                return True
        return False

    def _chosen(self, question: Question, thought: Future[str | None] | None) -> Option:
        host = self._host
        if self.script:
            return self.script(question)
        if self._choice is None or self._choice[0] != host.version:
            option_id = thought.result() if thought else None
            option = question.option(option_id) if option_id else None
            self._choice = host.version, option or host.suggest(host.players[question.seat])
        return self._choice[1]

    def _think(self, question: Question) -> Future[str | None] | None:
        host, level = self._host, self._host.players[question.seat]
        self.hire_thinker()
        if not self._thinker or not is_searched(host.match.setup.game, level, question):
            return None
        if self._thought is None or self._thought[0] != host.version:
            self._thought = host.version, self._thinker.ask(host.match, level)
        return self._thought[1]

    def hire_thinker(self) -> None:
        """Only a game that is kept is worth another process."""
        host = self._host
        if not self._thinker and host.recorder and "hard" in host.players and host.match.question:
            self._thinker = Thinker()

    def move_at_random(self) -> None:
        """For a bot that fails on this position, and would do so for ever."""
        self._host.take(self._host.suggest("random"))

    def close(self) -> None:
        if self._thinker:
            self._thinker.close()

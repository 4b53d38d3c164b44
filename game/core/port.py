"""All that a screen or a bot gets of a game. Everything that a SeatPort gives can be encoded."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from game.core.events import Report
from game.core.game import AnyGame
from game.core.questions import Option, Question

G = TypeVar("G", bound=AnyGame, covariant=True)


class SeatPort(ABC, Generic[G]):
    seat: int | None  # None: an onlooker, who is never asked

    @abstractmethod
    def view(self) -> G:
        """A copy of the game without what this seat may not know. It also words the moves."""

    @abstractmethod
    def events(self) -> Sequence[Report]:
        """All that has happened, as this seat saw it."""

    @abstractmethod
    def question(self) -> Question | None:
        """The pending question, if it is this seat's."""

    @abstractmethod
    def answer(self, option_id: str) -> None:
        """IllegalChoiceError says why, if that is no option of this seat's now."""

    @abstractmethod
    def why_no_undo(self) -> str:
        """Empty if the last answer is this seat's, and can be taken back."""

    @abstractmethod
    def undo(self) -> None: ...


class Fork(ABC, Generic[G]):
    """A game to try things in. It holds no true secret, so its players may see it whole."""

    game: G

    @abstractmethod
    def question(self) -> Question | None: ...

    @abstractmethod
    def answer(self, option: Option) -> None: ...


class BotPort(SeatPort[G]):
    @abstractmethod
    def fork(self, luck: int) -> Fork[G]:
        """The game at this question, with all that the seat cannot know dealt afresh."""

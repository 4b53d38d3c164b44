"""One intention that the rules ask about in several questions."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

from game.core.questions import Option, Question
from game.ui.table.buttons import Button
from game.ui.table.picker import Picker


class Batch(Picker, ABC):
    """Clicks only put the answers together. None is given before it is confirmed."""

    @property
    @abstractmethod
    def confirmation(self) -> str:
        """The label of the button that confirms it, if that can be done now."""

    @property
    def is_complete(self) -> bool:
        """Whether the last click left nothing to confirm."""
        return False

    def buttons(self) -> list[Button]:
        return []

    @abstractmethod
    def answers(self, pending: Callable[[], Question | None]) -> Iterator[Option]:
        """Each is given before the next is asked for."""

"""All that the playback asks of a game. Each game's `Director` gives it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from typing import Generic, TypeVar

from game.core.data import NOBODY
from game.core.events import Ended, Event, TurnBegan
from game.core.game import AnyGame
from game.ui.table.beat import Beat
from game.ui.table.cues import Cue
from game.ui.toolkit.canvas import Canvas

V = TypeVar("V", bound=AnyGame)


class Script(ABC, Generic[V]):
    @abstractmethod
    def follow(self, view: V, event: Event) -> None:
        """Change this copy of a view as the event tells. Either may hide more than the other."""

    @abstractmethod
    def cue(self, event: Event) -> Cue: ...

    def joins(self, earlier: Sequence[Event], event: Event) -> bool:
        """Whether an event that has a play belongs to the beat that these have begun."""
        return False

    def begin(self, beat: Beat[V]) -> None:
        """Before its first frame: work out whatever its drawing will ask for."""

    def errands(self, ui: Canvas, beat: Beat[V], then: V) -> Iterator[None]:
        """Between its frames: get ready for its end, and for the table that `then` follows.

        It yields after each few milliseconds, and may be dropped there. `ui` is never shown.
        """
        return iter(())

    def is_midway(self, event: Event) -> bool:
        """Whether bots go on before it is shown, so that what follows can join its beat."""
        return False

    def holds_up(self, event: Event, asked: int) -> bool:
        """Whether that seat's question waits until it has been shown."""
        cue = self.cue(event)
        if cue.is_big or cue.waits or isinstance(event, TurnBegan):
            return True
        return cue.play is not None and event.seat not in (asked, NOBODY)

    def audience(self, view: V, event: Event) -> Collection[int]:
        """The seats that take part. A person among them sees it, however fast the bots play."""
        return view.seats if isinstance(event, Ended) else (event.seat,)


AnyScript = Script[AnyGame]

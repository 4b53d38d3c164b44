"""What a stretch of events comes to: net changes on the board, and a few words for each seat.

A game's `ui/<game>/changes.py` names its subclass of `Chronicler` as `CHRONICLER`.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from importlib import import_module
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct, structs

from game.boards.data import Point
from game.core.data import NOBODY
from game.core.events import Event
from game.core.game import AnyGame
from game.core.moves import Target
from game.core.words import count
from game.ui.table.camera import Pose
from game.ui.table.stretch import Stretch

V = TypeVar("V", bound=AnyGame)
LOSS_ICON = "close_thick"


class How(IntEnum):
    """The gravest first."""

    LOST = 0
    TAKEN = 1  # it changed hands
    NEW = 2
    MOVED = 3


class Change(Struct, frozen=True):
    how: How
    seat: int  # who did it; for what was TAKEN, who holds it now
    owner: int  # whose piece it was, or whom it has come upon
    what: str  # the kind of piece
    place: Target
    origin: Target | None = None  # of what MOVED
    n: int = 1

    def harms(self, seat: int) -> bool:
        """Out of its own turn, that is all but its own new pieces."""
        return self.owner == seat and (self.how is not How.NEW or self.seat != seat)


class Look(NamedTuple):
    """Of a kind of piece."""

    name: str
    icon: str
    is_marked: bool = False  # on the board too, where a seat's own figures go by its sigil alone
    is_painted: bool = False  # its icon has colours of its own


class Deed(Struct, frozen=True):
    """A few words, with the places that they light."""

    icon: str
    text: str
    at: tuple[Target, ...] = ()
    is_minor: bool = False


def summed(changes: Iterable[Change]) -> list[Change]:
    """Single pieces that changed alike become one change, in the order of the first."""
    return [structs.replace(change, n=n) for change, n in Counter(changes).items()]


class Chronicler(ABC, Generic[V]):
    """It reads changes from events alone. The view only names things and finds places."""

    shown: tuple[type[Event], ...] = ()  # as changes, so their lines would only repeat them
    chatter: tuple[type[Event], ...] = ()  # whose lines a fold may hide, whoever speaks
    largest_piece = 1 / 8  # of the board's height; marks keep off all that is smaller

    @abstractmethod
    def changes(self, stretch: Stretch) -> list[Change]: ...

    @abstractmethod
    def deeds(self, view: V, events: Sequence[Event]) -> list[Deed]:
        """What these events of one seat's amount to, apart from changes on the board."""

    @abstractmethod
    def icon(self, view: V, event: Event) -> str:
        """For its line in the log. With none, the seat's sigil stands there."""

    @abstractmethod
    def look(self, view: V, what: str) -> Look: ...

    def place_name(self, view: V, place: Target) -> str:
        return ""

    @abstractmethod
    def locate(self, view: V, pose: Pose, place: Target) -> Point | None:
        """On the screen. None for a place beside the board, which is then found by its region."""

    def is_point(self, place: Target) -> bool:
        """Whether it holds one piece and no more."""
        return False

    def wraps(self, view: V, origin: Target, place: Target) -> bool:
        """Whether the way between them may lead out at one edge, and in at the other."""
        return False

    def was_played(self, turn: Stretch) -> bool:
        """Whether its seat had a say in it, and so saw the table then."""
        return True

    def is_tagged(self, change: Change) -> bool:
        """Whether it is marked on the board. One that harms the onlooker always is."""
        return True

    def is_notable(self, change: Change) -> bool:
        """Whether it is worth words as well as a mark."""
        return True

    def gist(self, view: V, seat: int, stretch: Stretch, changes: Iterable[Change]) -> list[Deed]:
        """What the seat did, and these changes: the weightiest first."""
        deeds = self.deeds(view, [event for event in stretch.events if event.seat == seat])
        deeds += self.worded(view, seat, filter(self.is_notable, changes))
        counted = Counter(sorted(deeds, key=lambda deed: deed.is_minor)).items()
        return [structs.replace(deed, text=_times(deed.text, n)) for deed, n in counted]

    def felt(self, view: V, seat: int, stretch: Stretch) -> list[Deed]:
        """What else befell the seat, in the words of the log."""
        return [
            Deed(self.icon(view, report.event), report.text, report.event.at)
            for report in stretch.reports
            if report.text
            and seat in report.event.hits
            and not isinstance(report.event, self.shown)
        ]

    def worded(self, view: V, seat: int, changes: Iterable[Change]) -> list[Deed]:
        """As they would stand under this seat's name."""
        groups: dict[tuple[How, int, Target], list[Change]] = {}
        for change in sorted(changes, key=lambda change: change.how):
            groups.setdefault((change.how, change.owner, change.place), []).append(change)
        return [self._deed(view, seat, group) for group in groups.values()]

    def _deed(self, view: V, seat: int, group: list[Change]) -> Deed:
        first, n = group[0], sum(change.n for change in group)
        look = self.look(view, first.what)
        is_mixed = any(change.what != first.what for change in group)
        icon, text = look.icon, count(n, "piece") if is_mixed else _times(look.name, n)
        if first.how in (How.LOST, How.TAKEN) and first.owner not in (seat, NOBODY):
            text = f"{view.whose(first.owner)} {text}"
        if first.how is How.LOST:
            icon, text = LOSS_ICON, f"{text} lost"
        elif first.how is How.TAKEN:
            text += " taken" if first.seat not in (NOBODY, first.owner) else " lost"
        elif first.how is How.MOVED and not look.is_marked:
            icon = "arrow_right_bold"
        if where := self.place_name(view, first.place):
            text += f" to {where}" if first.how is How.MOVED else f" in {where}"
        return Deed(icon, text, (first.place,))


def _times(text: str, n: int) -> str:
    return text if n == 1 else f"{text} ×{n}"


AnyChronicler = Chronicler[AnyGame]


def chronicler_of(game: str) -> AnyChronicler:
    found: AnyChronicler = import_module(f"game.ui.{game}.changes").CHRONICLER()
    return found

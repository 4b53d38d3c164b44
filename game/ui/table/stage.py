"""All that one frame of a table is drawn from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from msgspec import Struct
from pygame import FRect

from game.boards.data import Point
from game.core.game import AnyGame
from game.core.moves import Target
from game.core.questions import Question
from game.ui.table.beat import Beat
from game.ui.table.picker import Picker
from game.ui.toolkit.canvas import Canvas, Region

V = TypeVar("V", bound=AnyGame, covariant=True)


class Lights(Struct, frozen=True):
    """Which targets stand out. It can be an input of `Canvas.cached`."""

    lit: frozenset[Target] = frozenset()  # a click there leads on
    selected: frozenset[Target] = frozenset()  # clicked already
    marked: frozenset[Target] = frozenset()  # by a hint, a log line or the recap

    def among(self, targets: Iterable[Target]) -> "Lights":
        """For one part of the board, which then repeats while the lights change elsewhere."""
        if not (self.lit or self.selected or self.marked):
            return self
        own = frozenset(targets)
        return Lights(self.lit & own, self.selected & own, self.marked & own)


@dataclass
class Stage(Generic[V]):
    view: V  # the same object until the game, or who is looking, changes
    viewer: int | None = None
    question: Question | None = None
    picker: Picker = field(default_factory=lambda: Picker(None))
    marked: frozenset[Target] = frozenset()
    hovered: Target | None = None
    is_open: bool = False  # every hand is in the view
    asked: int | None = None  # the person whom the game waits for, even during a hand-over
    peek: Callable[[], object] | None = None  # turns that seat's secrets face up
    beat: Beat[V] | None = None  # that is being played back; `view` is then one of its two
    built: frozenset[Target] = frozenset()  # since this person's last turn, while the recap shows
    lights: Lights = field(init=False)

    def __post_init__(self) -> None:
        self.lights = Lights(self.picker.lit, frozenset(self.picker.selected), self.marked)


def add_target(
    ui: Canvas, target: Target, rect: FRect, test: Callable[[Point], bool] | None = None
) -> bool:
    """Makes part of the table clickable, and returns whether it is hovered.

    The region is named by the target and holds nothing else, so it may outlive its frame: the
    table works out its click, tip and drag when they happen.
    """
    return ui.add(Region(target, rect, test=test))

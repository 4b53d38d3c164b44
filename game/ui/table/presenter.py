"""What each game adds to the shared table screen. It is only ever handed a view."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pygame import FRect, Surface

from game.boards.data import Point
from game.core.decisions import Decision, Option
from game.core.history import Event
from game.ui.table.camera import Camera
from game.ui.table.picker import Picker
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region


@dataclass
class Stage:
    """All that one frame of a table is drawn from."""

    view: Any
    viewer: int | None = None
    question: Decision | None = None
    picker: Picker = field(default_factory=lambda: Picker(None))
    marked: frozenset[str] = frozenset()  # by a hint, a log line or the recap
    click: Callable[[str], object] = lambda key: None
    choose: Callable[[Option], object] = lambda option: None
    is_open: bool = False  # every hand is in the view


class Presenter(ABC):
    direct = False  # see Picker
    has_margin = False  # at the left of the board, where banners hide nothing
    has_reactions = False  # out of turn, under a standing order
    endings: dict[str, str] = {}  # those with a heading of their own
    advice = ""  # on the set-up screen
    chores: tuple[str, ...] = ()  # topics that one click can answer the sensible way
    first_verbs: tuple[str, ...] = ()  # the order of the buttons, by their first words
    last_verbs: tuple[str, ...] = ()

    def __init__(self, board: Any) -> None:
        self.board = board
        self.camera = Camera(board.size, self.paint)
        self._stage = Stage(None)  # the latest, for targets that outlive their frame

    @abstractmethod
    def paint(self, scale: float) -> Surface:
        """The board with nothing on it."""

    @abstractmethod
    def draw_board(self, ui: Canvas, stage: Stage) -> None: ...

    @abstractmethod
    def draw_seat(self, ui: Canvas, rect: FRect, view: Any, seat: int) -> None:
        """The two lines under the name on a seat's tile."""

    @abstractmethod
    def sheet(self, view: Any, seat: int) -> list[Line]: ...

    @abstractmethod
    def inspect(self, view: Any, key: str) -> list[Line]: ...

    @abstractmethod
    def explain(self, view: Any, name: str) -> list[Line]:
        """The rule of a unit, card, ability or action; nothing if it has none."""

    @abstractmethod
    def draw_overview(self, ui: Canvas, rect: FRect, stage: Stage) -> None:
        """The inspector, while nothing is hovered."""

    @abstractmethod
    def draw_tray(self, ui: Canvas, rect: FRect, stage: Stage) -> float:
        """The hand or the battle, at the left of the action zone. Returns the width it took."""

    @abstractmethod
    def draw_facts(self, ui: Canvas) -> None:
        """For map authors: the board as the game understands it."""

    def seat_facts(self, view: Any, seat: int) -> object:
        """All that `draw_seat` shows."""
        return view

    def status(self, view: Any) -> str:
        return str(view.progress())

    def colour(self, view: Any, seat: int) -> str:
        return theme.SEAT_COLOURS[seat]

    def sigil(self, view: Any, seat: int) -> str:
        return theme.SEAT_MARKS[seat]

    def is_idle(self, view: Any, seat: int) -> bool:
        return False

    def preview(self, view: Any, option: Option) -> list[Line]:
        """Facts about an option, before it is taken."""
        return []

    def unstack(self, view: Any, key: str) -> dict[str, str]:
        """The targets that this one stands for, with a label each."""
        return {}

    def group(self, verb: str) -> str:
        """Unavailable verbs of one group share a button, with this label."""
        return verb

    def ground(self, key: str) -> str:
        """The place on which this target stands."""
        return key

    def refusal(self, view: Any, question: Decision, key: str) -> str:
        """Why a click there does nothing."""
        return "Nothing can be done there now." if key else ""

    def verdict(self, view: Any, seat: int) -> str:
        """A few words under a seat's name on the scoring screen."""
        return ""

    def draw_summary(self, ui: Canvas, rect: FRect, view: Any) -> float:
        """The game's own part of the scoring screen. Returns the height it took."""
        return 0

    def draw_die(self, ui: Canvas, centre: Point, face: int, kind: str) -> None:
        ui.icon(f"dice_{face}", centre, 34)

    def notice(self, ui: Canvas, events: Sequence[Event]) -> None:  # noqa: B027
        """Start whatever animation these call for."""

    @classmethod
    def faction_sheet(cls, faction: str) -> list[Line]:
        return []

    @classmethod
    def faction_badge(cls, faction: str) -> tuple[str, str]:
        """An icon and a colour, for the set-up screen."""
        return "help", theme.BONE

    def target(
        self,
        ui: Canvas,
        stage: Stage,
        key: str,
        rect: FRect,
        test: Callable[[Point], bool] | None = None,
    ) -> bool:
        """Make part of the table clickable. Returns whether it is hovered."""

        self._stage = stage
        # A lit piece is dragged to its destination; anything else drags the board.
        is_piece = key in stage.picker.lit and any(
            o.at[1:] and o.at[0] == key for o in stage.picker.options
        )
        click, tip = partial(self._click, key), partial(self._tip, key)
        return ui.add(
            Region(key, rect, click, tip, test, drag=None if is_piece else self.camera.pan)
        )

    def repeat(
        self, ui: Canvas, stage: Stage, name: Hashable, facts: object, draw: Callable[[], object]
    ) -> None:
        """`Canvas.repeat` for a part of the board, which also follows the camera and the clicks."""
        self._stage = stage
        outlook = (stage.question, stage.picker.selected, stage.marked, self.camera.pose)
        ui.repeat((self, name), (facts, outlook), draw)

    def _click(self, key: str) -> None:
        self._stage.click(key)

    def _tip(self, key: str) -> list[Line]:
        stage = self._stage
        options = [o for o in stage.picker.candidates if key in o.at and key in stage.picker.lit]
        previews = self.preview(stage.view, options[0]) if options else []
        return previews + self.inspect(stage.view, key)


def heading(text: str, colour: str = theme.BONE, icon: str = "") -> Line:
    return Line(text, colour, "bold", theme.BODY, icon)


def figures(ui: Canvas, at: Point, items: Sequence[tuple[str, object]], step: float = 0) -> float:
    """A row of icons, each with its number. Returns where it ends."""
    x, y = at
    for icon, value in items:
        ui.icon(icon, (x + 8, y), 15, theme.DIM)
        end = ui.text(str(value), (x + 18, y), theme.BODY, face="bold").right
        x = max(end + 8, x + step)
    return x

"""What each game adds to the shared table screen. It is only ever handed a view.

A game's `ui/<game>/presenter.py` names its subclass of `Presenter[View, Board]` as `PRESENTER`.

Whatever can be clicked is a Target, given to `add_target`: the one that the moves point `at`, or
for what only the screen knows (a stack of units, a card on show) a frozen struct of the screen's
own, which `ground` and `unstack` relate to those. Labels, captions and warnings come from the view.

A part that is slow to draw goes through `Canvas.cached`, with small frozen inputs:

    ui.cached(draw_forces, self.camera.pose, forces, stage.lights.among(forces.targets))

Inputs that are slow to work out can be kept for as long as `stage.view` is the same object.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from importlib import import_module
from typing import Generic, TypeVar

from pygame import FRect, Surface

from game.boards.data import Board, Point
from game.core.events import Event
from game.core.game import AnyGame
from game.core.moves import Target, Verb
from game.core.questions import AnyTopic, Option, Question
from game.hosting.cancelling import Menu
from game.hosting.screen_port import ScreenPort
from game.ui.table.artwork import Artwork
from game.ui.table.batch import Batch
from game.ui.table.camera import Camera
from game.ui.table.finale import Finale, Tally
from game.ui.table.layout import Layout
from game.ui.table.panel import Panel
from game.ui.table.stage import Stage
from game.ui.table.wares import Pack
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.miniatures import Miniature

V = TypeVar("V", bound=AnyGame)
B = TypeVar("B", bound=Board)


class Presenter(ABC, Generic[V, B]):
    panel: type[Panel[V]] = Panel
    direct = False  # see Picker
    has_seat_cards = False  # which `draw_seat_card` lays over the board, in place of a long `sheet`
    asks_during_playback = False  # lights and cards do not wait for the person's last move
    has_reactions = False  # out of turn, under a standing order
    summary_height = 0
    introduction = ""  # on the set-up screen

    def __init__(self, board: B) -> None:
        self.board, self.artwork = board, Artwork(board)
        self.camera = Camera(board.size, self.paint)

    # Drawing. All but `paint` are called for every frame.

    @abstractmethod
    def paint(self, scale: float) -> Surface:
        """The board with nothing on it."""

    @abstractmethod
    def draw_board(self, ui: Canvas, stage: Stage[V]) -> None: ...

    @abstractmethod
    def draw_seat(self, ui: Canvas, rect: FRect, view: V, seat: int) -> None:
        """The two lines under the name on a seat's tile. Worth caching."""

    @abstractmethod
    def draw_overview(self, ui: Canvas, rect: FRect, stage: Stage[V]) -> None:
        """The inspector, while nothing is hovered."""

    @abstractmethod
    def draw_tray(self, ui: Canvas, rect: FRect, stage: Stage[V]) -> float:
        """The hand or the battle, at the left of the action zone. Returns the width it took."""

    @abstractmethod
    def draw_survey(self, ui: Canvas) -> None:
        """For map authors: the board as the game understands it."""

    def begin_survey(self) -> None:
        """From now on the board is inspected by its author, and not played on."""

    def draw_key(self, ui: Canvas, rect: FRect) -> None:
        """To the signs of `draw_survey`."""

    def draw_at_work(self, ui: Canvas, rect: FRect, view: V, seat: int) -> None:
        """The rest of the action zone, while this seat plays and nobody is asked."""

    def draw_standing(self, ui: Canvas, rect: FRect, view: V) -> float:
        """The overview's top, if it fits the room that hover text leaves. Returns its height."""
        return 0

    def draw_summary(self, ui: Canvas, rect: FRect, view: V) -> None:
        """The game's own part of the scoring screen, if it has a `summary_height`."""

    def draw_die(self, ui: Canvas, centre: Point, face: int, event: Event) -> None:
        ui.icon(f"dice_{face}", centre, 34)

    # Cards that anybody may come by

    def has_wares(self, view: V) -> bool:
        return False

    def wares(self, view: V, seat: int) -> tuple[Pack, ...]:
        """For the browser, with what stands between this seat and each. Worth caching."""
        return ()

    # Seats

    @abstractmethod
    def sheet(self, view: V, seat: int) -> list[Line]: ...

    def draw_seat_card(self, ui: Canvas, rect: FRect, view: V, seat: int, time_taken: str) -> None:
        """Its top right corner is left free for a button."""

    def status(self, view: V) -> str:
        return view.progress()

    def colour(self, view: V, seat: int) -> str:
        return theme.SEAT_COLOURS[seat]

    def sigil(self, view: V, seat: int) -> str:
        return theme.SEAT_MARKS[seat]

    def is_idle(self, view: V, seat: int) -> bool:
        return False

    def tally(self, view: V, seat: int) -> Tally | None:
        """For the scoring screen: of every seat, or of none."""
        return None

    def finale(self, view: V) -> Finale:
        return Finale()

    @classmethod
    @abstractmethod
    def figure(cls, faction: str, seat: int) -> Miniature:
        """What stands for a seat at set-up and in the scores. A free faction's seat is NOBODY."""

    @classmethod
    def draw_faction(cls, ui: Canvas, rect: FRect, faction: str) -> None:
        """Its upright card, while it is pointed at in set-up."""

    @classmethod
    def faction_badge(cls, faction: str) -> tuple[str, str]:
        """An icon and a colour, for the record."""
        return "help", theme.BONE

    # Hover text

    @abstractmethod
    def inspect(self, view: V, target: Target) -> list[Line]:
        """Of anything that was given to `add_target`."""

    @abstractmethod
    def explain(self, view: V, about: str) -> list[Line]:
        """The rule of the unit, card, ability or action with this id; nothing if it has none."""

    def explain_verb(self, view: V, verb: Verb) -> list[Line]:
        """For a greyed button, and for one whose move is `about` nothing."""
        return self.explain(view, verb.of) or self.explain(view, verb.id)

    def explain_event(self, view: V, event: Event) -> list[Line]:
        """For its line in the log."""
        return self.explain(view, event.why)

    def preview(self, view: V, question: Question, option: Option) -> list[Line]:
        """What to know about an option before it is taken."""
        return []

    # Buttons and clicks

    @abstractmethod
    def layout(self, view: V, question: Question) -> Layout[V]:
        """Of the action bar."""

    @abstractmethod
    def menu(self, topic: AnyTopic, about: str) -> Menu | None:
        """Whether things are begun from such a question, so that Cancel goes back to it."""

    def batch(self, view: V, question: Question, table: ScreenPort) -> Batch | None:
        """If this question is answered together with those that follow it."""
        return None

    def unstack(self, view: V, target: Target) -> Mapping[Target, str]:
        """The targets that this one stands for, with a label each."""
        return {}

    def ground(self, target: Target) -> Target:
        """The place on which this target stands."""
        return target

    def reason_to_peek(self, view: V, question: Question) -> str:
        """The words on Peek, if a public question might have secret options. Both are public."""
        return ""

    def prompt_after(self, view: V, seat: int, target: Target, has_lit: bool) -> str:
        """What is asked once this target is picked, and no button yet."""
        return "click what is lit, or a button below" if has_lit else "pick a button below"

    def prompt_within(self, view: V, seat: int, verb: Verb, picked: Target) -> str:
        """What is asked once this button is picked. `picked` is the latest click, or the button."""
        return f"{view.caption(verb)}: click what is lit"

    def prompt_among(self, view: V, options: Sequence[Option]) -> str:
        """What is asked once the clicks leave only these buttons."""
        return "which one?"

    def verb_behind(self, view: V, verbs: Collection[Verb], target: Target) -> Verb | None:
        """The button that a click there stands for, though no option points there."""
        return None

    def refusal(self, view: V, question: Question, target: Target) -> str:
        """Why a click there does nothing."""
        return "Nothing can be done there now."


AnyPresenter = Presenter[AnyGame, Board]


def presenter_of(game: str) -> type[AnyPresenter]:
    found: type[AnyPresenter] = import_module(f"game.ui.{game}.presenter").PRESENTER
    return found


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

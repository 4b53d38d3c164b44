"""A game's own panel, which takes some questions over from the tray and the action bar."""

from typing import Generic, Protocol, TypeVar

from pygame import FRect

from game.core.game import AnyGame
from game.core.questions import Option
from game.ui.table.click_guard import ClickGuard
from game.ui.table.session import Session
from game.ui.table.stage import Stage
from game.ui.table.zones import Zones
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Name

V = TypeVar("V", bound=AnyGame)


class Answerer(Protocol):
    app: App
    session: Session
    guard: ClickGuard

    def choose(self, option: Option) -> None: ...

    def cancel(self) -> None: ...


class Panel(Generic[V]):
    """This one never opens."""

    def __init__(self, answering: Answerer) -> None:
        self.answering, self.app, self.session = answering, answering.app, answering.session

    def draw(
        self, ui: Canvas, zones: Zones, stage: Stage[V], suggested: Option | None
    ) -> FRect | None:
        """If it is open it fills the action zone, and returns the part of the board above it."""
        return None

    def headline(self) -> str:
        """In place of the prompt, if several seats may answer."""
        return ""

    def has_secret_answers(self) -> bool:
        """Whether the pending question is its own, and which answers there are is a secret."""
        return False

    def name_of(self, option: Option) -> Name | None:
        """Of its control for an option of the pending question, if it has taken that over."""
        return None

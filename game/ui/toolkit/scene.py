"""A screen, as the App sees it."""

from abc import ABC, abstractmethod

from game.ui.toolkit.canvas import Canvas, Name, Region


class Scene(ABC):
    floating_tips = True  # False: the scene shows hover text in a place of its own

    @abstractmethod
    def draw(self, ui: Canvas) -> None: ...

    @abstractmethod
    def back(self) -> None:
        """Escape, or a right click."""

    def update(self) -> float | None:
        """Do what is due, and say in how many seconds to be called again, if at all."""
        return None

    def run_errand(self) -> bool:
        """Between frames: a little of a later frame's work. Returns whether there was any."""
        return False

    def complete(self, region: Region) -> Region:
        """The region with its click, tip and drag as of now. A cached one has only its name."""
        return region

    def key(self, key: int, control: bool) -> None:  # noqa: B027
        """A shortcut."""

    def dropped(self, source: Name, onto: Name) -> None:  # noqa: B027
        """One region was dragged onto another."""

    def enter(self) -> None:  # noqa: B027
        """The scene is on top again."""

    def unsaved(self) -> str:
        """Why closing the scene now would lose something, if it would."""
        return ""

    def close(self) -> None:  # noqa: B027
        """The scene has left the stack."""

"""Where one scene can send the player. Scenes lead to each other only through this."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # these load the games, which the title screen does not wait for
    from game.hosting.screen_port import ScreenPort
    from game.ui.table.presenter import AnyPresenter


class Ways(ABC):
    @abstractmethod
    def learn(self, game: str) -> None: ...

    @abstractmethod
    def quick_start(self, game: str) -> None: ...

    @abstractmethod
    def set_up(self, game: str, map_file: Path | None = None) -> None: ...

    @abstractmethod
    def load(self) -> None: ...

    @abstractmethod
    def record(self, game: str = "") -> None:
        """Of that game's finished games, or of all."""

    @abstractmethod
    def maps(self) -> None: ...

    @abstractmethod
    def rulebook(self, game: str) -> None: ...

    @abstractmethod
    def settings(self) -> None: ...

    @abstractmethod
    def open_file(self, path: Path) -> None:
        """A save, a position or a map."""

    @abstractmethod
    def play(self, table: "ScreenPort") -> None:
        """Leaves every other scene, and saves the game from now on."""

    @abstractmethod
    def replay(self, table: "ScreenPort", presenter: "AnyPresenter", at: float = 1) -> None: ...

    @abstractmethod
    def scores(self, table: "ScreenPort", presenter: "AnyPresenter") -> None: ...

"""Opens the scenes. Most load the games, so each is imported only when it is wanted."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import InputError
from game.core.seating import HUMAN, SeatWish
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.title import TitleScene
from game.ui.scenes.ways import Ways
from game.ui.toolkit.app import App

if TYPE_CHECKING:
    from game.hosting.screen_port import ScreenPort
    from game.ui.table.presenter import AnyPresenter

_QUICK_SEATS = [SeatWish(player=player) for player in (HUMAN, "normal", "normal", "normal")]


class Navigator(Ways):
    def __init__(self, app: App) -> None:
        self.app = app
        app.on_file = self.open_file

    def title(self) -> None:
        self.app.push(TitleScene(self.app, self))

    def learn(self, game: str) -> None:
        from game.ui.scenes.guide import GuideScene

        self.app.push(GuideScene(self.app, self, game))

    def quick_start(self, game: str) -> None:
        from game.hosting.screen_port import ScreenPort

        self.play(ScreenPort.new(game, _QUICK_SEATS))

    def set_up(self, game: str, map_file: Path | None = None) -> None:
        from game.ui.scenes.setup import SetupScene

        self.app.push(SetupScene(self.app, self, game, map_file))

    def load(self) -> None:
        from game.ui.scenes.load import LoadScene

        self.app.push(LoadScene(self.app, self))

    def record(self, game: str = "") -> None:
        from game.ui.scenes.record import RecordScene

        self.app.push(RecordScene(self.app, game))

    def maps(self) -> None:
        from game.ui.scenes.maps import MapsScene

        self.app.push(MapsScene(self.app, self))

    def rulebook(self, game: str) -> None:
        from game.ui.scenes.rulebook import RulebookScene

        self.app.push(RulebookScene(self.app, game))

    def settings(self) -> None:
        self.app.push(SettingsScene(self.app))

    def play(self, table: "ScreenPort") -> None:
        import game.ui.scenes.scoring  # noqa: F401 - now, or it would hold up the last frame
        from game.ui.scenes.play import PlayScene

        self.app.go_home()
        table.keep()
        self.app.push(PlayScene(self.app, self, table))

    def replay(self, table: "ScreenPort", presenter: "AnyPresenter", at: float = 1) -> None:
        from game.ui.scenes.replay import ReplayScene

        self.app.push(ReplayScene(self.app, self, table, presenter, at))

    def scores(self, table: "ScreenPort", presenter: "AnyPresenter") -> None:
        from game.ui.scenes.scoring import ScoringScene

        self.app.push(ScoringScene(self.app, self, table, presenter))

    def recover(self, error: Exception) -> None:
        from game.ui.crash_recovery import recover

        recover(self.app, self, error)

    def open_file(self, path: Path) -> None:
        from game.hosting.screen_port import ScreenPort

        if path.suffix.lower() in (".tmx", ".tmj"):
            self._add_map(path)
        elif path.suffix.lower() in (".tsx", ".tsj", ".tx", ".tj", ".json"):
            raise InputError(
                f"{path.name} cannot be opened. A map's name must end in .tmx or .tmj."
            )
        else:
            self.app.leave(lambda: self.play(ScreenPort.open(path)))

    def _add_map(self, path: Path) -> None:
        from game.ui.scenes.maps import MapsScene

        if not isinstance(self.app.scene, MapsScene):
            self.maps()
        assert isinstance(self.app.scene, MapsScene)
        self.app.scene.add(path)

"""Where the title screen leads. Importing this loads the games, so the title puts that off."""

from collections.abc import Callable
from pathlib import Path

from game.catalog import seats_for, start
from game.core.errors import InputError
from game.core.match import Match
from game.core.setup import HUMAN
from game.positions import read_position
from game.storage.saves import read_save
from game.ui.scenes.guide import GuideScene
from game.ui.scenes.load import LoadScene
from game.ui.scenes.maps import MapsScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.rulebook import RulebookScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.setup import SetupScene
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene


def go(app: App, door: str, game: str) -> None:
    scenes: dict[str, Callable[[], Scene]] = {
        "learn": lambda: GuideScene(app, game),
        "quick": lambda: PlayScene(app, _quick_match(game)),
        "setup": lambda: SetupScene(app, game),
        "load": lambda: LoadScene(app),
        "maps": lambda: MapsScene(app),
        "rulebook": lambda: RulebookScene(app, game),
        "settings": lambda: SettingsScene(app),
    }
    app.push(scenes[door]())


def _quick_match(game: str) -> Match:
    begun = start(game, seats_for(4, [HUMAN, "normal", "normal", "normal"]), None, {})
    return Match(begun, notice=begun.remark())


def open_file(app: App, path: Path) -> None:
    """A save, a position or a map, from the command line or dropped on the window."""
    if path.suffix.lower() in (".tmx", ".tmj"):
        if not isinstance(app.scene, MapsScene):
            app.push(MapsScene(app))
        assert isinstance(app.scene, MapsScene)
        app.scene.add(path)
        return
    if path.suffix.lower() in (".tsx", ".tsj", ".tx", ".tj", ".json"):
        raise InputError(f"{path.name} cannot be opened. A map's name must end in .tmx or .tmj.")
    app.leave(lambda: _sit_down(app, path))


def _sit_down(app: App, path: Path) -> None:
    is_position = path.suffix.lower() == ".toml"
    match = read_position(path) if is_position else read_save(path)
    app.go_home()
    app.push(PlayScene(app, match, None if is_position else path))

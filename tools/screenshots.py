"""Remakes the pictures in docs/images from seeded bot games: python -m tools.screenshots"""

import os
import tempfile

from game.catalog import seats_for
from game.commands.screenshot import save_picture, unseen_app
from game.core.data import NOBODY
from game.core.events import Event
from game.core.game import AnyGame
from game.hosting.opening import new_game
from game.hosting.screen_port import ScreenPort
from game.paths import MAPS
from game.ui.navigation import Navigator
from game.ui.scenes.maps import MapsScene
from game.ui.scenes.play import PlayScene
from game.ui.toolkit.app import App
from game.wars.model.events import BattleDeclared, BattleEnded, ResultAssigned
from tools.package import ROOT
from tools.strip_scenes.scene import Scene

# Players, turns to play first, and the kind of question to stop at.
TABLES = {"wars": (5, 130, "action"), "cattan": (4, 52, "turn"), "fate": (4, 16, "free")}
BATTLE_SEED = 8


def _is_grand(game: AnyGame, event: Event) -> bool:
    """A Battle of two factions, each with a Great Old One and an army."""
    if not isinstance(event, BattleDeclared) or NOBODY in (event.seat, event.defender):
        return False
    sides = [[game.state.units[id_] for id_ in ids] for ids in (event.attackers, event.defenders)]
    return all(len(side) >= 3 and any(unit.kind.great for unit in side) for side in sides)


def _is_over(game: AnyGame, event: Event) -> bool:
    return isinstance(event, BattleEnded)


def stage_a_battle(app: App, ways: Navigator) -> None:
    """As its first Kills land, and the rest are in the air."""
    host, answers, _ = Scene("wars", 5, BATTLE_SEED, _is_grand, ends=_is_over).find()
    app.settings.reduced_motion = False
    app.push(table := PlayScene(app, ways, ScreenPort(host)))
    for answer in answers:
        host.choose(answer)
    while not ((beat := table.session.beat) and beat.all(ResultAssigned)):
        app.now += 0.1
        table.session.watch()
    beat.share = 0.42
    app.draw()
    app.settings.reduced_motion = True


def main() -> None:
    folder = ROOT / "docs/images"
    folder.mkdir(exist_ok=True)
    app = unseen_app((1280, 720))
    ways = Navigator(app)
    for game, (players, turns, topic) in TABLES.items():
        host = new_game(game, seats_for(players, ["human", *["normal"] * (players - 1)]), 7)
        while asked := host.question:
            is_late = host.match.game.state.turns >= turns
            if is_late and (asked.seat, str(asked.topic)) == (0, topic) and len(asked.options) > 3:
                break
            host.take(host.suggest("normal"))
        app.push(table := PlayScene(app, ways, ScreenPort(host)))
        table.recap.close()
        app.draw()
        save_picture(app, folder / f"{game}.png")
    stage_a_battle(app, ways)
    save_picture(app, folder / "battle.png")
    app.push(maps := MapsScene(app, ways))
    maps.select(MAPS / "earth-5.tmx")
    app.draw()
    save_picture(app, folder / "maps-screen.png")
    app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ELDRITCH_TABLE_HOME"] = home
        main()

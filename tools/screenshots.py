"""Remakes the pictures in docs/images from seeded bot games: python -m tools.screenshots"""

import os
import tempfile

from game.catalog import seats_for
from game.commands.screenshot import save_picture, unseen_app
from game.hosting.opening import new_game
from game.hosting.screen_port import ScreenPort
from game.paths import MAPS
from game.ui.navigation import Navigator
from game.ui.scenes.maps import MapsScene
from game.ui.scenes.play import PlayScene
from tools.package import ROOT

# Players, turns to play first, and the kind of question to stop at.
TABLES = {"wars": (5, 130, "action"), "cattan": (4, 52, "turn"), "fate": (4, 16, "free")}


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
        app.push(PlayScene(app, ways, ScreenPort(host)))
        app.draw()
        save_picture(app, folder / f"{game}.png")
    app.push(maps := MapsScene(app, ways))
    maps.select(MAPS / "dreamlands.tmx")
    app.draw()
    save_picture(app, folder / "maps-screen.png")
    app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ELDRITCH_TABLE_HOME"] = home
        main()

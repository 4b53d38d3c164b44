"""Remakes the pictures in docs/images from seeded bot games: python -m tools.screenshots"""

import os
import tempfile

from game.bots.levels import decide
from game.catalog import seats_for, start
from game.commands.screenshot import save_picture, unseen_app
from game.core.match import Match
from game.paths import MAPS
from game.ui.scenes.maps import MapsScene
from game.ui.scenes.play import PlayScene
from tools.package import ROOT

# Players, turns to play first, and the kind of question to stop at.
TABLES = {"wars": (5, 130, "action"), "cattan": (4, 52, "turn"), "fate": (4, 16, "free")}


def main() -> None:
    folder = ROOT / "docs/images"
    folder.mkdir(exist_ok=True)
    app = unseen_app((1280, 720))
    for game, (players, turns, topic) in TABLES.items():
        match = Match(
            start(game, seats_for(players, ["human", *["normal"] * (players - 1)]), 7, {})
        )
        while (asked := match.decision) and not (
            match.game.state.turns >= turns
            and (asked.seat, asked.topic) == (0, topic)
            and len(asked.options) > 3
        ):
            match.take(decide(match, "normal"))
        app.push(PlayScene(app, match, saved=False))
        app.draw()
        save_picture(app, folder / f"{game}.png")
    app.push(maps := MapsScene(app))
    maps.select(MAPS / "dreamlands.tmx")
    app.draw()
    save_picture(app, folder / "maps-screen.png")
    app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ELDRITCH_TABLE_HOME"] = home
        main()

"""`screenshot`: draws the real screen, with no display."""

import os
import sys
from argparse import Namespace
from pathlib import Path

import pygame

from game.core.errors import InputError
from game.hosting.screen_port import ScreenPort
from game.ui.navigation import Navigator
from game.ui.scenes.play import PlayScene
from game.ui.scenes.replay import ReplayScene
from game.ui.toolkit.app import App


def unseen_app(size: tuple[int, int]) -> App:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    app = App(size)
    app.settings.reduced_motion, app.settings.scale = True, 100
    app.canvas.is_live = False  # no later frame will finish them
    return app


def save_picture(app: App, path: Path) -> None:
    if path.suffix.lower() != ".png":
        raise InputError(f"The picture's name must end in .png, and {path.name} does not.")
    try:
        with path.open("wb") as file:
            pygame.image.save(app.window.get_surface(), file, "png")
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from error


def run(arguments: Namespace) -> int:
    table = ScreenPort.open(arguments.file)
    if table.save.notice:
        print(table.save.notice, file=sys.stderr)
    app = unseen_app(arguments.size)
    try:
        if arguments.at < 1:
            app.push(ReplayScene(app, Navigator(app), table, at=arguments.at))
        else:
            scene = PlayScene(app, Navigator(app), table)
            app.push(scene)
            if table.outcome:
                scene.show_scores()
                app.draw()  # they take two frames to appear
        app.draw()
        save_picture(app, arguments.out)
    finally:
        app.close()
    return 0

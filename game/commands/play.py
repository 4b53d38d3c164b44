"""`play`: opens the window. The games are loaded only when needed, so that it opens quickly."""

import os
from argparse import Namespace
from functools import partial

import pygame

from game.core.errors import TableError
from game.ui.app import App
from game.ui.scenes.title import TitleScene

_SET_UP = ("players", "seats", "factions", "map", "seed", "option")


def _recover(app: App, error: Exception) -> None:
    from game.ui.mishap import recover

    recover(app, error)


def run(arguments: Namespace) -> int:
    given = [f"--{name}" for name in _SET_UP if getattr(arguments, name) not in (None, [])]
    match = opened = None
    if arguments.game or given:
        from game.commands.opening import named_match

        match, opened = named_match(arguments, given)
    try:
        pygame.display.init()
        unseen = pygame.display.get_driver() == "offscreen"
    except pygame.error:
        unseen = True
    if unseen:
        raise TableError("There is no display to open a window on. The other commands need none.")
    app = App(arguments.size)
    app.on_error = partial(_recover, app)
    app.push(TitleScene(app))
    if match:
        from game.ui.scenes.play import PlayScene

        app.push(PlayScene(app, match, opened))
    if os.environ.get("ELDRITCH_TABLE_FIRST_FRAME"):  # for timing the start
        pygame.event.post(pygame.Event(pygame.QUIT))
    app.run()
    return 0

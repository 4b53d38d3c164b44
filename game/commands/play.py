"""`play`: opens the window. The games are loaded only when needed, so that it opens quickly."""

import os
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

import pygame

from game.core.errors import InputError
from game.ui.scenes.title import TitleScene
from game.ui.toolkit.app import App
from game.ui.toolkit.window import start_video

_NO_DISPLAY = ("", "offscreen")
_SET_UP = ("players", "seats", "factions", "map", "seed", "option")


def _recover(app: App, error: Exception) -> None:
    from game.ui.crash_recovery import recover

    recover(app, error)


def run(arguments: Namespace) -> int:
    driver = start_video()
    # After a double click nobody reads standard error, so the window must say what is wrong.
    in_window = arguments.double_click and driver not in (*_NO_DISPLAY, "dummy")
    given = [f"--{name}" for name in _SET_UP if getattr(arguments, name) not in (None, [])]
    match = opened = None
    if (arguments.game or given) and not in_window:
        from game.commands.opening import named_match

        match, opened = named_match(arguments, given)
    if driver in _NO_DISPLAY:
        raise InputError("There is no display to open a window on. The other commands need none.")
    app = App(arguments.size)
    app.on_error = partial(_recover, app)
    app.push(TitleScene(app))
    status = 0
    if match:
        from game.ui.scenes.play import PlayScene

        app.push(PlayScene(app, match, opened))
    elif arguments.game:
        status = _open_in_window(app, Path(arguments.game))
    if os.environ.get("ELDRITCH_TABLE_FIRST_FRAME"):  # for timing the start
        pygame.event.post(pygame.Event(pygame.QUIT))
    app.run()
    return status


def _open_in_window(app: App, path: Path) -> int:
    try:
        app.on_file(path)
    except InputError as error:
        print(error, file=sys.stderr)
        app.tell(str(error))
    except Exception as error:
        _recover(app, error)
    else:
        return 0
    return 1

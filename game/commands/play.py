"""`play`: opens the window. The games are loaded only when needed, so that it opens quickly."""

import os
import sys
from argparse import Namespace
from pathlib import Path

import pygame

from game.core.errors import InputError
from game.ui.navigation import Navigator
from game.ui.toolkit.app import App
from game.ui.toolkit.window import start_video

_NO_DISPLAY = ("", "offscreen")
_SET_UP = ("players", "seats", "factions", "map", "seed", "option")


def run(arguments: Namespace) -> int:
    driver = start_video()
    # After a double click nobody reads standard error, so the window must say what is wrong.
    in_window = arguments.double_click and driver not in (*_NO_DISPLAY, "dummy")
    given = [f"--{name}" for name in _SET_UP if getattr(arguments, name) not in (None, [])]
    table, players = None, []
    if (arguments.game or given) and not in_window:
        from game.commands.opening import named_match, other_players

        table = named_match(arguments, given)
        players = other_players(arguments, table)
    if driver in _NO_DISPLAY:
        raise InputError("There is no display to open a window on. The other commands need none.")
    app = App(arguments.size)
    ways = Navigator(app)
    app.on_error = ways.recover
    ways.title()
    status = 0
    if table and players:
        from game.ui.scenes.seats import play_with

        play_with(app, ways, table, players)
    elif table:
        ways.play(table)
    elif arguments.game:
        status = _open_in_window(ways, Path(arguments.game))
    if os.environ.get("ELDRITCH_TABLE_FIRST_FRAME"):  # for timing the start
        pygame.event.post(pygame.Event(pygame.QUIT))
    app.run()
    return status


def _open_in_window(ways: Navigator, path: Path) -> int:
    try:
        ways.open_file(path)
    except InputError as error:
        print(error, file=sys.stderr)
        ways.app.tell(str(error))
    except Exception as error:
        ways.recover(error)
    else:
        return 0
    return 1

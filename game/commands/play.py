"""`play`: opens the window."""

import os
from argparse import Namespace
from functools import partial
from pathlib import Path

import pygame

from game.catalog import GAMES, seats_for, start
from game.core.errors import SetupError, TableError, unknown
from game.core.match import Match
from game.core.setup import HUMAN
from game.positions import read_position
from game.storage.saves import read_save
from game.ui.app import App
from game.ui.mishap import recover
from game.ui.scenes.play import PlayScene
from game.ui.scenes.title import TitleScene


def open_match(path: Path) -> Match:
    return read_position(path) if path.suffix.lower() == ".toml" else read_save(path)


def _match(arguments: Namespace) -> tuple[Match | None, Path | None]:
    names = ("players", "seats", "factions", "map", "seed", "option")
    given = [f"--{name}" for name in names if getattr(arguments, name) not in (None, [])]
    if arguments.game in GAMES:
        seats = seats_for(arguments.players, arguments.seats, arguments.factions)
        if not arguments.seats:
            seats = seats_for(
                len(seats), [HUMAN, *["normal"] * (len(seats) - 1)], arguments.factions
            )
        return Match(
            start(arguments.game, seats, arguments.seed, dict(arguments.option), arguments.map)
        ), None
    path = arguments.game and Path(arguments.game)
    if path and not path.exists() and not path.suffix:
        raise SetupError(unknown("game or file called", arguments.game, GAMES))
    if given:
        raise SetupError(f"{given[0]} is for a new game: name one of {', '.join(GAMES)}.")
    return (
        (open_match(path), None if path.suffix.lower() == ".toml" else path)
        if path
        else (None, None)
    )


def run(arguments: Namespace) -> int:
    match, opened = _match(arguments)
    try:
        pygame.display.init()
        unseen = pygame.display.get_driver() == "offscreen"
    except pygame.error:
        unseen = True
    if unseen:
        raise TableError("There is no display to open a window on. The other commands need none.")
    app = App(arguments.size)
    app.on_error = partial(recover, app)
    app.push(TitleScene(app))
    if match:
        app.push(PlayScene(app, match, opened))
    if os.environ.get("ELDRITCH_TABLE_FIRST_FRAME"):  # for timing the start
        pygame.event.post(pygame.Event(pygame.QUIT))
    app.run()
    return 0

"""The match that a command line names."""

from argparse import Namespace
from pathlib import Path

from game.catalog import GAMES, seats_for
from game.core.errors import SetupError, unknown
from game.core.seating import HUMAN
from game.hosting.screen_port import ScreenPort


def named_match(arguments: Namespace, given: list[str]) -> ScreenPort:
    """`given` are the set-up flags that were used."""
    if arguments.game in GAMES:
        seats = seats_for(arguments.players, arguments.seats, arguments.factions)
        if not arguments.seats:
            levels = [HUMAN, *["normal"] * (len(seats) - 1)]
            seats = seats_for(len(seats), levels, arguments.factions)
        options = dict(arguments.option)
        return ScreenPort.new(arguments.game, seats, arguments.seed, options, arguments.map)
    path = Path(arguments.game or "")
    if not path.exists() and not path.suffix:
        raise SetupError(unknown("game or file called", arguments.game, GAMES))
    if given:
        raise SetupError(f"{given[0]} is for a new game: name one of {', '.join(GAMES)}.")
    return ScreenPort.open(path)

"""The match that a command line names."""

from argparse import Namespace
from pathlib import Path

from game.catalog import GAMES, seats_for
from game.core.errors import SetupError, unknown
from game.core.seating import HUMAN, check_player
from game.core.words import count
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
    if not arguments.game:
        raise SetupError(f"{given[0]} needs a game: name one of {', '.join(GAMES)}.")
    path = Path(arguments.game)
    if not path.exists() and not path.suffix:
        raise SetupError(unknown("game or file called", arguments.game, GAMES))
    if flags := [flag for flag in given if flag != "--seats"]:
        raise SetupError(f"{flags[0]} is for a new game: name one of {', '.join(GAMES)}.")
    return ScreenPort.open(path)


def other_players(arguments: Namespace, table: ScreenPort) -> list[str]:
    """Whom `--seats` puts in the seats of a save or a position, if anybody."""
    if arguments.game in GAMES or not arguments.seats:
        return []
    for player in arguments.seats:
        check_player(player)
    seats, given = len(table.players), len(arguments.seats)
    if given not in (1, seats):
        raise SetupError(
            f"{Path(arguments.game).name} has {count(seats, 'seat')}, but --seats lists {given}. "
            f"They are now {','.join(table.players)}."
        )
    return list(arguments.seats) * (seats // given)

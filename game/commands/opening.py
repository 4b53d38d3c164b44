"""The match that a command line names."""

from argparse import Namespace
from pathlib import Path

from game.catalog import GAMES, seats_for, start
from game.core.errors import SetupError, unknown
from game.core.match import Match
from game.core.setup import HUMAN
from game.positions import read_position
from game.storage.saves import read_save


def open_match(path: Path) -> Match:
    return read_position(path) if path.suffix.lower() == ".toml" else read_save(path)


def named_match(arguments: Namespace, given: list[str]) -> tuple[Match, Path | None]:
    """With the save that it came from. `given` are the set-up flags that were used."""
    if arguments.game in GAMES:
        seats = seats_for(arguments.players, arguments.seats, arguments.factions)
        if not arguments.seats:
            levels = [HUMAN, *["normal"] * (len(seats) - 1)]
            seats = seats_for(len(seats), levels, arguments.factions)
        game = start(arguments.game, seats, arguments.seed, dict(arguments.option), arguments.map)
        return Match(game, notice=game.remark()), None
    path = Path(arguments.game or "")
    if not path.exists() and not path.suffix:
        raise SetupError(unknown("game or file called", arguments.game, GAMES))
    if given:
        raise SetupError(f"{given[0]} is for a new game: name one of {', '.join(GAMES)}.")
    return open_match(path), None if path.suffix.lower() == ".toml" else path

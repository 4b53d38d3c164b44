"""Position files: short TOML that starts a match in mid-game (`docs/positions.md`)."""

import os
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game import typed
from game.catalog import GAMES, prepare
from game.core.errors import InputError, PositionError
from game.core.match import Match
from game.core.naming import find, find_each, own_names
from game.core.setup import MOST_NAME, TABLE_SETTINGS, Seat


class Heading(msgspec.Struct):
    """What every game's positions share."""

    game: str
    seats: list[Seat | str]  # a string: a faction's id, or a name in a game without factions
    board: Annotated[str, msgspec.Meta(max_length=1000)] = ""
    seed: int = 1
    dice: list[int] = []
    options: dict[str, str | bool | int] = {}


def read_position(path: Path) -> Match:
    try:
        return arranged(typed.parse_toml(typed.read_text(path)), path.parent)
    except OSError as error:
        raise PositionError(f"{path} cannot be read: {error.strerror}.") from error
    except typed.TypedFileError as error:
        raise PositionError(f"{path.name} is not a position file. {error}") from error
    except InputError as error:
        raise PositionError(f"{path.name}: {error}") from error


def arranged(position: dict[str, Any], folder: Path = Path()) -> Match:
    try:
        heading = msgspec.convert(position, Heading)
        rules = find("game", heading.game, GAMES)
        seats = [_seat(seat, bool(rules.factions)) for seat in heading.seats]
        if not all(1 <= face <= 6 for face in heading.dice):
            raise PositionError("Scripted `dice` show 1 to 6.")
        known = own_names(setting.name for setting in (*rules.settings, *TABLE_SETTINGS))
        options = dict(zip(find_each("option", heading.options, known), heading.options.values()))
        board = None
        if heading.board:
            beside = folder / heading.board
            board = beside if os.path.isfile(beside) else Path(heading.board)
        rest = {
            key: value for key, value in position.items() if key not in Heading.__struct_fields__
        }
        game = rules.arrange(*prepare(rules.id, seats, heading.seed, options, board), rest)
    except msgspec.ValidationError as error:
        raise PositionError(f"{typed.unmarked(error)}.") from error
    game.state.dice.script = heading.dice
    return Match(game, notice=rules.remark())


def _seat(given: Seat | str, has_factions: bool) -> Seat:
    if isinstance(given, str):
        given = Seat(faction=given) if has_factions else Seat(given)
    if len(given.name) > MOST_NAME:
        raise PositionError(f"A name in `seats` has at most {MOST_NAME} characters.")
    return Seat(given.name, given.player.strip().lower(), given.faction.strip().lower())

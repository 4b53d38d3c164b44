"""Position files: short TOML that starts a match in mid-game (`docs/positions.md`)."""

import os
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game import typed
from game.catalog import GAMES, prepare
from game.core.errors import InputError, PositionError
from game.core.game import AnyGame
from game.core.naming import find, find_each, own_names
from game.core.seating import MOST_NAME, SeatWish
from game.core.setup import TABLE_SETTINGS


class Heading(msgspec.Struct):
    """What every game's positions share."""

    game: str
    seats: list[SeatWish | str]  # a string: a faction's id, or a name if the game has no factions
    board: Annotated[str, msgspec.Meta(max_length=1000)] = ""
    seed: int = 1
    dice: list[int] = []
    options: dict[str, str | bool | int] = {}


def read_position(path: Path) -> tuple[AnyGame, list[str]]:
    """The game, and who plays each seat."""
    try:
        return arranged(typed.parse_toml(typed.read_text(path)), path.parent)
    except OSError as error:
        raise PositionError(f"{path} cannot be read: {error.strerror}.") from error
    except typed.TypedFileError as error:
        raise PositionError(f"{path.name} is not a position file. {error}") from error
    except InputError as error:
        raise PositionError(f"{path.name}: {error}") from error


def arranged(position: dict[str, Any], folder: Path = Path()) -> tuple[AnyGame, list[str]]:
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
        setup, loaded = prepare(rules.id, seats, heading.seed, options, board)
        game = rules.arrange(msgspec.structs.replace(setup, practice=True), loaded, rest)
    except msgspec.ValidationError as error:
        raise PositionError(f"{typed.unmarked(error)}.") from error
    game.state.dice.script = heading.dice
    return game, [seat.player for seat in seats]


def _seat(given: SeatWish | str, has_factions: bool) -> SeatWish:
    if isinstance(given, str):
        given = SeatWish(faction=given) if has_factions else SeatWish(given)
    if len(given.name) > MOST_NAME:
        raise PositionError(f"A name in `seats` has at most {MOST_NAME} characters.")
    return SeatWish(given.name, given.player.strip().lower(), given.faction.strip().lower())

"""Position files: short TOML that starts a match in mid-game (`docs/positions.md`)."""

import tomllib
from pathlib import Path
from typing import Any

import msgspec

from game.catalog import prepare, rules_of
from game.core.errors import PositionError, TableError
from game.core.match import Match
from game.core.setup import Seat


class Chair(Seat, frozen=True, forbid_unknown_fields=True):
    """Strict, or a misspelt `player` would seat a person."""


class Heading(msgspec.Struct):
    """What every game's positions share."""

    game: str
    seats: list[Chair | str]  # a string: a faction's id, or a name in a game without factions
    board: str = ""
    seed: int = 1
    dice: list[int] = []
    options: dict[str, str | bool | int] = {}


def read_position(path: Path) -> Match:
    try:
        return arranged(tomllib.loads(path.read_text(encoding="utf-8-sig")), path.parent)
    except OSError as error:
        raise PositionError(f"{path} cannot be read: {error.strerror}.") from error
    except (UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
        raise PositionError(f"{path.name} is not a position file (UTF-8 TOML): {error}.") from error
    except TableError as error:
        raise PositionError(f"{path.name}: {error}") from error


def arranged(position: dict[str, Any], folder: Path = Path()) -> Match:
    try:
        heading = msgspec.convert(position, Heading)
        rules = rules_of(heading.game)
        field = "faction" if rules.factions else "name"
        seats = [
            Seat(**({field: seat} if isinstance(seat, str) else msgspec.structs.asdict(seat)))
            for seat in heading.seats
        ]
        if not all(1 <= face <= 6 for face in heading.dice):
            raise PositionError("Scripted dice show 1 to 6.")
        beside = folder / heading.board
        board = (beside if beside.is_file() else Path(heading.board)) if heading.board else None
        rest = {
            key: value for key, value in position.items() if key not in Heading.__struct_fields__
        }
        game = rules.arrange(
            *prepare(heading.game, seats, heading.seed, heading.options, board), rest
        )
    except msgspec.ValidationError as error:
        raise PositionError(f"{str(error).replace('$.', '').replace('`', '')}.") from error
    game.state.dice.script = heading.dice
    return Match(game)

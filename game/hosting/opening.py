"""The ways to a Host: a new game, a position or a save."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from game.catalog import start
from game.core.seating import SeatWish
from game.hosting.host import Host
from game.positions import read_position
from game.storage.saves import read_save


def new_game(
    game: str,
    seats: Sequence[SeatWish],
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    map_file: Path | None = None,
    *,
    recorded: bool = True,
) -> Host:
    begun = start(game, seats, seed, options or {}, map_file)
    return Host.begin(begun, [seat.player for seat in seats], recorded=recorded)


def open_position(path: Path) -> Host:
    return Host.begin(*read_position(path))


def open_save(path: Path) -> Host:
    host = Host(read_save(path))
    host.ask_in_any_case()
    return host


def is_position(path: Path) -> bool:
    return path.suffix.lower() == ".toml"

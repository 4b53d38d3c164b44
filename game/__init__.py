"""Eldritch Table. The public interface is these three functions and the match they return."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from game.version import __version__

if TYPE_CHECKING:
    from game.hosting.host import Host

__all__ = ["__version__", "load_position", "load_save", "new_match"]

# The imports are inside the functions so that `import game.core` stays light.


def new_match(
    game: str,
    players: int = 4,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    factions: Sequence[str] = (),
    map: str | PathLike[str] | None = None,
) -> Host:
    """A new game. Factions that are not named, and the seed if there is none, are drawn."""
    from game.catalog import seats_for
    from game.hosting.opening import new_game

    seats = seats_for(players, factions=[factions] if isinstance(factions, str) else factions)
    return new_game(game, seats, seed, options, None if map is None else Path(map))


def load_position(path: str | PathLike[str]) -> Host:
    """A game in mid-play, from a position file."""
    from game.hosting.opening import open_position

    return open_position(Path(path))


def load_save(path: str | PathLike[str]) -> Host:
    """A saved game, at the decision where it stopped. The file is only read."""
    from game.hosting.opening import open_save

    return open_save(Path(path))

"""Eldritch Table. The public interface is these three functions and the Match they return."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from game.version import __version__

if TYPE_CHECKING:
    from game.core.match import Match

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
) -> Match:
    """A new game. Factions that are not named, and the seed if there is none, are drawn."""
    from game.catalog import seats_for, start
    from game.core.match import Match

    seats = seats_for(players, factions=[factions] if isinstance(factions, str) else factions)
    return Match(start(game, seats, seed, options or {}, None if map is None else Path(map)))


def load_position(path: str | PathLike[str]) -> Match:
    """A game in mid-play, from a position file."""
    from game.positions import read_position

    return read_position(Path(path))


def load_save(path: str | PathLike[str]) -> Match:
    """A saved game, at the decision where it stopped. The file is only read."""
    from game.storage.saves import read_save

    return read_save(Path(path))

"""Brings an older save up to today's format, one format at a time, before anything is decoded.

A migration works on raw data and imports nothing of the games, so no later change can bend it.
"""

from collections.abc import Callable

from game.storage.format import FORMAT
from game.storage.migrations import from_1
from game.storage.migrations.raw import RawSave

# By the format that each one reads. It changes the save in place, into the next format.
MIGRATIONS: dict[int, Callable[[RawSave], None]] = {1: from_1.migrate}


def migrated(format: int, bodies: list[bytes]) -> list[bytes]:
    """The set-up, the board and the history, as today's format would store them."""
    if format == FORMAT:
        return bodies
    save = RawSave.of(bodies)
    for number in range(format, FORMAT):
        MIGRATIONS[number](save)
    return save.bodies()

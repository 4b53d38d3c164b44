"""The save file: one SQLite table of checksummed rows (`docs/saves.md`)."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from msgspec import Struct

from game.core.errors import TableError
from game.version import __version__

FORMAT = 1
SUFFIX = ".eldritch"
APPLICATION_ID = 0x454C4452
# Rows 0 to 2. The history follows from FIRST_ENTRY on.
SUMMARY, SETUP, BOARD, FIRST_ENTRY = 0, 1, 2, 3
SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE rows (n INTEGER PRIMARY KEY, body BLOB NOT NULL, checksum INTEGER NOT NULL);
"""


class SaveError(TableError):
    """A save that cannot be opened or written."""


class Summary(Struct):
    """What the Load screen lists, and how many entries the history should have."""

    game: str
    seats: list[str]
    progress: str
    finished: bool
    entries: int
    name: str = ""
    written_by: str = __version__


def row(n: int, body: bytes) -> tuple[int, bytes, int]:
    return n, body, zlib.crc32(body, n)


def sound_rows(path: Path, first: int, last: int = 1 << 40) -> Iterator[bytes]:
    """The bodies from row `first` on, up to the first that is missing or damaged."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except OSError as error:
        raise SaveError(f"{path} cannot be read: {error.strerror}.") from error
    if not header.startswith(b"SQLite format 3") or int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise SaveError(f"{path.name} is not an Eldritch Table save, or its start is damaged.")
    if (version := int.from_bytes(header[60:64])) != FORMAT:
        raise SaveError(
            f"{path.name} is in save format {version}, and version {__version__} reads format "
            f"{FORMAT}. Open it with a newer Eldritch Table."
        )
    # After a crash in mid-write, SQLite needs write access to roll its journal back.
    mode = "rw" if path.with_name(f"{path.name}-journal").exists() else "ro"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True)) as db:
            db.execute("PRAGMA writable_schema = ON")  # lets a file that was cut off be read
            query = "SELECT n, body, checksum FROM rows WHERE n BETWEEN ? AND ? ORDER BY n"
            for n, stored in enumerate(db.execute(query, (first, last)), first):
                if not isinstance(stored[1], bytes) or stored != row(n, stored[1]):
                    return
                yield stored[1]
    except (sqlite3.Error, UnicodeDecodeError):
        return

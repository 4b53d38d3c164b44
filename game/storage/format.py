"""The save file: one SQLite table of checksummed rows (`docs/saves.md`)."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from msgspec import Struct

from game.core.errors import InputError
from game.version import __version__

FORMAT = 2
SUFFIX = ".eldritch"
APPLICATION_ID = 0x454C4452
# Rows 0 to 2. The history follows from FIRST_ENTRY on.
SUMMARY, SETUP, BOARD, FIRST_ENTRY = 0, 1, 2, 3
SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE rows (n INTEGER PRIMARY KEY, body BLOB NOT NULL, checksum INTEGER NOT NULL);
"""
_PATIENCE = 1.0  # seconds to wait for another program's lock
_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_UNREACHABLE = (
    *_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
)


class SaveError(InputError):
    """A save that cannot be opened or written."""


class Summary(Struct, forbid_unknown_fields=True):
    """What the Load screen lists, and how many entries the history should have."""

    game: str
    seats: list[str]
    progress: str
    finished: bool
    entries: int
    name: str = ""
    written_by: str = __version__
    copy_of: str = ""  # the save in an older format that this one goes on from: see `mark_of`
    seconds: list[float] = []  # that people have taken, by seat; here, undo cannot touch them


class Rows(NamedTuple):
    format: int
    summary: bytes | None  # if it is sound
    bodies: list[bytes]  # the others, up to the first that is not


def row(n: int, body: bytes) -> tuple[int, bytes, int]:
    return n, body, zlib.crc32(body, n)


def connect(path: Path, mode: str) -> sqlite3.Connection:
    """`mode` is "ro" or "rw". Neither makes a file that is missing."""
    # Slashes are quoted too, or SQLite would take //server/share for a host, and refuse it.
    uri = f"file:{quote(os.fsencode(path.absolute()), safe='')}?mode={mode}"
    return sqlite3.connect(uri, _PATIENCE, isolation_level=None, uri=True)


def result_code(error: sqlite3.Error) -> int:
    """The primary one: Python gives the extended code, and none for an error of its own."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def read_rows(path: Path, *, whole: bool = True) -> Rows:
    """It writes nothing, and SQLite alone opens the file: on POSIX, closing any other handle
    would drop the locks of the thread that saves.
    """
    try:
        try:
            return _read(path, "ro", whole)
        except sqlite3.Error as error:
            if result_code(error) != sqlite3.SQLITE_READONLY:
                raise
        return _read_after_crash(path, whole)
    except OSError as error:
        raise SaveError(f"{path} cannot be read: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise SaveError(_why_unreachable(path, error)) from error


def _read_after_crash(path: Path, whole: bool) -> Rows:
    """Rolling a journal back is a write, so it is done to a copy."""
    from shutil import copyfile
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as scratch:
        copy = Path(scratch, path.name)
        for ending in ("", "-journal"):
            copyfile(f"{path.resolve()}{ending}", f"{copy}{ending}")
        return _read(copy, "rw", whole)


def _why_unreachable(path: Path, error: sqlite3.Error) -> str:
    if result_code(error) in _BUSY:
        return f"{path.name} is in use by another program. Close that, and try again."
    try:
        path.open("rb").close()  # SQLite does not say why it cannot open a file
    except OSError as cause:
        return f"{path} cannot be read: {cause.strerror}."
    return f"{path} cannot be read: {error}."


@contextmanager
def _as_far_as_sound() -> Iterator[None]:
    """Damage ends the reading. A file that is busy or out of reach is not damaged."""
    try:
        yield
    except UnicodeDecodeError:
        pass
    except sqlite3.Error as error:
        if result_code(error) in _UNREACHABLE:
            raise


def _read(path: Path, mode: str, whole: bool) -> Rows:
    with closing(connect(path, mode)) as db:
        application = version = 0
        with _as_far_as_sound():
            db.execute("PRAGMA writable_schema = ON")  # lets a file that was cut off be read
            db.execute("BEGIN")  # or another running copy might write between two queries
            (application,) = db.execute("PRAGMA application_id").fetchone()
            (version,) = db.execute("PRAGMA user_version").fetchone()
        if application != APPLICATION_ID:
            raise SaveError(f"{path.name} is not an Eldritch Table save, or its start is damaged.")
        if not 1 <= version <= FORMAT:
            raise SaveError(
                f"{path.name} is in save format {version}, and version {__version__} reads formats "
                f"up to {FORMAT}. Open it with a newer Eldritch Table."
            )
        summary = _bodies(db, SUMMARY, SUMMARY)
        bodies = _bodies(db, SETUP, 1 << 40) if whole else []
        return Rows(version, summary[0] if summary else None, bodies)


def _bodies(db: sqlite3.Connection, first: int, last: int) -> list[bytes]:
    bodies = []
    query = "SELECT n, body, checksum FROM rows WHERE n BETWEEN ? AND ? ORDER BY n"
    with _as_far_as_sound():
        for n, stored in enumerate(db.execute(query, (first, last)), first):
            if not isinstance(stored[1], bytes) or stored != row(n, stored[1]):
                break
            bodies.append(stored[1])
    return bodies

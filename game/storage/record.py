"""The record of finished games: one SQLite table of JSON entries (`docs/saves.md`).

An entry is first written to a file of its own, and waits there until the record takes it. So a
record that is locked, damaged or newer loses no game.
"""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import DecodeError, Meta, Struct, json

from game.core.errors import InputError
from game.core.words import count
from game.paths import home
from game.storage.format import connect, result_code
from game.version import __version__

FORMAT = 1
APPLICATION_ID = 0x454C5252
_SCHEMA = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
    "CREATE TABLE games (id TEXT PRIMARY KEY, entry BLOB)",
)
_MOVE_IT = "It is left as it is. Put a copy in its place, or move it away to begin a new record."


class RecordError(InputError):
    """The record cannot be read or written."""


class Player(Struct, frozen=True):
    name: str  # as it was typed
    player: str  # "human", or a bot's level
    faction: str
    score: int
    won: bool


class Entry(Struct, frozen=True):
    id: str
    game: str
    ended: Annotated[int, Meta(ge=0, lt=1 << 34)]  # in seconds since 1970
    ending: str
    rounds: int
    seats: tuple[Player, ...]


class Record(NamedTuple):
    entries: list[Entry]  # newest first
    trouble: str = ""  # why these may not be all


_decode = json.Decoder(Entry).decode


def record_path() -> Path:
    return home() / "record.sqlite"


def _waiting_room() -> Path:
    return home() / "record-waiting"


def enter(entry: Entry) -> None:
    """The first entry with an id stands, even when it has been struck."""
    folder = _waiting_room()
    path = folder / f"{sha256(entry.id.encode()).hexdigest()[:32]}.json"
    draft = folder / f".{secrets.token_hex(4)}.part"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            with draft.open("wb") as file:
                file.write(json.encode(entry))
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, path)
    except OSError as error:
        raise RecordError(f"The game cannot be entered in {folder}: {error.strerror}.") from error
    try:
        _admit()
    except RecordError as error:
        raise RecordError(f"{error} This game is kept, and enters the record later.") from error


def strike(entry: Entry) -> None:
    """Its id stays, so that no copy of the game can enter in its place."""
    with _opened(to_write=True) as db:
        db.execute("REPLACE INTO games VALUES (?, NULL)", (entry.id,))


def read_record() -> Record:
    """What keeps a part of it from being read is told, not raised."""
    troubles, rows = [], []
    try:
        _admit()
    except RecordError as error:
        troubles.append(str(error))
    try:
        if os.path.lexists(record_path()):
            with _opened(to_write=False) as db:
                rows = db.execute("SELECT id, CAST(entry AS BLOB) FROM games").fetchall()
    except RecordError as error:
        troubles = [str(error)]
    bodies = [body for _, body in rows if body is not None]
    entries = [entry for body in bodies if (entry := _sound(body))]
    if unread := len(bodies) - len(entries):
        troubles.append(f"Left out as damaged in {record_path()}: {count(unread, 'game')}.")
    if waiting := len(_waiting()):
        troubles.append(f"Not entered yet: {count(waiting, 'game')} in {_waiting_room()}.")
    entries.reverse()  # of two in one second, the later comes first
    entries.sort(key=lambda entry: -entry.ended)
    return Record(entries, " ".join(troubles))


def _sound(body: bytes) -> Entry | None:
    with suppress(DecodeError, UnicodeDecodeError):
        return _decode(body)
    return None


def _waiting() -> list[Path]:
    with suppress(OSError):
        return sorted(_waiting_room().glob("*.json"))
    return []


def _admit() -> None:
    """Another running copy may be admitting the same files."""
    found = {}
    for path in _waiting():
        with suppress(OSError):
            if entry := _sound(body := path.read_bytes()):
                found[path] = entry.id, body
    if not found:
        return
    with _opened(to_write=True) as db:
        db.executemany("INSERT OR IGNORE INTO games VALUES (?, ?)", found.values())
    for path in found:
        with suppress(OSError):
            path.unlink()


@contextmanager
def _opened(*, to_write: bool) -> Iterator[sqlite3.Connection]:
    """One transaction, on a file that is known to be a sound record."""
    path = record_path()
    try:
        # Even a reader may have to roll back what a crash left half written.
        with closing(connect(path, "rwc")) as db:
            db.execute("PRAGMA fullfsync = ON")
            db.execute("BEGIN IMMEDIATE" if to_write else "BEGIN")
            _check(db, path)
            yield db
            db.execute("COMMIT")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise RecordError(_why(path, error)) from error


def _check(db: sqlite3.Connection, path: Path) -> None:
    (application,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if path.stat().st_size == 0:  # only now, since reading may have rolled a crash back
        for statement in _SCHEMA:
            db.execute(statement)
        return
    if application != APPLICATION_ID:
        raise RecordError(f"{path} is damaged, or is no record of games. {_MOVE_IT}")
    if version > FORMAT:
        raise RecordError(
            f"{path} is in record format {version}, and version {__version__} reads formats "
            f"up to {FORMAT}. Open it with a newer Eldritch Table."
        )
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise RecordError(f"{path} is damaged. {_MOVE_IT}")


def _why(path: Path, error: Exception) -> str:
    code = result_code(error) if isinstance(error, sqlite3.Error) else 0
    if code == sqlite3.SQLITE_BUSY:
        return f"{path} is in use by another program."
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, 0):
        return f"{path} is damaged. {_MOVE_IT}"
    if code == sqlite3.SQLITE_READONLY:
        return f"{path} cannot be written: it or its folder is read-only."
    return f"{path} cannot be used: {error}."

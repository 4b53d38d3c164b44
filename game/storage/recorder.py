"""Keeps a save file in step with a match, from a thread so that no frame waits for the disk."""

import os
import secrets
import sqlite3
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from msgspec import msgpack

from game.core.history import Entry, Snapshot
from game.core.match import Match
from game.storage import format
from game.storage.format import SaveError, Summary, row, sound_rows
from game.storage.saves import folder, read_summary

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def new_path(game: str) -> Path:
    return (
        folder() / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}{format.SUFFIX}"
    )


def _summary(match: Match, name: str) -> bytes:
    game = match.game
    seats = [game.name(seat) for seat in game.seats]
    finished = match.outcome is not None
    return msgpack.encode(
        Summary(game.id, seats, game.progress(), finished, len(match.history), name)
    )


def _create(path: Path, match: Match, summary: bytes, history: list[Entry]) -> None:
    """Built beside its place and then moved there, so a save is never half made."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(4)}.part")
    head = [summary, msgpack.encode(match.setup), zlib.compress(msgpack.encode(match.game.board))]
    try:
        with closing(sqlite3.connect(draft)) as db, db:
            db.executescript(f"PRAGMA journal_mode = OFF; {format.SCHEMA}")
            bodies = [*head, *map(msgpack.encode, history)]
            db.executemany(
                "INSERT INTO rows VALUES (?, ?, ?)", map(row, range(len(bodies)), bodies)
            )
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def _cause(error: OSError | sqlite3.Error) -> str:
    return str(error.strerror if isinstance(error, OSError) else error)


def write_save(match: Match, path: Path) -> None:
    try:
        _create(path, match, _summary(match, ""), match.history)
    except (OSError, sqlite3.Error) as error:
        raise SaveError(f"{path} cannot be written: {_cause(error)}.") from error


def rename_save(path: Path, name: str) -> None:
    summary = read_summary(path)
    summary.name = name
    try:
        before = path.stat()
        with closing(sqlite3.connect(path)) as db, db:
            db.execute(
                "REPLACE INTO rows VALUES (?, ?, ?)", row(format.SUMMARY, msgpack.encode(summary))
            )
    except (OSError, sqlite3.Error) as error:
        raise SaveError(f"{path.name} cannot be renamed: {_cause(error)}.") from error
    with suppress(OSError):  # the date says when it was last played, and Continue goes by it
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


class Recorder:
    """Call `sync` after every change. `trouble` says why the last write failed, if it did."""

    def __init__(self, match: Match, opened: Path | None = None) -> None:
        self.match, self.path, self.trouble = match, new_path(match.setup.game), ""
        self._name, self._written = "", list[Entry]()
        self._last: bytes | None = None  # the summary as this recorder left it
        self._due = _summary(match, ""), match.history[:]  # what the file should hold
        self._thread = ThreadPoolExecutor(1, "save")
        # A save that did not open as it was stored is left alone, and play goes on in a new one.
        if opened and not match.notice:
            with suppress(SaveError, StopIteration):
                summary = read_summary(opened)
                self._last = next(sound_rows(opened, format.SUMMARY, format.SUMMARY))
                self.path, self._name = opened, summary.name
                self._written = match.history[: summary.entries]
        if self._last is None:
            self.sync()

    def sync(self, delay: float = 0.0) -> None:
        if delay:
            due = time.monotonic() + delay
            self._thread.submit(lambda: time.sleep(max(0.0, due - time.monotonic())))
        self._due = _summary(self.match, self._name), self.match.history[:]
        self._thread.submit(self._write, *self._due)

    def flush(self) -> None:
        """Waits for the disk, and tries a failed write once more."""
        self._thread.submit(self._retry).result()

    def close(self) -> None:
        self._thread.shutdown()
        self._retry()

    def restored(self) -> Match:
        """The match as at the last `sync`, whether or not that reached the disk."""
        history = self._due[1]
        last = next(entry for entry in reversed(history) if isinstance(entry, Snapshot))
        return Match.resume(self.match.game.restored(last.state), history)

    def _retry(self) -> None:
        if self.trouble:
            self._write(*self._due)

    def _write(self, summary: bytes, history: list[Entry]) -> None:
        try:
            if self._last is None or not self._append(summary, history):
                self.path = self.path if self._last is None else new_path(self.match.setup.game)
                _create(self.path, self.match, summary, history)
        except (OSError, sqlite3.Error) as error:
            self.trouble = f"The game cannot be saved in {self.path.parent}: {_cause(error)}."
        else:
            self._last, self._written, self.trouble = summary, history, ""

    def _append(self, summary: bytes, history: list[Entry]) -> bool:
        """False if the file is gone, read-only, damaged, or changed by another running copy."""
        if not os.access(self.path, os.W_OK):
            return False
        kept = min(len(history), len(self._written))
        while kept and history[kept - 1] is not self._written[kept - 1]:  # undone since
            kept -= 1
        with closing(sqlite3.connect(self.path, isolation_level=None)) as db:
            tip = format.FIRST_ENTRY + len(self._written) - 1
            try:
                db.execute("BEGIN IMMEDIATE")
                found = db.execute(
                    "SELECT body FROM rows WHERE n IN (?, ?) ORDER BY n", (format.SUMMARY, tip)
                ).fetchall()
            except sqlite3.DatabaseError as error:
                if error.sqlite_errorcode in _DAMAGE:
                    return False
                raise
            if [body for (body,) in found] != [self._last, msgpack.encode(self._written[-1])]:
                return False
            start = format.FIRST_ENTRY + kept
            db.execute("DELETE FROM rows WHERE n >= ?", (start,))
            rows = [row(n, msgpack.encode(entry)) for n, entry in enumerate(history[kept:], start)]
            db.executemany(
                "REPLACE INTO rows VALUES (?, ?, ?)", [row(format.SUMMARY, summary), *rows]
            )
            db.execute("COMMIT")
        return True

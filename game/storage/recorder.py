"""Keeps a save file in step with a match, from a thread so that no frame waits for the disk."""

import os
import secrets
import sqlite3
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from msgspec import DecodeError, msgpack, structs

from game.core.history import Entry, Snapshot
from game.core.match import Match
from game.storage import format
from game.storage.format import SaveError, Summary, connect, read_rows, result_code, row
from game.storage.listing import folder, is_listed, list_saves, mark_of, summary_in

COPIED = "That file stays as it is. Play goes on in a copy, which is listed under Load."
# Waiting will not help with these: the file is damaged, gone or not ours to write.
_LOST = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_READONLY,
)
_HEAD = format.FIRST_ENTRY - format.SETUP  # rows between the summary and the history
_DELAY = 0.03  # seconds: a move's first frames come first, since the two threads slow each other
_LEAST_TIME = 1.0  # seconds, below which leaving a game does not write to its save
_DURABLE = "PRAGMA fullfsync = ON"  # on macOS a plain sync leaves the data in the drive's cache


def new_path(game: str) -> Path:
    return (
        folder() / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}{format.SUFFIX}"
    )


def _summary(match: Match, name: str, copy_of: str) -> bytes:
    game = match.game
    seats = [game.name(seat) for seat in game.seats]
    finished = match.outcome is not None
    summary = Summary(game.id, seats, game.progress(), finished, len(match.history), name)
    summary.copy_of, summary.seconds = copy_of, match.seconds
    return msgpack.encode(summary)


def _timed(summary: bytes, seconds: list[float]) -> bytes:
    return msgpack.encode(structs.replace(msgpack.decode(summary, type=Summary), seconds=seconds))


def _head(match: Match) -> list[bytes]:
    return [msgpack.encode(match.setup), zlib.compress(msgpack.encode(match.game.board))]


def _create(path: Path, match: Match, summary: bytes, history: list[bytes]) -> None:
    """Built beside its place and then moved there, so a save is never half made."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(4)}.part")
    try:
        with closing(sqlite3.connect(draft)) as db, db:
            db.executescript(f"PRAGMA journal_mode = OFF; {_DURABLE}; {format.SCHEMA}")
            bodies = [summary, *_head(match), *history]
            db.executemany(
                "INSERT INTO rows VALUES (?, ?, ?)", map(row, range(len(bodies)), bodies)
            )
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def cause_of(error: OSError | sqlite3.Error) -> str:
    return str(error.strerror if isinstance(error, OSError) else error)


def write_save(match: Match, path: Path, name: str = "", copy_of: str = "") -> None:
    try:
        _create(path, match, _summary(match, name, copy_of), [*map(msgpack.encode, match.history)])
    except (OSError, sqlite3.Error) as error:
        raise SaveError(f"{path} cannot be written: {cause_of(error)}.") from error


class Recorder:
    """Call `sync` after every change. `trouble` says why the last write failed, if it did."""

    def __init__(self, match: Match, opened: Path | None = None) -> None:
        self.match, self.path, self.trouble = match, new_path(match.setup.game), ""
        self.notice = COPIED if opened and not is_listed(opened) else ""
        self._name = self._copy_of = ""
        self._written: list[Entry] = []
        # The summary and the history in the file, as this recorder left it.
        self._last: bytes | None = None
        self._stored: list[bytes] = []
        self._thread = ThreadPoolExecutor(1, "save")
        if opened:
            with suppress(SaveError, OSError):
                self._go_on_from(opened)
        # What the file should hold, and what was last sent to it.
        self._due = self._tried = self._summary(), match.history[:]
        if self._last is None:
            self.sync()

    def _go_on_from(self, opened: Path) -> None:
        rows, history = read_rows(opened, whole=False), self.match.history
        if stored_summary := summary_in(rows):
            self._name, self._copy_of = stored_summary.name, stored_summary.copy_of
        # A save that did not open as it was stored is left alone too, and stays listed.
        is_ours = is_listed(opened) and not self.match.notice
        if is_ours and rows.format != format.FORMAT:
            is_ours, self._copy_of = False, mark_of(opened, rows)
        path = opened if is_ours else self._unplayed_copy()
        if path is None:
            return
        _, summary, bodies = read_rows(path)
        if 0 < len(stored := bodies[_HEAD:]) <= len(history):
            self.path, self._last, self._stored = path, summary, stored
            # The last step was played again on opening, perhaps in other words.
            self._written = history[: min(len(stored), self.match.step_start)]

    def _unplayed_copy(self) -> Path | None:
        """Or each look at a backup would add another to the list."""
        summary = self._summary()
        bodies = [*_head(self.match), *map(msgpack.encode, self.match.history)]
        for save in list_saves():
            if not save.summary or msgpack.encode(save.summary) != _timed(
                summary, save.summary.seconds
            ):
                continue
            if is_listed(save.path) and read_rows(save.path)[::2] == (format.FORMAT, bodies):
                self.match.seconds = save.summary.seconds or self.match.seconds
                return save.path
        return None

    def _summary(self) -> bytes:
        return _summary(self.match, self._name, self._copy_of)

    def sync_soon(self) -> None:
        due = time.monotonic() + _DELAY
        self._thread.submit(lambda: time.sleep(max(0.0, due - time.monotonic())))
        self.sync()

    def sync(self) -> None:
        self._due = self._summary(), self.match.history[:]
        self._thread.submit(self._catch_up)

    def flush(self) -> None:
        """Waits for the disk, and sees that the game is there. If not, it is saved anew."""
        self._thread.submit(self._make_sure).result()

    def close(self) -> None:
        self._thread.shutdown()
        self._make_sure()

    def restored(self) -> Match:
        """The match as at the last `sync`, whether or not that reached the disk."""
        history = self._due[1]
        last = next(entry for entry in reversed(history) if isinstance(entry, Snapshot))
        game = self.match.game.restored(last.state)
        game.setup = self.match.setup
        match = Match.resume(game, history)
        match.seconds = self.match.seconds[:]
        return match

    def _catch_up(self) -> None:
        """Only the latest matters, so a slow disk or a lock builds up no queue."""
        if self._tried is not self._due:
            self._tried = self._due
            self._write(*self._tried)

    def _make_sure(self) -> None:
        if self.trouble:
            self._write(*self._due)
        if self.trouble or not self._is_on_disk():
            self._write(*self._due, anew=True)
        self._add_time()

    def _add_time(self) -> None:
        """What has passed since the last answer. It is not worth a new save, or a message."""
        if self._last is None or self.trouble:
            return
        with suppress(OSError, sqlite3.Error, DecodeError):
            stored = msgpack.decode(self._last, type=Summary).seconds
            if sum(self.match.seconds) - sum(stored) >= _LEAST_TIME:
                summary = _timed(self._last, self.match.seconds)
                if self._append(summary, self._stored, len(self._stored)):
                    self._last = summary

    def _is_on_disk(self) -> bool:
        """Anything may have happened to the file while the game waited for a click."""
        try:
            _, summary, bodies = read_rows(self.path)
        except SaveError:
            return False
        # Another running copy may have played on in it, which loses nothing.
        return summary is not None and bodies[_HEAD : _HEAD + len(self._stored)] == self._stored

    def _write(self, summary: bytes, history: list[Entry], anew: bool = False) -> None:
        kept = min(len(history), len(self._written))
        while kept and history[kept - 1] is not self._written[kept - 1]:  # undone since
            kept -= 1
        bodies = [*self._stored[:kept], *map(msgpack.encode, history[kept:])]
        try:
            if anew or self._last is None or not self._append(summary, bodies, kept):
                path = self.path if self._last is None else new_path(self.match.setup.game)
                _create(path, self.match, summary, bodies)
                self.path = path
        except (OSError, sqlite3.Error) as error:
            self.trouble = f"The game cannot be saved in {self.path.parent}: {cause_of(error)}."
        else:
            self._last, self._written, self._stored, self.trouble = summary, history, bodies, ""

    def _append(self, summary: bytes, bodies: list[bytes], kept: int) -> bool:
        """False if the file is gone, read-only, damaged, or changed by another running copy."""
        start, tip = format.FIRST_ENTRY + kept, format.FIRST_ENTRY + len(self._stored) - 1
        rows = [row(n, body) for n, body in enumerate(bodies[kept:], start)]
        try:
            with closing(connect(self.path, "rw")) as db:
                db.execute(_DURABLE)
                db.execute("BEGIN IMMEDIATE")
                found = db.execute(
                    "SELECT body FROM rows WHERE n IN (?, ?) ORDER BY n", (format.SUMMARY, tip)
                ).fetchall()
                if [body for (body,) in found] != [self._last, self._stored[-1]]:
                    return False
                db.execute("DELETE FROM rows WHERE n >= ?", (start,))
                db.executemany(
                    "REPLACE INTO rows VALUES (?, ?, ?)", [row(format.SUMMARY, summary), *rows]
                )
                db.execute("COMMIT")
        except sqlite3.DatabaseError as error:
            if result_code(error) in _LOST:
                return False
            raise
        return True

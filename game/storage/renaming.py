"""Giving a save a name of the player's choice."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from msgspec import msgpack

from game.storage.format import FORMAT, SUMMARY, SaveError, connect, read_rows, row
from game.storage.listing import is_listed, mark_of, sound_summary
from game.storage.recorder import cause_of, new_path, write_save
from game.storage.saves import read_save


def rename_save(path: Path, name: str) -> None:
    if not is_listed(path):
        raise SaveError(f"{path.name} leads out of the saves folder, so it is left as it is.")
    rows = read_rows(path, whole=False)
    summary = sound_summary(path, rows)
    summary.name = name
    try:
        before = path.stat()
        if rows.format == FORMAT:
            with closing(connect(path, "rw")) as db:
                db.execute(
                    "REPLACE INTO rows VALUES (?, ?, ?)", row(SUMMARY, msgpack.encode(summary))
                )
        else:
            older, path = path, new_path(summary.game)
            write_save(read_save(older), path, name, mark_of(older, rows))
    except (OSError, sqlite3.Error) as error:
        raise SaveError(f"{path.name} cannot be renamed: {cause_of(error)}.") from error
    with suppress(OSError):  # the date says when it was last played, and Continue goes by it
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

"""The saves folder, as the Load screen shows it."""

import os
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec import DecodeError, msgpack

from game.paths import home
from game.storage import format
from game.storage.format import Rows, SaveError, Summary, read_rows


@dataclass(frozen=True)
class Listed:
    path: Path
    modified: float
    summary: Summary | None
    problem: str = ""
    mark: str = ""  # of a save in an older format


def folder() -> Path:
    return home() / "saves"


def is_listed(path: Path) -> bool:
    """Whether this file lies where Load looks. No other is ever written."""
    with suppress(OSError):
        return path.suffix == format.SUFFIX and path.resolve().parent.samefile(folder())
    return False


def summary_in(rows: Rows) -> Summary | None:
    with suppress(DecodeError):
        return msgpack.decode(rows.summary or b"", type=Summary)
    return None


def sound_summary(path: Path, rows: Rows) -> Summary:
    if summary := summary_in(rows):
        return summary
    raise SaveError(f"{path.name} is damaged. It has been left as it is.")


def mark_of(path: Path, rows: Rows) -> str:
    """How a copy names the older save that it stands for. It lapses if that one changes."""
    if rows.format == format.FORMAT:
        return ""
    changed = f"{path.name} {path.stat().st_mtime_ns}"
    return f"{zlib.crc32(os.fsencode(changed) + (rows.summary or b'')):08x}"


def list_saves() -> list[Listed]:
    """Newest first. A damaged save comes with its problem, and a copy in an older one's stead."""
    found, paths = [], []
    with suppress(OSError):  # the folder may be on a drive that is away
        paths = list(folder().glob(f"*{format.SUFFIX}"))
    for path in paths:
        with suppress(OSError):
            found.append(_listed(path, path.stat().st_mtime))
    copied = {save.summary.copy_of for save in found if save.summary} - {""}
    shown = [save for save in found if save.mark not in copied]
    return sorted(shown, key=lambda save: -save.modified)


def _listed(path: Path, modified: float) -> Listed:
    try:
        rows = read_rows(path, whole=False)
        return Listed(path, modified, sound_summary(path, rows), mark=mark_of(path, rows))
    except SaveError as error:
        return Listed(path, modified, None, str(error))

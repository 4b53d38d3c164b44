"""Opening and listing saves. Nothing here changes a save."""

import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec import DecodeError, msgpack

from game.core.history import Entry, Snapshot
from game.core.match import Match
from game.core.setup import TABLE_SETTINGS, Setup
from game.paths import home
from game.storage import format
from game.storage.format import SaveError, Summary, read_rows

_entry = msgpack.Decoder(Entry)
DAMAGED = "This save is damaged, so play resumes at its last good point, in a new save."


@dataclass(frozen=True)
class Listed:
    path: Path
    modified: float
    summary: Summary | None
    problem: str = ""


def folder() -> Path:
    return home() / "saves"


def is_listed(path: Path) -> bool:
    """Whether Load lists this file. No other is ever written."""
    with suppress(OSError):
        return path.suffix == format.SUFFIX and path.resolve().parent.samefile(folder())
    return False


def _decoded(summary: bytes | None) -> Summary | None:
    with suppress(DecodeError):
        return msgpack.decode(summary or b"", type=Summary)
    return None


def read_summary(path: Path) -> Summary:
    if summary := _decoded(read_rows(path, whole=False)[0]):
        return summary
    raise SaveError(f"{path.name} is damaged. It has been left as it is.")


def list_saves() -> list[Listed]:
    """Newest first. A damaged save is listed with its problem."""
    found, paths = [], []
    with suppress(OSError):  # the folder may be on a drive that is away
        paths = list(folder().glob(f"*{format.SUFFIX}"))
    for path in paths:
        with suppress(OSError):
            modified = path.stat().st_mtime
            try:
                found.append(Listed(path, modified, read_summary(path)))
            except SaveError as error:
                found.append(Listed(path, modified, None, str(error)))
    return sorted(found, key=lambda save: -save.modified)


def read_save(path: Path) -> Match:
    from game.catalog import GAMES  # slow to load, and the title screen only lists saves

    stored_summary, bodies = read_rows(path)
    try:
        setup = msgpack.decode(bodies[0], type=Setup)
        if setup.game not in GAMES:
            raise SaveError(f'{path.name} is a game of "{setup.game}", which this version lacks.')
        rules = GAMES[setup.game]
        # An option that is newer than the save was not in force.
        for setting in (*rules.settings, *TABLE_SETTINGS):
            setup.options.setdefault(setting.name, setting.default)
        board = msgpack.decode(zlib.decompress(bodies[1]), type=rules.board_type)
        history: list[Entry] = [_entry.decode(body) for body in bodies[2:]]
        last = [entry for entry in history if isinstance(entry, Snapshot)][-1]
        game = rules(setup, board, msgpack.decode(last.state, type=rules.state_type))
    except (IndexError, DecodeError, zlib.error) as error:
        text = f"{path.name} is damaged from its start, so it cannot be opened. It is untouched."
        raise SaveError(text) from error
    match = Match.resume(game, history)
    summary = _decoded(stored_summary)
    if summary is None or summary.entries != len(history):
        match.notice = DAMAGED
    return match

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
from game.storage.format import SaveError, Summary, sound_rows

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


def read_summary(path: Path) -> Summary:
    for body in sound_rows(path, format.SUMMARY, format.SUMMARY):
        with suppress(DecodeError):
            return msgpack.decode(body, type=Summary)
    raise SaveError(f"{path.name} is damaged. It has been left as it is.")


def list_saves() -> list[Listed]:
    """Newest first. A damaged save is listed with its problem."""
    found = []
    for path in folder().glob(f"*{format.SUFFIX}"):
        with suppress(OSError):
            modified = path.stat().st_mtime
            try:
                found.append(Listed(path, modified, read_summary(path)))
            except SaveError as error:
                found.append(Listed(path, modified, None, str(error)))
    return sorted(found, key=lambda save: -save.modified)


def read_save(path: Path) -> Match:
    from game.catalog import GAMES  # slow to load, and the title screen only lists saves

    bodies = list(sound_rows(path, format.SETUP))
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
    try:
        whole = read_summary(path).entries == len(history)
    except SaveError:
        whole = False
    if not whole:
        match.notice = DAMAGED
    return match

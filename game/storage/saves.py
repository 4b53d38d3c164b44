"""Opening a save, of this format or an older one. Nothing here writes."""

import zlib
from pathlib import Path

from msgspec import DecodeError, ValidationError, msgpack

from game.catalog import GAMES
from game.core.codec import codec_of
from game.core.history import Snapshot
from game.core.match import Match
from game.core.setup import TABLE_SETTINGS, Setup
from game.storage.format import SaveError, read_rows
from game.storage.listing import summary_in
from game.storage.migrations import migrated
from game.storage.resuming import resume

DAMAGED = "This save is damaged, so play resumes at its last good point, in a new save."


def read_save(path: Path) -> Match:
    rows = read_rows(path)
    try:
        setup_body, board_body, *entries = migrated(rows.format, rows.bodies)
        setup = msgpack.decode(setup_body, type=Setup)
        if setup.game not in GAMES:
            raise SaveError(f'{path.name} is a game of "{setup.game}", which this version lacks.')
        rules = GAMES[setup.game]
        # An option that is newer than the save was not in force.
        for setting in (*rules.settings, *TABLE_SETTINGS):
            setup.options.setdefault(setting.name, setting.default)
        board = msgpack.decode(zlib.decompress(board_body), type=rules.board_type)
        history = [codec_of(rules).entry(entry) for entry in entries]
        last = [entry for entry in history if isinstance(entry, Snapshot)][-1]
        game = rules.decoded(setup, board, last.state)
    except ValidationError as error:
        text = f"{path.name} holds something that this version cannot read: {error}."
        raise SaveError(f"{text} It is untouched.") from error
    except (LookupError, ValueError, DecodeError, zlib.error) as error:
        text = f"{path.name} is damaged from its start, so it cannot be opened. It is untouched."
        raise SaveError(text) from error
    summary = summary_in(rows)
    is_whole = summary is not None and summary.entries == len(rows.bodies[2:])
    match = resume(game, history, is_whole=is_whole, has_data=rows.format > 1)
    if summary and len(summary.seconds) == len(setup.seats):
        match.seconds = summary.seconds
    if not is_whole:
        match.notice = DAMAGED
    return match

"""Long thinking runs in a process of its own, since a busy thread would stall the frames."""

import multiprocessing
from multiprocessing.pool import AsyncResult, Pool

from msgspec import msgpack

from game.bots.levels import decide
from game.catalog import GAMES
from game.core.history import Entry, Snapshot
from game.core.match import Match
from game.core.setup import Setup


def _think(setup_bytes: bytes, board_bytes: bytes, step: bytes, answers: int, level: str) -> str:
    setup, history = msgpack.decode(setup_bytes, type=Setup), msgpack.decode(step, type=list[Entry])
    rules = GAMES[setup.game]
    assert isinstance(history[0], Snapshot)
    state = msgpack.decode(history[0].state, type=rules.state_type)
    match = Match.resume(
        rules(setup, msgpack.decode(board_bytes, type=rules.board_type), state), history
    )
    match.answers = answers
    return decide(match, level).id


class Thinker:
    def __init__(self) -> None:
        self._pool: Pool = multiprocessing.get_context("spawn").Pool(1)

    def ask(self, match: Match, level: str) -> "AsyncResult[str]":
        """The id of the option that `decide` would pick."""
        parts = map(msgpack.encode, (match.setup, match.game.board, match.last_step()))
        return self._pool.apply_async(_think, (*parts, match.answers, level))

    def close(self) -> None:
        self._pool.terminate()

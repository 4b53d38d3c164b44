"""Long thinking runs in a process of its own, since a busy thread would stall the frames."""

import multiprocessing
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection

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


def _serve(pipe: Connection) -> None:
    with suppress(EOFError, OSError):  # the window's process is gone
        while True:
            pipe.send(_think(*pipe.recv()))


class Thinker:
    """Not a Pool, which waits for ever on a worker that has died."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()
        self._courier = ThreadPoolExecutor(1, "think")

    def ask(self, match: Match, level: str) -> Future[str | None]:
        """The id of the option that `decide` would pick, or None if the process has died."""
        parts = map(msgpack.encode, (match.setup, match.game.board, match.last_step()))
        return self._courier.submit(self._exchange, (*parts, match.answers, level))

    def _exchange(self, question: tuple[object, ...]) -> str | None:
        try:
            self._pipe.send(question)
            return str(self._pipe.recv())
        except (EOFError, OSError):
            return None

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._courier.shutdown(cancel_futures=True)
        self._pipe.close()

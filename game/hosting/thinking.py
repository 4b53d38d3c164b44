"""Long thinking runs in a process of its own, since a busy thread would stall the frames."""

import multiprocessing
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection

from msgspec import msgpack

from game.catalog import GAMES
from game.core.codec import codec_of
from game.core.history import Snapshot
from game.core.match import Match
from game.core.setup import Setup
from game.hosting.host import Host


def _think(setup_bytes: bytes, board: bytes, step: list[bytes], answers: int, level: str) -> str:
    setup = msgpack.decode(setup_bytes, type=Setup)
    rules = GAMES[setup.game]
    history = [codec_of(rules).entry(entry) for entry in step]
    snapshot = next(entry for entry in history if isinstance(entry, Snapshot))
    game = rules.decoded(setup, msgpack.decode(board, type=rules.board_type), snapshot.state)
    match = Match.resume(game, history)
    match.answers = answers
    return Host(match).suggest(level).id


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
        """The id of the option that the bot picks, or None if the process has died."""
        setup, board = msgpack.encode(match.setup), msgpack.encode(match.game.board)
        step = [msgpack.encode(entry) for entry in match.last_step()]
        return self._courier.submit(self._exchange, (setup, board, step, match.answers, level))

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

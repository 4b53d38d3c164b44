"""Bytes back into a game's own types. Encoding needs no help: `msgpack.encode` takes them all."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Generic, TypeVar

from msgspec import Raw, Struct, convert, msgpack

from game.core.data import Data
from game.core.events import Report
from game.core.game import AnyGame
from game.core.history import Entry
from game.core.questions import AnyTopic, Question
from game.core.setup import Setup

G = TypeVar("G", bound=AnyGame)


class _View(Struct, forbid_unknown_fields=True):
    setup: Setup
    state: Raw


def encode_view(view: AnyGame) -> bytes:
    """Without the board, which never changes."""
    return msgpack.encode(_View(view.setup, Raw(view.encoded())))


class Codec(Generic[G]):
    def __init__(self, rules: type[G]) -> None:
        self.rules = rules
        self.kinds: dict[str, type[Data]] = {}
        packages = ("game.core.", f"game.{rules.id}.")
        for kind in _descendants(Data):
            if not kind.__module__.startswith(packages):
                continue
            if self.kinds.setdefault(kind.__name__, kind) is not kind:
                raise TypeError(f"{rules.id} has two kinds of data called {kind.__name__}.")
        self.question = msgpack.Decoder(Question, dec_hook=self._typed).decode
        self.report = msgpack.Decoder(Report, dec_hook=self._typed).decode
        self._entries = msgpack.Decoder(Entry, dec_hook=self._typed)

    def entry(self, encoded: bytes) -> Entry:
        entry: Entry = self._entries.decode(encoded)
        return entry

    def view(self, encoded: bytes, board: object) -> G:
        view = msgpack.decode(encoded, type=_View)
        return self.rules.decoded(view.setup, board, bytes(view.state))

    def _typed(self, base: type, raw: Any) -> object:
        """A Move, Target, Event or Context is of the kind that its tag names."""
        if base is AnyTopic:
            return convert(raw, self.rules.topic_type)
        kind = self.kinds.get(raw.get("type", "")) if isinstance(raw, dict) else None
        if kind is None:
            raise ValueError(f"Expected a known kind of {base.__name__}")
        return convert(raw, kind, dec_hook=self._typed)


@cache
def codec_of(rules: type[G]) -> Codec[G]:
    return Codec(rules)


def _descendants(base: type[Data]) -> Iterator[type[Data]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _descendants(kind)

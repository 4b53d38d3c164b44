"""A save as plain dictionaries and lists, with its board and snapshots unpacked."""

import zlib
from dataclasses import dataclass
from typing import Any

from msgspec import msgpack

Raw = dict[str, Any]


@dataclass
class RawSave:
    setup: Raw
    board: Raw
    history: list[Raw]

    @classmethod
    def of(cls, bodies: list[bytes]) -> "RawSave":
        setup, board, *entries = bodies
        history = [msgpack.decode(entry) for entry in entries]
        for entry in history:
            if entry["type"] == "snapshot":
                entry["state"] = msgpack.decode(entry["state"])
        return cls(msgpack.decode(setup), msgpack.decode(zlib.decompress(board)), history)

    def bodies(self) -> list[bytes]:
        board = zlib.compress(msgpack.encode(self.board), level=0)
        return [msgpack.encode(self.setup), board, *map(_packed, self.history)]


def _packed(entry: Raw) -> bytes:
    if entry["type"] == "snapshot":
        entry = entry | {"state": msgpack.encode(entry["state"])}
    return msgpack.encode(entry)

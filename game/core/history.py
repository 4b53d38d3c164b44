"""The record of a match: one flat list of seatings, snapshots, answers and events."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from game.core.events import Report, Secret
from game.core.seating import Seating


class Snapshot(Struct, frozen=True, tag="snapshot", omit_defaults=True, forbid_unknown_fields=True):
    """The encoded state between two steps, where it is the whole truth."""

    state: bytes
    redealt: bool = False  # from before a rewind: only the people's own secrets are true


class Final(StrEnum):
    """Why an answer cannot be undone."""

    CHANCE = "chance"
    REVEALED = "revealed"
    REWIND = "rewind"


class Answer(Struct, frozen=True, tag="answer", omit_defaults=True, forbid_unknown_fields=True):
    seat: int
    option: str
    final: Final | None = None
    standing: bool = False  # given by a standing order, so undo passes over it


Entry: TypeAlias = Seating | Snapshot | Answer | Report | Secret


def last_snapshot(history: list[Entry], stop: int | None = None) -> int:
    """Where the last one before `stop` stands."""
    end = len(history) if stop is None else min(stop, len(history))
    return next(i for i in range(end - 1, -1, -1) if isinstance(history[i], Snapshot))

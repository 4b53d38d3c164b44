"""The record of a match: one flat list of snapshots, answers and events."""

from typing import Any, TypeAlias

from msgspec import Struct, structs


class Snapshot(Struct, frozen=True, tag="snapshot", omit_defaults=True):
    """The encoded state between two steps, where it is the whole truth."""

    state: bytes
    redealt: bool = False  # from before a rewind: only the people's own secrets are true


class Answer(Struct, frozen=True, tag="answer"):
    seat: int
    option: str
    final: str = ""  # why it cannot be undone
    standing: bool = False  # given by a standing order, so undo passes over it


class Event(Struct, frozen=True, tag="event", omit_defaults=True):
    """Something that happened. The log, animation and sound all follow from these."""

    kind: str
    text: str
    seat: int = -1  # who did it
    at: tuple[str, ...] = ()
    hits: tuple[int, ...] = ()  # whom it happened to
    about: str = ""  # the ability or card at work
    data: Any = None  # public: dice faces, amounts
    secret: str = ""  # the fuller text that only `entitled` seats read
    entitled: tuple[int, ...] = ()

    def seen_by(self, seat: int | None) -> "Event":
        if not self.secret:
            return self
        text = self.secret if seat in self.entitled else self.text
        return structs.replace(self, text=text, secret="", entitled=())


Entry: TypeAlias = Snapshot | Answer | Event

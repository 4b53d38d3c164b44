"""What has happened. The log, animation and sound follow from these; each game adds its own."""

from enum import StrEnum

from msgspec import Struct

from game.core.data import NOBODY, Data
from game.core.moves import Target


class Ending(StrEnum):
    DOOM = "doom"
    INSTANT_DEATH = "instant-death"
    COSMIC_WEB = "cosmic-web"
    TRIBUTE = "tribute"
    NO_POWER = "no-power"
    POINTS = "points"
    DROWNED = "drowned"
    SUMMONED = "summoned"
    SEALED = "sealed"
    STALLED = "stalled"  # in any game, one that could not be finished
    STOPPED = "stopped"  # in any game, by the table's agreement


class Event:
    """A kind of event overrides these with fields or properties."""

    __slots__ = ()

    @property
    def seat(self) -> int:
        """Who did it."""
        return NOBODY

    @property
    def why(self) -> str:
        """The id of the rule, ability or card at work."""
        return ""

    @property
    def at(self) -> tuple[Target, ...]:
        return ()

    @property
    def hits(self) -> tuple[int, ...]:
        """The seats that it happened to."""
        return ()


class PhaseBegan(Event, Data, frozen=True):
    """A heading in the log."""


class TurnBegan(Event, Data, frozen=True):
    """A heading in the log."""

    seat: int


class Rolled(Event, Data, frozen=True):
    """Ordinary dice."""

    seat: int
    faces: tuple[int, ...]
    why: str = ""


class Noted(Event, Data, frozen=True):
    """A rule's remark in its own words. Whatever it changes on the table has events of its own."""

    seat: int = NOBODY
    why: str = ""
    at: tuple[Target, ...] = ()
    hits: tuple[int, ...] = ()


class Announced(Noted, frozen=True):
    """A remark that the whole table should notice."""


class Reseated(Event, Data, frozen=True):
    """A seat has changed hands, or its name. No rule emits it, and undo does not take it back."""

    seat: int
    player: str  # "human", or a bot's level
    was: str  # the player before
    name: str


class Ended(Event, Data, frozen=True):
    ending: Ending
    winners: tuple[int, ...]


class Report(Struct, frozen=True, tag="report", omit_defaults=True, forbid_unknown_fields=True):
    """An event with its line of the log, if it has one. Saves keep both: replay runs no rules."""

    event: Event
    text: str = ""


class Secret(Struct, frozen=True, tag="secret", forbid_unknown_fields=True):
    """An event of which only the `entitled` seats learn the whole."""

    public: Report
    whole: Report
    entitled: tuple[int, ...]

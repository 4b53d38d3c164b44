"""Kinds of unit, the figures themselves, and the places where a figure can be (CW-04)."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from msgspec import Struct

from game.core.words import slug

if TYPE_CHECKING:
    from game.wars.model.state import Side
    from game.wars.model.table import Table

NOBODY = -1
CULTIST, MONSTER, TERROR, GREAT_OLD_ONE = "Cultist", "Monster", "Terror", "Great Old One"

# A place is an area's index, or one of these, or a Zone's number.
POOL, PRISON, GONE = -1, -2, -3


@dataclass(frozen=True)
class Zone:
    """An off-map place of one faction's. Saves hold its number, so that never changes."""

    place: int
    name: str
    in_play: bool = True

    def __post_init__(self) -> None:
        ZONES[self.place] = self


ZONES: dict[int, Zone] = {}


@dataclass(eq=False)
class Kind:
    name: str
    type: str
    cost: int
    combat: "int | Callable[[Table, Side], int]"
    text: str = ""  # for players: how a varying cost or Combat is worked out, and the like
    worth: int | None = None  # in Doom with two players, where the cost varies (CW2-04)
    acolyte: bool = False  # abilities that look for an Acolyte, or a Cultist, find it
    neutral: bool = False  # belongs to no faction's own roster
    called: bool = False  # only its own rule puts it on the map
    passenger: bool = False  # never Moves, retreats, takes a Pain or blocks a retreat
    untouchable: bool = False  # no ability may target it or its dice
    id: str = field(init=False)
    cultist: bool = field(init=False)  # to abilities; income, Gates and Capture go by `type`
    small: bool = field(init=False)
    great: bool = field(init=False)
    rank: int = field(init=False)

    def __post_init__(self) -> None:
        self.id = slug(self.name)
        self.cultist = self.acolyte or self.type == CULTIST
        self.small = self.type in (CULTIST, MONSTER)
        self.great = self.type == GREAT_OLD_ONE
        self.rank = 2 if self.great else int(self.type != CULTIST)
        KINDS[self.name] = self


KINDS: dict[str, Kind] = {}
ACOLYTE = Kind("Acolyte", CULTIST, 1, 0, "Gives 1 Power a round and holds Gates.", acolyte=True)


class Unit(Struct, eq=False, array_like=True):
    id: int
    name: str
    owner: int
    place: int = POOL
    dormant: bool = False  # gives no Power, does not fight, cannot Move
    captor: int = NOBODY

    @property
    def kind(self) -> Kind:
        return KINDS[self.name]


class Gate(Struct, eq=False, array_like=True):
    """A physical Gate."""

    place: int
    keeper: int | None = None  # the id of the unit that controls it
    name: str = "Gate"
    left_by: int = NOBODY  # who stepped off on purpose, and so is not put back on (CW-38)

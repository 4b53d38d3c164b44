"""Kinds of unit, the figures themselves, and the places where a figure can be (CW-04)."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum

from msgspec import Struct

from game.core.data import NOBODY
from game.wars.model.pieces import ORDINARY_GATE
from game.wars.model.terms import DefinitionError, Term, register


class UnitType(Enum):
    CULTIST = "Cultist"
    MONSTER = "Monster"
    TERROR = "Terror"
    GREAT_OLD_ONE = "Great Old One"


CULTIST, MONSTER, TERROR, GREAT_OLD_ONE = UnitType
VARIES = None  # a Combat that a hook works out

# A place is an area's index, or one of these, or a Zone's number.
POOL, PRISON, GONE = ASIDE = -1, -2, -3


@dataclass(frozen=True)
class Zone:
    """An off-map place of a faction or a card. Its number, below these, is its permanent id."""

    place: int
    name: str
    in_play: bool = True

    def __post_init__(self) -> None:
        if self.place >= min(ASIDE):
            raise DefinitionError(f"The number of the zone {self.name} must be below {min(ASIDE)}.")
        register(ZONES, "zones have the number", self.place, self)


ZONES: dict[int, Zone] = {}


@dataclass(eq=False, repr=False)
class Kind(Term):
    """Its `text` tells how a varying cost or Combat is worked out, and the like."""

    type: UnitType
    cost: int
    combat: int | None
    price: str = ""  # the Power that its card prints, where that is no one number
    worth: int | None = None  # in Doom with two players, where the cost varies (CW2-04)
    acolyte: bool = False  # abilities that look for an Acolyte, or a Cultist, find it
    neutral: bool = False  # belongs to no faction's own roster
    called: bool = False  # only its own rule puts it on the map
    token: bool = False  # comes with another figure's card, and is never Recruited or Summoned
    stubborn: bool = False  # never Moves, and none of its owner's abilities shifts it
    passenger: bool = False  # never Moves, retreats, takes a Pain or blocks a retreat
    leads: bool = False  # arrives before those that travel with it, whatever the order of clicks
    untouchable: bool = False  # no ability may target it or its dice
    cultist: bool = field(init=False)  # to abilities; income, Gates and Capture go by `type`
    small: bool = field(init=False)
    great: bool = field(init=False)
    rank: int = field(init=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.cultist = self.acolyte or self.type == CULTIST
        self.small = self.type in (CULTIST, MONSTER)
        self.great = self.type == GREAT_OLD_ONE
        self.rank = 2 if self.great else int(self.type != CULTIST)
        KINDS[self.id] = self

    @property
    def independent(self) -> bool:
        return self.great and self.neutral and not self.untouchable


KINDS: dict[str, Kind] = {}
ACOLYTE = Kind(
    "acolyte", "Acolyte", CULTIST, 1, 0, text="Gives 1 Power a round and holds Gates.", acolyte=True
)


class Unit(Struct, eq=False, array_like=True, forbid_unknown_fields=True):
    id: int
    kind_id: str
    owner: int
    place: int = POOL
    dormant: bool = False  # gives no Power, does not fight, cannot Move
    captor: int = NOBODY

    @property
    def kind(self) -> Kind:
        return KINDS[self.kind_id]

    @property
    def name(self) -> str:
        return KINDS[self.kind_id].name

    def defies(self, seat: int) -> bool:
        """Whether this seat's abilities cannot shift it."""
        return self.owner == seat and self.kind.stubborn


class Gate(Struct, eq=False, array_like=True, forbid_unknown_fields=True):
    """A physical Gate."""

    place: int
    keeper: int | None = None  # the id of the unit that controls it
    piece: str = ORDINARY_GATE.id
    left_by: int = NOBODY  # who stepped off on purpose, and so is not put back on (CW-38)


def is_in_play(place: int) -> bool:
    is_on_map = place >= 0
    return is_on_map or (place in ZONES and ZONES[place].in_play)


def places(units: Iterable[Unit]) -> list[int]:
    return sorted({unit.place for unit in units})

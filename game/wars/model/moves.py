"""What a seat is asked, what it can answer, and what its answers point at."""

from enum import StrEnum

from game.core.data import NOBODY, Data
from game.core.moves import Move, Target, Verb
from game.core.questions import AnyTopic, Context
from game.wars.model.battles import Result
from game.wars.model.terms import TERMS


class Topic(AnyTopic, StrEnum):
    START = "start"
    FIRST = "first"
    DIRECTION = "direction"
    ACTION = "action"
    MOVE = "move"  # more units for the Move that is begun
    CARRY = "carry"  # passengers for a journey by an ability
    REACT = "react"
    DOOM = "doom"
    BOOK = "book"
    REVEAL = "reveal"
    PRE_BATTLE = "pre-battle"
    KILL = "kill"
    PAIN = "pain"
    ELIMINATE = "eliminate"
    RETREAT = "retreat"
    RETREAT_ORDER = "retreat-order"
    LOSE = "lose"  # a unit of one's own
    HIT = "hit"  # an enemy's unit, which is lost
    PLACE = "place"  # where a new unit appears
    FAVOUR = "favour"  # a seat that gains
    HARM = "harm"  # a seat that suffers
    ABILITY = "ability"  # any other question of the ability that it is `about`


class Spot(Target, Data, frozen=True):
    """An area or a zone."""

    place: int


class Chip(Target, Data, frozen=True):
    """Units that nothing tells apart share one chip."""

    place: int
    owner: int
    kind: str
    on_gate: bool = False
    dormant: bool = False


class Act(Move, Data, frozen=True):
    """An Action, or the use of an ability. The verb's `of` is a kind of unit."""

    verb: Verb
    cost: int = 0
    toll: int = 0  # the part of the cost that is a surcharge
    area: int | None = None
    unit: int | None = None  # one of those that the chip stands for
    chip: Chip | None = None
    rival: int = NOBODY
    way: str = ""
    kind: str = ""  # of the unit that its way names
    amounts: tuple[int, ...] = ()  # what it yields or rolls
    root: int | None = None  # where it begins, if not at the unit or in the area
    unlimited: bool = False
    is_grave: bool = False

    @property
    def at(self) -> tuple[Target, ...]:
        chips = (self.chip,) if self.chip else ()
        return chips if self.area is None else (*chips, Spot(self.area))

    @property
    def about(self) -> str:
        return self.verb.of or TERMS[self.verb.id].whole.id


class PickUnit(Move, Data, frozen=True):
    unit: int
    chip: Chip
    is_apart: bool = False  # its place is needed to tell it from the other options
    results: tuple[Result, ...] = ()  # that it has taken in this Battle
    way: str = ""

    @property
    def at(self) -> tuple[Target, ...]:
        return (self.chip,)


class PickArea(Move, Data, frozen=True):
    area: int

    @property
    def at(self) -> tuple[Target, ...]:
        return (Spot(self.area),)


class PickSeat(Move, Data, frozen=True):
    seat: int


class Pick(Move, Data, frozen=True):
    """One of the ways that an ability leaves open; with no way, the unit or book it is about."""

    way: str = ""
    about: str = ""
    amounts: tuple[int, ...] = ()
    rival: int = NOBODY
    cost: int = 0
    is_grave: bool = False


class Regarding(Context, Data, frozen=True):
    """What the answer will apply to."""

    unit: int | None = None
    area: int | None = None
    rival: int = NOBODY
    amount: int = 0
    result: Result | None = None
    picked: tuple[int, ...] = ()  # the units so far, where several are picked one at a time


class Bargain(Context, Data, frozen=True):
    caster: int
    missing: int
    pledges: tuple[tuple[int, int], ...]  # each seat's, so far


class Unaffordable(Context, Data, frozen=True):
    """The barred Actions that want nothing but Power."""

    verbs: tuple[Verb, ...]

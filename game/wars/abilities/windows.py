"""The timing windows and queries of CW-82. Hooks also get (game, holder's seat) first.

"Own" marks a window that asks only the seat concerned.
"""

from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from game.wars.abilities.action import Action
from game.wars.model import position, table
from game.wars.model.battles import Battle, Side
from game.wars.model.hooks import Moment, Offer, Query, Signal
from game.wars.model.sheets import Ability
from game.wars.model.state import Phase
from game.wars.model.table import Table
from game.wars.model.terms import Term
from game.wars.model.units import Kind, Unit


class Occasion(Enum):
    """When a reaction is offered."""

    OPENING = auto()  # before the first turn of a round
    OWN_TURN = auto()
    AFTER_ACTION = auto()
    LAST = auto()  # nobody has a turn left (CW-23)
    GATHER = auto()  # T22
    OWN_DOOM_TURN = auto()


class Status(NamedTuple):
    """A line on the state of play."""

    text: str
    figure: str = ""  # the id of the kind of unit to show beside it
    is_alarming: bool = False
    space: int | None = None  # of the Doom track, if that figure has a token there
    is_light: bool = False  # the side of it that is up


class Ritual(Struct):
    seat: int
    doom: int
    signs: int


class Captive(Struct):
    unit: Unit
    owner: int
    captor: int
    area: int


class Stranded(Struct):
    """The unit that a side gives up for want of a retreat; a hook may set it to None."""

    side: Side
    unit: Unit | None


# Opened by the table's own questions and changes, and described there
OTHER_GATES = position.OTHER_GATES
KEEPS_GATES, MAY_CONTROL = table.KEEPS_GATES, table.MAY_CONTROL
CHANGED, LOST = table.CHANGED, table.LOST
DOOM_GAINED, SIGNS_EARNED = table.DOOM_GAINED, table.SIGNS_EARNED

# T00: always on
COST: Query[Table, int, [Kind]] = Query()  # own: to Recruit, Summon or Awaken
SURCHARGE: Query[Table, int, [int, tuple[int, ...]]] = Query()  # acting seat, where it ends
RECRUITS: Offer[Table, tuple[Kind, int], []] = Offer()  # own: more kinds and areas to Recruit in
SUMMON_SITES: Query[Table, list[int], [Kind]] = Query()  # own
UNLIMITED_SUMMON: Query[Table, bool, [Kind]] = Query()  # own
UNLIMITED_BATTLE: Query[Table, bool, []] = Query()  # own
MAY_INITIATE: Query[Table, bool, [Unit]] = Query()  # own: may Move, Capture or start a Battle
MAY_CAPTURE: Query[Table, bool, [int, int, int]] = Query()  # captor, victim, area
MAY_START: Query[Table, bool, [int, int]] = Query()  # seat, area
MAY_PLACE: Query[Table, bool, [Kind, int]] = Query()  # own: a pooled Cultist may go there
NEEDS_NO_GOD: Query[Table, bool, []] = Query()  # own: may Awaken an Independent at any Gate
RANGE: Query[Table, int, []] = Query()  # own: steps in a Move
MAY_STOP: Query[Table, bool, [Unit, int]] = Query()  # a Move may end there
FOLLOWERS: Offer[Table, Unit, [Unit]] = Offer()  # own: who may go free with this Moving unit
VARYING_COMBAT: Query[Table, int, [Side, Kind]] = Query()  # in place of a printed figure
COMBAT: Query[Table, int, [Side, Unit]] = Query()  # own: one unit's
SIDE_COMBAT: Query[Table, int, [Side]] = Query()  # own: the whole side's

# T01, T02
PREPARE: Signal[Table, []] = Signal()  # figures and tokens, before anybody places
PLACE: Moment[Table, []] = Moment()  # own: replaces the default start of CW-13
ACTION_PHASE: Moment[Table, []] = Moment()
BEFORE_TURNS: Moment[Table, [int]] = Moment()  # once for each seat, in play order

# T03 to T07
TURN_BEGINS: Moment[Table, []] = Moment()  # own
ACTIONS: Offer[Table, Action, []] = Offer()  # own
MOVED: Signal[Table, [int, dict[int, int], int]] = Signal()  # seat, fares by origin, in all
DEPARTED: Signal[Table, [int, Action, set[int]]] = Signal()  # seat, areas its units left
SUMMONED: Moment[Table, [Unit]] = Moment()  # own
AWAKENED: Moment[Table, [Unit]] = Moment()  # own
CAPTURED: Moment[Table, [Captive]] = Moment()
SAVED: Signal[Table, [Unit]] = Signal()  # an ability turned a Kill aside (CW2-05)
ACTION_DONE: Moment[Table, []] = Moment()
POSITIONS: Signal[Table, []] = Signal()  # position requirements are tested (CW-91)
CHECKPOINT: Moment[Table, []] = Moment()
BOOK_CHOICES: Query[Table, list[Ability], []] = Query()  # own
BOOK_TAKEN: Moment[Table, [Ability]] = Moment()  # own
REACTIONS: Offer[Table, Action, [Occasion]] = Offer()  # own

# T08 to T19
DECLARED: Moment[Table, [Battle]] = Moment()
PRE_BATTLE: Offer[Table, Action, [Battle, Side]] = Offer()  # own; `once` is once in the Battle
COUNTING: Moment[Table, [Battle]] = Moment()  # both sides' dice are counted, not yet rolled
ROLLED: Moment[Table, [Battle]] = Moment()  # the faces may change
CONVERTING: Moment[Table, [Battle]] = Moment()  # Kills and Pains are counted
ASSIGNER: Query[Table, int, [Battle, Side]] = Query()  # who places what this side suffers
CAPACITY: Query[Table, int, [Unit]] = Query()  # own: results that a unit has room for
KILLS_ASSIGNED: Moment[Table, [Battle]] = Moment()
ELIMINATIONS: Moment[Table, [Battle]] = Moment()
WOUNDED: Signal[Table, [Unit, int]] = Signal()  # an untouchable unit, and how many times
EXTRA_PAINS: Moment[Table, [Battle]] = Moment()
PAINS_ASSIGNED: Moment[Table, [Battle]] = Moment()
RETREATING: Moment[Table, [Battle]] = Moment()  # a hook may set `router`
BLOCKS: Query[Table, bool, [Battle, Unit]] = Query()  # the opponent's unit closes its area
STRANDED: Moment[Table, [Battle, Stranded]] = Moment()
BATTLE_OVER: Moment[Table, [Battle]] = Moment()  # T19: only after a roll
BATTLE_ENDED: Signal[Table, [Battle]] = Signal()  # with or without a roll

# T20 to T35
INCOME: Offer[Table, tuple[int, Term], [int]] = Offer()  # for this seat: Power, and what from
CAPTIVE_WORTH: Query[Table, int, [Unit]] = Query()
GATHERED: Moment[Table, []] = Moment()  # before T21's checkpoint
FIRST_PLAYER: Moment[Table, []] = Moment()
DOOM_PHASE: Moment[Table, []] = Moment()
DOOM_TURN: Moment[Table, []] = Moment()  # own: as it starts
DOOM_ACTIONS: Offer[Table, Action, []] = Offer()  # own
RITUAL_COST: Query[Table, int, []] = Query()  # own
RITUAL_YIELD: Query[Table, Ritual, []] = Query()  # own: of the ordinary Ritual, as offered
RITUAL: Moment[Table, [Ritual]] = Moment()  # a hook may change what it yields
RITUAL_DONE: Moment[Table, [Ritual]] = Moment()
DOOM_PHASE_ENDS: Moment[Table, []] = Moment()
SCORING: Moment[Table, []] = Moment()

# For players
STATUS: Offer[Table, Status, []] = Offer()
PHASE_NAME: Query[Table, str, [Phase]] = Query()

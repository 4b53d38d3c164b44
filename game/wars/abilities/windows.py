"""The timing windows and queries of CW-82. Hooks also get (game, holder's seat) first.

"Own" marks a window that asks only the seat concerned.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from game.core.questions import Flow
from game.wars.abilities.action import Action
from game.wars.model import position, table
from game.wars.model.battles import Battle, Result, Side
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


class Blow(Struct):
    """A Kill or a Pain that a unit took outside a Battle."""

    unit: Unit
    owner: int
    by: int
    area: int


class Stranded(Struct):
    """The unit that a side gives up for want of a retreat; a hook may set it to None."""

    side: Side
    unit: Unit | None


Sequel = Callable[[], Flow[None]]

# Opened by the table's own questions and changes, and described there
OTHER_GATES = position.OTHER_GATES
USURPS, MAY_TRAVEL = position.USURPS, position.MAY_TRAVEL
KEEPS_GATES, MAY_CONTROL = table.KEEPS_GATES, table.MAY_CONTROL
CHANGED, ENTERED, LOST = table.CHANGED, table.ENTERED, table.LOST
DOOM_GAINED, SIGNS_EARNED = table.DOOM_GAINED, table.SIGNS_EARNED
SIGNS_DUE, SIGNS_REVEALED = table.SIGNS_DUE, table.SIGNS_REVEALED

# T00: always on
COST: Query[Table, int, [Kind]] = Query()  # own: to Recruit, Summon or Awaken
GATE_COST: Query[Table, int, []] = Query()  # own
SURCHARGE: Query[Table, int, [int, tuple[int, ...]]] = Query()  # acting seat, where it ends
RECRUITS: Offer[Table, tuple[Kind, int], []] = Offer()  # own: more kinds and areas to Recruit in
SUMMON_SITES: Query[Table, list[int], [Kind]] = Query()  # own
SUMMONS: Query[Table, list[Action], [Kind]] = Query()  # own: one for each site, or others
UNLIMITED_SUMMON: Query[Table, bool, [Kind]] = Query()  # own
UNLIMITED_BATTLE: Query[Table, bool, []] = Query()  # own
MAY_INITIATE: Query[Table, bool, [Unit]] = Query()  # own: may Move, Capture or start a Battle
MAY_HUNT: Query[Table, bool, [Unit]] = Query()  # own: may Capture
PREY: Query[Table, list[Unit], []] = Query()  # own: the Cultists that its victim picks from
MAY_CAPTURE: Query[Table, bool, [int, int, int]] = Query()  # captor, victim, area
MAY_START: Query[Table, bool, [int, int]] = Query()  # seat, area
MAY_PLACE: Query[Table, bool, [Kind, int]] = Query()  # own: a pooled Cultist may go there
NEEDS_NO_GOD: Query[Table, bool, []] = Query()  # own: may Awaken an Independent at any Gate
RANGE: Query[Table, int, []] = Query()  # own: steps in a Move
REACH: Query[Table, list[int], [Unit]] = Query()  # own: where its Move may end
FARE: Query[Table, int, [Unit, tuple[Unit, ...]]] = Query()  # own: to Move along with these
MAY_STOP: Query[Table, bool, [Unit, int]] = Query()  # a Move may end there
# own: who may go free with this Moving unit, which has these with it already
FOLLOWERS: Offer[Table, Unit, [Unit, list[Unit]]] = Offer()
SIDE_STEPS: Offer[Table, Action, []] = Offer()  # own: other free journeys in a Move Action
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
AWAKENED: Moment[Table, [Unit]] = Moment()  # own: once, for all of a Great Old One's figures
RISEN: Moment[Table, [Unit]] = Moment()  # anybody's Awakening, of a single figure too
CAPTURED: Moment[Table, [Captive]] = Moment()
STRUCK: Moment[Table, [Blow]] = Moment()
ENDURES: Query[Table, bool, [Unit]] = Query()  # own: survives what would remove it; may roll
SAVED: Signal[Table, [Unit]] = Signal()  # an ability turned a Kill aside (CW2-05)
SEQUELS: Offer[Table, Sequel, [Action]] = Offer()  # own: asked before an Action, and run after it
ACTION_DONE: Moment[Table, []] = Moment()
POSITIONS: Signal[Table, []] = Signal()  # position requirements are tested (CW-91)
CHECKPOINT: Moment[Table, []] = Moment()
BOOK_CHOICES: Query[Table, list[Ability], []] = Query()  # own
BOOK_TAKEN: Moment[Table, [Ability, bool]] = Moment()  # own: and whether earned, not swapped
REACTIONS: Offer[Table, Action, [Occasion]] = Offer()  # own

# T08 to T19
DECLARED: Moment[Table, [Battle]] = Moment()
PRE_BATTLE: Offer[Table, Action, [Battle, Side]] = Offer()  # own; `once` is once in the Battle
COUNTING: Moment[Table, [Battle]] = Moment()  # both sides' dice are counted, not yet rolled
ROLLED: Moment[Table, [Battle]] = Moment()  # the faces may change
CONVERTING: Moment[Table, [Battle]] = Moment()  # Kills and Pains are counted
ASSIGNER: Query[Table, int, [Battle, Side]] = Query()  # who places what this side suffers
CAPACITY: Query[Table, int, [Unit]] = Query()  # own: results that a unit has room for
MAY_TAKE: Query[Table, bool, [Unit, Result]] = Query()  # own: may be given this result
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
INCOME_TAKEN: Moment[Table, []] = Moment()  # the captives are still held
GATHERED: Moment[Table, []] = Moment()  # before T21's checkpoint
FIRST_PLAYER: Moment[Table, []] = Moment()
DOOM_PHASE: Moment[Table, []] = Moment()
DOOM_GATES: Query[Table, list[int], [int]] = Query()  # where this seat has a Gate that gives Doom
DOOM_TURN: Moment[Table, []] = Moment()  # own: as it starts
DOOM_ACTIONS: Offer[Table, Action, []] = Offer()  # own
RITUAL_COST: Query[Table, int, []] = Query()  # own
RITUAL_YIELD: Query[Table, Ritual, []] = Query()  # own: of the ordinary Ritual, as offered
RITUAL: Moment[Table, [Ritual]] = Moment()  # a hook may change what it yields
RITUAL_DONE: Moment[Table, [Ritual]] = Moment()
DOOM_PHASE_ENDS: Moment[Table, []] = Moment()
SCORING: Moment[Table, []] = Moment()

# For players
BAG_IS_OPEN: Query[Table, bool, []] = Query()  # everybody sees the Elder Signs in it
STATUS: Offer[Table, Status, []] = Offer()
PHASE_NAME: Query[Table, str, [Phase]] = Query()

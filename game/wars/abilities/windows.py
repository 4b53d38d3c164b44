"""The timing windows and queries of CW-82. Hooks also get (game, holder's seat) first.

"Own" marks a window that asks only the seat concerned.
"""

from collections.abc import Callable

from msgspec import Struct

from game.core.decisions import Flow
from game.wars.model.hooks import Moment, Offer, Query, Signal
from game.wars.model.state import Battle, Loss, Side
from game.wars.model.units import NOBODY, Gate, Kind, Unit


class Action(Struct):
    """Something a seat may do now. `name`, `area`, `unit`, `rival` and `detail` identify it."""

    name: str  # the button
    cost: int = 0
    do: Callable[[], Flow[None] | None] | None = None
    area: int | None = None  # clicked on the board; a surcharge there applies
    unit: Unit | None = None  # clicked on the board
    rival: int = NOBODY
    detail: str = ""
    label: str = ""  # the whole sentence, where the parts do not make a good one
    about: str = ""  # the ability or kind of unit, if that is not `name`
    barred: str = ""  # why it is unavailable
    taxed: tuple[int, ...] | None = None  # where it ends, if that is not just `area`
    root: int | None = None  # where it begins, if not at `unit` or in `area`
    unlimited: bool = False
    once: bool = False  # in this turn
    compulsory: bool = False  # a Doom turn cannot end while it is open
    pressing: bool = False  # a reaction worth asking about under the default standing order
    quiet: bool = False  # it writes its own line in the log
    warning: str = ""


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


# T00: always on
COST: Query[int, [Kind]] = Query()  # own: to Recruit, Summon or Awaken
SURCHARGE: Query[int, [int, tuple[int, ...]]] = Query()  # acting seat, where the Action ends
RECRUITS: Offer[tuple[Kind, int], []] = Offer()  # own: more kinds and areas to Recruit in
SUMMON_SITES: Query[list[int], [Kind]] = Query()  # own
UNLIMITED_SUMMON: Query[bool, [Kind]] = Query()  # own
UNLIMITED_BATTLE: Query[bool, []] = Query()  # own
OTHER_GATES: Offer[tuple[int, int], []] = Offer()  # (seat, area) of Gates that are no piece
KEEPS_GATES: Query[bool, [Unit]] = Query()  # own: may build and control Gates
MAY_CONTROL: Query[bool, [Unit, Gate]] = Query()
MAY_INITIATE: Query[bool, [Unit]] = Query()  # own: may Move, Capture or start a Battle
MAY_CAPTURE: Query[bool, [int, int, int]] = Query()  # captor, victim, area
MAY_START: Query[bool, [int, int]] = Query()  # seat, area
MAY_PLACE: Query[bool, [Kind, int]] = Query()  # own: a Cultist from its pool may go there
NEEDS_NO_GOD: Query[bool, []] = Query()  # own: may Awaken an Independent at any Gate it controls
RANGE: Query[int, []] = Query()  # own: steps in a Move
MAY_STOP: Query[bool, [Unit, int]] = Query()  # a Move may end there
FOLLOWERS: Offer[Unit, [Unit]] = Offer()  # own: who may go free with this Moving unit
COMBAT: Query[int, [Side, Unit]] = Query()  # own: one unit's
SIDE_COMBAT: Query[int, [Side]] = Query()  # own: the whole side's
CHANGED: Signal[[]] = Signal()  # a unit or a Gate changed place or hands

# T01, T02
PREPARE: Signal[[]] = Signal()  # figures and tokens, before anybody places
PLACE: Moment[[]] = Moment()  # own: replaces the default start of CW-13
PLACED: Moment[[]] = Moment()  # own
ACTION_PHASE: Moment[[]] = Moment()
BEFORE_TURNS: Moment[[int]] = Moment()  # once for each seat, in play order

# T03 to T07
TURN_BEGINS: Moment[[]] = Moment()  # own
ACTIONS: Offer[Action, []] = Offer()  # own
MOVED: Signal[[int, dict[int, int], int]] = Signal()  # seat, Power paid by origin, Power in all
DEPARTED: Signal[[int, Action, set[int]]] = Signal()  # seat, and areas that its units left by it
SUMMONED: Moment[[Unit]] = Moment()  # own
AWAKENED: Moment[[Unit]] = Moment()  # own
CAPTURED: Moment[[Captive]] = Moment()
LOST: Signal[[Loss]] = Signal()
SAVED: Signal[[Unit]] = Signal()  # an ability turned a Kill aside (CW2-05)
DOOM_GAINED: Signal[[int, int]] = Signal()  # seat, its Doom before
SIGNS_EARNED: Signal[[int]] = Signal()  # seat
ACTION_DONE: Moment[[]] = Moment()
POSITIONS: Signal[[]] = Signal()  # position requirements are tested (CW-91)
CHECKPOINT: Moment[[]] = Moment()
BOOK_CHOICES: Query[list[str], []] = Query()  # own
BOOK_TAKEN: Moment[[str]] = Moment()  # own
# Own. The occasion: "opening", "action" (after one), "last" (CW-23), "turn" (its own),
# "gather" (T22) or "doom" (its own Doom turn).
REACTIONS: Offer[Action, [str]] = Offer()

# T08 to T19
DECLARED: Moment[[Battle]] = Moment()
PRE_BATTLE: Offer[Action, [Battle, Side]] = Offer()  # own; `once` is once in the Battle
COUNTING: Moment[[Battle]] = Moment()  # both sides' dice are counted, not yet rolled
ROLLED: Moment[[Battle]] = Moment()  # the faces may change
CONVERTING: Moment[[Battle]] = Moment()  # Kills and Pains are counted
ASSIGNER: Query[int, [Battle, Side]] = Query()  # who places the results that this side suffers
CAPACITY: Query[int, [Unit]] = Query()  # own: results that a unit has room for
KILLS_ASSIGNED: Moment[[Battle]] = Moment()
ELIMINATIONS: Moment[[Battle]] = Moment()
WOUNDED: Signal[[Unit, int]] = Signal()  # an untouchable unit, and how many times
EXTRA_PAINS: Moment[[Battle]] = Moment()
PAINS_ASSIGNED: Moment[[Battle]] = Moment()
RETREATING: Moment[[Battle]] = Moment()  # a hook may set `router`
BLOCKS: Query[bool, [Battle, Unit]] = Query()  # the opponent's unit closes its area
STRANDED: Moment[[Battle, Stranded]] = Moment()
BATTLE_OVER: Moment[[Battle]] = Moment()  # T19: only after a roll
BATTLE_ENDED: Signal[[Battle]] = Signal()  # with or without a roll

# T20 to T35
INCOME: Offer[tuple[int, str], [int]] = Offer()  # for this seat: Power, and what from
CAPTIVE_WORTH: Query[int, [Unit]] = Query()
GATHERED: Moment[[]] = Moment()  # before T21's checkpoint
FIRST_PLAYER: Moment[[]] = Moment()
DOOM_PHASE: Moment[[]] = Moment()
DOOM_TURN: Moment[[]] = Moment()  # own: as it starts
DOOM_ACTIONS: Offer[Action, []] = Offer()  # own
RITUAL_COST: Query[int, []] = Query()  # own
RITUAL_YIELD: Query[Ritual, []] = Query()  # own: of the ordinary Ritual, as offered
RITUAL: Moment[[Ritual]] = Moment()  # a hook may change what it yields
RITUAL_DONE: Moment[[Ritual]] = Moment()
DOOM_PHASE_ENDS: Moment[[]] = Moment()
SCORING: Moment[[]] = Moment()

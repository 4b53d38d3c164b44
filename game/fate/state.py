"""Everything that changes in a game of Fate of the Elder Gods.

A place is a Location (0 to 5), the Abyss, or a cult's Lodge (LODGE + its seat). For
Investigators the Abyss stands for the supply.
"""

from enum import StrEnum

from msgspec import Struct, field

from game.core.game import State

OTHER_WORLDS, ABYSS, LODGE = 0, 6, 7
RING = range(6)
SYMBOLS = "GMEFSC"  # of the Locations, in order
SPIRAL = "G"
GATE, UNSEEN = "gate", "?"
INVESTIGATOR = -1  # in place of a cultist's owner
TENTACLE, SIGN, BLANK = "T", "S", "B"
MOST_SIGNS, MOST_CURSES, MOST_GATES, MOST_ARTIFACTS, MOST_SPELLS = 10, 3, 2, 3, 5


def clockwise(place: int, steps: int = 1) -> int:
    """FATE-07."""
    return (place + steps) % len(RING)


class Step(StrEnum):
    """Of a turn (FATE-20)."""

    PREPARE = "prepare"
    MOVE = "move"
    ACTIVATE = "activate"
    READY = "ready"
    CONCLUDE = "conclude"


class Rule(StrEnum):
    """What a question or an event can be about, besides a card."""

    GATE = "gate"
    ELDER_SIGN = "elder-sign"
    CURSE = "curse"
    RITE = "rite"
    RAID = "raid"
    REROLL = "reroll"
    SQUALL = "squall"
    FULL_HAND = "full-hand"
    FULL_RESERVE = "full-reserve"


class Card(Struct, eq=False, array_like=True, forbid_unknown_fields=True):
    face: str
    back: str = ""
    exhausted: bool = False


class Monster(Struct, forbid_unknown_fields=True):
    face: str
    tokens: int
    places: list[int] = []


class Cult(Struct, forbid_unknown_fields=True):
    cultists: list[int]  # by place
    god: str = ""
    summon: int = 0
    signs: int = 0
    hand: list[Card] = []
    reserve: list[Card] = []
    artifacts: list[Card] = []
    curses: list[Card] = []
    monster: Monster | None = None
    squalls: list[int] = []
    mi_go: list[int] = []


class Turn(Struct, forbid_unknown_fields=True):
    surge: bool = False  # the active cult Controls the current Location
    bonus_count: int = 0
    symbols: str = ""  # added to the pool
    tokens_spent: list[str] = []
    advanced: int = 0
    step: Step = Step.PREPARE
    uses: int = 0  # of Spells and Artifacts, by any cult


class FateState(State, forbid_unknown_fields=True):
    cults: list[Cult]  # in solo play the Shadow follows the one seat
    investigators: list[int] = []  # by place
    columns: list[list[Card]] = []
    deck: list[Card] = []  # drawn from at random
    discards: list[Card] = []
    gates: int = 0
    artifacts: list[Card] = []  # top first, like the next two
    curses: list[Card] = []
    monsters: list[Card] = []
    offer: list[Card] = []
    piece: int = OTHER_WORLDS
    first: int = 0
    active: int = 0
    begun: bool = False
    turn: Turn = field(default_factory=Turn)
    # Empty between steps.
    rolling: Rule | None = None  # a Rite or a Raid
    faces: list[str] = []  # of the dice on the table
    casting: list[Card] = []

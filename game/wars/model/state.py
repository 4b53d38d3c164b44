"""Everything that changes in a game of Cthulhu Wars, as plain data. Every string is an id."""

from enum import StrEnum

from msgspec import Struct, field

from game.core.data import NOBODY
from game.core.events import Ending
from game.core.game import State
from game.wars.model.battles import Battle
from game.wars.model.units import Gate, Unit

DOOM_TO_END = 30
BOOKS_TO_WIN = 6
UNKNOWN = "?"  # a secret, in a view that may not know it


class Phase(StrEnum):
    SET_UP = "set-up"
    ACTION = "action"
    BEFORE_TURNS = "before-turns"
    TURN = "turn"
    GATHER = "gather"
    DOOM = "doom"
    DOOM_TURN = "doom-turn"
    DOOM_END = "doom-end"
    SCORING = "scoring"


ACTION_PHASES = (Phase.ACTION, Phase.BEFORE_TURNS, Phase.TURN)
DOOM_PHASES = (Phase.DOOM, Phase.DOOM_TURN, Phase.DOOM_END)


class Stock(StrEnum):
    POWER = "power"
    DOOM = "doom"

    @property
    def word(self) -> str:
        return self.name.capitalize()


POWER, DOOM = Stock


class DoomSource(StrEnum):
    GATES = "gates"
    RITUALS = "rituals"
    OTHER = "other"
    SIGNS = "signs"


class Player(Struct, forbid_unknown_fields=True):
    faction: str
    power: int = 0
    doom: int = 0
    signs: list[int] = []  # 0 in a view that may not know the value
    met: list[str] = []  # requirements
    books: list[str] = []  # faction spellbooks
    spent: list[str] = []  # books that are face down or used up
    cards: list[str] = []  # Loyalty Cards, by their figures, and the spellbooks that go with them
    borrowed: list[str] = []  # the factions whose unique ability it has
    awakened: list[str] = []
    start: int | None = None
    resting: bool = False  # takes no turn, and keeps its Power, until Gather Power
    secret: str = ""  # one of its faction's `secrets`, until that is made public
    marks: dict[str, int] = {}
    sources: dict[DoomSource, int] = {}
    blocked: dict[str, list[str]] = {}  # what it has but cannot use, by the ability to blame
    given_up: list[str] = []  # spellbooks that it once swapped for others

    def blocker_of(self, ability: str) -> str:
        for blocker, abilities in self.blocked.items():
            if ability in abilities:
                return blocker
        return ""

    def stock(self, what: Stock) -> int:
        return self.power if what is POWER else self.doom


class Turn(Struct, forbid_unknown_fields=True):
    """A turn or a Doom turn."""

    seat: int = NOBODY
    acted: bool = False  # the main Action is taken
    may_end: bool = False  # an unlimited Action can stand as the main one (CW-20)
    follow_up: bool = False  # one more main Action is open, if it comes next (YS-21)
    used: list[str] = []
    fought: list[int] = []
    root: int | None = None  # a nested Action must begin in this area


class WarsState(State):
    players: list[Player]
    units: list[Unit] = []
    gates: list[Gate] = []
    tokens: dict[str, list[int]] = {}  # the areas of each kind
    marks: dict[str, int] = {}  # the map's and the cards'
    bag: list[int] = []
    discarded: list[int] = []  # Elder Signs that left the game unseen
    round: int = 1
    phase: Phase = Phase.SET_UP
    queue: list[int] = []  # seats yet to take their part in this phase
    first: int = 0
    direction: int = 1
    active: int = 0
    rituals: int = 0
    ending: Ending | None = None  # the end is triggered, and how (CW-65)
    acted: bool = False  # an Action has ended in this Action Phase
    turn: Turn = field(default_factory=Turn)
    # Empty between steps: the screen draws these.
    battles: list[Battle] = []
    draft: list[tuple[int, int]] = []  # a Move being put together: unit id, destination

"""Everything that changes in a game of Cthulhu Wars, as plain data."""

from msgspec import Struct, field

from game.core.game import State
from game.wars.model.units import NOBODY, Gate, Kind, Unit

KILL, PAIN, ELIMINATED, SPARED = "Kill", "Pain", "Eliminated", "Spared"


class Player(Struct):
    faction: str
    power: int = 0
    doom: int = 0
    signs: list[int] = []  # 0 in a view that may not know the value
    met: list[str] = []  # requirement ids
    books: list[str] = []  # faction spellbooks
    spent: list[str] = []  # books that are face down or used up
    cards: list[str] = []  # Loyalty Cards, and the spellbooks that go with them
    borrowed: list[str] = []  # ids of the factions whose unique ability it has
    awakened: list[str] = []
    start: int | None = None
    resting: bool = False  # takes no turn, and keeps its Power, until Gather Power
    secret: str = ""  # one of its faction's `secrets`, until that is made public
    marks: dict[str, int] = {}  # abilities' own counters; a Capitalised one shows on the sheet
    sources: dict[str, int] = {}  # Doom by where it came from


class Turn(Struct):
    """A turn or a Doom turn."""

    seat: int = NOBODY
    acted: bool = False  # the main Action is taken
    may_end: bool = False  # an unlimited Action can stand as the main one (CW-20)
    follow_up: bool = False  # one more main Action is open, if it comes next (YS-21)
    used: list[str] = []
    fought: list[int] = []
    root: int | None = None  # a nested Action must begin in this area


class Loss(Struct):
    unit: Unit
    owner: int
    place: int
    by: int
    killed: bool = False
    swapped: bool = False  # replaced by its owner's own ability (CW2-03)
    in_battle: bool = False


class Side(Struct, eq=False):
    """One side of a Battle. `seat` is NOBODY for units that no player commands."""

    seat: int
    name: str
    chooser: int
    area: int
    opponent: int
    units: list[Unit]  # still in the Battle
    rolled: list[Unit] = []  # in it for the roll (CW-71)
    bonus: dict[int, int] = {}  # Combat added to a unit, by id
    dice: int = 0
    faces: list[int] = []
    kills: int = 0  # scored by this side
    pains: int = 0
    hits: dict[int, list[str]] = {}  # the results given to each unit, whatever came of them
    fate: dict[int, str] = {}  # what will become of it
    wounds: int = 0  # Kills that told on an untouchable unit
    lost: list[Loss] = []
    notes: dict[str, int] = {}  # abilities' own counters for this Battle

    @property
    def untouchable(self) -> bool:
        return any(unit.kind.untouchable for unit in self.rolled or self.units)

    def of(self, kind: Kind) -> list[Unit]:
        return [unit for unit in self.units if unit.name == kind.name]

    def fought_with(self, kind: Kind) -> bool:
        return any(unit.name == kind.name for unit in self.rolled)

    def fated(self, *fates: str) -> list[Unit]:
        return [unit for unit in self.units if self.fate.get(unit.id) in fates]


class Battle(Struct, eq=False):
    area: int
    attacker: Side
    defender: Side
    stage: str = "Before the dice"
    router: int = NOBODY  # who, if not their owners, directs the retreats

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.attacker, self.defender

    def side(self, seat: int) -> Side | None:
        return next((side for side in self.sides if side.seat == seat), None)

    def enemy(self, side: Side) -> Side:
        return self.defender if side is self.attacker else self.attacker


class WarsState(State):
    players: list[Player]
    units: list[Unit] = []
    gates: list[Gate] = []
    tokens: dict[str, list[int]] = {}  # name to areas
    marks: dict[str, int] = {}  # the map's and the cards' own counters
    bag: list[int] = []
    round: int = 1
    phase: str = "set-up"
    queue: list[int] = []  # seats yet to take their part in this phase
    first: int = 0
    direction: int = 1
    active: int = 0
    rituals: int = 0
    ending: str = ""  # the end is triggered, and how (CW-65)
    acted: bool = False  # an Action has ended in this Action Phase
    turn: Turn = field(default_factory=Turn)
    # Empty between steps: the screen draws these.
    battles: list[Battle] = []
    draft: list[tuple[int, int]] = []  # a Move being put together: unit id, destination

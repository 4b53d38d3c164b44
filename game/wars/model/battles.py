"""A Battle in progress, as plain data, and what its dice mean."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from game.core.data import NOBODY
from game.wars.model.units import Kind, Unit


class Result(StrEnum):
    """What a die scores, or what will become of a unit."""

    KILL = "kill"
    PAIN = "pain"
    ELIMINATED = "eliminated"
    SPARED = "spared"  # it shrugs its result off, which still counts for the enemy
    REPRIEVED = "reprieved"  # saved, and its result counts for nobody (DS-21)

    @property
    def word(self) -> str:
        return self.name.capitalize()


KILL, PAIN, ELIMINATED, SPARED, REPRIEVED = Result
FACES = {4: PAIN, 5: PAIN, 6: KILL}  # the others miss (CW-71)
_FACES_WITH = Counter(FACES.values())


def scored(faces: Iterable[int], result: Result | None) -> int:
    """How many of these dice show that. With None, how many miss."""
    return sum(FACES.get(face) is result for face in faces)


def expected(dice: int, *results: Result) -> float:
    """How many of these results that many dice score, on average."""
    return dice * sum(_FACES_WITH[result] for result in results) / 6


class BattleStep(StrEnum):
    BEFORE = "before"
    DICE = "dice"
    KILLS = "kills"
    PAINS = "pains"
    RETREATS = "retreats"
    AFTER = "after"


class Loss(Struct, forbid_unknown_fields=True):
    unit: Unit
    owner: int
    place: int
    by: int
    killed: bool = False
    swapped: bool = False  # replaced by its owner's own ability (CW2-03)
    in_battle: bool = False


class Side(Struct, eq=False, forbid_unknown_fields=True):
    """One side of a Battle. `seat` is NOBODY for units that no player commands."""

    seat: int
    chooser: int
    area: int
    opponent: int
    units: list[Unit]  # still in the Battle
    wild: str = ""  # the id of their kind, if nobody commands them
    rolled: list[Unit] = []  # in it for the roll (CW-71)
    bonus: dict[int, int] = {}  # Combat added to a unit, by id
    dice: int = 0
    faces: list[int] = []
    kills: int = 0  # scored by this side
    pains: int = 0
    hits: dict[int, list[Result]] = {}  # the results given to each unit, whatever came of them
    fate: dict[int, Result] = {}  # what will become of it
    wounds: int = 0  # Kills that told on an untouchable unit
    lost: list[Loss] = []
    fled: list[int] = []  # driven out before the dice, and so not to be called back
    shrugged: list[int] = []  # took a Kill that counts, and live (CW-90)
    notes: dict[str, int] = {}  # abilities' own counters for this Battle, by their ids
    attacks: bool = False  # it declared the Battle
    against: str = ""  # the opponent's `wild`
    idle: list[int] = []  # roll no dice
    is_turned: bool = False  # its Kill faces score Pains, and its Pain faces Kills
    is_blunted: bool = False  # its Kills are only Pains

    def score(self, faces: list[int]) -> tuple[int, int]:
        """The Kills and Pains that these dice of its own show."""
        kills, pains = scored(faces, KILL), scored(faces, PAIN)
        return (pains, kills) if self.is_turned else (kills, pains)

    @property
    def untouchable(self) -> bool:
        return any(unit.kind.untouchable for unit in self.rolled or self.units)

    def of(self, kind: Kind) -> list[Unit]:
        return [unit for unit in self.units if unit.kind_id == kind.id]

    def fought_with(self, kind: Kind) -> bool:
        return any(unit.kind_id == kind.id for unit in self.rolled)

    def own_losses(self) -> list[Loss]:
        """Without the units of others that it was made to lead."""
        return [loss for loss in self.lost if loss.owner == self.seat]

    def killed(self) -> list[Unit]:
        """One that shrugged its Kill off still counts (CW-90)."""
        dead = [loss.unit for loss in self.lost if loss.killed]
        return dead + [unit for unit in self.rolled if unit.id in self.shrugged]

    def fated(self, *fates: Result) -> list[Unit]:
        return [unit for unit in self.units if self.fate.get(unit.id) in fates]


class Battle(Struct, eq=False, forbid_unknown_fields=True):
    area: int
    attacker: Side
    defender: Side
    step: BattleStep = BattleStep.BEFORE
    router: int = NOBODY  # who, if not their owners, directs the retreats

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.attacker, self.defender

    def side(self, seat: int) -> Side | None:
        return next((side for side in self.sides if side.seat == seat), None)

    def enemy(self, side: Side) -> Side:
        return self.defender if side is self.attacker else self.attacker

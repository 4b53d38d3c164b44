"""A Battle as the stage shows it: all who have been in it, and what has become of each."""

from enum import Enum, auto
from functools import lru_cache

from msgspec import Struct

from game.core.data import NOBODY
from game.ui.toolkit.miniatures import Miniature
from game.ui.wars.battle.following import linked
from game.ui.wars.figures import colour_of, height_of, miniature_of_kind, sigil_of
from game.wars.model.battles import (
    ELIMINATED,
    KILL,
    PAIN,
    Battle,
    BattleStep,
    Result,
    Side,
)
from game.wars.model.moves import Chip
from game.wars.model.table import Table
from game.wars.model.units import ASIDE, KINDS, Unit
from game.wars.phases.battle import combat, fighters


class Stance(Enum):
    STANDING = auto()
    REELING = auto()  # Pained, and yet to retreat
    DOOMED = auto()  # marked to die, though something may still save it
    FALLEN = auto()
    FLED = auto()
    APART = auto()  # in the area, but not in the Battle


class Fighter(Struct, frozen=True):
    id: int
    name: str
    miniature: Miniature
    size: float  # against a Cultist
    stance: Stance
    fate: Result | None
    hits: tuple[Result, ...]
    chip: Chip | None  # while it is in the area
    gate: str  # the kind of Gate that it keeps there
    refuge: str  # the area that it has fled to
    is_idle: bool = False  # it rolls no dice


class Army(Struct, frozen=True):
    seat: int
    name: str
    sigil: str
    colour: str
    facing: int  # 1 for the attacker, who stands on the left, and -1 for the defender
    combat: int
    wounds: int  # what Kills have taken from the Combat of a side that they cannot fell
    faces: tuple[int, ...] | None  # once the dice are thrown
    kills: int
    pains: int
    fighters: tuple[Fighter, ...]  # the largest first

    @property
    def role(self) -> str:
        return "attacks" if self.facing > 0 else "defends"


class Scene(Struct, frozen=True):
    area: int
    name: str
    armies: tuple[Army, Army]
    is_scattering: bool  # the retreats have begun

    @property
    def fighters(self) -> dict[int, Fighter]:
        return {fighter.id: fighter for army in self.armies for fighter in army.fighters}

    def army(self, seat: int) -> Army | None:
        return next((army for army in self.armies if army.seat == seat), None)

    def enemy(self, army: Army) -> Army:
        attacker, defender = self.armies
        return defender if army.facing > 0 else attacker


@lru_cache(4)
def scene_of(view: Table) -> Scene | None:
    if view.battle is None or view.state.outcome:  # a game may be stopped in the middle of one
        return None
    view = linked(view)
    battle = view.state.battles[-1]
    armies = _army(view, battle, battle.attacker), _army(view, battle, battle.defender)
    has_retreats = any(
        fighter.refuge and fighter.fate is PAIN for army in armies for fighter in army.fighters
    )
    return Scene(battle.area, view.where(battle.area), armies, has_retreats)


def _army(view: Table, battle: Battle, side: Side) -> Army:
    is_scored = battle.step not in (BattleStep.BEFORE, BattleStep.DICE)
    is_thrown = is_scored or any(each.faces for each in battle.sides)
    dice = len(side.faces) if is_thrown else combat(view, side)
    wounds = 0
    if is_thrown and side.untouchable:
        wounds = dice - combat(view, side)
    kills, pains = (side.kills, side.pains) if is_scored else side.score(side.faces)
    return Army(
        seat=side.seat,
        name=view.side_name(side) if side.wild or side.seat != NOBODY else "Nobody",
        sigil=sigil_of(view, side.seat),
        colour=colour_of(view, side.seat),
        facing=1 if side is battle.attacker else -1,
        combat=dice - wounds,
        wounds=wounds,
        faces=tuple(side.faces) if is_thrown else None,
        kills=kills,
        pains=pains,
        fighters=tuple(_fighter(view, side, unit) for unit in _roster(view, battle, side)),
    )


def _enlisted(side: Side) -> set[int]:
    lost = [loss.unit for loss in side.lost]
    return {unit.id for unit in (*side.units, *side.rolled, *lost)}.union(side.fled)


def _roster(view: Table, battle: Battle, side: Side) -> list[Unit]:
    """With those that have left, so that the others keep their places."""
    present = fighters(view, KINDS[side.wild] if side.wild else side.seat, side.area)
    # One that began on the other side stays there, though its owner may have it back by now.
    ids = _enlisted(side) | ({unit.id for unit in present} - _enlisted(battle.enemy(side)))
    units = [view.state.units[id_] for id_ in ids]
    return sorted(units, key=lambda u: (-height_of(u.kind_id, 1), -u.kind.cost, u.kind_id, u.id))


def _fighter(view: Table, side: Side, unit: Unit) -> Fighter:
    fate = side.fate.get(unit.id)
    loss = next((loss for loss in side.lost if loss.unit.id == unit.id), None)
    if loss or unit.place in ASIDE:
        stance, fate = Stance.FALLEN, KILL if loss and loss.killed else ELIMINATED
    elif unit.place != side.area:
        stance = Stance.FLED
    elif unit not in side.units:
        stance = Stance.APART
    elif fate in (KILL, ELIMINATED):
        stance = Stance.DOOMED
    else:
        stance = Stance.REELING if fate is PAIN else Stance.STANDING
    is_here = stance not in (Stance.FALLEN, Stance.FLED)
    gate = view.gate_under(unit)
    return Fighter(
        id=unit.id,
        name=unit.name,
        miniature=miniature_of_kind(view, loss.owner if loss else unit.owner, unit.kind_id),
        size=height_of(unit.kind_id, 1),
        stance=stance,
        fate=fate,
        hits=tuple(side.hits.get(unit.id, ())),
        chip=view.chip(unit) if is_here else None,
        gate=gate.piece if gate and is_here else "",
        refuge=view.where(unit.place) if stance is Stance.FLED else "",
        is_idle=unit.id in side.idle,
    )

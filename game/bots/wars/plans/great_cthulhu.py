"""Great Cthulhu: Gates at sea, Cthulhu early, and raids from below."""

from game.bots.wars.hints import Plan, action, answer
from game.bots.wars.sight import GATE, Sight
from game.core.decisions import Option
from game.wars import gates
from game.wars.actions import rank
from game.wars.battle import BATTLE, fighters
from game.wars.factions import great_cthulhu as gc
from game.wars.units import CULTIST, NOBODY, Unit
from game.wars.windows import Action


def _wants_sea_gates(sight: Sight) -> bool:
    return "ocean-gates" not in sight.me.met


def _pull(sight: Sight, unit: Unit, area: int) -> float:
    at_sea = sight.game.areas[area].ocean
    if unit.kind.type == CULTIST and at_sea and _wants_sea_gates(sight):
        alone = all(other.id == unit.id or other.kind.type != CULTIST for other in sight.mine(area))
        free = sight.holder(area) in (None, NOBODY, sight.seat)
        return 3.0 * (alone and free)
    return 3.0 * (unit.kind is gc.CTHULHU and at_sea and gc.SUBMERGE.name in sight.me.books)


def _tally(sight: Sight, ours: list[Unit], area: int, rival: int) -> float:
    """The worth of a Battle there toward the two requirements that ask for Kills."""
    theirs = fighters(sight.game, rival, area)
    meal = any(u.kind is gc.CTHULHU for u in ours) and any(u.kind.small for u in theirs)
    expected = min(len(theirs), meal + sight.dice(ours, area, rival) / 6)
    met = sight.me.met
    one = ("kill-one" not in met) * min(1.0, expected)
    return 8 * one + 10 * ("kill-two" not in met) * min(1.0, max(0.0, expected - 1))


def _urge(sight: Sight, wanted: Action) -> float:
    if wanted.area is None:
        return 0.0
    if wanted.name == gates.BUILD and _wants_sea_gates(sight):
        return 3.0 if sight.game.areas[wanted.area].ocean else -2.0
    if wanted.name.startswith("Summon"):
        escort = [unit.kind for unit in sight.mine(wanted.area)]
        return 2.5 * (gc.CTHULHU in escort and len(escort) < 6) + 0.7 * (wanted.about == "Shoggoth")
    if wanted.name == BATTLE and wanted.rival != NOBODY:
        ours = fighters(sight.game, sight.seat, wanted.area)
        return _tally(sight, ours, wanted.area, wanted.rival)
    return 0.0


Plan(
    gc.GREAT_CTHULHU.id,
    ("Devolve", "Submerge", "Absorb", "Dreams", "Y'ha Nthlei", "Regenerate"),
    _pull,
    _urge,
)


@action(gc.DEVOUR.name)
def devour(sight: Sight, wanted: Action) -> float:
    """It costs you nothing."""
    return 10.0


@action(gc.ABSORB.name)
def absorb(sight: Sight, wanted: Action) -> float:
    """Three dice are worth more than that unit, and enough others are left to take results."""
    battle, meal = sight.game.battle, wanted.unit
    assert battle and meal
    side = battle.side(sight.seat)
    assert side
    enemy = battle.enemy(side).units
    dice = sight.dice(side.units, battle.area, side.opponent)
    exposed = len(side.units) - 2 < sight.dice(enemy, battle.area, sight.seat) / 6
    gain = sight.harm(dice + 3 - meal.kind.rank, enemy) - sight.harm(dice, enemy)
    hungry = "kill-two" not in sight.me.met and len(enemy) > 1
    return 2.5 * gain + hungry - sight.loss(meal) - 3 * exposed


@action(gc.DEVOLVE.name)
def devolve(sight: Sight, wanted: Action) -> float:
    """A Deep One there stops a Capture."""
    assert wanted.unit
    area = wanted.unit.place
    own = sight.mine(area)
    relief = sight.danger(area, rank(own)) - sight.danger(area, max(1, rank(own)))
    return 3 * relief - 2 - 0.5 * bool(sight.game.gate_under(wanted.unit))


@action(gc.DREAMS.name)
def dreams(sight: Sight, wanted: Action) -> float:
    """You gain an Acolyte and they lose one, and with it any Gate that it held alone."""
    assert wanted.area is not None
    theirs = sight.game.units(wanted.rival, wanted.area)
    alone = sight.holder(wanted.area) == wanted.rival and not any(
        unit.kind.type == CULTIST and not sight.game.gate_under(unit) for unit in theirs
    )
    at_sea = sight.game.areas[wanted.area].ocean and _wants_sea_gates(sight)
    risk = sight.danger(wanted.area, rank(sight.mine(wanted.area)))
    return 1.5 * sight.menace[wanted.rival] + alone * (GATE + 3 * at_sea) * (1 - 0.6 * risk) - risk


def _raid(sight: Sight, force: list[Unit], area: int) -> float:
    """The worth of this force surfacing there."""
    ours = force + [unit for unit in sight.mine(area) if unit not in force]
    best = sight.prey(2, area)
    for rival in sight.game.rivals_in(sight.seat, area):
        best = max(best, sight.fight(ours, area, rival) + _tally(sight, ours, area, rival))
    settles = sight.holder(area) == NOBODY and any(u.kind.type == CULTIST for u in force)
    return best + GATE * settles


def _divers(sight: Sight, area: int) -> list[Unit]:
    return [unit for unit in sight.mine(area) if not sight.game.gate_under(unit)]


@action(gc.SUBMERGE.name)
def submerge(sight: Sight, wanted: Action) -> float:
    """From below, Cthulhu and his escort can strike anywhere."""
    assert wanted.root is not None
    force = _divers(sight, wanted.root)
    best = max(_raid(sight, force, area) for area in sight.game.on_map if area != wanted.root)
    gain = best - _raid(sight, force, wanted.root)
    hungry = not {"kill-one", "kill-two"} <= set(sight.me.met)
    most = 7.0 + 6 * hungry if sight.me.power <= 5 else 3.0
    return min(most, 0.8 * gain + 0.7 * len(force)) if sight.me.power > 1 else 0.5


@answer(gc.SUBMERGE.name)
def escort(sight: Sight, option: Option) -> float:
    """Take the Monsters and one spare Acolyte, and leave the Gate held."""
    unit: Unit | None = option.facts
    if unit is None:
        return 0.0
    if sight.game.gate_under(unit):
        return -1.0
    return 1.0 if unit.kind.rank or all(u.kind.rank for u in sight.decision.facts) else -1.0


@action("Surface")
def surface(sight: Sight, wanted: Action) -> float:
    """That is the richest prey for the force below."""
    assert wanted.area is not None
    worth = _raid(sight, sight.game.at(gc.SUBMERGED.place), wanted.area)
    # It rises slowly with the prize, so that cheaper business is done before the last Power.
    return 2 + 0.3 * worth + 12 * (sight.me.power <= 3)

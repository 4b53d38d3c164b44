"""Great Cthulhu: Gates at sea, Cthulhu early, and raids from below."""

from game.bots.wars.assessment import GATE, Assessment, Plan
from game.bots.wars.hints import action, on_unit
from game.bots.wars.wanted import Wanted
from game.core.data import NOBODY
from game.wars.factions import great_cthulhu as gc
from game.wars.model.battles import KILL, expected
from game.wars.model.units import CULTIST, Unit
from game.wars.phases import gates
from game.wars.phases.actions import SUMMON, rank
from game.wars.phases.battle import BATTLE, fighters


def _wants_sea_gates(bot: Assessment) -> bool:
    return bot.lacks(gc.OCEAN_GATES)


def _pull(bot: Assessment, unit: Unit, area: int) -> float:
    at_sea = bot.game.areas[area].ocean
    if unit.kind.type == CULTIST and at_sea and _wants_sea_gates(bot):
        alone = all(other.id == unit.id or other.kind.type != CULTIST for other in bot.mine(area))
        free = bot.holder(area) in (None, NOBODY, bot.seat)
        return 3.0 if alone and free else 0.0
    return 3.0 if unit.kind is gc.CTHULHU and at_sea and bot.has(gc.SUBMERGE) else 0.0


def _tally(bot: Assessment, ours: list[Unit], area: int, rival: int) -> float:
    """The worth of a Battle there toward the two requirements that ask for Kills."""
    theirs = fighters(bot.game, rival, area)
    kills = expected(bot.dice(ours, area, rival), KILL)
    if any(u.kind is gc.CTHULHU for u in ours) and any(u.kind.small for u in theirs):
        kills += 1  # Devour
    kills = min(len(theirs), kills)
    value = 0.0
    if bot.lacks(gc.KILL_ONE):
        value += 8 * min(1.0, kills)
    if bot.lacks(gc.KILL_TWO):
        value += 10 * min(1.0, max(0.0, kills - 1))
    return value


def _urge(bot: Assessment, wanted: Wanted) -> float:
    if wanted.area is None:
        return 0.0
    if wanted.term is gates.BUILD and _wants_sea_gates(bot):
        return 3.0 if bot.game.areas[wanted.area].ocean else -2.0
    if wanted.term is SUMMON:
        escort = [unit.kind for unit in bot.mine(wanted.area)]
        value = 2.5 if gc.CTHULHU in escort and len(escort) < 6 else 0.0
        if wanted.kind is gc.SHOGGOTH:
            value += 0.7
        return value
    if wanted.term is BATTLE and wanted.rival != NOBODY:
        ours = fighters(bot.game, bot.seat, wanted.area)
        return _tally(bot, ours, wanted.area, wanted.rival)
    return 0.0


Plan(
    gc.GREAT_CTHULHU,
    (gc.DEVOLVE, gc.SUBMERGE, gc.ABSORB, gc.DREAMS, gc.YHA_NTHLEI, gc.REGENERATE),
    _pull,
    _urge,
)


@action(gc.DEVOUR)
def devour(bot: Assessment, wanted: Wanted) -> float:
    """It costs you nothing."""
    return 10.0


@action(gc.ABSORB)
def absorb(bot: Assessment, wanted: Wanted) -> float:
    """Three dice are worth more than that unit, and enough others are left to take results."""
    battle, meal = bot.game.battle, wanted.unit
    assert battle and meal
    side = battle.side(bot.seat)
    assert side
    enemy = battle.enemy(side).units
    dice = bot.dice(side.units, battle.area, side.opponent)
    exposed = len(side.units) - 2 < expected(bot.dice(enemy, battle.area, bot.seat), KILL)
    gain = bot.harm(dice + 3 - meal.kind.rank, enemy) - bot.harm(dice, enemy)
    hunger = 1 if bot.lacks(gc.KILL_TWO) and len(enemy) > 1 else 0
    risk = 3 if exposed else 0
    return 2.5 * gain + hunger - bot.loss(meal) - risk


@action(gc.DEVOLVE)
def devolve(bot: Assessment, wanted: Wanted) -> float:
    """A Deep One there stops a Capture."""
    assert wanted.unit
    area = wanted.unit.place
    own = bot.mine(area)
    relief = bot.danger(area, rank(own)) - bot.danger(area, max(1, rank(own)))
    on_gate = 0.5 if bot.game.gate_under(wanted.unit) else 0.0
    return 3 * relief - 2 - on_gate


@action(gc.DREAMS)
def dreams(bot: Assessment, wanted: Wanted) -> float:
    """You gain an Acolyte and they lose one, and with it any Gate that it held alone."""
    assert wanted.area is not None
    theirs = bot.game.units(wanted.rival, wanted.area)
    alone = bot.holder(wanted.area) == wanted.rival and not any(
        unit.kind.type == CULTIST and not bot.game.gate_under(unit) for unit in theirs
    )
    at_sea = 3 if bot.game.areas[wanted.area].ocean and _wants_sea_gates(bot) else 0
    risk = bot.danger(wanted.area, rank(bot.mine(wanted.area)))
    gate = (GATE + at_sea) * (1 - 0.6 * risk) if alone else 0.0
    return 1.5 * bot.menace[wanted.rival] + gate - risk


def _raid(bot: Assessment, force: list[Unit], area: int) -> float:
    """The worth of this force surfacing there."""
    ours = force + [unit for unit in bot.mine(area) if unit not in force]
    best = bot.prey(2, area)
    for rival in bot.game.rivals_in(bot.seat, area):
        best = max(best, bot.fight(ours, area, rival) + _tally(bot, ours, area, rival))
    settles = bot.holder(area) == NOBODY and any(u.kind.type == CULTIST for u in force)
    return best + GATE if settles else best


def _divers(bot: Assessment, area: int) -> list[Unit]:
    free = [unit for unit in bot.mine(area) if not bot.game.gate_under(unit)]
    return [unit for unit in free if bot.game.may_travel(bot.seat, unit)]


@action(gc.SUBMERGE)
def submerge(bot: Assessment, wanted: Wanted) -> float:
    """From below, Cthulhu and his escort can strike anywhere."""
    assert wanted.root is not None
    force = _divers(bot, wanted.root)
    best = max(_raid(bot, force, area) for area in bot.game.on_map if area != wanted.root)
    gain = best - _raid(bot, force, wanted.root)
    hunger = 6 if bot.lacks(gc.KILL_ONE) or bot.lacks(gc.KILL_TWO) else 0
    most = 7.0 + hunger if bot.me.power <= 5 else 3.0
    return min(most, 0.8 * gain + 0.7 * len(force)) if bot.me.power > 1 else 0.5


@on_unit(gc.SUBMERGE)
def escort(bot: Assessment, unit: Unit) -> float:
    """Take the Monsters and one spare Acolyte, and leave the Gate held."""
    if bot.game.gate_under(unit):
        return -1.0
    divers = [bot.game.state.units[id_] for id_ in bot.regarding.picked]
    return 1.0 if unit.kind.rank or all(diver.kind.rank for diver in divers) else -1.0


@action(gc.SURFACE)
def surface(bot: Assessment, wanted: Wanted) -> float:
    """That is the richest prey for the force below."""
    assert wanted.area is not None
    worth = _raid(bot, bot.game.at(gc.SUBMERGED.place), wanted.area)
    # It rises slowly with the prize, so that cheaper business is done before the last Power.
    last_chance = 12 if bot.me.power <= 3 else 0
    return 2 + 0.3 * worth + last_chance

"""Ramsey Campbell Horrors 2: Satyrs with Acolytes, Daoloth's Gates, and a god best lost."""

from game.bots.wars import common
from game.bots.wars.assessment import GATE, Assessment, Plan
from game.bots.wars.cards import awakening, purchase
from game.bots.wars.hints import action
from game.bots.wars.wanted import Wanted
from game.wars.model.battles import KILL, expected
from game.wars.model.units import Unit
from game.wars.neutrals.campbell_2 import daoloth, ygolonac
from game.wars.neutrals.campbell_2.daoloth import COSMIC_UNITY, DAOLOTH, INTERDIMENSIONAL
from game.wars.neutrals.campbell_2.satyr import SATYR
from game.wars.neutrals.campbell_2.ygolonac import ORIFICES, REVELATIONS, YGOLONAC
from game.wars.neutrals.purchases import BUY
from game.wars.phases.actions import AWAKEN, SUMMON
from game.wars.phases.battle import fighters

# Satyr


def _brings_an_acolyte(bot: Assessment) -> bool:
    return any(unit.kind.acolyte for unit in bot.game.pool(bot.seat))


@action(BUY, of=[SATYR])
def buy_satyr(bot: Assessment, wanted: Wanted) -> float:
    """Each Satyr brings a lost Acolyte back, free."""
    return purchase(bot, wanted, 1.1 if _brings_an_acolyte(bot) else -0.5)


@action(SUMMON, of=[SATYR])
def summon_satyr(bot: Assessment, wanted: Wanted) -> float:
    """A Satyr stands guard, and brings along any Acolyte from your pool."""
    return common.summon(bot, wanted) + (3.0 if _brings_an_acolyte(bot) else -0.5)


# Daoloth


@action(AWAKEN, of=[DAOLOTH])
def awaken_daoloth(bot: Assessment, wanted: Wanted) -> float:
    """He silences an enemy god in Battle, and may come to open Gates as he walks."""
    gods = sum(bool(bot.game.faction_gods(rival)) for rival in bot.rivals)
    return awakening(bot, wanted, 2.2 + 0.4 * min(gods, 3))


@action(COSMIC_UNITY)
def cosmic_unity(bot: Assessment, wanted: Wanted) -> float:
    """That Great Old One would roll the most dice."""
    assert wanted.unit
    _, enemy = bot.sides
    return 1.0 + bot.dice([wanted.unit], enemy.area, bot.seat, attacks=enemy.attacks)


def _open_gates(bot: Assessment, unit: Unit, area: int) -> float:
    game = bot.game
    if unit.kind is not DAOLOTH or area == unit.place or not game.has_room_for_gate(area):
        return 0.0
    if not INTERDIMENSIONAL.holds(game, bot.seat):
        return 0.0
    if any(map(game.keeps_gates, bot.mine(area))):
        return GATE
    if any(map(game.keeps_gates, game.hostile(bot.seat, area))):
        return -GATE
    keepers = [u for u in bot.mine(unit.place) if game.keeps_gates(u) and not game.gate_under(u)]
    can_follow = any(game.may_travel(bot.seat, keeper) for keeper in keepers) and bot.me.power > 1
    return 0.7 * GATE if can_follow else -2.0


Plan(daoloth.CARD, pull=_open_gates)

# Y'Golonac


@action(AWAKEN, of=[YGOLONAC])
def awaken_ygolonac(bot: Assessment, wanted: Wanted) -> float:
    """He is a Great Old One for 2 Power, and a curse on whoever Kills him."""
    return awakening(bot, wanted, 3.8)


def _better_dead(bot: Assessment, unit: Unit) -> float:
    """His Kill costs the killer more than the holder, who may even be glad of it."""
    if unit.kind is not YGOLONAC or not ORIFICES.holds(bot.game, unit.owner):
        return 0.0
    return -12.0 if REVELATIONS.holds(bot.game, unit.owner) else -8.0


def _court_death(bot: Assessment, unit: Unit, area: int) -> float:
    game = bot.game
    if unit.kind is not YGOLONAC or not REVELATIONS.holds(game, bot.seat):
        return 0.0
    armies = [fighters(game, rival, area) for rival in game.rivals_in(bot.seat, area)]
    dice = max((bot.dice(army, area, bot.seat) for army in armies), default=0)
    return 8.0 * expected(dice, KILL)


Plan(ygolonac.CARD, pull=_court_death, prize=_better_dead)

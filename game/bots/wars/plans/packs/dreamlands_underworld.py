"""Dreamlands Underworld Monsters: Ghasts by the horde, cheap Gugs, and Spiders' Kills."""

from game.bots.wars import common
from game.bots.wars.assessment import Assessment, Plan
from game.bots.wars.cards import purchase
from game.bots.wars.hints import action, on_no, on_pick
from game.bots.wars.wanted import Wanted
from game.wars.model.battles import Side
from game.wars.model.moves import Pick, Regarding
from game.wars.model.units import Unit
from game.wars.neutrals.dreamlands_underworld import leng_spider
from game.wars.neutrals.dreamlands_underworld.ghast import GHAST
from game.wars.neutrals.dreamlands_underworld.gug import GUG
from game.wars.neutrals.dreamlands_underworld.leng_spider import BLOODTHIRST, LENG_SPIDER, OURS
from game.wars.neutrals.purchases import BUY
from game.wars.phases.actions import SUMMON


@action(BUY, of=[GHAST])
def buy_ghasts(bot: Assessment, wanted: Wanted) -> float:
    """Four Ghasts guard all your Gates at once."""
    return purchase(bot, wanted, 0.8 + 0.3 * min(len(bot.gates), 4))


@action(SUMMON, of=[GHAST])
def summon_ghasts(bot: Assessment, wanted: Wanted) -> float:
    """One Summon brings every Ghast in your pool."""
    return common.summon(bot, wanted) + 1.2 * (len(bot.game.pool(bot.seat, GHAST)) - 1)


@action(BUY, of=[GUG])
def buy_gug(bot: Assessment, wanted: Wanted) -> float:
    """A Gug is 3 Combat for 1 Power."""
    return purchase(bot, wanted, 1.3)


@action(BUY, of=[LENG_SPIDER])
def buy_spider(bot: Assessment, wanted: Wanted) -> float:
    """Leng Spiders turn your army's Pains into Kills."""
    return purchase(bot, wanted, 0.9 if bot.game.faction_gods(bot.seat) else 0.4)


def _toll(bot: Assessment, side: Side, kills: int, pains: int) -> float:
    """What these results cost that side, if its cheapest units take them."""
    units = sorted(side.units, key=bot.loss)
    driven = units[kills : kills + pains]
    flight = sum(4.4 if bot.game.gate_under(unit) else 0.4 for unit in driven)
    return sum(map(bot.loss, units[:kills])) + flight


@on_pick(BLOODTHIRST)
def bloodthirst(bot: Assessment, move: Pick) -> float:
    """There, one Kill in place of two Pains serves you better."""
    ours, theirs = bot.sides
    scorer, victim = (ours, theirs) if move.way == OURS.id else (theirs, ours)
    more = _toll(bot, victim, *move.amounts) - _toll(bot, victim, scorer.kills, scorer.pains)
    return more * bot.menace[victim.seat] - 0.05


@on_no(BLOODTHIRST)
def keep_the_results(bot: Assessment, regarding: Regarding) -> float:
    """The results serve you better as they are."""
    return 0.0


def _thirst(units: list[Unit]) -> int:
    """Spiders need others to roll the Pains."""
    return min(sum(unit.kind is LENG_SPIDER for unit in units), len(units) // 2)


Plan(leng_spider.CARD, might=_thirst)

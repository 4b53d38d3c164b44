"""The Azathoth pack: its four Monsters, and Azathoth."""

from game.bots.wars import common
from game.bots.wars.assessment import SIGN, Assessment, Plan
from game.bots.wars.cards import NEVER, awakening, purchase
from game.bots.wars.hints import action, on_pick
from game.bots.wars.wanted import Wanted
from game.core.data import NOBODY
from game.wars.model.battles import KILL, PAIN, expected
from game.wars.model.moves import Pick, Topic
from game.wars.model.state import BOOKS_TO_WIN
from game.wars.model.units import CULTIST, MONSTER, Unit
from game.wars.neutrals.azathoth_pack import (
    azathoth,
    elder_thing,
    servitor_of_the_outer_gods,
    star_vampire,
)
from game.wars.neutrals.azathoth_pack.azathoth import (
    AZATHOTH,
    DAEMON_SULTAN,
    MARKER,
    NUCLEAR_CHAOS,
    Rolls,
)
from game.wars.neutrals.azathoth_pack.dimensional_shambler import BETWEEN_WORLDS, SHAMBLER, WALK
from game.wars.neutrals.azathoth_pack.elder_thing import ELDER_THING, abilities_of
from game.wars.neutrals.azathoth_pack.servitor_of_the_outer_gods import SERVITOR
from game.wars.neutrals.azathoth_pack.star_vampire import STAR_VAMPIRE
from game.wars.neutrals.purchases import BUY
from game.wars.phases.actions import AWAKEN, SUMMON, pooled
from game.wars.phases.battle import BATTLE

# Dimensional Shambler


@action(BUY, of=[SHAMBLER])
def buy_shambler(bot: Assessment, wanted: Wanted) -> float:
    """A Shambler can appear anywhere, to Capture or to guard."""
    return purchase(bot, wanted, 1.3)


@action(SUMMON, of=[SHAMBLER])
def summon_shambler(bot: Assessment, wanted: Wanted) -> float:
    """It will wait, and appear wherever it is needed."""
    return common.summon(bot, wanted) + 2.2 - 3.0 * len(bot.game.at(BETWEEN_WORLDS.place))


@action(WALK)
def walk(bot: Assessment, wanted: Wanted) -> float:
    """It is needed there now, to Capture or to guard."""
    assert wanted.area is not None
    worth = bot.worth(bot.game.at(BETWEEN_WORLDS.place)[0], wanted.area)
    if bot.question.topic is Topic.ACTION and not bot.game.state.turn.acted:
        return 10.0 + worth if worth > 2.5 else NEVER  # it is free, so it comes before the Action
    is_rescue = any(unit.kind.type == CULTIST for unit in bot.mine(wanted.area))
    return worth - 2.5 if is_rescue else NEVER


# Elder Thing


@action(BUY, of=[ELDER_THING])
def buy_elder_thing(bot: Assessment, wanted: Wanted) -> float:
    """An Elder Thing strips an enemy Great Old One of its ability."""
    gods = sum(bool(bot.game.faction_gods(rival)) for rival in bot.rivals)
    return purchase(bot, wanted, 0.3 + 0.3 * min(gods, 3))


def _can_be_controlled(unit: Unit) -> bool:
    return unit.kind.great and unit.owner != NOBODY and bool(abilities_of(unit.kind))


def _mind_control(bot: Assessment, unit: Unit, area: int) -> float:
    if unit.kind is not ELDER_THING and not _can_be_controlled(unit):
        return 0.0
    enemies = bot.game.hostile(bot.seat, area)
    if unit.kind.great:
        return -3.0 if any(other.kind is ELDER_THING for other in enemies) else 0.0
    if any(other.kind is ELDER_THING and other is not unit for other in bot.mine(area)):
        return 0.0
    return 2.2 * sum(bot.menace[god.owner] for god in enemies if _can_be_controlled(god))


def _controller(bot: Assessment, unit: Unit) -> float:
    if unit.kind is not ELDER_THING or unit.place not in bot.game.on_map:
        return 0.0
    return 2.0 * sum(map(_can_be_controlled, bot.game.hostile(unit.owner, unit.place)))


Plan(elder_thing.CARD, pull=_mind_control, prize=_controller)

# Servitor of the Outer Gods


@action(BUY, of=[SERVITOR])
def buy_servitor(bot: Assessment, wanted: Wanted) -> float:
    """That strong rival must Summon three useless Servitors before any other Monster."""
    waiting = sum(unit.kind.type is MONSTER for unit in bot.game.pool(wanted.rival))
    return purchase(bot, wanted, 0.15 * min(waiting, 8) * bot.menace[wanted.rival] - 0.9)


@action(SUMMON, of=[SERVITOR])
def summon_servitor(bot: Assessment, wanted: Wanted) -> float:
    """Until the Servitors are out you can Summon no other Monster, and they do stand guard."""
    value = common.summon(bot, wanted)
    if len(pooled(bot.game, bot.seat, MONSTER)) > 1:
        value += 1.5 + 0.5 * min(bot.game.state.round, BOOKS_TO_WIN - len(bot.me.books))
    return value


def _keep_from_armies(bot: Assessment, unit: Unit, area: int) -> float:
    if unit.kind is not SERVITOR:
        return 0.0
    return (
        -1.5
        if any(other.kind.rank and other.kind is not SERVITOR for other in bot.mine(area))
        else 0.0
    )


Plan(servitor_of_the_outer_gods.CARD, pull=_keep_from_armies)

# Star Vampire


@action(BUY, of=[STAR_VAMPIRE])
def buy_vampire(bot: Assessment, wanted: Wanted) -> float:
    """Star Vampires drain your rivals' Power and Doom in every Battle."""
    return purchase(bot, wanted, 0.9)


def _drain(bot: Assessment, wanted: Wanted) -> float:
    if wanted.term is not BATTLE or wanted.area is None or wanted.rival == NOBODY:
        return 0.0

    def drained(seat: int, victim: int) -> float:
        dice, player = len(bot.game.units(seat, area, STAR_VAMPIRE)), bot.game[victim]
        power = min(player.power, expected(dice, PAIN))
        return power + 2 * min(player.doom, expected(dice, KILL))

    area = wanted.area
    return 2.0 * (drained(bot.seat, wanted.rival) - drained(wanted.rival, bot.seat))


Plan(star_vampire.CARD, urge=_drain)

# Azathoth


@action(AWAKEN, of=[AZATHOTH])
def awaken_azathoth(bot: Assessment, wanted: Wanted) -> float:
    """Your rivals gain Power, but some lose Doom, and he has the greatest Combat of all."""
    if bot.me.power - azathoth.POWER_NEEDED < bot.reserve:
        return NEVER
    return awakening(bot, wanted, 2.4 if len(bot.me.books) >= BOOKS_TO_WIN - 1 else 0.5)


@on_pick(AZATHOTH)
def rouse(bot: Assessment, move: Pick) -> float:
    """A high pick gains Power and guards your Doom; with no other to undercut, keep him weak."""
    (pick,) = move.amounts
    return float(-abs(pick - 3) if bot.game.duel else min(pick, 5))


@action(NUCLEAR_CHAOS)
def nuclear_chaos(bot: Assessment, wanted: Wanted) -> float:
    """It is free, and only you may change your die."""
    return 12.0 if bot.me.power <= 3 else 4.0


@on_pick(NUCLEAR_CHAOS)
def adjust(bot: Assessment, move: Pick) -> float:
    """That die gains you most, and your rivals least."""
    context = bot.question.context
    assert isinstance(context, Rolls)
    rolls = dict(context.others) | {bot.seat: move.amounts[0]}
    value = 0.0
    for seat, roll in rolls.items():
        gain = 0.5 * (roll == max(rolls.values())) + SIGN * (roll == min(rolls.values()))
        value += roll * gain * (1.0 if seat == bot.seat else -0.4 * bot.menace[seat])
    return value


def _shrug(bot: Assessment, unit: Unit) -> float:
    """No one die can bring a high marker to 0."""
    is_safe = unit.kind is AZATHOTH and bot.game.mark(MARKER) > 6
    return bot.loss(unit) - 1.5 if is_safe and DAEMON_SULTAN.holds(bot.game, bot.seat) else 0.0


Plan(azathoth.CARD, martyr=_shrug)

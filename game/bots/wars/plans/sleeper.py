"""Sleeper: buy a spellbook each round, wait out the others, then strike unanswered."""

from game.bots.wars.assessment import SIGN, Assessment, Plan
from game.bots.wars.distances import steps_to
from game.bots.wars.hints import action, on_area, on_pick
from game.bots.wars.wanted import Wanted
from game.core.data import NOBODY
from game.wars.abilities.asking import RIVAL_DRAWS
from game.wars.factions import sleeper
from game.wars.factions.ancients import DEMATERIALIZATION
from game.wars.factions.crawling_chaos import FLIGHT
from game.wars.factions.great_cthulhu import IMMORTAL
from game.wars.factions.opener import BEYOND_ONE
from game.wars.factions.sleeper import FORMLESS_SPAWN, SERPENT_MAN, TSATHOGGUA, WIZARD
from game.wars.factions.tcho_tcho import SYCOPHANCY
from game.wars.factions.windwalker import HIBERNATE
from game.wars.model.battles import KILL, expected
from game.wars.model.moves import Pick, Topic
from game.wars.model.units import MONSTER, Unit
from game.wars.phases import doom, gates, movement
from game.wars.phases.actions import SUMMON, rank
from game.wars.phases.battle import BATTLE, fighters

# What each faction's ability is worth on loan.
LOANS = {FLIGHT: 2.0, HIBERNATE: 2.0, SYCOPHANCY: 2.0, BEYOND_ONE: 1.5, DEMATERIALIZATION: 1.0}


def _pull(bot: Assessment, unit: Unit, area: int) -> float:
    game = bot.game
    if unit.kind in (FORMLESS_SPAWN, TSATHOGGUA) and sleeper.SIX_DICE.holds(game, bot.seat):
        force = [unit, *(other for other in bot.mine(area) if other is not unit)]
        rivals = game.rivals_in(bot.seat, area)
        dice = max((bot.dice(force, area, rival) for rival in rivals), default=0)
        enemies = [a for a in game.on_board if game.rivals_in(bot.seat, a)]
        if dice >= 3:
            progress = 2.5 if dice >= 6 else 1.2
        else:
            progress = 0.4 if steps_to(game, area, enemies) <= 1 else 0.0
        return (1.0 + len(bot.me.books)) * progress if len(bot.me.books) > 2 else 0.0
    if unit.kind is TSATHOGGUA and sleeper.CAPTURE_MONSTER.holds(game, bot.seat):
        prey = [u for u in game.hostile(bot.seat, area) if u.kind.type == MONSTER]
        return 2.0 if prey and rank(game.hostile(bot.seat, area)) < 2 else 0.0
    if unit.kind is WIZARD:
        return 1.0 if any(other.kind is TSATHOGGUA for other in bot.mine(area)) else 0.0
    return 0.0


def _urge(bot: Assessment, wanted: Wanted) -> float:
    game, seat = bot.game, bot.seat
    if wanted.means(SUMMON, FORMLESS_SPAWN):
        if not game.mapped(seat, FORMLESS_SPAWN) and game.state.round > 1:
            return 9.0
        short_of_dice = 4 if bot.lacks(sleeper.SIX_DICE) and len(bot.me.books) > 3 else 0
        return 0.5 + short_of_dice
    if wanted.means(SUMMON, WIZARD, SERPENT_MAN):
        return 1.0  # so that Death from Below brings Formless Spawn
    if wanted.term is doom.RITUAL and bot.lacks(sleeper.A_RITUAL):
        return 0.0 if _reserve(bot) else 1.5 * game.state.round
    if wanted.term is BATTLE and wanted.area is not None and bot.lacks(sleeper.SIX_DICE):
        ours = fighters(game, seat, wanted.area)
        dice = bot.dice(ours, wanted.area, wanted.rival, attacks=True)
        return 16.0 if dice >= 6 else 0.0
    if wanted.term is movement.MOVE and len(game.state.draft) == 1:
        return 1.2 if sleeper.BURROW.holds(game, seat) else 0.0
    if bot.question.about == sleeper.NEXUS.id and wanted.term is gates.BUILD:
        return -6.0
    return 0.0


def _reserve(bot: Assessment) -> int:
    game, seat = bot.game, bot.seat
    ready = game.pool(seat, TSATHOGGUA) and game.mapped(seat, FORMLESS_SPAWN)
    return TSATHOGGUA.cost if ready and bot.me.power >= TSATHOGGUA.cost else 0


Plan(
    sleeper.SLEEPER,
    (
        sleeper.BURROW,
        sleeper.SORCERY,
        sleeper.DEMAND,
        sleeper.CAPTURE_MONSTER,
        sleeper.NEXUS,
        sleeper.SLUMBER,
    ),
    _pull,
    _urge,
    _reserve,
)


@action(sleeper.FROM_BELOW)
def death_from_below(bot: Assessment, wanted: Wanted) -> float:
    """A free Monster, where it does most good."""
    assert wanted.area is not None
    return 10 + bot.worth(bot.game.pool(bot.seat, wanted.kind)[0], wanted.area)


@action(sleeper.LETHARGY)
def lethargy(bot: Assessment, wanted: Wanted) -> float:
    """Wait until your rivals are spent, and then act unanswered."""
    if wanted.cost or bot.game.duel or bot.question.topic is not Topic.ACTION:
        return -2.0
    return 12.0 if bot.me.power > 1 else 0.0


@action(sleeper.GIVE_ALL, sleeper.GIVE_ONE, sleeper.DRAIN_ALL)
def buy_a_book(bot: Assessment, wanted: Wanted) -> float:
    """That earns a spellbook; Sleeper needs about one of these each round."""
    game = bot.game
    bought = sum(not bot.lacks(requirement) for requirement in sleeper.BOUGHT)
    behind = game.state.round - 1 - bought
    if bot.endgame:
        behind += 2
    value = 3.5 + 2.5 * min(behind, 3)
    if wanted.term is sleeper.DRAIN_ALL:
        drains = sum(game[rival].power > 0 for rival in bot.rivals) / len(bot.rivals)
        value += 2 * drains - 1
    return value


@action(sleeper.CAPTURE_MONSTER)
def capture_monster(bot: Assessment, wanted: Wanted) -> float:
    """Its owner loses a Monster, and you get the Power back."""
    assert wanted.area is not None
    prey = [u for u in bot.game.units(wanted.rival, wanted.area) if u.kind.type == MONSTER]
    return 2.0 + (1 + min(map(bot.loss, prey))) * bot.menace[wanted.rival]


@on_pick(sleeper.DEMAND)
def demand_sacrifice(bot: Assessment, move: Pick) -> float:
    """Give the Elder Sign only when your Kills are likely to be worth more."""
    side, enemy = bot.sides
    kills = expected(bot.dice(side.units, side.area, side.opponent), KILL)
    losses = sorted(map(bot.loss, enemy.units))
    slain = sum(loss * min(1.0, max(0.0, kills - place)) for place, loss in enumerate(losses))
    return slain - 2.5 * SIGN if move.way == RIVAL_DRAWS.id else 0.0


@action(sleeper.SLUMBER)
def cursed_slumber(bot: Assessment, wanted: Wanted) -> float:
    """Nobody can take a Gate that is off the map."""
    area = wanted.area
    assert area is not None
    risk = bot.danger(area, rank(bot.mine(area)))
    value = 1.0 + 7 * risk
    if sum(map(bot.game.keeps_gates, bot.mine(area))) > 1 and bot.me.power > 3:
        value += 3  # it can build there again
    value -= bot.site(area)
    if len(bot.gates) < 2:
        value -= 6
    return value


@action(sleeper.RETURN_GATE)
def return_gate(bot: Assessment, wanted: Wanted) -> float:
    """With no other Gate, you need this one to Summon."""
    area = wanted.area
    assert area is not None
    kept = bot.holder(sleeper.SLUMBERING.place) != NOBODY
    value = 0.0
    if kept or any(map(bot.game.keeps_gates, bot.mine(area))):
        if not bot.game.gate_areas(bot.seat):
            value += 4.0
        if not kept:
            value += 8.0
    risk = bot.danger(area, rank(bot.mine(area)))
    return value - 3 - 6 * risk + 0.5 * bot.site(area)


def _loan(bot: Assessment, lender: int) -> float:
    ability = bot.game.sheets[lender].borrowable
    assert ability
    if ability is IMMORTAL:
        return 3.0 if _reserve(bot) and bot.me.power > TSATHOGGUA.cost else 0.0
    return LOANS.get(ability, 0.3)


@action(sleeper.SORCERY)
def ancient_sorcery(bot: Assessment, wanted: Wanted) -> float:
    """The Serpent Man brings the Power back, and lands anywhere."""
    assert wanted.unit
    best = max(_loan(bot, rival) for rival in sleeper.lenders(bot.game, bot.seat))
    return 2.0 + best - bot.worth(wanted.unit, wanted.unit.place)


@on_pick(sleeper.SORCERY)
def lender(bot: Assessment, move: Pick) -> float:
    """That ability serves Sleeper best."""
    return _loan(bot, move.rival)


def _landing(bot: Assessment, area: int) -> float:
    return bot.worth(bot.game.at(sleeper.ON_LOAN.place)[0], area)


@action(sleeper.RETURN_SERPENT)
def return_serpent(bot: Assessment, wanted: Wanted) -> float:
    """His Power may pay for a Ritual, and he does most good there."""
    assert wanted.area is not None
    return 40 + _landing(bot, wanted.area)


@on_area(sleeper.RETURN_SERPENT)
def late_return(bot: Assessment, area: int) -> float:
    """He does most good there."""
    return _landing(bot, area)

"""Sleeper: buy a spellbook each round, wait out the others, then strike unanswered."""

from game.bots.wars.assessment import SIGN, Assessment
from game.bots.wars.distances import steps_to
from game.bots.wars.hints import Plan, action, answer
from game.core.decisions import Option
from game.wars.abilities.windows import Action
from game.wars.factions import sleeper
from game.wars.factions.sleeper import FORMLESS_SPAWN, SERPENT_MAN, TSATHOGGUA, WIZARD
from game.wars.model.units import KINDS, MONSTER, NOBODY, Unit
from game.wars.phases import doom, gates, movement
from game.wars.phases.actions import rank
from game.wars.phases.battle import BATTLE, fighters

# What each faction's ability is worth on loan.
LOANS = {"crawling-chaos": 2.0, "windwalker": 2.0, "tcho-tcho": 2.0, "opener": 1.5, "ancients": 1.0}


def _pull(bot: Assessment, unit: Unit, area: int) -> float:
    game = bot.game
    if unit.kind in (FORMLESS_SPAWN, TSATHOGGUA) and sleeper.SIX_DICE.holds(game, bot.seat):
        force = [unit, *(other for other in bot.mine(area) if other is not unit)]
        rivals = game.rivals_in(bot.seat, area)
        dice = max((bot.dice(force, area, rival) for rival in rivals), default=0)
        enemies = [a for a in game.on_board if game.rivals_in(bot.seat, a)]
        nearing = 0.4 * (steps_to(game, area, enemies) <= 1)
        progress = 2.5 if dice >= 6 else 1.2 if dice >= 3 else nearing
        return (1.0 + len(bot.me.books)) * progress * (len(bot.me.books) > 2)
    if unit.kind is TSATHOGGUA and sleeper.CAPTURE_MONSTER.holds(game, bot.seat):
        prey = [u for u in game.hostile(bot.seat, area) if u.kind.type == MONSTER]
        return 2.0 * bool(prey and rank(game.hostile(bot.seat, area)) < 2)
    if unit.kind is WIZARD:
        return 1.0 * any(other.kind is TSATHOGGUA for other in bot.mine(area))
    return 0.0


def _urge(bot: Assessment, wanted: Action) -> float:
    game, seat, met = bot.game, bot.seat, bot.me.met
    if wanted.name == f"Summon {FORMLESS_SPAWN.name}":
        short = "six-dice" not in met and len(bot.me.books) > 3
        return (
            9.0
            if not game.mapped(seat, FORMLESS_SPAWN) and game.state.round > 1
            else 0.5 + 4 * short
        )
    if wanted.name in (f"Summon {WIZARD.name}", f"Summon {SERPENT_MAN.name}"):
        return 1.0  # so that Death from Below brings Formless Spawn
    if wanted.name == doom.RITUAL and "ritual" not in met:
        return 0.0 if _reserve(bot) else 1.5 * game.state.round
    if wanted.name == BATTLE and wanted.area is not None and "six-dice" not in met:
        dice = bot.dice(fighters(game, seat, wanted.area), wanted.area, wanted.rival)
        return 16.0 * (dice >= 6)
    if wanted.name == movement.MOVE and len(game.state.draft) == 1:
        return 1.2 * sleeper.BURROW.holds(game, seat)
    if bot.decision.topic == sleeper.NEXUS.name and wanted.name == gates.BUILD:
        return -6.0
    return 0.0


def _reserve(bot: Assessment) -> int:
    game, seat = bot.game, bot.seat
    ready = game.pool(seat, TSATHOGGUA) and game.mapped(seat, FORMLESS_SPAWN)
    return TSATHOGGUA.cost if ready and bot.me.power >= TSATHOGGUA.cost else 0


Plan(
    sleeper.SLEEPER.id,
    tuple(
        book.name
        for book in (
            sleeper.BURROW,
            sleeper.SORCERY,
            sleeper.DEMAND,
            sleeper.CAPTURE_MONSTER,
            sleeper.NEXUS,
            sleeper.SLUMBER,
        )
    ),
    _pull,
    _urge,
    _reserve,
)


@action(sleeper.FROM_BELOW.name)
def death_from_below(bot: Assessment, wanted: Action) -> float:
    """A free Monster, where it does most good."""
    assert wanted.area is not None
    return 10 + bot.worth(bot.game.pool(bot.seat, KINDS[wanted.detail])[0], wanted.area)


@action(sleeper.LETHARGY.name)
def lethargy(bot: Assessment, wanted: Action) -> float:
    """Wait until your rivals are spent, and then act unanswered."""
    if wanted.cost or bot.game.duel or bot.decision.topic != "action":
        return -2.0
    return 12.0 if bot.me.power > 1 else 0.0


@action(sleeper.GIVE_ALL, sleeper.GIVE_ONE, sleeper.DRAIN_ALL)
def buy_a_book(bot: Assessment, wanted: Action) -> float:
    """That earns a spellbook; Sleeper needs about one of these each round."""
    game = bot.game
    bought = len({"give-all", "give-one", "drain-all"}.intersection(bot.me.met))
    behind = game.state.round - 1 - bought + 2 * bot.endgame
    drains = sum(game[rival].power > 0 for rival in bot.rivals) / len(bot.rivals)
    return 3.5 + 2.5 * min(behind, 3) + (wanted.name == sleeper.DRAIN_ALL) * (2 * drains - 1)


@action(sleeper.CAPTURE_MONSTER.name)
def capture_monster(bot: Assessment, wanted: Action) -> float:
    """Its owner loses a Monster, and you get the Power back."""
    assert wanted.area is not None
    prey = [u for u in bot.game.units(wanted.rival, wanted.area) if u.kind.type == MONSTER]
    return 2.0 + (1 + min(map(bot.loss, prey))) * bot.menace[wanted.rival]


@answer(sleeper.DEMAND.name)
def demand_sacrifice(bot: Assessment, option: Option) -> float:
    """Give the Elder Sign only when your Kills are likely to be worth more."""
    battle = bot.game.battle
    side = battle and battle.side(bot.seat)
    assert battle and side
    kills = bot.dice(side.units, side.area, side.opponent) / 6
    losses = sorted(map(bot.loss, battle.enemy(side).units))
    slain = sum(loss * min(1.0, max(0.0, kills - place)) for place, loss in enumerate(losses))
    return slain - 2.5 * SIGN if option.facts else 0.0


@action(sleeper.SLUMBER.name)
def cursed_slumber(bot: Assessment, wanted: Action) -> float:
    """Nobody can take a Gate that is off the map."""
    area = wanted.area
    assert area is not None
    risk = bot.danger(area, rank(bot.mine(area)))
    rebuilds = sum(map(bot.game.keeps_gates, bot.mine(area))) > 1 and bot.me.power > 3
    return 1.0 + 7 * risk + 3 * rebuilds - bot.site(area) - 6 * (len(bot.gates) < 2)


@action(sleeper.RETURN_GATE)
def return_gate(bot: Assessment, wanted: Action) -> float:
    """With no other Gate, you need this one to Summon."""
    area = wanted.area
    assert area is not None
    lacks = not bot.game.gate_areas(bot.seat)
    kept = bot.holder(sleeper.SLUMBERING.place) != NOBODY
    held = kept or any(map(bot.game.keeps_gates, bot.mine(area)))
    risk = bot.danger(area, rank(bot.mine(area)))
    return held * (4.0 * lacks + 8.0 * (not kept)) - 3 - 6 * risk + 0.5 * bot.site(area)


def _loan(bot: Assessment, lender: int) -> float:
    faction = bot.game.faction_id(lender)
    if faction == "great-cthulhu":
        return 3.0 * bool(_reserve(bot) and bot.me.power > TSATHOGGUA.cost)
    return LOANS.get(faction, 0.3)


@action(sleeper.SORCERY.name)
def ancient_sorcery(bot: Assessment, wanted: Action) -> float:
    """The Serpent Man brings the Power back, and lands anywhere."""
    assert wanted.unit
    free = [r for r in bot.rivals if bot.game.faction_id(r) not in bot.me.borrowed]
    best = max(_loan(bot, rival) for rival in free)
    return 2.0 + best - bot.worth(wanted.unit, wanted.unit.place)


@answer(sleeper.SORCERY.name)
def lender(bot: Assessment, option: Option) -> float:
    """That ability serves Sleeper best."""
    return _loan(bot, option.facts)


def _landing(bot: Assessment, area: int) -> float:
    return bot.worth(bot.game.at(sleeper.ON_LOAN.place)[0], area)


@action(sleeper.RETURN_SERPENT)
def return_serpent(bot: Assessment, wanted: Action) -> float:
    """His Power may pay for a Ritual, and he does most good there."""
    assert wanted.area is not None
    return 40 + _landing(bot, wanted.area)


@answer(sleeper.RETURN_SERPENT)
def late_return(bot: Assessment, option: Option) -> float:
    """He does most good there."""
    return _landing(bot, option.facts)

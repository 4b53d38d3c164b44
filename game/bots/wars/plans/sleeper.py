"""Sleeper: buy a spellbook each round, wait out the others, then strike unanswered."""

from game.bots.wars.distances import steps_to
from game.bots.wars.hints import Plan, action, answer
from game.bots.wars.sight import SIGN, Sight
from game.core.decisions import Option
from game.wars import doom, gates, movement
from game.wars.actions import rank
from game.wars.battle import BATTLE, fighters
from game.wars.factions import sleeper
from game.wars.factions.sleeper import FORMLESS_SPAWN, SERPENT_MAN, TSATHOGGUA, WIZARD
from game.wars.units import KINDS, MONSTER, NOBODY, Unit
from game.wars.windows import Action

# What each faction's ability is worth on loan.
LOANS = {"crawling-chaos": 2.0, "windwalker": 2.0, "tcho-tcho": 2.0, "opener": 1.5, "ancients": 1.0}


def _pull(sight: Sight, unit: Unit, area: int) -> float:
    game = sight.game
    if unit.kind in (FORMLESS_SPAWN, TSATHOGGUA) and sleeper.SIX_DICE.holds(game, sight.seat):
        force = [unit, *(other for other in sight.mine(area) if other is not unit)]
        rivals = game.rivals_in(sight.seat, area)
        dice = max((sight.dice(force, area, rival) for rival in rivals), default=0)
        enemies = [a for a in game.on_board if game.rivals_in(sight.seat, a)]
        nearing = 0.4 * (steps_to(game, area, enemies) <= 1)
        progress = 2.5 if dice >= 6 else 1.2 if dice >= 3 else nearing
        return (1.0 + len(sight.me.books)) * progress * (len(sight.me.books) > 2)
    if unit.kind is TSATHOGGUA and sleeper.CAPTURE_MONSTER.holds(game, sight.seat):
        prey = [u for u in game.hostile(sight.seat, area) if u.kind.type == MONSTER]
        return 2.0 * bool(prey and rank(game.hostile(sight.seat, area)) < 2)
    if unit.kind is WIZARD:
        return 1.0 * any(other.kind is TSATHOGGUA for other in sight.mine(area))
    return 0.0


def _urge(sight: Sight, wanted: Action) -> float:
    game, seat, met = sight.game, sight.seat, sight.me.met
    if wanted.name == f"Summon {FORMLESS_SPAWN.name}":
        short = "six-dice" not in met and len(sight.me.books) > 3
        return (
            9.0
            if not game.mapped(seat, FORMLESS_SPAWN) and game.state.round > 1
            else 0.5 + 4 * short
        )
    if wanted.name in (f"Summon {WIZARD.name}", f"Summon {SERPENT_MAN.name}"):
        return 1.0  # so that Death from Below brings Formless Spawn
    if wanted.name == doom.RITUAL and "ritual" not in met:
        return 0.0 if _reserve(sight) else 1.5 * game.state.round
    if wanted.name == BATTLE and wanted.area is not None and "six-dice" not in met:
        dice = sight.dice(fighters(game, seat, wanted.area), wanted.area, wanted.rival)
        return 16.0 * (dice >= 6)
    if wanted.name == movement.MOVE and len(game.state.draft) == 1:
        return 1.2 * sleeper.BURROW.holds(game, seat)
    if sight.decision.topic == sleeper.NEXUS.name and wanted.name == gates.BUILD:
        return -6.0
    return 0.0


def _reserve(sight: Sight) -> int:
    game, seat = sight.game, sight.seat
    ready = game.pool(seat, TSATHOGGUA) and game.mapped(seat, FORMLESS_SPAWN)
    return TSATHOGGUA.cost if ready and sight.me.power >= TSATHOGGUA.cost else 0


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
def death_from_below(sight: Sight, wanted: Action) -> float:
    """A free Monster, where it does most good."""
    assert wanted.area is not None
    return 10 + sight.worth(sight.game.pool(sight.seat, KINDS[wanted.detail])[0], wanted.area)


@action(sleeper.LETHARGY.name)
def lethargy(sight: Sight, wanted: Action) -> float:
    """Wait until your rivals are spent, and then act unanswered."""
    if wanted.cost or sight.game.duel or sight.decision.topic != "action":
        return -2.0
    return 12.0 if sight.me.power > 1 else 0.0


@action(sleeper.GIVE_ALL, sleeper.GIVE_ONE, sleeper.DRAIN_ALL)
def buy_a_book(sight: Sight, wanted: Action) -> float:
    """That earns a spellbook; Sleeper needs about one of these each round."""
    game = sight.game
    bought = len({"give-all", "give-one", "drain-all"}.intersection(sight.me.met))
    behind = game.state.round - 1 - bought + 2 * sight.endgame
    drains = sum(game[rival].power > 0 for rival in sight.rivals) / len(sight.rivals)
    return 3.5 + 2.5 * min(behind, 3) + (wanted.name == sleeper.DRAIN_ALL) * (2 * drains - 1)


@action(sleeper.CAPTURE_MONSTER.name)
def capture_monster(sight: Sight, wanted: Action) -> float:
    """Its owner loses a Monster, and you get the Power back."""
    assert wanted.area is not None
    prey = [u for u in sight.game.units(wanted.rival, wanted.area) if u.kind.type == MONSTER]
    return 2.0 + (1 + min(map(sight.loss, prey))) * sight.menace[wanted.rival]


@answer(sleeper.DEMAND.name)
def demand_sacrifice(sight: Sight, option: Option) -> float:
    """Give the Elder Sign only when your Kills are likely to be worth more."""
    battle = sight.game.battle
    side = battle and battle.side(sight.seat)
    assert battle and side
    kills = sight.dice(side.units, side.area, side.opponent) / 6
    losses = sorted(map(sight.loss, battle.enemy(side).units))
    slain = sum(loss * min(1.0, max(0.0, kills - place)) for place, loss in enumerate(losses))
    return slain - 2.5 * SIGN if option.facts else 0.0


@action(sleeper.SLUMBER.name)
def cursed_slumber(sight: Sight, wanted: Action) -> float:
    """Nobody can take a Gate that is off the map."""
    area = wanted.area
    assert area is not None
    risk = sight.danger(area, rank(sight.mine(area)))
    rebuilds = sum(map(sight.game.keeps_gates, sight.mine(area))) > 1 and sight.me.power > 3
    return 1.0 + 7 * risk + 3 * rebuilds - sight.site(area) - 6 * (len(sight.gates) < 2)


@action(sleeper.RETURN_GATE)
def return_gate(sight: Sight, wanted: Action) -> float:
    """With no other Gate, you need this one to Summon."""
    area = wanted.area
    assert area is not None
    lacks = not sight.game.gate_areas(sight.seat)
    kept = sight.holder(sleeper.SLUMBERING.place) != NOBODY
    held = kept or any(map(sight.game.keeps_gates, sight.mine(area)))
    risk = sight.danger(area, rank(sight.mine(area)))
    return held * (4.0 * lacks + 8.0 * (not kept)) - 3 - 6 * risk + 0.5 * sight.site(area)


def _loan(sight: Sight, lender: int) -> float:
    faction = sight.game.faction_id(lender)
    if faction == "great-cthulhu":
        return 3.0 * bool(_reserve(sight) and sight.me.power > TSATHOGGUA.cost)
    return LOANS.get(faction, 0.3)


@action(sleeper.SORCERY.name)
def ancient_sorcery(sight: Sight, wanted: Action) -> float:
    """The Serpent Man brings the Power back, and lands anywhere."""
    assert wanted.unit
    free = [r for r in sight.rivals if sight.game.faction_id(r) not in sight.me.borrowed]
    best = max(_loan(sight, rival) for rival in free)
    return 2.0 + best - sight.worth(wanted.unit, wanted.unit.place)


@answer(sleeper.SORCERY.name)
def lender(sight: Sight, option: Option) -> float:
    """That ability serves Sleeper best."""
    return _loan(sight, option.facts)


def _landing(sight: Sight, area: int) -> float:
    return sight.worth(sight.game.at(sleeper.ON_LOAN.place)[0], area)


@action(sleeper.RETURN_SERPENT)
def return_serpent(sight: Sight, wanted: Action) -> float:
    """His Power may pay for a Ritual, and he does most good there."""
    assert wanted.area is not None
    return 40 + _landing(sight, wanted.area)


@answer(sleeper.RETURN_SERPENT)
def late_return(sight: Sight, option: Option) -> float:
    """He does most good there."""
    return _landing(sight, option.facts)

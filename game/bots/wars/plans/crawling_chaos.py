"""Crawling Chaos: far Gates, Nyarlathotep early, and a hunt for Great Old Ones."""

from game.bots.wars.assessment import SIGN, Assessment
from game.bots.wars.hints import Plan, action, answer
from game.core.decisions import Option
from game.wars.abilities.windows import Action
from game.wars.factions import crawling_chaos as cc
from game.wars.model.state import Side
from game.wars.model.units import NOBODY, Unit
from game.wars.phases.actions import CAPTURE, rank
from game.wars.phases.battle import BATTLE, fighters
from game.wars.phases.gates import BUILD


def _bounty(bot: Assessment, ours: list[Unit], area: int, rival: int) -> float:
    """What Harbinger can be expected to pay in that Battle."""
    theirs = fighters(bot.game, rival, area)
    gods = sum(unit.kind.great for unit in theirs)
    if not gods or not any(unit.kind is cc.NYARLATHOTEP for unit in ours):
        return 0.0
    results = bot.dice(ours, area, rival) / 2
    return 4 * SIGN * min(gods, max(0.0, 0.5 + (results - len(theirs) + gods - 1) / 2))


def _pull(bot: Assessment, unit: Unit, area: int) -> float:
    others = [other for other in bot.mine(area) if other.id != unit.id]
    value = 0.0
    if "capture" not in bot.me.met and unit.kind.rank > rank(others):
        value += 3.0 * bool(bot.prey(unit.kind.rank, area))
    if unit.kind is cc.NYARLATHOTEP and bot.me.power > 1:
        rivals = bot.game.rivals_in(bot.seat, area)
        value += 0.7 * max((_bounty(bot, [unit, *others], area, r) for r in rivals), default=0)
    return value


def _urge(bot: Assessment, wanted: Action) -> float:
    if wanted.name == BATTLE and wanted.area is not None and wanted.rival != NOBODY:
        return _bounty(bot, bot.mine(wanted.area), wanted.area, wanted.rival)
    if wanted.name.startswith("Summon") and bot.game.state.round > 1:
        # He must never face a Great Old One without cheap bodies beside him.
        guard = sum(unit.kind.rank == 1 for unit in bot.game.mapped(bot.seat))
        wants_polyp = wanted.about == cc.FLYING_POLYP.name and "Invisibility" in bot.me.books
        return 2.5 * (guard < 3) + 1.0 * wants_polyp
    if wanted.name == BUILD:
        return 2.5 * ("four-gates" not in bot.me.met)
    return 6.0 * (wanted.name == CAPTURE and "capture" not in bot.me.met)


Plan(
    cc.CRAWLING_CHAOS.id,
    (cc.THOUSAND_FORMS.name, cc.EMISSARY.name, "Invisibility", "Abduct", "Seek and Destroy"),
    _pull,
    _urge,
)


@action("Pay 4 Power", "Pay 6 Power", "Pay 10 Power")
def pay(bot: Assessment, wanted: Action) -> float:
    """Pay for your spellbooks before Rituals need the Power."""
    return min(16.0, 3.5 * bot.game.state.round) + 0.4 * wanted.cost * (bot.game.state.round > 2)


@action(cc.THOUSAND_FORMS.name)
def thousand_forms(bot: Assessment, wanted: Action) -> float:
    """It is free, and pays best when your rivals have little Power left."""
    rich = sum(bot.game[rival].power for rival in bot.rivals) > 5
    return 15.0 if bot.me.power <= 3 or not rich else 2.5


@answer(cc.THOUSAND_FORMS.name)
def pledge(bot: Assessment, option: Option) -> float:
    """Pledge only your share, or a little to deny a strong rival a lot."""
    caster, missing, pledges = bot.decision.facts
    given, stake = option.facts, int(missing + sum(pledges.values()))
    denied = 0.45 * stake * bot.menace[caster]
    total = int(pledges[bot.seat] + given)
    if given == missing:
        return denied - total
    return 0.1 * given if total <= min(denied, stake / len(pledges) + 0.5) else -9.0


@answer(cc.HARBINGER.name)
def harbinger(bot: Assessment, option: Option) -> float:
    """Elder Signs win the game; take the Power only while spellbooks are still to be paid for."""
    needy = len(bot.me.books) < 4 and not bot.endgame
    return option.facts * (0.9 if needy else 0.5) if option.facts else 2 * SIGN


def _sides(bot: Assessment) -> tuple[Side, Side]:
    battle = bot.game.battle
    side = battle and battle.side(bot.seat)
    assert battle and side
    return side, battle.enemy(side)


def _outlook(bot: Assessment, ours: list[Unit], theirs: list[Unit]) -> float:
    """Of the Battle in progress, if only these units were left in it."""
    side, enemy = _sides(bot)
    if not (ours and theirs):
        return 0.0
    dealt = bot.harm(bot.dice(ours, side.area, enemy.seat), theirs)
    escort = sum(not unit.kind.great for unit in theirs)
    hunting = escort < len(theirs) and any(unit.kind is cc.NYARLATHOTEP for unit in ours)
    suffered = bot.harm(bot.dice(theirs, side.area, bot.seat), ours)
    return dealt - suffered - 1.5 * escort * hunting


def _without(bot: Assessment, *gone: Unit) -> float:
    """What is gained by these units leaving the Battle."""
    ours, theirs = (side.units for side in _sides(bot))
    ids = {unit.id for unit in gone}
    left = ([unit for unit in units if unit.id not in ids] for units in (ours, theirs))
    return _outlook(bot, *left) - _outlook(bot, ours, theirs)


@action(cc.ABDUCT.name)
def abduct(bot: Assessment, wanted: Action) -> float:
    """A Nightgaunt is worth less than whatever they must give up."""
    side, enemy = _sides(bot)
    prey = min((unit for unit in enemy.units if unit.kind.small), key=bot.loss)
    return bot.loss(prey) - 1 + _without(bot, prey, side.of(cc.NIGHTGAUNT)[0])


@action(cc.INVISIBILITY.name)
def invisibility(bot: Assessment, wanted: Action) -> float:
    """The Battle goes better without that unit."""
    assert wanted.unit
    return _without(bot, wanted.unit) - 0.05


@action(cc.SEEK_AND_DESTROY.name)
def seek_and_destroy(bot: Assessment, wanted: Action) -> float:
    """The Horror is needed more in this Battle than where it stands."""
    assert wanted.unit
    ours, theirs = (side.units for side in _sides(bot))
    gain = _outlook(bot, [*ours, wanted.unit], theirs) - _outlook(bot, ours, theirs)
    return 1 + gain - 0.3 * bot.worth(wanted.unit, wanted.unit.place)


@answer("retreat-order")
def retreat_order(bot: Assessment, option: Option) -> float:
    """Your own units go first, and so may close your enemy's ways out."""
    return float(option.label == bot.game.name(bot.seat))

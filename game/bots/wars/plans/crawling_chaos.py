"""Crawling Chaos: far Gates, Nyarlathotep early, and a hunt for Great Old Ones."""

from game.bots.wars.assessment import SIGN, Assessment, Plan
from game.bots.wars.hints import action, on_pick
from game.bots.wars.wanted import Wanted
from game.core.data import NOBODY
from game.wars.factions import crawling_chaos as cc
from game.wars.model.battles import KILL, PAIN, expected
from game.wars.model.moves import Bargain, Pick
from game.wars.model.units import Unit
from game.wars.phases.actions import CAPTURE, SUMMON, rank
from game.wars.phases.battle import BATTLE, fighters
from game.wars.phases.gates import BUILD


def _bounty(bot: Assessment, ours: list[Unit], area: int, rival: int) -> float:
    """What Harbinger can be expected to pay in that Battle."""
    theirs = fighters(bot.game, rival, area)
    gods = sum(unit.kind.great for unit in theirs)
    if not gods or not any(unit.kind is cc.NYARLATHOTEP for unit in ours):
        return 0.0
    results = expected(bot.dice(ours, area, rival), KILL, PAIN)
    return 4 * SIGN * min(gods, max(0.0, 0.5 + (results - len(theirs) + gods - 1) / 2))


def _pull(bot: Assessment, unit: Unit, area: int) -> float:
    others = [other for other in bot.mine(area) if other.id != unit.id]
    value = 0.0
    if (
        bot.lacks(cc.CAPTURE_ONE)
        and unit.kind.rank > rank(others)
        and bot.prey(unit.kind.rank, area)
    ):
        value += 3.0
    if unit.kind is cc.NYARLATHOTEP and bot.me.power > 1:
        rivals = bot.game.rivals_in(bot.seat, area)
        value += 0.7 * max((_bounty(bot, [unit, *others], area, r) for r in rivals), default=0)
    return value


def _urge(bot: Assessment, wanted: Wanted) -> float:
    if wanted.term is BATTLE and wanted.area is not None and wanted.rival != NOBODY:
        return _bounty(bot, bot.mine(wanted.area), wanted.area, wanted.rival)
    if wanted.term is SUMMON and bot.game.state.round > 1:
        # He must never face a Great Old One without cheap bodies beside him.
        guard = sum(u.kind.rank == 1 and not u.kind.token for u in bot.game.mapped(bot.seat))
        value = 2.5 if guard < 3 else 0.0
        if wanted.kind is cc.FLYING_POLYP and bot.has(cc.INVISIBILITY):
            value += 1.0
        return value
    if wanted.term is BUILD:
        return 2.5 if bot.lacks(cc.FOUR_GATES) else 0.0
    return 6.0 if wanted.term is CAPTURE and bot.lacks(cc.CAPTURE_ONE) else 0.0


Plan(
    cc.CRAWLING_CHAOS,
    (cc.THOUSAND_FORMS, cc.EMISSARY, cc.INVISIBILITY, cc.ABDUCT, cc.SEEK_AND_DESTROY),
    _pull,
    _urge,
)


@action(*cc.PAYMENTS)
def pay(bot: Assessment, wanted: Wanted) -> float:
    """Pay for your spellbooks before Rituals need the Power."""
    value = min(16.0, 3.5 * bot.game.state.round)
    if bot.game.state.round > 2:
        value += 0.4 * wanted.cost
    return value


@action(cc.THOUSAND_FORMS)
def thousand_forms(bot: Assessment, wanted: Wanted) -> float:
    """It is free, and pays best when your rivals have little Power left."""
    rich = sum(bot.game[rival].power for rival in bot.rivals) > 5
    return 15.0 if bot.me.power <= 3 or not rich else 2.5


@on_pick(cc.THOUSAND_FORMS)
def pledge(bot: Assessment, move: Pick) -> float:
    """Pledge only your share, or a little to deny a strong rival a lot."""
    bargain = bot.question.context
    assert isinstance(bargain, Bargain)
    missing, pledges = bargain.missing, dict(bargain.pledges)
    given, stake = move.amounts[0], missing + sum(pledges.values())
    denied = 0.45 * stake * bot.menace[bargain.caster]
    total = pledges[bot.seat] + given
    if given == missing:
        return denied - total
    return 0.1 * given if total <= min(denied, stake / len(pledges) + 0.5) else -9.0


@on_pick(cc.HARBINGER)
def harbinger(bot: Assessment, move: Pick) -> float:
    """Elder Signs win the game; take the Power only while spellbooks are still to be paid for."""
    needy = len(bot.me.books) < 4 and not bot.endgame
    if move.way == cc.TAKE_SIGNS.id:
        return move.amounts[0] * SIGN
    return move.amounts[0] * (0.9 if needy else 0.5)


def _outlook(bot: Assessment, ours: list[Unit], theirs: list[Unit]) -> float:
    """Of the Battle in progress, if only these units were left in it."""
    side, enemy = bot.sides
    if not (ours and theirs):
        return 0.0
    dealt = bot.harm(bot.dice(ours, side.area, enemy.seat), theirs)
    escort = sum(not unit.kind.great for unit in theirs)
    hunting = escort < len(theirs) and any(unit.kind is cc.NYARLATHOTEP for unit in ours)
    suffered = bot.harm(bot.dice(theirs, side.area, bot.seat), ours)
    shield = 1.5 * escort if hunting else 0.0
    return dealt - suffered - shield


def _without(bot: Assessment, *gone: Unit) -> float:
    """What is gained by these units leaving the Battle."""
    ours, theirs = (side.units for side in bot.sides)
    ids = {unit.id for unit in gone}
    left = ([unit for unit in units if unit.id not in ids] for units in (ours, theirs))
    return _outlook(bot, *left) - _outlook(bot, ours, theirs)


@action(cc.ABDUCT)
def abduct(bot: Assessment, wanted: Wanted) -> float:
    """A Nightgaunt is worth less than whatever they must give up."""
    side, enemy = bot.sides
    prey = min((unit for unit in enemy.units if unit.kind.small), key=bot.loss)
    return bot.loss(prey) - 1 + _without(bot, prey, side.of(cc.NIGHTGAUNT)[0])


@action(cc.INVISIBILITY)
def invisibility(bot: Assessment, wanted: Wanted) -> float:
    """The Battle goes better without that unit."""
    assert wanted.unit
    return _without(bot, wanted.unit) - 0.05


@action(cc.SEEK_AND_DESTROY)
def seek_and_destroy(bot: Assessment, wanted: Wanted) -> float:
    """The Horror is needed more in this Battle than where it stands."""
    assert wanted.unit
    ours, theirs = (side.units for side in bot.sides)
    gain = _outlook(bot, [*ours, wanted.unit], theirs) - _outlook(bot, ours, theirs)
    return 1 + gain - 0.3 * bot.worth(wanted.unit, wanted.unit.place)

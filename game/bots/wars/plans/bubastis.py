"""Bubastis: every Cat out and beside an enemy, and Bastet at the richest Gate."""

from game.bots.wars.assessment import GATE, Assessment, Plan
from game.bots.wars.common import points_of, ritual_worth
from game.bots.wars.distances import steps_to
from game.bots.wars.hints import action, on_kind, on_no, on_seat
from game.bots.wars.wanted import Wanted
from game.core.data import NOBODY
from game.wars.factions import bubastis as bb
from game.wars.model.battles import KILL, expected
from game.wars.model.moves import Regarding
from game.wars.model.units import Kind, Unit
from game.wars.phases.battle import BATTLE, fighters


def _is_to_die(bot: Assessment, unit: Unit) -> bool:
    """Its loss would earn a spellbook."""
    if not bot.has_awakened(bb.BASTET) and len(bot.game.mapped(bot.seat, unit.kind)) < 2:
        return False
    if unit.kind is bb.URANUS_CAT:
        return bot.lacks(bb.LOSE_LARGE)
    return unit.kind in (bb.MARS_CAT, bb.SATURN_CAT) and bot.lacks(bb.LOSE_SMALL)


def _sacrifice(bot: Assessment, ours: list[Unit], area: int, rival: int) -> float:
    """0 to 1: the chance of such a loss in a Battle there."""
    if not any(_is_to_die(bot, unit) for unit in ours):
        return 0.0
    dice = bot.dice(fighters(bot.game, rival, area), area, bot.seat)
    shielded = any(unit.kind is bb.BASTET for unit in ours)
    chance = 1 - (1 - expected(1, KILL)) ** dice
    return chance / 4 if shielded else chance


def _attention(bot: Assessment, area: int) -> float:
    """The points of Requires Attention with Bastet there."""
    ritual = bb.attention(bot.game, bot.seat, area)
    return points_of(ritual.doom, ritual.signs) if ritual else 0.0


def _pull(bot: Assessment, unit: Unit, area: int) -> float:
    game = bot.game
    rivals = game.rivals_in(bot.seat, area)
    others = [other for other in bot.mine(area) if other.id != unit.id]
    if unit.kind is bb.BASTET:
        awake = any(map(game.can_take_turn, rivals))
        return _attention(bot, area) * (0.8 if awake else 1.2)
    if unit.kind not in bb.CATS:
        return 0.0
    if area not in game.on_board:
        return -3.0 if unit.kind is bb.EARTH_CAT and bot.lacks(bb.EMPTY_MOON) else 0.0
    value = 0.0
    is_only_cat = all(other.kind not in bb.CATS for other in others)
    if bot.lacks(bb.START_AREAS) and is_only_cat and any(game[r].start == area for r in bot.rivals):
        value += 5.0
    if rivals and bot.has(bb.AILUROPHOBIA):
        kin = [cat for cat in game.mapped(bot.seat, unit.kind) if cat.id != unit.id]
        covered = any(c.place in game.on_board and game.rivals_in(bot.seat, c.place) for c in kin)
        if not covered:
            value += 3.5
    if _is_to_die(bot, unit):
        if bot.is_unopposed:  # few enemies can Kill, so it must go and find one
            armed = [
                a for a in game.on_board if any(u.kind.rank for u in game.hostile(bot.seat, a))
            ]
            value += max(0, 3 - steps_to(game, area, armed))
        value += 14 * max((_sacrifice(bot, [unit, *others], area, r) for r in rivals), default=0)
    return value


def _urge(bot: Assessment, wanted: Wanted) -> float:
    game, kind = bot.game, wanted.kind
    if kind in bb.CATS:
        value = 1.0
        if not game.in_play(bot.seat, kind):
            value += 7.0 if game.pool(bot.seat, bb.BASTET) else 4.0
        if kind is bb.EARTH_CAT:
            value += 1.0
        return value
    if kind is bb.BASTET and wanted.area is not None:
        on_the_moon = 0.0 if wanted.area in game.on_board else 1.0
        return 3.0 + on_the_moon
    if wanted.term is BATTLE and wanted.rival != NOBODY and wanted.area is not None:
        ours = fighters(game, bot.seat, wanted.area)
        return 20 * _sacrifice(bot, ours, wanted.area, wanted.rival)
    return 0.0


def _reserve(bot: Assessment) -> int:
    kinds = {cat.kind for cat in bb.cats(bot.game, bot.seat)}
    return 6 if len(kinds) == len(bb.CATS) and bot.game.pool(bot.seat, bb.BASTET) else 0


def _martyr(bot: Assessment, unit: Unit) -> float:
    return 10.0 if _is_to_die(bot, unit) else 0.0


_BOOKS = (bb.AILUROPHOBIA, bb.CATABOLISM, bb.ZAGAZIG, bb.PREDATOR, bb.CATNAPPING, bb.SAVAGERY)
Plan(bb.BUBASTIS, _BOOKS, _pull, _urge, _reserve, _martyr)


@action(bb.PAY)
def pay(bot: Assessment, wanted: Wanted) -> float:
    """A spellbook for 2 Power, on a turn with nothing better to do."""
    overdue = 12 if len(bot.me.books) >= 4 or bot.endgame else 0
    return 1.0 + 1.5 * bot.game.state.round + overdue


@action(bb.REQUIRES_ATTENTION)
def requires_attention(bot: Assessment, wanted: Wanted) -> float:
    """Bastet's Ritual is your main score."""
    return ritual_worth(bot, wanted) + 1.5


def _nap(bot: Assessment, area: int, rival: int) -> float:
    units = bot.game.units(rival, area)
    gate = 0.5 * GATE if bot.holder(area) == rival else 0.0
    return bot.menace[rival] * (gate + 0.7 * len(units))


@action(bb.CATNAPPING)
def catnapping(bot: Assessment, wanted: Wanted) -> float:
    """It empties a Gate, and they pay you to come home."""
    area = wanted.root
    assert area is not None
    best = max(_nap(bot, area, rival) for rival in bot.game.rivals_in(bot.seat, area))
    # Bastet needs the Power to find another audience before the Doom Phase.
    stranded = 10.0 if bot.me.power < 2 else 0.0
    return 1.5 * best - 1.0 - stranded


@on_seat(bb.CATNAPPING)
def napper(bot: Assessment, rival: int) -> float:
    """That army is missed most."""
    return _nap(bot, bot.its_area, rival)


@on_no(bb.CATNAPPING)
def enough_napping(bot: Assessment, regarding: Regarding) -> float:
    """Send one army only: two would Pain each other home free."""
    return 99.0


@action(bb.ZAGAZIG)
def zagazig(bot: Assessment, wanted: Wanted) -> float:
    """More Kills on both sides suit you here."""
    ours, theirs = bot.sides
    dealt = bot.harm(bot.dice(ours.units, ours.area, theirs.seat), theirs.units)
    taken = 0.0
    if not theirs.untouchable:
        taken = bot.harm(bot.dice(theirs.units, ours.area, bot.seat), ours.units)
    wanted_loss = 6.0 if any(_is_to_die(bot, unit) for unit in ours.units) else 0.0
    return dealt - taken + wanted_loss


@action(bb.SAVAGERY)
def savagery(bot: Assessment, wanted: Wanted) -> float:
    """Four more dice for each Cat from Saturn are worth 1 Power."""
    ours, theirs = bot.sides
    dice = bot.dice(ours.units, ours.area, theirs.seat)
    more = dice + bb.SAVAGE_DICE * len(ours.of(bb.SATURN_CAT))
    return bot.harm(more, theirs.units) - bot.harm(dice, theirs.units) - 0.8


@on_kind(bb.PREDATOR)
def predator(bot: Assessment, kind: Kind) -> float:
    """That is the dearest loss to repeat."""
    return 6.0 + kind.cost

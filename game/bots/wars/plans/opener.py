"""Opener of the Way: build Gates, grow by fighting, and time the two Dragons."""

from game.bots.wars.assessment import GATE, Assessment, Plan
from game.bots.wars.distances import steps_to
from game.bots.wars.hints import action, on_unit, on_yes
from game.bots.wars.wanted import Wanted
from game.core.data import NOBODY
from game.wars.factions import opener
from game.wars.factions.opener import ABOMINATION, MUTANT, SPAWN, YOG_SOTHOTH
from game.wars.model.battles import KILL, scored
from game.wars.model.moves import Regarding
from game.wars.model.units import ACOLYTE, Unit
from game.wars.phases import gates
from game.wars.phases.actions import SUMMON, rank
from game.wars.phases.battle import BATTLE, fighters


def _pull(bot: Assessment, unit: Unit, area: int) -> float:
    game, seat = bot.game, bot.seat
    value = 0.0
    if unit.kind is YOG_SOTHOTH and bot.lacks(opener.GODS_MEET):
        gods = [u.place for u in game.state.units if u.owner != seat and u.kind.great]
        steps = steps_to(game, area, gods)
        meeting = 4 if steps == 0 else 0
        value += 3.2 * max(0, 4 - steps) + meeting
    if unit.kind.rank and not unit.kind.great and bot.lacks(opener.ENEMY_GATES):
        theirs = {place for who, place in game.all_gates() if who not in (seat, NOBODY)}
        unvisited = [p for p in theirs if p in game.on_map and all(u is unit for u in bot.mine(p))]
        value += 2.4 * max(0, 3 - steps_to(game, area, unvisited))
    if bot.is_unopposed and bot.lacks(opener.TWELVE_GATES) and game.keeps_gates(unit):
        # Nobody else will build them, so it leaves each Gate for the next empty area.
        alone = all(other is unit or not game.keeps_gates(other) for other in bot.mine(area))
        if alone and game.has_room_for_gate(area) and bot.me.power > 3:
            value += 3.0
    return value


def _urge(bot: Assessment, wanted: Wanted) -> float:
    game, seat = bot.game, bot.seat
    if wanted.means(SUMMON, SPAWN):
        needed = game.pool(seat, YOG_SOTHOTH) and not game.mapped(seat, SPAWN)
        return 6.0 if needed and game.state.round > 1 else 0.0
    if wanted.means(SUMMON, ABOMINATION):
        return 0.0 if game.mapped(seat, ABOMINATION) else 1.0
    if wanted.term is gates.BUILD:
        return 2.0 if bot.lacks(opener.TWELVE_GATES) else 0.0
    if wanted.term is BATTLE and wanted.area is not None and wanted.rival != NOBODY:
        ours = fighters(game, seat, wanted.area)
        rising = sum(unit.kind in (MUTANT, ABOMINATION) for unit in ours)
        answered = bot.dice(fighters(game, wanted.rival, wanted.area), wanted.area, seat)
        value = 1.2 * rising if opener.FAVORED_ONES.holds(game, seat) else 0.0
        if bot.lacks(opener.LOSE_A_UNIT) and any(not unit.kind.great for unit in ours):
            value += 2.0 * min(answered, 4)
        return value
    return 0.0


def _reserve(bot: Assessment) -> int:
    game, seat = bot.game, bot.seat
    ready = game.pool(seat, YOG_SOTHOTH) and game.mapped(seat, SPAWN)
    return YOG_SOTHOTH.cost if ready and bot.me.power >= YOG_SOTHOTH.cost else 0


Plan(
    opener.OPENER,
    (
        opener.BREAK_THROUGH,
        opener.FAVORED_ONES,
        opener.ASCENDING,
        opener.DESCENDING,
        opener.DREAD_CURSE,
        opener.CHANNEL_POWER,
    ),
    _pull,
    _urge,
    _reserve,
)


@action(opener.BEYOND_ONE)
def beyond_one(bot: Assessment, wanted: Wanted) -> float:
    """Carry the Gate away from its guards, to where your Cultists can hold it."""
    game, carrier, to = bot.game, wanted.unit, wanted.area
    assert carrier and to is not None
    origin, waiting = carrier.place, any(map(game.keeps_gates, bot.mine(to)))
    risk = bot.danger(to, max(carrier.kind.rank, rank(bot.mine(to))))
    value = bot.site(to) - 5 * risk - 1.5 * len(game.hostile(bot.seat, to))
    holder = bot.holder(origin)
    if holder == bot.seat:
        return value + 5 * bot.danger(origin, rank(bot.mine(origin))) - bot.site(origin) - 1
    if holder == NOBODY:
        return value + (GATE if waiting else 2.0)
    if bot.me.power <= 2:
        return value
    keeper = 3.0 if waiting else 0.0
    return value + (4.0 + keeper)


@on_unit(opener.FAVORED_ONES)
def promote(bot: Assessment, unit: Unit) -> float:
    """Promote the greatest first, to free its figure, but leave the Acolyte on a Gate alone."""
    game = bot.game
    if unit.kind is ACOLYTE:
        return 0.5 if not game.gate_under(unit) and not game.pool(bot.seat, ACOLYTE) else -1.0
    if unit.kind is SPAWN:
        spare = not game.pool(bot.seat, YOG_SOTHOTH) and len(game.pool(bot.seat, MUTANT)) > 2
        return 4.0 if spare else -1.0
    return float(unit.kind.cost)


@action(opener.CHANNEL_POWER)
def channel_power(bot: Assessment, wanted: Wanted) -> float:
    """With so many misses, a second roll is worth 1 Power."""
    side, enemy = bot.sides
    misses = scored(side.faces, None)
    spare = len(enemy.units) - scored(side.faces, KILL)
    return misses - 3.5 if spare > 0 else -1.0


@action(opener.DREAD_CURSE)
def dread_curse(bot: Assessment, wanted: Wanted) -> float:
    """The Curse falls on a lone Great Old One or a thinly held Gate."""
    game, area = bot.game, wanted.area
    assert area is not None
    (dice,) = wanted.amounts
    harms = [
        bot.harm(dice, game.units(rival, area)) * bot.menace[rival]
        for rival in game.rivals_in(bot.seat, area)
    ]
    return 1.2 * max(harms) - wanted.cost


@action(opener.ASCENDING)
def dragon_ascending(bot: Assessment, wanted: Wanted) -> float:
    """You are nearly spent, and that rival is rich."""
    gain = bot.game[wanted.rival].power - bot.me.power
    return 2.0 * (gain - (3.5 if bot.endgame else 6.5))


@on_yes(opener.DESCENDING)
def dragon_descending(bot: Assessment, regarding: Regarding) -> float:
    """Save it for four Gates or more, or for the last Ritual."""
    return 1.0 if bot.endgame or regarding.amount >= 4 else -1.0

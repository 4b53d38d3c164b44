"""Windwalker: save Power early, awaken both gods, then march one great army."""

from game.bots.wars.assessment import Assessment, Plan
from game.bots.wars.distances import steps_to
from game.bots.wars.hints import action, on_kind, on_unit, on_yes
from game.bots.wars.wanted import Wanted
from game.core.data import NOBODY
from game.wars.factions import windwalker
from game.wars.factions.windwalker import GNOPH_KEH, ITHAQUA, RHAN_TEGOTH
from game.wars.model.battles import KILL, expected
from game.wars.model.moves import Regarding
from game.wars.model.state import BOOKS_TO_WIN
from game.wars.model.units import ACOLYTE, Kind, Unit
from game.wars.phases import gates, movement
from game.wars.phases.actions import AWAKEN, SUMMON, rank
from game.wars.phases.gathering import income


def _sites(bot: Assessment) -> list[int]:
    """The glyph areas where it still needs a Gate: for the spellbook, or for Ithaqua."""
    game, me = bot.game, bot.me
    poles = windwalker.poles(game, bot.seat)
    if bot.lacks(windwalker.FAR_GATE):
        return [area for area in poles if area != me.start]
    return (
        poles if bot.lacks(windwalker.AWAKEN_ITHAQUA) and not any(map(game.gates_in, poles)) else []
    )


def _pull(bot: Assessment, unit: Unit, area: int) -> float:
    game = bot.game
    if not (sites := _sites(bot)):
        return 0.0
    others = [u for site in sites for u in bot.mine(site) if u is not unit]
    if not game.keeps_gates(unit):
        return 5.0 if area in sites and not any(other.kind.rank for other in others) else 0.0
    if any(map(game.keeps_gates, others)):
        return 0.0
    steps = steps_to(game, area, sites)
    if steps == 0:
        return 9.0
    return 0.0 if others else 3.0 * max(0, 3 - steps)


def _urge(bot: Assessment, wanted: Wanted) -> float:
    game, area = bot.game, wanted.area
    if area is None:
        return 0.0
    if wanted.term is gates.BUILD:
        return 4.0 if area in _sites(bot) else 0.0
    if wanted.means(AWAKEN, RHAN_TEGOTH):
        value = 3.0 if area in _sites(bot) else 0.0
        if len(bot.gates) < 2 and game.state.round < 3:
            value -= 14.0
        return value
    if wanted.means(AWAKEN, ITHAQUA):
        if bot.holder(area) != bot.seat:
            return 2.0
        return -1.0 if bot.me.power >= 9 or game.state.round > 3 else -10.0
    if wanted.means(SUMMON, GNOPH_KEH):
        return 2.5  # each one cheapens the next
    if wanted.term is movement.CARRY and wanted.unit and wanted.unit.kind.rank:
        return 1.0
    return 0.0


def _reserve(bot: Assessment) -> int:
    waiting = not (bot.has_awakened(RHAN_TEGOTH) and bot.has_awakened(ITHAQUA))
    return 6 if waiting and bot.game.state.round > 1 and bot.me.power >= 6 else 0


Plan(
    windwalker.WINDWALKER,
    (
        windwalker.CANNIBALISM,
        windwalker.HERALD,
        windwalker.ICE_AGE,
        windwalker.ARCTIC_WIND,
        windwalker.HOWL,
        windwalker.BERSERKERGANG,
    ),
    _pull,
    _urge,
    _reserve,
)


@action(windwalker.HIBERNATE)
def hibernate(bot: Assessment, wanted: Wanted) -> float:
    """The Power is kept, grows with every enemy Great Old One, and may make you First Player."""
    game, me = bot.game, bot.me
    if game.state.ending:
        return -1.0
    gain = windwalker.hibernation_gain(game, bot.seat)
    lead = 0.0
    if windwalker.FIRST.holds(game, bot.seat):
        incomes = [sum(each.power for each in income(game, seat)) for seat in game.seats]
        # Rivals with Power in hand are likely to build or Recruit yet.
        best = max(incomes[r] + min(3, game[r].power / 2) for r in bot.rivals)
        margin = incomes[bot.seat] + me.power + gain - best
        if margin > 0:
            lead = max(0.0, 5.0 + game.state.round - max(0, margin - 3))
    return 1.5 + lead + (0.6 * gain if me.power <= gain else 0.0)


@on_yes(windwalker.ETERNAL)
def eternal(bot: Assessment, regarding: Regarding) -> float:
    """Always pay to cancel a Kill; for a Pain, only with Power to spare."""
    return 1.0 if regarding.result is KILL or bot.me.power > 5 else -1.0


@action(windwalker.CLAIM)
def claim(bot: Assessment, wanted: Wanted) -> float:
    """No more Elder Signs are to be had by waiting, or the sixth spellbook is needed now."""
    (signs,) = wanted.amounts
    last = len(bot.me.books) == BOOKS_TO_WIN - 1 and (bot.endgame or bot.is_unopposed)
    return 20.0 if last or signs == min(3, len(bot.rivals)) else -20.0


@action(windwalker.GIVE_UP)
def give_up_ithaqua(bot: Assessment, wanted: Wanted) -> float:
    """Your opponent may never earn six spellbooks, and you are far enough ahead."""
    lead = bot.me.doom - bot.game[bot.rivals[0]].doom
    return 15.0 if bot.endgame and lead > 8 else -20.0


@on_kind(windwalker.CANNIBALISM)
def cannibalism(bot: Assessment, kind: Kind) -> float:
    """An Acolyte where he is safe, and otherwise a Wendigo."""
    if kind is not ACOLYTE:
        return 1.0
    area = bot.its_area
    return 2.0 - 3.0 * bot.danger(area, rank(bot.mine(area)))


@action(windwalker.HOWL)
def howl(bot: Assessment, wanted: Wanted) -> float:
    """Howl, unless the unit you want dead could be the one that leaves."""
    side, enemy = bot.sides
    kills = expected(bot.dice(side.units, side.area, side.opponent), KILL)
    return -1.0 if kills >= len(enemy.units) else 1.0


@on_unit(windwalker.HOWL)
def flee_the_howl(bot: Assessment, unit: Unit) -> float:
    """Send away a unit that rolls few dice and holds no Gate."""
    battle = bot.game.battle
    assert battle
    # The side that it fights on is not always its owner's.
    side = next(side for side in battle.sides if any(u.id == unit.id for u in side.units))
    dice = bot.dice([unit], unit.place, side.opponent)
    on_gate = 9.0 if bot.game.gate_under(unit) else 0.0
    return -dice - on_gate


@action(windwalker.ICE_AGE)
def ice_age(bot: Assessment, wanted: Wanted) -> float:
    """The Ice Age guards your weakest Gate."""
    game = bot.game
    assert wanted.area is not None

    def need(area: int) -> float:
        if bot.holder(area) in (None, NOBODY) or area not in bot.gates:
            return 0.0
        return 3.5 + 5 * bot.danger(area, rank(bot.mine(area)))

    return need(wanted.area) - sum(map(need, game.tokens(windwalker.ICE))) - 0.1

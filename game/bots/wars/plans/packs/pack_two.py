"""Pack Two: awaken a god with spare Power, use it, and hunt a spider that is about to win."""

from game.bots.wars.assessment import Assessment, Plan
from game.bots.wars.cards import spare, sweep
from game.bots.wars.distances import steps_to
from game.bots.wars.hints import action, on_area, on_pick
from game.bots.wars.wanted import Wanted
from game.wars.model.moves import Pick
from game.wars.model.units import Unit
from game.wars.neutrals.pack_two import atlach_nacha, bokrug, father_dagon, ghatanothoa
from game.wars.neutrals.pack_two.atlach_nacha import ATLACH_NACHA, COSMIC_WEB, SPINNERETS, WEB
from game.wars.neutrals.pack_two.father_dagon import FATHER_DAGON, INNSMOUTH_LOOK, TSUNAMI
from game.wars.phases.actions import AWAKEN, rank
from game.wars.phases.battle import BATTLE, fighters

ALARM = 3  # Webs down when its rivals turn on the spider


def _dangerous_spider(bot: Assessment) -> Unit | None:
    if len(bot.game.tokens(WEB)) < ALARM:
        return None
    return next((u for rival in bot.rivals for u in bot.game.mapped(rival, ATLACH_NACHA)), None)


def _alarm(bot: Assessment) -> float:
    return 3.0 * (len(bot.game.tokens(WEB)) - ALARM + 1)


def _pull(bot: Assessment, unit: Unit, area: int) -> float:
    game = bot.game
    webs = game.tokens(WEB)
    if unit.kind is ATLACH_NACHA and len(webs) < WEB.most:
        armed = sum(
            u.kind.rank for near in game.adjacent(area) for u in game.hostile(bot.seat, near)
        )
        new_web = 0.0 if area in webs else 5.5 + len(webs)
        return new_web - len(game.hostile(bot.seat, area)) - 0.1 * armed
    if unit.kind.rank and (spider := _dangerous_spider(bot)):
        dice = bot.dice([unit], spider.place, spider.owner)
        steps = steps_to(game, area, [spider.place])
        return _alarm(bot) * min(1.5, dice / 3) * max(0.0, 1 - 0.35 * steps)
    return 0.0


def _urge(bot: Assessment, wanted: Wanted) -> float:
    spider = _dangerous_spider(bot) if wanted.term is BATTLE else None
    if not spider or (wanted.area, wanted.rival) != (spider.place, spider.owner):
        return 0.0
    dice = bot.dice(fighters(bot.game, bot.seat, spider.place), spider.place, spider.owner)
    return _alarm(bot) * (1 + dice / 3)


def _to_acolytes(bot: Assessment, unit: Unit, area: int) -> float:
    if unit.kind is not ghatanothoa.GHATANOTHOA or _dangerous_spider(bot):
        return 0.0
    return 1.0 * sum(u.kind.acolyte for u in bot.game.hostile(bot.seat, area))


def _to_sea(bot: Assessment, unit: Unit, area: int) -> float:
    if unit.kind is not FATHER_DAGON or _dangerous_spider(bot):
        return 0.0
    return 1.0 if bot.game.areas[area].ocean else 0.0


Plan(atlach_nacha.CARD, pull=_pull, urge=_urge)
Plan(ghatanothoa.CARD, pull=_to_acolytes)
Plan(father_dagon.CARD, pull=_to_sea)


@action(AWAKEN, of=[ATLACH_NACHA])
def awaken_spider(bot: Assessment, wanted: Wanted) -> float:
    """Six Webs win the game, whoever spun the first ones."""
    return 4.4 + 0.6 * len(bot.game.tokens(WEB)) ** 2 + spare(bot, wanted)


@action(AWAKEN, of=[bokrug.BOKRUG, ghatanothoa.GHATANOTHOA])
def awaken_curse(bot: Assessment, wanted: Wanted) -> float:
    """It is a cheap Great Old One, and a lasting nuisance to your rivals."""
    return 3.8 + spare(bot, wanted)


@action(AWAKEN, of=[FATHER_DAGON])
def awaken_dagon(bot: Assessment, wanted: Wanted) -> float:
    """His Tsunamis empty Gates, and units at sea earn 6 Power a round."""
    at_sea = sum(bot.game.areas[unit.place].ocean for unit in bot.game.mapped(bot.seat))
    return 3.2 + 0.5 * min(at_sea, 4) + spare(bot, wanted)


@action(SPINNERETS)
def spin(bot: Assessment, wanted: Wanted) -> float:
    """Each Web brings the outright win nearer."""
    return 8.0 + 2 * len(bot.game.tokens(WEB))


@action(COSMIC_WEB)
def cosmic_web(bot: Assessment, wanted: Wanted) -> float:
    """It wins the game."""
    return 1000.0


@action(bokrug.GIVE)
def give_bokrug(bot: Assessment, wanted: Wanted) -> float:
    """His curse will cost that rival something in every Doom Phase."""
    return 6.0 * bot.menace[wanted.rival] - 1.2


@on_pick(bokrug.SARNATH)
def penalty(bot: Assessment, move: Pick) -> float:
    """That is the smaller loss."""
    if move.way == bokrug.LOSE_SIGN.id:
        return -sum(bot.me.signs) / len(bot.me.signs) * (4 if bot.endgame else 2.5)
    return -max(bot.loss(unit) for unit in bot.game.mapped(bot.seat) if unit.kind.small)


@on_area(bokrug.GHOSTS_OF_IB)
def rise(bot: Assessment, area: int) -> float:
    """He guards most there."""
    return bot.worth(bot.game.pool(bot.seat, bokrug.BOKRUG)[0], area)


@action(TSUNAMI)
def tsunami(bot: Assessment, wanted: Wanted) -> float:
    """It sweeps a rival off a Gate."""
    assert wanted.area is not None
    return sweep(bot, [unit for unit in bot.game.at(wanted.area) if unit.kind.cultist]) - 0.8


@action(INNSMOUTH_LOOK)
def innsmouth_look(bot: Assessment, wanted: Wanted) -> float:
    """That Acolyte is missed least, and the Power can pay for a Ritual."""
    assert wanted.unit
    return 30.0 - bot.loss(wanted.unit) + 0.2 * len(bot.mine(wanted.unit.place))


@action(ghatanothoa.MUMMIFY)
def mummify(bot: Assessment, wanted: Wanted) -> float:
    """Mummies gather no Power, and cannot run from a Capture."""
    units = ghatanothoa.victims(bot.game, bot.seat)
    guarded = 0.5 if rank(bot.game.hostile(bot.seat, units[0].place)) == 2 else 0.0
    return sum(2.0 * bot.menace[unit.owner] for unit in units) - 0.8 + guarded


@action(ghatanothoa.EARN)
def execration(bot: Assessment, wanted: Wanted) -> float:
    """With Power to spare, make Mummify free for good."""
    too_late = 3 if bot.endgame else 0
    return 0.8 * len(ghatanothoa.victims(bot.game, bot.seat)) - 0.8 - too_late

"""Independents: awaken one with spare Power, use it, and hunt a spider that is about to win."""

from game.bots.wars.distances import steps_to
from game.bots.wars.hints import Plan, action, answer
from game.bots.wars.sight import GATE, Sight
from game.core.decisions import Option
from game.wars.actions import rank
from game.wars.battle import BATTLE, fighters
from game.wars.neutrals import bokrug, ghatanothoa
from game.wars.neutrals.atlach_nacha import ATLACH_NACHA, COSMIC_WEB, SPINNERETS, WEB, WEBS
from game.wars.neutrals.father_dagon import FATHER_DAGON, INNSMOUTH_LOOK, TSUNAMI
from game.wars.table import BOOKS_TO_WIN
from game.wars.units import Unit
from game.wars.windows import Action

ALARM = 3  # Webs down when its rivals turn on the spider


def _dangerous_spider(sight: Sight) -> Unit | None:
    if len(sight.game.tokens(WEB)) < ALARM:
        return None
    return next((u for rival in sight.rivals for u in sight.game.mapped(rival, ATLACH_NACHA)), None)


def _alarm(sight: Sight) -> float:
    return 3.0 * (len(sight.game.tokens(WEB)) - ALARM + 1)


def _pull(sight: Sight, unit: Unit, area: int) -> float:
    game = sight.game
    if unit.kind is ATLACH_NACHA and len(webs := game.tokens(WEB)) < WEBS:
        armed = sum(
            u.kind.rank for near in game.adjacent(area) for u in game.hostile(sight.seat, near)
        )
        return (
            (area not in webs) * (5.5 + len(webs))
            - len(game.hostile(sight.seat, area))
            - 0.1 * armed
        )
    if unit.kind.rank and (spider := _dangerous_spider(sight)):
        dice = sight.dice([unit], spider.place, spider.owner)
        steps = steps_to(game, area, [spider.place])
        return _alarm(sight) * min(1.5, dice / 3) * max(0.0, 1 - 0.35 * steps)
    if unit.kind is ghatanothoa.GHATANOTHOA:
        return 1.0 * sum(u.kind.acolyte for u in game.hostile(sight.seat, area))
    if unit.kind is FATHER_DAGON:
        return 1.0 * game.areas[area].ocean
    return 0.0


def _urge(sight: Sight, wanted: Action) -> float:
    spider = _dangerous_spider(sight) if wanted.name == BATTLE else None
    if not spider or (wanted.area, wanted.rival) != (spider.place, spider.owner):
        return 0.0
    dice = sight.dice(fighters(sight.game, sight.seat, spider.place), spider.place, spider.owner)
    return _alarm(sight) * (1 + dice / 3)


Plan("", pull=_pull, urge=_urge)


def _spare(sight: Sight, wanted: Action) -> float:
    """Its own spellbooks come first, and the last of its Power is needed to use the god."""
    left = sight.me.power - wanted.cost
    return 0.25 * min(left, 6) - 0.3 * (BOOKS_TO_WIN - len(sight.me.books)) - 2 * sight.endgame


@action(f"Awaken {ATLACH_NACHA.name}")
def awaken_spider(sight: Sight, wanted: Action) -> float:
    """Six Webs win the game, whoever spun the first ones."""
    return 4.4 + 0.6 * len(sight.game.tokens(WEB)) ** 2 + _spare(sight, wanted)


@action(f"Awaken {bokrug.BOKRUG.name}", f"Awaken {ghatanothoa.GHATANOTHOA.name}")
def awaken_curse(sight: Sight, wanted: Action) -> float:
    """It is a cheap Great Old One, and a lasting nuisance to your rivals."""
    return 3.8 + _spare(sight, wanted)


@action(f"Awaken {FATHER_DAGON.name}")
def awaken_dagon(sight: Sight, wanted: Action) -> float:
    """His Tsunamis empty Gates, and units at sea earn 6 Power a round."""
    at_sea = sum(sight.game.areas[unit.place].ocean for unit in sight.game.mapped(sight.seat))
    return 3.2 + 0.5 * min(at_sea, 4) + _spare(sight, wanted)


@action(SPINNERETS.name)
def spin(sight: Sight, wanted: Action) -> float:
    """Each Web brings the outright win nearer."""
    return 8.0 + 2 * len(sight.game.tokens(WEB))


@action(COSMIC_WEB.name)
def cosmic_web(sight: Sight, wanted: Action) -> float:
    """It wins the game."""
    return 1000.0


@action(bokrug.GIVE)
def give_bokrug(sight: Sight, wanted: Action) -> float:
    """His curse will cost that rival something in every Doom Phase."""
    return 6.0 * sight.menace[wanted.rival] - 1.2


@answer(bokrug.SARNATH.name)
def penalty(sight: Sight, option: Option) -> float:
    """That is the smaller loss."""
    if option.facts == "sign":
        return -sum(sight.me.signs) / len(sight.me.signs) * (4 if sight.endgame else 2.5)
    return -max(sight.loss(unit) for unit in sight.game.mapped(sight.seat) if unit.kind.small)


@answer(bokrug.GHOSTS_OF_IB.name)
def rise(sight: Sight, option: Option) -> float:
    """He guards most there."""
    return sight.worth(sight.game.pool(sight.seat, bokrug.BOKRUG)[0], option.facts)


@action(TSUNAMI.name)
def tsunami(sight: Sight, wanted: Action) -> float:
    """It sweeps a rival off a Gate."""
    game, area = sight.game, wanted.area
    assert area is not None
    swept = [unit for unit in game.at(area) if unit.kind.cultist]
    harm = sum(sight.menace[u.owner] * (0.3 + 0.3 * GATE * bool(game.gate_under(u))) for u in swept)
    stuck = any(game.gate_under(u) and not game.can_take_turn(u.owner) for u in swept)
    return harm * (1 + stuck) - 0.8


@action(INNSMOUTH_LOOK.name)
def innsmouth_look(sight: Sight, wanted: Action) -> float:
    """That Acolyte is missed least, and the Power can pay for a Ritual."""
    assert wanted.unit
    return 30.0 - sight.loss(wanted.unit) + 0.2 * len(sight.mine(wanted.unit.place))


@action(ghatanothoa.MUMMIFY.name)
def mummify(sight: Sight, wanted: Action) -> float:
    """Mummies gather no Power, and cannot run from a Capture."""
    units = ghatanothoa.victims(sight.game, sight.seat)
    guarded = rank(sight.game.hostile(sight.seat, units[0].place)) == 2
    return sum(2.0 * sight.menace[unit.owner] for unit in units) - 0.8 + 0.5 * guarded


@action(ghatanothoa.EARN)
def execration(sight: Sight, wanted: Action) -> float:
    """With Power to spare, make Mummify free for good."""
    return 0.8 * len(ghatanothoa.victims(sight.game, sight.seat)) - 0.8 - 3 * sight.endgame

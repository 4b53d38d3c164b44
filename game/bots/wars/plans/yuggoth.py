"""Surgery, Slime Molds and the Watcher."""

from game.bots.wars.assessment import Assessment, Plan
from game.bots.wars.hints import action, on_area, on_unit
from game.bots.wars.wanted import Wanted
from game.core.data import NOBODY
from game.wars.model.units import Unit
from game.wars.yuggoth import laboratory
from game.wars.yuggoth.laboratory import SURGERY
from game.wars.yuggoth.pyramid import SLOPE
from game.wars.yuggoth.slime_molds import CALL, OVERLOOK, SLIME_MOLD
from game.wars.yuggoth.watcher import TOKEN, WAKING


def _as_subject(bot: Assessment, unit: Unit) -> float:
    """A Cylinder cannot walk, so it belongs on a Gate."""
    on_gate = 2.5 if bot.game.gate_under(unit) else 0.0
    return on_gate - 0.6 * unit.kind.cost - 2 * unit.kind.rank


def _site(bot: Assessment, area: int) -> float:
    place = bot.game.areas[area]
    value = 2.0 if SLOPE.is_in(place) else 0.0
    if laboratory.SYMBOL.is_in(place) or OVERLOOK.is_in(place):
        value += 1.0
    return value


Plan(None, site=_site)


@action(SURGERY)
def surgery(bot: Assessment, wanted: Wanted) -> float:
    """Cylinders hold your Gates through Pains, and free your Acolytes to be Recruited again."""
    assert wanted.unit
    keepers = [unit for unit in bot.game.in_play(bot.seat) if bot.game.gate_under(unit)]
    return _as_subject(bot, wanted.unit) + 0.7 * sum(not u.kind.passenger for u in keepers)


@on_unit(SURGERY)
def further_subject(bot: Assessment, unit: Unit) -> float:
    """A Cultist on a Gate need never move."""
    return _as_subject(bot, unit)


@action(CALL)
def call(bot: Assessment, wanted: Wanted) -> float:
    """A Slime Mold is 2 Combat for 1 Power or less."""
    assert wanted.area is not None
    slime = bot.game.pool(NOBODY, SLIME_MOLD)[0]
    out = len(bot.game.mapped(bot.seat, SLIME_MOLD))
    return 3.8 - wanted.cost - 0.4 * out + bot.prey(slime.kind.rank, wanted.area)


@on_area(WAKING)
def steer(bot: Assessment, area: int) -> float:
    """The Watcher does most harm to your rivals there."""
    game, dice = bot.game, bot.game.mark(TOKEN)
    return sum(
        bot.harm(dice, game.units(seat, area)) * bot.menace[seat] for seat in game.factions_in(area)
    )

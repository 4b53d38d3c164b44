"""Surgery and Slime Molds."""

from game.bots.wars.assessment import Assessment
from game.bots.wars.hints import action, answer
from game.core.decisions import Option
from game.wars.abilities.windows import Action
from game.wars.model.units import NOBODY, Unit
from game.wars.yuggoth.laboratory import SURGERY
from game.wars.yuggoth.slime_molds import CALL, SLIME_MOLD


def _as_subject(bot: Assessment, unit: Unit) -> float:
    """A Cylinder cannot walk, so it belongs on a Gate."""
    return 2.5 * bool(bot.game.gate_under(unit)) - 0.6 * unit.kind.cost - 2 * unit.kind.rank


@action(SURGERY.name)
def surgery(bot: Assessment, wanted: Action) -> float:
    """Cylinders hold your Gates through Pains, and free your Acolytes to be Recruited again."""
    assert wanted.unit
    keepers = [unit for unit in bot.game.in_play(bot.seat) if bot.game.gate_under(unit)]
    return _as_subject(bot, wanted.unit) + 0.7 * sum(not u.kind.passenger for u in keepers)


@answer(SURGERY.name)
def further_subject(bot: Assessment, option: Option) -> float:
    """A Cultist on a Gate need never move."""
    return 0.0 if option.facts is None else _as_subject(bot, option.facts)


@action(CALL.name)
def call(bot: Assessment, wanted: Action) -> float:
    """A Slime Mold is 2 Combat for 1 Power or less."""
    assert wanted.area is not None
    slime = bot.game.pool(NOBODY, SLIME_MOLD)[0]
    out = len(bot.game.mapped(bot.seat, SLIME_MOLD))
    return 3.8 - wanted.cost - 0.4 * out + bot.prey(slime.kind.rank, wanted.area)

"""Black Goat: spread with Monsters, wake Shub-Niggurath early, and sacrifice every round."""

from game.bots.wars.assessment import GATE, SIGN, Assessment, Plan
from game.bots.wars.hints import action, on_pick, on_unit
from game.bots.wars.wanted import Wanted
from game.core.data import NOBODY
from game.wars.factions import black_goat as bg
from game.wars.model.battles import ELIMINATED, KILL, Side
from game.wars.model.moves import Bargain, Pick
from game.wars.model.state import BOOKS_TO_WIN
from game.wars.model.units import ACOLYTE, CULTIST, Unit
from game.wars.phases import doom, gates
from game.wars.phases.actions import RECRUIT, SUMMON


def _areas_wanted(bot: Assessment) -> int:
    return min((n for n, spread in bg.SPREADS.items() if bot.lacks(spread)), default=0)


def _held(bot: Assessment) -> list[int]:
    return [area for area in bot.game.on_map if bot.mine(area)]


def _pull(bot: Assessment, unit: Unit, area: int) -> float:
    game, value = bot.game, 0.0
    if any(other.id != unit.id for other in bot.mine(area)):
        return 0.0
    if unit.kind.type == CULTIST and len(bot.gates) < 3 and bot.holder(area) is None:
        return 1.0
    if game.state.round == 1 or not bot.has_awakened(bg.SHUB_NIGGURATH):
        return 0.0
    if wanted := _areas_wanted(bot):
        within_reach = wanted - len(_held(bot)) <= bot.me.power
        haste = 2.0 + 0.5 * game.state.round if within_reach else 0.0
        value += 1.5 + haste
    if bot.lacks(bg.SHARE_AREAS):
        elsewhere = [a for a in _held(bot) if any(u.id != unit.id for u in bot.mine(a))]
        met = {rival for a in elsewhere for rival in game.rivals_in(bot.seat, a)}
        new = set(game.rivals_in(bot.seat, area)) - met
        value += len(new) * (1.0 + 0.7 * game.state.round) * (1 if unit.kind.rank else 0.5)
    if unit.kind is bg.FUNGI and bot.has(bg.GHROTH):
        value += 2.0
    return value


def _urge(bot: Assessment, wanted: Wanted) -> float:
    opening = bot.game.state.round == 1
    if wanted.kind is bg.SHUB_NIGGURATH:
        return -12.0 if opening else 4.0  # a second Gate first, or she starves
    if wanted.term is gates.BUILD:
        return 3.0 if len(bot.gates) < 3 else 0.0
    if wanted.term is RECRUIT:
        return 2.5
    if wanted.term is not SUMMON:
        return 0.0
    for_gates = 3 * min(len(bot.pioneers), 4 - len(bot.gates))
    if wanted.cost and bot.me.power - wanted.cost < for_gates <= bot.me.power + 2:
        return -6.0
    value = 0.0
    if len(bot.game.mapped(bot.seat)) < _areas_wanted(bot) + 2:
        value += 1.0
    if wanted.kind is bg.DARK_YOUNG and bot.has(bg.RED_SIGN):
        value += 3.0
    if not wanted.cost:
        value += 1.0
    # Once it has acted, a Summon competes with ending the turn, and not with the next Action.
    if bot.game.state.turn.acted and wanted.cost > 0 and bot.me.power > 2:
        value -= 4.5
    return value


Plan(
    bg.BLACK_GOAT,
    (bg.THOUSAND_YOUNG, bg.RED_SIGN, bg.BLOOD_SACRIFICE, bg.NECROPHAGY, bg.GHROTH),
    _pull,
    _urge,
)


@action(bg.GIVE_UP_TWO)
def give_up_two(bot: Assessment, wanted: Wanted) -> float:
    """A spellbook is worth two spare Cultists, which you can Recruit again."""
    game = bot.game
    spare = sum(u.kind.cultist and not game.gate_under(u) for u in game.mapped(bot.seat))
    if len(bot.me.books) == BOOKS_TO_WIN - 1 and (spare >= 2 or bot.endgame):
        return 20.0
    if spare < 2 or not bot.has_awakened(bg.SHUB_NIGGURATH):
        return -3.0
    can_replace = 4 if bot.me.power >= 2 else 0
    return 3.0 + 2.0 * game.state.round + can_replace


@action(bg.AVATAR)
def avatar(bot: Assessment, wanted: Wanted) -> float:
    """Shub-Niggurath does more good there, and whoever she displaces may leave a Gate empty."""
    game, area = bot.game, wanted.area
    shub = game.find(bot.seat, bg.SHUB_NIGGURATH)
    assert shub and area is not None
    gain = bot.worth(shub, area) - bot.worth(shub, shub.place) - 1.5
    if bot.holder(shub.place) == NOBODY:
        gain -= 0.7 * GATE  # Recruit onto that one first
    if wanted.rival in (bot.seat, NOBODY):
        return gain - 3
    small = [unit for unit in game.units(wanted.rival, area) if unit.kind.small]
    if all(unit.kind.type == CULTIST for unit in small):
        if len(small) == 1 and game.gate_under(small[0]):
            can_recruit = bot.me.power > 1 and game.pool(bot.seat, ACOLYTE)
            takeover = 0.5 * GATE if can_recruit else 0.0
            gain += 2 * bot.menace[wanted.rival] + takeover
        if any(unit.kind.rank and unit is not shub for unit in bot.mine(shub.place)):
            gain += 2
    return gain


@on_unit(bg.AVATAR)
def sent_by_avatar(bot: Assessment, unit: Unit) -> float:
    """That unit is least missed here, and safest there."""
    return -bot.loss(unit) + 2.0 * unit.kind.rank


@action(bg.GHROTH)
def ghroth(bot: Assessment, wanted: Wanted) -> float:
    """With your Fungi so spread, it is likely to cost your rivals several Cultists."""
    (areas,) = wanted.amounts
    return 0.7 * areas * (areas + 1) - 1.5


@on_pick(bg.GHROTH)
def pledge(bot: Assessment, move: Pick) -> float:
    """Give your share of spare Cultists, or else Black Goat decides."""
    bargain = bot.question.context
    assert isinstance(bargain, Bargain)
    missing, pledges = bargain.missing, dict(bargain.pledges)
    game = bot.game
    spare = sum(u.kind.cultist and not game.gate_under(u) for u in game.in_play(bot.seat))
    share = -(-(missing + sum(pledges.values())) // len(pledges))
    return -float(abs(min(spare, share) - pledges[bot.seat] - move.amounts[0]))


def _routed(bot: Assessment, side: Side, pains: int) -> float:
    """What this side loses by that many Pains."""
    units = sorted(side.units, key=bot.loss)
    left = [unit for unit in units if side.fate.get(unit.id) not in (KILL, ELIMINATED)]
    driven = [unit for unit in left if not unit.kind.passenger][:pains]
    return sum(0.3 + (5 if bot.game.gate_under(unit) else 0) for unit in driven)


@on_unit(bg.NECROPHAGY)
def necrophagy(bot: Assessment, ghoul: Unit) -> float:
    """More Pains there drive a rival from a Gate, or the Ghoul is better placed there."""
    battle = bot.game.battle
    assert battle
    gain = bot.worth(ghoul, battle.area) - bot.worth(ghoul, ghoul.place) - 0.4
    for side in battle.sides:
        pains = battle.enemy(side).pains + len(bot.regarding.picked)
        more = _routed(bot, side, pains + 1) - _routed(bot, side, pains)
        gain += more * bot.menace[side.seat]
    return gain


@action(bg.BLOOD_SACRIFICE)
def blood_sacrifice(bot: Assessment, wanted: Wanted) -> float:
    """An Elder Sign is worth more than a Cultist that holds no Gate."""
    assert wanted.unit
    if bot.game.gate_under(wanted.unit):
        # Only when the Gate has no more to give, and after any Ritual.
        ritual_is_open = any(option.move.about == doom.RITUAL.id for option in bot.question.options)
        return 0.1 if bot.game.state.ending and not ritual_is_open else -5.0
    spare = sum(u.kind.cultist and not bot.game.gate_under(u) for u in bot.game.mapped(bot.seat))
    if spare <= 2 and bot.lacks(bg.TWO_CULTISTS) and not bot.game.state.ending:
        return -1.0  # those two are wanted for a spellbook
    return SIGN + 0.1 * len(bot.mine(wanted.unit.place)) - 0.4 * wanted.unit.kind.cost

"""Black Goat: spread with Monsters, wake Shub-Niggurath early, and sacrifice every round."""

from game.bots.wars.hints import Plan, action, answer
from game.bots.wars.sight import GATE, SIGN, Sight
from game.core.decisions import Option
from game.wars import doom, gates
from game.wars.factions import black_goat as bg
from game.wars.position import places
from game.wars.state import ELIMINATED, KILL, Side
from game.wars.table import BOOKS_TO_WIN
from game.wars.units import ACOLYTE, CULTIST, NOBODY, Unit
from game.wars.windows import Action

_SPREADS = {"four-areas": 4, "six-areas": 6, "eight-areas": 8}


def _areas_wanted(sight: Sight) -> int:
    return min((n for slot, n in _SPREADS.items() if slot not in sight.me.met), default=0)


def _held(sight: Sight) -> list[int]:
    return [area for area in sight.game.on_map if sight.mine(area)]


def _pull(sight: Sight, unit: Unit, area: int) -> float:
    game, value = sight.game, 0.0
    if any(other.id != unit.id for other in sight.mine(area)):
        return 0.0
    if unit.kind.type == CULTIST and len(sight.gates) < 3 and sight.holder(area) is None:
        return 1.0
    if game.state.round == 1 or bg.SHUB_NIGGURATH.name not in sight.me.awakened:
        return 0.0
    if wanted := _areas_wanted(sight):
        within_reach = wanted - len(_held(sight)) <= sight.me.power
        value += 1.5 + (2.0 + 0.5 * game.state.round) * within_reach
    if "share-areas" not in sight.me.met:
        elsewhere = [a for a in _held(sight) if any(u.id != unit.id for u in sight.mine(a))]
        met = {rival for a in elsewhere for rival in game.rivals_in(sight.seat, a)}
        new = set(game.rivals_in(sight.seat, area)) - met
        value += len(new) * (1.0 + 0.7 * game.state.round) * (1 if unit.kind.rank else 0.5)
    return value + 2.0 * (unit.kind is bg.FUNGI and bg.GHROTH.name in sight.me.books)


def _urge(sight: Sight, wanted: Action) -> float:
    opening = sight.game.state.round == 1
    if wanted.about == bg.SHUB_NIGGURATH.name:
        return -12.0 if opening else 4.0  # a second Gate first, or she starves
    if wanted.name == gates.BUILD:
        return 3.0 * (len(sight.gates) < 3)
    if wanted.name.startswith("Recruit"):
        return 2.5
    if not wanted.name.startswith("Summon"):
        return 0.0
    for_gates = 3 * min(len(sight.pioneers), 4 - len(sight.gates))
    if wanted.cost and sight.me.power - wanted.cost < for_gates <= sight.me.power + 2:
        return -6.0
    short = len(sight.game.mapped(sight.seat)) < _areas_wanted(sight) + 2
    keeper = wanted.about == bg.DARK_YOUNG.name and bg.RED_SIGN.name in sight.me.books
    # Once it has acted, a Summon competes with ending the turn, and not with the next Action.
    haste = 4.5 * (sight.game.state.turn.acted and wanted.cost > 0 and sight.me.power > 2)
    return 1.0 * short + 3.0 * keeper + 1.0 * (not wanted.cost) - haste


Plan(
    bg.BLACK_GOAT.id,
    (bg.THOUSAND_YOUNG.name, bg.RED_SIGN.name, "Blood Sacrifice", "Necrophagy", "Ghroth"),
    _pull,
    _urge,
)


@action(bg.GIVE_UP_TWO)
def give_up_two(sight: Sight, wanted: Action) -> float:
    """A spellbook is worth two spare Cultists, which you can Recruit again."""
    game = sight.game
    spare = sum(u.kind.cultist and not game.gate_under(u) for u in game.mapped(sight.seat))
    if len(sight.me.books) == BOOKS_TO_WIN - 1 and (spare >= 2 or sight.endgame):
        return 20.0
    ready = spare >= 2 and bg.SHUB_NIGGURATH.name in sight.me.awakened
    return 3.0 + 2.0 * game.state.round + 4 * (sight.me.power >= 2) if ready else -3.0


@action(bg.AVATAR.name)
def avatar(sight: Sight, wanted: Action) -> float:
    """Shub-Niggurath does more good there, and whoever she displaces may leave a Gate empty."""
    game, area = sight.game, wanted.area
    shub = game.find(sight.seat, bg.SHUB_NIGGURATH)
    assert shub and area is not None
    gain = sight.worth(shub, area) - sight.worth(shub, shub.place) - 1.5
    gain -= 0.7 * GATE * (sight.holder(shub.place) == NOBODY)  # Recruit onto that one first
    if wanted.rival in (sight.seat, NOBODY):
        return gain - 3
    small = [unit for unit in game.units(wanted.rival, area) if unit.kind.small]
    if all(unit.kind.type == CULTIST for unit in small):
        recruits = sight.me.power > 1 and bool(game.pool(sight.seat, ACOLYTE))
        emptied = len(small) == 1 and game.gate_under(small[0]) is not None
        gain += emptied * (2 * sight.menace[wanted.rival] + 0.5 * GATE * recruits)
        gain += 2 * any(unit.kind.rank and unit is not shub for unit in sight.mine(shub.place))
    return gain


@answer(bg.AVATAR.name)
def sent_by_avatar(sight: Sight, option: Option) -> float:
    """That unit is least missed here, and safest there."""
    unit: Unit = option.facts
    return -sight.loss(unit) + 2.0 * unit.kind.rank


@action(bg.GHROTH.name)
def ghroth(sight: Sight, wanted: Action) -> float:
    """With your Fungi so spread, it is likely to cost your rivals several Cultists."""
    areas = len(places(sight.game.mapped(sight.seat, bg.FUNGI)))
    return 0.7 * areas * (areas + 1) - 1.5


@answer(bg.GHROTH.name)
def pledge(sight: Sight, option: Option) -> float:
    """Give your share of spare Cultists, or else Black Goat decides."""
    _, missing, pledges = sight.decision.facts
    game = sight.game
    spare = sum(u.kind.cultist and not game.gate_under(u) for u in game.in_play(sight.seat))
    share = -(-(missing + sum(pledges.values())) // len(pledges))
    return -float(abs(min(spare, share) - pledges[sight.seat] - option.facts))


@answer("place")
def place(sight: Sight, option: Option) -> float:
    """Put your own where it is useful, and a rival's where you can Capture it."""
    unit, area = sight.decision.facts, option.facts
    if unit.owner == sight.seat:
        return sight.worth(unit, area)
    return float(any(u.kind.rank for u in sight.mine(area))) - 2 * (sight.holder(area) == NOBODY)


def _routed(sight: Sight, side: Side, pains: int) -> float:
    """What this side loses by that many Pains."""
    units = sorted(side.units, key=sight.loss)
    left = [unit for unit in units if side.fate.get(unit.id) not in (KILL, ELIMINATED)]
    driven = [unit for unit in left if not unit.kind.passenger][:pains]
    return sum(0.3 + 5 * bool(sight.game.gate_under(unit)) for unit in driven)


@answer(bg.NECROPHAGY.name)
def necrophagy(sight: Sight, option: Option) -> float:
    """More Pains there drive a rival from a Gate, or the Ghoul is better placed there."""
    ghoul, battle = option.facts, sight.game.battle
    if ghoul is None or battle is None:
        return 0.0
    gain = sight.worth(ghoul, battle.area) - sight.worth(ghoul, ghoul.place) - 0.4
    for side in battle.sides:
        pains = battle.enemy(side).pains + len(sight.decision.facts)
        more = _routed(sight, side, pains + 1) - _routed(sight, side, pains)
        gain += more * sight.menace[side.seat]
    return gain


@action(bg.BLOOD_SACRIFICE.name)
def blood_sacrifice(sight: Sight, wanted: Action) -> float:
    """An Elder Sign is worth more than a Cultist that holds no Gate."""
    assert wanted.unit
    if sight.game.gate_under(wanted.unit):
        # Only when the Gate has no more to give, and after any Ritual.
        ritual_is_open = any(option.verb == doom.RITUAL for option in sight.decision.options)
        return 0.1 if sight.game.state.ending and not ritual_is_open else -5.0
    spare = sum(
        u.kind.cultist and not sight.game.gate_under(u) for u in sight.game.mapped(sight.seat)
    )
    if spare <= 2 and bg.TWO_CULTISTS.id not in sight.me.met and not sight.game.state.ending:
        return -1.0  # those two are wanted for a spellbook
    return SIGN + 0.1 * len(sight.mine(wanted.unit.place)) - 0.4 * wanted.unit.kind.cost

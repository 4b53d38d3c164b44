"""Tcho-Tcho: never without a priest, Ubbo-Sathla free, and a Ritual nearly every round."""

from game.bots.wars.distances import steps_to
from game.bots.wars.hints import Plan, action, answer
from game.bots.wars.sight import Sight
from game.core.decisions import Option
from game.wars import doom, gates
from game.wars.actions import CAPTURE, rank
from game.wars.battle import BATTLE, fighters
from game.wars.factions import tcho_tcho as tt
from game.wars.neutrals.high_priests import HIGH_PRIEST, OATH
from game.wars.state import KILL
from game.wars.units import NOBODY, Unit
from game.wars.windows import Action


def _needs_priest(sight: Sight) -> bool:
    """For the free awakening in the next Doom turn."""
    game = sight.game
    return bool(game.pool(sight.seat, tt.UBBO_SATHLA)) and not game.in_play(sight.seat, HIGH_PRIEST)


def _seeks_a_dead_god(sight: Sight) -> bool:
    unmet = tt.GOD_KILLED.id not in sight.me.met and len(sight.me.books) >= 4
    return unmet or (tt.FULMINATION.name in sight.me.books and sight.endgame)


def _deicide(sight: Sight, ours: list[Unit], area: int, rival: int) -> float:
    """0 to 1: the chance that a god of either side is Killed, its escort dying first."""
    theirs = fighters(sight.game, rival, area)
    sides = ((ours, sight.dice(theirs, area, sight.seat)), (theirs, sight.dice(ours, area, rival)))
    odds = [(dice / 8) / len(units) ** 2 for units, dice in sides if rank(units) == 2]
    return min(1.0, sum(odds))


def _pull(sight: Sight, unit: Unit, area: int) -> float:
    game, books = sight.game, sight.me.books
    others = [other for other in sight.mine(area) if other.id != unit.id]
    if unit.kind is HIGH_PRIEST and all(other.kind is not HIGH_PRIEST for other in others):
        tablets = tt.TABLETS.name in books and area in sight.gates
        extorts = tt.DARK_RITUALS.name in books and any(game[r].start == area for r in sight.rivals)
        return 3.0 * tablets + 5.0 * extorts
    lost_home = tt.HOME_GATE.id not in sight.me.met and sight.me.start not in sight.gates
    if lost_home and area == sight.me.start and all(o.kind.rank != unit.kind.rank for o in others):
        return 1.5 * len(books)
    if not unit.kind.great:
        return 0.0
    watched = sight.holder(area) in sight.rivals and rank(others) < 2
    value = 3.5 * (watched and tt.INERRANT.name in books)
    if unit.kind is tt.UBBO_SATHLA and _seeks_a_dead_god(sight):
        fronts = [(a, rival) for a in game.on_board for rival in game.rivals_in(sight.seat, a)]
        value += max(
            (
                14 * _deicide(sight, [unit, *others], a, rival) * 0.55 ** steps_to(game, area, [a])
                for a, rival in fronts
            ),
            default=0.0,
        )
    return value


def _urge(sight: Sight, wanted: Action) -> float:
    game, met = sight.game, sight.me.met
    if wanted.name == f"Recruit {HIGH_PRIEST.name}":
        tablets = tt.TABLETS.name in sight.me.books and wanted.area in sight.gates
        return 6.0 * _needs_priest(sight) - 1.0 * (not tablets)
    if wanted.name == f"Awaken {tt.UBBO_SATHLA.name}":
        return -12.0 * bool(wanted.cost)
    if wanted.name == OATH.name and sight.decision.topic != "react":
        last = len(game.in_play(sight.seat, HIGH_PRIEST)) == 1
        return -12.0 * (last and bool(game.pool(sight.seat, tt.UBBO_SATHLA)))
    retakes = wanted.name in (gates.BUILD, BATTLE, CAPTURE) and wanted.area == sight.me.start
    if retakes and tt.HOME_GATE.id not in met:
        return 1.5 * len(met)
    if wanted.name == doom.RITUAL and game.in_play(sight.seat, tt.UBBO_SATHLA):
        return 1.0 + 3 * ("three-signs" not in met)
    if wanted.name == BATTLE and wanted.rival != NOBODY and _seeks_a_dead_god(sight):
        assert wanted.area is not None
        return 22 * _deicide(
            sight, fighters(game, sight.seat, wanted.area), wanted.area, wanted.rival
        )
    return 0.0


def _martyr(sight: Sight, unit: Unit) -> float:
    battle = sight.game.battle
    side = battle and battle.side(sight.seat)
    assert battle and side
    if unit.kind is HIGH_PRIEST and tt.MARTYRDOM.name in sight.me.books:
        first = all(other.kind is not HIGH_PRIEST for other in side.fated(KILL))
        return 3.0 * (battle.enemy(side).kills - 1) * first
    return 12.0 * (unit.kind is tt.UBBO_SATHLA and _seeks_a_dead_god(sight))


_BOOKS = (
    *(tt.HIEROPHANTS, tt.TABLETS, tt.DOOMSDAY, tt.SURPRISE, tt.TERROR_BOOK),
    *(tt.MARTYRDOM, tt.INERRANT, tt.DARK_RITUALS, tt.IDOLATRY, tt.FULMINATION),
    *(tt.ALLIANCES, tt.SOULLESS),
)
Plan(
    tt.TCHO_TCHO.id,
    tuple(book.name for book in _BOOKS),
    _pull,
    _urge,
    lambda sight: 3 * (sight.game.state.phase == "turn" and _needs_priest(sight)),
    _martyr,
)


@answer("tribe")
def tribe(sight: Sight, option: Option) -> float:
    """Any tribe can win, and rivals should not be able to guess yours."""
    return 1.0


@answer(tt.SYCOPHANCY.name)
def sycophancy(sight: Sight, option: Option) -> float:
    """Feed the sycophant only while it trails."""
    return -1.0 if option.facts else -sight.menace[sight.decision.facts]


@action(tt.REMOVE_GATE)
def remove_gate(sight: Sight, wanted: Action) -> float:
    """The Gate buys a spellbook, best when it is about to fall or can be built again."""
    assert wanted.area is not None
    risk = sight.danger(wanted.area, rank(sight.mine(wanted.area)))
    due = len(sight.me.books) >= 3 or sight.endgame
    return (
        5 * risk
        - 6
        + due * (7 + 5 * (sight.me.power >= 3) + 8 * (len(sight.me.books) == 5))
        - 4 * (len(sight.gates) < 2)
    )


@answer(tt.HIEROPHANTS.name)
def ordain(sight: Sight, option: Option) -> float:
    """He is safe there, and that Gate has no priest yet."""
    own = sight.mine(option.facts)
    return -2 * sight.danger(option.facts, rank(own)) - sum(u.kind is HIGH_PRIEST for u in own)


@answer(tt.TERROR_BOOK.name)
def terror(sight: Sight, option: Option) -> float:
    """Those dice trade best."""
    battle = sight.game.battle
    side = battle and battle.side(sight.seat)
    assert battle and side
    ours, theirs = option.facts
    return sight.harm(ours, battle.enemy(side).units) - sight.harm(theirs, side.units)


def _pilgrim(sight: Sight, unit: Unit, area: int) -> float:
    return sight.worth(unit, area) - sight.worth(unit, unit.place) - 0.3


@action(tt.IDOLATRY.name)
def idolatry(sight: Sight, wanted: Action) -> float:
    """Several units gain by going there, for the price of one."""
    area = wanted.area
    assert area is not None
    near = [unit for place in sight.game.adjacent(area) for unit in sight.mine(place)]
    gains = [_pilgrim(sight, unit, area) for unit in near if unit.kind.rank]
    return 0.7 * sum(gain for gain in gains if gain > 0) - 0.6


@answer(tt.IDOLATRY.name)
def pilgrim(sight: Sight, option: Option) -> float:
    """Take the fighters that do more good there."""
    unit: Unit | None = option.facts
    if unit is None:
        return 0.0
    return _pilgrim(sight, unit, sight.decision.facts) - 3.0 * (not unit.kind.rank)


@action(tt.DARK_RITUALS.name)
def dark_rituals(sight: Sight, wanted: Action) -> float:
    """It costs nothing, and a rival pays you."""
    return 9.0


@answer(tt.DARK_RITUALS.name)
def pay_up(sight: Sight, option: Option) -> float:
    """Power is cheaper than Doom."""
    return 6.0 if option.facts == "Power" else 0.0


@answer(tt.FULMINATION.name)
def fulminate(sight: Sight, option: Option) -> float:
    """The Elder Signs outweigh what Ubbo-Sathla could still earn."""
    signs: int = sight.decision.facts
    return signs - (1.5 if sight.endgame else 4.5) if option.id == "yes" else 0.0


@action(tt.SURPRISE.name)
def surprise(sight: Sight, wanted: Action) -> float:
    """A Proto-Shoggoth at its usual price, and the rival loses an Acolyte."""
    game = sight.game
    acolytes = [unit for unit in game.mapped(wanted.rival) if unit.kind.acolyte]
    return 1.0 + sight.menace[wanted.rival] * min(map(sight.loss, acolytes))


@answer(tt.DOOMSDAY.name)
def doomsday(sight: Sight, option: Option) -> float:
    """A free Great Old One: the stronger the better, at your most exposed Gate."""
    choice = option.facts
    if isinstance(choice, Unit):
        return 6.0 + (not isinstance(choice.kind.combat, int))
    return 0.0 if choice is None else sight.danger(choice, 0)

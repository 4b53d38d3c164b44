"""Tcho-Tcho: never without a priest, Ubbo-Sathla free, and a Ritual nearly every round."""

from game.bots.wars.assessment import Assessment, Plan
from game.bots.wars.distances import steps_to
from game.bots.wars.hints import action, on_area, on_kind, on_pick, on_unit, on_yes
from game.bots.wars.wanted import Wanted
from game.core.data import NOBODY
from game.wars.abilities.asking import AMOUNTS
from game.wars.factions import tcho_tcho as tt
from game.wars.model.battles import KILL
from game.wars.model.moves import Pick, Regarding, Topic
from game.wars.model.state import POWER, Phase
from game.wars.model.units import VARIES, Kind, Unit
from game.wars.neutrals.high_priests import HIGH_PRIEST, OATH
from game.wars.phases import doom, gates
from game.wars.phases.actions import AWAKEN, CAPTURE, RECRUIT, rank
from game.wars.phases.battle import BATTLE, fighters


def _needs_priest(bot: Assessment) -> bool:
    """For the free awakening in the next Doom turn."""
    game = bot.game
    return bool(game.pool(bot.seat, tt.UBBO_SATHLA)) and not game.in_play(bot.seat, HIGH_PRIEST)


def _seeks_a_dead_god(bot: Assessment) -> bool:
    unmet = bot.lacks(tt.GOD_KILLED) and len(bot.me.books) >= 4
    return unmet or (bot.has(tt.FULMINATION) and bot.endgame)


def _deicide(bot: Assessment, ours: list[Unit], area: int, rival: int) -> float:
    """0 to 1: the chance that a god of either side is Killed, its escort dying first."""
    theirs = fighters(bot.game, rival, area)
    sides = ((ours, bot.dice(theirs, area, bot.seat)), (theirs, bot.dice(ours, area, rival)))
    odds = [(dice / 8) / len(units) ** 2 for units, dice in sides if rank(units) == 2]
    return min(1.0, sum(odds))


def _pull(bot: Assessment, unit: Unit, area: int) -> float:
    game = bot.game
    others = [other for other in bot.mine(area) if other.id != unit.id]
    if unit.kind is HIGH_PRIEST and all(other.kind is not HIGH_PRIEST for other in others):
        value = 3.0 if bot.has(tt.TABLETS) and area in bot.gates else 0.0
        if bot.has(tt.DARK_RITUALS) and any(game[r].start == area for r in bot.rivals):
            value += 5.0
        return value
    lost_home = bot.lacks(tt.HOME_GATE) and bot.me.start not in bot.gates
    if lost_home and area == bot.me.start and all(o.kind.rank != unit.kind.rank for o in others):
        return 1.5 * len(bot.me.books)
    if not unit.kind.great:
        return 0.0
    watched = bot.holder(area) in bot.rivals and rank(others) < 2
    value = 3.5 if watched and bot.has(tt.INERRANT) else 0.0
    if unit.kind is tt.UBBO_SATHLA and _seeks_a_dead_god(bot):
        fronts = [(a, rival) for a in game.on_board for rival in game.rivals_in(bot.seat, a)]
        value += max(
            (
                14 * _deicide(bot, [unit, *others], a, rival) * 0.55 ** steps_to(game, area, [a])
                for a, rival in fronts
            ),
            default=0.0,
        )
    return value


def _urge(bot: Assessment, wanted: Wanted) -> float:
    game, met = bot.game, bot.me.met
    if wanted.means(RECRUIT, HIGH_PRIEST):
        tablets = bot.has(tt.TABLETS) and wanted.area in bot.gates
        value = 6.0 if _needs_priest(bot) else 0.0
        return value if tablets else value - 1.0
    if wanted.means(AWAKEN, tt.UBBO_SATHLA):
        return -12.0 if wanted.cost else 0.0
    if wanted.term is OATH and bot.question.topic is not Topic.REACT:
        last = len(game.in_play(bot.seat, HIGH_PRIEST)) == 1
        return -12.0 if last and game.pool(bot.seat, tt.UBBO_SATHLA) else 0.0
    retakes = wanted.term in (gates.BUILD, BATTLE, CAPTURE) and wanted.area == bot.me.start
    if retakes and bot.lacks(tt.HOME_GATE):
        return 1.5 * len(met)
    if wanted.term is doom.RITUAL and game.in_play(bot.seat, tt.UBBO_SATHLA):
        requirement = 3 if bot.lacks(tt.THREE_SIGNS) else 0
        return 1.0 + requirement
    if wanted.term is BATTLE and wanted.rival != NOBODY and _seeks_a_dead_god(bot):
        assert wanted.area is not None
        return 22 * _deicide(bot, fighters(game, bot.seat, wanted.area), wanted.area, wanted.rival)
    return 0.0


def _martyr(bot: Assessment, unit: Unit) -> float:
    side, enemy = bot.sides
    if unit.kind is HIGH_PRIEST and bot.has(tt.MARTYRDOM):
        first = all(other.kind is not HIGH_PRIEST for other in side.fated(KILL))
        return 3.0 * (enemy.kills - 1) if first else 0.0
    return 12.0 if unit.kind is tt.UBBO_SATHLA and _seeks_a_dead_god(bot) else 0.0


def _reserve(bot: Assessment) -> int:
    return 3 if bot.game.state.phase is Phase.TURN and _needs_priest(bot) else 0


_BOOKS = (
    *(tt.HIEROPHANTS, tt.TABLETS, tt.DOOMSDAY, tt.SURPRISE, tt.TERROR_BOOK),
    *(tt.MARTYRDOM, tt.INERRANT, tt.DARK_RITUALS, tt.IDOLATRY, tt.FULMINATION),
    *(tt.ALLIANCES, tt.SOULLESS),
)
Plan(tt.TCHO_TCHO, _BOOKS, _pull, _urge, _reserve, _martyr)


@on_pick(tt.TRIBE)
def tribe(bot: Assessment, move: Pick) -> float:
    """Any tribe can win, and rivals should not be able to guess yours."""
    return 1.0


@on_pick(tt.SYCOPHANCY)
def sycophancy(bot: Assessment, move: Pick) -> float:
    """Feed the sycophant only while it trails."""
    return -1.0 if move.way == tt.ONE_LESS.id else -bot.menace[bot.regarding.rival]


@action(tt.REMOVE_GATE)
def remove_gate(bot: Assessment, wanted: Wanted) -> float:
    """The Gate buys a spellbook, best when it is about to fall or can be built again."""
    assert wanted.area is not None
    risk = bot.danger(wanted.area, rank(bot.mine(wanted.area)))
    urgency = 0
    if len(bot.me.books) >= 3 or bot.endgame:
        urgency = 7
        if bot.me.power >= 3:
            urgency += 5
        if len(bot.me.books) == 5:
            urgency += 8
    only_gate = 4 if len(bot.gates) < 2 else 0
    return 5 * risk - 6 + urgency - only_gate


@on_area(tt.HIEROPHANTS)
def ordain(bot: Assessment, area: int) -> float:
    """He is safe there, and that Gate has no priest yet."""
    own = bot.mine(area)
    return -2 * bot.danger(area, rank(own)) - sum(u.kind is HIGH_PRIEST for u in own)


@on_pick(tt.TERROR_BOOK)
def terror(bot: Assessment, move: Pick) -> float:
    """Those dice trade best."""
    side, enemy = bot.sides
    ours, theirs = move.amounts
    return bot.harm(ours, enemy.units) - bot.harm(theirs, side.units)


def _pilgrim(bot: Assessment, unit: Unit, area: int) -> float:
    return bot.worth(unit, area) - bot.worth(unit, unit.place) - 0.3


@action(tt.IDOLATRY)
def idolatry(bot: Assessment, wanted: Wanted) -> float:
    """Several units gain by going there, for the price of one."""
    area = wanted.area
    assert area is not None
    near = [unit for place in bot.game.adjacent(area) for unit in bot.mine(place)]
    able = [unit for unit in near if unit.kind.rank and bot.game.may_travel(bot.seat, unit)]
    gains = [_pilgrim(bot, unit, area) for unit in able]
    return 0.7 * sum(gain for gain in gains if gain > 0) - 0.6


@on_unit(tt.IDOLATRY)
def pilgrim(bot: Assessment, unit: Unit) -> float:
    """Take the fighters that do more good there."""
    defenceless = 0.0 if unit.kind.rank else 3.0
    return _pilgrim(bot, unit, bot.its_area) - defenceless


@action(tt.DARK_RITUALS)
def dark_rituals(bot: Assessment, wanted: Wanted) -> float:
    """It costs nothing, and a rival pays you."""
    return 9.0


@on_pick(tt.DARK_RITUALS)
def pay_up(bot: Assessment, move: Pick) -> float:
    """Power is cheaper than Doom."""
    return 6.0 if move.way == AMOUNTS[POWER].id else 0.0


@on_yes(tt.FULMINATION)
def fulminate(bot: Assessment, regarding: Regarding) -> float:
    """The Elder Signs outweigh what Ubbo-Sathla could still earn."""
    return regarding.amount - (1.5 if bot.endgame else 4.5)


@action(tt.SURPRISE)
def surprise(bot: Assessment, wanted: Wanted) -> float:
    """A Proto-Shoggoth at its usual price, and the rival loses an Acolyte."""
    game = bot.game
    acolytes = [unit for unit in game.mapped(wanted.rival) if unit.kind.acolyte]
    return 1.0 + bot.menace[wanted.rival] * min(map(bot.loss, acolytes))


@on_kind(tt.DOOMSDAY)
def doomsday(bot: Assessment, kind: Kind) -> float:
    """A free Great Old One: the stronger the better."""
    grows = 1 if kind.combat is VARIES else 0
    return 6.0 + grows


@on_area(tt.DOOMSDAY)
def doomsday_site(bot: Assessment, area: int) -> float:
    """That is your most exposed Gate."""
    return bot.danger(area, 0)

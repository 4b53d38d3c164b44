"""Tcho-Tcho: never without a priest, Ubbo-Sathla free, and a Ritual nearly every round."""

from game.bots.wars.assessment import Assessment
from game.bots.wars.distances import steps_to
from game.bots.wars.hints import Plan, action, answer
from game.core.decisions import Option
from game.wars.abilities.windows import Action
from game.wars.factions import tcho_tcho as tt
from game.wars.model.state import KILL
from game.wars.model.units import NOBODY, Unit
from game.wars.neutrals.high_priests import HIGH_PRIEST, OATH
from game.wars.phases import doom, gates
from game.wars.phases.actions import CAPTURE, rank
from game.wars.phases.battle import BATTLE, fighters


def _needs_priest(bot: Assessment) -> bool:
    """For the free awakening in the next Doom turn."""
    game = bot.game
    return bool(game.pool(bot.seat, tt.UBBO_SATHLA)) and not game.in_play(bot.seat, HIGH_PRIEST)


def _seeks_a_dead_god(bot: Assessment) -> bool:
    unmet = tt.GOD_KILLED.id not in bot.me.met and len(bot.me.books) >= 4
    return unmet or (tt.FULMINATION.name in bot.me.books and bot.endgame)


def _deicide(bot: Assessment, ours: list[Unit], area: int, rival: int) -> float:
    """0 to 1: the chance that a god of either side is Killed, its escort dying first."""
    theirs = fighters(bot.game, rival, area)
    sides = ((ours, bot.dice(theirs, area, bot.seat)), (theirs, bot.dice(ours, area, rival)))
    odds = [(dice / 8) / len(units) ** 2 for units, dice in sides if rank(units) == 2]
    return min(1.0, sum(odds))


def _pull(bot: Assessment, unit: Unit, area: int) -> float:
    game, books = bot.game, bot.me.books
    others = [other for other in bot.mine(area) if other.id != unit.id]
    if unit.kind is HIGH_PRIEST and all(other.kind is not HIGH_PRIEST for other in others):
        tablets = tt.TABLETS.name in books and area in bot.gates
        extorts = tt.DARK_RITUALS.name in books and any(game[r].start == area for r in bot.rivals)
        return 3.0 * tablets + 5.0 * extorts
    lost_home = tt.HOME_GATE.id not in bot.me.met and bot.me.start not in bot.gates
    if lost_home and area == bot.me.start and all(o.kind.rank != unit.kind.rank for o in others):
        return 1.5 * len(books)
    if not unit.kind.great:
        return 0.0
    watched = bot.holder(area) in bot.rivals and rank(others) < 2
    value = 3.5 * (watched and tt.INERRANT.name in books)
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


def _urge(bot: Assessment, wanted: Action) -> float:
    game, met = bot.game, bot.me.met
    if wanted.name == f"Recruit {HIGH_PRIEST.name}":
        tablets = tt.TABLETS.name in bot.me.books and wanted.area in bot.gates
        return 6.0 * _needs_priest(bot) - 1.0 * (not tablets)
    if wanted.name == f"Awaken {tt.UBBO_SATHLA.name}":
        return -12.0 * bool(wanted.cost)
    if wanted.name == OATH.name and bot.decision.topic != "react":
        last = len(game.in_play(bot.seat, HIGH_PRIEST)) == 1
        return -12.0 * (last and bool(game.pool(bot.seat, tt.UBBO_SATHLA)))
    retakes = wanted.name in (gates.BUILD, BATTLE, CAPTURE) and wanted.area == bot.me.start
    if retakes and tt.HOME_GATE.id not in met:
        return 1.5 * len(met)
    if wanted.name == doom.RITUAL and game.in_play(bot.seat, tt.UBBO_SATHLA):
        return 1.0 + 3 * ("three-signs" not in met)
    if wanted.name == BATTLE and wanted.rival != NOBODY and _seeks_a_dead_god(bot):
        assert wanted.area is not None
        return 22 * _deicide(bot, fighters(game, bot.seat, wanted.area), wanted.area, wanted.rival)
    return 0.0


def _martyr(bot: Assessment, unit: Unit) -> float:
    battle = bot.game.battle
    side = battle and battle.side(bot.seat)
    assert battle and side
    if unit.kind is HIGH_PRIEST and tt.MARTYRDOM.name in bot.me.books:
        first = all(other.kind is not HIGH_PRIEST for other in side.fated(KILL))
        return 3.0 * (battle.enemy(side).kills - 1) * first
    return 12.0 * (unit.kind is tt.UBBO_SATHLA and _seeks_a_dead_god(bot))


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
    lambda bot: 3 * (bot.game.state.phase == "turn" and _needs_priest(bot)),
    _martyr,
)


@answer("tribe")
def tribe(bot: Assessment, option: Option) -> float:
    """Any tribe can win, and rivals should not be able to guess yours."""
    return 1.0


@answer(tt.SYCOPHANCY.name)
def sycophancy(bot: Assessment, option: Option) -> float:
    """Feed the sycophant only while it trails."""
    return -1.0 if option.facts else -bot.menace[bot.decision.facts]


@action(tt.REMOVE_GATE)
def remove_gate(bot: Assessment, wanted: Action) -> float:
    """The Gate buys a spellbook, best when it is about to fall or can be built again."""
    assert wanted.area is not None
    risk = bot.danger(wanted.area, rank(bot.mine(wanted.area)))
    due = len(bot.me.books) >= 3 or bot.endgame
    return (
        5 * risk
        - 6
        + due * (7 + 5 * (bot.me.power >= 3) + 8 * (len(bot.me.books) == 5))
        - 4 * (len(bot.gates) < 2)
    )


@answer(tt.HIEROPHANTS.name)
def ordain(bot: Assessment, option: Option) -> float:
    """He is safe there, and that Gate has no priest yet."""
    own = bot.mine(option.facts)
    return -2 * bot.danger(option.facts, rank(own)) - sum(u.kind is HIGH_PRIEST for u in own)


@answer(tt.TERROR_BOOK.name)
def terror(bot: Assessment, option: Option) -> float:
    """Those dice trade best."""
    battle = bot.game.battle
    side = battle and battle.side(bot.seat)
    assert battle and side
    ours, theirs = option.facts
    return bot.harm(ours, battle.enemy(side).units) - bot.harm(theirs, side.units)


def _pilgrim(bot: Assessment, unit: Unit, area: int) -> float:
    return bot.worth(unit, area) - bot.worth(unit, unit.place) - 0.3


@action(tt.IDOLATRY.name)
def idolatry(bot: Assessment, wanted: Action) -> float:
    """Several units gain by going there, for the price of one."""
    area = wanted.area
    assert area is not None
    near = [unit for place in bot.game.adjacent(area) for unit in bot.mine(place)]
    gains = [_pilgrim(bot, unit, area) for unit in near if unit.kind.rank]
    return 0.7 * sum(gain for gain in gains if gain > 0) - 0.6


@answer(tt.IDOLATRY.name)
def pilgrim(bot: Assessment, option: Option) -> float:
    """Take the fighters that do more good there."""
    unit: Unit | None = option.facts
    if unit is None:
        return 0.0
    return _pilgrim(bot, unit, bot.decision.facts) - 3.0 * (not unit.kind.rank)


@action(tt.DARK_RITUALS.name)
def dark_rituals(bot: Assessment, wanted: Action) -> float:
    """It costs nothing, and a rival pays you."""
    return 9.0


@answer(tt.DARK_RITUALS.name)
def pay_up(bot: Assessment, option: Option) -> float:
    """Power is cheaper than Doom."""
    return 6.0 if option.facts == "Power" else 0.0


@answer(tt.FULMINATION.name)
def fulminate(bot: Assessment, option: Option) -> float:
    """The Elder Signs outweigh what Ubbo-Sathla could still earn."""
    signs: int = bot.decision.facts
    return signs - (1.5 if bot.endgame else 4.5) if option.id == "yes" else 0.0


@action(tt.SURPRISE.name)
def surprise(bot: Assessment, wanted: Action) -> float:
    """A Proto-Shoggoth at its usual price, and the rival loses an Acolyte."""
    game = bot.game
    acolytes = [unit for unit in game.mapped(wanted.rival) if unit.kind.acolyte]
    return 1.0 + bot.menace[wanted.rival] * min(map(bot.loss, acolytes))


@answer(tt.DOOMSDAY.name)
def doomsday(bot: Assessment, option: Option) -> float:
    """A free Great Old One: the stronger the better, at your most exposed Gate."""
    choice = option.facts
    if isinstance(choice, Unit):
        return 6.0 + (not isinstance(choice.kind.combat, int))
    return 0.0 if choice is None else bot.danger(choice, 0)

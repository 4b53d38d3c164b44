"""Daemon Sultan: free Acolytes, cheap Gates, all three Avatars, then a Ritual every round."""

import math

from game.bots.wars.assessment import GATE, Assessment, Plan
from game.bots.wars.hints import action, on_kind, on_pick, on_unit
from game.bots.wars.wanted import Wanted
from game.core.data import NOBODY
from game.wars.abilities.asking import AMOUNTS
from game.wars.factions import daemon_sultan as ds
from game.wars.model.moves import Pick
from game.wars.model.state import DOOM, POWER
from game.wars.model.units import ACOLYTE, Kind, Unit
from game.wars.phases import gates
from game.wars.phases.actions import RECRUIT, cost, rank


def _next_avatar(bot: Assessment) -> Kind | None:
    asleep = [avatar for avatar in ds.LARVAE if bot.game.pool(bot.seat, avatar)]
    return next((avatar for avatar in asleep if not bot.has_awakened(avatar)), None)


def _can_open_chaos_gate(bot: Assessment) -> bool:
    spare = len(ds.chaos_gates(bot.game)) < ds.CHAOS_GATES.most
    return spare and ds.CHAOS_GATE.holds(bot.game, bot.seat)


def _pull(bot: Assessment, unit: Unit, area: int) -> float:
    if unit.kind in ds.LARVAE.values() and bot.game.hostile(bot.seat, area):
        return -2.0 if _next_avatar(bot) else 0.0
    return 0.0


def _urge(bot: Assessment, wanted: Wanted) -> float:
    game, kind = bot.game, wanted.kind
    trio = bot.lacks(ds.THREE_LARVAE)
    if wanted.term is gates.BUILD:
        return -6.0 if _can_open_chaos_gate(bot) else 0.0
    if wanted.means(RECRUIT, ACOLYTE):
        return -2.0
    for avatar, larva in ds.LARVAE.items():
        if kind is larva and not game.in_play(bot.seat, larva):
            due = avatar is _next_avatar(bot) or bot.has_awakened(avatar)
            value = 4.0 if trio else 0.0
            if due and game.pool(bot.seat, avatar):
                value += 5.0
            return value
        if kind is avatar:
            if trio and avatar is ds.THESIS:
                return -8.0
            return 4.0 if avatar is ds.SYNTHESIS else 0.0
    return 0.0


def _reserve(bot: Assessment) -> int:
    avatar = _next_avatar(bot)
    if avatar is None or avatar is ds.THESIS:
        return 0
    for_larva = 0 if bot.game.mapped(bot.seat, ds.LARVAE[avatar]) else 1
    return cost(bot.game, bot.seat, avatar) + for_larva


_BOOKS = (
    *(ds.CHAOS_GATE, ds.CONSUMMATION, ds.ANIMATE_MATTER),
    *(ds.TRAITORS, ds.FIENDISH_GROWTH, ds.UNDIRECTED_ENERGY),
)
Plan(ds.DAEMON_SULTAN, _BOOKS, _pull, _urge, _reserve)


@action(ds.PSYCHOSIS)
def psychosis(bot: Assessment, wanted: Wanted) -> float:
    """A free Acolyte, far from hunters, while your rivals spend their Power."""
    game, area = bot.game, wanted.area
    assert area is not None
    crowd = sum(bool(game.hostile(bot.seat, near)) for near in game.adjacent(area))
    free_gate = 4.0 if bot.holder(area) == NOBODY else 0.0
    return 14 + free_gate + bot.site(area) - 5 * bot.danger(area, 0) - 0.5 * crowd


@on_pick(ds.SET_MARKER)
def marker(bot: Assessment, move: Pick) -> float:
    """Split the Combat at first; later, a free Thesis leaves Antithesis all of it."""
    best = 0 if bot.has_awakened(ds.ANTITHESIS) else 3
    return float(-abs(move.amounts[0] - best))


@on_pick(ds.THESIS, ds.ANTITHESIS)
def gift(bot: Assessment, move: Pick) -> float:
    """It does least harm with whoever trails."""
    if move.rival == NOBODY:
        return -sum(bot.menace[rival] for rival in bot.rivals)
    return -1.9 * bot.menace[move.rival]


@on_pick(ds.TRIBUTE)
def tribute(bot: Assessment, move: Pick) -> float:
    """Pay a fair share in Power, and in the last go all that is owed."""
    demand = bot.question.context
    assert isinstance(demand, ds.Demand)
    share = math.ceil(demand.missing / len(bot.rivals)) if demand.what == POWER else 0
    wanted = share if demand.circuits_left else demand.missing
    # Steep, so that no misjudgement can lose the game here.
    return float(-100 * abs(move.amounts[0] - wanted))


@on_unit(ds.COSMIC_RULER)
def cosmic_ruler(bot: Assessment, substitute: Unit) -> float:
    """That Avatar is cheaper to wake again."""

    def price(avatar: Unit) -> int:
        return 0 if avatar.kind is ds.THESIS else cost(bot.game, bot.seat, avatar.kind) + 1

    return price(bot.its_unit) - price(substitute) - 0.5


@action(ds.MAKE_OFFER)
def make_offer(bot: Assessment, wanted: Wanted) -> float:
    """It earns a spellbook, and you gain all that your rivals do together."""
    return 20.0


@on_pick(ds.MAKE_OFFER)
def take_offer(bot: Assessment, move: Pick) -> float:
    """Early on, Power feeds its Avatars more than Doom helps it."""
    if move.way == AMOUNTS[DOOM].id:
        return 1.0
    return 2.0 if bot.me.power < 8 else 0.0


def _new_gate(bot: Assessment, area: int) -> float:
    game, own = bot.game, bot.mine(area)
    if any(map(game.keeps_gates, own)):
        return GATE + 2 + bot.site(area) - 5 * bot.danger(area, rank(own))
    value = -2.0
    if bot.lacks(ds.ABANDONED_GATE) and not game.gate_areas(NOBODY):
        value += 11.0 if game.state.round > 2 else 6.0
    if game.hostile(bot.seat, area):
        value -= 1
    return value


@action(ds.CHAOS_GATE)
def chaos_gate(bot: Assessment, wanted: Wanted) -> float:
    """A Gate for 1 Power. Left empty until Gather Power, it earns a spellbook."""
    assert wanted.area is not None
    return _new_gate(bot, wanted.area)


@action(ds.ANIMATE_MATTER)
def animate_matter(bot: Assessment, wanted: Wanted) -> float:
    """It crushes a rival's Gate, or takes yours out of harm's way."""
    keeper, area = wanted.unit, wanted.area
    assert keeper and area is not None
    holder, home = bot.holder(area), keeper.place
    crushed = 0.0 if holder in (None, NOBODY) else GATE * bot.menace[holder or 0]
    risk = bot.danger(area, rank(bot.mine(area))) - bot.danger(home, rank(bot.mine(home)))
    return crushed - 6 * risk + bot.site(area) - bot.site(home) - 1.5


@action(ds.TRAITORS)
def traitors(bot: Assessment, wanted: Wanted) -> float:
    """An Elder Sign for a lone Chaos Gate that you would lose or can replace."""
    assert wanted.area is not None
    if len(bot.mine(wanted.area)) > 1:
        return -8.0
    value = 9 * bot.danger(wanted.area, 0)
    if len(ds.chaos_gates(bot.game)) == ds.CHAOS_GATES.most and bot.pioneers:
        value += 6  # it can be replaced
    if bot.endgame:
        value += 4
    return value - 3 * bot.menace[wanted.rival]


@action(ds.UNDIRECTED_ENERGY)
def undirected_energy(bot: Assessment, wanted: Wanted) -> float:
    """It gains Power, or at least lets you wait."""
    assert wanted.root is not None
    return 3.0 * len(bot.game.factions_in(wanted.root))


@action(ds.FIENDISH_GROWTH)
def fiendish_growth(bot: Assessment, wanted: Wanted) -> float:
    """Free units to shield Antithesis."""
    assert wanted.root is not None
    return 2.5 * len(bot.game.factions_in(wanted.root))


@on_kind(ds.FIENDISH_GROWTH)
def brood(bot: Assessment, kind: Kind) -> float:
    """A Larva that you lack comes first, then an Acolyte."""
    if kind.acolyte:
        return 1.0
    return 0.0 if bot.game.in_play(bot.seat, kind) else 2.0


def _again(bot: Assessment, book: str) -> float:
    game = bot.game
    if book == ds.CHAOS_GATE.id and len(ds.chaos_gates(game)) < ds.CHAOS_GATES.most:
        return max((_new_gate(bot, area) - 3 for area in bot.pioneers), default=0.0)
    return 1.0 if book in (ds.ANIMATE_MATTER.id, ds.FIENDISH_GROWTH.id) else 0.2


@action(ds.CONSUMMATION)
def consummation(bot: Assessment, wanted: Wanted) -> float:
    """That spellbook is worth using again this round."""
    return max(_again(bot, book) for book in bot.me.spent) if bot.me.power > 1 else -0.5


@on_pick(ds.CONSUMMATION)
def restore(bot: Assessment, move: Pick) -> float:
    """It has the best use left."""
    return _again(bot, move.about)

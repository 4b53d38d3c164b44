"""Bubastis: every Cat out and beside an enemy, and Bastet at the richest Gate."""

from game.bots.wars.common import ritual_worth
from game.bots.wars.distances import steps_to
from game.bots.wars.hints import Plan, action, answer
from game.bots.wars.sight import GATE, SIGN, Sight
from game.core.decisions import Option
from game.wars.battle import BATTLE, fighters
from game.wars.factions import bubastis as bb
from game.wars.state import Side
from game.wars.units import KINDS, NOBODY, Unit
from game.wars.windows import Action


def _is_to_die(sight: Sight, unit: Unit) -> bool:
    """Its loss would earn a spellbook."""
    met = sight.me.met
    if (
        bb.BASTET.name not in sight.me.awakened
        and len(sight.game.mapped(sight.seat, unit.kind)) < 2
    ):
        return False
    if unit.kind is bb.URANUS_CAT:
        return bb.LOSE_LARGE.id not in met
    return unit.kind in (bb.MARS_CAT, bb.SATURN_CAT) and bb.LOSE_SMALL.id not in met


def _sacrifice(sight: Sight, ours: list[Unit], area: int, rival: int) -> float:
    """0 to 1: the chance of such a loss in a Battle there."""
    if not any(_is_to_die(sight, unit) for unit in ours):
        return 0.0
    dice = sight.dice(fighters(sight.game, rival, area), area, sight.seat)
    shielded = any(unit.kind is bb.BASTET for unit in ours)
    return (1 - (5 / 6) ** dice) / (1 + 3 * shielded)


def _attention(sight: Sight, area: int) -> float:
    """The points of Requires Attention with Bastet there."""
    ritual = bb.attention(sight.game, sight.seat, area)
    return ritual.doom + SIGN * ritual.signs if ritual else 0.0


def _pull(sight: Sight, unit: Unit, area: int) -> float:
    game, met = sight.game, sight.me.met
    rivals = game.rivals_in(sight.seat, area)
    others = [other for other in sight.mine(area) if other.id != unit.id]
    if unit.kind is bb.BASTET:
        awake = any(map(game.can_take_turn, rivals))
        return _attention(sight, area) * (0.8 if awake else 1.2)
    if unit.kind not in bb.CATS:
        return 0.0
    if area not in game.on_board:
        return -3.0 * (unit.kind is bb.EARTH_CAT and "empty-moon" not in met)
    value = 0.0
    if bb.START_AREAS.id not in met and all(other.kind not in bb.CATS for other in others):
        value += 5.0 * any(game[rival].start == area for rival in sight.rivals)
    if rivals and bb.AILUROPHOBIA.name in sight.me.books:
        kin = [cat for cat in game.mapped(sight.seat, unit.kind) if cat.id != unit.id]
        covered = any(c.place in game.on_board and game.rivals_in(sight.seat, c.place) for c in kin)
        value += 3.5 * (not covered)
    if _is_to_die(sight, unit):
        if sight.is_unopposed:  # few enemies can Kill, so it must go and find one
            armed = [
                a for a in game.on_board if any(u.kind.rank for u in game.hostile(sight.seat, a))
            ]
            value += max(0, 3 - steps_to(game, area, armed))
        value += 14 * max((_sacrifice(sight, [unit, *others], area, r) for r in rivals), default=0)
    return value


def _urge(sight: Sight, wanted: Action) -> float:
    game, kind = sight.game, KINDS.get(wanted.about)
    if kind in bb.CATS:
        lacking = not game.in_play(sight.seat, kind)
        return (
            1.0
            + (7.0 if game.pool(sight.seat, bb.BASTET) else 4.0) * lacking
            + 1.0 * (kind is bb.EARTH_CAT)
        )
    if kind is bb.BASTET and wanted.area is not None:
        return 3.0 + 1.0 * (wanted.area not in game.on_board)
    if wanted.name == BATTLE and wanted.rival != NOBODY and wanted.area is not None:
        ours = fighters(game, sight.seat, wanted.area)
        return 20 * _sacrifice(sight, ours, wanted.area, wanted.rival)
    return 0.0


def _reserve(sight: Sight) -> int:
    kinds = {cat.name for cat in bb.cats(sight.game, sight.seat)}
    return 6 * (len(kinds) == len(bb.CATS) and bool(sight.game.pool(sight.seat, bb.BASTET)))


_BOOKS = (bb.AILUROPHOBIA, bb.CATABOLISM, bb.ZAGAZIG, bb.PREDATOR, bb.CATNAPPING, bb.SAVAGERY)
Plan(
    bb.BUBASTIS.id,
    tuple(book.name for book in _BOOKS),
    _pull,
    _urge,
    _reserve,
    lambda sight, unit: 10.0 * _is_to_die(sight, unit),
)


@action(bb.PAY)
def pay(sight: Sight, wanted: Action) -> float:
    """A spellbook for 2 Power, on a turn with nothing better to do."""
    return 1.0 + 1.5 * sight.game.state.round + 12 * (len(sight.me.books) >= 4 or sight.endgame)


@action(bb.REQUIRES_ATTENTION.name)
def requires_attention(sight: Sight, wanted: Action) -> float:
    """Bastet's Ritual is your main score."""
    bastet = sight.game.mapped(sight.seat, bb.BASTET)[0]
    return ritual_worth(sight, wanted, _attention(sight, bastet.place)) + 1.5


def _nap(sight: Sight, area: int, rival: int) -> float:
    units = sight.game.units(rival, area)
    gate = 0.5 * GATE * (sight.holder(area) == rival)
    return sight.menace[rival] * (gate + 0.7 * len(units))


@action(bb.CATNAPPING.name)
def catnapping(sight: Sight, wanted: Action) -> float:
    """It empties a Gate, and they pay you to come home."""
    area = wanted.root
    assert area is not None
    best = max(_nap(sight, area, rival) for rival in sight.game.rivals_in(sight.seat, area))
    # Bastet needs the Power to find another audience before the Doom Phase.
    return 1.5 * best - 1.0 - 10.0 * (sight.me.power < 2)


@answer(bb.CATNAPPING.name)
def napper(sight: Sight, option: Option) -> float:
    """Send one army only: two would Pain each other home free."""
    return 99.0 if option.facts is None else _nap(sight, sight.decision.facts, option.facts)


def _sides(sight: Sight) -> tuple[Side, Side]:
    battle = sight.game.battle
    side = battle and battle.side(sight.seat)
    assert battle and side
    return side, battle.enemy(side)


@action(bb.ZAGAZIG.name)
def zagazig(sight: Sight, wanted: Action) -> float:
    """More Kills on both sides suit you here."""
    ours, theirs = _sides(sight)
    dealt = sight.harm(sight.dice(ours.units, ours.area, theirs.seat), theirs.units)
    taken = sight.harm(sight.dice(theirs.units, ours.area, sight.seat), ours.units)
    wanted_loss = 6.0 * any(_is_to_die(sight, unit) for unit in ours.units)
    return dealt - taken * (not theirs.untouchable) + wanted_loss


@action(bb.SAVAGERY.name)
def savagery(sight: Sight, wanted: Action) -> float:
    """Four more dice for each Cat from Saturn are worth 1 Power."""
    ours, theirs = _sides(sight)
    dice = sight.dice(ours.units, ours.area, theirs.seat)
    more = dice + 4 * len(ours.of(bb.SATURN_CAT))
    return sight.harm(more, theirs.units) - sight.harm(dice, theirs.units) - 0.8


@answer(bb.PREDATOR.name)
def predator(sight: Sight, option: Option) -> float:
    """That is the dearest loss to repeat."""
    return 0.0 if option.facts is None else 6.0 + option.facts.cost

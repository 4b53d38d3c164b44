"""Scores for the questions that come up inside Actions and Battles."""

from game.bots.wars.hints import answer
from game.bots.wars.sight import Sight
from game.core.decisions import Option
from game.wars import windows
from game.wars.state import ELIMINATED, KILL, PAIN
from game.wars.units import NOBODY, Unit


def by_default(sight: Sight, option: Option) -> float:
    """With no hint: say yes to what is offered, and otherwise take the first option."""
    return 0.0 if option.id in ("no", "done") else 1.0


@answer("lose", "hit", KILL, ELIMINATED)
def lose(sight: Sight, option: Option) -> float:
    """Of your own units, give up the cheapest; of an enemy's, take the dearest."""
    unit: Unit | None = option.facts
    if unit is None:
        return 0.0
    spared = 0.1 if _survives_a_kill(sight, unit) else 1.0
    own_kill = sight.decision.topic == KILL and unit.owner == sight.seat
    gain = sum(plan.martyr(sight, unit) for plan in sight.plans if plan.martyr and own_kill)
    return sight.loss(unit) * sight.menace[unit.owner] * spared + gain


def _survives_a_kill(sight: Sight, unit: Unit) -> bool:
    battle = sight.game.battle
    side = battle and battle.side(unit.owner)
    if sight.decision.topic != KILL or not side:
        return False
    room = windows.CAPACITY.of(sight.game, unit.owner, 1, unit)
    return room - side.hits.get(unit.id, []).count(KILL) > 1


@answer(PAIN)
def pain(sight: Sight, option: Option) -> float:
    """Keep your Gate and your strongest units where they are."""
    return sight.loss(option.facts) * sight.menace[option.facts.owner]


@answer("retreat")
def retreat(sight: Sight, option: Option) -> float:
    """That is the best place for your own unit, or the worst for an enemy's."""
    unit, area = sight.decision.facts, option.facts
    if unit.owner == sight.seat:
        return sight.worth(unit, area) + 0.3 * len(sight.mine(area))
    friends = len(sight.game.units(unit.owner, area))
    return (
        -friends - 3.0 * (sight.holder(area) in (sight.seat, NOBODY)) - 1.0 * bool(sight.mine(area))
    )


@answer("favour", "first")
def favour(sight: Sight, option: Option) -> float:
    """A gift does you least harm with the weakest rival."""
    return -sight.menace[option.facts]


@answer("direction")
def direction(sight: Sight, option: Option) -> float:
    """It seldom matters which way play goes."""
    return 0.0


@answer("harm")
def harm(sight: Sight, option: Option) -> float:
    """That rival is the greatest threat."""
    return sight.menace[option.facts]


@answer("watcher")
def steer(sight: Sight, option: Option) -> float:
    """The Watcher does most harm to your rivals there."""
    game, area = sight.game, option.facts
    dice = game.state.marks["Watcher"]
    return sum(
        sight.harm(dice, game.units(seat, area)) * sight.menace[seat]
        for seat in game.factions_in(area)
    )


@answer("start")
def start(sight: Sight, option: Option) -> float:
    """It has free areas beside it, and few enemies."""
    game, area = sight.game, option.facts
    beside = [near for near in game.adjacent(area) if near in game.on_board]
    crowd = sum(bool(game.factions_in(near)) for near in beside)
    room = sum(0.3 + 0.3 * sight.site(near) for near in beside if not game.factions_in(near))
    return min(room, 2.0) + 1.5 * sight.site(area) - 1.2 * crowd


@answer("book")
def book(sight: Sight, option: Option) -> float:
    """It serves your faction's plan best now."""
    order = [name for plan in sight.plans for name in plan.books]
    return -order.index(option.facts) if option.facts in order else -99.0


@answer("reveal")
def reveal(sight: Sight, option: Option) -> float:
    """Reveal them all at once."""
    return float(option.facts or 0)


@answer("carry")
def carry(sight: Sight, option: Option) -> float:
    """Leave behind only what holds a Gate."""
    return 0.0 if option.facts is None else -1.0 if sight.game.gate_under(option.facts) else 1.0

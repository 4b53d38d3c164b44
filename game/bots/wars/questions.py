"""Scores for the questions that come up inside Actions and Battles."""

from game.bots.wars.assessment import Assessment
from game.bots.wars.hints import answer
from game.core.decisions import Option
from game.wars.abilities import windows
from game.wars.model.state import ELIMINATED, KILL, PAIN
from game.wars.model.units import NOBODY, Unit


def by_default(bot: Assessment, option: Option) -> float:
    """With no hint: say yes to what is offered, and otherwise take the first option."""
    return 0.0 if option.id in ("no", "done") else 1.0


@answer("lose", "hit", KILL, ELIMINATED)
def lose(bot: Assessment, option: Option) -> float:
    """Of your own units, give up the cheapest; of an enemy's, take the dearest."""
    unit: Unit | None = option.facts
    if unit is None:
        return 0.0
    spared = 0.1 if _survives_a_kill(bot, unit) else 1.0
    own_kill = bot.decision.topic == KILL and unit.owner == bot.seat
    gain = sum(plan.martyr(bot, unit) for plan in bot.plans if plan.martyr and own_kill)
    return bot.loss(unit) * bot.menace[unit.owner] * spared + gain


def _survives_a_kill(bot: Assessment, unit: Unit) -> bool:
    battle = bot.game.battle
    side = battle and battle.side(unit.owner)
    if bot.decision.topic != KILL or not side:
        return False
    room = windows.CAPACITY.of(bot.game, unit.owner, 1, unit)
    return room - side.hits.get(unit.id, []).count(KILL) > 1


@answer(PAIN)
def pain(bot: Assessment, option: Option) -> float:
    """Keep your Gate and your strongest units where they are."""
    return bot.loss(option.facts) * bot.menace[option.facts.owner]


@answer("retreat")
def retreat(bot: Assessment, option: Option) -> float:
    """That is the best place for your own unit, or the worst for an enemy's."""
    unit, area = bot.decision.facts, option.facts
    if unit.owner == bot.seat:
        return bot.worth(unit, area) + 0.3 * len(bot.mine(area))
    friends = len(bot.game.units(unit.owner, area))
    return -friends - 3.0 * (bot.holder(area) in (bot.seat, NOBODY)) - 1.0 * bool(bot.mine(area))


@answer("favour", "first")
def favour(bot: Assessment, option: Option) -> float:
    """A gift does you least harm with the weakest rival."""
    return -bot.menace[option.facts]


@answer("direction")
def direction(bot: Assessment, option: Option) -> float:
    """It seldom matters which way play goes."""
    return 0.0


@answer("harm")
def harm(bot: Assessment, option: Option) -> float:
    """That rival is the greatest threat."""
    return bot.menace[option.facts]


@answer("watcher")
def steer(bot: Assessment, option: Option) -> float:
    """The Watcher does most harm to your rivals there."""
    game, area = bot.game, option.facts
    dice = game.state.marks["Watcher"]
    return sum(
        bot.harm(dice, game.units(seat, area)) * bot.menace[seat] for seat in game.factions_in(area)
    )


@answer("start")
def start(bot: Assessment, option: Option) -> float:
    """It has free areas beside it, and few enemies."""
    game, area = bot.game, option.facts
    beside = [near for near in game.adjacent(area) if near in game.on_board]
    crowd = sum(bool(game.factions_in(near)) for near in beside)
    room = sum(0.3 + 0.3 * bot.site(near) for near in beside if not game.factions_in(near))
    return min(room, 2.0) + 1.5 * bot.site(area) - 1.2 * crowd


@answer("book")
def book(bot: Assessment, option: Option) -> float:
    """It serves your faction's plan best now."""
    order = [name for plan in bot.plans for name in plan.books]
    return -order.index(option.facts) if option.facts in order else -99.0


@answer("reveal")
def reveal(bot: Assessment, option: Option) -> float:
    """Reveal them all at once."""
    return float(option.facts or 0)


@answer("carry")
def carry(bot: Assessment, option: Option) -> float:
    """Leave behind only what holds a Gate."""
    return 0.0 if option.facts is None else -1.0 if bot.game.gate_under(option.facts) else 1.0

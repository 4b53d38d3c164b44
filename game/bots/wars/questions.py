"""Scores for the questions that come up inside Actions and Battles."""

from game.bots.wars.assessment import Assessment, favourite_books
from game.bots.wars.cards import neutral_book
from game.bots.wars.hints import on_area, on_pick, on_seat, on_unit
from game.core.data import NOBODY
from game.core.moves import Decline, Done, Move
from game.wars.abilities import windows
from game.wars.abilities.cards import CARDS
from game.wars.model.battles import KILL
from game.wars.model.moves import Pick, Topic
from game.wars.model.units import Unit


def by_default(move: Move) -> float:
    """With no hint: say yes to what is offered, and otherwise take the first option."""
    return 0.0 if isinstance(move, Done | Decline) else 1.0


@on_unit(Topic.LOSE, Topic.HIT, Topic.KILL, Topic.ELIMINATE)
def lose(bot: Assessment, unit: Unit) -> float:
    """Of your own units, give up the cheapest; of an enemy's, take the dearest."""
    spared = 0.1 if _survives_a_kill(bot, unit) else 1.0
    own_kill = bot.question.topic is Topic.KILL and unit.owner == bot.seat
    gain = sum(plan.martyr(bot, unit) for plan in bot.plans if plan.martyr and own_kill)
    return bot.loss(unit) * bot.menace[unit.owner] * spared + gain


def _survives_a_kill(bot: Assessment, unit: Unit) -> bool:
    battle = bot.game.battle
    side = battle and battle.side(unit.owner)
    if bot.question.topic is not Topic.KILL or not side:
        return False
    room = windows.CAPACITY.of(bot.game, unit.owner, 1, unit)
    return room - side.hits.get(unit.id, []).count(KILL) > 1


@on_unit(Topic.PAIN)
def pain(bot: Assessment, unit: Unit) -> float:
    """Keep your Gate and your strongest units where they are."""
    return bot.loss(unit) * bot.menace[unit.owner]


@on_area(Topic.RETREAT)
def retreat(bot: Assessment, area: int) -> float:
    """That is the best place for your own unit, or the worst for an enemy's."""
    unit = bot.its_unit
    if unit.owner == bot.seat:
        return bot.worth(unit, area) + 0.3 * len(bot.mine(area))
    value: float = -len(bot.game.units(unit.owner, area))
    if bot.holder(area) in (bot.seat, NOBODY):
        value -= 3.0
    if bot.mine(area):
        value -= 1.0
    return value


@on_seat(Topic.FAVOUR, Topic.FIRST)
def favour(bot: Assessment, seat: int) -> float:
    """A gift does you least harm with the weakest rival."""
    return -bot.menace[seat]


@on_pick(Topic.DIRECTION)
def direction(bot: Assessment, move: Pick) -> float:
    """It seldom matters which way play goes."""
    return 0.0


@on_seat(Topic.HARM)
def harm(bot: Assessment, seat: int) -> float:
    """That rival is the greatest threat."""
    return bot.menace[seat]


@on_area(Topic.START)
def start(bot: Assessment, area: int) -> float:
    """It has free areas beside it, and few enemies."""
    game = bot.game
    beside = [near for near in game.adjacent(area) if near in game.on_board]
    crowd = sum(bool(game.factions_in(near)) for near in beside)
    room = sum(0.3 + 0.3 * bot.site(near) for near in beside if not game.factions_in(near))
    return min(room, 2.0) + 1.5 * bot.site(area) - 1.2 * crowd


@on_area(Topic.PLACE)
def place(bot: Assessment, area: int) -> float:
    """Put your own where it is useful, and a rival's where you can Capture it."""
    if bot.its_unit.owner == bot.seat:
        return bot.worth(bot.its_unit, area)
    value = 1.0 if any(u.kind.rank for u in bot.mine(area)) else 0.0
    if bot.holder(area) == NOBODY:
        value -= 2
    return value


@on_pick(Topic.RETREAT_ORDER)
def retreat_order(bot: Assessment, move: Pick) -> float:
    """Your own units go first, and so may close your enemy's ways out."""
    return float(move.rival == bot.seat)


@on_pick(Topic.BOOK)
def book(bot: Assessment, move: Pick) -> float:
    """It serves your faction's plan best now."""
    if move.about in bot.me.given_up:
        return -101.0
    if move.about in CARDS:
        return neutral_book(bot, move, 0.1)
    order = favourite_books(bot.game, bot.seat)
    return -order.index(move.about) if move.about in order else -99.0


@on_pick(Topic.REVEAL)
def reveal(bot: Assessment, move: Pick) -> float:
    """Reveal them all at once."""
    return float(move.amounts[0])


@on_unit(Topic.CARRY)
def carry(bot: Assessment, unit: Unit) -> float:
    """Leave behind only what holds a Gate."""
    return -1.0 if bot.game.gate_under(unit) else 1.0

"""Scores for the Actions that every faction has."""

from msgspec import structs

from game.bots.wars.assessment import GATE, SIGN, Assessment, score_of
from game.bots.wars.cards import purchase
from game.bots.wars.hints import action, for_action
from game.bots.wars.wanted import Wanted
from game.core.data import NOBODY
from game.wars.model.moves import Topic
from game.wars.model.state import BOOKS_TO_WIN, DOOM_TO_END
from game.wars.model.units import CULTIST, Unit
from game.wars.neutrals.purchases import BUY
from game.wars.phases import doom, gates, movement, reactions, turns
from game.wars.phases.actions import AWAKEN, CAPTURE, RECRUIT, SUMMON, rank
from game.wars.phases.battle import BATTLE, fighters

UNKNOWN = 0.5  # an ability with no hint is used when there is nothing better to do


def score(bot: Assessment, wanted: Wanted) -> float:
    rating = for_action(bot, wanted)
    value = rating(bot, wanted) if rating else UNKNOWN
    if rating not in _COMMON_HINTS and wanted.term is not SUMMON:
        value += bot.weights.ability
    if bot.is_outlasted:
        value -= 0.4 * bot.weights.haste * wanted.cost
    value += (
        bot.weights.urge * bot.zeal * sum(plan.urge(bot, wanted) for plan in bot.plans if plan.urge)
    )
    if wanted.cost and wanted.cost < bot.reserve <= bot.me.power < bot.reserve + wanted.cost:
        value -= bot.weights.thrift
    return value


@action(movement.MOVE, movement.CARRY)
def move(bot: Assessment, wanted: Wanted) -> float:
    """Your spellbooks and abilities are better served with it there."""
    unit, area = wanted.unit, wanted.area
    assert unit and area is not None
    if unit.owner == bot.seat:
        gain = bot.worth(unit, area) - bot.worth(unit, unit.place)
    else:
        gain = 2.5 * bot.menace[unit.owner] if _is_a_trap(bot, unit, area) else -3.0
    if bot.question.topic is Topic.MOVE:
        # A Move to a new Gate can wait for another turn, when more is known.
        can_wait = 4 if unit.kind.type == CULTIST and wanted.cost > 0 else 0
        return gain - bot.weights.each_mover * wanted.cost - can_wait
    return gain + bot.weights.move


def _is_a_trap(bot: Assessment, cultist: Unit, area: int) -> bool:
    """Whether a rival's Cultist that the bot commands could be Captured once it is there."""
    game = bot.game
    hunters = [unit for unit in bot.mine(area) if bot.hunts(unit)]
    stays_a_host = game.commander(structs.replace(cultist, place=area)) == bot.seat
    is_unguarded = rank(hunters) > rank(game.units(cultist.owner, area))
    return is_unguarded and not stays_a_host and bot.me.power > 1


def purpose(bot: Assessment, unit: Unit, area: int) -> str:
    """Of a Move, for the Hint; nothing if it only follows the faction's plan."""
    game, holder, others = bot.game, bot.holder(area), bot.mine(area)
    if unit.owner != bot.seat:
        return "Your rival's Cultist can be Captured there."
    if game.keeps_gates(unit) and not any(map(game.keeps_gates, others)):
        if holder == NOBODY:
            return "It can take the abandoned Gate there."
        if holder is None and game.has_room_for_gate(area):
            return "It can build a Gate there, for more Power and Doom in every round."
    if unit.kind.rank > rank(others):
        if bot.hunts(unit) and bot.prey(unit.kind.rank, area):
            return "It can then Capture a Cultist there."
        if any(other.kind.type == CULTIST for other in others):
            return "It will guard your Cultists there from Capture."
    if area == bot.assault[0]:
        return "It sets up a Battle in which the dice favour you."
    if not unit.kind.rank and bot.danger(unit.place, rank(bot.mine(unit.place))):
        return "It is in danger of Capture where it stands."
    return ""


@action(RECRUIT)
def recruit(bot: Assessment, wanted: Wanted) -> float:
    """A Cultist pays for itself every round, and can hold a Gate."""
    assert wanted.area is not None
    unit = bot.game.pool(bot.seat, wanted.kind)[0]
    too_late = 1 if bot.endgame else 0
    return bot.weights.recruit - 0.7 * wanted.cost - too_late + bot.worth(unit, wanted.area)


@action(SUMMON)
def summon(bot: Assessment, wanted: Wanted) -> float:
    """A Monster there guards your Cultists and threatens your rivals'."""
    unit = bot.game.pool(bot.seat, wanted.kind)[0]
    if wanted.area is None:  # it waits off the map, and may later stand guard or hunt
        dice, worth = unit.kind.combat or 0, bot.weights.sentry
    else:
        dice, worth = bot.might([unit], wanted.area, bot.rivals[0]), bot.worth(unit, wanted.area)
    weights = bot.weights
    might = weights.summon_dice * min(dice, 5) - weights.summon_cost * wanted.cost
    return weights.summon + might + worth


@action(AWAKEN)
def awaken(bot: Assessment, wanted: Wanted) -> float:
    """A Great Old One earns spellbooks and Elder Signs, and wins Battles."""
    kind = wanted.kind
    assert kind
    first = not bot.has_awakened(kind)
    overdue = 3.0 * max(0, bot.game.state.round - 2)  # it is a spellbook too
    own = bot.weights.first_awakening + overdue if first else bot.weights.later_awakening
    base = bot.weights.independent if kind.neutral else own
    if wanted.area is None:  # it appears off the map, or in place of a unit
        return base - (bot.loss(wanted.unit) if wanted.unit else 0.0)
    hostile = len(bot.game.hostile(bot.seat, wanted.area))
    return base + 0.2 * len(bot.mine(wanted.area)) - 0.2 * hostile


@action(BUY)
def buy(bot: Assessment, wanted: Wanted) -> float:
    """This early, new Monsters will earn back their 2 Doom."""
    return purchase(bot, wanted, 0.6)


@action(gates.BUILD)
def build(bot: Assessment, wanted: Wanted) -> float:
    """A Gate gives 2 Power and 1 Doom every round."""
    assert wanted.area is not None
    risk = bot.danger(wanted.area, rank(bot.mine(wanted.area)))
    weights = bot.weights
    stretch = weights.fifth_gate * max(0, len(bot.gates) - 3)
    return weights.build + bot.site(wanted.area) - weights.build_risk * risk - stretch


@action(gates.CONTROL)
def control(bot: Assessment, wanted: Wanted) -> float:
    """That puts your safest unit on the Gate."""
    assert wanted.unit
    gate = bot.game.gate_at(wanted.unit.place)
    assert gate
    if gate.keeper is None:
        return GATE * 2
    return 20.0 if wanted.unit.kind.rank > bot.game.state.units[gate.keeper].kind.rank else -50.0


@action(gates.ABANDON)
def abandon(bot: Assessment, wanted: Wanted) -> float:
    return -50.0


@action(CAPTURE)
def capture(bot: Assessment, wanted: Wanted) -> float:
    """A captive costs its owner Power, and gives you 1."""
    assert wanted.area is not None
    cultists = sum(u.kind.type == CULTIST for u in bot.game.units(wanted.rival, wanted.area))
    gate = 6 / cultists if bot.holder(wanted.area) == wanted.rival else 0.0
    return bot.weights.capture + (2.5 + gate) * bot.menace[wanted.rival]


@action(BATTLE)
def battle(bot: Assessment, wanted: Wanted) -> float:
    """The dice favour you there."""
    assert wanted.area is not None
    if wanted.rival == NOBODY:
        return -2.0
    ours = fighters(bot.game, bot.seat, wanted.area)
    value = bot.fight(ours, wanted.area, wanted.rival)
    bonus = bot.weights.battle
    if wanted.unlimited and value > 1:
        bonus += 3
    return bot.weights.battle_gain * value + bonus


@action(turns.PASS)
def give_up(bot: Assessment, wanted: Wanted) -> float:
    """Nothing is left that is worth doing."""
    return bot.weights.passing


def points_of(doom: int, signs: int) -> float:
    return doom + SIGN * signs


def ritual_worth(bot: Assessment, wanted: Wanted) -> float:
    game, me, points = bot.game, bot.me, points_of(*wanted.amounts)
    if game.state.ending:
        return points
    last = (
        game.state.rituals + 1 >= len(game.ritual_track) or me.doom + len(bot.gates) >= DOOM_TO_END
    )
    ready = [rival for rival in bot.rivals if len(game[rival].books) == BOOKS_TO_WIN]
    if last:
        ahead = all(score_of(game, bot.seat) + points > score_of(game, r) + 2 for r in ready)
        return points * 3 if ahead and len(me.books) == BOOKS_TO_WIN else -20.0
    if bot.is_unopposed:
        return -6.0
    missing = BOOKS_TO_WIN - len(me.books)
    if missing and not ready and (bot.endgame or me.doom + points + 5 * missing > DOOM_TO_END + 2):
        return -5.0
    early = bot.weights.power_early + bot.weights.power_per_missing_book * missing
    price = bot.weights.power_late if bot.endgame or not missing else early
    drained = 1.5 if me.power - wanted.cost < 4 and not bot.endgame else 0.0
    return points - price * wanted.cost - drained


@action(doom.RITUAL)
def ritual(bot: Assessment, wanted: Wanted) -> float:
    """The Doom and Elder Signs are worth the Power now."""
    return ritual_worth(bot, wanted)


@action(reactions.REVEAL)
def reveal(bot: Assessment, wanted: Wanted) -> float:
    """Your Elder Signs end the game while you are ahead."""
    ends = bot.me.doom + sum(bot.me.signs) >= DOOM_TO_END
    return 30.0 if ends and bot.would_win and not bot.game.state.ending else -50.0


# But for a Summon, what any other hint scores, or none, is an ability and gains `weights.ability`.
_COMMON_HINTS = frozenset(
    {
        move,
        recruit,
        summon,
        awaken,
        build,
        control,
        abandon,
        capture,
        battle,
        give_up,
        ritual,
        reveal,
    }
)

"""Scores for the Actions that every faction has."""

from game.bots.wars.hints import action, for_action
from game.bots.wars.sight import GATE, SIGN, Sight, score_of
from game.wars import doom, gates, movement, reactions, turns, windows
from game.wars.actions import CAPTURE, rank
from game.wars.battle import BATTLE, fighters
from game.wars.table import BOOKS_TO_WIN, DOOM_TO_END
from game.wars.units import CULTIST, KINDS, NOBODY, Unit
from game.wars.windows import Action

UNKNOWN = 0.5  # an ability with no hint is used when there is nothing better to do


def score(sight: Sight, wanted: Action) -> float:
    rating = for_action(wanted)
    value = rating(sight, wanted) if rating else UNKNOWN
    value += sight.weights.ability * (not rating or rating.__module__ != __name__)
    value -= 0.4 * sight.weights.haste * wanted.cost * sight.is_outlasted
    value += (
        sight.weights.urge
        * sight.zeal
        * sum(plan.urge(sight, wanted) for plan in sight.plans if plan.urge)
    )
    if wanted.cost and wanted.cost < sight.reserve <= sight.me.power < sight.reserve + wanted.cost:
        value -= sight.weights.thrift
    return value


@action(movement.MOVE, movement.CARRY)
def move(sight: Sight, wanted: Action) -> float:
    """Your spellbooks and abilities are better served with it there."""
    unit, area = wanted.unit, wanted.area
    assert unit and area is not None
    gain = sight.worth(unit, area) - sight.worth(unit, unit.place)
    if sight.decision.topic == "move":
        # A Move to a new Gate can wait for another turn, when more is known.
        can_wait = unit.kind.type == CULTIST and wanted.cost > 0
        return gain - sight.weights.each_mover * wanted.cost - 4 * can_wait
    return gain + sight.weights.move


def purpose(sight: Sight, unit: Unit, area: int) -> str:
    """Of a Move, for the Hint; nothing if it only follows the faction's plan."""
    game, holder, others = sight.game, sight.holder(area), sight.mine(area)
    if game.keeps_gates(unit) and not any(map(game.keeps_gates, others)):
        if holder == NOBODY:
            return "It can take the abandoned Gate there."
        if holder is None and game.has_room_for_gate(area):
            return "It can build a Gate there, for more Power and Doom in every round."
    if unit.kind.rank > rank(others):
        if sight.prey(unit.kind.rank, area):
            return "It can then Capture a Cultist there."
        if any(other.kind.type == CULTIST for other in others):
            return "It will guard your Cultists there from Capture."
    if area == sight.assault[0]:
        return "It sets up a Battle in which the dice favour you."
    if not unit.kind.rank and sight.danger(unit.place, rank(sight.mine(unit.place))):
        return "It is in danger of Capture where it stands."
    return ""


@action("Recruit")
def recruit(sight: Sight, wanted: Action) -> float:
    """A Cultist pays for itself every round, and can hold a Gate."""
    assert wanted.area is not None
    unit = sight.game.pool(sight.seat, KINDS[wanted.about])[0]
    return (
        sight.weights.recruit - 0.7 * wanted.cost - sight.endgame + sight.worth(unit, wanted.area)
    )


@action("Summon")
def summon(sight: Sight, wanted: Action) -> float:
    """A Monster there guards your Cultists and threatens your rivals'."""
    assert wanted.area is not None
    unit = sight.game.pool(sight.seat, KINDS[wanted.about])[0]
    dice = sight.dice([unit], wanted.area, sight.rivals[0])
    weights = sight.weights
    might = weights.summon_dice * min(dice, 5) - weights.summon_cost * wanted.cost
    return weights.summon + might + sight.worth(unit, wanted.area)


@action("Awaken")
def awaken(sight: Sight, wanted: Action) -> float:
    """A Great Old One earns spellbooks and Elder Signs, and wins Battles."""
    kind = KINDS.get(wanted.about)
    if kind is None or wanted.area is None:
        return 11.0
    first = kind.name not in sight.me.awakened
    hostile = len(sight.game.hostile(sight.seat, wanted.area))
    overdue = 3.0 * max(0, sight.game.state.round - 2)  # it is a spellbook too
    own = sight.weights.first_awakening + overdue if first else sight.weights.later_awakening
    base = sight.weights.independent if kind.neutral else own
    return base + 0.2 * len(sight.mine(wanted.area)) - 0.2 * hostile


@action(gates.BUILD)
def build(sight: Sight, wanted: Action) -> float:
    """A Gate gives 2 Power and 1 Doom every round."""
    assert wanted.area is not None
    risk = sight.danger(wanted.area, rank(sight.mine(wanted.area)))
    weights = sight.weights
    stretch = weights.fifth_gate * max(0, len(sight.gates) - 3)
    return weights.build + sight.site(wanted.area) - weights.build_risk * risk - stretch


@action(gates.CONTROL)
def control(sight: Sight, wanted: Action) -> float:
    """That puts your safest unit on the Gate."""
    assert wanted.unit
    gate = sight.game.gate_at(wanted.unit.place)
    assert gate
    if gate.keeper is None:
        return GATE * 2
    return 20.0 if wanted.unit.kind.rank > sight.game.state.units[gate.keeper].kind.rank else -50.0


@action(gates.ABANDON)
def abandon(sight: Sight, wanted: Action) -> float:
    return -50.0


@action(CAPTURE)
def capture(sight: Sight, wanted: Action) -> float:
    """A captive costs its owner Power, and gives you 1."""
    assert wanted.area is not None
    cultists = sum(u.kind.type == CULTIST for u in sight.game.units(wanted.rival, wanted.area))
    gate = (sight.holder(wanted.area) == wanted.rival) * 6 / cultists
    return sight.weights.capture + (2.5 + gate) * sight.menace[wanted.rival]


@action(BATTLE)
def battle(sight: Sight, wanted: Action) -> float:
    """The dice favour you there."""
    assert wanted.area is not None
    if wanted.rival == NOBODY:
        return -2.0
    ours = fighters(sight.game, sight.seat, wanted.area)
    value = sight.fight(ours, wanted.area, wanted.rival)
    bonus = sight.weights.battle + 3 * (wanted.unlimited and value > 1)
    return sight.weights.battle_gain * value + bonus


@action(turns.PASS)
def give_up(sight: Sight, wanted: Action) -> float:
    """Nothing is left that is worth doing."""
    return sight.weights.passing


def ritual_worth(sight: Sight, wanted: Action, points: float) -> float:
    """Of any Ritual that yields this many points, Elder Signs at their mean."""
    game, me = sight.game, sight.me
    if game.state.ending:
        return points
    last = (
        game.state.rituals + 1 >= len(game.ritual_track)
        or me.doom + len(sight.gates) >= DOOM_TO_END
    )
    ready = [rival for rival in sight.rivals if len(game[rival].books) == BOOKS_TO_WIN]
    if last:
        ahead = all(score_of(game, sight.seat) + points > score_of(game, r) + 2 for r in ready)
        return points * 3 if ahead and len(me.books) == BOOKS_TO_WIN else -20.0
    if sight.is_unopposed:
        return -6.0
    missing = BOOKS_TO_WIN - len(me.books)
    if (
        missing
        and not ready
        and (sight.endgame or me.doom + points + 5 * missing > DOOM_TO_END + 2)
    ):
        return -5.0
    early = sight.weights.power_early + sight.weights.power_per_missing_book * missing
    price = sight.weights.power_late if sight.endgame or not missing else early
    return points - price * wanted.cost - 1.5 * (me.power - wanted.cost < 4 and not sight.endgame)


@action(doom.RITUAL)
def ritual(sight: Sight, wanted: Action) -> float:
    """The Doom and Elder Signs are worth the Power now."""
    game = sight.game
    plain = windows.Ritual(sight.seat, len(sight.gates), len(game.faction_gods(sight.seat)))
    yields = windows.RITUAL_YIELD.of(game, sight.seat, plain)
    return ritual_worth(sight, wanted, yields.doom + SIGN * yields.signs)


@action(reactions.REVEAL)
def reveal(sight: Sight, wanted: Action) -> float:
    """Your Elder Signs end the game while you are ahead."""
    ends = sight.me.doom + sum(sight.me.signs) >= DOOM_TO_END
    return 30.0 if ends and sight.would_win and not sight.game.state.ending else -50.0

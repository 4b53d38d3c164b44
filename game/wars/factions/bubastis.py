"""Bubastis (BB)."""

from collections.abc import Iterator
from functools import partial

from game.boards.data import Area
from game.core.data import NOBODY
from game.core.questions import DECLINE, Flow
from game.core.setup import Setup
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import (
    choose,
    optional,
    sacrifice,
    seat_choices,
    term_choices,
)
from game.wars.abilities.sources import Faction
from game.wars.abilities.windows import Ritual
from game.wars.model.battles import Battle, Loss, Side
from game.wars.model.moves import Regarding
from game.wars.model.position import Position
from game.wars.model.stages import Aftermath, Counting
from game.wars.model.table import Table
from game.wars.model.terms import Term
from game.wars.model.units import GREAT_OLD_ONE, MONSTER, Kind, Unit, places
from game.wars.neutrals.pack_two.father_dagon import TSUNAMI
from game.wars.phases.actions import awakenings, pooled
from game.wars.phases.battle import BATTLE
from game.wars.phases.books import awakening_requirement
from game.wars.phases.doom import LAST_RITUAL, YIELD_LABEL, rituals
from game.wars.phases.movement import MOVE

EARTH_CAT = Kind(
    "earth-cat",
    "Earth Cat",
    MONSTER,
    1,
    0,
    text="Gives 1 Power a round. Abilities see an Acolyte.",
    acolyte=True,
)
MARS_CAT = Kind("cat-from-mars", "Cat from Mars", MONSTER, 2, 1, text="Gives 1 Power a round.")
SATURN_CAT = Kind(
    "cat-from-saturn", "Cat from Saturn", MONSTER, 3, 2, text="Gives 1 Power a round."
)
URANUS_CAT = Kind(
    "cat-from-uranus", "Cat from Uranus", MONSTER, 4, 3, text="Gives 1 Power a round."
)
CATS = (EARTH_CAT, MARS_CAT, SATURN_CAT, URANUS_CAT)
BASTET = Kind(
    "bastet",
    "Bastet",
    GREAT_OLD_ONE,
    6,
    0,
    text="Rolls no dice, but adds a Kill and cancels one of the enemy's. Awakens in any area "
    "without enemies, once all four kinds of Cat are in play. Earns no Elder Sign in a "
    "Ritual.",
)


def _objection(setup: Setup) -> str:
    """CW2-15."""
    if sorted(seat.faction for seat in setup.seats) == ["bubastis", "crawling-chaos"]:
        return "Crawling Chaos cannot face Bubastis alone: it would have no Cultist to Capture."
    return ""


BUBASTIS = Faction(
    "bubastis",
    "Bubastis",
    "BB",
    "#e2dccb",
    "Needs no Gates: drops cats from the Moon, and scores by pestering its enemies.",
    {EARTH_CAT: 6, MARS_CAT: 2, SATURN_CAT: 2, URANUS_CAT: 2, BASTET: 1},
    area=Area(name="Moon"),
    area_icon="moon_full",
    objects=_objection,
)
MOON = BUBASTIS.rule(
    "moon",
    "Moon",
    "Always counts as a Gate of Bubastis, and borders every area. Anybody can Move down from it, "
    "but only Bubastis up.",
)
_CATS = Term("cats", "Cats", income="{0:Cat}")
_NO_PRIEST = Term("no-high-priest", "No High Priest", income="{0} for want of a High Priest")
BUBASTIS.unique(
    "lunacy",
    "Lunacy",
    "Spellbooks and abilities treat Earth Cats as Acolytes. They are still Monsters: they cannot "
    "be Captured as Cultists, or hold Gates.",
)


def moon(game: Position, seat: int) -> int:
    return next(area for area, host in game.hosts.items() if host == seat)


def cats(game: Table, seat: int) -> list[Unit]:
    return [unit for unit in game.mapped(seat) if unit.kind in CATS]


@MOON.on(windows.PLACE)
def set_up(game: Table, seat: int) -> None:
    area = moon(game, seat)
    for cat in game.pool(seat, EARTH_CAT):
        game.put(cat, area)
    game.set_start(seat, area, f"{game.name(seat)} starts on the Moon.")


@MOON.on(windows.OTHER_GATES)
def moon_gate(game: Position, seat: int) -> Iterator[tuple[int, int]]:
    yield seat, moon(game, seat)


@MOON.on(windows.INCOME)
def cat_income(game: Table, seat: int, gatherer: int) -> Iterator[tuple[int, Term]]:
    if gatherer == seat:
        awake = sum(not cat.dormant for cat in cats(game, seat))
        yield awake, _CATS
        yield int(game.setup.on("high_priests")), _NO_PRIEST


ELDER_GOD = BUBASTIS.rule(part_of=BASTET)


@ELDER_GOD.on(windows.ACTIONS)
def awaken_bastet(game: Table, seat: int) -> Iterator[Action]:
    ready = len({cat.kind for cat in cats(game, seat)}) == len(CATS)
    areas = [area for area in game.on_map if ready and not game.hostile(seat, area)]
    needs = "Needs all four kinds of Cat in play, and an area without enemies."
    return awakenings(game, seat, BASTET, areas, needs)


@ELDER_GOD.on(windows.RITUAL_YIELD)
def no_sign_for_bastet(game: Table, seat: int, ritual: Ritual) -> Ritual:
    ritual.signs -= len(game.in_play(seat, BASTET))
    return ritual


@ELDER_GOD.on(windows.CONVERTING, Counting.ADJUST)
def bastet_strikes(game: Table, seat: int, battle: Battle) -> None:
    if (side := battle.side(seat)) and side.fought_with(BASTET):
        enemy = battle.enemy(side)
        side.kills += 1
        if enemy.kills > 0 and not enemy.untouchable:
            enemy.kills -= 1
            game.say(seat, "adds a Kill and cancels one.", battle.area)
        else:
            game.say(seat, "adds a Kill.", battle.area)


REQUIRES_ATTENTION = BUBASTIS.rule(
    "requires-attention",
    "Requires Attention",
    "With Bastet beside an enemy Cultist, your Ritual may give exactly 4 Doom instead, plus 1 "
    "Elder Sign for an enemy Gate there and 2 for an enemy Great Old One.",
    god=BASTET,
    label=YIELD_LABEL,
    warning=LAST_RITUAL,
)


def attention(game: Table, seat: int, area: int) -> Ritual | None:
    """What Bastet's Ritual yields with her in this area, if it is open there."""
    kinds = [unit.kind for unit in game.hostile(seat, area)]
    if not any(kind.cultist for kind in kinds):
        return None
    gate = any(holder not in (seat, NOBODY) for holder in game.gates_in(area))
    return Ritual(seat, 4, gate + 2 * any(kind.great for kind in kinds))


@REQUIRES_ATTENTION.on(windows.DOOM_ACTIONS)
def requires_attention(game: Table, seat: int) -> Iterator[Action]:
    bastet = game.find(seat, BASTET)
    if bastet and (ritual := attention(game, seat, bastet.place)):
        yield from rituals(game, REQUIRES_ATTENTION, ritual)
    if not game.state.turn.acted:
        yield Action(
            REQUIRES_ATTENTION, game.ritual_cost, barred="Needs Bastet beside an enemy Cultist."
        )


def _start_areas(game: Table, seat: int) -> tuple[int, int]:
    visited, enemies = places(cats(game, seat)), game.enemies(seat)
    return sum(game[rival].start in visited for rival in enemies), len(enemies)


PAY_TWO = BUBASTIS.requirement("pay-two", "As an Action, pay 2 Power.")
EMPTY_MOON = BUBASTIS.requirement(
    "empty-moon",
    "Have no Earth Cat on the Moon.",
    lambda game, seat: (6 - len(game.units(seat, moon(game, seat), EARTH_CAT)), 6),
)
START_AREAS = BUBASTIS.requirement(
    "start-areas", "Have a Cat in every enemy's start area. Earns 1 Power for each.", _start_areas
)
LOSE_SMALL = BUBASTIS.requirement("lose-mars-or-saturn", "Lose a Cat from Mars or from Saturn.")
LOSE_LARGE = BUBASTIS.requirement("lose-uranus", "Lose a Cat from Uranus.")
awakening_requirement(BUBASTIS, BASTET)
PAY = Term("pay-2-power", "Pay 2 Power", label="Pay for a spellbook")


@PAY_TWO.on(windows.ACTIONS)
def pay_two(game: Table, seat: int) -> Iterator[Action]:
    yield Action(PAY, 2, partial(PAY_TWO.meet, game, seat))


@START_AREAS.rewards
def start_areas_reward(game: Table, seat: int) -> None:
    game.gain_power(seat, len(game.enemies(seat)))


@BUBASTIS.rule().on(windows.LOST)
def cat_lost(game: Table, seat: int, loss: Loss) -> None:
    if loss.unit.kind in (MARS_CAT, SATURN_CAT):
        LOSE_SMALL.meet(game, seat)
    elif loss.unit.kind is URANUS_CAT:
        LOSE_LARGE.meet(game, seat)


CATABOLISM = BUBASTIS.book(
    "catabolism", "Catabolism", "You may Recruit any Cat where you have an Earth Cat, with no Gate."
)


@CATABOLISM.on(windows.RECRUITS)
def catabolism(game: Table, seat: int) -> list[tuple[Kind, int]]:
    areas = places(game.mapped(seat, EARTH_CAT))
    kinds = [kind for kind in pooled(game, seat, MONSTER) if not kind.token]
    return [(kind, area) for kind in kinds for area in areas]


AILUROPHOBIA = BUBASTIS.book(
    "ailurophobia",
    "Ailurophobia",
    "In your Doom turn, gain 1 Doom for each kind of Cat that shares an area with an enemy, "
    "the Moon apart.",
)


def feared(game: Table, seat: int) -> set[Kind]:
    """The kinds of Cat that would earn Doom now."""
    down = [cat for cat in cats(game, seat) if cat.place in game.on_board]
    return {cat.kind for cat in down if game.rivals_in(seat, cat.place)}


# At a checkpoint, since the book may be taken in the Doom turn itself.
@AILUROPHOBIA.on(windows.CHECKPOINT)
def ailurophobia(game: Table, seat: int) -> None:
    used = game.state.turn.used
    if game.is_doom_turn_of(seat) and AILUROPHOBIA.id not in used:
        used.append(AILUROPHOBIA.id)
        game.gain_doom(seat, len(feared(game, seat)))


CATNAPPING = BUBASTIS.book(
    "catnapping",
    "Catnapping",
    "Action, 1 Power: any factions in Bastet's area have all their units there sent to the Moon. "
    "You gain the Power that enemies spend on leaving it.",
    power=1,
)


@CATNAPPING.on(windows.ACTIONS)
def catnapping(game: Table, seat: int) -> Iterator[Action]:
    def do(area: int) -> Flow[None]:
        left, taken = game.rivals_in(seat, area), dict[int, list[Unit]]()
        while left:
            choices = optional(seat_choices(game, left)) if taken else seat_choices(game, left)
            prompt = "who goes to the Moon?"
            rival = yield from choose(game, seat, CATNAPPING, prompt, choices, Regarding(area=area))
            if rival is None:
                break
            left.remove(rival)
            taken[rival] = game.units(rival, area)
        for rival, units in taken.items():
            text = f"sends {game.describe(units)} to the Moon."
            game.say(seat, text, moon(game, seat), hits=(rival,))
        for unit in (unit for units in taken.values() for unit in units):
            game.put(unit, moon(game, seat))

    for area in places(game.mapped(seat, BASTET)):
        if area in game.on_board and game.rivals_in(seat, area):
            yield Action(CATNAPPING, 1, partial(do, area), taxed=(area,), root=area)
    yield Action(CATNAPPING, 1, barred="Needs Bastet beside an enemy, and off the Moon.")


@CATNAPPING.on(windows.MOVED)
def fare(game: Table, seat: int, mover: int, fares: dict[int, int], spent: int) -> None:
    if mover != seat:
        game.gain_power(seat, fares.get(moon(game, seat), 0))


@CATNAPPING.on(windows.DEPARTED)
def ability_fare(game: Table, seat: int, mover: int, action: Action, left: set[int]) -> None:
    """BB-31. Whatever leaves in a Battle or a Tsunami (IGO-36) goes free."""
    is_fare = action.term not in (MOVE, BATTLE, TSUNAMI)
    if mover != seat and moon(game, seat) in left and is_fare:
        game.gain_power(seat, action.cost)


ZAGAZIG = BUBASTIS.book(
    "zagazig",
    "Zagazig",
    "Before the dice, a Cat from Mars may turn both sides' dice round: 4 and 5 Kill, 6 Pains.",
)


@ZAGAZIG.on(windows.PRE_BATTLE)
def zagazig(game: Table, seat: int, battle: Battle, side: Side) -> Iterator[Action]:
    def do() -> None:
        side.notes[ZAGAZIG.id] = 1
        for each in battle.sides:
            each.is_turned = not each.untouchable

    if side.of(MARS_CAT):
        yield Action(ZAGAZIG, do=do, once=True)


SAVAGERY = BUBASTIS.book(
    "savagery",
    "Savagery",
    "Before the dice, pay 1 Power: each Cat from Saturn has Combat 6 in this Battle.",
    power=1,
)
SAVAGE_DICE = 4


@SAVAGERY.on(windows.PRE_BATTLE)
def savagery(game: Table, seat: int, battle: Battle, side: Side) -> Iterator[Action]:
    def do() -> None:
        for cat in side.of(SATURN_CAT):
            side.bonus[cat.id] = side.bonus.get(cat.id, 0) + SAVAGE_DICE

    if side.of(SATURN_CAT):
        yield Action(SAVAGERY, 1, do, once=True)


PREDATOR = BUBASTIS.book(
    "predator",
    "Predator",
    "After a Battle with a Cat from Uranus, name a kind of unit that the enemy lost in it. "
    "The enemy gives up another, anywhere.",
)


@PREDATOR.on(windows.BATTLE_OVER, Aftermath.HUNT)
def predator(game: Table, seat: int, battle: Battle) -> Flow[None]:
    side = battle.side(seat)
    if not side or not side.fought_with(URANUS_CAT) or side.opponent == NOBODY:
        return
    rival, lost = side.opponent, [loss.unit.kind for loss in battle.enemy(side).own_losses()]
    choices = optional(term_choices(kind for kind in lost if game.mapped(rival, kind)), DECLINE)
    prompt = f"Predator: what must {game.name(rival)} lose another of?"
    kind = yield from choose(game, seat, PREDATOR, prompt, choices)
    if kind:
        game.say(seat, f"hunts another {kind.name}.", hits=(rival,))
        yield from sacrifice(game, rival, "lose one to Predator", game.mapped(rival, kind), seat)

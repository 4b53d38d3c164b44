"""The Move Action (CW-29), and travel by abilities."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial

from game.core.questions import Flow
from game.core.words import tallied
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import distinct, pick_units
from game.wars.model import events
from game.wars.model.moves import Topic
from game.wars.model.table import Table
from game.wars.model.terms import Term
from game.wars.model.units import Unit, places
from game.wars.phases.menu import Menu, price

MOVE = Term(
    "move", "Move", text="1 Power for each unit, one area each. Click a unit, then where it goes."
)
CARRY = Term("take-along", "Take along", text="This unit may go with one that is moving, free.")


def destinations(game: Table, seat: int, area: int) -> list[int]:
    reached = game.steps(seat, area)
    for _ in range(windows.RANGE.of(game, seat, 1) - 1):
        # An area off the board is no short cut across it (BB-06).
        beyond = [to for via in reached if via in game.on_board for to in game.steps(seat, via)]
        reached = sorted({*reached, *beyond} - {area})
    return reached


def moves(game: Table, seat: int, drafted: tuple[Unit, ...] = ()) -> Iterator[Action]:
    """The first step of every possible Move, or the next step of one being drafted."""
    free = [unit for unit in _movers(game, seat) if unit not in drafted]
    near = {area: destinations(game, seat, area) for area in places(free)}
    for unit in distinct(game, free):
        fare = windows.FARE.of(game, seat, 1, unit, drafted)
        reach = windows.REACH.of(game, seat, near[unit.place], unit)
        if unit.owner != seat:
            reach = [to for to in reach if game.may_enter(unit.owner, to)]
        for to in reach:
            if windows.MAY_STOP.all(game, True, unit, to):
                do = partial(_move, game, seat, unit, to)
                yield Action(MOVE, fare, do, to, unit, quiet=True)


def _movers(game: Table, seat: int) -> list[Unit]:
    root, units = game.state.turn.root, game.mapped(seat)
    if game.hooks_of(windows.USURPS, seat):
        units = [unit for area in places(units) for unit in game.commanded(seat, area)]
    return [
        unit
        for unit in units
        if not (unit.dormant or unit.kind.passenger)
        and root in (None, unit.place)
        and game.may_travel(seat, unit)
        and windows.MAY_INITIATE.of(game, seat, True, unit)
    ]


def _move(game: Table, seat: int, first: Unit, to: int) -> Flow[None]:
    """The first unit and any surcharge for it are paid. Nothing moves until the draft is done."""
    going, paid = {first: to}, [first]
    leaders: dict[Unit, Unit] = {}  # of those that are taken along
    spent = price(game, seat, Action(MOVE, 1, area=to))
    while True:
        game.state.draft = [(unit.id, area) for unit, area in going.items()]
        lifts = _lifts(game, seat, going, leaders)
        steps = [
            *(Action(CARRY, 0, None, area, unit) for unit, area in lifts),
            *(step for step in windows.SIDE_STEPS.of(game, seat) if step.unit not in going),
            *moves(game, seat, tuple(going)),
        ]
        fares = {step.unit: step.cost for step in steps if step.term is MOVE}
        menu = Menu(game, seat)
        for step in steps:
            assert step.area is not None
            whole = Action(MOVE, len(paid) + step.cost, taxed=(*going.values(), step.area))
            step.cost = price(game, seat, whole) - spent
            if step.cost <= game[seat].power:
                menu.add_at(step, step.cost)
        prompt = f"move more units, or finish ({spent} Power so far)"
        chosen = yield from menu.pick(Topic.MOVE, prompt)
        if chosen is None:
            break
        assert chosen.unit and chosen.area is not None
        game.pay(seat, chosen.cost)
        spent += chosen.cost
        going[chosen.unit] = chosen.area
        if chosen.term is CARRY:
            leaders[chosen.unit] = lifts[chosen.unit, chosen.area]
        elif chosen.term is MOVE and fares[chosen.unit]:
            paid.append(chosen.unit)
    game.state.draft = []
    origins = Counter(unit.place for unit in paid)
    legs = tuple(events.Leg(unit.kind_id, unit.place, area) for unit, area in going.items())
    game.tell(events.Marched, seat, legs, spent)
    for unit in _leaders_first(going):
        if unit.owner != seat:  # the Move's own line does not say whose they are
            text = f"leads {game.describe([unit])} to {game.where(going[unit])}."
            game.say(seat, text, going[unit], hits=(unit.owner,))
        game.put(unit, going[unit])
    windows.MOVED.all(game, seat, dict(origins), spent)


def _leaders_first(units: Iterable[Unit]) -> list[Unit]:
    return sorted(units, key=lambda unit: not unit.kind.leads)


def passengers(game: Table, seat: int, leader: Unit) -> list[Unit]:
    """Those that it could carry (YUG-23)."""
    if leader.kind.passenger or leader.owner != seat or not game.may_travel(seat, leader):
        return []
    return [unit for unit in game.units(seat, leader.place) if unit.kind.passenger]


def _lifts(
    game: Table, seat: int, going: dict[Unit, int], leaders: dict[Unit, Unit]
) -> dict[tuple[Unit, int], Unit]:
    """Who may still go where, free, and with whom."""
    lifts: dict[tuple[Unit, int], Unit] = {}
    for leader, to in going.items():
        aboard = [unit for unit in leaders if leaders[unit] is leader]
        followers = windows.FOLLOWERS.of(game, seat, leader, aboard)
        for unit in passengers(game, seat, leader) + followers:
            if unit not in going and game.may_travel(seat, unit):
                lifts.setdefault((unit, to), leader)
    return lifts


def travel(
    game: Table, seat: int, units: list[Unit], to: int, *, carries: bool = False
) -> Flow[None]:
    """Shift units by an ability. If it `carries`, passengers beside them may go too (YUG-25)."""
    if carries:
        beside = [unit for area in places(units) for unit in game.units(seat, area)]
        aboard = [unit for unit in beside if unit.kind.passenger and unit not in units]
        units = units + (yield from pick_units(game, seat, Topic.CARRY, "take along, free", aboard))
    game.say(seat, f"sends {tallied(u.name for u in units)} to {game.where(to)}.", to)
    for unit in _leaders_first(units):
        game.put(unit, to)

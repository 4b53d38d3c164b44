"""The Move Action (CW-29), and travel by abilities."""

from collections import Counter
from collections.abc import Iterator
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
    root = game.state.turn.root
    free = [
        unit
        for unit in game.mapped(seat)
        if unit not in drafted
        and not (unit.dormant or unit.kind.passenger)
        and root in (None, unit.place)
        and windows.MAY_INITIATE.of(game, seat, True, unit)
    ]
    reach = {area: destinations(game, seat, area) for area in places(free)}
    for unit in distinct(game, free):
        for to in reach[unit.place]:
            if windows.MAY_STOP.all(game, True, unit, to):
                yield Action(MOVE, 1, partial(_move, game, seat, unit, to), to, unit, quiet=True)


def _move(game: Table, seat: int, first: Unit, to: int) -> Flow[None]:
    """The first unit and any surcharge for it are paid. Nothing moves until the draft is done."""
    going, paid = {first: to}, [first]
    spent = price(game, seat, Action(MOVE, 1, area=to))
    while True:
        game.state.draft = [(unit.id, area) for unit, area in going.items()]
        menu = Menu(game, seat)
        for step in [*_followers(game, seat, going), *moves(game, seat, tuple(going))]:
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
        if chosen.term is MOVE:
            paid.append(chosen.unit)
    game.state.draft = []
    fares = Counter(unit.place for unit in paid)
    legs = tuple(events.Leg(unit.kind_id, unit.place, area) for unit, area in going.items())
    game.tell(events.Marched, seat, legs, spent)
    for unit, area in going.items():
        game.put(unit, area)
    windows.MOVED.all(game, seat, dict(fares), spent)


def _followers(game: Table, seat: int, going: dict[Unit, int]) -> Iterator[Action]:
    for leader, to in going.items():
        if not leader.kind.passenger:
            aboard = [unit for unit in game.units(seat, leader.place) if unit.kind.passenger]
            for unit in aboard + windows.FOLLOWERS.of(game, seat, leader):
                if unit not in going:
                    yield Action(CARRY, 0, None, to, unit)


def travel(
    game: Table, seat: int, units: list[Unit], to: int, *, carries: bool = False
) -> Flow[None]:
    """Shift units by an ability. If it `carries`, passengers beside them may go too (YUG-25)."""
    if carries:
        beside = [unit for area in places(units) for unit in game.units(seat, area)]
        aboard = [unit for unit in beside if unit.kind.passenger and unit not in units]
        units = units + (yield from pick_units(game, seat, Topic.CARRY, "take along, free", aboard))
    game.say(seat, f"sends {tallied(u.name for u in units)} to {game.where(to)}.", to)
    for unit in units:
        game.put(unit, to)

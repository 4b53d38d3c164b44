"""The Move Action (CW-29), and travel by abilities."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from game.core.decisions import DONE, Flow, Option, choose
from game.core.words import listed, tallied
from game.wars.abilities import windows
from game.wars.abilities.asking import distinct, pick_units
from game.wars.abilities.windows import Action
from game.wars.model.position import places
from game.wars.model.table import Table, spot
from game.wars.model.units import Unit
from game.wars.phases.menu import as_option, price

MOVE, CARRY = "Move", "Take along"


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
    for unit in distinct(game, free).values():
        for to in reach[unit.place]:
            if windows.MAY_STOP.all(game, True, unit, to):
                yield Action(MOVE, 1, partial(_move, game, seat, unit, to), to, unit, quiet=True)


def _move(game: Table, seat: int, first: Unit, to: int) -> Flow[None]:
    """The first unit and any surcharge for it are paid. Nothing moves until the draft is done."""
    going, paid = {first: to}, [first]
    spent = price(game, seat, Action(MOVE, 1, area=to))
    while True:
        game.state.draft = [(unit.id, area) for unit, area in going.items()]
        options: dict[str, Option] = {}
        for step in [*_followers(game, seat, going), *moves(game, seat, tuple(going))]:
            assert step.area is not None
            whole = Action(MOVE, len(paid) + step.cost, taxed=(*going.values(), step.area))
            step.cost = price(game, seat, whole) - spent
            if step.cost <= game[seat].power:
                option = as_option(game, seat, step, step.cost)
                options.setdefault(option.id, option)
        prompt = f"move more units, or finish ({spent} Power so far)"
        chosen: Action | None = yield from choose(seat, "move", prompt, [*options.values(), DONE])
        if chosen is None:
            break
        step = chosen
        assert step.unit and step.area is not None
        game.pay(seat, step.cost)
        spent += step.cost
        going[step.unit] = step.area
        paid += [step.unit] * (step.name == MOVE)
    game.state.draft = []
    fares = Counter(unit.place for unit in paid)
    _tell(game, seat, going, spent)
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


def _tell(game: Table, seat: int, going: dict[Unit, int], spent: int) -> None:
    routes: dict[tuple[int, int], list[str]] = {}
    for unit, to in going.items():
        routes.setdefault((unit.place, to), []).append(unit.name)
    legs = [
        f"{tallied(who)} from {game.where(a)} to {game.where(b)}" for (a, b), who in routes.items()
    ]
    text = f"{game.name(seat)} moves {listed(legs)}, for {spent} Power."
    game.tell("move", text, seat, about=MOVE, at=tuple(spot(to) for _, to in routes))


def travel(
    game: Table, seat: int, units: list[Unit], to: int, about: str, *, carries: bool = False
) -> Flow[None]:
    """Shift units by an ability. If it `carries`, passengers beside them may go too (YUG-25)."""
    if carries:
        beside = [unit for area in places(units) for unit in game.units(seat, area)]
        aboard = [unit for unit in beside if unit.kind.passenger and unit not in units]
        units = units + (yield from pick_units(game, seat, "carry", "take along, free", aboard))
    game.say(seat, about, f"sends {tallied(u.name for u in units)} to {game.where(to)}.", to)
    for unit in units:
        game.put(unit, to)

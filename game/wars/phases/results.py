"""Kills, Pains and retreats (CW-72 to CW-77, T12 to T18)."""

from collections.abc import Callable

from game.core.data import NOBODY
from game.core.questions import Flow, Option
from game.core.words import count
from game.wars.abilities import windows
from game.wars.abilities.asking import chip_id, choose, option, pick_area, pick_unit
from game.wars.abilities.windows import Stranded
from game.wars.model import events
from game.wars.model.battles import (
    ELIMINATED,
    KILL,
    PAIN,
    REPRIEVED,
    Battle,
    BattleStep,
    Result,
    Side,
)
from game.wars.model.moves import Chip, Pick, PickUnit, Topic
from game.wars.model.table import Table
from game.wars.model.terms import Way
from game.wars.model.units import Unit
from game.wars.phases.books import check_positions

_TOPICS = {KILL: Topic.KILL, PAIN: Topic.PAIN, ELIMINATED: Topic.ELIMINATE}
_GOES_FIRST = Way("retreats-first", "{rival}", "{rival}")


def resolve(game: Table, battle: Battle) -> Flow[None]:
    battle.step = BattleStep.KILLS
    for side in battle.sides:
        yield from assign(game, battle, side, KILL, battle.enemy(side).kills)
    yield from windows.KILLS_ASSIGNED.all(game, battle)
    for side in battle.sides:
        for unit in side.fated(KILL):
            if endures(game, unit):
                game.set_fate(side, unit, REPRIEVED)
    yield from windows.ELIMINATIONS.all(game, battle)
    battle.step = BattleStep.PAINS
    yield from windows.EXTRA_PAINS.all(game, battle)
    check_positions(game)
    for side in battle.sides:
        yield from assign(game, battle, side, PAIN, battle.enemy(side).pains)
    yield from windows.PAINS_ASSIGNED.all(game, battle)
    for fate in (ELIMINATED, KILL):
        for side in battle.sides:
            for unit in side.fated(fate):
                game.lose(unit, side.opponent, killed=fate == KILL)
    check_positions(game)
    battle.step = BattleStep.RETREATS
    yield from _retreats(game, battle)


def endures(game: Table, unit: Unit) -> bool:
    """Ask once for each Kill or elimination, since it may roll dice."""
    return windows.ENDURES.of(game, unit.owner, False, unit)


def _room(game: Table, side: Side, unit: Unit, result: Result) -> int:
    if unit.kind.untouchable or (result == PAIN and unit.kind.passenger):
        return 0
    if side.fate.get(unit.id) in (ELIMINATED, REPRIEVED):
        return 0
    if not windows.MAY_TAKE.of(game, side.seat, True, unit, result):
        return 0
    return windows.CAPACITY.of(game, side.seat, 1, unit) - len(side.hits.get(unit.id, ()))


def assign(game: Table, battle: Battle, side: Side, result: Result, results: int) -> Flow[None]:
    for left in range(results, 0, -1):
        room = {unit: n for unit in side.units if (n := _room(game, side, unit, result)) > 0}
        if not room:
            return
        unit = next(iter(room))
        if sum(room.values()) > left:
            assigner = windows.ASSIGNER.all(game, side.chooser, battle, side)
            whom = "your units" if assigner == side.seat else game.side_name(side)
            prompt = f"assign {count(results, result.word)} to {whom}, {left} left"
            unit = yield from _pick_target(game, battle, side, result, prompt, list(room))
        game.assign(side, unit, result)
        dies = side.hits[unit.id].count(KILL) >= windows.CAPACITY.of(game, side.seat, 1, unit)
        game.set_fate(side, unit, KILL if dies else PAIN)


def _pick_target(
    game: Table, battle: Battle, side: Side, result: Result, prompt: str, units: list[Unit]
) -> Flow[Unit]:
    seat = windows.ASSIGNER.all(game, side.chooser, battle, side)
    first: dict[tuple[Chip, tuple[Result, ...]], Unit] = {}
    for unit in units:
        first.setdefault((game.chip(unit), tuple(side.hits.get(unit.id, ()))), unit)
    choices = {
        Option("/".join([chip_id(chip), *hits]), PickUnit(unit.id, chip, results=hits)): unit
        for (chip, hits), unit in first.items()
    }
    return choose(game, seat, _TOPICS[result], prompt, choices)


def add_elimination(
    game: Table, battle: Battle, side: Side, may_take: Callable[[Unit], bool]
) -> Flow[None]:
    """CW-88. With no legal target it is lost."""
    if units := [unit for unit in standing(side) if may_take(unit)]:
        prompt = f"{game.why.name}: pick a unit to be Eliminated"
        unit = yield from _pick_target(game, battle, side, ELIMINATED, prompt, units)
        game.set_fate(side, unit, REPRIEVED if endures(game, unit) else ELIMINATED)


def wound(game: Table, side: Side, wounds: int) -> None:
    """What an added elimination does to an untouchable side. It is no Kill."""
    for unit in side.units:
        windows.WOUNDED.all(game, unit, wounds)


def standing(side: Side) -> list[Unit]:
    """Those not yet marked to die."""
    return [unit for unit in side.units if side.fate.get(unit.id) not in (KILL, ELIMINATED)]


def exits(game: Table, battle: Battle, side: Side) -> list[int]:
    def is_closed(area: int) -> bool:
        return side.opponent != NOBODY and any(
            windows.BLOCKS.all(game, not unit.kind.passenger, battle, unit)
            for unit in game.units(side.opponent, area)
        )

    return [area for area in game.steps(side.seat, battle.area) if not is_closed(area)]


def _retreats(game: Table, battle: Battle) -> Flow[None]:
    sides = [side for side in battle.sides if _pained(side)]
    if sides:
        yield from windows.RETREATING.all(game, battle)
    if battle.router != NOBODY and len(sides) == 2:
        choices = {_side_option(game, side): side for side in sides}
        prompt = "who retreats first?"
        first = yield from choose(game, battle.router, Topic.RETREAT_ORDER, prompt, choices)
        if first is not sides[0]:
            sides.reverse()
    for side in sides:
        if ways := exits(game, battle, side):
            yield from _retreat(game, battle, side, ways)
        else:
            yield from _strand(game, battle, side)
        check_positions(game)


def _side_option(game: Table, side: Side) -> Option:
    if side.wild:
        return Option(side.wild, Pick(about=side.wild))
    return option(game, _GOES_FIRST, rival=side.seat)


def _pained(side: Side) -> list[Unit]:
    return [unit for unit in side.fated(PAIN) if not unit.kind.passenger]


def _retreat(game: Table, battle: Battle, side: Side, ways: list[int]) -> Flow[None]:
    seat = side.chooser if battle.router == NOBODY else battle.router
    for unit in _pained(side):
        yield from retreat(game, seat, unit, ways)


def retreat(game: Table, chooser: int, unit: Unit, ways: list[int]) -> Flow[None]:
    """A unit that fought for another stays, if the only ways are closed to its owner."""
    if ways := [area for area in ways if game.may_enter(unit.owner, area)]:
        prompt = f"where does {game.describe([unit])} retreat?"
        to = yield from pick_area(game, chooser, Topic.RETREAT, prompt, ways, unit)
        game.tell(events.Retreated, unit.owner, to, unit.kind_id)
        game.put(unit, to)


def _strand(game: Table, battle: Battle, side: Side) -> Flow[None]:
    game.announce(f"{game.side_name(side)} has nowhere to retreat.", side.seat)
    prompt = "no retreat: give up one Pained unit"
    unit = yield from pick_unit(game, side.chooser, Topic.LOSE, prompt, _pained(side))
    loss = Stranded(side, unit)
    yield from windows.STRANDED.all(game, battle, loss)
    if loss.unit and not endures(game, loss.unit):
        game.lose(loss.unit, side.opponent)

"""Kills, Pains and retreats (CW-72 to CW-77, T12 to T18)."""

from collections.abc import Callable

from game.core.decisions import Flow, Option, choose
from game.core.words import count
from game.wars.abilities import windows
from game.wars.abilities.asking import chip, pick, pick_area, pick_unit, unit_label
from game.wars.abilities.windows import Stranded
from game.wars.model.state import ELIMINATED, KILL, PAIN, Battle, Side
from game.wars.model.table import Table, spot
from game.wars.model.units import NOBODY, Unit
from game.wars.phases.books import check_positions


def resolve(game: Table, battle: Battle) -> Flow[None]:
    battle.stage = "Kills"
    for side in battle.sides:
        yield from _assign(game, battle, side, KILL, battle.enemy(side).kills)
    yield from windows.KILLS_ASSIGNED.all(game, battle)
    yield from windows.ELIMINATIONS.all(game, battle)
    battle.stage = "Pains"
    yield from windows.EXTRA_PAINS.all(game, battle)
    check_positions(game)
    for side in battle.sides:
        yield from _assign(game, battle, side, PAIN, battle.enemy(side).pains)
    yield from windows.PAINS_ASSIGNED.all(game, battle)
    for fate in (ELIMINATED, KILL):
        for side in battle.sides:
            for unit in side.fated(fate):
                game.lose(unit, side.opponent, killed=fate == KILL)
    check_positions(game)
    battle.stage = "Retreats"
    yield from _retreats(game, battle)


def _room(game: Table, side: Side, unit: Unit, result: str) -> int:
    if unit.kind.untouchable or (result == PAIN and unit.kind.passenger):
        return 0
    if side.fate.get(unit.id) == ELIMINATED:
        return 0
    return windows.CAPACITY.of(game, side.seat, 1, unit) - len(side.hits.get(unit.id, ()))


def _assign(game: Table, battle: Battle, side: Side, result: str, results: int) -> Flow[None]:
    for left in range(results, 0, -1):
        room = {unit: n for unit in side.units if (n := _room(game, side, unit, result)) > 0}
        if not room:
            return
        unit = next(iter(room))
        if sum(room.values()) > left:
            assigner = windows.ASSIGNER.all(game, side.chooser, battle, side)
            whom = "your units" if assigner == side.seat else side.name
            prompt = f"assign {count(results, result)} to {whom}, {left} left"
            unit = yield from _pick_target(game, battle, side, result, prompt, list(room))
        hits = side.hits.setdefault(unit.id, [])
        hits.append(result)
        dies = hits.count(KILL) >= windows.CAPACITY.of(game, side.seat, 1, unit)
        side.fate[unit.id] = KILL if dies else PAIN


def _pick_target(
    game: Table, battle: Battle, side: Side, topic: str, prompt: str, units: list[Unit]
) -> Flow[Unit]:
    seat = windows.ASSIGNER.all(game, side.chooser, battle, side)
    options: dict[str, Option] = {}
    for unit in units:
        hits = "".join(f", with a {hit}" for hit in side.hits.get(unit.id, ()))
        key = chip(game, unit)
        label = unit_label(game, unit, seat, placed=False) + hits
        id_ = "/".join([key, *side.hits.get(unit.id, ())]).lower()
        options.setdefault(id_, Option(id_, label, unit, at=(key,), facts=unit))
    return choose(seat, topic, prompt, list(options.values()))


def add_elimination(
    game: Table, battle: Battle, side: Side, about: str, may_take: Callable[[Unit], bool]
) -> Flow[None]:
    """CW-88. With no legal target it is lost."""
    if units := [unit for unit in standing(side) if may_take(unit)]:
        prompt = f"{about}: pick a unit to be Eliminated"
        unit = yield from _pick_target(game, battle, side, ELIMINATED, prompt, units)
        side.fate[unit.id] = ELIMINATED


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
        orders = {sides[0].name: False, sides[1].name: True}
        if (yield from pick(battle.router, "retreat-order", "who retreats first?", orders)):
            sides.reverse()
    for side in sides:
        if ways := exits(game, battle, side):
            yield from _retreat(game, battle, side, ways)
        else:
            yield from _strand(game, battle, side)
        check_positions(game)


def _pained(side: Side) -> list[Unit]:
    return [unit for unit in side.fated(PAIN) if not unit.kind.passenger]


def _retreat(game: Table, battle: Battle, side: Side, ways: list[int]) -> Flow[None]:
    seat = side.chooser if battle.router == NOBODY else battle.router
    for unit in _pained(side):
        who = game.describe([unit])
        to = yield from pick_area(game, seat, "retreat", f"where does {who} retreat?", ways, unit)
        hits = () if side.seat == NOBODY else (side.seat,)
        text = f"{who} retreats to {game.where(to)}."
        game.tell("retreat", text, side.seat, at=(spot(to),), hits=hits)
        game.put(unit, to)


def _strand(game: Table, battle: Battle, side: Side) -> Flow[None]:
    game.tell("news", f"{side.name} has nowhere to retreat.", side.seat)
    prompt = "no retreat: give up one Pained unit"
    loss = Stranded(side, (yield from pick_unit(game, side.chooser, "lose", prompt, _pained(side))))
    yield from windows.STRANDED.all(game, battle, loss)
    if loss.unit:
        game.lose(loss.unit, side.opponent)

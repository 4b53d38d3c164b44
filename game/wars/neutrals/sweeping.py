"""Cultists are swept out of an area (IGO-36)."""

from collections.abc import Callable

from game.core.questions import Flow
from game.wars.abilities.asking import pick_area, pick_seat
from game.wars.model.moves import Topic
from game.wars.model.table import Table
from game.wars.model.units import Unit
from game.wars.phases.movement import travel


def sweep(
    game: Table, seat: int, cultists: list[Unit], ways: Callable[[int], list[int]]
) -> Flow[None]:
    """This seat sets the order of the owners, and each picks among its own `ways`."""
    owners = sorted({unit.owner for unit in cultists})
    while owners:
        owner = yield from pick_seat(game, seat, Topic.HARM, "whose Cultists go next?", owners)
        owners.remove(owner)
        swept: dict[int, list[Unit]] = {}
        for unit in (unit for unit in cultists if unit.owner == owner):
            prompt = f"{game.why.name}: where is your {unit.name} swept?"
            to = yield from pick_area(game, owner, Topic.RETREAT, prompt, ways(owner), unit)
            swept.setdefault(to, []).append(unit)
        for to, units in swept.items():
            yield from travel(game, owner, units, to)

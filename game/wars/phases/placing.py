"""Units that an ability places in several areas at once."""

from collections.abc import Sequence

from game.core.questions import Flow
from game.wars.abilities.asking import pick_area
from game.wars.model.moves import Topic
from game.wars.model.table import Table
from game.wars.model.units import Unit
from game.wars.phases.menu import surcharge


def share_out(
    game: Table, seat: int, units: list[Unit], areas: Sequence[int], *done: int
) -> Flow[None]:
    """This seat puts each in one of the areas. It has paid any surcharge for those `done`."""
    for left, unit in zip(range(len(units), 0, -1), units):
        paid = surcharge(game, seat, done)
        tolls = {area: surcharge(game, seat, (*done, area)) - paid for area in areas}
        affordable = [area for area in areas if tolls[area] <= game[seat].power]
        figure = f"1 {unit.name}" if unit.owner == seat else game.describe([unit])
        dear = "".join(
            f"; {game.where(area)} costs {tolls[area]} Power" for area in affordable if tolls[area]
        )
        prompt = f"{game.why.name}: place {figure} ({left} left{dear})"
        area = yield from pick_area(game, seat, Topic.PLACE, prompt, affordable, unit)
        game.pay(seat, tolls[area])
        toll = f", for {tolls[area]} Power" if tolls[area] else ""
        game.say(seat, f"places {figure} in {game.where(area)}{toll}.", area)
        game.put(unit, area)
        done += (area,)

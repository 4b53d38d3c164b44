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
        prompt = f"{game.why.name}: place {game.describe([unit])} ({left} left)"
        area = yield from pick_area(game, seat, Topic.PLACE, prompt, affordable, unit)
        game.pay(seat, tolls[area])
        game.say(seat, f"places {game.describe([unit])} in {game.where(area)}.", area)
        game.put(unit, area)
        done += (area,)

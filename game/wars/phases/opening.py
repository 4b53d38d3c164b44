"""Set-up (CW-12 to CW-15)."""

from collections.abc import Iterable

from game.core.data import NOBODY
from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.asking import pick_area
from game.wars.model.moves import Topic
from game.wars.model.state import Phase
from game.wars.model.table import Table
from game.wars.model.units import ACOLYTE
from game.wars.phases.gathering import lead


def supply(game: Table) -> None:
    """Every figure in its pool, and the bag of Elder Signs."""
    for seat, faction in enumerate(game.sheets):
        for roster in [faction.roster, *(feature.each for feature in game.features)]:
            for kind, figures in roster.items():
                game.add_figures(seat, kind, figures)
    for feature in game.features:
        for kind, figures in feature.common.items():
            game.add_figures(NOBODY, kind, figures)
    game.state.bag = [1] * 18 + [2] * 12 + [3] * 6
    windows.PREPARE.all(game)


def printed_starts(game: Table, seat: int) -> list[int]:
    return [area for area in game.on_board if game.faction_id(seat) in game.areas[area].starts]


def placing_order(game: Table) -> list[int]:
    """Among equals, those whose start is printed on the map go first."""
    return sorted(game.seats, key=lambda s: (game.sheets[s].placing, not printed_starts(game, s)))


def free_areas(game: Table, seat: int, *preferred: Iterable[int]) -> list[int]:
    """The empty, permitted areas of the first group that has any; failing that, of the board."""
    empty = [area for area in game.on_board if not game.factions_in(area)]
    permitted = [area for area in empty if windows.MAY_START.all(game, True, seat, area)]
    for group in preferred:
        if areas := [area for area in group if area in permitted]:
            return areas
    return permitted or empty


def settle(game: Table, seat: int, *preferred: Iterable[int]) -> Flow[None]:
    """Pick one of the `free_areas`, and make the default start there (CW-13)."""
    areas = free_areas(game, seat, *preferred)
    area = yield from pick_area(game, seat, Topic.START, "pick your start area", areas)
    acolytes = [game.enter(seat, ACOLYTE, area) for _ in game.pool(seat, ACOLYTE)]
    game.set_keeper(game.add_gate(seat, area), acolytes[0])
    game.set_start(seat, area)


def place(game: Table) -> Flow[None]:
    state = game.state
    if not state.queue:
        order = [(f.opens, f.id) for f in game.sheets]
        yield from lead(game, order.index(min(order)))
        state.phase = Phase.ACTION
        return
    seat = state.queue.pop(0)
    if game.hooks_of(windows.PLACE, seat):
        yield from windows.PLACE.of(game, seat)
    else:
        taken = {area for other in state.queue for area in printed_starts(game, other)}
        spare = [area for area in game.on_board if area not in taken]
        yield from settle(game, seat, printed_starts(game, seat), spare)

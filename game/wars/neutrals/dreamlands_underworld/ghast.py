"""The Ghast (NM-13)."""

from collections.abc import Iterator
from functools import partial

from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.model.table import Table
from game.wars.model.units import MONSTER, Kind, Unit
from game.wars.neutrals.dreamlands_underworld import PACK
from game.wars.neutrals.purchases import for_sale, with_one_figure
from game.wars.phases.placing import share_out

GHAST = Kind("ghast", "Ghast", MONSTER, 2, 0, neutral=True)
CARD = for_sale(PACK, GHAST, 4)
HORDELING = CARD.card(
    "hordeling",
    "Hordeling",
    "All four come with the card, and one Summon brings all that are in your pool. Share them "
    "among your Gates as you like.",
)


def _the_rest(game: Table, seat: int, areas: list[int], first: int) -> Flow[None]:
    with game.at_work(HORDELING):
        yield from share_out(game, seat, game.pool(seat, GHAST), areas, first)


@CARD.offered
def purchases(game: Table, seat: int, areas: list[int]) -> Iterator[Action]:
    return with_one_figure(CARD, game, seat, areas, then=partial(_the_rest, game, seat, areas))


@HORDELING.on(windows.SUMMONED)
def hordeling(game: Table, seat: int, unit: Unit) -> Flow[None]:
    if unit.kind is GHAST:
        sites = windows.SUMMON_SITES.of(game, seat, game.gate_areas(seat), GHAST)
        yield from _the_rest(game, seat, sites, unit.place)

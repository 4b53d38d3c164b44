"""The Satyr (NM-23)."""

from collections.abc import Iterator
from functools import partial

from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.model.table import Table
from game.wars.model.units import MONSTER, Kind, Unit
from game.wars.neutrals.campbell_2 import PACK
from game.wars.neutrals.purchases import for_sale, with_one_figure

SATYR = Kind("satyr", "Satyr", MONSTER, 2, 1, neutral=True)
CARD = for_sale(PACK, SATYR, 3)
FECUND = CARD.card(
    "fecund", "Fecund", "Each one bought or Summoned brings an Acolyte from your pool with it."
)


def _bring_an_acolyte(game: Table, seat: int, area: int) -> None:
    if acolytes := [unit for unit in game.pool(seat) if unit.kind.acolyte]:
        with game.at_work(FECUND):
            game.say(seat, f"places 1 {acolytes[0].name} in {game.where(area)}.", area)
            game.put(acolytes[0], area)


@CARD.offered
def purchases(game: Table, seat: int, areas: list[int]) -> Iterator[Action]:
    return with_one_figure(CARD, game, seat, areas, then=partial(_bring_an_acolyte, game, seat))


@FECUND.on(windows.SUMMONED)
def fecund(game: Table, seat: int, unit: Unit) -> None:
    if unit.kind is SATYR:
        _bring_an_acolyte(game, seat, unit.place)

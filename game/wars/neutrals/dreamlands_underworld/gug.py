"""The Gug (NM-14)."""

from game.wars.abilities import windows
from game.wars.model.table import Table
from game.wars.model.units import MONSTER, Kind, Unit
from game.wars.neutrals.dreamlands_underworld import PACK
from game.wars.neutrals.purchases import for_sale

GUG = Kind("gug", "Gug", MONSTER, 1, 3, neutral=True)
CARD = for_sale(PACK, GUG, 2)
CLUMSY = CARD.card("clumsy", "Clumsy", "A Gug cannot Capture. It still guards your Cultists.")


@CLUMSY.on(windows.MAY_HUNT)
def clumsy(game: Table, seat: int, able: bool, unit: Unit) -> bool:
    return able and unit.kind is not GUG

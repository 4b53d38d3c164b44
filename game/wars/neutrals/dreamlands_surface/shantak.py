"""The Shantak (NM-11, NM-12)."""

from game.wars.abilities import windows
from game.wars.model.table import Table
from game.wars.model.units import MONSTER, Kind, Unit
from game.wars.neutrals.dreamlands_surface import PACK
from game.wars.neutrals.purchases import for_sale

SHANTAK = Kind("shantak", "Shantak", MONSTER, 2, 2, neutral=True)
CARD = for_sale(PACK, SHANTAK, 2)
HORROR_STEED = CARD.card(
    "horror-steed",
    "Horror Steed",
    "A Shantak's Move may end in any area, and one of your Cultists may ride along, free.",
)


@HORROR_STEED.on(windows.REACH)
def anywhere(game: Table, seat: int, areas: list[int], unit: Unit) -> list[int]:
    if unit.kind is not SHANTAK:
        return areas
    return [area for area in game.on_map if area != unit.place and game.may_enter(seat, area)]


@HORROR_STEED.on(windows.FOLLOWERS)
def riders(game: Table, seat: int, leader: Unit, aboard: list[Unit]) -> list[Unit]:
    is_seat_taken = any(not unit.kind.passenger for unit in aboard)
    if leader.kind is not SHANTAK or is_seat_taken:
        return []
    return [u for u in game.units(seat, leader.place) if u.kind.cultist and not u.dormant]

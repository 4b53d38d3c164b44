"""The Gnorri (NM-07)."""

from game.wars.abilities import windows
from game.wars.model.table import Table
from game.wars.model.units import MONSTER, Kind
from game.wars.neutrals.dreamlands_surface import PACK
from game.wars.neutrals.purchases import for_sale

GNORRI = Kind("gnorri", "Gnorri", MONSTER, 3, 2, neutral=True)
CARD = for_sale(PACK, GNORRI, 3)
GROTTOS = CARD.card(
    "grottos",
    "Grottos",
    "As your Doom turn starts, gain 1 Doom with two Gnorri in play, or 2 Doom with three.",
)


@GROTTOS.on(windows.DOOM_TURN)
def grottos(game: Table, seat: int) -> None:
    game.gain_doom(seat, max(0, len(game.in_play(seat, GNORRI)) - 1))

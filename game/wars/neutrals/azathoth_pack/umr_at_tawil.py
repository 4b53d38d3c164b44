"""Umr at-Tawil (NS-07)."""

from game.wars.abilities import windows
from game.wars.model.table import Table
from game.wars.neutrals.azathoth_pack import PACK
from game.wars.neutrals.spellbooks import neutral_book

CARD, UMR_AT_TAWIL = neutral_book(
    PACK, "umr-at-tawil", "Umr at-Tawil", "Building a Gate costs you 1 Power less."
)


@UMR_AT_TAWIL.on(windows.GATE_COST)
def umr_at_tawil(game: Table, seat: int, power: int) -> int:
    return power - 1

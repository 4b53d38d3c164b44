"""The Great Race of Yith (TER-13 to TER-16)."""

from collections.abc import Iterator

from game.wars.abilities import windows
from game.wars.model.stages import Stage
from game.wars.model.table import Table
from game.wars.model.terms import Term
from game.wars.model.units import CULTIST, PRISON, TERROR, Kind
from game.wars.neutrals.cosmic_terrors import PACK
from game.wars.neutrals.purchases import for_sale

YITH = Kind(
    "great-race-of-yith",
    "Great Race of Yith",
    TERROR,
    4,
    3,
    text="Captures past any guard.",
    neutral=True,
)
CARD = for_sale(PACK, YITH)
POSSESSION = CARD.card(
    "possession",
    "Possession",
    "In the Yith's area nothing protects enemy Cultists from your Captures. While it is in play, "
    "each Cultist that you hold captive gives 1 more Power.",
)


# Last, so that it overrides every protection.
@POSSESSION.on(windows.MAY_CAPTURE, Stage.LATE)
def possess(game: Table, seat: int, legal: bool, captor: int, victim: int, area: int) -> bool:
    return legal or (captor == seat and bool(game.units(seat, area, YITH)))


@POSSESSION.on(windows.INCOME)
def ransom(game: Table, seat: int, gatherer: int) -> Iterator[tuple[int, Term]]:
    if gatherer == seat and game.in_play(seat, YITH):
        held = sum(u.captor == seat and u.kind.type == CULTIST for u in game.at(PRISON))
        yield held, POSSESSION

"""What a roll pays (CAT-17 to CAT-19)."""

from game.cattan import totals
from game.cattan.events import Harvest
from game.cattan.table import Table
from game.cattan.wording import resource_text
from game.core.events import Announced


def produce(game: Table, total: int) -> None:
    robber, bank = game.state.robber, game.state.bank
    owed = [claim for claim in game.yields(total) if claim[1].tile != robber]
    if not owed:
        return
    demand = [0] * len(bank)
    for seat, harvest in owed:
        demand[harvest.kind] += harvest.n
        game.count(totals.LUCK, seat, harvest.n * totals.LUCK.parts)
    for kind, n in enumerate(demand):
        if n > bank[kind]:
            game.emit(Announced(), f"The bank is short of {resource_text(kind)}.")
            owed = _rationed(owed, kind, bank[kind])
    game.collect(owed)


def _rationed(owed: list[tuple[int, Harvest]], kind: int, left: int) -> list[tuple[int, Harvest]]:
    """A seat that alone is owed this resource gets what is left. Of several, none gets any."""
    if len({seat for seat, harvest in owed if harvest.kind == kind}) > 1:
        left = 0
    paid = []
    for seat, harvest in owed:
        if harvest.kind != kind:
            paid.append((seat, harvest))
        elif left:
            n = min(harvest.n, left)
            paid.append((seat, Harvest(harvest.tile, kind, n)))
            left -= n
    return paid

"""Buying a Terror's Loyalty Card (TER-05 to TER-09)."""

from collections.abc import Iterator
from functools import partial

from game.core.data import NOBODY
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.sources import Feature, Sale
from game.wars.model.table import Table
from game.wars.model.terms import Term
from game.wars.model.units import TERROR, Unit
from game.wars.neutrals.cards import claim

DOOM_PRICE = POWER_PRICE = 2
TERRORS = Feature("terrors", "Terrors", lambda game: game.setup.on("neutrals"))
PURCHASE = TERRORS.for_all(
    "loyalty-card",
    "Loyalty Card",
    "Once in your Doom turn, pay 2 Doom and 2 Power for a Terror. It appears at your Gate and is "
    "yours for good: Summon it again whenever it is lost.",
)
BUY = Term(
    "buy",
    "Buy",
    part_of=PURCHASE,
    label="{name} with {0} Doom, in {area}",
    forfeits=(("doom", DOOM_PRICE),),
)
TERRORS.sale = Sale(TERROR, BUY, POWER_PRICE)


@PURCHASE.on(windows.DOOM_ACTIONS)
def purchases(game: Table, seat: int) -> Iterator[Action]:
    def do(unit: Unit, area: int) -> None:
        game.state.turn.used.append(PURCHASE.id)
        game.gain_doom(seat, -DOOM_PRICE)
        claim(game, seat, unit)
        game.put(unit, area)

    if PURCHASE.id in game.state.turn.used:
        return
    areas = game.gate_areas(seat) if game[seat].doom >= DOOM_PRICE else []
    for unit in game.pool(NOBODY):
        if unit.kind.type == TERROR:
            for area in areas:
                buy = partial(do, unit, area)
                yield Action(BUY, POWER_PRICE, buy, area, of=unit.kind, amounts=(DOOM_PRICE,))
            needs = "Needs 2 Doom and a Gate that you control."
            yield Action(BUY, POWER_PRICE, of=unit.kind, barred=needs)

"""Buying a Terror's Loyalty Card (TER-05 to TER-09)."""

from collections.abc import Iterator
from functools import partial

from game.wars.abilities import windows
from game.wars.abilities.sources import Feature
from game.wars.abilities.windows import Action
from game.wars.model.table import Table
from game.wars.model.units import NOBODY, TERROR, Unit
from game.wars.neutrals.cards import claim

DOOM_PRICE = POWER_PRICE = 2
TERRORS = Feature("Terrors", lambda game: game.setup.on("neutrals"))
PURCHASE = TERRORS.for_all(
    "Loyalty Card",
    "Once in your Doom turn, pay 2 Doom and 2 Power for a Terror. It appears at your Gate and is "
    "yours for good: Summon it again whenever it is lost.",
)


@PURCHASE.on(windows.DOOM_ACTIONS)
def purchases(game: Table, seat: int) -> Iterator[Action]:
    def do(unit: Unit, area: int) -> None:
        game.state.turn.used.append(PURCHASE.name)
        game.gain_doom(seat, -DOOM_PRICE, PURCHASE.name)
        claim(game, seat, unit)
        game.put(unit, area)

    if PURCHASE.name in game.state.turn.used:
        return
    areas = game.gate_areas(seat) if game[seat].doom >= DOOM_PRICE else []
    for unit in game.pool(NOBODY):
        if unit.kind.type == TERROR:
            name = f"Buy {unit.name}"
            for area in areas:
                label = f"{name} with {DOOM_PRICE} Doom, in {game.where(area)}"
                buy = partial(do, unit, area)
                yield Action(name, POWER_PRICE, buy, area, label=label, about=unit.name)
            yield Action(name, POWER_PRICE, barred="Needs 2 Doom and a Gate that you control.")

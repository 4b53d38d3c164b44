"""Quachil Uttaus (TER-17 to TER-20)."""

from game.core.decisions import Flow
from game.wars.abilities import windows
from game.wars.abilities.asking import pick
from game.wars.model.state import Battle
from game.wars.model.table import Table
from game.wars.model.units import GONE, NOBODY, POOL, TERROR, Kind, Unit
from game.wars.neutrals.cards import loyalty_card, surrender

QUACHIL_UTTAUS = Kind(
    "Quachil Uttaus", TERROR, 4, 1, "Its opponents may lose units for good.", neutral=True
)
CARD = loyalty_card(QUACHIL_UTTAUS)
DUST_TO_DUST = CARD.card(
    "Dust to Dust",
    "An opponent who loses units in a Battle against Quachil Uttaus removes one of them from the "
    "game, or lets you draw an Elder Sign.",
    CARD.name,
)


@DUST_TO_DUST.on(windows.BATTLE_OVER, order=-20)
def dust_to_dust(game: Table, seat: int, battle: Battle) -> Flow[None]:
    side, name = battle.side(seat), DUST_TO_DUST.name
    if not side or not side.fought_with(QUACHIL_UTTAUS):
        return
    enemy = battle.enemy(side)
    if enemy.seat == NOBODY or not enemy.lost:
        return
    ways: dict[str, Unit | None] = {
        f"Remove {loss.unit.name} from the game": loss.unit
        for loss in enemy.lost
        if loss.unit.place == POOL
    }
    ways[f"{game.name(seat)} draws an Elder Sign"] = None
    if unit := (yield from pick(enemy.seat, name, f"{name}: pick one", ways, seat)):
        game.say(enemy.seat, name, f"removes its {unit.name} from the game.", hits=(enemy.seat,))
        game.put(unit, GONE)
        if not unit.kind.called:
            surrender(game, unit.name)
    else:
        game.draw_signs(seat, 1, name)

"""Quachil Uttaus (TER-17 to TER-20)."""

from game.core.data import NOBODY
from game.core.questions import Flow, Option
from game.wars.abilities import windows
from game.wars.abilities.asking import RIVAL_DRAWS, choose, option
from game.wars.model.battles import Battle
from game.wars.model.moves import Regarding
from game.wars.model.stages import Aftermath
from game.wars.model.table import Table
from game.wars.model.terms import Way
from game.wars.model.units import GONE, POOL, TERROR, Kind, Unit
from game.wars.neutrals.cosmic_terrors import PACK
from game.wars.neutrals.purchases import for_sale

QUACHIL_UTTAUS = Kind(
    "quachil-uttaus",
    "Quachil Uttaus",
    TERROR,
    4,
    1,
    text="Its opponents may lose units for good.",
    neutral=True,
)
CARD = for_sale(PACK, QUACHIL_UTTAUS)
DUST_TO_DUST = CARD.card(
    "dust-to-dust",
    "Dust to Dust",
    "An opponent who loses units in a Battle against Quachil Uttaus removes one of them from the "
    "game, or lets you draw an Elder Sign.",
)
_REMOVE = Way("remove-for-good", "Remove {kind} from the game", "remove-{kind}-from-the-game")


@DUST_TO_DUST.on(windows.BATTLE_OVER, Aftermath.BANISH)
def dust_to_dust(game: Table, seat: int, battle: Battle) -> Flow[None]:
    side = battle.side(seat)
    if not side or not side.fought_with(QUACHIL_UTTAUS):
        return
    enemy = battle.enemy(side)
    if enemy.seat == NOBODY or not enemy.own_losses():
        return
    ways: dict[Option, Unit | None] = {
        option(game, _REMOVE, about=loss.unit.kind): loss.unit
        for loss in enemy.own_losses()
        if loss.unit.place == POOL
    }
    ways[option(game, RIVAL_DRAWS, rival=seat)] = None
    prompt = f"{DUST_TO_DUST.name}: pick one"
    unit = yield from choose(game, enemy.seat, DUST_TO_DUST, prompt, ways, Regarding(rival=seat))
    if unit:
        text = f"removes {game.its(enemy.seat)} {unit.name} from the game."
        game.say(enemy.seat, text, hits=(enemy.seat,))
        game.put(unit, GONE)
        is_last = all(other.place == GONE for other in game.state.units if other.kind is unit.kind)
        if is_last and not unit.kind.called:
            game.revoke(unit.kind)
    else:
        game.draw_signs(seat, 1)

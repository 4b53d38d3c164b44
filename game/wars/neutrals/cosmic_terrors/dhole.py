"""The Dhole (TER-10 to TER-12)."""

from game.core.data import NOBODY
from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.asking import pick_stock
from game.wars.model.battles import Battle
from game.wars.model.stages import Aftermath
from game.wars.model.state import DOOM, POWER
from game.wars.model.table import Table
from game.wars.model.units import TERROR, Kind
from game.wars.neutrals.cosmic_terrors import PACK
from game.wars.neutrals.purchases import for_sale

DHOLE = Kind(
    "dhole", "Dhole", TERROR, 4, 5, text="Its death in Battle pays both sides.", neutral=True
)
CARD = for_sale(PACK, DHOLE)
DESTRUCTION = CARD.card(
    "planetary-destruction",
    "Planetary Destruction",
    "Lose the Dhole in a Battle: draw 2 Elder Signs, and give your opponent 2 Doom or 2 Power.",
)


@DESTRUCTION.on(windows.BATTLE_OVER, Aftermath.BOUNTY)
def planetary_destruction(game: Table, seat: int, battle: Battle) -> Flow[None]:
    side = battle.side(seat)
    if not side or not any(loss.unit.kind is DHOLE for loss in side.lost):
        return
    game.draw_signs(seat, 2)
    if side.opponent != NOBODY:
        prompt = f"{DESTRUCTION.name}: what does {game.name(side.opponent)} gain?"
        gift = yield from pick_stock(
            game, seat, DESTRUCTION, prompt, 2, (DOOM, POWER), side.opponent
        )
        game.gain(side.opponent, gift, 2)

"""The Dhole (TER-10 to TER-12)."""

from game.core.decisions import Flow
from game.wars.abilities import windows
from game.wars.abilities.asking import pick
from game.wars.model.state import Battle
from game.wars.model.table import Table
from game.wars.model.units import NOBODY, TERROR, Kind
from game.wars.neutrals.cards import loyalty_card

DHOLE = Kind("Dhole", TERROR, 4, 5, "Its death in Battle pays both sides.", neutral=True)
CARD = loyalty_card(DHOLE)
DESTRUCTION = CARD.card(
    "Planetary Destruction",
    "Lose the Dhole in a Battle: draw 2 Elder Signs, and give your opponent 2 Doom or 2 Power.",
    CARD.name,
)


@DESTRUCTION.on(windows.BATTLE_OVER, order=-30)
def planetary_destruction(game: Table, seat: int, battle: Battle) -> Flow[None]:
    side, name = battle.side(seat), DESTRUCTION.name
    if not side or not any(loss.unit.kind is DHOLE for loss in side.lost):
        return
    game.draw_signs(seat, 2, name)
    if (rival := side.opponent) != NOBODY:
        prompt, gifts = f"{name}: what does {game.name(rival)} gain?", ("Doom", "Power")
        gift = yield from pick(seat, name, prompt, {f"2 {gift}": gift for gift in gifts}, rival)
        (game.gain_doom if gift == "Doom" else game.gain_power)(rival, 2, name)

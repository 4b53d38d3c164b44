"""The Voonith (NM-25)."""

from game.core.words import count
from game.wars.abilities import windows
from game.wars.model.battles import Battle
from game.wars.model.stages import Counting
from game.wars.model.table import Table
from game.wars.model.units import MONSTER, Kind
from game.wars.neutrals.purchases import for_sale
from game.wars.neutrals.time_and_space import PACK

VOONITH = Kind("voonith", "Voonith", MONSTER, 3, 1, neutral=True)
CARD = for_sale(PACK, VOONITH, 2)
VICIOUS = CARD.card(
    "vicious",
    "Vicious",
    "If you roll fewer Kills than you have Vooniths in the Battle, Kills are added to match.",
)


@VICIOUS.on(windows.CONVERTING, Counting.RAISE)
def vicious(game: Table, seat: int, battle: Battle) -> None:
    side = battle.side(seat)
    if side and (missing := len(side.of(VOONITH)) - side.kills) > 0:
        side.kills += missing
        game.say(seat, f"adds {count(missing, 'Kill')}.", battle.area)

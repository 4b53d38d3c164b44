"""Shriveling (NS-05)."""

from collections.abc import Iterator
from functools import partial

from game.core.data import NOBODY
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.model.battles import Battle, Side
from game.wars.model.table import Table
from game.wars.model.terms import Way
from game.wars.model.units import Unit
from game.wars.neutrals.azathoth_pack import PACK
from game.wars.neutrals.spellbooks import neutral_book
from game.wars.phases.actions import cost

CARD, SHRIVELING = neutral_book(
    PACK,
    "shriveling",
    "Shriveling",
    "Once before the dice of your Battle, Eliminate an enemy Monster or Cultist of your choice. "
    "Its owner gains its cost in Power.",
    label="{name} on {who}, for which its owner gains {0} Power",
)
_UNOWNED = Way("shrivel-the-wild", "{name} on {who}", "")


@SHRIVELING.on(windows.PRE_BATTLE)
def shriveling(game: Table, seat: int, battle: Battle, side: Side) -> Iterator[Action]:
    def do(unit: Unit, refund: int) -> None:
        loss = game.lose(unit, seat)
        if loss.owner != NOBODY:
            game.gain_power(loss.owner, refund)

    enemy = battle.enemy(side)
    # Of two look-alikes, the one with more added Combat.
    for unit in sorted(enemy.units, key=lambda unit: -enemy.bonus.get(unit.id, 0)):
        if unit.kind.small:
            is_owned = unit.owner != NOBODY
            refund = cost(game, unit.owner, unit.kind) if is_owned else 0
            way, shrivel = None if is_owned else _UNOWNED, partial(do, unit, refund)
            yield Action(SHRIVELING, 0, shrivel, unit=unit, way=way, amounts=(refund,), once=True)

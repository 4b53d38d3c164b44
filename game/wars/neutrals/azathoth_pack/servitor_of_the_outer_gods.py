"""The Servitor of the Outer Gods (NM-19)."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.model.stages import Stage
from game.wars.model.table import Table
from game.wars.model.terms import Way
from game.wars.model.units import MONSTER, Kind
from game.wars.neutrals.azathoth_pack import PACK
from game.wars.neutrals.purchases import for_sale, or_barred, purchase

SERVITOR = Kind(
    "servitor-of-the-outer-gods",
    "Servitor of the Outer Gods",
    MONSTER,
    1,
    -1,
    text="Its buyer hands the card to an enemy, for good, and no figure is placed. Each takes a "
    "die from its own side.",
    neutral=True,
)
CARD = for_sale(PACK, SERVITOR, 3)
ADULATION = CARD.card(
    "adulation", "Adulation", "While a Servitor is in your pool, you may Summon no other Monster."
)
_FOR = Way(
    "buy-for-an-enemy",
    "{name} with {0} Doom, to burden {rival}",
    "",
    asks="pick an enemy to hand it to",
)


@CARD.offered
def purchases(game: Table, seat: int, areas: list[int]) -> Iterator[Action]:
    ways = [
        purchase(CARD, game, seat, lambda: None, rival=rival, way=_FOR, holder=rival)
        for rival in game.enemies(seat)
    ]
    return or_barred(CARD, game, seat, ways)


# Last, since another card may offer a Summon of its own.
@ADULATION.on(windows.SUMMONS, Stage.LATE)
def adulation(game: Table, seat: int, summons: list[Action], kind: Kind) -> list[Action]:
    if kind.type != MONSTER or kind is SERVITOR or not game.pool(seat, SERVITOR):
        return summons
    why = "The Servitors in your pool must be Summoned first."
    return [replace(action, barred=why) for action in summons]

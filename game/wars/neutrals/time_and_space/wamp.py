"""The Wamp (NM-24)."""

from collections.abc import Iterator
from functools import partial

from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.model.table import Table
from game.wars.model.terms import Way
from game.wars.model.units import MONSTER, Kind
from game.wars.neutrals.purchases import for_sale, or_barred, purchase
from game.wars.neutrals.time_and_space import PACK
from game.wars.phases.placing import share_out

WAMP = Kind("wamp", "Wamp", MONSTER, 1, 0, neutral=True)
CARD = for_sale(PACK, WAMP, 4)
CRYPT_DWELLER = CARD.card(
    "crypt-dweller",
    "Crypt Dweller",
    "When you buy them, and if you like in each Doom turn, name an enemy. It puts all the Wamps "
    "in your pool into areas that have no Gate.",
    label="{name}: {rival} places {0:Wamp}",
)
_PLACED_BY = Way(
    "buy-to-be-placed",
    "{name} with {0} Doom, for {rival} to place",
    "",
    asks="pick an enemy to place them",
)
_NEEDS = "an area with no Gate"


def _crypts(game: Table) -> list[int]:
    gates = game.areas_with_gates()
    return [area for area in game.on_map if area not in gates]


def _scatter(game: Table, seat: int, rival: int) -> Flow[None]:
    with game.at_work(CRYPT_DWELLER):
        yield from share_out(game, rival, game.pool(seat, WAMP), _crypts(game))


@CARD.offered
def purchases(game: Table, seat: int, areas: list[int]) -> Iterator[Action]:
    ways = [
        purchase(
            CARD, game, seat, partial(_scatter, game, seat, rival), rival=rival, way=_PLACED_BY
        )
        for rival in (game.enemies(seat) if _crypts(game) else ())
    ]
    return or_barred(CARD, game, seat, ways, _NEEDS)


@CRYPT_DWELLER.on(windows.DOOM_ACTIONS)
def crypt_dweller(game: Table, seat: int) -> Iterator[Action]:
    if not (wamps := len(game.pool(seat, WAMP))):
        return
    barred = "" if _crypts(game) else f"Needs {_NEEDS}."
    for rival in game.enemies(seat):
        do = partial(_scatter, game, seat, rival)
        yield Action(CRYPT_DWELLER, 0, do, rival=rival, amounts=(wamps,), barred=barred, once=True)

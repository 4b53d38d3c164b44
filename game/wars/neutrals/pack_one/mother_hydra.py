"""Mother Hydra (IG2-13, IG2-14)."""

from collections.abc import Iterator
from functools import partial

from game.core.data import NOBODY
from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.sources import combat_of
from game.wars.model.battles import Side
from game.wars.model.table import Table
from game.wars.model.units import GREAT_OLD_ONE, VARIES, Kind
from game.wars.neutrals.independents import earn, independent, requirement, spellbook
from game.wars.neutrals.pack_one import PACK
from game.wars.neutrals.sweeping import sweep
from game.wars.phases.battle import facing
from game.wars.phases.placing import share_out

MOTHER_HYDRA = Kind(
    "mother-hydra",
    "Mother Hydra",
    GREAT_OLD_ONE,
    4,
    VARIES,
    text="Independent. Combat 6, less 1 for each unit that she fights, but at least 1.",
    neutral=True,
)
CARD = independent(PACK, {MOTHER_HYDRA: 1})
AGONY_STING = CARD.card(
    "the-agony-sting",
    "The Agony Sting",
    "Action, 1 Power: all enemy Cultists in a sea are driven to the land beside it. Their owners "
    "pick where.",
    power=1,
)
ZYGOTE = spellbook(
    CARD,
    "the-zygote",
    "The Zygote",
    "Earned when you have no Great Old One at sea, or no enemy has. Action, 1 Power: put all the "
    "Acolytes in your pool into areas where you have units.",
    power=1,
    label="{name}: {0:Acolyte}, the first in {area}",
)


@combat_of(MOTHER_HYDRA, CARD)
def combat(game: Table, side: Side) -> int:
    return max(1, 6 - len(facing(game, side).units))


@AGONY_STING.on(windows.ACTIONS)
def agony_sting(game: Table, seat: int) -> Iterator[Action]:
    def shores(sea: int, owner: int) -> list[int]:
        return [area for area in game.steps(owner, sea) if not game.areas[area].ocean]

    for sea in (area for area in game.on_map if game.areas[area].ocean):
        if stung := [u for u in game.hostile(seat, sea) if u.kind.cultist and shores(sea, u.owner)]:
            yield Action(
                AGONY_STING, 1, partial(sweep, game, seat, stung, partial(shores, sea)), sea
            )
    yield Action(AGONY_STING, 1, barred="Needs an enemy Cultist in a sea beside land.")


@requirement(CARD, ZYGOTE).on(windows.POSITIONS)
def gods_apart(game: Table, seat: int) -> None:
    seas = [area for area in game.on_map if game.areas[area].ocean]
    owners = {unit.owner for sea in seas for unit in game.at(sea) if unit.kind.great}
    if seat not in owners or not owners - {seat, NOBODY}:
        earn(game, seat, ZYGOTE)


@ZYGOTE.on(windows.ACTIONS)
def zygote(game: Table, seat: int) -> Iterator[Action]:
    def do(area: int) -> Flow[None]:
        game.put(acolytes[0], area)
        return share_out(game, seat, acolytes[1:], areas, area)

    acolytes = [unit for unit in game.pool(seat) if unit.kind.acolyte]
    areas = game.presence(seat) if acolytes else []
    for area in areas:
        yield Action(ZYGOTE, 1, partial(do, area), area, amounts=(len(acolytes),))
    yield Action(ZYGOTE, 1, barred="Needs an Acolyte in your pool and a unit on the map.")

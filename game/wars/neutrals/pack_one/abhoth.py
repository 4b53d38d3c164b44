"""Abhoth (IG2-06 to IG2-08)."""

from collections.abc import Iterator
from functools import partial

from game.core.data import NOBODY
from game.core.words import listed
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.sources import combat_of
from game.wars.model.battles import Battle, Loss, Side
from game.wars.model.position import Position
from game.wars.model.table import Table
from game.wars.model.units import GREAT_OLD_ONE, MONSTER, POOL, VARIES, Kind, Unit
from game.wars.neutrals.independents import earn, independent, requirement, spellbook
from game.wars.neutrals.pack_one import PACK

ABHOTH = Kind(
    "abhoth",
    "Abhoth",
    GREAT_OLD_ONE,
    4,
    VARIES,
    text="Independent. Rolls a die for each Filth in play.",
    neutral=True,
)
FILTH = Kind(
    "filth",
    "Filth",
    MONSTER,
    1,
    0,
    text="Serves whoever has Abhoth. It guards and takes results, but never Moves or acts.",
    neutral=True,
    token=True,
)
CARD = independent(PACK, {ABHOTH: 1, FILTH: 12})
SPAWN_FILTH = CARD.card(
    "spawn-filth",
    "Filth",
    "Action, 1 Power: put one of 12 Filth in any area. It is a Monster of yours, with Combat 0, "
    "that never Moves or acts. It stays if he dies, and serves whoever awakens him next.",
    power=1,
)
THE_BROOD = spellbook(
    CARD,
    "the-brood",
    "The Brood",
    "Earned with 4 kinds of Monster in play, or 8 Monsters. Enemy Gates in an area with Filth "
    "give no Doom, in a Ritual or otherwise.",
)
_INERT = CARD.card("", "", "", part_of=FILTH, god=None)


@combat_of(ABHOTH, CARD)
def combat(game: Table, side: Side) -> int:
    return len(game.counted(game.in_play(side.seat, FILTH)))


@SPAWN_FILTH.on(windows.ACTIONS)
def spawn_filth(game: Table, seat: int) -> Iterator[Action]:
    if not (spare := game.pool(seat, FILTH)):
        yield Action(SPAWN_FILTH, 1, barred="No Filth is left in your pool.")
        return
    unlimited = windows.UNLIMITED_SUMMON.of(game, seat, False, FILTH)
    for area in game.on_map:
        if game.may_enter(seat, area):
            do = partial(game.put, spare[0], area)
            yield Action(SPAWN_FILTH, 1, do, area, unlimited=unlimited)


@_INERT.on(windows.MAY_INITIATE)
@_INERT.on(windows.MAY_TRAVEL)
def never_acts(game: Position, seat: int, able: bool, unit: Unit) -> bool:
    return able and unit.kind is not FILTH


@CARD.rule(part_of=FILTH).on(windows.LOST)
def disown(game: Table, _: int, loss: Loss) -> None:
    if loss.unit.kind is ABHOTH and not game.battle:
        _set_free(game)


# As with Slime Molds, none changes hands in the middle of a Battle.
@CARD.rule(part_of=FILTH).on(windows.BATTLE_ENDED)
def disown_afterwards(game: Table, _: int, battle: Battle) -> None:
    if not any(ABHOTH.id in player.cards for player in game.state.players):
        _set_free(game)


def _set_free(game: Table) -> None:
    owned = [unit for unit in game.state.units if unit.kind is FILTH and unit.owner != NOBODY]
    for unit in owned:
        game.set_owner(unit, NOBODY)
    if any(unit.place != POOL for unit in owned):
        game.announce("The Filth on the map is nobody's until Abhoth is awakened again.")


@requirement(CARD, THE_BROOD).on(windows.POSITIONS)
def many_monsters(game: Table, seat: int) -> None:
    monsters = [unit.kind for unit in game.in_play(seat) if unit.kind.type == MONSTER]
    if len(set(monsters)) >= 4 or len(monsters) >= 8:
        earn(game, seat, THE_BROOD)


@THE_BROOD.on(windows.DOOM_GATES)
def the_brood(game: Table, seat: int, gates: list[int], controller: int) -> list[int]:
    if controller == seat:
        return gates
    return [place for place in gates if not game.units(seat, place, FILTH)]


@THE_BROOD.on(windows.DOOM_PHASE)
def tell_of_fouled_gates(game: Table, seat: int) -> None:
    for rival in game.enemies(seat):
        if fouled := [place for place in game.gates_of(rival) if game.units(seat, place, FILTH)]:
            where = listed(game.where(place) for place in dict.fromkeys(fouled))
            game.say(rival, f"gets no Doom from {where}.", *fouled, hits=(rival,))

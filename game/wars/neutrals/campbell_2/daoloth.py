"""Daoloth (IG2-25)."""

from collections.abc import Iterator
from functools import partial

from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.model.battles import Battle, Loss, Side
from game.wars.model.pieces import Mark
from game.wars.model.state import Phase
from game.wars.model.table import Table
from game.wars.model.units import GREAT_OLD_ONE, Kind, Unit
from game.wars.neutrals.campbell_2 import PACK
from game.wars.neutrals.independents import earn, independent, requirement, spellbook

DAOLOTH = Kind("daoloth", "Daoloth", GREAT_OLD_ONE, 6, 0, text="Independent.", neutral=True)
CARD = independent(PACK, {DAOLOTH: 1})
COSMIC_UNITY = CARD.card(
    "cosmic-unity",
    "Cosmic Unity",
    "In his Battle, one enemy Great Old One of your choice rolls no dice.",
    label="{name} against {who}",
)
INTERDIMENSIONAL = spellbook(
    CARD,
    "interdimensional",
    "Interdimensional",
    "Earned when a Great Old One is Killed anywhere. Whenever he enters an area with no Gate, an "
    "abandoned one appears there.",
)
UNEARNED = requirement(CARD, INTERDIMENSIONAL)
GOD_KILLED = Mark("god-killed", "god-killed")  # until the Action is over (CW-43)


@COSMIC_UNITY.on(windows.PRE_BATTLE)
def cosmic_unity(game: Table, seat: int, battle: Battle, side: Side) -> Iterator[Action]:
    enemy = battle.enemy(side)
    if side.of(DAOLOTH) and not enemy.untouchable:
        for god in (unit for unit in enemy.units if unit.kind.great):
            do = partial(game.idle, enemy, god)
            yield Action(COSMIC_UNITY, do=do, unit=god, once=True, compulsory=True)


@UNEARNED.on(windows.LOST)
def god_killed(game: Table, seat: int, loss: Loss) -> None:
    if loss.killed and loss.unit.kind.great:
        game.set_mark(GOD_KILLED, 1)


@UNEARNED.on(windows.BATTLE_ENDED)
def kill_shrugged_off(game: Table, seat: int, battle: Battle) -> None:
    """CW-90."""
    if any(side.shrugged for side in battle.sides):
        game.set_mark(GOD_KILLED, 1)


# The table's rule, so that the mark is cleared even if he has died too.
@CARD.rule(part_of=INTERDIMENSIONAL).on(windows.CHECKPOINT)
def hand_over(game: Table, _: int) -> None:
    if game.clear_mark(GOD_KILLED):
        for seat in game.seats:
            if UNEARNED.holds(game, seat):
                earn(game, seat, INTERDIMENSIONAL)


@INTERDIMENSIONAL.on(windows.ENTERED)
def interdimensional(game: Table, seat: int, unit: Unit) -> None:
    if game.state.phase is Phase.SET_UP:  # a position file puts him where he already stands
        return
    if unit.kind is DAOLOTH and game.has_room_for_gate(unit.place):
        game.say(seat, f"opens a Gate in {game.where(unit.place)}.", unit.place)
        game.add_gate(seat, unit.place)

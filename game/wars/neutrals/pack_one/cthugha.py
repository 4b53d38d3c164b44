"""Cthugha (IG2-10 to IG2-12)."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.core.data import NOBODY
from game.core.questions import Flow
from game.core.words import tallied
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import pick_units
from game.wars.abilities.sources import combat_of
from game.wars.model.battles import KILL, PAIN, Battle, Side
from game.wars.model.stages import Saving
from game.wars.model.table import Table
from game.wars.model.terms import Way
from game.wars.model.units import GREAT_OLD_ONE, VARIES, Kind, Unit
from game.wars.neutrals.independents import awakenings, earn, independent, requirement, spellbook
from game.wars.neutrals.pack_one import PACK
from game.wars.phases.actions import cost
from game.wars.phases.battle import facing, unit_combat
from game.wars.phases.menu import surcharge

CTHUGHA = Kind(
    "cthugha",
    "Cthugha",
    GREAT_OLD_ONE,
    6,
    VARIES,
    text="Independent. Replaces your Great Old One at your Gate: pay 6 less its cost, or gain the "
    "difference. Has the Combat of the strongest Great Old One that he fights.",
    neutral=True,
    price="6 or less",
)
CARD = independent(PACK, {CTHUGHA: 1})
FIRE_VAMPIRES = CARD.card(
    "fire-vampires",
    "Fire Vampires",
    "In his Battle, turn any Kills on enemy units into Pains, and gain 1 Power for each. An enemy "
    "that is out of Power, or Hibernating, cannot be spared.",
    done="Spare no more",
)
FIRESTORM = spellbook(
    CARD,
    "firestorm",
    "Firestorm",
    "Earned by Killing an enemy Great Old One in any Battle. Each unit that Fire Vampires spares "
    "also earns you an Elder Sign.",
    god=CTHUGHA,
)
_LABEL, _WARNING = "{name} in place of {unit}", "{figure} leaves the map, and you "
IN_PLACE = Way("in-place-of", _LABEL, "", _WARNING + "pay {1} Power.")
WITH_A_GAIN = Way(
    "in-place-with-a-gain", _LABEL + ", gaining {0} Power", "", _WARNING + "gain {0} Power."
)


@combat_of(CTHUGHA, CARD)
def combat(game: Table, side: Side) -> int:
    enemy = facing(game, side)
    return max((unit_combat(game, enemy, u) for u in enemy.units if u.kind.great), default=0)


@CARD.offered
def offers(game: Table, seat: int, areas: list[int]) -> Iterator[Action]:
    def replace_god(god: Unit, gain: int) -> None:
        game.lose(god, seat, swapped=True)
        with game.at_work(CTHUGHA):
            game.gain_power(seat, gain)

    if not areas or windows.NEEDS_NO_GOD.of(game, seat, False):
        yield from awakenings(CARD, game, seat, areas)
    for area in areas:
        for god in (unit for unit in game.units(seat, area) if unit.kind.great):
            due = CTHUGHA.cost - cost(game, seat, god.kind)
            gain = max(0, -due)
            first = partial(replace_god, god, gain)
            (action,) = awakenings(CARD, game, seat, [area], first=first)
            way = WITH_A_GAIN if gain else IN_PLACE
            yield replace(
                action,
                cost=max(0, due),
                area=None,
                unit=god,
                way=way,
                amounts=(gain, max(0, due) + surcharge(game, seat, (area,))),
                taxed=(area,),
                grave=True,
            )


@FIRE_VAMPIRES.on(windows.KILLS_ASSIGNED, Saving.MERCY)
def fire_vampires(game: Table, seat: int, battle: Battle) -> Flow[None]:
    side = battle.side(seat)
    if not (side and side.fought_with(CTHUGHA)) or side.opponent == NOBODY:
        return
    enemy = battle.enemy(side)
    doomed = [u for u in enemy.fated(KILL) if u.owner != seat and game.can_take_turn(u.owner)]
    reward = "1 Power and an Elder Sign" if FIRESTORM.holds(game, seat) else "1 Power"
    prompt = f"{FIRE_VAMPIRES.name}: spare units, for {reward} each?"
    if not (spared := (yield from pick_units(game, seat, FIRE_VAMPIRES, prompt, doomed))):
        return
    game.say(seat, f"spares {tallied(unit.name for unit in spared)}.", battle.area)
    for unit in spared:
        game.set_fate(enemy, unit, PAIN)
        windows.SAVED.all(game, unit)
    game.gain_power(seat, len(spared))
    if FIRESTORM.holds(game, seat):
        with game.at_work(FIRESTORM):
            game.draw_signs(seat, len(spared))


@requirement(CARD, FIRESTORM).on(windows.BATTLE_ENDED)
def god_slain(game: Table, seat: int, battle: Battle) -> None:
    side = battle.side(seat)
    if side and any(unit.kind.great for unit in battle.enemy(side).killed()):
        earn(game, seat, FIRESTORM)

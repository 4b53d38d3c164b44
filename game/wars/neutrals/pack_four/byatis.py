"""Byatis (IG2-18)."""

from collections.abc import Iterator
from functools import partial

from game.core.data import NOBODY
from game.core.words import tallied
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.model.battles import Battle
from game.wars.model.position import Position
from game.wars.model.table import Table
from game.wars.model.units import GREAT_OLD_ONE, Kind, Unit, places
from game.wars.neutrals.independents import earn, independent, requirement, spellbook
from game.wars.neutrals.pack_four import PACK

BYATIS = Kind("byatis", "Byatis", GREAT_OLD_ONE, 4, 4, text="Independent.", neutral=True)
CARD = independent(PACK, {BYATIS: 1})
TOAD = CARD.card(
    "toad-of-berkeley",
    "Toad of Berkeley",
    "He never Moves, though Pains shift him. As your Doom turn starts, draw an Elder Sign if no "
    "enemy is in his area.",
)
FORGETFULNESS = spellbook(
    CARD,
    "god-of-forgetfulness",
    "God of Forgetfulness",
    "Earned when he survives a Battle in which an enemy unit is Killed. Action, 1 Power: pull all "
    "the enemy Cultists of one adjacent area into his.",
    power=1,
    label="{name}: pull {0:Cultist} from {area}",
)


@TOAD.on(windows.MAY_TRAVEL)
def never_moves(game: Position, seat: int, able: bool, unit: Unit) -> bool:
    return able and unit.kind is not BYATIS


@TOAD.on(windows.DOOM_TURN)
def left_in_peace(game: Table, seat: int) -> None:
    toad = game.find(seat, BYATIS)
    if toad and not game.hostile(seat, toad.place):
        game.draw_signs(seat, 1)


@requirement(CARD, FORGETFULNESS).on(windows.BATTLE_ENDED)
def survived(game: Table, seat: int, battle: Battle) -> None:
    side = battle.side(seat)
    if not (side and side.of(BYATIS)):
        return
    enemy = battle.enemy(side)
    # Of the units that nobody commands, only a Great Old One is an enemy (YUG-59, YUG-103).
    if any(enemy.seat != NOBODY or unit.kind.great for unit in enemy.killed()):
        earn(game, seat, FORGETFULNESS)


@FORGETFULNESS.on(windows.ACTIONS)
def forgetfulness(game: Table, seat: int) -> Iterator[Action]:
    def do(cultists: list[Unit], lair: int) -> None:
        owners = tuple(sorted({unit.owner for unit in cultists}))
        text = f"pulls {tallied(unit.name for unit in cultists)} to {game.where(lair)}."
        game.say(seat, text, lair, hits=owners)
        for unit in cultists:
            game.put(unit, lair)

    for lair in places(game.mapped(seat, BYATIS)):
        for area in game.adjacent(lair):
            enemies = game.hostile(seat, area)
            if lured := [u for u in enemies if u.kind.cultist and game.may_enter(u.owner, lair)]:
                pull, many = partial(do, lured, lair), (len(lured),)
                ends = area, lair  # WW-25
                yield Action(FORGETFULNESS, 1, pull, area, amounts=many, taxed=ends, root=lair)
    yield Action(FORGETFULNESS, 1, barred="Needs an enemy Cultist in an area next to Byatis.")

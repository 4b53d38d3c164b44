"""Slime Molds (YUG-37 to YUG-60). Who commands them follows from the position."""

from collections.abc import Iterator
from functools import partial

from game.boards.symbols import Ground, Partner, Symbol
from game.core.data import NOBODY
from game.core.questions import Flow
from game.core.setup import Setting
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.sources import Feature
from game.wars.model.battles import SPARED, Battle
from game.wars.model.pieces import Mark
from game.wars.model.stages import Stage
from game.wars.model.table import Table
from game.wars.model.units import MONSTER, Kind, Unit, is_in_play

SLIME_MOLD = Kind(
    "slime-mold",
    "Slime Mold",
    MONSTER,
    1,
    2,
    text="Obeys whoever controls the Overlook's Gate, and cannot Move into the Overlook.",
    neutral=True,
    called=True,
)
SLIME = Setting("slime", "Slime token", "Slime Molds are Called in its area. Not on Yuggoth.", ())
NO_SLIME = Setting("no_slime", "No Slime token", "Its area's Gate commands the Slime Molds.", ())


def overlook(game: Table) -> list[int]:
    return game.featuring(OVERLOOK) or game.marked(NO_SLIME)


def seas(game: Table) -> list[int]:
    return game.marked(SLIME) or game.featuring(SEA)


SLIME_MOLDS = Feature(
    "slime-molds",
    "Slime Molds",
    lambda game: bool(overlook(game) and seas(game)),
    common={SLIME_MOLD: 6},
)
_LOYALTY = SLIME_MOLDS.rule(part_of=SLIME_MOLD)
CALL = SLIME_MOLDS.card(
    "call-slime-mold",
    "Call Slime Mold",
    "Action, for whoever controls the Overlook's Gate: put a Slime Mold in a Slime Sea. "
    "Free while none is in play, otherwise 1 Power.",
)
SEA = Symbol(
    "slime-sea",
    "Slime Molds are Called here.",
    token="slime",
    grounds=(Ground("#345a36", "bubble", ocean=True),),
)
OVERLOOK = Symbol(
    "slime-overlook",
    CALL.summary,
    is_unique=True,
    goes_with=Partner(SEA.word, 'Slime Molds need both a "slime-sea" and a "slime-overlook".'),
    token="no-slime",
    landmark="overlook",
    grounds=(Ground("#5e5540", "rocks"),),
)
_AREA = Mark("overlook", "overlook")  # kept, since the holder is worked out after every change


@_LOYALTY.on(windows.PREPARE)
def note_the_overlook(game: Table, _: int) -> None:
    game.set_mark(_AREA, overlook(game)[0])


def commander(game: Table, leaving: tuple[int, ...] = ()) -> int:
    """YUG-37 to YUG-41: the Gate piece comes first. Units `leaving` are taken to be gone."""
    area = game.mark(_AREA)
    gate = game.gate_at(area)
    if gate and gate.keeper is not None and gate.keeper not in leaving:
        return game.controller(gate)
    for seat, place in windows.OTHER_GATES.all(game):
        gods = [
            unit for unit in game.units(seat, area) if unit.kind.great and not unit.kind.neutral
        ]
        if place == area and any(unit.id not in leaving for unit in gods):
            return seat
    return NOBODY


def _slimes(game: Table) -> list[Unit]:
    return [unit for unit in game.state.units if unit.kind_id == SLIME_MOLD.id]


@_LOYALTY.on(windows.CHANGED)
def follow_the_gate(game: Table, _: int) -> None:
    holder = commander(game)
    for seat, player in enumerate(game.state.players):
        has_card = SLIME_MOLD.id in player.cards
        if seat == holder and not has_card:
            game.grant(seat, SLIME_MOLD)
            game.say(seat, "takes command.")
        elif seat != holder and has_card:
            game.revoke(SLIME_MOLD, seat)
            game.say(seat, "loses command.")
    fighting = [
        unit for battle in game.state.battles for side in battle.sides for unit in side.units
    ]
    for unit in _slimes(game):
        if unit.place in game.on_map and unit not in fighting:
            game.set_owner(unit, holder)
        elif not is_in_play(unit.place):
            game.set_owner(unit, NOBODY)


@_LOYALTY.on(windows.ACTION_DONE, Stage.EARLY)
def after_a_battle(game: Table, _: int) -> None:
    follow_the_gate(game, NOBODY)


@CALL.on(windows.ACTIONS)
def call(game: Table, seat: int) -> Iterator[Action]:
    def do(area: int) -> Flow[None]:
        return windows.SUMMONED.of(game, seat, game.enter(NOBODY, SLIME_MOLD, area))

    cost = int(any(is_in_play(unit.place) for unit in _slimes(game)))
    unlimited = windows.UNLIMITED_SUMMON.of(game, seat, False, SLIME_MOLD)
    if game.pool(NOBODY, SLIME_MOLD):
        for area in seas(game):
            yield Action(CALL, cost, partial(do, area), area, unlimited=unlimited)
    yield Action(CALL, cost, barred="No Slime Mold is left in the pool.")


@_LOYALTY.on(windows.MAY_STOP)
def not_into_the_overlook(game: Table, _: int, allowed: bool, unit: Unit, area: int) -> bool:
    return allowed and not (unit.kind_id == SLIME_MOLD.id and area == game.mark(_AREA))


@_LOYALTY.on(windows.BLOCKS)
def about_to_be_free(game: Table, _: int, blocks: bool, battle: Battle, unit: Unit) -> bool:
    """YUG-57, YUG-58."""
    if unit.kind is not SLIME_MOLD or battle.area != game.mark(_AREA):
        return blocks
    leaving = tuple(
        id_ for side in battle.sides for id_, fate in side.fate.items() if fate != SPARED
    )
    staying = [u.id for u in game.at(battle.area) if u.kind.passenger]
    return blocks and commander(game, tuple(i for i in leaving if i not in staying)) == unit.owner

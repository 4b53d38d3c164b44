"""Ghatanothoa (IGO-41 to IGO-53). A mummy is a dormant unit."""

from collections.abc import Iterator
from functools import partial

from game.core.data import NOBODY
from game.core.words import listed
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.sources import combat_of
from game.wars.model.battles import Side
from game.wars.model.stages import Stage
from game.wars.model.state import DOOM_PHASES
from game.wars.model.table import Table
from game.wars.model.terms import Term
from game.wars.model.units import GREAT_OLD_ONE, VARIES, Kind, Unit
from game.wars.neutrals.cards import uses_publisher_values
from game.wars.neutrals.independents import earn, independent, requirement, spellbook
from game.wars.neutrals.pack_two import PACK

GHATANOTHOA = Kind(
    "ghatanothoa",
    "Ghatanothoa",
    GREAT_OLD_ONE,
    4,
    VARIES,
    text="Independent. Rolls a die for each Cultist that its opponent has on the map.",
    neutral=True,
)
CARD = independent(PACK, {GHATANOTHOA: 1})


@combat_of(GHATANOTHOA, CARD)
def combat(game: Table, side: Side) -> int:
    return sum(unit.kind.cultist for unit in game.counted(game.mapped(side.opponent)))


MUMMIFY = CARD.card(
    "mummify",
    "Mummify",
    "Action, 1 Power: until the Doom Phase, the enemy Acolytes in Ghatanothoa's area give no "
    "Power, take no part in Battles and cannot Move.",
    power=1,
)
EXECRATION = spellbook(
    CARD,
    "execration-of-mu",
    "Execration of Mu",
    "Earned by an Action and 4 Power, or by having under 4 Cultists in a Doom Phase (with the "
    "publisher's card values, under 6 Cultists and Gates). Mummify is then free and constant.",
    god=GHATANOTHOA,
)
EARN = Term("earn-execration-of-mu", "Earn Execration of Mu", part_of=EXECRATION)
UNEARNED = requirement(CARD, EXECRATION)


def victims(game: Table, seat: int) -> list[Unit]:
    if not (god := game.find(seat, GHATANOTHOA)):
        return []
    return [u for u in game.hostile(seat, god.place) if u.kind.acolyte and not u.dormant]


def _mummify(game: Table, seat: int) -> None:
    if not (units := victims(game, seat)):
        return
    owners, area = tuple(sorted({unit.owner for unit in units})), units[0].place
    whom = listed(game.describe([unit for unit in units if unit.owner == o]) for o in owners)
    game.say(seat, f"mummifies {whom} in {game.where(area)}.", area, hits=owners)
    for unit in units:
        game.set_dormant(unit, True)


@MUMMIFY.on(windows.ACTIONS)
def mummify(game: Table, seat: int) -> Iterator[Action]:
    if EXECRATION.holds(game, seat):
        return
    if units := victims(game, seat):
        do, area = partial(_mummify, game, seat), units[0].place
        yield Action(MUMMIFY, 1, do, taxed=(area,), root=area)
    else:
        yield Action(MUMMIFY, 1, barred="Needs Ghatanothoa beside a waking enemy Acolyte.")


@UNEARNED.on(windows.ACTIONS)
def pay_for_execration(game: Table, seat: int) -> Iterator[Action]:
    yield Action(EARN, 4, partial(_earn, game, seat))


@UNEARNED.on(windows.CHECKPOINT)
def few_cultists(game: Table, seat: int) -> None:
    if game.state.phase not in DOOM_PHASES:
        return
    cultists = sum(unit.kind.cultist for unit in game.in_play(seat))
    if uses_publisher_values(game):
        are_few = cultists + len(game.gates_of(seat)) < 6
    else:
        are_few = cultists < 4
    if are_few:
        _earn(game, seat)


def _earn(game: Table, seat: int) -> None:
    earn(game, seat, EXECRATION)
    execration(game, seat)


@EXECRATION.on(windows.CHANGED)
def execration(game: Table, seat: int) -> None:
    if EXECRATION.holds(game, seat):  # this very change may have blocked it
        _mummify(game, seat)


@CARD.rule(part_of=MUMMIFY).on(windows.DOOM_PHASE, Stage.LATE)
def recover(game: Table, _: int) -> None:
    if mummies := [unit for unit in game.state.units if unit.dormant]:
        game.say(NOBODY, "the mummies rise again.")
        for unit in mummies:
            game.set_dormant(unit, False)
        windows.CHANGED.all(game)

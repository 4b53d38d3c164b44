"""Ghatanothoa (IGO-41 to IGO-53). A mummy is a dormant unit."""

from collections.abc import Iterator
from functools import partial

from game.core.words import listed
from game.wars.abilities import windows
from game.wars.abilities.windows import Action
from game.wars.model.state import Side
from game.wars.model.table import Table
from game.wars.model.units import GREAT_OLD_ONE, NOBODY, Kind, Unit
from game.wars.neutrals.cards import loyalty_card, uses_publisher_values
from game.wars.neutrals.independents import earn, requirement, spellbook


def _combat(game: Table, side: Side) -> int:
    return sum(unit.kind.cultist for unit in game.counted(game.mapped(side.opponent)))


GHATANOTHOA = Kind(
    "Ghatanothoa",
    GREAT_OLD_ONE,
    4,
    _combat,
    "Independent. Rolls a die for each Cultist that its opponent has on the map.",
    neutral=True,
)
CARD = loyalty_card(GHATANOTHOA)
MUMMIFY = CARD.card(
    "Mummify",
    "Action, 1 Power: until the Doom Phase, the enemy Acolytes in Ghatanothoa's area give no "
    "Power, take no part in Battles and cannot Move.",
    CARD.name,
)
EXECRATION = spellbook(
    CARD,
    "Execration of Mu",
    "Earned by an Action and 4 Power, or by having under 4 Cultists in a Doom Phase (with the "
    "publisher's card values, under 6 Cultists and Gates). Mummify is then free and constant.",
)
EARN = f"Earn {EXECRATION.name}"
UNEARNED = requirement(CARD, EXECRATION)


def victims(game: Table, seat: int) -> list[Unit]:
    god = game.find(seat, GHATANOTHOA)
    return (
        [u for u in game.hostile(seat, god.place) if u.kind.acolyte and not u.dormant]
        if god
        else []
    )


def _mummify(game: Table, seat: int, about: str) -> None:
    if not (units := victims(game, seat)):
        return
    owners, area = tuple(sorted({unit.owner for unit in units})), units[0].place
    whom = listed(game.describe([unit for unit in units if unit.owner == o]) for o in owners)
    game.say(seat, about, f"mummifies {whom} in {game.where(area)}.", area, hits=owners)
    for unit in units:
        unit.dormant = True


@UNEARNED.on(windows.ACTIONS)
def mummify(game: Table, seat: int) -> Iterator[Action]:
    if units := victims(game, seat):
        do, area = partial(_mummify, game, seat, MUMMIFY.name), units[0].place
        yield Action(MUMMIFY.name, 1, do, taxed=(area,), root=area)
    else:
        yield Action(MUMMIFY.name, 1, barred="Needs Ghatanothoa beside a waking enemy Acolyte.")


@UNEARNED.on(windows.ACTIONS)
def pay_for_execration(game: Table, seat: int) -> Iterator[Action]:
    yield Action(EARN, 4, partial(_earn, game, seat), about=EXECRATION.name)


@UNEARNED.on(windows.CHECKPOINT)
def few_cultists(game: Table, seat: int) -> None:
    if game.state.phase.startswith("doom"):
        cultists = sum(unit.kind.cultist for unit in game.in_play(seat))
        if cultists + len(game.gates_of(seat)) < 6 if uses_publisher_values(game) else cultists < 4:
            _earn(game, seat)


def _earn(game: Table, seat: int) -> None:
    earn(game, seat, EXECRATION)
    execration(game, seat)


@EXECRATION.on(windows.CHANGED)
def execration(game: Table, seat: int) -> None:
    _mummify(game, seat, EXECRATION.name)


@CARD.rule().on(windows.DOOM_PHASE, order=10)
def recover(game: Table, _: int) -> None:
    if mummies := [unit for unit in game.state.units if unit.dormant]:
        game.say(NOBODY, MUMMIFY.name, "the mummies rise again.")
        for unit in mummies:
            unit.dormant = False
        windows.CHANGED.all(game)

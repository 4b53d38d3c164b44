"""Undimensioned (NS-08)."""

from collections.abc import Iterator
from functools import partial

from game.core.questions import DONE, Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import distinct
from game.wars.model.moves import Topic
from game.wars.model.table import Table
from game.wars.model.terms import Term
from game.wars.model.units import Unit
from game.wars.neutrals.azathoth_pack import PACK
from game.wars.neutrals.spellbooks import neutral_book
from game.wars.phases.menu import Menu, surcharge
from game.wars.phases.movement import CARRY, passengers, travel

CARD, UNDIMENSIONED = neutral_book(
    PACK,
    "undimensioned",
    "Undimensioned",
    "Action, 2 Power: send any of your units to any other areas where you have units, however far.",
    power=2,
)
SEND = Term("send", "Send", part_of=UNDIMENSIONED)


def _journeys(game: Table, seat: int, going: dict[Unit, int]) -> Iterator[Action]:
    for leader, to in going.items():
        for unit in passengers(game, seat, leader):
            if unit not in going:
                yield Action(CARRY, 0, None, to, unit)
    areas = [area for area in game.presence(seat) if game.may_enter(seat, area)]
    free = [unit for unit in game.travellers(seat) if game.state.turn.root in (None, unit.place)]
    for unit in distinct(game, (unit for unit in free if unit not in going)):
        for to in areas:
            if to != unit.place:
                yield Action(SEND, 0, None, to, unit)


def _rearrange(game: Table, seat: int) -> Flow[None]:
    going: dict[Unit, int] = {}
    while True:
        menu, paid = Menu(game, seat), surcharge(game, seat, tuple(going.values()))
        for step in _journeys(game, seat, going):
            assert step.area is not None
            step.cost = surcharge(game, seat, (*going.values(), step.area)) - paid
            if step.cost <= game[seat].power:
                menu.add_at(step, step.cost)
        prompt = "send more units, or finish" if going else "send a unit to another of your areas"
        way_out = DONE if going else None
        chosen = yield from menu.pick(Topic.MOVE, f"{UNDIMENSIONED.name}: {prompt}", way_out)
        if chosen is None:
            break
        assert chosen.unit and chosen.area is not None
        game.pay(seat, chosen.cost)
        going[chosen.unit] = chosen.area
        game.state.draft.append((chosen.unit.id, chosen.area))
    game.state.draft = []
    for to in dict.fromkeys(going.values()):
        yield from travel(game, seat, [unit for unit in going if going[unit] == to], to)


@UNDIMENSIONED.on(windows.ACTIONS)
def undimensioned(game: Table, seat: int) -> Iterator[Action]:
    ends = {step.area for step in _journeys(game, seat, {}) if step.area is not None}
    if not ends:
        yield Action(UNDIMENSIONED, 2, barred="Needs a unit that can go to another of your areas.")
        return
    # A surcharge is paid with the journey that brings it, but one journey must be affordable.
    least, power = 2 + min(surcharge(game, seat, (area,)) for area in ends), game[seat].power
    barred = f"Needs {least} Power; you have {power}." if 2 <= power < least else ""
    yield Action(UNDIMENSIONED, 2, partial(_rearrange, game, seat), barred=barred)

"""Building, taking and leaving Gates (CW-28, CW-34 to CW-38)."""

from collections.abc import Iterator
from functools import partial

from game.core.data import NOBODY
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import distinct
from game.wars.model import events
from game.wars.model.table import Table
from game.wars.model.terms import Term
from game.wars.model.units import Gate, Unit, places

BUILD = Term(
    "build-gate",
    "Build Gate",
    text="A Gate gives 2 Power and 1 Doom a round, and is where you Summon.",
)
CONTROL = Term(
    "control-gate",
    "Control Gate",
    text="Free: put this unit on the Gate in its area.",
    label="{name} with {unit}",
)
ABANDON = Term(
    "abandon-gate",
    "Abandon Gate",
    text="Free: step off your Gate. It then gives everyone 1 Power a round.",
)
MOST_CHANGES = 20  # by hand in one turn, so that every turn ends (CW-94)


def building(game: Table, seat: int) -> Iterator[Action]:
    builders = [unit for unit in game.mapped(seat) if game.keeps_gates(unit)]
    cost = windows.GATE_COST.of(game, seat, 3)
    for area in places(builders):
        if game.has_room_for_gate(area):
            yield Action(BUILD, cost, partial(_build, game, seat, area), area)
    yield Action(BUILD, cost, barred="Needs a Cultist in an area that has no Gate.")


def _build(game: Table, seat: int, area: int) -> None:
    game.add_gate(seat, area)


def control(game: Table, seat: int, only: int | None = None) -> Iterator[Action]:
    """CW-35, at every Gate or in `only` one area."""
    if game.state.turn.used.count(CONTROL.id) >= MOST_CHANGES:
        return
    for gate in game.state.gates:
        holder = game.controller(gate)
        if (
            gate.place not in game.on_map
            or holder not in (seat, NOBODY)
            or only not in (None, gate.place)
        ):
            continue
        keeper = None if gate.keeper is None else game.state.units[gate.keeper]
        for unit in distinct(game, _candidates(game, seat, gate)):
            if not keeper or (unit.kind, unit.dormant) != (keeper.kind, keeper.dormant):
                do = partial(_change, game, gate, unit)
                yield Action(CONTROL, 0, do, unit=unit, unlimited=True)
        if keeper:
            do = partial(_abandon, game, seat, gate)
            yield Action(ABANDON, 0, do, gate.place, taxed=(), unlimited=True)


def _change(game: Table, gate: Gate, unit: Unit | None) -> None:
    game.state.turn.used.append(CONTROL.id)
    game.set_keeper(gate, unit)


def _abandon(game: Table, seat: int, gate: Gate) -> None:
    _change(game, gate, None)
    gate.left_by = seat


def _candidates(game: Table, seat: int, gate: Gate) -> list[Unit]:
    return [unit for unit in game.units(seat, gate.place) if game.may_control(unit, gate)]


def take_gates(game: Table, seat: int, only: int | None = None) -> None:
    """CW-38, with the unit that is least likely to leave or to be Captured."""
    for gate in game.state.gates:
        is_free = gate.keeper is None and gate.place in game.on_map and gate.left_by != seat
        if not is_free or only not in (None, gate.place):
            continue
        if units := _candidates(game, seat, gate):
            unit = max(
                units, key=lambda u: (u.kind.rank, u.kind.passenger, u.dormant, -u.kind.cost)
            )
            with game.at_work(CONTROL):
                game.tell(events.GateTaken, seat, gate.place, unit.kind_id)
                game.set_keeper(gate, unit)

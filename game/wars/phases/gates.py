"""Building, taking and leaving Gates (CW-28, CW-34 to CW-38)."""

from collections.abc import Iterator
from functools import partial

from game.wars.abilities.asking import distinct, unit_label
from game.wars.abilities.windows import Action
from game.wars.model.position import places
from game.wars.model.table import Table, spot
from game.wars.model.units import NOBODY, Gate, Unit

BUILD, CONTROL, ABANDON = "Build Gate", "Control Gate", "Abandon Gate"
MOST_CHANGES = 20  # by hand in one turn, so that every turn ends (CW-94)


def building(game: Table, seat: int) -> Iterator[Action]:
    builders = [unit for unit in game.mapped(seat) if game.keeps_gates(unit)]
    for area in places(builders):
        if game.has_room_for_gate(area):
            yield Action(BUILD, 3, partial(_build, game, area), area)
    yield Action(BUILD, 3, barred="Needs a Cultist in an area that has no Gate.")


def _build(game: Table, area: int) -> None:
    game.add_gate(area)


def control(game: Table, seat: int, only: int | None = None) -> Iterator[Action]:
    """CW-35, at every Gate or in `only` one area."""
    if game.state.turn.used.count(CONTROL) >= MOST_CHANGES:
        return
    for gate in game.state.gates:
        holder = game.controller(gate)
        if gate.place < 0 or holder not in (seat, NOBODY) or only not in (None, gate.place):
            continue
        keeper = None if gate.keeper is None else game.state.units[gate.keeper]
        for unit in distinct(game, _candidates(game, seat, gate)).values():
            if not keeper or (unit.name, unit.dormant) != (keeper.name, keeper.dormant):
                do = partial(_change, game, gate, unit)
                label = f"{CONTROL} with {unit_label(game, unit, seat)}"
                yield Action(CONTROL, 0, do, unit=unit, label=label, unlimited=True)
        if keeper:
            do = partial(_abandon, game, seat, gate)
            yield Action(ABANDON, 0, do, gate.place, taxed=(), unlimited=True)


def _change(game: Table, gate: Gate, unit: Unit | None) -> None:
    game.state.turn.used.append(CONTROL)
    game.set_keeper(gate, unit)


def _abandon(game: Table, seat: int, gate: Gate) -> None:
    _change(game, gate, None)
    gate.left_by = seat


def _candidates(game: Table, seat: int, gate: Gate) -> list[Unit]:
    return [unit for unit in game.units(seat, gate.place) if game.may_control(unit, gate)]


def take_gates(game: Table, seat: int, only: int | None = None) -> None:
    """CW-38, with the unit that is least likely to leave or to be Captured."""
    for gate in game.state.gates:
        free = gate.keeper is None and gate.place >= 0 and gate.left_by != seat
        if free and only in (None, gate.place) and (units := _candidates(game, seat, gate)):
            unit = max(
                units, key=lambda u: (u.kind.rank, u.kind.passenger, u.dormant, -u.kind.cost)
            )
            text = f"{game.describe([unit])} takes the Gate in {game.where(gate.place)}."
            game.tell("gate", text, seat, at=(spot(gate.place),))
            game.set_keeper(gate, unit)

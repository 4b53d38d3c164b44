"""The Laboratory, Surgery and Brain Cylinders (YUG-09 to YUG-36).

How a Cylinder travels and fights follows from its being a `passenger`.
"""

from collections.abc import Iterator
from functools import partial

from game.core.decisions import DONE, Flow, choose, may
from game.wars.abilities import windows
from game.wars.abilities.asking import distinct, unit_options
from game.wars.abilities.sources import Feature
from game.wars.abilities.windows import Action, Captive
from game.wars.model.table import Table
from game.wars.model.units import CULTIST, POOL, Kind, Unit
from game.wars.phases.menu import price
from game.wars.yuggoth import tokens

BRAIN_CYLINDER = Kind(
    "Brain Cylinder",
    CULTIST,
    0,
    0,
    "Made by Surgery. It travels only with another of your units, free, and takes no Pains.",
    called=True,
    passenger=True,
)


def laboratories(game: Table) -> list[int]:
    return game.featuring("laboratory") + tokens.marked(game, tokens.LABORATORY)


LABORATORY = Feature("Laboratory", lambda game: bool(laboratories(game)), each={BRAIN_CYLINDER: 4})
SURGERY = LABORATORY.for_all(
    "Surgery",
    "Action, 1 Power, for whoever controls the Laboratory's Gate: "
    "turn up to four of your Cultists, anywhere, into Brain Cylinders.",
)
CONVERSION = LABORATORY.for_all(
    "Convert", "When you Capture a Brain Cylinder, you may put one of your own in its place."
)


def _subjects(game: Table, seat: int) -> list[Unit]:
    if not game.pool(seat, BRAIN_CYLINDER):
        return []
    return [u for u in game.in_play(seat) if u.kind.cultist and u.kind is not BRAIN_CYLINDER]


@SURGERY.on(windows.ACTIONS)
def surgery(game: Table, seat: int) -> Iterator[Action]:
    if any(seat in game.gates_in(area) for area in laboratories(game)):
        for unit in distinct(game, _subjects(game, seat)).values():
            do = partial(_operate, game, seat, unit)
            label = f"Surgery on {unit.name} in {game.where(unit.place)}"
            label += " (on the Gate)" * bool(game.gate_under(unit)) + " (dormant)" * unit.dormant
            yield Action(SURGERY.name, 1, do, unit=unit, label=label, taxed=(unit.place,))
        yield Action(SURGERY.name, 1, barred="Needs a Cultist in play and a Cylinder in your pool.")


def _operate(game: Table, seat: int, unit: Unit | None) -> Flow[None]:
    def surcharge(*places: int) -> int:
        return price(game, seat, Action(SURGERY.name, taxed=places))

    done: list[int] = []
    while unit:
        done.append(unit.place)
        _replace(game, seat, unit)
        extra = {u: surcharge(*done, u.place) - surcharge(*done) for u in _subjects(game, seat)}
        options = unit_options(game, seat, [u for u in extra if extra[u] <= game[seat].power])
        unit = yield from choose(seat, SURGERY.name, "another subject, free?", [*options, DONE])
        game.pay(seat, extra[unit] if unit else 0)


def _replace(game: Table, seat: int, unit: Unit) -> None:
    """The Cylinder is on the Gate before the Cultist leaves, so it is never abandoned (YUG-17)."""
    cylinder = game.enter(seat, BRAIN_CYLINDER, unit.place)
    if gate := game.gate_under(unit):
        game.set_keeper(gate, cylinder)
    game.say(seat, SURGERY.name, f"makes a Cylinder in {game.where(unit.place)}.", unit.place)
    game.lose(unit, seat, swapped=True)


@CONVERSION.on(windows.CAPTURED, order=-1)
def convert(game: Table, seat: int, captive: Captive) -> Flow[None]:
    if seat != captive.captor or captive.unit.kind is not BRAIN_CYLINDER:
        return
    prompt = "put a Cylinder of your own in its place, or keep it for 1 Power?"
    if game.pool(seat, BRAIN_CYLINDER) and (yield from may(seat, "Convert", prompt, "Convert")):
        game.put(captive.unit, POOL)
        game.enter(seat, BRAIN_CYLINDER, captive.area)
        game.say(seat, CONVERSION.name, "takes the Cylinder for its own.", captive.area)

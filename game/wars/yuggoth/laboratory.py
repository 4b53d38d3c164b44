"""The Laboratory, Surgery and Brain Cylinders (YUG-09 to YUG-36).

How a Cylinder travels and fights follows from its being a `passenger`.
"""

from collections.abc import Iterator
from functools import partial

from game.boards.symbols import Ground, Symbol
from game.core.questions import Flow
from game.core.setup import Setting
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import choose, distinct, may, optional, unit_choices
from game.wars.abilities.sources import Feature
from game.wars.abilities.windows import Captive
from game.wars.model.stages import Stage
from game.wars.model.table import Table
from game.wars.model.units import CULTIST, POOL, Kind, Unit
from game.wars.phases.menu import surcharge

BRAIN_CYLINDER = Kind(
    "brain-cylinder",
    "Brain Cylinder",
    CULTIST,
    0,
    0,
    text="Made by Surgery. It travels only with another of your units, free, and takes no Pains.",
    called=True,
    passenger=True,
)
TOKEN = Setting("laboratory", "Laboratory token", "Its area is a Laboratory.", ())


def laboratories(game: Table) -> list[int]:
    return game.featuring(SYMBOL) + game.marked(TOKEN)


LABORATORY = Feature(
    "laboratory", "Laboratory", lambda game: bool(laboratories(game)), each={BRAIN_CYLINDER: 4}
)
SURGERY = LABORATORY.for_all(
    "surgery",
    "Surgery",
    "Action, 1 Power, for whoever controls the Laboratory's Gate: "
    "turn up to four of your Cultists, anywhere, into Brain Cylinders.",
    power=1,
    label="{name} on {figure} in {origin}{asides}",
)
SYMBOL = Symbol(
    "laboratory",
    SURGERY.summary,
    token="laboratory",
    landmark="laboratory",
    grounds=(Ground("#4c4e4e", "rocks crater peak"),),
)
CONVERSION = LABORATORY.for_all(
    "convert",
    "Convert",
    "When you Capture a Brain Cylinder, you may put one of your own in its place.",
)


def _subjects(game: Table, seat: int) -> list[Unit]:
    if not game.pool(seat, BRAIN_CYLINDER):
        return []
    return [u for u in game.in_play(seat) if u.kind.cultist and u.kind is not BRAIN_CYLINDER]


@SURGERY.on(windows.ACTIONS)
def surgery(game: Table, seat: int) -> Iterator[Action]:
    if any(seat in game.gates_in(area) for area in laboratories(game)):
        for unit in distinct(game, _subjects(game, seat)):
            do = partial(_operate, game, seat, unit)
            yield Action(SURGERY, 1, do, unit=unit, taxed=(unit.place,))
        yield Action(SURGERY, 1, barred="Needs a Cultist in play and a Cylinder in your pool.")


def _operate(game: Table, seat: int, unit: Unit | None) -> Flow[None]:
    done: tuple[int, ...] = ()
    while unit:
        done += (unit.place,)
        _replace(game, seat, unit)
        paid = surcharge(game, seat, done)
        extra = {u: surcharge(game, seat, (*done, u.place)) - paid for u in _subjects(game, seat)}
        choices = optional(unit_choices(game, [u for u in extra if extra[u] <= game[seat].power]))
        unit = yield from choose(game, seat, SURGERY, "another subject, free?", choices)
        game.pay(seat, extra[unit] if unit else 0)


def _replace(game: Table, seat: int, unit: Unit) -> None:
    game.say(seat, f"makes a Cylinder in {game.where(unit.place)}.", unit.place)
    game.succeed(unit, BRAIN_CYLINDER)


@CONVERSION.on(windows.CAPTURED, Stage.EARLY)
def convert(game: Table, seat: int, captive: Captive) -> Flow[None]:
    if seat != captive.captor or captive.unit.kind is not BRAIN_CYLINDER:
        return
    prompt = "put a Cylinder of your own in its place, or keep it for 1 Power?"
    if game.pool(seat, BRAIN_CYLINDER) and (yield from may(seat, CONVERSION, prompt)):
        game.put(captive.unit, POOL)
        game.enter(seat, BRAIN_CYLINDER, captive.area)
        game.say(seat, f"takes the Cylinder for {game.its(seat)} own.", captive.area)

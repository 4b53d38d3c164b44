"""The questions that many rules ask. An option's `facts` is the area, unit or seat itself."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from game.core.decisions import DONE, Flow, Option, choose
from game.core.words import slug
from game.wars.model.table import Table, spot
from game.wars.model.units import NOBODY, Unit

T = TypeVar("T")


def chip(game: Table, unit: Unit) -> str:
    """How options point at a unit. Units that nothing tells apart share one chip."""
    on_gate = "/on-gate" if game.gate_under(unit) else ""
    return f"unit:{unit.place}/{unit.owner}/{unit.kind.id}{on_gate}{'/dormant' * unit.dormant}"


def distinct(game: Table, units: Iterable[Unit]) -> dict[str, Unit]:
    found: dict[str, Unit] = {}
    for unit in units:
        found.setdefault(chip(game, unit), unit)
    return found


def unit_label(game: Table, unit: Unit, seat: int, placed: bool = True) -> str:
    label = unit.name if unit.owner == seat else game.describe([unit])
    label += " on the Gate" * bool(game.gate_under(unit)) + " (dormant)" * unit.dormant
    return f"{label} in {game.where(unit.place)}" if placed else label


def unit_options(game: Table, seat: int, units: Iterable[Unit]) -> list[Option]:
    kinds = distinct(game, units)
    spread = len({unit.place for unit in kinds.values()}) > 1
    return [
        Option(key, unit_label(game, unit, seat, spread), unit, at=(key,), facts=unit)
        for key, unit in kinds.items()
    ]


def pick_unit(game: Table, seat: int, topic: str, prompt: str, units: list[Unit]) -> Flow[Unit]:
    """The topic "lose" tells a bot that the pick is a loss, and "hit" that it is an enemy's."""
    return choose(seat, topic, prompt, unit_options(game, seat, units))


def pick_units(
    game: Table,
    seat: int,
    topic: str,
    prompt: str,
    units: list[Unit],
    least: int = 0,
    most: int = 99,
) -> Flow[list[Unit]]:
    """Several, one at a time. The decision's `facts` are those picked so far."""
    picked: list[Unit] = []
    while len(picked) < most and (left := [unit for unit in units if unit not in picked]):
        options = unit_options(game, seat, left) + [DONE] * (len(picked) >= least)
        asked = f"{prompt} ({len(picked)} picked)" if picked else prompt
        unit = yield from choose(seat, topic, asked, options, tuple(picked))
        if unit is None:
            break
        picked.append(unit)
    return picked


def area_options(game: Table, areas: Iterable[int]) -> list[Option]:
    return [Option(spot(a), game.where(a), a, at=(spot(a),), facts=a) for a in areas]


def pick_area(
    game: Table, seat: int, topic: str, prompt: str, areas: Iterable[int], facts: object = None
) -> Flow[int]:
    return choose(seat, topic, prompt, area_options(game, areas), facts)


def pick_seat(game: Table, seat: int, topic: str, prompt: str, seats: Iterable[int]) -> Flow[int]:
    """The topic "favour" tells a bot that the seat gains, and "harm" that it suffers."""
    options = [Option(game.faction_id(s), game.name(s), s, facts=s) for s in seats]
    return choose(seat, topic, prompt, options)


def pick(
    seat: int, topic: str, prompt: str, labels: Mapping[str, T], facts: object = None
) -> Flow[T]:
    options = [Option(slug(label), label, value, facts=value) for label, value in labels.items()]
    return choose(seat, topic, prompt, options, facts)


def bargain(
    game: Table, caster: int, about: str, owed: int, stock: Mapping[int, int], what: str
) -> Flow[dict[int, int] | None]:
    """Two rounds of open pledges (CC-21). None if they fall short.

    A decision's `facts` are: the caster, what is still missing, and the pledges so far.
    """
    pledges = {seat: 0 for seat in game.enemies(caster) if stock.get(seat)}
    if sum(stock.values()) < owed:
        game.say(NOBODY, about, f"the enemies have fewer than {owed} {what} between them.")
        return None
    for circuit in ("first", "last"):
        for seat in pledges:
            missing = owed - sum(pledges.values())
            more = range(min(stock[seat] - pledges[seat], missing) + 1)
            labels = {f"Pledge {n}" if n else "Nothing": n for n in more}
            prompt = f"{about}: {missing} more {what} must be pledged ({circuit} round)"
            added = yield from pick(seat, about, prompt, labels, (caster, missing, dict(pledges)))
            pledges[seat] += added
            if added:
                game.say(seat, about, f"pledges {added} {what}.")
            if added == missing:
                return pledges
    game.say(NOBODY, about, "the enemies do not agree, and their pledges are void.")
    return None

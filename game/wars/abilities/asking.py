"""The questions that many rules ask.

A question's subject is a general Topic, or else the ability whose own question it is.
"""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from game.core import questions
from game.core.data import NOBODY
from game.core.questions import DONE, Context, Flow, Option, Question, Standing
from game.wars.model.battles import Loss
from game.wars.model.moves import (
    Bargain,
    Chip,
    Pick,
    PickArea,
    PickSeat,
    PickUnit,
    Regarding,
    Topic,
)
from game.wars.model.state import DOOM, POWER, Stock
from game.wars.model.table import Table
from game.wars.model.terms import NO_RULE, Term, Way
from game.wars.model.units import Unit, places

T = TypeVar("T")
M = TypeVar("M", bound=Term)
Subject = Topic | Term

AMOUNTS = {
    POWER: Way("power", "{0} Power", "{0}-power"),
    DOOM: Way("doom", "{0} Doom", "{0}-doom"),
}
RIVAL_DRAWS = Way("rival-draws", "{rival} draws an Elder Sign", "{rival}-draws-an-elder-sign")
_PLEDGE, _NOTHING = Way("pledge", "Pledge {0}", "pledge-{0}"), Way("nothing", "Nothing")


def topic_of(game: Table, subject: Subject) -> tuple[Topic, str]:
    """And the id of what the question is about."""
    return (Topic.ABILITY, subject.id) if isinstance(subject, Term) else (subject, game.why.id)


def choose(
    game: Table,
    seat: int,
    subject: Subject,
    prompt: str,
    choices: Mapping[Option, T],
    context: Context | None = None,
    *,
    private: bool = False,
) -> Flow[T]:
    topic, about = topic_of(game, subject)
    return questions.choose(seat, topic, prompt, choices, about, context, private=private)


def choose_routinely(seat: int, ability: Term, prompt: str, choices: Mapping[Option, T]) -> Flow[T]:
    """The usual standing order gives the last answer."""
    options, routine = list(choices), Standing.ROUTINE
    question = Question(seat, Topic.ABILITY, prompt, options, ability.id, standing=routine)
    return choices[(yield from questions.ask(question))]


def optional(choices: Mapping[Option, T], way_out: Option = DONE) -> dict[Option, T | None]:
    return {**choices, way_out: None}


def may(seat: int, ability: Term, prompt: str, context: Context | None = None) -> Flow[bool]:
    return questions.may(seat, Topic.ABILITY, prompt, ability.id, context)


# Units


def chip_id(chip: Chip) -> str:
    """In the ids of options."""
    id_ = f"unit:{chip.place}/{chip.owner}/{chip.kind}"
    if chip.on_gate:
        id_ += "/on-gate"
    if chip.dormant:
        id_ += "/dormant"
    return id_


def distinct(game: Table, units: Iterable[Unit]) -> list[Unit]:
    """The first of each chip."""
    found: dict[Chip, Unit] = {}
    for unit in units:
        found.setdefault(game.chip(unit), unit)
    return list(found.values())


def unit_option(game: Table, unit: Unit, is_apart: bool, way: Way | None = None) -> Option:
    chip = game.chip(unit)
    return Option(chip_id(chip), PickUnit(unit.id, chip, is_apart, way=way.id if way else ""))


def unit_choices(game: Table, units: Iterable[Unit]) -> dict[Option, Unit]:
    kinds = distinct(game, units)
    are_apart = len(places(kinds)) > 1
    return {unit_option(game, unit, are_apart): unit for unit in kinds}


def pick_unit(
    game: Table, seat: int, subject: Subject, prompt: str, units: list[Unit]
) -> Flow[Unit]:
    return choose(game, seat, subject, prompt, unit_choices(game, units))


def pick_units(
    game: Table,
    seat: int,
    subject: Subject,
    prompt: str,
    units: list[Unit],
    least: int = 0,
    most: int = 99,
) -> Flow[list[Unit]]:
    """Several, one at a time."""
    picked: list[Unit] = []
    while len(picked) < min(most, len(units)):
        choices: Mapping[Option, Unit | None]
        choices = unit_choices(game, [unit for unit in units if unit not in picked])
        if len(picked) >= least:
            choices = optional(choices)
        asked = f"{prompt} ({len(picked)} picked)" if picked else prompt
        so_far = Regarding(picked=tuple(unit.id for unit in picked))
        unit = yield from choose(game, seat, subject, asked, choices, so_far)
        if unit is None:
            break
        picked.append(unit)
    return picked


def sacrifice(game: Table, seat: int, prompt: str, units: list[Unit], by: int) -> Flow[Loss]:
    """This seat picks one of these, and loses it."""
    return game.lose((yield from pick_unit(game, seat, Topic.LOSE, prompt, units)), by)


# Areas and seats


def area_choices(areas: Iterable[int]) -> dict[Option, int]:
    return {Option(f"area:{area}", PickArea(area)): area for area in areas}


def pick_area(
    game: Table,
    seat: int,
    subject: Subject,
    prompt: str,
    areas: Iterable[int],
    unit: Unit | None = None,
) -> Flow[int]:
    """`unit` is the one that will go there."""
    context = Regarding(unit=unit.id) if unit else None
    return choose(game, seat, subject, prompt, area_choices(areas), context)


def seat_choices(game: Table, seats: Iterable[int]) -> dict[Option, int]:
    return {Option(game.faction_id(seat), PickSeat(seat)): seat for seat in seats}


def pick_seat(
    game: Table, seat: int, subject: Subject, prompt: str, seats: Iterable[int]
) -> Flow[int]:
    return choose(game, seat, subject, prompt, seat_choices(game, seats))


# Kinds of unit, spellbooks, and an ability's own ways


def term_choices(terms: Iterable[M]) -> dict[Option, M]:
    return {Option(term.id, Pick(about=term.id)): term for term in terms}


def pick_term(
    game: Table,
    seat: int,
    subject: Subject,
    prompt: str,
    terms: Iterable[M],
    context: Context | None = None,
) -> Flow[M]:
    return choose(game, seat, subject, prompt, term_choices(terms), context)


def way_id(game: Table, way: Way, amounts: tuple[int, ...], rival: int, kind: str) -> str:
    """In an option's id, {rival} is a faction's long id and {faction} its plain one."""
    if way.option is None:
        return way.id
    if rival == NOBODY:
        return way.option.format(*amounts, kind=kind)
    long_id, faction = game.long_id(rival), game.faction_id(rival)
    return way.option.format(*amounts, kind=kind, rival=long_id, faction=faction)


def option(
    game: Table,
    way: Way,
    *amounts: int,
    rival: int = NOBODY,
    about: Term = NO_RULE,
    cost: int = 0,
    grave: bool = False,
) -> Option:
    move = Pick(way.id, about.id, amounts, rival, cost, grave)
    return Option(way_id(game, way, amounts, rival, about.id), move)


def pick_stock(
    game: Table,
    seat: int,
    ability: Term,
    prompt: str,
    amount: int,
    stocks: Iterable[Stock],
    rival: int,
) -> Flow[Stock]:
    """That much Power or Doom, for or from the rival."""
    choices = {option(game, AMOUNTS[what], amount): what for what in stocks}
    return choose(game, seat, ability, prompt, choices, Regarding(rival=rival))


def bargain(
    game: Table, caster: int, owed: int, stock: Mapping[int, int], what: str
) -> Flow[dict[int, int] | None]:
    """Two rounds of open pledges (CC-21). None if they fall short."""
    pledges = {seat: 0 for seat in game.enemies(caster) if stock.get(seat)}
    if sum(stock.values()) < owed:
        game.say(NOBODY, f"the enemies have fewer than {owed} {what} between them.")
        return None
    for circuit in ("first", "last"):
        for seat in pledges:
            missing = owed - sum(pledges.values())
            more = range(min(stock[seat] - pledges[seat], missing) + 1)
            choices = {option(game, _PLEDGE if n else _NOTHING, n): n for n in more}
            prompt = f"{game.why.name}: {missing} more {what} must be pledged ({circuit} round)"
            so_far = Bargain(caster, missing, tuple(pledges.items()))
            added = yield from choose(game, seat, game.why, prompt, choices, so_far)
            pledges[seat] += added
            if added:
                game.say(seat, f"pledges {added} {what}.")
            if added == missing:
                return pledges
    game.say(NOBODY, "the enemies do not agree, and their pledges are void.")
    return None

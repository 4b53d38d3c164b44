"""Moves and events in words. All of it works on a masked view."""

from collections.abc import Iterable, Mapping, Sequence

from game.core.data import NOBODY
from game.core.moves import Agree, Decline, Move, Verb
from game.core.questions import AnyTopic, Question
from game.core.words import count
from game.wars.abilities import windows
from game.wars.model import events
from game.wars.model.moves import Act, Chip, Pick, PickArea, PickSeat, PickUnit, Topic
from game.wars.model.state import ACTION_PHASES, DOOM_PHASES, DoomSource, Phase
from game.wars.model.table import Table
from game.wars.model.terms import TERMS, WAYS
from game.wars.model.units import KINDS

DOOM_SOURCES = {
    DoomSource.GATES: "Gates",
    DoomSource.RITUALS: "Rituals",
    DoomSource.OTHER: "Other",
    DoomSource.SIGNS: "Elder Signs",
}
_PHASES = {
    Phase.SET_UP: "Set-up",
    Phase.GATHER: "Gather Power",
    Phase.SCORING: "Scoring",
    **dict.fromkeys(ACTION_PHASES, "Action Phase"),
    **dict.fromkeys(DOOM_PHASES, "Doom Phase"),
}
_DONE: dict[AnyTopic, str] = {Topic.ACTION: "End turn", Topic.PRE_BATTLE: "To the dice"}


class _Amount(int):
    """In a template, {0:Pain} gives "2 Pains" and {0:die/dice} "2 dice"."""

    def __format__(self, nouns: str) -> str:
        return count(int(self), *nouns.split("/")) if nouns else str(int(self))


def _filled(template: str, amounts: Iterable[int], fields: Mapping[str, str]) -> str:
    return template.format(*map(_Amount, amounts), **fields)


def phase_name(game: Table, phase: Phase) -> str:
    return windows.PHASE_NAME.all(game, _PHASES[phase], phase)


def chip_name(game: Table, chip: Chip, seat: int) -> str:
    """As this seat would call it."""
    name = KINDS[chip.kind].name
    if chip.owner != seat:
        name = game.owned(chip.owner, name)
    if chip.on_gate:
        name += " on the Gate"
    if chip.dormant:
        name += " (dormant)"
    return name


def _chip_fields(game: Table, chip: Chip, seat: int) -> dict[str, str]:
    who, origin = chip_name(game, chip, seat), game.where(chip.place)
    asides = " (on the Gate)" if chip.on_gate else ""
    if chip.dormant:
        asides += " (dormant)"
    figure, unit = KINDS[chip.kind].name, f"{who} in {origin}"
    return {"who": who, "unit": unit, "figure": figure, "origin": origin, "asides": asides}


def _fields(game: Table, rival: int, kind: str) -> dict[str, str]:
    fields = {"kind": TERMS[kind].name} if kind else {}
    if rival != NOBODY:
        fields |= {"rival": game.name(rival), "rivals": game.whose(rival)}
    return fields


def _act_words(game: Table, seat: int, move: Act, template: str) -> str:
    fields = _fields(game, move.rival, move.kind) | {"name": caption(move.verb)}
    if move.chip:
        fields |= _chip_fields(game, move.chip, seat)
    if move.area is not None:
        fields["area"] = game.where(move.area)
    return _filled(template, move.amounts, fields)


def act_label(game: Table, seat: int, move: Act) -> str:
    template = WAYS[move.way].label if move.way else TERMS[move.verb.id].label
    if not template:
        template = "{name}"
        if move.rival != NOBODY:
            template += " {rival}"
        if move.chip:
            template += " {unit}"
        if move.area is not None:
            template += " to {area}" if move.chip else " in {area}"
    return _act_words(game, seat, move, template)


def _unit_label(game: Table, seat: int, move: PickUnit) -> str:
    unit = _chip_fields(game, move.chip, seat)["unit" if move.is_apart else "who"]
    unit += "".join(f", with a {result.word}" for result in move.results)
    return WAYS[move.way].label.format(unit=unit) if move.way else unit


def caption(verb: Verb) -> str:
    name = TERMS[verb.id].name
    return f"{name} {TERMS[verb.of].name}" if verb.of else name


def label(game: Table, question: Question, move: Move) -> str:
    match move:
        case Act():
            return act_label(game, question.seat, move)
        case PickUnit():
            return _unit_label(game, question.seat, move)
        case PickArea():
            return game.where(move.area)
        case PickSeat():
            return game.name(move.seat)
        case Pick() if move.way:
            return _filled(
                WAYS[move.way].label, move.amounts, _fields(game, move.rival, move.about)
            )
        case Pick() | Agree():
            return TERMS[move.about].name
        case Decline():
            return "Not now" if question.topic is Topic.REACT else "No"
    if question.topic is Topic.ABILITY:
        return TERMS[question.about].done or "Done"
    return _DONE.get(question.topic, "Done")


def warning(game: Table, question: Question, move: Move) -> str:
    match move:
        case Act(is_grave=True):
            own = WAYS[move.way].warning if move.way else ""
            return _act_words(game, question.seat, move, own or TERMS[move.verb.id].warning)
        case Pick(is_grave=True):
            fields = _fields(game, move.rival, move.about)
            return _filled(WAYS[move.way].warning, move.amounts, fields)
    return ""


def spell_out(incomes: Sequence[events.Income]) -> str:
    parts = []
    for income in incomes:
        term = TERMS[income.why]
        parts.append(_filled(term.income or "{0} {name}", [income.count], {"name": term.name}))
    total = f"{sum(income.power for income in incomes)} Power"
    return f"{total}: {' + '.join(parts)}" if parts else total

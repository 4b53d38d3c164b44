"""Kills, Pains and retreats come preselected, and are marked where they would fall."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from game.core.questions import AnyTopic, Question
from game.core.words import count
from game.hosting.rehearsal import Step
from game.hosting.screen_port import ScreenPort
from game.ui.table.buttons import Coin, Look
from game.ui.table.picker import Picker
from game.ui.table.preselection import Preselection
from game.ui.wars.battle.marks import LOOKS
from game.wars.model.battles import KILL, PAIN, Result
from game.wars.model.events import ResultAssigned
from game.wars.model.moves import PickArea, PickUnit, Regarding, Topic
from game.wars.model.table import Table
from game.wars.model.terms import TERMS
from game.wars.phases.battle import BATTLE

_RESULTS: dict[AnyTopic, Result] = {Topic.KILL: KILL, Topic.PAIN: PAIN}
_ASSIGN = "confirm the marked results, or click units to move the marks"
_RETREAT = "confirm the retreats, or click where each unit goes instead"


def preselection(view: Table, question: Question, table: ScreenPort) -> Preselection | None:
    describe = partial(_describe, view)
    if question.topic in _RESULTS:
        return Preselection(partial(table.rehearse, tuple(_RESULTS)), describe, _ASSIGN)
    if question.topic is Topic.RETREAT and view.battle and _retreating(question) is not None:
        return Preselection(partial(table.rehearse, (Topic.RETREAT,)), describe, _RETREAT)
    return None


def _retreating(question: Question) -> int | None:
    return question.context.unit if isinstance(question.context, Regarding) else None


def _describe(view: Table, step: Step) -> Look:
    question, move = step.question, step.option.move
    if isinstance(move, PickUnit):
        result = _RESULTS[question.topic]
        return Look(result.word, f"figures/{move.chip.kind}", (Coin(LOOKS[result].icon),))
    unit = _retreating(question)
    assert isinstance(move, PickArea) and unit is not None
    return Look(view.where(move.area), f"figures/{view.state.units[unit].kind_id}")


def marks(picker: Picker) -> dict[int, tuple[Result, ...]]:
    """By unit: the results that Confirm would give it, those that leave no choice included."""
    found: dict[int, tuple[Result, ...]] = {}
    for event in picker.rehearsal.events if isinstance(picker, Preselection) else ():
        if isinstance(event, ResultAssigned):
            found[event.unit] = (*found.get(event.unit, ()), event.result)
    return found


def additions(picker: Picker) -> list[str]:
    """Where those marks come from that no die has scored."""
    events = picker.rehearsal.events if isinstance(picker, Preselection) else ()
    added = Counter(
        (event.why, event.result)
        for event in events
        if isinstance(event, ResultAssigned) and event.why not in ("", BATTLE.id)
    )
    return [f"{TERMS[why].name} adds {count(n, hit.word)}" for (why, hit), n in added.items()]


def picked(question: Question | None) -> tuple[int, ...]:
    return question.context.picked if question and isinstance(question.context, Regarding) else ()


def retreats(picker: Picker) -> Iterator[tuple[int, int]]:
    """Each unit that Confirm would send somewhere, and where."""
    for question, option in picker.steps if isinstance(picker, Preselection) else ():
        unit = _retreating(question)
        if unit is not None and isinstance(option.move, PickArea):
            yield unit, option.move.area

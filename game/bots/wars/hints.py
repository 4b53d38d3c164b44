"""How a faction's file teaches the bot. A hint's docstring is the reason that Hint shows.

Hints are filed under the rules' own objects, so one for a rule that is gone fails at import.
Done and No score 0, unless a hint is `on_no`.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import Any, NamedTuple, TypeVar

from game.bots.wars.assessment import Assessment
from game.bots.wars.wanted import Wanted
from game.core.moves import Agree, Decline, Done, Move
from game.core.questions import Question
from game.wars.abilities.asking import Subject
from game.wars.model.moves import Pick, PickArea, PickSeat, PickUnit, Regarding, Topic
from game.wars.model.sheets import Ability
from game.wars.model.terms import TERMS, Term, register
from game.wars.model.units import KINDS, Kind, Unit

T = TypeVar("T")
M = TypeVar("M", bound=Move)
Hint = Callable[[Assessment, T], float]


class Answer(NamedTuple):
    rate: Callable[[Assessment, Any], float]
    reason: str | None


_ACTIONS: dict[tuple[Term, Kind | None], Hint[Wanted]] = {}
_WITH_ABILITY: dict[Term, list[tuple[Ability, Hint[Wanted]]]] = {}
About = Subject | tuple[Topic, str]  # a general Topic, only where it concerns the term of this id
_Key = tuple[About, type[Move]]
_ANSWERS: dict[_Key, Answer] = {}


def action(
    *terms: Term, of: Sequence[Kind | None] = (None,)
) -> Callable[[Hint[Wanted]], Hint[Wanted]]:
    """Scores these Actions, or only those `of` some kinds of unit."""

    def file(hint: Hint[Wanted]) -> Hint[Wanted]:
        for term in terms:
            for kind in of:
                register(_ACTIONS, "hints score", (term, kind), hint)
        return hint

    return file


def action_with(ability: Ability, term: Term) -> Callable[[Hint[Wanted]], Hint[Wanted]]:
    """Scores this Action for whoever holds that ability, in place of its usual hint."""

    def file(hint: Hint[Wanted]) -> Hint[Wanted]:
        _WITH_ABILITY.setdefault(term, []).append((ability, hint))
        return hint

    return file


def for_action(bot: Assessment, wanted: Wanted) -> Hint[Wanted] | None:
    for ability, hint in _WITH_ABILITY.get(wanted.term, ()):
        if ability.holds(bot.game, bot.seat):
            return hint
    return _ACTIONS.get((wanted.term, wanted.kind)) or _ACTIONS.get((wanted.term, None))


def _answers(
    subjects: Iterable[About], moves: Iterable[type[M]], read: Callable[[Assessment, M], T]
) -> Callable[[Hint[T]], Hint[T]]:
    def file(hint: Hint[T]) -> Hint[T]:
        answer = Answer(lambda bot, move: hint(bot, read(bot, move)), hint.__doc__)
        keys: Iterable[_Key] = product(subjects, moves)
        for key in keys:
            register(_ANSWERS, "hints answer", key, answer)
        return hint

    return file


def on_unit(*subjects: Subject) -> Callable[[Hint[Unit]], Hint[Unit]]:
    return _answers(subjects, [PickUnit], lambda bot, move: bot.game.state.units[move.unit])


def on_area(*subjects: About) -> Callable[[Hint[int]], Hint[int]]:
    return _answers(subjects, [PickArea], lambda bot, move: move.area)


def on_seat(*subjects: Subject) -> Callable[[Hint[int]], Hint[int]]:
    return _answers(subjects, [PickSeat], lambda bot, move: move.seat)


def on_kind(*subjects: Subject) -> Callable[[Hint[Kind]], Hint[Kind]]:
    return _answers(subjects, [Pick], lambda bot, move: KINDS[move.about])


def on_pick(*subjects: Subject) -> Callable[[Hint[Pick]], Hint[Pick]]:
    return _answers(subjects, [Pick], lambda bot, move: move)


def on_book(book: Ability) -> Callable[[Hint[Pick]], Hint[Pick]]:
    """Scores taking this spellbook. The best of a faction's own scores 0 at most."""
    return _answers([(Topic.BOOK, book.id)], [Pick], lambda bot, move: move)


def on_yes(*subjects: Subject) -> Callable[[Hint[Regarding]], Hint[Regarding]]:
    return _answers(subjects, [Agree], lambda bot, move: bot.regarding)


def on_no(*subjects: Subject) -> Callable[[Hint[Regarding]], Hint[Regarding]]:
    moves: list[type[Move]] = [Done, Decline]
    return _answers(subjects, moves, lambda bot, move: bot.regarding)


def for_answer(question: Question, move: Move) -> Answer | None:
    topic = question.topic
    assert isinstance(topic, Topic)
    if topic is Topic.ABILITY:
        return _ANSWERS.get((TERMS[question.about], type(move)))
    about = move.about if topic is Topic.BOOK else question.about
    return _ANSWERS.get(((topic, about), type(move))) or _ANSWERS.get((topic, type(move)))

"""A person's next few answers, tried out where nothing is recorded and no secret is true."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.bots.levels import decide, reason
from game.core.dice import Dice
from game.core.events import Event, Report, Secret
from game.core.match import Match
from game.core.questions import AnyTopic, Option, Question
from game.hosting.ports import LocalPort


class Step(NamedTuple):
    question: Question
    option: Option


class Rehearsal(NamedTuple):
    steps: list[Step]
    events: list[Event]  # what is certain to follow from them


def _without_secrets(match: Match, seat: int) -> tuple[Match, LocalPort]:
    fork = match.fork(seat, 0)
    fork.game.state.dice = Dice()
    fork.game.redeal([])  # the whole table sees the result, so the seat's own secrets go too
    return fork, LocalPort(fork, seat, lambda _: None, lambda: None)


def public_hint(match: Match) -> tuple[Option, str]:
    """For a question that has no secret option."""
    assert match.question
    _, port = _without_secrets(match, match.question.seat)
    option = decide(port, "normal", Dice())
    return option, reason(port, option)


def rehearse(match: Match, topics: Collection[AnyTopic], wishes: Sequence[Step]) -> Rehearsal:
    """For as long as the same seat is asked about these topics, and nothing is left to chance.

    A question gets the first wish left that fits it, or else what `normal` would answer.
    """
    assert match.question
    seat, left, rehearsal = match.question.seat, list(wishes), Rehearsal([], [])
    fork, port = _without_secrets(match, seat)
    game = fork.game
    used, game.revealed = game.state.dice.used, False

    def is_certain() -> bool:
        return game.state.dice.used == used and not game.revealed

    def record(entry: Report | Secret) -> None:
        if isinstance(entry, Report) and is_certain():
            rehearsal.events.append(entry.event)

    game.record = record
    while (question := fork.question) and is_certain():
        if question.seat != seat or question.topic not in topics:
            break
        fitting = (w for w in left if w.question.topic is question.topic)
        if wish := next((w for w in fitting if question.option(w.option.id)), None):
            left.remove(wish)
        option = (wish and question.option(wish.option.id)) or decide(port, "normal", Dice())
        rehearsal.steps.append(Step(question, option))
        fork.take(option)
    return rehearsal

"""The one way out of a Match: what a seat, or an onlooker (None), may know of it."""

from collections.abc import Collection

from msgspec import structs

from game.core.dice import Dice
from game.core.events import Report, Secret
from game.core.game import AnyGame
from game.core.history import Snapshot
from game.core.match import Match
from game.core.questions import Question
from game.hosting.manners import question_as_put


def view(match: Match, seat: int | None, past: Snapshot | None = None) -> AnyGame:
    knowers = _knowers(match, seat)
    if past and past.redealt:
        knowers = [knower for knower in knowers if knower in match.seating.people]
    masked = match.game.restored(past.state if past else match.game.encoded())
    masked.state.dice = Dice()
    masked.setup = structs.replace(match.game.setup, seed=0)
    masked.mask(knowers)
    return masked


def events(match: Match, seat: int | None, start: int = 0, stop: int | None = None) -> list[Report]:
    """From this stretch of the history."""
    knowers, seen = _knowers(match, seat), []
    for entry in match.history[start:stop]:
        if isinstance(entry, Report):
            seen.append(entry)
        elif isinstance(entry, Secret):
            is_known = any(knower in entry.entitled for knower in knowers)
            seen.append(entry.whole if is_known else entry.public)
    return seen


def question(match: Match, seat: int | None) -> Question | None:
    """Another seat's options would betray its hand."""
    if match.question is None or match.question.seat != seat:
        return None
    return question_as_put(match)


def public_question(match: Match) -> Question | None:
    """As much of the pending question as the whole table may see."""
    question = question_as_put(match)
    if question is None or match.is_open:
        return question
    options = [each for each in question.options if not match.game.is_secret(question, each.move)]
    return structs.replace(question, options=options, standing=None)


def _knowers(match: Match, seat: int | None) -> Collection[int]:
    """The seats whose secrets this one may see."""
    seats = match.game.seats
    if seat is not None and seat not in seats:
        raise ValueError(f"There is no seat {seat!r}: they are 0 to {seats[-1]}.")
    if match.is_open:
        return match.game.everybody
    return [] if seat is None else [seat]

"""A chance to react, put to the whole table. It is the same whoever holds a card (TM-08)."""

from collections.abc import Set
from typing import NamedTuple

from game.core.questions import Question
from game.core.seating import Order, Seating


class Pause(NamedTuple):
    prompt: str
    about: str  # the id of the card or place that is reacted to
    seats: tuple[int, ...]  # the people who may say "wait"
    waiting: frozenset[int]  # those who have


def pause_at(question: Question, seating: Seating, waiting: Set[int]) -> Pause | None:
    people = [seat for seat in question.chance if seat in seating.formal]
    seats = tuple(seat for seat in people if seating.orders[seat] is not Order.NEVER)
    if question.seat not in people or not seats:
        return None
    return Pause(question.prompt, question.about, seats, frozenset(seats) & waiting)

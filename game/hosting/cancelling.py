"""Where the action that is under way was begun, and whether it can still be taken back."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.core.history import Answer, Final
from game.core.match import Match
from game.core.questions import DECLINE, DONE, AnyTopic

NOTHING_BEGUN = "There is nothing to cancel."
CHANCE = "Too late to cancel: dice were rolled, or something was drawn."
REVEALED = "Too late to cancel: a secret has come to light."
DECIDED = "Too late to cancel: another seat has decided since."


class Menu(Enum):
    """A kind of question from which things are begun."""

    TURN = auto()
    REACTION = auto()  # may come in the middle of anything
    INNER = auto()  # a part of an action, and so cancelled with it


MenuOf = Callable[[AnyTopic, str], Menu | None]  # from a question's topic and what it is about


class Begun(NamedTuple):
    place: int  # in the history, of the answer that began it
    why_final: str  # empty if it can be cancelled


def begun(match: Match, menu_of: MenuOf) -> Begun | None:
    """What the seat that is asked is in the middle of, if anything."""
    pending = match.question
    if pending is None or menu_of(pending.topic, pending.about) in (Menu.TURN, Menu.REACTION):
        return None
    why = ""
    for index, question in reversed(match.asked):
        answer = match.history[index]
        assert isinstance(answer, Answer)
        if answer.final:
            # Which of them came first would show whether a bot was asked to react in between.
            why = CHANCE if answer.final is Final.CHANCE or why == CHANCE else REVEALED
        elif answer.seat != pending.seat and not answer.standing:
            why = why or DECIDED
        menu = menu_of(question.topic, question.about)
        if menu is None or (menu is Menu.INNER and question.topic is pending.topic):
            continue
        is_left = question.option(answer.option) in (DONE, DECLINE)
        if answer.seat == pending.seat and not (is_left or answer.standing):
            return Begun(index, why)
        if menu is Menu.TURN:
            return None
    return None

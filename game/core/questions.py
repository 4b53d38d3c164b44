"""How the rules ask: a generator yields a Question and is sent the chosen Option."""

from collections.abc import Generator, Mapping
from enum import StrEnum
from itertools import chain
from typing import TypeAlias, TypeVar

from msgspec import Struct

from game.core.moves import Agree, Cancel, Decline, Done, Move, Target, Verb

T = TypeVar("T")


class AnyTopic:
    """The base of each game's enum of the kinds of question."""

    __slots__ = ()


class Context:
    """What a question refers to that the view does not show, such as the unit that must retreat."""

    __slots__ = ()


class Option(Struct, frozen=True, forbid_unknown_fields=True):
    """One legal answer. Saves and programs hold its id, so that never changes."""

    id: str
    move: Move


class Barred(Struct, frozen=True, forbid_unknown_fields=True):
    """An action that is relevant now but unavailable."""

    verb: Verb
    why: str
    cost: int = 0


class Standing(StrEnum):
    """How much a question matters that a standing order may answer, with its last option."""

    ROUTINE = "routine"
    PRESSING = "pressing"
    # The seat can do nothing, but the others cannot know that. The Host says who is asked even so.
    FORMALITY = "formality"
    # The same in its own turn, where only those who watch its screen could tell.
    PRETENCE = "pretence"


class Threat(Struct, frozen=True, forbid_unknown_fields=True):
    """A reason to act out of turn. A person who lets it pass is not asked about it again."""

    id: str  # the same for as long as the threat is
    text: str
    at: tuple[Target, ...] = ()
    is_pressing: bool = True  # False: it stands, but nothing can come of it just now


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    """All but its options and its standing may be shown to the whole table."""

    seat: int
    topic: AnyTopic
    prompt: str  # for people alone: all that it says is in the other fields, or in the view
    options: list[Option]
    about: str = ""  # the id of the ability or card that asks
    context: Context | None = None
    private: bool = False  # the seat must see its secrets to choose
    barred: tuple[Barred, ...] = ()
    standing: Standing | None = None
    threats: tuple[Threat, ...] | None = None  # all that stand, if it is a question about threats
    # Of a chance to react with a hidden card: this seat, and those to come that might hold one.
    chance: tuple[int, ...] = ()
    always_asked: bool = False  # of a person, even with one option: Roll, End turn
    # Public answers for a person's comfort, such as taking a card back. No bot weighs them.
    extras: tuple[Option, ...] = ()

    def option(self, option_id: str) -> Option | None:
        for option in chain(self.options, self.extras):
            if option.id == option_id:
                return option
        return None


def pressing(question: Question) -> list[Threat]:
    return [threat for threat in question.threats or () if threat.is_pressing]


Flow: TypeAlias = Generator[Question, Option, T]

DONE = Option("done", Done())
CANCEL = Option("cancel", Cancel())
DECLINE = Option("no", Decline())


def ask(question: Question) -> Flow[Option]:
    """A lone option is taken unasked, unless that would tell."""
    if len(question.options) == 1 and not question.private:
        return question.options[0]
    return (yield question)


def choose(
    seat: int,
    topic: AnyTopic,
    prompt: str,
    choices: Mapping[Option, T],
    about: str = "",
    context: Context | None = None,
    *,
    private: bool = False,
) -> Flow[T]:
    """What the chosen option stands for. That stays here, so it may be a secret or a closure."""
    question = Question(seat, topic, prompt, list(choices), about, context, private)
    return choices[(yield from ask(question))]


def may(
    seat: int, topic: AnyTopic, prompt: str, about: str, context: Context | None = None
) -> Flow[bool]:
    choices = {Option("yes", Agree(about)): True, DECLINE: False}
    return choose(seat, topic, prompt, choices, about, context)


def run(flow: Flow[T] | None) -> Flow[None]:
    """Carry out the result of a rule that may or may not need answers."""
    if flow is not None:
        yield from flow

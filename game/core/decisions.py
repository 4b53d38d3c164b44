"""How the rules ask: a generator yields a Decision and is sent the chosen Option."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct

T = TypeVar("T")


class Option(Struct, frozen=True):
    """One legal answer.

    On screen it is chosen by clicking its `verb` (a button) and everything it points `at`
    ("area:3", "edge:17"), in any order. With neither, its label is the button.
    """

    id: str
    label: str
    value: Any = None  # for the rules alone
    verb: str = ""
    at: tuple[str, ...] = ()
    cost: str = ""
    about: str = ""  # a glossary name, for the hover text
    warning: str = ""  # costly and final: the screen asks before taking it
    facts: Any = None  # what the choice means, as public data for bots and previews


class Barred(Struct, frozen=True):
    """An action that is relevant now but unavailable."""

    verb: str
    why: str
    cost: str = ""


class Standing(Struct, frozen=True):
    """Marks a decision that a standing order may answer with its last option."""

    names: tuple[str, ...]
    pressing: bool


class Decision(Struct):
    seat: int
    prompt: str
    options: Sequence[Option]
    topic: str = ""  # the kind of question, for bots and screens
    facts: Any = None
    private: bool = False  # its options show a secret of the seat
    barred: Callable[[], list[Barred]] | None = None
    standing: Standing | None = None

    def option(self, option_id: str) -> Option | None:
        for option in self.options:
            if option.id == option_id:
                return option
        return None


Flow: TypeAlias = Generator[Decision, Option, T]

DONE = Option("done", "Done")
CANCEL = Option("cancel", "Cancel")
DECLINE = Option("no", "No")


def ask(decision: Decision) -> Flow[Any]:
    """The value of the chosen option. A lone option is taken unasked, unless that would tell."""
    if len(decision.options) == 1 and not decision.private:
        return decision.options[0].value
    return (yield decision).value


def choose(
    seat: int, topic: str, prompt: str, options: Sequence[Option], facts: Any = None
) -> Flow[Any]:
    return ask(Decision(seat, prompt, options, topic, facts))


def may(seat: int, topic: str, prompt: str, label: str, facts: Any = None) -> Flow[bool]:
    yes = Option("yes", label, True, about=label)
    return bool((yield from choose(seat, topic, prompt, [yes, DECLINE], facts)))


def run(flow: Flow[T] | None) -> Flow[None]:
    """Carry out the result of a rule that may or may not need decisions."""
    if flow is not None:
        yield from flow

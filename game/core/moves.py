"""What a seat can choose to do, and what that points at. Each game adds its own kinds."""

from game.core.data import Data


class Target:
    """Something that can be clicked: an area, a corner, a card."""

    __slots__ = ()


class Verb(Target, Data, frozen=True):
    """A button, such as Verb("summon", "shoggoth"). Buttons with one `id` stand together."""

    id: str
    of: str = ""


class Move:
    """What an option means. A kind of move overrides these with fields or properties.

    On screen it is chosen by clicking its `verb` and everything it points `at`, in any order. With
    neither, its label is the button.
    """

    __slots__ = ()

    @property
    def verb(self) -> Verb | None:
        return None

    @property
    def at(self) -> tuple[Target, ...]:
        return ()

    @property
    def about(self) -> str:
        """The id of the unit, card or ability whose rule explains it."""
        return ""

    @property
    def cost(self) -> int:
        return 0

    @property
    def is_grave(self) -> bool:
        """Costly and final, so the screen warns before taking it."""
        return False


class Done(Move, Data, frozen=True):
    """Go on without doing more."""


class Agree(Move, Data, frozen=True):
    """Do what the question is about."""

    about: str = ""


class Decline(Move, Data, frozen=True):
    """Leave what is offered."""


class Cancel(Move, Data, frozen=True):
    """Drop what was begun."""

"""An Action as the rules offer it, with the closure that carries it out."""

from collections.abc import Callable

from msgspec import Struct

from game.core.data import NOBODY
from game.core.moves import Verb
from game.core.questions import Flow, Threat
from game.wars.model.terms import Term, Way
from game.wars.model.units import Kind, Unit

Deed = Callable[[], Flow[None] | None]


class Action(Struct):
    """Something a seat may do now. All before `amounts` identifies it, but for `cost` and `do`."""

    term: Term  # the button
    cost: int = 0
    do: Deed | None = None
    area: int | None = None  # clicked on the board; a surcharge there applies
    unit: Unit | None = None  # clicked on the board
    rival: int = NOBODY
    of: Kind | None = None  # the rest of the button, as in "Summon Shoggoth"
    way: Way | None = None  # one variety of it, with a label of its own
    kind: Term | None = None  # the unit or spellbook in that label
    amounts: tuple[int, ...] = ()  # what it yields or rolls, for its label and for bots
    barred: str = ""  # why it is unavailable
    taxed: tuple[int, ...] | None = None  # where it ends, if that is not just `area`
    root: int | None = None  # where it begins, if not at `unit` or in `area`
    unlimited: bool = False
    once: bool = False  # in this turn
    compulsory: bool = False  # a Doom turn cannot end while it is open
    threats: tuple[Threat, ...] = ()  # to which this reaction is an answer
    quiet: bool = False  # it writes its own line in the log
    grave: bool = False  # its term has a warning

    @property
    def key(self) -> str:
        """Its button's id."""
        return f"{self.term.id}-{self.of.id}" if self.of else self.term.id

    @property
    def verb(self) -> Verb:
        return Verb(self.term.id, self.of.id if self.of else "")

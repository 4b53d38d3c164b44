"""Permanent ids, and the words that go with them. Saves hold the ids, so those never change.

A `label` or `warning` is a template, which `wording.py` fills from the move:

    {name}    the button                 {unit}    "Acolyte on the Gate in Polar Sea"
    {area}    the area clicked           {who}     "Acolyte on the Gate"
    {rival}   the faction aimed at       {figure}  "Acolyte"
    {rivals}  that, as in "Sleeper's"    {origin}  "Polar Sea"
    {kind}    the unit or rule named     {asides}  " (on the Gate) (dormant)"
    {0}, {1}  its amounts; {0:Pain} and {0:die/dice} count them
"""

from dataclasses import KW_ONLY, dataclass
from typing import TypedDict, TypeVar

K = TypeVar("K")
T = TypeVar("T")


class DefinitionError(Exception):
    """A faction, card or map rule that is written wrongly."""


def register(registry: dict[K, T], what: str, key: K, value: T) -> None:
    if key in registry:
        raise DefinitionError(f'Two {what} "{key}". Each needs one of its own.')
    registry[key] = value


@dataclass(eq=False, repr=False)
class Term:
    """What a move, a question or an event can be about: a unit, an Action, an ability."""

    id: str
    name: str
    _: KW_ONLY
    text: str = ""  # its rule, for players
    part_of: "Term | None" = None  # whose rule explains it, and to which its effects are put down
    god: "Term | None" = None  # the Great Old One whose own ability it is, or builds on
    power: int | None = None  # the price that its card prints, if it has one
    # What its Action, or its Awakening, costs beside Power: "doom", "gate" or a unit's id.
    forfeits: tuple[tuple[str, int], ...] = ()
    cost_is_chosen: bool = False  # in a question of its own, from the Action's cost upwards
    label: str = ""  # of its Action, where the button and its targets do not make a good one
    warning: str = ""  # before a grave Action
    done: str = ""  # the option that ends its questions
    reason: str = ""  # in the log, for what it gives or takes, if not its name
    income: str = ""  # at Gather Power, if not the Power and its name

    def __post_init__(self) -> None:
        if self.id:
            register(TERMS, "units, abilities or factions have the id", self.id, self)

    def __repr__(self) -> str:
        return f"<{self.id}>"

    @property
    def summary(self) -> str:
        return f"{self.name}: {self.text}"

    @property
    def whole(self) -> "Term":
        return self.part_of or self


class Words(TypedDict, total=False):
    """What an ability may declare beside its name and text."""

    part_of: Term
    god: Term | None
    power: int
    forfeits: tuple[tuple[str, int], ...]
    label: str
    warning: str
    done: str


TERMS: dict[str, Term] = {}
NO_RULE = Term("", "")  # at work in the plain sequence of play


@dataclass(eq=False)
class Way:
    """One answer to an ability's question, or one variety of its Action."""

    id: str
    label: str
    option: str | None = None  # its option's id, if not `id`: a template, filled with ids
    warning: str = ""
    asks: str = ""  # the prompt, once nothing but this way's options is left to pick from

    def __post_init__(self) -> None:
        register(WAYS, "ways have the id", self.id, self)


WAYS: dict[str, Way] = {}

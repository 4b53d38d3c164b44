"""How a faction's file teaches the bot. A hint's docstring is the reason that Hint shows."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.core.decisions import Option
from game.wars.abilities.windows import Action
from game.wars.model.units import Unit

if TYPE_CHECKING:
    from game.bots.wars.assessment import Assessment

Rating = Callable[["Assessment", Action], float]
Answer = Callable[["Assessment", Option], float]

ACTIONS: dict[str, Rating] = {}
ANSWERS: dict[str, Answer] = {}
PLANS: dict[str, list["Plan"]] = {}


@dataclass(eq=False)
class Plan:
    """What one faction wants beyond common sense. The id "" is every faction's."""

    faction: str
    books: tuple[str, ...] = ()  # in the order it takes them
    pull: Callable[["Assessment", Unit, int], float] | None = (
        None  # more worth in a unit standing there
    )
    urge: Rating | None = None  # added to the score of any Action
    reserve: Callable[["Assessment"], int] | None = None  # Power that it is saving for
    martyr: Callable[["Assessment", Unit], float] | None = None  # what a Kill on its own unit gains

    def __post_init__(self) -> None:
        PLANS.setdefault(self.faction, []).append(self)


def action(*names: str) -> Callable[[Rating], Rating]:
    """Scores the Actions with this name, or with this first word ("Summon")."""

    def register(rating: Rating) -> Rating:
        ACTIONS.update(dict.fromkeys(names, rating))
        return rating

    return register


def answer(*topics: str) -> Callable[[Answer], Answer]:
    """Scores each option of the decisions on this topic. Done and No have `facts` None."""

    def register(rating: Answer) -> Answer:
        ANSWERS.update(dict.fromkeys(topics, rating))
        return rating

    return register


def for_action(wanted: Action) -> Rating | None:
    return ACTIONS.get(wanted.name) or ACTIONS.get(wanted.name.partition(" ")[0])

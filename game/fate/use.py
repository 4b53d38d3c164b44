"""One use of a card or a Location, and the small questions that effects ask."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from game.core.questions import Context, Flow, Option, choose
from game.fate.cards import Effect
from game.fate.moves import PickCult, Resolving, Topic
from game.fate.state import Card
from game.fate.table import Table

T = TypeVar("T")


@dataclass
class Trigger:
    """What a reaction answers."""

    rival: int | None = None
    cancelled: bool = False


@dataclass
class Use:
    game: Table
    seat: int
    about: str = ""  # the id of the card, or a Rule
    trigger: Trigger | None = None
    rival: int | None = None  # "a rival" is the same one throughout (FX-22)
    that: int | None = None  # the Location last taken from
    figure: int | None = None  # where its Monster stands, or what it placed last
    done: bool = False  # whether the previous effect changed anything
    used: Card | None = None  # the Artifact that set off a Curse
    controlled: bool = False
    depth: int = 0  # of Performs within Performs

    def __post_init__(self) -> None:
        monster = self.game[self.seat].monster
        if self.figure is None and monster and monster.places:
            self.figure = monster.places[0]

    def choose(
        self,
        topic: Topic,
        words: str,
        choices: Mapping[Option, T],
        context: Context | None = None,
    ) -> Flow[T]:
        return choose(self.seat, topic, self.prompt(words), choices, self.about, context)

    def prompt(self, words: str) -> str:
        """The user is asked in the card's name."""
        return f"{self.game.name_of(self.about)}: {words}"

    def pick_cult(self, cults: Iterable[int], context: Context | None = None) -> Flow[int | None]:
        choices = {Option(f"cult-{cult + 1}", PickCult(cult)): cult for cult in cults}
        if not choices:
            return None
        return (yield from self.choose(Topic.CULT, "which cult?", choices, context))

    def the_rival(self, effect: Effect, among: Iterable[int] | None = None) -> Flow[int | None]:
        fitting = self.game.rivals(self.seat) if among is None else list(among)
        if self.rival is None:
            self.rival = yield from self.pick_cult(fitting, Resolving(effect))
        return self.rival if self.rival in fitting else None

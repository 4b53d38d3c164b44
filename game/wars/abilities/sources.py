"""Where abilities come from: a faction, or a feature of the table such as a map rule or a card."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from game.boards.data import Area, WarsBoard
from game.core.setup import Setup
from game.wars.model.hooks import Ability, Window
from game.wars.model.units import NOBODY, Kind, Zone

if TYPE_CHECKING:
    from game.wars.model.table import Table

Test = Callable[["Table", int], bool]
Gauge = Callable[["Table", int], tuple[int, int]]


@dataclass(eq=False, kw_only=True)
class Source:
    abilities: list[Ability] = field(default_factory=list)
    # What a position file may set: its tokens and Gates, and its counters, each with its most.
    pieces: dict[str, int] = field(default_factory=dict)
    marks: dict[str, int] = field(default_factory=dict)

    def add(self, name: str, text: str, holds: Test) -> Ability:
        self.abilities.append(Ability(name, text, holds))
        return self.abilities[-1]

    def hooks(self, window: Window[Any]) -> Iterable[tuple[Ability, int, Any]]:
        for ability in self.abilities:
            for where, order, hook in ability.hooks:
                if where is window:
                    yield ability, order, hook


@dataclass(eq=False)
class Feature(Source):
    name: str
    in_use: Callable[["Table"], bool]
    common: dict[Kind, int] = field(default_factory=dict)  # figures that belong to nobody
    each: dict[Kind, int] = field(default_factory=dict)  # figures that every faction gets
    objects: Callable[[Setup, WarsBoard], str] = lambda setup, board: ""  # to this table, and why

    def rule(self, name: str = "", text: str = "") -> Ability:
        """Its hooks run once, with NOBODY for the seat."""
        return self.add(name, text, lambda game, seat: seat == NOBODY)

    def for_all(self, name: str = "", text: str = "") -> Ability:
        return self.add(name, text, lambda game, seat: seat != NOBODY)

    def card(self, name: str, text: str, card: str = "") -> Ability:
        """Held by whoever has this name, or `card`, among his cards."""
        return self.add(
            name, text, lambda game, seat: seat != NOBODY and (card or name) in game[seat].cards
        )


class Requirement(Ability):
    """A spellbook requirement. Its hooks work until it is met.

    With a `gauge` (how many, of how many) it is met by the position, as soon as that is full.
    """

    def __init__(self, faction: "Faction", id: str, text: str, gauge: Gauge | None) -> None:
        super().__init__("", text, lambda g, s: faction.is_at(g, s) and id not in g[s].met)
        self.id = id
        self.gauge = gauge
        self.reward: Callable[[Table, int], None] | None = None

    def meet(self, game: "Table", seat: int) -> None:
        if not self.holds(game, seat):
            return
        game[seat].met.append(self.id)
        game.rewire()
        game.tell("requirement", f"{game.name(seat)} meets a requirement: {self.text}", seat)
        if self.reward:
            self.reward(game, seat)

    def rewards(self, reward: Callable[["Table", int], None]) -> Callable[["Table", int], None]:
        self.reward = reward
        return reward


@dataclass(eq=False)
class Faction(Source):
    id: str
    name: str
    code: str  # two letters
    colour: str
    motto: str  # how it plays, in a sentence
    roster: dict[Kind, int]
    power: int = 8
    placing: int = 1  # its place in the order of CW-14
    opens: int = 1  # CW-15: 0 is always the first First Player, 2 never
    area: Area | None = None  # an area of its own, which borders all and only it may enter
    zones: tuple[Zone, ...] = ()
    secrets: tuple[str, ...] = ()
    objects: Callable[[Setup], str] = lambda setup: ""  # why it cannot sit at this table
    books: list[Ability] = field(default_factory=list)
    requirements: list[Requirement] = field(default_factory=list)
    unique_name: str = ""  # of its faction ability

    def is_at(self, game: "Table", seat: int) -> bool:
        return seat != NOBODY and game[seat].faction == self.id

    def rule(self, name: str = "", text: str = "") -> Ability:
        """Always on: a unit's ability, a way of awakening, its set-up."""
        return self.add(name, text, self.is_at)

    def unique(self, name: str, text: str) -> Ability:
        """The faction ability, which another faction may borrow."""
        self.unique_name = name
        return self.add(
            name, text, lambda g, s: self.is_at(g, s) or (s != NOBODY and self.id in g[s].borrowed)
        )

    def book(self, name: str, text: str) -> Ability:
        def holds(game: "Table", seat: int) -> bool:
            return seat != NOBODY and name in game[seat].books and name not in game[seat].spent

        self.books.append(self.add(name, text, holds))
        return self.books[-1]

    def requirement(self, id: str, text: str, gauge: Gauge | None = None) -> Requirement:
        requirement = Requirement(self, id, text, gauge)
        self.abilities.append(requirement)
        self.requirements.append(requirement)
        return requirement

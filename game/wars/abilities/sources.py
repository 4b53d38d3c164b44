"""Where abilities come from: a faction, or a feature of the table such as a map rule or a card."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Unpack

from game.boards.data import WarsBoard
from game.core.setup import Setting, Setup
from game.wars.abilities import windows
from game.wars.model.battles import Side
from game.wars.model.position import Position
from game.wars.model.sheets import Ability, Sheet, Source, Supplement
from game.wars.model.state import BOOKS_TO_WIN, Player
from game.wars.model.table import Table
from game.wars.model.terms import TERMS, DefinitionError, Term, Words, register
from game.wars.model.units import Kind

Gauge = Callable[[Table, int], tuple[int, int]]
Reward = Callable[[Table, int], None]
Combat = Callable[[Table, Side], int]

REQUIREMENT = Term("requirement", "Requirement", reason="requirement")


@dataclass(eq=False, repr=False)
class Feature(Supplement):
    in_use: Callable[[Table], bool]
    _: KW_ONLY
    settings: tuple[Setting, ...] = ()
    objects: Callable[[Setup, WarsBoard], str] = lambda setup, board: ""  # to this table, and why
    advises: Callable[[Setup, WarsBoard], str] = lambda setup, board: ""  # against it, and why

    def rule(self, id: str = "", name: str = "", text: str = "", **words: Unpack[Words]) -> Ability:
        """Its hooks run once, with NOBODY for the seat."""
        return self.add(id, name, text, None, **words)

    def for_all(
        self, id: str = "", name: str = "", text: str = "", **words: Unpack[Words]
    ) -> Ability:
        return self.add(id, name, text, lambda player: True, **words)

    def card(self, id: str, name: str, text: str, **words: Unpack[Words]) -> Ability:
        """Held by whoever has the card of this feature's figure."""
        words.setdefault("god", self.figure if self.figure.great else None)
        return self.add(id, name, text, lambda player: self.figure.id in player.cards, **words)

    @cached_property
    def figure(self) -> Kind:
        """Any other kinds in `common` are its tokens."""
        return next(iter(self.common))


@dataclass(eq=False, repr=False, kw_only=True)
class Requirement(Ability):
    """A spellbook requirement. Its hooks work until it is met.

    With a `gauge` (how many, of how many) it is met by the position, as soon as that is full.
    """

    gauge: Gauge | None = None
    reward: Reward | None = None

    def __post_init__(self) -> None:
        """Its id need only differ from those of its faction's other requirements."""

    def meet(self, game: Table, seat: int) -> None:
        if not self.holds(game, seat):
            return
        with game.at_work(REQUIREMENT):
            game.note_requirement(seat, self)
            if self.reward:
                self.reward(game, seat)

    def rewards(self, reward: Reward) -> Reward:
        self.reward = reward
        return reward


@dataclass(eq=False, repr=False, kw_only=True)
class Faction(Sheet):
    objects: Callable[[Setup], str] = lambda setup: ""  # why it cannot sit at this table
    requirements: dict[str, Requirement] = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__post_init__()
        register(_BY_CODE, "factions have the code", self.code, self)
        FACTIONS[self.id] = self

    def is_played_by(self, player: Player) -> bool:
        return player.faction == self.id

    def rule(self, id: str = "", name: str = "", text: str = "", **words: Unpack[Words]) -> Ability:
        """Always on: a unit's ability, a way of awakening, its set-up."""
        return self.add(id, name, text, self.is_played_by, **words)

    def unique(self, id: str, name: str, text: str, **words: Unpack[Words]) -> Ability:
        """The faction ability, which another faction may borrow."""

        def holders(player: Player) -> bool:
            return self.is_played_by(player) or self.id in player.borrowed

        self.borrowable = self.add(id, name, text, holders, **words)
        return self.borrowable

    def secret(self, id: str, name: str, text: str) -> Ability:
        """One of several that it picks from, each with spellbooks of its own."""
        self.secrets[id] = []
        return self.add(id, name, text, lambda player: False)

    def book(
        self, id: str, name: str, text: str, secret: Ability | None = None, **words: Unpack[Words]
    ) -> Ability:
        def holders(player: Player) -> bool:
            return id in player.books and id not in player.spent

        book = self.add(id, name, text, holders, **words)
        self.books.append(book)
        if secret:
            self.secrets[secret.id].append(book)
        return book

    def requirement(self, id: str, text: str, gauge: Gauge | None = None) -> Requirement:
        def holders(player: Player) -> bool:
            return self.is_played_by(player) and id not in player.met

        requirement = Requirement(id, "", holders, text=text, part_of=REQUIREMENT, gauge=gauge)
        register(self.requirements, f"requirements of {self.name} have the id", id, requirement)
        self.abilities.append(requirement)
        return requirement

    def books_with(self, secret: str) -> list[Ability]:
        """Those that it may take."""
        closed = [book for id, books in self.secrets.items() if id != secret for book in books]
        return [book for book in self.books if book not in closed]

    def check(self) -> None:
        counts = {"requirements": len(self.requirements)}
        for secret in self.secrets:
            counts[f"spellbooks with {TERMS[secret].name}"] = len(self.books_with(secret))
        if not self.secrets:
            counts["spellbooks"] = len(self.books)
        for what, n in counts.items():
            if n != BOOKS_TO_WIN:
                raise DefinitionError(f"{self.name} has {n} {what}, and needs {BOOKS_TO_WIN}.")


FACTIONS: dict[str, Faction] = {}
_BY_CODE: dict[str, Faction] = {}


def faction_of(game: Position, seat: int) -> Faction:
    return FACTIONS[game[seat].faction]


def combat_of(varying: Kind, source: Source) -> Callable[[Combat], Combat]:
    """Marks the function that works out the Combat of this kind, whoever commands it."""

    def attach(combat: Combat) -> Combat:
        @source.add("", "", "", None).on(windows.VARYING_COMBAT)
        def hook(game: Table, _: int, dice: int, side: Side, kind: Kind) -> int:
            return combat(game, side) if kind is varying else dice

        return combat

    return attach

"""Abilities, and what holds them: a faction's sheet, or a supplement such as a map rule."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from enum import IntEnum, auto
from typing import Any, TypeVar, Unpack

from game.boards.data import Area, WarsBoard
from game.core.data import NOBODY
from game.core.game import Game
from game.wars.model.hooks import Window
from game.wars.model.pieces import Mark, Piece
from game.wars.model.stages import Stage
from game.wars.model.state import Player, WarsState
from game.wars.model.terms import Term, Words
from game.wars.model.units import Kind, Zone

F = TypeVar("F")
Holders = Callable[[Player], bool] | None  # None: the table, which is NOBODY to its hooks


@dataclass(eq=False, repr=False)
class Ability(Term):
    """Hooks that work for whoever holds them. One with no id is a nameless part of its source."""

    holders: Holders
    hooks: dict[Window[Any], list[tuple[int, Any]]] = field(default_factory=dict)

    def holds(self, game: Game[WarsState, WarsBoard], seat: int) -> bool:
        if self.holders is None:
            return seat == NOBODY
        if seat == NOBODY:
            return False
        player = game.state.players[seat]
        return self.holders(player) and not (player.blocked and player.blocker_of(self.id))

    def on(self, window: Window[F], stage: IntEnum = Stage.USUAL) -> Callable[[F], F]:
        def register(hook: F) -> F:
            self.hooks.setdefault(window, []).append((stage, hook))
            return hook

        return register


@dataclass(eq=False, repr=False)
class Source(Term):
    _: KW_ONLY
    abilities: list[Ability] = field(default_factory=list)
    # What a position file may set.
    pieces: tuple[Piece, ...] = ()
    marks: tuple[Mark, ...] = ()
    zones: tuple[Zone, ...] = ()

    def add(
        self, id: str, name: str, text: str, holders: Holders, **words: Unpack[Words]
    ) -> Ability:
        if not id:
            words.setdefault("part_of", self.whole)
        self.abilities.append(Ability(id, name, holders, text=text, **words))
        return self.abilities[-1]


@dataclass(eq=False, repr=False, kw_only=True)
class Supplement(Source):
    common: dict[Kind, int] = field(default_factory=dict)  # figures that belong to nobody
    each: dict[Kind, int] = field(default_factory=dict)  # figures that every faction gets


class Placing(IntEnum):
    """How a faction gets its start area, in the order in which they place (CW-14)."""

    NO_CHOICE = auto()
    AREA_WITHOUT_GLYPH = auto()
    SPARE_GLYPH = auto()
    ONE_OF_ITS_GLYPHS = auto()
    AFTER_ALL_OTHERS = auto()


class Opens(IntEnum):
    """Its claim to be the first First Player, the strongest first (CW-15)."""

    ALWAYS = auto()
    BY_ALPHABET = auto()
    NEVER = auto()


@dataclass(eq=False, repr=False)
class Sheet(Source):
    code: str  # two letters
    colour: str
    motto: str  # how it plays, in a sentence
    roster: dict[Kind, int]
    _: KW_ONLY
    long_id: str = ""  # in the ids of options that name it in full, if not `id`
    power: int = 8
    placing: Placing = Placing.NO_CHOICE
    opens: Opens = Opens.BY_ALPHABET
    area: Area | None = None  # an area of its own, which borders all and only it may enter
    area_icon: str = ""
    books: list[Ability] = field(default_factory=list)
    secrets: dict[str, list[Ability]] = field(default_factory=dict)  # and each one's own books
    borrowable: Ability | None = None

    def is_telling(self, book: str) -> bool:
        """Whether only one of its secrets opens the book with this id."""
        return any(each.id == book for books in self.secrets.values() for each in books)

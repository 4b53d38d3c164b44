"""How a map rule declares its words in a Cthulhu Wars map, and how they look on the board."""

from dataclasses import KW_ONLY, dataclass
from enum import IntEnum, auto
from typing import Generic, NamedTuple, TypeVar

from game.boards.data import Area

V = TypeVar("V", bound=int | str, covariant=True)

# The words of an area's `ground`. Tiled writes those that are ticked in this order.
LAND_GROUNDS = ("ice", "tundra", "forest", "plains", "mountains", "desert", "jungle", "savanna")
SEA_GROUNDS = ("floes", "waves")


class Ground(NamedTuple):
    colour: str
    motifs: str = ""  # drawings in assets/terrain; the first is the commonest
    ocean: bool = False  # a symbol's ground is for its seas or for its land, not both
    named: str = ""  # only for areas with this in their name


class Relief(IntEnum):
    FLAT = auto()
    STEPS = auto()  # all such areas are built as one stepped pyramid
    SUMMIT = auto()  # of those steps


class Partner(NamedTuple):
    """Another symbol, by its word, as it may be a later rule's."""

    word: str
    complaint: str  # of a map that lacks it


@dataclass(frozen=True)
class Symbol:
    """A word of an area's `features`."""

    word: str
    meaning: str  # in the area's tooltip
    _: KW_ONLY
    is_unique: bool = False  # only one area may have it
    needs: Partner | None = None  # or the map cannot be played
    goes_with: Partner | None = None  # either one alone earns a warning
    token: str = ""  # in assets/tokens, printed by the area's name
    gate_power: int = 0  # printed there too
    landmark: str = ""  # in assets/terrain
    grounds: tuple[Ground, ...] = ()  # the first that fits the area
    relief: Relief = Relief.FLAT
    unprinted: str = ""  # a start of the area's name that a crowded board can do without

    def is_in(self, area: Area) -> bool:
        return self.word in area.features


@dataclass(frozen=True)
class AreaProperty(Generic[V]):
    """A rule's own property of an area in Tiled. It lists any of its values."""

    name: str
    values: tuple[V, ...]
    symbol: Symbol  # it counts only in areas with this
    wording: str  # of one value, in the tooltip: "wakes on a {}"
    _: KW_ONLY
    as_dice: bool = False  # printed as die faces, and not as text

    @property
    def words(self) -> dict[str, V]:
        return {str(value): value for value in self.values}

    def of(self, area: Area) -> list[V]:
        if not self.symbol.is_in(area):
            return []
        return [self.words[word] for word in dict(area.properties).get(self.name, ())]


@dataclass(frozen=True)
class Legend:
    """All that the map rules have declared."""

    symbols: dict[str, Symbol]  # by word
    properties: dict[str, AreaProperty[int | str]]  # by name

    def symbols_in(self, area: Area) -> list[Symbol]:
        return [self.symbols[word] for word in area.features]

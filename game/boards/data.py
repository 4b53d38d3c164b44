"""Boards as plain data. This is all that the rules know of a map, and what a save keeps."""

from typing import TypeAlias

from msgspec import Struct

Point: TypeAlias = tuple[float, float]
Shape: TypeAlias = tuple[Point, ...]

GLYPHS = ("thorn", "dragon", "chevron")
RESOURCES = ("lumber", "brick", "wool", "grain", "ore")
TERRAINS = ("forest", "hills", "pasture", "fields", "mountains", "desert", "sea", "random")
LOCATIONS = (
    "Other Worlds",
    "Streets of Arkham",
    "The Museum",
    "The Ceremony",
    "The Library",
    "The Gathering",
)
FACTIONS = (
    "great-cthulhu",
    "crawling-chaos",
    "black-goat",
    "yellow-sign",
    "opener",
    "sleeper",
    "windwalker",
    "ancients",
    "tcho-tcho",
    "daemon-sultan",
    "bubastis",
)


class Stamp(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """One piece of a map's artwork: part of an image, drawn into a rectangle."""

    image: int
    source: tuple[int, int, int, int]
    target: tuple[float, float, float, float]
    flips: int = 0  # Tiled's flags: 8 horizontal, 4 vertical, 2 diagonal or 60 degrees, 1 120
    opacity: float = 1.0
    rotation: float = 0.0


class Board(Struct, frozen=True, kw_only=True, dict=True, forbid_unknown_fields=True):
    title: str
    players: tuple[int, int]
    size: Point
    file: str = ""  # the name alone
    note: str = ""
    images: tuple[bytes, ...] = ()
    stamps: tuple[Stamp, ...] = ()

    def fits(self, players: int) -> bool:
        return self.players[0] <= players <= self.players[1]


class Area(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    shapes: tuple[Shape, ...] = ()
    ocean: bool = False
    glyph: str = ""
    starts: tuple[str, ...] = ()
    features: tuple[str, ...] = ()  # the words of its symbols
    properties: tuple[tuple[str, tuple[str, ...]], ...] = ()  # map rules' own: name and values
    adjacent: tuple[int, ...] = ()
    color: str = ""  # "#rrggbb"
    gate: Point = (0, 0)
    label: Point = (0, 0)
    units: Point = (0, 0)


class WarsBoard(Board, frozen=True, kw_only=True, tag="wars"):
    areas: tuple[Area, ...]
    wrap: bool = False


class Tile(Struct, frozen=True, forbid_unknown_fields=True):
    terrain: str
    centre: Point
    corners: tuple[int, ...]  # clockwise
    edges: tuple[int, ...]  # edge i joins corners i and i + 1
    number: int = 0  # 0: dealt at set-up
    id: str = ""  # row letter and place in the row, as in "C3"


class Harbour(Struct, frozen=True, forbid_unknown_fields=True):
    edge: int
    trade: str  # a resource, "any" or "random"


class StartingPiece(Struct, frozen=True, forbid_unknown_fields=True):
    seat: int  # from 1
    place: int  # a corner or an edge


class CattanBoard(Board, frozen=True, kw_only=True, tag="cattan"):
    tiles: tuple[Tile, ...]  # land only
    corners: tuple[Point, ...]
    edges: tuple[tuple[int, int], ...]
    harbours: tuple[Harbour, ...] = ()
    villages: tuple[StartingPiece, ...] = ()
    roads: tuple[StartingPiece, ...] = ()


class Place(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    shape: Shape
    centre: Point


class FateBoard(Board, frozen=True, kw_only=True, tag="fate"):
    locations: tuple[Place, ...]  # in the order of LOCATIONS
    abyss: Place
    cards: bytes = b""  # the cards as played, as JSON; the set-up adds them


AnyBoard: TypeAlias = WarsBoard | CattanBoard | FateBoard

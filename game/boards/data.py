"""Boards as plain data. This is all that the rules know of a map, and what a save keeps."""

from typing import TypeAlias

from msgspec import Struct

Point: TypeAlias = tuple[float, float]
Shape: TypeAlias = tuple[Point, ...]
Colour: TypeAlias = tuple[int, int, int, int]  # red, green, blue and opacity

WHITE: Colour = (255, 255, 255, 255)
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


class Cutting(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, tag="cutting"):
    """Part of one of the board's images."""

    image: int
    box: tuple[int, int, int, int]  # left, top, width and height
    key: tuple[int, int, int] | None = None  # the colour that is see-through


class Text(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, tag="text"):
    words: str
    pixels: float
    colour: Colour
    is_serif: bool = False
    styles: tuple[str, ...] = ()  # of bold, italic, underline, strikeout and wrap
    across: float = 0  # from 0, flush left, to 1
    down: float = 0  # from 0, at the top, to 1


class Stamp(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """One piece of a map's artwork. It is mirrored, stretched to its size, and then turned."""

    picture: Cutting | Text
    centre: Point
    size: Point
    rotation: float = 0  # in degrees, clockwise
    mirrored: tuple[bool, bool] = (False, False)  # along x, and along y
    tint: Colour = WHITE
    repeats: tuple[bool, bool] = (False, False)  # all along x, and all along y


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
    ground: tuple[str, ...] = ()  # from north to south
    color: str = ""  # "#rrggbb"
    gate: Point = (0, 0)
    label: Point = (0, 0)
    units: Point = (0, 0)


class WarsBoard(Board, frozen=True, kw_only=True, tag="wars"):
    areas: tuple[Area, ...]
    wrap: bool = False

    @property
    def shapes(self) -> tuple[tuple[Shape, ...], ...]:
        return tuple(area.shapes for area in self.areas)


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

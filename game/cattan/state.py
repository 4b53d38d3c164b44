"""Everything that changes in a game of Cthulhu Cattan, and the figures of the box."""

from msgspec import Struct

from game.core.game import State

NOBODY = -1
LUMBER, BRICK, WOOL, GRAIN, ORE = KINDS = range(5)
ANY = 5  # a 3:1 harbour
YIELDS = {"forest": LUMBER, "hills": BRICK, "pasture": WOOL, "fields": GRAIN, "mountains": ORE}
PIPS = (0, 0, 1, 2, 3, 4, 5, 0, 5, 4, 3, 2, 1)  # by number token: its rolls in 36

ROAD, VILLAGE, CITY, CARD = "Road", "Village", "City", "Development card"
COSTS = {
    ROAD: (1, 1, 0, 0, 0),
    VILLAGE: (1, 1, 1, 1, 0),
    CITY: (0, 0, 0, 2, 3),
    CARD: (0, 0, 1, 1, 1),
}

KNIGHT, VICTORY_POINT = "Knight", "Victory Point"
ROAD_BUILDING, YEAR_OF_PLENTY, MONOPOLY = "Road Building", "Year of Plenty", "Monopoly"
UNSEEN = "?"
POINTS_TO_WIN = 10


class Player(Struct, array_like=True):
    hand: list[int] = []  # by resource; all 0 in a view that may not know
    held: int = 0  # how many in all, which is public
    cards: list[str] = []
    fresh: int = 0  # how many of the last cards were bought in this turn
    knights: int = 0
    supply: dict[str, int] = {}
    length: int = 0
    rolls: int = 0


class Offer(Struct, frozen=True, array_like=True):
    seat: int
    gives: tuple[int, ...]
    wants: tuple[int, ...]


class CattanState(State):
    players: list[Player]
    terrains: list[str] = []
    numbers: list[int] = []  # 0: none
    harbours: list[int] = []  # the resource of each, or ANY
    sunk: list[int] = []
    owners: list[int] = []  # by corner
    sizes: list[int] = []  # by corner: 0, 1 for a village or 2 for a city
    roads: list[int] = []  # the owner, by edge
    drowned: list[tuple[int, str]] = []  # owner, piece
    bank: list[int] = []
    deck: list[str] = []  # drawn from at random
    played: list[str] = []
    robber: int = NOBODY  # his tile, or Cthulhu's
    longest_road: int = NOBODY
    largest_army: int = NOBODY  # or the High Priest
    placing: list[int] = []  # the seats still to place a village and a road
    roller: int = 0
    active: int = 0  # differs from `roller` in a partner turn
    roll: tuple[int, ...] = ()  # empty until the turn's dice are rolled
    has_played: bool = False
    offered: list[Offer] = []  # in this turn
    drafts: int = 0  # offers begun in this turn, cancelled ones too
    offer: Offer | None = None  # on the table, or being put together
    totals: list[int] = []  # how often each total has been rolled

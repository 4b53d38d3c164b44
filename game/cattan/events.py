"""What happens in Cthulhu Cattan. Every change on the table is one of these, or a `Rolled`."""

from enum import StrEnum

from msgspec import Struct

from game.cattan.box import CARD, KINDS, Card, Cards, Piece, Title
from game.cattan.state import Offer
from game.cattan.targets import Site, Tile
from game.core.data import NOBODY, Data
from game.core.events import Event, TurnBegan
from game.core.moves import Target


class Why(StrEnum):
    """The rule at work."""

    SET_UP = "set-up"
    BUILDING = "building"
    ROAD_BUILDING = Card.ROAD_BUILDING.value
    YEAR_OF_PLENTY = Card.YEAR_OF_PLENTY.value
    MONOPOLY = Card.MONOPOLY.value
    PURCHASE = CARD
    DISCARD = "discard"
    ROBBER = "robber"
    CTHULHU = "cthulhu"
    SPLINTER = "splinter-sect"
    DELUGE = "deluge"
    SLUMBER = "long-slumber"  # of a roll that does not count


class PlacementBegan(TurnBegan, frozen=True):
    pass


class PartnerTurnBegan(TurnBegan, frozen=True):
    pass


# Resource cards


class Gained(Event, Data, frozen=True):
    """From the bank."""

    seat: int
    cards: Cards
    why: Why


class Paid(Event, Data, frozen=True):
    """To the bank."""

    seat: int
    cards: Cards
    why: Why


class Discarded(Event, Data, frozen=True):
    """The sum of the cards that the seat has just `Paid` to the robber, one by one."""

    seat: int
    cards: Cards


class Harvest(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """What one building collects from one tile."""

    tile: int
    kind: int
    n: int


class Produced(Event, Data, frozen=True):
    """From the bank."""

    seat: int
    harvests: tuple[Harvest, ...]

    @property
    def cards(self) -> Cards:
        return tuple(sum(h.n for h in self.harvests if h.kind == kind) for kind in KINDS)

    @property
    def at(self) -> tuple[Target, ...]:
        return tuple(Tile(harvest.tile) for harvest in self.harvests)


class Traded(Event, Data, frozen=True):
    seat: int
    gives: Cards
    gets: Cards
    rival: int = NOBODY  # NOBODY: with the bank

    @property
    def hits(self) -> tuple[int, ...]:
        return () if self.rival == NOBODY else (self.rival,)


class Taken(Event, Data, frozen=True):
    """From a rival's hand."""

    seat: int
    victim: int
    kind: int | None  # None for those who may not know
    n: int
    why: Why

    @property
    def hits(self) -> tuple[int, ...]:
        return (self.victim,)


class Offered(Event, Data, frozen=True):
    offer: Offer

    @property
    def seat(self) -> int:
        return self.offer.seat


class Replied(Event, Data, frozen=True):
    seat: int
    terms: Offer | None  # None: a refusal
    is_counter: bool = False


# Development cards and titles


class Bought(Event, Data, frozen=True):
    seat: int
    card: Card

    @property
    def why(self) -> str:
        return CARD


class Played(Event, Data, frozen=True):
    seat: int
    card: Card

    @property
    def why(self) -> str:
        return self.card.value


class Measured(Event, Data, frozen=True):
    """The seat's longest chain of roads has a new length."""

    seat: int
    length: int


class TitlePassed(Event, Data, frozen=True):
    """Either seat may be NOBODY."""

    seat: int
    title: Title
    loser: int

    @property
    def why(self) -> str:
        return self.title.value


# The island


class Placed(Event, Data, frozen=True):
    """From the seat's supply. The village under a city goes back there."""

    seat: int
    piece: Piece
    site: Site
    why: Why

    @property
    def at(self) -> tuple[Target, ...]:
        return (self.site,)


class Removed(Event, Data, frozen=True):
    """Back to its owner's supply; but by a deluge, out of the game."""

    seat: int
    owner: int
    piece: Piece
    site: Site
    why: Why

    @property
    def at(self) -> tuple[Target, ...]:
        return (self.site,)

    @property
    def hits(self) -> tuple[int, ...]:
        return (self.owner,)


class Struck(Event, Data, frozen=True):
    """Cthulhu's blow. The piece is `Removed` once it is known what takes its place."""

    seat: int
    site: Site
    owner: int

    @property
    def why(self) -> str:
        return Why.CTHULHU

    @property
    def at(self) -> tuple[Target, ...]:
        return (self.site,)

    @property
    def hits(self) -> tuple[int, ...]:
        return (self.owner,)


class RobberMoved(Event, Data, frozen=True):
    """Or Cthulhu, as `why` tells."""

    seat: int
    origin: Tile | None  # None: he was not on the board
    tile: Tile
    why: Why

    @property
    def at(self) -> tuple[Target, ...]:
        return (self.tile,)


class TileSank(Event, Data, frozen=True):
    seat: int
    tile: Tile

    @property
    def why(self) -> str:
        return Why.DELUGE

    @property
    def at(self) -> tuple[Target, ...]:
        return (self.tile,)


class IslandSank(Event, Data, frozen=True):
    """All the land that was left."""

    tiles: tuple[Tile, ...]

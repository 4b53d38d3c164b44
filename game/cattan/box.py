"""What is in the box, and the figures of the rules."""

from enum import StrEnum
from functools import cache, lru_cache
from operator import ge
from typing import Final, Literal, TypeAlias

Cards: TypeAlias = tuple[int, ...]  # how many of each resource

LUMBER, BRICK, WOOL, GRAIN, ORE = KINDS = range(5)
ANY = 5  # a 3:1 harbour
NO_CARDS: Cards = (0, 0, 0, 0, 0)
YIELDS = {"forest": LUMBER, "hills": BRICK, "pasture": WOOL, "fields": GRAIN, "mountains": ORE}
PIPS = (0, 0, 1, 2, 3, 4, 5, 0, 5, 4, 3, 2, 1)  # by number token: its rolls in 36
RED_NUMBERS = (6, 8)


class Piece(StrEnum):
    ROAD = "road"
    VILLAGE = "village"
    CITY = "city"


class Card(StrEnum):
    """A development card. Decks are sorted by these values, so they fix what a seed draws."""

    KNIGHT = "knight"  # or Cultist
    MONOPOLY = "monopoly"
    ROAD_BUILDING = "road-building"
    VICTORY_POINT = "victory-point"
    YEAR_OF_PLENTY = "year-of-plenty"
    UNSEEN = "unseen"  # in a view that may not know


class Title(StrEnum):
    LONGEST_ROAD = "longest-road"
    LARGEST_ARMY = "largest-army"
    HIGH_PRIEST = "high-priest"


ROAD: Final = Piece.ROAD
VILLAGE: Final = Piece.VILLAGE
CITY: Final = Piece.CITY
CARD: Final = "development-card"
Item: TypeAlias = Piece | Literal["development-card"]  # what can be paid for

COSTS: dict[Item, Cards] = {
    ROAD: (1, 1, 0, 0, 0),
    VILLAGE: (1, 1, 1, 1, 0),
    CITY: (0, 0, 0, 2, 3),
    CARD: (0, 0, 1, 1, 1),
}
SUPPLY: dict[Piece, int] = {ROAD: 15, VILLAGE: 5, CITY: 4}
SIZES: dict[Piece, int] = {VILLAGE: 1, CITY: 2}  # a building's points, and the cards it collects

POINTS_TO_WIN = 10  # as printed
TARGETS = range(5, 16)  # what a table may play to instead
TITLE_POINTS = 2
LEAST_ROAD = 5  # for the Longest Road
LEAST_KNIGHTS = 3  # for the Largest Army or the High Priest
SEVEN = 7  # the roll that brings the robber or Cthulhu
SAFE_HAND = 7  # the most cards that the robber leaves alone
BANK_RATE, ANY_HARBOUR_RATE, OWN_HARBOUR_RATE = 4, 3, 2
FREE_ROADS = FREE_CARDS = 2  # of Road Building and of Year of Plenty
MOST_OFFERED = 8  # cards on one side of an offer
SLUMBER_TURNS = 10
PARTNER_SEATS = 3  # from the roller to the partner


def is_large(players: int) -> bool:
    """CAT-01: whether the table plays with the larger box, and with partner turns."""
    return players > 4


def bank_stock(players: int) -> int:
    """Of each resource."""
    return 24 if is_large(players) else 19


def full_deck(players: int) -> list[Card]:
    knights, each_other = (20, 3) if is_large(players) else (14, 2)
    others = [Card.MONOPOLY, Card.ROAD_BUILDING, Card.YEAR_OF_PLENTY]
    return sorted([Card.KNIGHT] * knights + [Card.VICTORY_POINT] * 5 + others * each_other)


@cache
def single(kind: int, n: int = 1) -> Cards:
    """So many cards of one resource."""
    return (*NO_CARDS[:kind], n, *NO_CARDS[kind + 1 :])


def plus(cards: Cards, kind: int, n: int = 1) -> Cards:
    return (*cards[:kind], cards[kind] + n, *cards[kind + 1 :])


def lacking(hand: Cards, price: Cards) -> Cards:
    return tuple([max(0, n - has) for has, n in zip(hand, price)])


@lru_cache(1 << 14)  # asked at nearly every question
def affordable(hand: Cards) -> tuple[Item, ...]:
    return tuple([item for item, cost in COSTS.items() if all(map(ge, hand, cost))])

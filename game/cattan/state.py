"""Everything that changes in a game of Cthulhu Cattan."""

from msgspec import Struct

from game.cattan.box import Card, Cards, Piece, plus
from game.core.data import NOBODY
from game.core.game import State

NOWHERE = -1  # in place of a tile


class Player(Struct, array_like=True, forbid_unknown_fields=True):
    hand: list[int] = []  # by resource; all 0 in a view that may not know
    held: int = 0  # how many in all, which is public
    cards: list[Card] = []
    fresh: int = 0  # how many of the last cards were bought in this turn
    knights: int = 0
    supply: dict[Piece, int] = {}
    length: int = 0
    rolls: int = 0


class Offer(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    seat: int
    gives: Cards
    wants: Cards
    wants_any: bool = False  # and one card more, which the rival names
    to: int = NOBODY  # NOBODY: to every rival

    def terms_of(self, rival: int, named: int | None = None) -> "Offer":
        """What a rival who accepts it offers in turn."""
        return Offer(rival, self.wants if named is None else plus(self.wants, named), self.gives)


class Talks(Struct, array_like=True, forbid_unknown_fields=True):
    """An offer that has been made, until a deal is closed or none is."""

    offer: Offer
    waiting: list[int]  # the seats that have not answered
    replies: dict[int, Offer | None] = {}  # each seat's terms; None: a refusal

    @property
    def next_speaker(self) -> int:
        return self.waiting[0] if self.waiting else self.offer.seat


class CattanState(State, forbid_unknown_fields=True):
    players: list[Player]
    terrains: list[str] = []
    numbers: list[int] = []  # 0: none
    harbours: list[int] = []  # the resource of each, or ANY
    sunk: list[int] = []
    owners: list[int] = []  # by corner
    sizes: list[int] = []  # by corner: 0, or the building's size
    roads: list[int] = []  # the owner, by edge
    drowned: list[tuple[int, Piece]] = []  # with the owner
    bank: list[int] = []
    deck: list[Card] = []  # drawn from at random
    played: list[Card] = []
    robber: int = NOWHERE  # his tile, or Cthulhu's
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
    talks: Talks | None = None
    totals: list[int] = []  # how often each total has been rolled

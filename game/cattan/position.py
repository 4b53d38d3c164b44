"""What follows from the state: sites, rates, production and points. Nothing here changes it."""

from collections.abc import Sequence
from operator import ge

from msgspec import Struct

from game.boards.data import CattanBoard
from game.cattan import box
from game.cattan.box import ANY, CITY, KINDS, PIPS, ROAD, SIZES, VILLAGE, YIELDS, Card, Piece, Title
from game.cattan.events import Harvest
from game.cattan.island import island_of
from game.cattan.state import CattanState, Player
from game.cattan.targets import Edge, Site
from game.core.data import NOBODY
from game.core.game import Game
from game.core.setup import Setup

_COLOURS = ("Blue", "Orange", "White", "Red", "Green", "Violet")
_BUILDINGS = {size: piece for piece, size in SIZES.items()}
_VICTORY_POINT = Card.VICTORY_POINT  # looking it up in the enum is slow


class Points(Struct, frozen=True):
    """By source (CAT-60)."""

    villages: int
    cities: int
    cards: int
    longest_road: int
    largest_army: int

    @property
    def total(self) -> int:
        return self.villages + self.cities + self.cards + self.longest_road + self.largest_army


class Position(Game[CattanState, CattanBoard]):
    """`game[seat]` is that seat's Player."""

    def __init__(self, setup: Setup, board: CattanBoard, state: CattanState) -> None:
        super().__init__(setup, board, state)
        self.island = island_of(board)
        self.classic = setup.options["rules"] == "classic"
        self.trading = setup.on("trading")
        self.target = int(setup.options["target"])
        # CAT-04: where nothing is stolen, every resource is gained and spent in public anyway.
        self.has_open_resources = not self.classic and not setup.on("steals")
        self.has_partners = box.is_large(len(self.seats))
        self.forget()

    def forget(self) -> None:
        """Drop what was worked out from the pieces and the numbers."""
        self._sites: dict[int, tuple[list[int], list[int]]] = {}
        self._buildings: dict[int, tuple[list[int], list[int]]] = {}
        self._rates: dict[int, list[int]] = {}
        self._yields: dict[int, list[tuple[int, Harvest]]] = {}
        self._pips: dict[int, list[int]] = {}  # by the blocked tile

    def __getitem__(self, seat: int) -> Player:
        return self.state.players[seat]

    def faction_name(self, seat: int) -> str:
        return _COLOURS[seat]

    def rivals(self, seat: int) -> list[int]:
        """In the order of play."""
        return [*self.seats[seat + 1 :], *self.seats[:seat]]

    # Cards

    def shows_hand(self, seat: int) -> bool:
        """False in a view that may not know this seat's resources."""
        return sum(self[seat].hand) == self[seat].held

    def holds(self, seat: int, cards: Sequence[int]) -> bool:
        return all(map(ge, self[seat].hand, cards))

    def rates(self, seat: int) -> list[int]:
        """CAT-40 to CAT-42: how many of each resource buy one card."""
        if seat not in self._rates:
            owners, ends = self.state.owners, self.island.ends
            kinds = [
                kind
                for harbour, kind in zip(self.board.harbours, self.state.harbours)
                if seat in (owners[ends[harbour.edge][0]], owners[ends[harbour.edge][1]])
            ]
            usual = box.ANY_HARBOUR_RATE if ANY in kinds else box.BANK_RATE
            self._rates[seat] = [box.OWN_HARBOUR_RATE if k in kinds else usual for k in KINDS]
        return self._rates[seat]

    def yields(self, number: int) -> list[tuple[int, Harvest]]:
        """With its owner, for each building beside this number, blocked or not."""
        if number not in self._yields:
            state, found = self.state, []
            for tile, token in enumerate(state.numbers):
                if token != number:
                    continue
                kind = YIELDS[state.terrains[tile]]
                for corner in self.board.tiles[tile].corners:
                    if size := state.sizes[corner]:
                        found.append((state.owners[corner], Harvest(tile, kind, size)))
            self._yields[number] = found
        return self._yields[number]

    def pips(self) -> list[int]:
        """By seat: the cards that 36 average rolls would call for, as the island stands."""
        state = self.state
        if state.robber not in self._pips:
            pips = self._pips[state.robber] = [0] * len(self.seats)
            for corner, size in enumerate(state.sizes):
                if size:
                    for tile in self.island.tiles_at[corner]:
                        if tile != state.robber:
                            pips[state.owners[corner]] += size * PIPS[state.numbers[tile]]
        return self._pips[state.robber]

    # Pieces

    def owner_at(self, site: Site) -> int:
        return (self.state.roads if isinstance(site, Edge) else self.state.owners)[site.index]

    def piece_at(self, site: Site) -> Piece:
        """There must be one."""
        return ROAD if isinstance(site, Edge) else _BUILDINGS[self.state.sizes[site.index]]

    def pieces_round(self, tile: int) -> list[Site]:
        return [site for site in self.island.sites_round(tile) if self.owner_at(site) != NOBODY]

    def pieces_standing(self) -> int:
        places = self.state.owners + self.state.roads
        return len(places) - places.count(NOBODY)

    def buildings(self, seat: int) -> list[int]:
        return self._buildings_and_villages(seat)[0]

    def villages(self, seat: int) -> list[int]:
        return self._buildings_and_villages(seat)[1]

    def _buildings_and_villages(self, seat: int) -> tuple[list[int], list[int]]:
        if seat not in self._buildings:
            state = self.state
            corners = [corner for corner, owner in enumerate(state.owners) if owner == seat]
            villages = [corner for corner in corners if state.sizes[corner] == SIZES[VILLAGE]]
            self._buildings[seat] = corners, villages
        return self._buildings[seat]

    def is_land(self, tiles: list[int]) -> bool:
        """Whether any of these tiles is."""
        sunk = self.state.sunk
        return not sunk or any(tile not in sunk for tile in tiles)

    def has_room(self, corner: int) -> bool:
        """CAT-23, STAR-52."""
        sizes = self.state.sizes
        if sizes[corner]:
            return False
        for _, other in self.island.links[corner]:
            if sizes[other]:
                return False
        return self.is_land(self.island.tiles_at[corner])

    def road_ends(self, seat: int) -> set[int]:
        """The corners that its roads touch."""
        ends = self.island.ends
        return {
            c for edge, owner in enumerate(self.state.roads) if owner == seat for c in ends[edge]
        }

    def sites(self, seat: int, piece: Piece) -> list[int]:
        """The edges or corners where it may build this, if it can pay."""
        if not self.state.players[seat].supply[piece]:
            return []
        if piece is CITY:
            return self.villages(seat)
        edges, corners = self.frontier(seat)
        return edges if piece is ROAD else corners

    def frontier(self, seat: int) -> tuple[list[int], list[int]]:
        """Where there is a place for its road (CAT-21), and where for its village (CAT-22)."""
        if seat not in self._sites:
            roads, owners, island = self.state.roads, self.state.owners, self.island
            reached = self.road_ends(seat)
            starts = [c for c in reached if owners[c] == NOBODY] + self.buildings(seat)
            edges = {edge for c in starts for edge, _ in island.links[c] if roads[edge] == NOBODY}
            if self.state.sunk:
                edges = {edge for edge in edges if self.is_land(island.tiles_along[edge])}
            self._sites[seat] = sorted(edges), sorted(filter(self.has_room, reached))
        return self._sites[seat]

    # Points

    @property
    def army_title(self) -> Title:
        return Title.LARGEST_ARMY if self.classic else Title.HIGH_PRIEST

    def knights_to_win_title(self) -> int:
        """CAT-54; and STAR-14 to STAR-16, which differ only in the prize."""
        holder = self.state.largest_army
        return box.LEAST_KNIGHTS if holder == NOBODY else self[holder].knights + 1

    def points_by_source(self, seat: int) -> Points:
        state = self.state
        buildings, villages = self._buildings_and_villages(seat)
        return Points(
            SIZES[VILLAGE] * len(villages),
            SIZES[CITY] * (len(buildings) - len(villages)),
            state.players[seat].cards.count(_VICTORY_POINT),
            box.TITLE_POINTS if state.longest_road == seat else 0,
            box.TITLE_POINTS if state.largest_army == seat and self.classic else 0,
        )

    def points(self, seat: int) -> int:
        return self.points_by_source(seat).total

    def shown_points(self, seat: int) -> int:
        """Without the Victory Point cards."""
        points = self.points_by_source(seat)
        return points.total - points.cards

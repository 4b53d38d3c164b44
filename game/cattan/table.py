"""The position, and the changes that any rule can make to it."""

from collections.abc import Sequence

from game.boards.data import RESOURCES, CattanBoard
from game.cattan.island import Island
from game.cattan.state import (
    ANY,
    CITY,
    KINDS,
    KNIGHT,
    NOBODY,
    POINTS_TO_WIN,
    ROAD,
    VICTORY_POINT,
    VILLAGE,
    YIELDS,
    CattanState,
    Player,
)
from game.core.game import Game
from game.core.setup import Setup
from game.core.words import listed

COLOURS = ("Blue", "Orange", "White", "Red", "Green", "Violet")


def cards_text(cards: Sequence[int]) -> str:
    return listed(f"{n} {name}" for n, name in zip(cards, RESOURCES) if n)


def single(kind: int, n: int = 1) -> list[int]:
    return [n * (other == kind) for other in KINDS]


class Table(Game[CattanState, CattanBoard]):
    """`game[seat]` is that seat's Player."""

    def __init__(self, setup: Setup, board: CattanBoard, state: CattanState) -> None:
        super().__init__(setup, board, state)
        self.island = Island.of(board)
        self.classic = setup.options["rules"] == "classic"
        self.trading = setup.on("trading")
        self.changed()

    def changed(self) -> None:
        """Forget what was worked out from the pieces."""
        self._sites: dict[int, tuple[list[int], list[int]]] = {}
        self.buildings_changed()

    def buildings_changed(self) -> None:
        self._rates: dict[int, list[int]] = {}
        self._yields: dict[int, list[tuple[int, int, int, int]]] = {}

    def __getitem__(self, seat: int) -> Player:
        return self.state.players[seat]

    def name(self, seat: int) -> str:
        return self.setup.seats[seat].name or COLOURS[seat]

    def card_name(self, card: str) -> str:
        return "Cultist" if card == KNIGHT and not self.classic else card

    def rivals(self, seat: int) -> list[int]:
        return [(seat + i) % len(self.seats) for i in self.seats[1:]]

    def tile_name(self, tile: int) -> str:
        number = self.state.numbers[tile]
        terrain = f"{self.state.terrains[tile]} {number or ''}".strip()
        return f"the {terrain} ({self.board.tiles[tile].name})"

    # Cards

    def gain(self, seat: int, kind: int, n: int = 1) -> None:
        """From the bank; a negative number goes back to it."""
        player = self.state.players[seat]
        player.hand[kind] += n
        player.held += n
        self.state.bank[kind] -= n

    def hand_over(self, giver: int, taker: int, cards: Sequence[int]) -> None:
        for kind, n in enumerate(cards):
            self.gain(giver, kind, -n)
            self.gain(taker, kind, n)

    def holds(self, seat: int, cards: Sequence[int]) -> bool:
        return all(have >= n for have, n in zip(self[seat].hand, cards))

    def rates(self, seat: int) -> list[int]:
        """CAT-40 to CAT-42: how many of each resource buy one card."""
        if seat not in self._rates:
            owners, ends = self.state.owners, self.island.ends
            kinds = [
                kind
                for harbour, kind in zip(self.board.harbours, self.state.harbours)
                if seat in (owners[ends[harbour.edge][0]], owners[ends[harbour.edge][1]])
            ]
            self._rates[seat] = [2 if kind in kinds else 3 if ANY in kinds else 4 for kind in KINDS]
        return self._rates[seat]

    def yields(self, number: int) -> list[tuple[int, int, int, int]]:
        """(tile, seat, resource, cards) for each building beside this number, blocked or not."""
        if number not in self._yields:
            state = self.state
            self._yields[number] = [
                (tile, state.owners[corner], YIELDS[state.terrains[tile]], state.sizes[corner])
                for tile, token in enumerate(state.numbers)
                if token == number
                for corner in self.board.tiles[tile].corners
                if state.sizes[corner]
            ]
        return self._yields[number]

    # Pieces

    def buildings(self, seat: int) -> list[int]:
        return [corner for corner, owner in enumerate(self.state.owners) if owner == seat]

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

    def sites(self, seat: int) -> tuple[list[int], list[int]]:
        """Where it may build a road (CAT-21), and where a village (CAT-22)."""
        if seat not in self._sites:
            roads, owners, island = self.state.roads, self.state.owners, self.island
            reached = {
                c for edge, owner in enumerate(roads) if owner == seat for c in island.ends[edge]
            }
            starts = [c for c in reached if owners[c] == NOBODY] + self.buildings(seat)
            edges = {edge for c in starts for edge, _ in island.links[c] if roads[edge] == NOBODY}
            if self.state.sunk:
                edges = {edge for edge in edges if self.is_land(island.tiles_along[edge])}
            self._sites[seat] = sorted(edges), sorted(filter(self.has_room, reached))
        return self._sites[seat]

    def set_road(self, edge: int, seat: int) -> None:
        """NOBODY takes it off, back to its owner's supply."""
        owner = self.state.roads[edge]
        self[owner if seat == NOBODY else seat].supply[ROAD] += 1 if seat == NOBODY else -1
        self.state.roads[edge] = seat
        self._sites.clear()

    def set_building(self, corner: int, seat: int, size: int) -> None:
        """Whatever stood there goes back to its owner's supply."""
        state = self.state
        for who, what, change in ((state.owners[corner], state.sizes[corner], 1), (seat, size, -1)):
            if what:
                self[who].supply[VILLAGE if what == 1 else CITY] += change
        state.owners[corner], state.sizes[corner] = seat if size else NOBODY, size
        self.changed()

    # Points

    def points_by_source(self, seat: int) -> dict[str, int]:
        state = self.state
        sizes = [state.sizes[corner] for corner in self.buildings(seat)]
        points = {"Villages": sizes.count(1), "Cities": 2 * sizes.count(2)}
        points["Cards"] = self[seat].cards.count(VICTORY_POINT)
        points["Longest Road"] = 2 * (state.longest_road == seat)
        return points | ({"Largest Army": 2 * (state.largest_army == seat)} if self.classic else {})

    def shown_points(self, seat: int) -> int:
        """Without the Victory Point cards."""
        state = self.state
        built = sum([size for size, owner in zip(state.sizes, state.owners) if owner == seat])
        return (
            built
            + 2 * (state.longest_road == seat)
            + 2 * (self.classic and state.largest_army == seat)
        )

    def points(self, seat: int) -> int:
        return self.shown_points(seat) + self[seat].cards.count(VICTORY_POINT)

    def record_scores(self) -> None:
        self.state.graph.append([self.shown_points(seat) for seat in self.seats])

    def check_win(self) -> None:
        """CAT-60, CAT-61."""
        seat = self.state.active
        if (points := self.points(seat)) >= POINTS_TO_WIN:
            self.state.graph.append([self.points(other) for other in self.seats])
            feat = "wins" if self.classic else "finishes the great temple, and wins"
            raise self.end((seat,), "points", f"{self.name(seat)} {feat} with {points} points.")

"""What touches what on a board, and the options that point at it, worked out once."""

from collections.abc import Sequence
from functools import cached_property

from game.boards.data import CattanBoard
from game.cattan.box import CITY, ROAD, VILLAGE, Piece
from game.cattan.moves import Awaken, Build, Destroy, MoveRobber
from game.cattan.targets import Corner, Edge, Place, Site, Tile
from game.core.questions import Option

_COMPASS = ("N", "NE", "SE", "S", "SW", "NW")
_SIDES = ("NE", "E", "SE", "SW", "W", "NW")


class Island:
    def __init__(self, board: CattanBoard) -> None:
        self.board, self.ends = board, board.edges
        self.tiles = [Tile(index) for index in range(len(board.tiles))]
        self.corners = [Corner(index) for index in range(len(board.corners))]
        self.edges = [Edge(index) for index in range(len(board.edges))]
        self.links: list[list[tuple[int, int]]] = [[] for _ in board.corners]  # (edge, far corner)
        for edge, (a, b) in enumerate(board.edges):
            self.links[a].append((edge, b))
            self.links[b].append((edge, a))
        self.tiles_at: list[list[int]] = [[] for _ in board.corners]
        self.tiles_along: list[list[int]] = [[] for _ in board.edges]
        # "C3", "C3.N" and "C3/NE". A corner or an edge has such an id from each of its tiles.
        self.places: dict[str, Place] = {}
        for index, tile in enumerate(board.tiles):
            self.places[tile.id] = self.tiles[index]
            for corner, edge, point, side in zip(tile.corners, tile.edges, _COMPASS, _SIDES):
                self.tiles_at[corner].append(index)
                self.tiles_along[edge].append(index)
                self.places[f"{tile.id}.{point}"] = self.corners[corner]
                self.places[f"{tile.id}/{side}"] = self.edges[edge]
        self.ids = {place: id_ for id_, place in self.places.items()}  # the last of each

    def tiles_of(self, site: Site) -> list[int]:
        return (self.tiles_along if isinstance(site, Edge) else self.tiles_at)[site.index]

    def sites_round(self, tile: int) -> list[Site]:
        """Its corners, and then its edges."""
        hexagon = self.board.tiles[tile]
        corners = [self.corners[corner] for corner in hexagon.corners]
        return [*corners, *[self.edges[edge] for edge in hexagon.edges]]

    @cached_property
    def builds(self) -> dict[Piece, list[Option]]:
        """By the index of the corner or edge."""
        sites: dict[Piece, Sequence[Site]] = {
            ROAD: self.edges,
            VILLAGE: self.corners,
            CITY: self.corners,
        }
        return {
            piece: [Option(f"{piece} {self.ids[site]}", Build(piece, site)) for site in each]
            for piece, each in sites.items()
        }

    @cached_property
    def robber_moves(self) -> list[Option]:
        return [Option(f"robber {self.ids[tile]}", MoveRobber(tile)) for tile in self.tiles]

    @cached_property
    def awakenings(self) -> list[Option]:
        return [Option(f"cthulhu {self.ids[tile]}", Awaken(tile)) for tile in self.tiles]

    @cached_property
    def destructions(self) -> dict[Site, Option]:
        sites: list[Site] = [*self.corners, *self.edges]
        return {site: Option(f"destroy {self.ids[site]}", Destroy(site)) for site in sites}


def island_of(board: CattanBoard) -> Island:
    """Kept on the board, since every view and fork needs it."""
    kept: dict[str, Island] = board.__dict__
    if "island" not in kept:
        kept["island"] = Island(board)
    return kept["island"]

"""What touches what on a board, worked out once."""

from functools import cached_property

from game.boards.data import CattanBoard
from game.core.decisions import Option

_COMPASS = ("N", "NE", "SE", "S", "SW", "NW")
_SIDES = ("NE", "E", "SE", "SW", "W", "NW")


class Island:
    def __init__(self, board: CattanBoard) -> None:
        self.board, self.ends = board, board.edges
        self.links: list[list[tuple[int, int]]] = [[] for _ in board.corners]  # (edge, far corner)
        for edge, (a, b) in enumerate(board.edges):
            self.links[a].append((edge, b))
            self.links[b].append((edge, a))
        self.tiles_at: list[list[int]] = [[] for _ in board.corners]
        self.tiles_along: list[list[int]] = [[] for _ in board.edges]
        self.corner_names, self.edge_names = [""] * len(board.corners), [""] * len(board.edges)
        for index, tile in enumerate(board.tiles):
            for corner, edge, point, side in zip(tile.corners, tile.edges, _COMPASS, _SIDES):
                self.tiles_at[corner].append(index)
                self.tiles_along[edge].append(index)
                self.corner_names[corner] = f"{tile.name}.{point}"
                self.edge_names[edge] = f"{tile.name}/{side}"
        self._options: dict[str, list[Option]] = {}

    @staticmethod
    def of(board: CattanBoard) -> "Island":
        """Kept on the board, since every view and fork needs it."""
        island: Island = board.__dict__.get("island") or board.__dict__.setdefault(
            "island", Island(board)
        )
        return island

    @cached_property
    def places(self) -> dict[str, int]:
        """Every name of every tile, corner and edge: "C3", "C3.N", "C3/NE"."""
        found = {}
        for index, tile in enumerate(self.board.tiles):
            found[tile.name] = index
            found |= {
                f"{tile.name}.{point}": corner for point, corner in zip(_COMPASS, tile.corners)
            }
            found |= {f"{tile.name}/{side}": edge for side, edge in zip(_SIDES, tile.edges)}
        return found

    def options(self, verb: str, kind: str) -> list[Option]:
        """One for each tile, corner or edge. Value and facts are (verb, kind, index)."""
        if verb + kind not in self._options:
            tiles = [tile.name for tile in self.board.tiles]
            names = {"tile": tiles, "corner": self.corner_names, "edge": self.edge_names}[kind]
            self._options[verb + kind] = [
                Option(
                    f"{verb.lower()} {name}",
                    f"{verb} at {name}",
                    (verb, kind, i),
                    verb,
                    (f"{kind}:{i}",),
                    facts=(verb, kind, i),
                )
                for i, name in enumerate(names)
            ]
        return self._options[verb + kind]

"""Where the island's places are on the screen."""

import math

from msgspec import Struct
from pygame import Vector2

from game.boards.data import CattanBoard, Point
from game.cattan.island import island_of
from game.cattan.targets import Corner, Edge, Place
from game.ui.table.camera import Pose
from game.ui.toolkit.inputs import Fixed


def point(vector: Vector2) -> Point:
    return vector.x, vector.y


def side_of(board: CattanBoard) -> float:
    """The length of an edge, in board pixels."""
    a, b = board.edges[0]
    return math.dist(board.corners[a], board.corners[b])


class Lens(Struct, frozen=True):
    """A board under the camera. It can be an input of `Canvas.cached`."""

    fixed: Fixed[CattanBoard]
    pose: Pose

    @property
    def board(self) -> CattanBoard:
        return self.fixed.value

    @property
    def side(self) -> float:
        return side_of(self.board) * self.pose.factor

    @property
    def sites(self) -> list[Corner | Edge]:
        island = island_of(self.board)
        return [*island.corners, *island.edges]

    def corner(self, corner: int) -> Point:
        return self.pose.to_screen(self.board.corners[corner])

    def tile(self, tile: int) -> Point:
        return self.pose.to_screen(self.board.tiles[tile].centre)

    def ends(self, edge: int) -> tuple[Vector2, Vector2]:
        a, b = self.board.edges[edge]
        return Vector2(self.corner(a)), Vector2(self.corner(b))

    def at(self, place: Place) -> Point:
        if isinstance(place, Edge):
            (ax, ay), (bx, by) = (self.board.corners[end] for end in self.board.edges[place.index])
            return self.pose.to_screen(((ax + bx) / 2, (ay + by) / 2))
        return self.corner(place.index) if isinstance(place, Corner) else self.tile(place.index)

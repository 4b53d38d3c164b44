"""Each area's ground, for drawing its outline and for finding it under the pointer."""

from collections.abc import Callable

from pygame import FRect

from game.boards import geometry
from game.boards.data import Point, WarsBoard
from game.boards.regions import regions_of
from game.ui.table.camera import Pose


class AreaShapes:
    def __init__(self, board: WarsBoard) -> None:
        self.is_painted = bool(board.stamps)
        self.regions = regions_of(board.shapes)
        self.outlines = list(map(geometry.outlines, self.regions))
        self._boxes = list(map(geometry.box, self.regions))
        self._hit_tests = list(map(geometry.hit_test, self.regions))

    def box(self, index: int, pose: Pose) -> FRect:
        """On the screen."""
        left, top, right, bottom = self._boxes[index]
        (x, y), (x2, y2) = pose.to_screen((left, top)), pose.to_screen((right, bottom))
        return FRect(x, y, x2 - x, y2 - y)

    def hit_test(self, index: int, pose: Pose) -> Callable[[Point], bool]:
        """Of a point on the screen."""
        return lambda point: self._hit_tests[index](pose.to_board(point))

"""The shapes of a board's areas, and the spots in them where pieces may stand."""

import math
from functools import lru_cache

from msgspec import Struct
from pygame import FRect

from game.boards import geometry
from game.boards.borders import cut_enclaves
from game.boards.data import Point, WarsBoard
from game.ui.wars.chips import GATE, STEP


class Measures(Struct, frozen=True):
    """How large things are on the screen, in points."""

    factor: float  # of one unit of the board
    step: float  # from one piece to the next
    labels: tuple[tuple[float, float], ...]  # of each area's name


class AreaShapes:
    def __init__(self, board: WarsBoard) -> None:
        self.board = board
        self.regions = cut_enclaves([geometry.region(area.shapes) for area in board.areas])
        self.boxes = [geometry.box(region) for region in self.regions]
        self.hit_tests = list(map(geometry.hit_test, self.regions))
        self.spots = lru_cache(maxsize=len(board.areas))(self._find_spots)

    def _find_spots(self, index: int, measures: Measures) -> tuple[list[Point], int]:
        """Nearest the `units` point first, and how many of them lie well inside the area."""
        factor, step, (width, height) = measures.factor, measures.step, measures.labels[index]
        area, region, pitch = self.board.areas[index], self.regions[index], step / factor
        inner = geometry.grown(region, -pitch * 0.3)
        clear = FRect(0, 0, (width + step * 0.8) / factor, (height + step * 0.95) / factor)
        clear.center = area.label
        bounds = FRect(0, 0, *self.board.size).inflate(-pitch * 1.3, -pitch * 0.9)
        grid = [
            (area.units[0] + i * pitch, area.units[1] + j * pitch)
            for i in range(-6, 7)
            for j in range(-5, 6)
        ]
        apart = (GATE / STEP + 0.9) * pitch / 2
        free = [
            p
            for p in grid
            if bounds.collidepoint(p)
            and not clear.collidepoint(p)
            and math.dist(p, area.gate) > apart
        ]
        free.sort(key=lambda p: math.hypot(p[0] - area.units[0], 1.3 * (p[1] - area.units[1])))
        inside = [p for p in free if geometry.holds(inner, p)]
        rest = sorted(
            (p for p in free if p not in inside), key=lambda p: not geometry.holds(region, p)
        )
        return inside + rest or [area.units], len(inside)

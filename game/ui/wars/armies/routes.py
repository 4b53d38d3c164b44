"""The way from one point of the board to another, which may lead through the seam."""

import math

from pygame import FRect

from game.boards.data import Point, WarsBoard
from game.boards.leeway import Leeway
from game.ui.table.effects import between

Leg = tuple[Point, Point]


def may_go_round(board: WarsBoard, origin: int, place: int) -> bool:
    """Only by areas at the seam: a long way elsewhere would seem to pass through them."""
    if not board.wrap or not {origin, place} <= set(range(len(board.areas))):
        return False
    edges = [_edges_touched(board, origin), _edges_touched(board, place)]
    if all(edges) or 2 in edges:
        return True
    passed = [_edges_touched(board, area) for area in _between(board, origin, place)]
    return 2 in passed or (any(edges) and bool(passed) and all(passed))


def _between(board: WarsBoard, origin: int, place: int) -> set[int]:
    """The areas by which they are two steps apart, if they are."""
    near = set(board.areas[origin].adjacent)
    return set() if place in near else near.intersection(board.areas[place].adjacent)


def _edges_touched(board: WarsBoard, area: int) -> int:
    xs = [x for shape in board.areas[area].shapes for x, _ in shape]
    reach = Leeway.for_size(board.size).slip
    return (min(xs) <= reach) + (max(xs) >= board.size[0] - reach)


def legs(start: Point, end: Point, seam: FRect | None) -> list[Leg]:
    """Straight there; or, given the board's box, out at one edge and in at the other."""
    if seam is None:
        return [(start, end)]
    out, back = (seam.left, seam.right) if start[0] < end[0] else (seam.right, seam.left)
    first, second = abs(out - start[0]), abs(end[0] - back)
    y = start[1] + (end[1] - start[1]) * first / max(1, first + second)
    return [(start, (out, y)), ((back, y), end)]


def travelled(route: list[Leg], share: float) -> list[Leg]:
    """The part that lies behind one who has gone this share of it."""
    left = share * sum(math.dist(*leg) for leg in route)
    behind: list[Leg] = []
    for start, end in route:
        length = math.dist(start, end)
        if left <= length:
            return [*behind, (start, between(start, end, left / length if length else 1))]
        behind.append((start, end))
        left -= length
    return behind

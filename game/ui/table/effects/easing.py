"""Where a thing in motion is, and how far it has come. A `share` runs from 0 to 1."""

import math

from game.boards.data import Point

# Timing


def span(share: float, start: float, end: float) -> float:
    """The share of one part of the time."""
    return min(1.0, max(0.0, (share - start) / (end - start)))


def staggered(share: float, index: int, count: int, spread: float = 0.4) -> float:
    """The share for one of several things that set out one after another."""
    if count < 2:
        return share
    start = spread * index / (count - 1)
    return span(share, start, start + 1 - spread)


def eased(share: float) -> float:
    """Slow at both ends."""
    return share * share * (3 - 2 * share)


def settling(share: float) -> float:
    """Quick, and then slow."""
    return 1 - (1 - share) ** 3


def presence(share: float, edge: float = 0.12) -> float:
    """An opacity that comes and goes."""
    return min(1.0, share / edge, (1 - share) / edge)


# Paths


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def arc(start: Point, end: Point, share: float, lift: float = 30) -> Point:
    """As a hand would carry it."""
    x, y = between(start, end, eased(share))
    return x, y - lift * math.sin(math.pi * share)


def row(centre: Point, count: int, step: float) -> list[Point]:
    return [(centre[0] + step * (i - (count - 1) / 2), centre[1]) for i in range(count)]

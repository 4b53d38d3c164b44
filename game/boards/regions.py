"""The ground that each area covers, once its islands and lakes are cut out."""

from collections.abc import Iterable
from functools import lru_cache

from game.boards import geometry
from game.boards.data import Shape
from game.boards.framing import Frame
from game.boards.geometry import Region
from game.boards.leeway import LEAST_SHAPE, Leeway


@lru_cache(4)  # several parts of the screen ask for the same
def regions_of(areas: tuple[tuple[Shape, ...], ...]) -> list[Region]:
    """A shape inside another area, but for a slip of the hand, is an island or a lake in that."""
    regions = [geometry.region(shapes) for shapes in areas]
    slip, sizes = Leeway.of(regions).slip, list(map(geometry.size, regions))
    around = [Frame(*geometry.box(whole)).widened(slip) for whole in regions]
    shapes = [shape for own in areas for shape in own]
    owners = [owner for owner, own in enumerate(areas) for _ in own]
    pieces, boxes = [geometry.region([s]) for s in shapes], list(map(geometry.bounds, shapes))
    beside: list[set[int]] = [set() for _ in shapes]
    for a, b in geometry.close_boxes(boxes, 0):
        beside[a].add(owners[b])
        beside[b].add(owners[a])
    for index in sorted(range(len(shapes)), key=lambda i: -geometry.size(pieces[i])):
        piece, owner, size = pieces[index], owners[index], geometry.size(pieces[index])
        for host in sorted(beside[index] - {owner}):
            if size >= 0.9 * sizes[host] or not around[host].surrounds(boxes[index]):
                continue
            outside = geometry.without(piece, regions[host])
            if geometry.size(outside) < size / 4 and not geometry.grown(outside, -slip / 2):
                regions[host] = geometry.without(regions[host], piece) or regions[host]
                # Its own area may have been cut away here, if it is a lake on an island.
                regions[owner] = geometry.joined(regions[owner], piece)
    return regions


def trimmed(
    areas: tuple[tuple[Shape, ...], ...], pairs: Iterable[tuple[int, int]]
) -> list[tuple[Shape, ...]]:
    """The larger of each pair gives up what they overlap in, so that their border is one line."""
    regions, shapes = regions_of(areas), list(areas)
    for pair in pairs:
        smaller, larger = sorted(pair, key=lambda index: geometry.size(regions[index]))
        overlap = geometry.common(regions[smaller], regions[larger])
        left = (geometry.without(geometry.region([shape]), overlap) for shape in shapes[larger])
        # Neither holes nor crumbs are shapes.
        paths = [path for part in left for path in part if geometry.size([path]) >= LEAST_SHAPE]
        shapes[larger] = tuple(map(tuple, geometry.outlines(paths))) or shapes[larger]
    return shapes

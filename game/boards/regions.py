"""The ground that each area covers, once its islands and lakes are cut out."""

from functools import lru_cache

from game.boards import geometry
from game.boards.data import Shape
from game.boards.framing import Frame
from game.boards.geometry import Region
from game.boards.leeway import Leeway


@lru_cache(4)  # several parts of the screen ask for the same
def regions_of(areas: tuple[tuple[Shape, ...], ...]) -> list[Region]:
    """A shape inside another area, but for a slip of the hand, is an island or a lake in that."""
    regions = [geometry.region(shapes) for shapes in areas]
    slip, sizes = Leeway.of(regions).overlap, list(map(geometry.size, regions))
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

"""Where areas touch or overlap."""

from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from game.boards import geometry
from game.boards.data import Point
from game.boards.geometry import Region
from game.boards.leeway import MIN_BORDER, NEAT, TOLERANCE, Leeway


class Pair(NamedTuple):
    a: int
    b: int
    shift: float  # of b, across the seam


def near_pairs(regions: list[Region], near: float, width: float) -> list[Pair]:
    """Those that have outlines close together; with a width, across the seam alone."""
    owners = [owner for owner, whole in enumerate(regions) for _ in whole]
    boxes, n = [geometry.box([path]) for whole in regions for path in whole], len(owners)
    if not width:
        close = (sorted((owners[a], owners[b])) for a, b in geometry.close_boxes(boxes, near))
        return sorted({Pair(a, b, 0) for a, b in close if a != b})
    boxes += [(left + width, top, right + width, bottom) for left, top, right, bottom in boxes]
    close = (sorted(pair) for pair in geometry.close_boxes(boxes, near))
    return sorted({Pair(owners[a], owners[b - n], width) for a, b in close if a < n <= b})


@dataclass
class Contacts:
    """Where the areas meet, on the board or across its seam."""

    regions: list[Region]
    leeway: Leeway
    width: float  # of a board whose seam this is, or 0
    borders: list[Pair] = field(default_factory=list)
    short: list[tuple[Pair, Point]] = field(default_factory=list)  # borders, but barely
    corners: list[tuple[Pair, Point]] = field(default_factory=list)  # too short for their overlap
    slips: list[Pair] = field(default_factory=list)  # overlaps that are forgiven, but would show
    overlaps: list[tuple[Pair, Point]] = field(default_factory=list)

    @classmethod
    def of(cls, regions: list[Region], leeway: Leeway, width: float = 0) -> "Contacts":
        contacts = cls(regions, leeway, width)
        # Only as they are needed, since few areas lie at the seam.
        reach = cache(lambda index: geometry.grown(regions[index], TOLERANCE / 2 + 0.25))
        for pair in near_pairs(regions, 2 * TOLERANCE, width):
            strips = geometry.common(reach(pair.a), geometry.shifted(reach(pair.b), pair.shift))
            contacts._judge(pair, strips)
        return contacts

    def _judge(self, pair: Pair, strips: Region) -> None:
        stretches, ends, doubt = geometry.stretches(strips), 1.5 * TOLERANCE, 0.0
        if pair.a != pair.b and _core(strips, NEAT):
            self._judge_overlap(pair, strips)
            # Two corners that overlap have an outline, but no border.
            ends += 2 * geometry.size(strips) / sum(stretches)
            doubt = self.leeway.overlap
        if max(stretches, default=0) - ends < MIN_BORDER:
            return
        if sum(stretches) - ends < MIN_BORDER + doubt:
            self.corners.append((pair, geometry.a_point_of(strips)))
        else:
            self.borders.append(pair)
            if sum(stretches) - ends < self.leeway.border:
                self.short.append((pair, geometry.a_point_of(strips)))

    def _judge_overlap(self, pair: Pair, strips: Region) -> None:
        smaller = min(geometry.size(self.regions[index]) for index in pair[:2])
        is_buried = geometry.size(strips) > smaller / 2
        if deep := strips if is_buried else _core(strips, self.leeway.overlap):
            self.overlaps.append((pair, geometry.a_point_of(deep)))
        else:
            self.slips.append(pair)


def _core(strips: Region, overlap: float) -> Region:
    """Where two areas overlap by more than this."""
    return geometry.grown(strips, -(overlap + TOLERANCE + 0.5) / 2)

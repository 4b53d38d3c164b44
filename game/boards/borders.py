"""Which areas share a stretch of border, and which only seem to."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from game.boards import geometry
from game.boards.data import Point, Shape
from game.boards.framing import Frame
from game.boards.geometry import Region
from game.boards.problems import Report

# What makes areas adjacent is measured in pixels, so no border hangs on the size of the map.
TOLERANCE = 4  # how far apart their outlines may be
MIN_BORDER = 24  # and for how long they must run together
_NEAT = 7.5  # the overlap that any map may have, and that takes nothing from a border's length


class Leeway(NamedTuple):
    """What an author can misjudge grows with the map, which is traced while zoomed out."""

    overlap: float  # the deepest that is forgiven
    gap: float  # the widest that is warned of
    border: float  # the shortest that is plainly meant

    @classmethod
    def of(cls, regions: list[Region]) -> "Leeway":
        return cls.for_size(Frame.round(map(geometry.box, regions)).size)

    @classmethod
    def for_size(cls, size: Point) -> "Leeway":
        side = max(size)
        return cls(max(_NEAT, side * 0.0075), max(MIN_BORDER, side * 0.02), side * 0.012)


class Pair(NamedTuple):
    a: int
    b: int
    shift: float  # of b, across the seam


def _near_pairs(regions: list[Region], near: float, width: float = 0) -> Iterator[Pair]:
    """Those whose boxes come close; with a width, across the seam alone. A sweep along x."""
    boxes = [(*geometry.box(whole), index, 0.0) for index, whole in enumerate(regions)]
    if width:
        boxes += [(x + width, y, x2 + width, y2, i, width) for x, y, x2, y2, i, _ in boxes]
    boxes.sort()
    for i, (_, top, right, bottom, a, shift_a) in enumerate(boxes):
        for left_b, top_b, _, bottom_b, b, shift_b in boxes[i + 1 :]:
            if left_b > right + near:
                break
            if top_b < bottom + near and top < bottom_b + near and shift_a + shift_b == width:
                yield Pair(b, a, width) if shift_a else Pair(a, b, width)


@lru_cache(4)  # several parts of the screen ask for the same
def regions_of(areas: tuple[tuple[Shape, ...], ...]) -> list[Region]:
    """A shape inside another area, but for a slip of the hand, is an island or a lake in that."""
    regions = [geometry.region(shapes) for shapes in areas]
    slip, sizes = Leeway.of(regions).overlap, list(map(geometry.size, regions))
    around = [Frame(*geometry.box(whole)).widened(slip) for whole in regions]
    pieces = [(geometry.region([s]), owner) for owner, shapes in enumerate(areas) for s in shapes]
    for piece, owner in sorted(pieces, key=lambda each: -geometry.size(each[0])):
        box, size = geometry.box(piece), geometry.size(piece)
        for host, frame in enumerate(around):
            if host == owner or size >= 0.9 * sizes[host] or not frame.surrounds(box):
                continue
            outside = geometry.without(piece, regions[host])
            if geometry.size(outside) < size / 4 and not geometry.grown(outside, -slip / 2):
                regions[host] = geometry.without(regions[host], piece) or regions[host]
                # Its own area may have been cut away here, round a lake on an island.
                regions[owner] = geometry.joined(regions[owner], piece)
    return regions


@dataclass
class Contacts:
    """Where the areas meet, on the board or across its seam."""

    regions: list[Region]
    leeway: Leeway
    borders: list[Pair] = field(default_factory=list)
    short: list[tuple[Pair, Point]] = field(default_factory=list)  # borders, but barely
    overlaps: list[tuple[Pair, Point]] = field(default_factory=list)
    apart: list[Pair] = field(default_factory=list)

    @classmethod
    def of(cls, regions: list[Region], leeway: Leeway, width: float = 0) -> "Contacts":
        contacts = cls(regions, leeway)
        reach = [geometry.grown(whole, TOLERANCE / 2 + 0.25) for whole in regions]
        for pair in _near_pairs(regions, leeway.gap, width):
            strips = geometry.common(reach[pair.a], geometry.shifted(reach[pair.b], pair.shift))
            contacts._judge(pair, strips)
        return contacts

    def _judge(self, pair: Pair, strips: Region) -> None:
        stretches, ends = geometry.stretches(strips), 1.5 * TOLERANCE
        if pair.a != pair.b and _core(strips, _NEAT):
            smaller = min(geometry.size(self.regions[index]) for index in pair[:2])
            is_buried = geometry.size(strips) > smaller / 2
            if deep := strips if is_buried else _core(strips, self.leeway.overlap):
                self.overlaps.append((pair, geometry.a_point_of(deep)))
            # Two corners that overlap have an outline, but no border.
            ends += 2 * geometry.size(strips) / sum(stretches) + self.leeway.overlap
        if max(stretches, default=0) - ends < MIN_BORDER:
            self.apart.append(pair)
            return
        self.borders.append(pair)
        if sum(stretches) - ends < self.leeway.border:
            self.short.append((pair, geometry.a_point_of(strips)))

    def gap_between(self, pair: Pair) -> Point | None:
        """Where the two run side by side with no area between them. A wider gap must be longer."""
        widest = self.leeway.gap
        first, second = self.regions[pair.a], geometry.shifted(self.regions[pair.b], pair.shift)
        a, b = geometry.box(first), geometry.box(second)
        low = (max(a[axis], b[axis]) - widest for axis in (0, 1))
        window = Frame(*low, *(min(a[axis], b[axis]) + widest for axis in (2, 3)))
        first, second = geometry.within(first, window), geometry.within(second, window)
        for width in (widest / 4, widest / 2, widest):
            gap = geometry.common(*(geometry.grown(each, width * 0.55) for each in (first, second)))
            least = MIN_BORDER + 2 * width
            for whole in self.regions:
                if geometry.longest_stretch(gap) < least:
                    break
                for shift in {0, pair.shift}:
                    gap = geometry.without(gap, geometry.shifted(whole, shift))
            if geometry.longest_stretch(gap) >= least:
                return geometry.a_point_of(gap)
        return None


def _core(strips: Region, overlap: float) -> Region:
    """Where two areas overlap by more than this."""
    return geometry.grown(strips, -(overlap + TOLERANCE + 0.5) / 2)


def shared_borders(
    found: list[Contacts], names: list[str], settled: set[tuple[int, int]], report: Report
) -> set[tuple[int, int]]:
    """Pairs in both orders. Nothing is warned of for those that the author has `settled`."""
    pairs = {(a, b) for contacts in found for a, b, _ in contacts.borders if a != b}
    pairs |= {(b, a) for a, b in pairs}
    for contacts in found:
        for (a, b, _), at in contacts.overlaps:
            report.problem(
                f"{names[a]} overlaps {names[b]}. Drag their points onto one border.", at
            )
        for (a, b, _), at in contacts.short:
            if a != b and (a, b) not in settled:
                report.warn(
                    f"{names[a]} and {names[b]} barely touch, but are adjacent. "
                    'Part them, or set "adjacent" or "not_adjacent".',
                    at,
                )
        for pair in contacts.apart:
            is_open = pair.a != pair.b and pair[:2] not in pairs and pair[:2] not in settled
            if is_open and (gap := contacts.gap_between(pair)):
                where = " across the edge" if pair.shift else ""
                report.warn(
                    f"{names[pair.a]} and {names[pair.b]} almost share a border{where}, but are "
                    'not adjacent. Close the gap, or set "adjacent" or "not_adjacent".',
                    gap,
                )
    return pairs

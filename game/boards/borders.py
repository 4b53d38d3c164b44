"""Which areas share a stretch of border, and which only seem to."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from game.boards import geometry
from game.boards.data import Point
from game.boards.framing import Frame
from game.boards.geometry import Box, Region
from game.boards.leeway import MIN_BORDER, NEAT, TOLERANCE, Leeway
from game.boards.problems import Report


class Pair(NamedTuple):
    a: int
    b: int
    shift: float  # of b, across the seam


def _near_pairs(regions: list[Region], near: float, width: float) -> list[Pair]:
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
    borders: list[Pair] = field(default_factory=list)
    short: list[tuple[Pair, Point]] = field(default_factory=list)  # borders, but barely
    corners: list[tuple[Pair, Point]] = field(default_factory=list)  # too short for their overlap
    slips: list[Pair] = field(default_factory=list)  # overlaps that are forgiven, but would show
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
        stretches, ends, doubt = geometry.stretches(strips), 1.5 * TOLERANCE, 0.0
        if pair.a != pair.b and _core(strips, NEAT):
            self._judge_overlap(pair, strips)
            # Two corners that overlap have an outline, but no border.
            ends += 2 * geometry.size(strips) / sum(stretches)
            doubt = self.leeway.overlap
        length = max(stretches, default=0) - ends
        if length < MIN_BORDER:
            self.apart.append(pair)
        elif sum(stretches) - ends < MIN_BORDER + doubt:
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

    @cached_property
    def _boxes(self) -> list[Box]:
        return [geometry.box(whole) for whole in self.regions]

    def gap_between(self, pair: Pair) -> Point | None:
        """Where the two run side by side with no area between them. A wider gap must be longer."""
        widest = self.leeway.gap
        first, second = self.regions[pair.a], geometry.shifted(self.regions[pair.b], pair.shift)
        window = Frame(*self._boxes[pair.a]).widened(widest)
        second = geometry.within(second, window)
        if not second:
            return None
        first = geometry.within(first, Frame(*geometry.box(second)).widened(widest))
        for width in (widest / 4, widest / 2, widest):
            gap = geometry.common(*(geometry.grown(each, width * 0.55) for each in (first, second)))
            least = MIN_BORDER + 2 * width
            if geometry.longest_stretch(gap) >= least:
                gap = self._uncovered(gap, pair.shift)
            if geometry.longest_stretch(gap) >= least:
                return geometry.a_point_of(gap)
        return None

    def _uncovered(self, gap: Region, width: float) -> Region:
        left, top, right, bottom = geometry.box(gap)
        for shift in {0, width}:
            window = Frame(left - shift, top, right - shift, bottom)
            for whole, box in zip(self.regions, self._boxes):
                if gap and window.meets(box):
                    gap = geometry.without(gap, geometry.shifted(whole, shift) if shift else whole)
        return gap


def _core(strips: Region, overlap: float) -> Region:
    """Where two areas overlap by more than this."""
    return geometry.grown(strips, -(overlap + TOLERANCE + 0.5) / 2)


def shared_borders(
    found: list[Contacts], names: list[str], settled: set[tuple[int, int]], report: Report
) -> set[tuple[int, int]]:
    """Pairs in both orders. Nothing is warned of for those that the author has `settled`."""
    pairs = {(a, b) for contacts in found for a, b, _ in contacts.borders if a != b}
    pairs |= {(b, a) for a, b in pairs}

    def warn(pair: Pair, fault: str, cure: str, at: Point) -> None:
        advice = f'{cure}, or set "adjacent" or "not_adjacent".'
        report.warn(f"{names[pair.a]} and {names[pair.b]} {fault}. {advice}", at)

    def is_open(pair: Pair) -> bool:
        return pair.a != pair.b and pair[:2] not in settled

    for contacts in found:
        for (a, b, _), at in contacts.overlaps:
            advice = "Drag their points onto one border."
            report.problem(f"{names[a]} overlaps {names[b]}. {advice}", at)
        for pair, at in contacts.short:
            if is_open(pair):
                warn(pair, "barely touch, but are adjacent", "Part them", at)
        for pair, at in contacts.corners:
            if is_open(pair) and pair[:2] not in pairs:
                warn(pair, "meet as corners, and are not adjacent", "Trace them closer", at)
        for pair in contacts.apart:
            if is_open(pair) and pair[:2] not in pairs and (gap := contacts.gap_between(pair)):
                where = " across the edge" if pair.shift else ""
                fault = f"almost share a border{where}, but are not adjacent"
                warn(pair, fault, "Close the gap", gap)
    return pairs

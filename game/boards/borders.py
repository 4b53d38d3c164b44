"""Which areas share a border, and warnings of those that only seem to."""

from collections.abc import Iterator

from game.boards import geometry
from game.boards.contacts import Contacts, Pair, near_pairs
from game.boards.data import Point
from game.boards.framing import Frame
from game.boards.geometry import Region
from game.boards.leeway import MIN_BORDER
from game.boards.problems import Report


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
        for pair, at in _gaps(contacts, pairs | settled):
            where = " across the edge" if pair.shift else ""
            warn(pair, f"almost share a border{where}, but are not adjacent", "Close the gap", at)
    return pairs


def _gaps(contacts: Contacts, known: set[tuple[int, int]]) -> Iterator[tuple[Pair, Point]]:
    """Where two areas run side by side with none between them."""
    regions, widest, width = contacts.regions, contacts.leeway.gap, contacts.width
    covered = [path for whole in regions for path in whole]
    covered += geometry.shifted(covered, width) if width else []
    void = geometry.without(geometry.rectangle(geometry.box(covered)), covered)
    void = [path for path in void if geometry.longest_stretch([path]) >= MIN_BORDER]
    for pair in near_pairs(regions, widest, width) if void else ():
        if pair.a != pair.b and pair[:2] not in known:
            second = geometry.shifted(regions[pair.b], pair.shift)
            if at := _gap(regions[pair.a], second, void, widest):
                yield pair, at


def _gap(first: Region, second: Region, void: Region, widest: float) -> Point | None:
    """A wider gap must be longer, or every corner would have one."""
    second = geometry.within(second, Frame(*geometry.box(first)).widened(widest))
    if not second:
        return None
    first = geometry.within(first, Frame(*geometry.box(second)).widened(widest))
    for width in (widest / 4, widest / 2, widest):
        between = geometry.common(*(geometry.grown(each, width * 0.55) for each in (first, second)))
        least = MIN_BORDER + 2 * width
        if geometry.longest_stretch(between) >= least:
            gap = geometry.common(between, void)
            if geometry.longest_stretch(gap) >= least:
                return geometry.a_point_of(gap)
    return None

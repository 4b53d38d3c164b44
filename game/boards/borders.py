"""Which areas share a stretch of border."""

from collections.abc import Iterator

from game.boards import geometry
from game.boards.geometry import Region
from game.boards.problems import Report

TOLERANCE = 4  # pixels that hand-drawn borders may be apart, or overlap
MIN_BORDER = 24
NEAR_MISS = 16


def _near_pairs(regions: list[Region], width: float) -> Iterator[tuple[int, int, float]]:
    """Those whose boxes come close, the second shifted by the third value. A sweep along x."""
    boxes = []
    for index, whole in enumerate(regions):
        left, top, right, bottom = geometry.box(whole)
        boxes.append((left, right, top, bottom, index, 0.0))
        if width and left < NEAR_MISS:
            boxes.append((left + width, right + width, top, bottom, index, width))
    boxes.sort()
    for i, (_, right, top, bottom, a, shift_a) in enumerate(boxes):
        for left_b, _, top_b, bottom_b, b, shift_b in boxes[i + 1 :]:
            if left_b > right + NEAR_MISS:
                break
            close = top_b < bottom + NEAR_MISS and top < bottom_b + NEAR_MISS
            if close and a != b and not (shift_a and shift_b):
                yield (b, a, shift_a) if shift_a else (a, b, shift_b)


def cut_enclaves(regions: list[Region]) -> list[Region]:
    """A shape that lies wholly inside another is an island or a lake in it."""
    cut = regions[:]
    for a, b, _ in _near_pairs(regions, 0):
        inner, outer = sorted((a, b), key=lambda i: geometry.size(regions[i]))
        smaller = geometry.size(regions[inner]) < 0.9 * geometry.size(regions[outer])
        if smaller and not geometry.grown(geometry.without(regions[inner], regions[outer]), -1):
            cut[outer] = geometry.without(cut[outer], regions[inner]) or cut[outer]
    return cut


def shared_borders(
    regions: list[Region],
    names: list[str],
    wrap_width: float,
    settled: set[tuple[int, int]],
    report: Report,
) -> set[tuple[int, int]]:
    """Pairs in both orders. Near misses are not reported for the `settled` pairs."""
    reach = [geometry.grown(whole, TOLERANCE / 2 + 0.25) for whole in regions]
    pairs, missed = set(), []
    for a, b, shift in _near_pairs(regions, wrap_width):
        strips = geometry.common(reach[a], geometry.shifted(reach[b], shift))
        if overlap := geometry.grown(strips, -1.5 * TOLERANCE):
            advice = "Drag their points onto one border."
            report.problem(
                f"{names[a]} overlaps {names[b]}. {advice}", geometry.a_point_of(overlap)
            )
        if geometry.longest_stretch(strips) - 2 * TOLERANCE >= MIN_BORDER - TOLERANCE / 2:
            pairs |= {(a, b), (b, a)}
        else:
            missed.append((a, b, shift))
    for a, b, shift in missed:
        if (a, b) not in pairs and (a, b) not in settled:
            wide = geometry.grown(regions[a], NEAR_MISS)
            strips = geometry.common(wide, geometry.shifted(regions[b], shift))
            if geometry.longest_stretch(strips) >= MIN_BORDER + 4 * NEAR_MISS:
                report.warn(
                    f"{names[a]} and {names[b]} almost share a border, but are not adjacent. "
                    'Close the gap, or set "adjacent" or "not_adjacent".',
                    geometry.a_point_of(strips),
                )
    return pairs

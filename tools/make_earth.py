"""Write the five Earth boards to maps/. Run as `python -m tools.make_earth`."""

import math
import random
import re
from collections.abc import Iterator
from itertools import pairwise

from tools import earth_sketch as sketch
from tools.wars_tmx import Drawn, Point, Ring, points_of, write_board

STEP = 14  # px between the points of a coast or a frontier
ROUGH = 2.6  # px that those may stray from the sketch


def is_ocean(name: str) -> bool:
    return name.endswith(("Ocean", "Sea", "Atlantic", "Pacific"))


def _entries(text: str) -> Iterator[tuple[str, list[Point]]]:
    for head, points in re.findall(r"^(\S.*?):([\d,\s]+)$", text, re.MULTILINE):
        yield head, points_of(points)


def _roughened(line: list[Point]) -> list[Point]:
    points = line[:1]
    for a, b in pairwise(line):
        dice, count = random.Random(f"{a}{b}"), max(1, round(math.dist(a, b) / STEP))
        start, way = complex(*a), complex(*b) - complex(*a)
        for index in range(1, count):
            at = start + way * index / count + way / abs(way) * 1j * dice.uniform(-ROUGH, ROUGH)
            points.append((round(at.real), round(at.imag)))
        points.append(b)
    return points


def _smoothed(line: list[Point]) -> list[Point]:
    """With each corner cut off, twice."""
    points = [complex(*point) for point in line]
    for _ in range(2):
        cuts = [a + (b - a) * share for a, b in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cuts[1:-1], points[-1]]
    return [(round(point.real), round(point.imag)) for point in points]


def _rings(lines: list[list[Point]]) -> list[Ring]:
    left, rings = lines[:], []
    while left:
        ring = left.pop(0)[:]
        while ring[-1] != ring[0]:
            line = next(line for line in left if ring[-1] in (line[0], line[-1]))
            left.remove(line)
            ring += line[1:] if line[0] == ring[-1] else line[-2::-1]
        rings.append(ring[:-1])
    return rings


def outlines(joined: dict[str, str]) -> dict[str, list[Ring]]:
    """The shapes of each area once some are joined. Neighbours share their points."""
    lines: dict[str, list[list[Point]]] = {}
    for head, line in _entries(sketch.BORDERS):
        sides = [joined.get(name, name) for name in map(str.strip, head.split("|")) if name]
        if len(sides) == 2:
            line = _smoothed(line) if all(map(is_ocean, sides)) else _roughened(line)
        if len(set(sides)) == len(sides):
            for name in sides:
                lines.setdefault(name, []).append(line)
    shapes = {name: _rings(own) for name, own in lines.items()}
    for head, ring in _entries(sketch.ISLANDS):
        name = head.partition(" (")[0]
        shapes[joined.get(name, name)].append(_roughened([*ring, ring[0]])[:-1])
    return shapes


def _areas(layout: sketch.Layout) -> Iterator[Drawn]:
    shapes = outlines(layout.joined)
    for name, region in sketch.AREAS.items():
        if name in shapes:
            facts: dict[str, str | bool] = {
                "ocean": is_ocean(name),
                "glyph": region.glyph,
                "starts": layout.starts.get(name, region.starts),
                "ground": region.ground,
                "color": region.colour,
            }
            anchors = dict(zip(("label", "gate", "units"), points_of(region.anchors), strict=True))
            yield Drawn(name, shapes[name], facts, anchors)


def main() -> None:
    for layout in sketch.LAYOUTS:
        write_board(layout.file, {"title": layout.title, "players": layout.players}, _areas(layout))


if __name__ == "__main__":
    main()

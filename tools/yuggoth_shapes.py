"""Turn the sketch of Yuggoth into curving outlines, and find room in them for the pieces."""

import math
import random
from itertools import pairwise

from tools.wars_tmx import HEIGHT, WIDTH, Point, points_of
from tools.yuggoth_sketch import OUTLINES

Edge = tuple[Point, Point]
STEP = 17  # px between the points of a curve
GRID = 5  # px between the places tried for a name


def outlines(steps: tuple[dict[str, str], ...]) -> dict[str, list[list[Point]]]:
    """The shapes of each area once the steps have joined some. Neighbours share their points."""
    owner: dict[Edge, str] = {}
    for name, text in OUTLINES.items():
        for step in steps:
            name = step.get(name, name)
        ring = points_of(text)
        owner |= dict.fromkeys(pairwise([*ring, ring[0]]), name)
    owner = {(a, b): name for (a, b), name in owner.items() if owner.get((b, a)) != name}
    return {
        name: [_traced(ring, owner) for ring in _rings([e for e in owner if owner[e] == name])]
        for name in dict.fromkeys(owner.values())
    }


def _rings(edges: list[Edge]) -> list[list[Point]]:
    """Outer rings only: what fills a hole is an enclave, and lies on top."""
    following = dict(edges)
    rings = []
    while following:
        ring = [next(iter(following))]
        while (point := following.pop(ring[-1])) != ring[0]:
            ring.append(point)
        if sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*ring, ring[0]])) > 0:
            rings.append(ring)
    return rings


def _traced(ring: list[Point], owner: dict[Edge, str]) -> list[Point]:
    points: list[Point] = []
    for a, b in pairwise([*ring, ring[0]]):
        points += (_curve(a, b, owner) if a < b else _curve(b, a, owner)[::-1])[:-1]
    return points


def _kind(a: Point, b: Point, owner: dict[Edge, str]) -> str:
    sides = [owner.get((a, b), ""), owner.get((b, a), "")]
    if not all(sides) or any("Pyramid" in side for side in sides):
        return "straight"
    return ("land", "coast", "sea")[sum(side.endswith("Sea") for side in sides)]


def _heading(a: Point, b: Point, owner: dict[Edge, str]) -> complex:
    """The direction in which the border leaves a for b. A coast runs on through a junction."""
    kind = _kind(a, b, owner)
    onward = [q for p, q in owner if p == a and q != b and _kind(p, q, owner) == kind]
    ahead = complex(*b) - complex(*a)
    ahead /= abs(ahead)
    if len(onward) == 1:
        behind = complex(*a) - complex(*onward[0])
        ahead += behind / abs(behind)
    return ahead / abs(ahead)


def _curve(a: Point, b: Point, owner: dict[Edge, str]) -> list[Point]:
    kind = _kind(a, b, owner)
    if kind == "straight":
        return [a, b]
    start, end, length = complex(*a), complex(*b), math.dist(a, b)
    near = start + _heading(a, b, owner) * length / 3
    far = end + _heading(b, a, owner) * length / 3
    dice = random.Random(f"{a}{b}")
    sway = dice.choice((-1, 1)) * length * 0.05
    bays, phase = length / dice.uniform(11, 17), dice.uniform(0, math.tau)
    rough = {"coast": 6.0, "land": 4.0, "sea": 0.0}[kind]
    count = max(2, round(length / STEP))
    points = []
    for index in range(count + 1):
        t = index / count
        u = 1 - t
        point = u**3 * start + 3 * u * u * t * near + 3 * u * t * t * far + t**3 * end
        aside = sway * math.sin(math.tau * t)
        aside += rough * (math.sin(bays * t + phase) + dice.uniform(-0.35, 0.35))
        point += (end - start) / length * 1j * aside * math.sin(math.pi * t) ** 0.7
        points.append((round(point.real), round(point.imag)))
    return _thinned(points)


def _thinned(points: list[Point]) -> list[Point]:
    """Without the points that barely bend the line, so the border is easy to edit."""
    kept = [points[0]]
    for (x, y), (bx, by) in pairwise(points[1:]):
        ax, ay = kept[-1]
        if abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) > 1.5 * math.hypot(bx - ax, by - ay):
            kept.append((x, y))
    return [*kept, points[-1]]


def _spans(rings: list[list[Point]], y: float) -> list[tuple[float, float]]:
    crossings = sorted(
        ax + (bx - ax) * (y - ay) / (by - ay)
        for ring in rings
        for (ax, ay), (bx, by) in pairwise([*ring, ring[0]])
        if (ay <= y) != (by <= y)
    )
    return list(zip(crossings[::2], crossings[1::2]))


def anchors(rings: list[list[Point]], headroom: int = 0) -> dict[str, Point]:
    """Where the name, the Gate and the chips have most room, below any headroom for a landmark.

    Rings inside others are holes.
    """
    spans = [_spans(rings, y + 0.5) for y in range(0, HEIGHT, GRID)]

    def room(x: int, top: int, bottom: int) -> float:
        """The half-width of the widest box centred on x between two heights."""
        if top < 0 or bottom >= HEIGHT:
            return 0
        return min(
            max((min(x - left, right - x) for left, right in row), default=0)
            for row in spans[top // GRID : bottom // GRID + 1]
        )

    def score(place: Point) -> float:
        x, y = place
        if (name := room(x, y - 36, y + 32)) < 50 or room(x, y - 36 - headroom, y) < 15:
            return 0
        pieces = room(x, y + 32, y + 108)
        spare = min(room(x, y + 108, y + 160), 140) + min(room(x, y - 60, y - 36), 140) / 2
        return 6 * min(name, pieces, 100) + min(name, 150) + min(pieces, 190) + max(spare, 0) / 2

    places = [(x, y) for y in range(40, HEIGHT, GRID) for x in range(50, WIDTH, GRID)]
    xs, ys = zip(*(point for ring in rings for point in ring))
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    scores = {(x, y): score((x, y)) for x, y in places if left < x < right and top < y < bottom}
    # A large area has many equally good places: take the one nearest to their middle.
    least = max(scores.values()) - 2
    best = [place for place in scores if scores[place] >= least]
    middle = [sum(axis) / len(best) for axis in zip(*best)]
    x, y = min(best, key=lambda place: math.dist(place, middle))
    half = round(min(max(room(x, y + 36, y + 104), 95), 130))
    return {"label": (x, y), "gate": (x - half + 40, y + 70), "units": (x + 38, y + 70)}

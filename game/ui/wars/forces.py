"""Where the pieces stand in each area."""

from collections.abc import Callable, Sequence

from msgspec import Struct, structs
from pygame import FRect

from game.boards.data import Point
from game.ui.wars.chips import GREAT, Base, GateBase, bases_in, gate_base, grouped
from game.ui.wars.shapes import AreaShapes, Measures
from game.wars.model.moves import Chip
from game.wars.model.table import Table

_APART = 0.8  # of a step: the least between the middles of two pieces


class Contents(Struct, frozen=True):
    """All that stands in one area."""

    gate: GateBase | None
    bases: tuple[Base, ...]
    tokens: tuple[str, ...]
    chips: frozenset[Chip]


class Forces(Struct, frozen=True):
    """An area's contents, each thing with its point on the board."""

    gate: GateBase | None
    gate_at: Point
    bases: tuple[tuple[Base, Point], ...]
    tokens: tuple[tuple[str, Point], ...]
    chips: frozenset[Chip]
    room: int = 0  # how many of its bases and tokens can stand well inside the area
    strays: tuple[Point, ...] = ()  # the points of those that found no room in it at all

    @property
    def points(self) -> list[Point]:
        return [at for _, at in self.bases] + [at for _, at in self.tokens]

    def standing_at(self, points: Sequence[Point], holds: Callable[[Point], bool]) -> "Forces":
        bases = tuple(zip((base for base, _ in self.bases), points))
        tokens = tuple(zip((token for token, _ in self.tokens), points[len(bases) :]))
        strays = tuple(at for at in points if not holds(at))
        return structs.replace(self, bases=bases, tokens=tokens, strays=strays)


class Inventory:
    """Most areas hold what they held in the last view, and are not gone through again."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[object, Contents]] = {}

    def take(self, view: Table) -> list[Contents]:
        keepers = {gate.keeper for gate in view.state.gates}
        return [self._of(view, index, keepers) for index in range(len(view.board.areas))]

    def _of(self, view: Table, index: int, keepers: set[int | None]) -> Contents:
        units = view.at(index)
        tokens = tuple(piece for piece, areas in view.state.tokens.items() if index in areas)
        looks = [(u.id, u.owner, u.kind_id, u.dormant, u.id in keepers) for u in units]
        gate = gate_base(view, index)
        key = looks, gate, tokens
        if index not in self._known or self._known[index][0] != key:
            chips = frozenset(map(view.chip, units))
            self._known[index] = key, Contents(gate, bases_in(view, index), tokens, chips)
        return self._known[index][1]


def arrange(shapes: AreaShapes, measures: Measures, index: int, contents: Contents) -> Forces:
    """As if no other area had pieces."""
    gate, tokens, chips = contents.gate, contents.tokens, contents.chips
    gate_at = shapes.board.areas[index].gate
    if not (tokens or chips):
        return Forces(gate, gate_at, (), (), chips)
    spots, room = shapes.spots(index, measures)
    if not gate:
        spots, room = [*spots[:room], gate_at, *spots[room:]], room + 1
    bases = grouped(contents.bases, room - len(tokens))
    points = [spots[i % len(spots)] for i in range(len(bases) + len(tokens))]
    gods = [at for base, at in zip(bases, points) if base.is_great]
    points = [_make_way(at, gods, measures.step / measures.factor) for at in points]
    laid_tokens = tuple(zip(tokens, points[len(bases) :]))
    strays = tuple(at for at in points if not shapes.hit_tests[index](at))
    return Forces(gate, gate_at, tuple(zip(bases, points)), laid_tokens, chips, room, strays)


def _make_way(at: Point, gods: list[Point], pitch: float) -> Point:
    """A Great Old One is wider than its spot, so the rest of its row steps aside."""
    x, y = at
    sides = sum((x > gx) - (x < gx) for gx, gy in gods if abs(y - gy) < pitch / 2)
    return x + sides * pitch * (GREAT - 1) / 2, y


def parted(shapes: AreaShapes, measures: Measures, areas: Sequence[Forces]) -> list[Forces]:
    """Of two pieces that would cover each other, the one with less right to its spot moves on."""
    side = _APART * measures.step / measures.factor

    def box(at: Point) -> FRect:
        return FRect(*at, side, side)

    points = [forces.points for forces in areas]
    taken = [box(forces.gate_at) for forces in areas if forces.gate]
    pieces = [(i - areas[a].room, a, i) for a, own in enumerate(points) for i in range(len(own))]
    crowded_out = []
    for _, area, i in sorted(pieces):
        if box(points[area][i]).collidelist(taken) < 0:
            taken.append(box(points[area][i]))
        else:
            crowded_out.append((area, i))
    result = list(areas)
    for area, i in crowded_out:
        spots, _ = shapes.spots(area, measures)
        free = (spot for spot in spots if box(spot).collidelist(taken) < 0)
        points[area][i] = next(free, points[area][i])
        taken.append(box(points[area][i]))
        result[area] = areas[area].standing_at(points[area], shapes.hit_tests[area])
    return result

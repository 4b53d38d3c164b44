"""The room that a piece takes, and the spots of an area where there is that much.

A set of spots is a Mask with one bit for each cell, so that a search is a few calls of pygame's.
"""

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from functools import lru_cache

import pygame
from msgspec import Struct
from pygame import FRect, Mask, Rect, Surface

from game.boards.data import Point
from game.ui.toolkit.miniatures import ABOVE, BASE_DEPTH, BASE_WIDTH, BELOW
from game.ui.wars.armies.pieces import TOTAL_SIZE, Form, Leeway, Piece
from game.ui.wars.props import BANNER_WIDTH, RING_DEPTH

CELL = 2  # points
COUNT_RADIUS = 8
_WALL = 0.08  # of a figure's height: how thick its base is
_RIVALS_GAP = 5  # points
_RADII = (0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 19, 22, 26, 30, 36, 43, 52, 64, 80, 110)
_FLAT = 0.5  # an army spreads less to the front and back than to the sides
Cell = tuple[int, int]


class Tie(IntEnum):
    """Between two pieces. The closer it is, the more one may stand before the other."""

    FELLOWS = auto()
    RIVALS = auto()
    STRANGERS = auto()  # in different areas


class Footprint(Struct, frozen=True, cache_hash=True):
    """In points from the foot: an oval base, and a box for the body."""

    base_half: float
    base_back: float
    base_front: float
    half: float
    top: float
    bottom: float
    stays_clear: bool  # not even a fellow may stand before it
    is_flat: bool = False  # a Gate or a total: nothing may overhang it from behind either

    @property
    def widest(self) -> float:
        return max(self.half, self.base_half)

    @property
    def size(self) -> float:
        return 2 * self.widest * (self.top + self.bottom)


def count_place(form: Form, height: float) -> Point:
    """Of the number on a stack's base or a banner's pole, from its foot."""
    return (0, 0) if form is Form.BANNER else (height * 0.25 + 5, -1)


def footprint_of(piece: Piece) -> Footprint:
    return _footprint(piece.form, piece.height, piece.width, len(piece.units) > 1)


@lru_cache(256)
def _footprint(form: Form, height: int, width: int, has_count: bool) -> Footprint:
    if form is Form.TOTAL:
        half, top = TOTAL_SIZE[0] / 2, TOTAL_SIZE[1] / 2
        return Footprint(CELL, top, CELL, half, top, top, True, True)
    if form is Form.GATE:
        depth = width * (RING_DEPTH / 2 + 0.03)
        return Footprint(width / 2, depth, depth, height / 2, ABOVE * height, depth, True, True)
    wide = height * (BANNER_WIDTH + 0.1 if form is Form.BANNER else 1)
    half, back = wide / 2, wide * BASE_DEPTH / 2
    front = back + wide * _WALL
    bottom = BELOW * wide  # the sigil hangs over the base's edge
    if has_count:
        half, bottom = (
            max(half, count_place(form, height)[0] + COUNT_RADIUS),
            max(bottom, COUNT_RADIUS),
        )
    return Footprint(wide * BASE_WIDTH / 2, back, front, half, ABOVE * height, bottom, has_count)


def _cells(left: float, top: float, right: float, bottom: float) -> Rect:
    """Those that lie strictly between these points."""
    x, y = math.floor(left / CELL) + 1, math.floor(top / CELL) + 1
    return Rect(x, y, math.ceil(right / CELL) - x, math.ceil(bottom / CELL) - y)


@lru_cache(512)
def _oval(width: int, height: int) -> Mask:
    sheet = Surface((width, height), pygame.SRCALPHA)
    pygame.draw.ellipse(sheet, "white", sheet.get_rect())
    return pygame.mask.from_surface(sheet)


def _hiding(front: Footprint, back: Footprint, tie: Tie) -> tuple[float, float]:
    """How far beside and before `back` the other would hide what must be seen of it."""
    if tie is Tie.STRANGERS or back.stays_clear:
        return front.widest + back.widest, front.top + back.bottom
    if tie is Tie.RIVALS:
        return front.half + back.half * 0.8, front.top
    return front.half * 0.85 + back.half * 0.5, front.top - back.top * 0.3


@lru_cache(4096)
def _barred(new: Footprint, old: Footprint, tie: Tie) -> tuple[Mask, int, int]:
    """Where the new piece cannot stand, and that Mask's corner from the old one's foot."""
    apart = new.base_half + old.base_half + (1 if tie is Tie.FELLOWS else _RIVALS_GAP)
    bases = _cells(-apart, -new.base_front - old.base_back, apart, new.base_back + old.base_front)
    beside, before = _hiding(new, old, tie)
    hides = _cells(-beside, -1, beside, max(0, before))
    beside, behind = _hiding(old, new, tie)
    is_hidden = _cells(-beside, -max(0, behind), beside, 1)
    parts = [hides, is_hidden]
    if new.is_flat or old.is_flat:
        beside = new.widest + old.widest
        parts.append(
            _cells(-beside, -new.bottom - old.base_back, beside, new.base_back + old.bottom)
        )
    whole = bases.unionall(parts)
    mask = Mask(whole.size)
    mask.draw(_oval(*bases.size), (bases.x - whole.x, bases.y - whole.y))
    for part in parts:
        mask.draw(Mask(part.size, fill=True), (part.x - whole.x, part.y - whole.y))
    return mask, whole.x, whole.y


class Floor:
    """One area. `window` is where figures can be seen, and `names` what they must not cover."""

    def __init__(
        self,
        outlines: Sequence[Sequence[Point]],
        window: FRect,
        names: Sequence[FRect],
        rules: Sequence[FRect],
        gate_at: Point,
        units_at: Point,
    ) -> None:
        self.window, self.names, self.rules = window, names, rules
        self.gate_at, self.units_at = gate_at, units_at
        xs, ys = zip(*(point for outline in outlines for point in outline), gate_at)
        self.box = _cells(min(xs), min(ys), max(xs), max(ys)).inflate(4, 4)
        self._inside = self._filled(outlines)
        self._barrier = self._beyond(outlines)
        self.size = self._inside.count() * CELL**2
        self._spots: dict[tuple[Footprint, Leeway], Mask] = {}
        self._bases: dict[tuple[float, float, float], Mask] = {}

    def _filled(self, outlines: Sequence[Sequence[Point]]) -> Mask:
        inside = Mask(self.box.size)
        for outline in outlines:
            sheet = Surface(self.box.size, pygame.SRCALPHA)
            pygame.draw.polygon(sheet, "white", list(map(self._cell, outline)))
            part = pygame.mask.from_surface(sheet)
            hole = inside.overlap_mask(part, (0, 0))
            inside.draw(part, (0, 0))
            inside.erase(hole, (0, 0))
        return inside

    def _beyond(self, outlines: Sequence[Sequence[Point]]) -> Mask:
        """All that is outside, and the border too, since an inlet may be thinner than a cell."""
        sheet = Surface(self.box.size, pygame.SRCALPHA)
        self._inside.to_surface(sheet, setcolor=None, unsetcolor="white")
        for outline in outlines:
            pygame.draw.lines(sheet, "white", True, list(map(self._cell, outline)))
        return pygame.mask.from_surface(sheet)

    def _cell(self, point: Point) -> Cell:
        return round(point[0] / CELL) - self.box.x, round(point[1] / CELL) - self.box.y

    def _point(self, cell: Cell) -> Cell:
        return (cell[0] + self.box.x) * CELL, (cell[1] + self.box.y) * CELL

    def spots(self, footprint: Footprint, leeway: Leeway) -> Mask:
        """Where such a piece could stand if the board were empty. The caller may change it."""
        key = footprint, leeway
        if key not in self._spots:
            self._spots[key] = self._find_spots(footprint, leeway)
        return self._spots[key].copy()

    def _find_spots(self, piece: Footprint, leeway: Leeway) -> Mask:
        spots = self._inside
        if leeway < Leeway.STEP_OUT:
            spots = self._base_spots(piece.base_half, piece.base_back, piece.base_front)
        if leeway < Leeway.LEAN_OUT:
            spots = spots.overlap_mask(self._inside, (0, round(piece.top * 0.4 / CELL)))
        half, window = piece.widest, self.window
        seen = _cells(
            window.x + half, window.y + piece.top, window.right - half, window.bottom - piece.bottom
        )
        frame = Mask((max(0, seen.w), max(0, seen.h)), fill=True)
        spots = spots.overlap_mask(frame, (seen.x - self.box.x, seen.y - self.box.y))
        near = FRect([side * CELL for side in self.box]).inflate(2 * half, 2 * piece.top)
        printed = [*self.names, *self.rules] if leeway is Leeway.NONE else self.names
        for name in (printed[i].inflate(1, 1) for i in near.collidelistall(printed)):
            bar = _cells(
                name.x - half, name.y - piece.bottom, name.right + half, name.bottom + piece.top
            )
            spots.erase(Mask(bar.size, fill=True), (bar.x - self.box.x, bar.y - self.box.y))
        return spots

    def _base_spots(self, half: float, back: float, front: float) -> Mask:
        key = half, back, front
        if key not in self._bases:
            spare = CELL * 0.75  # for the rounding of the border to cells
            base = _cells(-half - spare, -back - spare, half + spare, front + spare)
            spots, touching = self._inside.copy(), self._barrier.convolve(_sole(*base.size))
            spots.erase(touching, (1 - base.right, 1 - base.bottom))
            self._bases[key] = spots
        return self._bases[key]

    def bar(
        self, spots: Mask, new: Footprint, others: Iterable[tuple[Footprint, Cell, Tie]]
    ) -> None:
        """Takes from these spots those that are too near the others, which stand at those feet."""
        left, top = self.box.topleft
        for old, (x, y), tie in others:
            mask, dx, dy = _barred(new, old, tie)
            spots.erase(mask, (x // CELL + dx - left, y // CELL + dy - top))

    def nearest(self, spots: Mask, wish: Point) -> Cell | None:
        """Or nearly so."""
        x, y = self._cell(wish)

        def within(radius: int) -> Cell | None:
            depth = round(radius * _FLAT)
            return spots.overlap(_oval(2 * radius + 1, 2 * depth + 1), (x - radius, y - depth))

        index = bisect_left(_RADII, True, key=lambda radius: within(radius) is not None)
        if index == len(_RADII):
            return min(self.samples(spots), key=lambda spot: math.dist(spot, wish), default=None)
        cell = within(_RADII[index])
        return cell and self._point(cell)

    def deep(self, spots: Mask, piece: Footprint) -> Mask:
        """Those at which its head and shoulders are in the area too; all, if there are none."""
        deep, side, up = spots, round(piece.half / CELL), round(piece.top / CELL)
        for offset in ((0, up), (side, up // 2), (-side, up // 2)):
            deep = deep.overlap_mask(self._inside, offset)
        return deep if deep.count() else spots

    def corner(self, spots: Mask) -> Cell:
        """The one furthest to the front and left."""
        rim = spots.connected_component().outline()
        return max(map(self._point, rim), key=lambda at: at[1] - at[0])

    def samples(self, spots: Mask) -> list[Cell]:
        """A few of these spots, spread over all of them."""
        found, left = [], spots.copy()
        radius = max(4, round(math.sqrt(spots.count()) / 3))
        while cell := left.overlap(left, (0, 0)):
            found.append(self._point(cell))
            left.erase(_oval(2 * radius + 1, 2 * radius + 1), (cell[0] - radius, cell[1] - radius))
        return found


@lru_cache(256)
def _sole(width: int, height: int) -> Mask:
    """A base that fills this box. It is squarer than an oval, as some bases are."""
    sole = Mask((width, height))
    for y in range(height):
        from_middle = abs(2 * y + 1 - height) / height
        inset = int(width / 2 * (1 - (1 - from_middle**6) ** (1 / 6)))
        sole.draw(Mask((width - 2 * inset, 1), fill=True), (inset, y))
    return sole

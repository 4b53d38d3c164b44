"""Changes as marks on the board: a tag for each, with arrows to it from wherever pieces came.

Tags go where nothing is drawn, and arrows pass under whatever is. None of it takes a click.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec import Struct
from pygame import FRect, Vector2

from game.boards.data import Point
from game.core.moves import Target
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Region

_HIGH, _HIGH_OWN = 20, 26
_BESIDE = 10
_HEAD = 12  # an arrow's
_GROW_SECONDS = 0.5
_OVER_THE_EDGE = 0.6  # of the board's width: a way that seems longer goes round the back
_SPOTS = sorted(
    ((x, y) for x in range(-126, 127, 7) for y in range(-126, 127, 7) if math.hypot(x, y) <= 126),
    key=lambda spot: math.hypot(*spot),
)
Box = tuple[float, float, float, float]
Stroke = tuple[Point, Point]


class Tag(Struct, frozen=True):
    place: Target
    origins: tuple[Target, ...]
    icons: tuple[tuple[str, str], ...]  # each with its tint
    text: str
    fill: str
    ink: str
    colour: str  # the mover's: of its rim and its arrows
    is_own: bool  # it harms the person whose turn it is


class Arrow(Struct, frozen=True):
    start: Point
    tip: Point
    strokes: tuple[Stroke, ...]  # where nothing lies over it


class Mark(Struct, frozen=True, cache_hash=True):
    tag: Tag
    box: Box
    leader: tuple[Stroke, ...]  # to its place, if it found no room there
    arrows: tuple[Arrow, ...]


@dataclass
class Ground:
    """What marks are laid on."""

    window: FRect
    locate: Callable[[Target], Point | None]
    seam: FRect | None  # the whole board, if its left and right edges meet
    largest: float  # what is larger than any piece or name is scenery: a tile, a mat, an outline

    @property
    def reach(self) -> FRect:
        """A little past the window, so that a line can point at a place beside the board."""
        return self.window.inflate(0, 2 * _BESIDE)


def lay_marks(ui: Canvas, tags: Sequence[Tag], ground: Ground) -> tuple[Mark, ...]:
    """Around what this frame has drawn so far. The first tags get the best room."""
    return _Layout(ui, ground).marks(tags)


class _Layout:
    def __init__(self, ui: Canvas, ground: Ground) -> None:
        self.ui, self.ground = ui, ground
        self.regions: dict[object, Region] = {region.name: region for region in ui.regions}
        self.taken = [
            rect.inflate(-3, -3)
            for rect in ui.drawn()
            if min(rect.size) <= ground.largest and ground.window.inflate(-2, -2).colliderect(rect)
        ]

    def marks(self, tags: Sequence[Tag]) -> tuple[Mark, ...]:
        placed = [(tag, box) for tag in tags if (box := self._place(tag))]
        return tuple(
            Mark(tag, (box.x, box.y, box.w, box.h), self._leader(tag, box), self._arrows(tag, box))
            for tag, box in placed
        )

    def _anchor(self, place: Target) -> Point | None:
        point = self.ground.locate(place)
        if point or place not in self.regions:
            return point
        spot = FRect(self.regions[place].rect.center, (0, 0))
        return spot.clamp(self.ground.reach.inflate(-8, -8)).center

    def _holds(self, place: Target, point: Point) -> bool:
        region = self.regions.get(place)
        if region is None or not region.rect.collidepoint(point):
            return False
        return region.test is None or region.test(point)

    def _room(self, place: Target, shape: Sequence[FRect]) -> Point | None:
        """The nearest free spot for these boxes: inside the place, if there is one."""
        anchor, window = self._anchor(place), self.ground.window
        if anchor is None or not self.ground.reach.collidepoint(anchor):
            return None
        around = FRect(anchor, (0, 0)).inflate(360, 320)
        near = [self.taken[i] for i in around.collidelistall(self.taken)]
        outside: Point | None = None
        for x, y in _SPOTS:
            spot = anchor[0] + x, anchor[1] + y
            for box in shape:
                there = box.move(spot)
                if there.collidelist(near) >= 0 or not window.contains(there):
                    break
            else:
                if self._holds(place, spot):
                    return spot
                outside = outside or spot
                if math.hypot(x, y) > math.dist(outside, anchor) + 70:
                    break
        return outside

    def _place(self, tag: Tag) -> FRect | None:
        high = _HIGH_OWN if tag.is_own else _HIGH
        wide = 6 + (high - 4) * len(tag.icons)
        if tag.text:
            wide += self.ui.width(tag.text, theme.SMALL, "bold") + 3
        box = FRect(-wide / 2, -high / 2, wide, high)
        shape, anchor = [box.inflate(2, 2)], self._anchor(tag.place)
        for start in map(self._anchor, tag.origins[:1]):
            if start and anchor and (way := Vector2(self._nearer(start, anchor)) - anchor):
                head = _rim(box, way) + way.normalize() * _HEAD / 2
                shape.append(FRect(head, (0, 0)).inflate(_HEAD, _HEAD))
        spot = self._room(tag.place, shape) or self._room(tag.place, shape[:1])
        if spot is None:
            return None
        self.taken.append(box.move(spot).inflate(2, 2))
        return box.move(spot)

    def _leader(self, tag: Tag, box: FRect) -> tuple[Stroke, ...]:
        anchor = self._anchor(tag.place)
        if anchor is None or self._holds(tag.place, box.center):
            return ()
        return ((_xy(box.center + _rim(box, Vector2(anchor) - box.center)), anchor),)

    def _nearer(self, point: Point, to: Point) -> Point:
        """The point, or its likeness beyond the board's edge."""
        seam = self.ground.seam
        if seam is None or abs(point[0] - to[0]) <= seam.w * _OVER_THE_EDGE:
            return point
        return point[0] + math.copysign(seam.w, to[0] - point[0]), point[1]

    def _arrows(self, tag: Tag, box: FRect) -> tuple[Arrow, ...]:
        arrows, seam = [], self.ground.seam
        for origin in tag.origins:
            start = self._room(origin, [FRect(-5, -5, 10, 10)]) or self._anchor(origin)
            if start is None:
                continue
            seen = Vector2(self._nearer(start, box.center))
            tip = box.center + _rim(box.inflate(4, 4), seen - box.center)
            if seam and seen.x != start[0]:
                edge = seam.left if seen.x < tip.x else seam.right
                crossing = seen.lerp(tip, min(1, max(0, (edge - seen.x) / (tip.x - seen.x))))
                arrows.append(self._arrow(Vector2(start), crossing + start - seen))
                seen = crossing
            arrows.append(self._arrow(seen, tip))
        return tuple(arrows)

    def _arrow(self, start: Vector2, tip: Vector2) -> Arrow:
        neck = tip.move_towards(start, _HEAD - 2)
        covered = sorted(
            sorted(start.distance_to(end) for end in ends)
            for rect in self.taken
            if (ends := rect.inflate(4, 4).clipline(start, neck))
        )
        strokes, done = [], 0.0
        for begin, end in [*covered, [start.distance_to(neck)] * 2]:
            if begin - done > 3:
                strokes.append(
                    (_xy(start.move_towards(tip, done)), _xy(start.move_towards(tip, begin)))
                )
            done = max(done, end)
        return Arrow(_xy(start), _xy(tip), tuple(strokes))


def _xy(vector: Vector2) -> Point:
    return vector.x, vector.y


def _rim(box: FRect, way: Vector2) -> Vector2:
    """From the middle of the box to its edge, in that direction."""
    return way / max(2 * abs(way.x) / box.w, 2 * abs(way.y) / box.h, 1)


def draw_marks(ui: Canvas, marks: tuple[Mark, ...], since: float) -> None:
    share = 1 - (1 - ui.motion.progress(since, _GROW_SECONDS)) ** 2
    for mark in reversed(marks):
        for arrow in mark.arrows:
            _draw_arrow(ui, arrow, mark.tag, share)
        for start, end in mark.leader:
            _draw_stroke(ui, Vector2(start), Vector2(end), mark.tag.colour, 1.5)
            ui.circle(end, 4, theme.INK)
            ui.circle(end, 2.5, theme.BAD if mark.tag.is_own else theme.BONE)
    for mark in reversed(marks):
        if share == 1 or not mark.arrows:
            _draw_tag(ui, FRect(mark.box), mark.tag)


def _draw_arrow(ui: Canvas, arrow: Arrow, tag: Tag, share: float) -> None:
    start = Vector2(arrow.start)
    tip = start.lerp(arrow.tip, share)
    if not (way := tip - start):
        return
    colour = art.mix(tag.colour, theme.BONE, 0.15)
    for begin, end in arrow.strokes:
        reach = min(start.distance_to(end), way.length() - _HEAD + 2)
        if reach > start.distance_to(begin):
            _draw_stroke(ui, Vector2(begin), start.move_towards(tip, reach), colour, 3)
    ui.circle(arrow.start, 6, theme.INK)
    ui.circle(arrow.start, 4.5, colour)
    way.scale_to_length(_HEAD + 2)
    head = [tip, tip - way.rotate(28), tip - way.rotate(-28)]
    middle = tip - way * 0.6
    ui.polygon([_xy(middle + (corner - middle) * 1.35) for corner in head], theme.INK)
    ui.polygon(list(map(_xy, head)), colour)


def _draw_stroke(ui: Canvas, start: Vector2, end: Vector2, colour: str, weight: float) -> None:
    """As polygons, since only they have smooth edges."""
    if way := end - start:
        for wide, fill in ((weight + 2, theme.INK), (weight - 0.5, colour)):
            side = way.rotate(90).normalize() * wide / 2
            ui.polygon(list(map(_xy, (start + side, end + side, end - side, start - side))), fill)


def _draw_tag(ui: Canvas, box: FRect, tag: Tag) -> None:
    radius, size = round(box.h / 2), box.h - 4
    ui.box(box.inflate(2, 2), theme.BONE if tag.is_own else theme.INK, radius=radius + 1)
    ui.box(box, tag.fill, tag.colour, radius, 2)
    for i, (icon, tint) in enumerate(tag.icons):
        ui.icon(icon, (box.x + 3 + size * (i + 0.5), box.centery), size - 1, tint)
    if tag.text:
        ui.text(tag.text, (box.right - 5, box.centery), theme.SMALL, tag.ink, "bold", 1)

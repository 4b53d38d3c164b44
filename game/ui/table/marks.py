"""Where changes are marked on the board: a tag for each, and arrows from wherever pieces came.

Tags go where nothing is drawn, and arrows pass under whatever is. None of it takes a click.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec import Struct
from pygame import FRect, Vector2

from game.boards.data import Point
from game.core.moves import Target
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Region

_HIGH, _HIGH_OWN = 20, 26
RING = 14  # its radius
_LEAN = 30  # of a tag towards its arrow, which then need not pass under the pieces there
_BESIDE = 10
_HEAD = 12  # an arrow's
_HEAD_ROOM = 18
_TURNS = sorted(range(-90, 91, 10), key=abs)  # degrees
_PACE = 7  # from dot to dot
_SPOTS = sorted(
    ((x, y) for x in range(-126, 127, 7) for y in range(-126, 127, 7) if math.hypot(x, y) <= 126),
    key=lambda spot: math.hypot(*spot),
)
Box = tuple[float, float, float, float]


class Tag(Struct, frozen=True):
    place: Target
    origins: tuple[Target, ...]
    icons: tuple[tuple[str, str], ...]  # each with its tint. With none, the ring says all
    text: str
    fill: str
    ink: str
    colour: str  # the mover's: of its rim and its arrows
    is_ringed: bool  # its place is a mere point, with no room for it
    is_own: bool  # it harms the person whose turn it is


class Arrow(Struct, frozen=True):
    start: Point
    tip: Point
    dots: tuple[Point, ...]  # where nothing lies over it


class Mark(Struct, frozen=True, cache_hash=True):
    tag: Tag
    box: Box | None  # with None, as where there is no room, only the ring and the arrows show
    anchor: Point
    leader: tuple[Point, ...]  # to its place, if it found no room there
    arrows: tuple[Arrow, ...]


@dataclass
class Ground:
    """What marks are laid on."""

    window: FRect
    locate: Callable[[Target], Point | None]
    board: FRect  # the whole of it
    wraps: Callable[[Target, Target], bool]  # whether the way between two places may go round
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
        # An area's name takes clicks for it too, so of those with one name the largest counts.
        by_size = sorted(ui.regions, key=lambda region: region.rect.w * region.rect.h)
        self.regions: dict[object, Region] = {region.name: region for region in by_size}
        self.taken = [
            rect.inflate([-min(rect.size) / 6] * 2)  # most things are round
            for rect in ui.drawn()
            if min(rect.size) <= ground.largest and ground.window.inflate(-2, -2).colliderect(rect)
        ]

    def marks(self, tags: Sequence[Tag]) -> tuple[Mark, ...]:
        anchors = [(tag, self._anchor(tag.place)) for tag in tags]
        seen = [(tag, at) for tag, at in anchors if at and self.ground.reach.collidepoint(at)]
        boxes = [self._place(tag, anchor) for tag, anchor in seen]
        return tuple(self._mark(tag, anchor, box) for (tag, anchor), box in zip(seen, boxes))

    def _mark(self, tag: Tag, anchor: Point, box: FRect | None) -> Mark:
        if box is None:
            return Mark(
                tag,
                None,
                anchor,
                (),
                self._arrows(tag, FRect(anchor, (0, 0)).inflate(_HIGH, _HIGH)),
            )
        leader: tuple[Point, ...] = ()
        if not (self._holds(tag.place, box.center) or box.collidepoint(anchor)):
            rim = box.center + _rim(box, Vector2(anchor) - box.center)
            leader = _dots(rim, Vector2(anchor).move_towards(rim, RING * tag.is_ringed), 4)
            if not tag.is_ringed:  # it need only lead into the area, and not over its figures
                inside = [i for i, dot in enumerate(leader) if self._holds(tag.place, dot)]
                leader = leader[max(0, max(inside, default=0) - 2) :]
        return Mark(tag, (box.x, box.y, box.w, box.h), anchor, leader, self._arrows(tag, box))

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

    def _room(self, place: Target, shape: Sequence[FRect], lean: Point = (0, 0)) -> Point | None:
        """The nearest free spot for these boxes: inside the place, if there is one."""
        anchor, window = self._anchor(place), self.ground.window
        if anchor is None or not self.ground.reach.collidepoint(anchor):
            return None
        anchor = anchor[0] + lean[0], anchor[1] + lean[1]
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

    def _place(self, tag: Tag, anchor: Point) -> FRect | None:
        if not tag.icons:
            return None
        high = _HIGH_OWN if tag.is_own else _HIGH
        wide = 6.0 + (high - 4) * len(tag.icons)
        if tag.text:
            wide += self.ui.width(tag.text, theme.SMALL, "bold") + 3
        box = FRect(-wide / 2, -high / 2, wide, high)
        shape, lean = [box.inflate(2, 2)], (0.0, 0.0)
        for origin in tag.origins[:1]:
            start = self._anchor(origin)
            if start and (way := Vector2(self._nearer(start, anchor, origin, tag)) - anchor):
                shape.append(head_box(way * 10, _rim(box.inflate(4, 4), way)))
                lean = _xy(way.clamp_magnitude(_LEAN))
        spot = self._room(tag.place, shape, lean) or self._room(tag.place, shape[:1])
        if spot is None:
            return None
        self.taken.append(box.move(spot).inflate(2, 2))
        return box.move(spot)

    def _nearer(self, point: Point, to: Point, origin: Target, tag: Tag) -> Point:
        """The point, or its likeness beyond the board's edge if the way round is shorter."""
        width = self.ground.board.w
        if abs(point[0] - to[0]) <= width / 2 or not self.ground.wraps(origin, tag.place):
            return point
        return point[0] + math.copysign(width, to[0] - point[0]), point[1]

    def _arrows(self, tag: Tag, box: FRect) -> tuple[Arrow, ...]:
        arrows, board = [], self.ground.board
        for origin in tag.origins:
            start = self._room(origin, [FRect(-5, -5, 10, 10)]) or self._anchor(origin)
            if start is None:
                continue
            seen = Vector2(self._nearer(start, box.center, origin, tag))
            tip = self._tip(box, seen)
            if seen.x != start[0]:
                edge = board.left if seen.x < tip.x else board.right
                crossing = seen.lerp(tip, min(1, max(0, (edge - seen.x) / (tip.x - seen.x))))
                arrows.append(self._arrow(Vector2(start), crossing + start - seen))
                seen = crossing
            arrows.append(self._arrow(seen, tip))
        return tuple(arrows)

    def _tip(self, box: FRect, start: Vector2) -> Vector2:
        """On the tag's rim: straight ahead, or as little round it as leaves the head clear."""
        way, rim = start - box.center, box.inflate(4, 4)
        tips = [box.center + _rim(rim, way.rotate(degrees)) for degrees in _TURNS]
        others = [rect for rect in self.taken if not rim.contains(rect)]
        clear = (tip for tip in tips if head_box(start, tip).collidelist(others) < 0)
        return next(clear, tips[0])

    def _arrow(self, start: Vector2, tip: Vector2) -> Arrow:
        dots = _dots(start, tip.move_towards(start, _HEAD), _PACE)
        free = [dot for dot in dots if FRect(dot, (0, 0)).inflate(6, 6).collidelist(self.taken) < 0]
        return Arrow(_xy(start), _xy(tip), tuple(free))


def head_box(start: Point | Vector2, tip: Point | Vector2) -> FRect:
    middle = Vector2(tip).move_towards(start, _HEAD / 2)
    return FRect(middle, (0, 0)).inflate(_HEAD_ROOM, _HEAD_ROOM)


def _dots(start: Vector2, end: Vector2, pace: int) -> tuple[Point, ...]:
    steps = range(round(start.distance_to(end)), 0, -pace)
    return tuple(_xy(start.move_towards(end, step)) for step in steps)


def _xy(vector: Vector2) -> Point:
    return vector.x, vector.y


def _rim(box: FRect, way: Vector2) -> Vector2:
    """From the middle of the box to its edge, in that direction."""
    return way / max(2 * abs(way.x) / box.w, 2 * abs(way.y) / box.h, 1)

"""Immediate-mode drawing. A scene draws itself afresh, and says where it can be clicked."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar, TypeVarTuple, cast

import pygame
from pygame import FRect, Rect, Surface
from pygame.typing import RectLike

from game.boards.data import Point
from game.ui.toolkit import art, theme
from game.ui.toolkit.inputs import check_unchanging, is_plain_function
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.painter import Bundle, Painter, Part, Stroke, strokes_in

if TYPE_CHECKING:
    from game.ui.toolkit.card_face import CardFace

T = TypeVar("T")
Inputs = TypeVarTuple("Inputs")
Name: TypeAlias = Hashable  # of a region: a string, or a frozen struct


@dataclass(frozen=True)
class Line:
    """A paragraph of hover text, of the rulebook or of a dialog."""

    text: str
    colour: str = theme.BONE
    face: str = "body"
    size: int = theme.SMALL
    icon: str = ""
    about: str = ""  # a glossary name


Tip: TypeAlias = str | Callable[[], Sequence[Line]] | None


@dataclass
class Region:
    name: Name
    rect: FRect
    click: Callable[[], object] | None = None
    tip: Tip = None
    test: Callable[[Point], bool] | None = None  # for shapes that are not their rectangle
    wheel: Callable[[int], object] | None = None
    drag: Callable[[Point, Point], object] | None = None  # the pointer, and its step
    card: "CardFace | None" = None  # shown enlarged while the pointer is here


@dataclass
class _Recording:
    result: object
    strokes: list[Part]  # one bundle, or none
    regions: list[Region]
    written: list[tuple[str, FRect]]
    names: set[Name]  # of its regions
    inner: dict[Hashable, "_Recording"]  # kept for when it is itself drawn afresh
    hovered: Name = ""  # which of them the pointer was on

    def own(self, name: Name) -> Name:
        return name if name in self.names else ""


class _Uncached(Generic[T]):
    """An attribute that changes between frames, so cached drawing must not read it."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, ui: "Canvas", owner: type) -> T:
        if ui.is_caching:
            raise TypeError(f"Cached drawing cannot read `{self.name}`. Make it an input.")
        value: T = vars(ui)[self.name]
        return value

    def __set__(self, ui: "Canvas", value: T) -> None:
        vars(ui)[self.name] = value


class Canvas:
    """All positions are in points; `scale` is pixels to a point."""

    notes_text = False  # in `written`; the layout tests turn it on
    pointer = _Uncached[Point]()
    hovered = _Uncached[Name]()
    scrolls = _Uncached[dict[str, float]]()

    def __init__(self) -> None:
        self.motion = Motion()
        self.is_live = False  # more frames will follow in real time, so work may be put off
        self.is_caching = False
        self.pointer, self.hovered, self.scrolls = (-1, -1), "", {}
        self.regions: list[Region] = []
        self.written: list[tuple[str, FRect]] = []
        self.painter = Painter()
        self._strokes: list[Part] = []
        self._recordings: dict[Hashable, _Recording] = {}
        self._recalled: dict[Hashable, _Recording] = {}  # the last frame's

    def begin(self, surface: Surface, scale: float) -> None:
        self.surface, self.scale = surface, scale
        self.area = self._clip = FRect(0, 0, surface.width / scale, surface.height / scale)
        self._clip_pixels = surface.get_rect()
        self.regions, self.written, self._strokes = [], [], []
        self._recalled, self._recordings = self._recordings, {}
        self.spare_seconds = math.inf  # that this frame may still spend on pictures in new sizes
        self.may_deal = math.inf  # new cards and figures

    def unseen(self) -> "Canvas":
        """One like this, on which to draw early, so that the pictures are ready."""
        ui = Canvas()
        ui.begin(self.surface, self.scale)
        ui.is_live = self.is_live
        return ui

    def forget(self) -> None:
        """Lets go of all that the last frames showed."""
        self.regions, self._strokes, self._recordings, self._recalled = [], [], {}, {}
        self.painter = Painter()

    def finish(self) -> None:
        """Nothing reaches the surface before this."""
        self.painter.paint(self.surface, self._strokes)

    def cached(self, draw: Callable[["Canvas", *Inputs], T], *inputs: *Inputs) -> T:
        """Calls `draw(ui, *inputs)`, or repeats what an equal call drew and gave in the last frame.

        `draw` is a plain module-level function, so that it sees nothing but its arguments. Each
        input is an FRect, or something that cannot change: a scalar, an enum, a plain function, a
        `Fixed`, or a tuple, frozenset or frozen struct of those. Tests refuse anything else.

        It may use `motion`, and is drawn afresh while that moves. It learns of the pointer only
        from `add`, and is drawn afresh when the pointer enters or leaves one of its own regions.
        """
        values = tuple([tuple(each) if type(each) is FRect else each for each in inputs])
        key = (draw, values, self.scale, *self._clip, *self.area.size)
        last = self._recalled.get(key)
        if last and last.own(self._hovered()) == last.hovered:
            self._strokes += last.strokes
            self.regions += last.regions
            self.written += last.written
            self._recordings[key] = last
            self._recordings |= last.inner
            return cast(T, last.result)
        if not is_plain_function(draw):
            raise TypeError(f"Cached drawing takes a plain module-level function, not {draw!r}.")
        if not self.is_live:  # it is slow, and the tests draw everything
            check_unchanging(values)
        return self._record(key, draw, *inputs)

    def _record(self, key: Hashable, draw: Callable[["Canvas", *Inputs], T], *inputs: *Inputs) -> T:
        strokes, regions, written = len(self._strokes), len(self.regions), len(self.written)
        was_busy, was_caching, outer = self.motion.busy, self.is_caching, self._recordings
        self.motion.busy, self.is_caching, self._recordings = False, True, {}
        try:
            result = draw(self, *inputs)
        finally:
            self.is_caching, inner, self._recordings = was_caching, self._recordings, outer
        self._recordings |= inner
        if not self.motion.busy:
            if parts := self._strokes[strokes:]:
                self._strokes[strokes:] = [Bundle(parts)]
            made = self._strokes[strokes:], self.regions[regions:], self.written[written:]
            names = {region.name for region in self.regions[regions:]}
            recording = self._recordings[key] = _Recording(result, *made, names, inner)
            recording.hovered = recording.own(self._hovered())
        self.motion.busy |= was_busy
        return result

    def _hovered(self) -> Name:
        name: Name = vars(self)["hovered"]
        return name

    def _stroke(self, bounds: RectLike, paint: Callable[..., object], *arguments: Hashable) -> None:
        x, y, w, h = self._clip_pixels.clip(bounds)
        if w and h:
            self._strokes.append(Stroke(paint, arguments, (x, y, w, h)))

    def px(self, length: float) -> int:
        return round(length * self.scale) or 1

    def pixels(self, rect: FRect) -> Rect:
        s = self.scale
        left, top = round(rect.left * s), round(rect.top * s)
        return Rect(left, top, round(rect.right * s) - left, round(rect.bottom * s) - top)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer = self._clip, self._clip_pixels
        self._clip = rect.clip(self._clip)
        self._clip_pixels = self.pixels(self._clip)
        try:
            yield
        finally:
            self._clip, self._clip_pixels = outer

    def is_in_sight(self, at: Point, reach: float) -> bool:
        return self._clip.inflate(2 * reach, 2 * reach).collidepoint(at)

    def add(self, region: Region) -> bool:
        """Returns whether the pointer is on it."""
        region.rect = region.rect.clip(self._clip)
        if region.rect.w and region.rect.h:
            self.regions.append(region)
        return self._hovered() == region.name

    def under(self, point: Point) -> Iterator[Region]:
        near = (region for region in reversed(self.regions) if region.rect.collidepoint(point))
        return (region for region in near if region.test is None or region.test(point))

    def drawn(self) -> list[FRect]:
        """The bounds of each stroke of this frame so far."""
        strokes = strokes_in(self._strokes)
        return [FRect([side / self.scale for side in stroke.bounds]) for stroke in strokes]

    def cover(self, alpha: int) -> None:
        """Dim all that is drawn so far, and put it out of reach."""
        self.dim(self._clip, alpha)
        self.regions, self.written = [], []

    def dim(self, rect: FRect, alpha: int) -> None:
        self._stroke(self.pixels(rect), Surface.fill, (255 - alpha,) * 3, None, pygame.BLEND_MULT)

    # Shapes and pictures

    def box(
        self, rect: FRect, fill: str = "", edge: str = "", radius: int = 5, weight: float = 1
    ) -> None:
        at, corner = tuple(self.pixels(rect)), round(radius * self.scale)
        if fill and not corner:
            self._stroke(at, Surface.fill, fill, at)
        elif fill:
            self._stroke(at, pygame.draw.rect, fill, at, 0, corner)
        if edge:
            self._stroke(at, pygame.draw.rect, edge, at, self.px(weight), corner)

    def plate(self, rect: FRect, alpha: int = 200, colour: str = theme.GROUND) -> None:
        at = self.pixels(rect)
        self.paste(art.veil(at.size, colour, alpha, self.px(5)), at.topleft)

    def circle(self, at: Point, radius: float, colour: str, weight: float = 0) -> None:
        if 4 < radius < 40 and not weight:
            self.blit(art.disc(round(2 * radius * self.scale), colour), at)
            return
        centre, reach = (at[0] * self.scale, at[1] * self.scale), radius * self.scale
        width = self.px(weight) if weight else 0
        self._stroke(_around([centre], reach), pygame.draw.aacircle, colour, centre, reach, width)

    def lines(
        self, points: Sequence[Point], colour: str, weight: float = 1, closed: bool = False
    ) -> None:
        scaled, width = self._scaled(points), self.px(weight)
        self._stroke(_around(scaled, width), pygame.draw.lines, colour, closed, scaled, width)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        bounds = _around(scaled := self._scaled(points), 1)
        self._stroke(bounds, pygame.draw.polygon, colour, scaled)
        self._stroke(bounds, pygame.draw.aalines, colour, True, scaled)

    def _scaled(self, points: Sequence[Point]) -> tuple[Point, ...]:
        return tuple([(x * self.scale, y * self.scale) for x, y in points])

    def paste(self, image: Surface, corner: tuple[int, int] = (0, 0)) -> None:
        """With its top left corner at that pixel."""
        self._stroke((corner, image.size), Surface.blit, image, corner)

    def blit_stretched(self, image: Surface, centre: Point, ratio: float) -> None:
        """Roughly, and with no picture of that size being made."""
        at = Rect(0, 0, image.width * ratio, image.height * ratio)
        at.center = round(centre[0] * self.scale), round(centre[1] * self.scale)
        self._stroke(at, _stretch, image, at.topleft, ratio)

    def blit(self, image: Surface, centre: Point, opacity: float = 1) -> None:
        x, y = centre[0] * self.scale - image.width / 2, centre[1] * self.scale - image.height / 2
        corner, alpha = (round(x), round(y)), round(255 * opacity)
        if alpha >= 255:
            self.paste(image, corner)
        elif alpha > 0:
            self._stroke((corner, image.size), _fade, image, corner, alpha)

    def picture(self, name: str, centre: Point, size: float, tint: str = "") -> None:
        self.blit(art.picture(name, (self.px(size),) * 2, tint), centre)

    def icon(self, name: str, centre: Point, size: float = 18, colour: str = theme.BONE) -> None:
        """One of ours if the name has a slash; otherwise a Material Design icon."""
        if "figures/" in name:
            from game.ui.toolkit.sculpture import sculpt  # the title screen has none

            self.blit(sculpt(name, colour, self.px(size)), centre)
        elif "/" in name:
            self.picture(name, centre, size, colour)
        else:
            self.blit(art.lettering(art.glyph(name), "icon", self.px(size), colour), centre)

    # Text

    def width(self, text: str, size: int = theme.BODY, face: str = "body") -> float:
        return art.width(text, face, self.px(size)) / self.scale

    def wrap(self, text: str, room: float, size: int, face: str = "body") -> tuple[str, ...]:
        return art.wrapped(text, face, self.px(size), self.px(room))

    def text(
        self,
        text: str,
        at: Point,
        size: int = theme.BODY,
        colour: str = theme.BONE,
        face: str = "body",
        align: float = 0,
        room: float = 0,
    ) -> FRect:
        """One line, with its middle at that height. `align` 0.5 centres it and 1 ends it there."""
        if room:
            text = art.shortened(text, face, self.px(size), self.px(room))
        image = art.lettering(text, face, self.px(size), colour)
        width = image.width / self.scale
        rect = FRect(at[0] - width * align, at[1] - size / 2, width, size)
        self.blit(image, rect.center)
        if self.notes_text and text:
            self.note(text, rect)
        return rect

    def note(self, text: str, rect: FRect) -> None:
        """That these words stand there."""
        seen = rect.clip(self._clip)
        if seen.h:
            self.written.append((text, seen if seen.w >= rect.w - 1 else rect))

    def hide_text(self, rect: FRect) -> None:
        """Notes that what is written there so far has been covered."""
        self.written = [(text, at) for text, at in self.written if not rect.colliderect(at)]


def _fade(surface: Surface, image: Surface, corner: tuple[int, int], alpha: int) -> None:
    own = image.get_alpha()
    image.set_alpha(alpha)
    surface.blit(image, corner)
    image.set_alpha(own)


def _stretch(surface: Surface, image: Surface, corner: tuple[int, int], ratio: float) -> None:
    """Only the part within the surface's clip."""
    wanted = Rect([side / ratio for side in surface.get_clip().move(-corner[0], -corner[1])])
    crop = wanted.inflate(4, 4).clip(image.get_rect())
    part = pygame.transform.scale_by(image.subsurface(crop), ratio)
    surface.blit(part, (corner[0] + crop.x * ratio, corner[1] + crop.y * ratio))


def _around(points: Sequence[Point], reach: float) -> FRect:
    """With a little more, for rounding and smooth edges."""
    xs, ys = zip(*points)
    margin = 2 * reach + 6
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(margin, margin)

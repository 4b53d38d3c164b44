"""Zoom and pan over a board, and its picture cropped to the screen."""

import math
from collections.abc import Callable

from msgspec import Struct
from pygame import FRect, Rect, Surface, transform

from game.boards.data import Point
from game.ui.table.board_pictures import BoardPictures
from game.ui.toolkit import drafts, theme
from game.ui.toolkit.canvas import Canvas

MAX_ZOOM = 4.0
_MAX_PAINTED = 5_000_000  # pixels; beyond that a zoomed board is stretched
_WORTH_PAINTING = 1.2  # times as fine as the whole board's picture
_SETTLE_SECONDS = 0.25  # without a change of scale, after which the wheel has stopped
_DRAFT_SECONDS = 1.5  # after the camera has moved: the pieces are then sharp, whatever it takes
_SHARPENING = 0.002  # seconds of each frame until then

Part = tuple[Surface, tuple[int, int]]  # of the board's picture, and its corner on the screen


class Pose(Struct, frozen=True):
    """Where the camera stands. It can be an input of `Canvas.cached`."""

    factor: float  # points to a board pixel
    origin: Point
    zoom: float
    window: tuple[float, float, float, float]  # the part of the screen that shows the board

    def to_screen(self, point: Point) -> Point:
        x, y = self.origin
        return x + point[0] * self.factor, y + point[1] * self.factor

    def to_board(self, point: Point) -> Point:
        x, y = self.origin
        return (point[0] - x) / self.factor, (point[1] - y) / self.factor


class Camera:
    def __init__(self, size: Point, paint: Callable[[float], Surface]) -> None:
        self.size, self._pictures = size, BoardPictures(paint)
        self.zoom, self.centre = 1.0, (size[0] / 2, size[1] / 2)
        self.rect, self.surround = FRect(0, 0, *size), theme.GROUND
        self.factor = 1.0
        self.pose = Pose(1.0, (0.0, 0.0), 1.0, (0, 0, *size))
        self.most_zoom = MAX_ZOOM
        self.margins = 0  # points of width that the whole board must leave free
        self.is_flanked = False  # whether something covers the margins, whatever the zoom
        self.wraps = False  # whether the margins show the board's other side
        self._sheet = Surface((0, 0))
        self._shown: tuple[object, list[Part]] = None, []
        self._drawn: tuple[float, Point] | None = None  # the scale and centre of the last frame
        self._scaled_at = self._moved_at = -math.inf

    def frame(self, rect: FRect) -> None:
        self.rect = rect
        width = max(rect.w - self.margins, rect.w / 2)
        self.factor = min(width / self.size[0], rect.h / self.size[1]) * self.zoom

        def held(centre: float, length: float, room: float) -> float:
            half = min(length, room / self.factor) / 2
            return min(length - half, max(half, centre))

        x, y = (
            held(self.centre[0], self.size[0], width if self.wraps else self.uncovered.w),
            held(self.centre[1], self.size[1], rect.h),
        )
        self.centre = (x, y)
        origin = (rect.centerx - x * self.factor, rect.centery - y * self.factor)
        self.pose = Pose(self.factor, origin, self.zoom, (rect.x, rect.y, rect.w, rect.h))

    @property
    def uncovered(self) -> FRect:
        whole = self.size[0] * self.factor / self.zoom
        return self.rect.inflate(whole - self.rect.w, 0) if self.is_flanked else self.rect

    def to_screen(self, point: Point) -> Point:
        return self.pose.to_screen(point)

    def to_board(self, point: Point) -> Point:
        return self.pose.to_board(point)

    def zoom_at(self, pointer: Point, clicks: int) -> None:
        x, y = self.to_board(pointer)
        zoom = min(self.most_zoom, max(1.0, self.zoom * 1.25 ** max(-9, min(9, clicks))))
        ratio, self.zoom = self.zoom / zoom, zoom
        self.centre = (x + (self.centre[0] - x) * ratio, y + (self.centre[1] - y) * ratio)
        self.frame(self.rect)

    def pan(self, _: Point, step: Point) -> None:
        self.centre = (
            self.centre[0] - step[0] / self.factor,
            self.centre[1] - step[1] / self.factor,
        )

    def turn_to(self, point: Point) -> None:
        """To a point of the screen, if the zoom has left it out of sight."""
        if self.zoom > 1 and not self.uncovered.collidepoint(point):
            self.centre = self.to_board(point)

    def look_at(self, point: Point, zoom: float) -> None:
        """At a point of the board."""
        self.centre, self.zoom = point, min(zoom, self.most_zoom)

    def fit(self) -> None:
        self.zoom = 1.0

    def draw(self, ui: Canvas) -> None:
        """While the wheel turns all is stretched roughly. It grows sharp over the next frames."""
        scale, at = self.factor * ui.scale, ui.pixels(self.rect)
        is_turning = ui.is_live and self._follow_motion(ui, scale)
        whole = round(scale / self.zoom, 9)
        finest = math.sqrt(_MAX_PAINTED / (self.size[0] * self.size[1]))
        sharp = min(round(scale, 9), finest if finest > _WORTH_PAINTING * whole else whole)
        if not is_turning:
            self._pictures.order(sharp, whole, waits=not ui.is_live)
        painted, image = self._pictures.nearest(sharp)
        ui.motion.busy |= is_turning or painted != sharp
        ratio = round(scale, 9) / painted
        key = (image, ratio, self.pose, at, is_turning and ratio != 1)
        if self._shown[0] != key:
            self._shown = key, self._parts(at, image, painted, ratio, is_turning)
        with ui.clipped(self.rect):
            if not any(part.get_rect(topleft=xy).contains(at) for part, xy in self._shown[1]):
                ui.box(self.rect, self.surround, radius=0)
            for part, corner in self._shown[1]:
                ui.paste(part, corner)

    def _follow_motion(self, ui: Canvas, scale: float) -> bool:
        """Rations the frame's new pictures. Returns whether the scale is still changing."""
        now, last, self._drawn = ui.motion.now, self._drawn, (scale, self.centre)
        if last and last != self._drawn:
            self._moved_at = now
        if last and last[0] != scale:
            self._scaled_at = now
            drafts.discard()
        is_turning = now < self._scaled_at + _SETTLE_SECONDS
        if now < self._moved_at + _DRAFT_SECONDS:
            ui.spare_seconds = 0 if is_turning else _SHARPENING
        else:
            drafts.discard()
        ui.motion.busy |= now < self._moved_at + _SETTLE_SECONDS
        return is_turning

    def _parts(
        self, at: Rect, image: Surface, painted: float, ratio: float, is_rough: bool
    ) -> list[Part]:
        """Those in sight, `ratio` times as large as they were painted."""
        parts, stretch = [], transform.scale if is_rough else transform.smoothscale
        used = 0
        # Each frame of a zoom stretches onto one sheet, since fresh memory is slow to touch.
        margin = 8 * max(8, math.ceil(ratio))
        most = at.inflate(margin, margin)
        if self._sheet.width < most.w or self._sheet.height < most.h:
            self._sheet = Surface(most.size, 0, image)
            self._sheet.fill(self.surround)
        left, top = (value * painted for value in self.to_board(self.rect.topleft))
        for x in (left - image.width, left + image.width, left) if self.wraps else (left,):
            crop = Rect(x, top, at.w / ratio + 2, at.h / ratio + 2).clip(image.get_rect())
            if not crop:
                continue
            part = image.subsurface(crop)
            if ratio != 1:
                room = Rect(used, 0, round(crop.w * ratio), round(crop.h * ratio))
                part, used = stretch(part, room.size, self._sheet.subsurface(room)), room.right
            corner = at.x + int((crop.x - x) * ratio), at.y + int((crop.y - top) * ratio)
            parts.append((part, corner))
        return parts

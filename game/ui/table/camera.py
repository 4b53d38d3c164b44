"""Zoom and pan over a board, and its picture cropped to the screen."""

import math
from collections.abc import Callable

import pygame
from msgspec import Struct
from pygame import FRect, Surface

from game.boards.data import Point
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas

MAX_ZOOM = 4.0
_MAX_PAINTED = 5_000_000  # pixels; beyond that a zoomed board is stretched
_SETTLE_SECONDS = 0.35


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
        self.size, self._paint = size, paint
        self.zoom, self.centre = 1.0, (size[0] / 2, size[1] / 2)
        self.rect, self.surround = FRect(0, 0, *size), theme.GROUND
        self.factor = 1.0
        self.pose = Pose(1.0, (0.0, 0.0), 1.0, (0, 0, *size))
        self.most_zoom = MAX_ZOOM
        self.margins = 0  # points of width that the whole board must leave free
        self.wraps = False  # whether the margins show the board's other side
        self._painted: tuple[float, Surface] | None = None
        self._shown: tuple[object, Surface] | None = None
        self._wanted = (0.0, 0.0)  # the scale last asked for, and since when

    def frame(self, rect: FRect) -> None:
        self.rect = rect
        width = max(rect.w - self.margins, rect.w / 2)
        self.factor = min(width / self.size[0], rect.h / self.size[1]) * self.zoom

        def held(centre: float, length: float, room: float) -> float:
            half = min(length, room / self.factor) / 2
            return min(length - half, max(half, centre))

        x, y = (
            held(self.centre[0], self.size[0], width if self.wraps else rect.w),
            held(self.centre[1], self.size[1], rect.h),
        )
        self.centre = (x, y)
        origin = (rect.centerx - x * self.factor, rect.centery - y * self.factor)
        self.pose = Pose(self.factor, origin, self.zoom, (rect.x, rect.y, rect.w, rect.h))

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
        if self.zoom > 1 and not self.rect.collidepoint(point):
            self.centre = self.to_board(point)

    def fit(self) -> None:
        self.zoom = 1.0

    def draw(self, ui: Canvas) -> None:
        """While the wheel turns the old picture is stretched; it is painted sharp afterwards."""
        scale = self.factor * ui.scale
        finest = math.sqrt(_MAX_PAINTED / (self.size[0] * self.size[1]))
        sharp = min(scale, max(scale / self.zoom, finest))
        if sharp != self._wanted[0]:
            self._wanted = (sharp, ui.motion.now)
        if self._is_due(ui, sharp):
            self._painted = None  # first, so that the two are never held at once
            self._painted = (sharp, self._paint(sharp))
        assert self._painted
        at = ui.pixels(self.rect)
        key = (self._painted[0], scale, self.centre, at.size)
        if self._shown is None or self._shown[0] != key:
            self._shown = (key, self._cropped(at, scale))
        ui.paste(self._shown[1], at.topleft)

    def _is_due(self, ui: Canvas, sharp: float) -> bool:
        if self._painted is None:
            return True
        if self._painted[0] == sharp:
            return False
        return ui.motion.progress(self._wanted[1], _SETTLE_SECONDS) == 1

    def _cropped(self, at: pygame.Rect, scale: float) -> Surface:
        assert self._painted
        painted, image = self._painted
        result = Surface(at.size)
        result.fill(self.surround)
        left, top = (value * painted for value in self.to_board(self.rect.topleft))
        ratio = scale / painted
        for x in (left - image.width, left + image.width, left) if self.wraps else (left,):
            crop = pygame.Rect(x, top, at.w / ratio + 2, at.h / ratio + 2).clip(image.get_rect())
            if not crop:
                continue
            part = image.subsurface(crop)
            if ratio != 1:
                size = round(crop.w * ratio), round(crop.h * ratio)
                part = pygame.transform.smoothscale(part, size)
            result.blit(part, ((crop.x - x) * ratio, (crop.y - top) * ratio))
        return result

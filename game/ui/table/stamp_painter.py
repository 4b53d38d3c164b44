"""Draws a map's stamps as Tiled does. Pillow does the work, since it holds up no frame."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import product

import pygame
from msgspec import structs
from PIL import Image
from pygame import FRect, Rect, Surface, Vector2

from game.boards.data import Board, Stamp
from game.ui.table.inscriptions import Inscriptions
from game.ui.table.stamp_pictures import SMOOTH, STRIP, Size, decoded, picture_of
from game.ui.toolkit import studio

_LEAST_PATTERN = 256  # pixels on screen: a smaller image that repeats is laid several at a time
_SMALL = 400 * 400  # pixels on screen: a larger stamp is not kept for others like it


def paint_stamps(surface: Surface, board: Board, texts: Inscriptions, scale: float) -> None:
    # Nothing is kept afterwards, since a painting is large.
    picture = partial(picture_of, cache(partial(decoded, board.images)), texts, scale)

    @lru_cache(256)  # most stamps of a tile layer are alike
    def upright(stamp: Stamp, size: Size) -> Surface:
        turned = picture(stamp).rotate(-stamp.rotation, expand=True)
        return _surface(turned.resize(size, SMOOTH))

    for stamp in board.stamps:
        box = _box(stamp, scale)
        if any(stamp.repeats):
            _repeat(surface, picture(stamp), box, stamp.repeats)
        elif not (rect := _snapped(box)).colliderect(surface.get_rect()):
            continue
        elif stamp.rotation % 90 or max(rect.size) ** 2 > _SMALL:
            _lay(surface, picture(stamp), stamp, scale)
        else:
            look = structs.replace(stamp, centre=(0, 0))
            studio.lay(surface, upright(look, rect.size), rect.topleft)


def _surface(image: Image.Image) -> Surface:
    return pygame.image.frombytes(image.convert("RGBA").tobytes(), image.size, "RGBA")


def _box(stamp: Stamp, scale: float) -> FRect:
    """All that it covers, once it is turned."""
    across = Vector2(stamp.size[0] * scale, 0).rotate(stamp.rotation)
    down = Vector2(0, stamp.size[1] * scale).rotate(stamp.rotation)
    box = FRect(0, 0, abs(across.x) + abs(down.x), abs(across.y) + abs(down.y))
    return box.move_to(center=Vector2(stamp.centre) * scale)


def _snapped(box: FRect) -> Rect:
    """Each edge by itself, so that neighbours neither part nor overlap."""
    edges = box.left, box.top, box.right, box.bottom
    left, top, right, bottom = (math.floor(edge + 0.51) for edge in edges)
    return Rect(left, top, right - left, bottom - top)


def _lay(surface: Surface, image: Image.Image, stamp: Stamp, scale: float) -> None:
    """At any angle and size. Only the part that falls on the surface is worked out."""
    rect = _snapped(_box(stamp, scale)).clip(surface.get_rect())
    across = Vector2(image.width / stamp.size[0] / scale, 0).rotate(stamp.rotation)
    down = Vector2(0, image.height / stamp.size[1] / scale).rotate(stamp.rotation)
    if stamp.rotation % 90 and min(across.length(), down.length()) > 0.9:
        image = image.crop((-1, -1, image.width + 1, image.height + 1))  # softens a slanted edge
    for top in range(rect.top, rect.bottom, STRIP):
        corner = Vector2(rect.left, top) - Vector2(stamp.centre) * scale
        x, y = across.dot(corner) + image.width / 2, down.dot(corner) + image.height / 2
        size = rect.w, min(STRIP, rect.bottom - top)
        strip = image.transform(size, Image.Transform.AFFINE, (*across, x, *down, y), SMOOTH)
        studio.lay(surface, _surface(strip), (rect.left, top))


def _repeat(surface: Surface, pattern: Image.Image, box: FRect, repeats: tuple[bool, bool]) -> None:
    """`box` is the place of any one copy."""
    for axis, (across, down) in enumerate(((2, 1), (1, 2))):
        while repeats[axis] and max(box.size[axis], pattern.size[axis] / 4) < _LEAST_PATTERN:
            half, (w, h) = pattern, pattern.size
            pattern = half.crop((0, 0, w * across, h * down))
            pattern.paste(half, (w * (across - 1), h * (down - 1)))
            box = FRect(box.topleft, (box.w * across, box.h * down))

    def starts(axis: int) -> Iterator[float]:
        start, step = box.topleft[axis], box.size[axis]
        if repeats[axis]:
            copies = range(-1, math.ceil(surface.size[axis] / step))
            yield from (start % step + n * step for n in copies)
        else:
            yield start

    @lru_cache(4)
    def copy(size: Size, part: tuple[int, ...]) -> Surface:
        (x, y, w, h), (width, height) = part, pattern.size
        source = [edge * width / size[0] for edge in (x, x + w)]
        rows = [edge * height / size[1] for edge in (y, y + h)]
        return _surface(pattern.resize((w, h), SMOOTH, (source[0], rows[0], source[1], rows[1])))

    for corner in product(starts(0), starts(1)):
        rect = _snapped(FRect(corner, box.size))
        if seen := rect.clip(surface.get_rect()):
            part = tuple(seen.move(-rect.x, -rect.y))
            studio.lay(surface, copy(rect.size, part), seen.topleft)

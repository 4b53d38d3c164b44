"""A stamp's picture: cut out, keyed, tinted and mirrored, and no larger than it will be shown."""

import math
from collections.abc import Callable
from functools import reduce
from typing import TypeAlias

from PIL import Image, ImageChops

from game.boards.data import WHITE, Colour, Cutting, Stamp, Text
from game.boards.tiled.images import opened
from game.ui.table.inscriptions import Inscriptions

Size: TypeAlias = tuple[int, int]
SMOOTH = Image.Resampling.BILINEAR
STRIP = 128  # rows of pixels at a time, so that a painting is never held twice


def decoded(images: tuple[bytes, ...], index: int) -> Image.Image:
    try:
        image = opened(images[index])
        image.load()
    except (OSError, SyntaxError, ValueError):  # a save from 1.0.0 may hold a damaged one
        return Image.new("RGBA", (1, 1))
    if image.mode == "I;16":  # Pillow's conversion would cut its greys off at 255
        return image.point(lambda level: level / 257)
    return image


def picture_of(
    images: Callable[[int], Image.Image], texts: Inscriptions, scale: float, stamp: Stamp
) -> Image.Image:
    """Its colours are multiplied by its opacity, so that they stretch without a fringe."""
    if isinstance(stamp.picture, Text):
        image = Image.frombytes("RGBA", *texts[stamp.picture, stamp.size])
        cutting = Cutting(0, (0, 0, *image.size))
    else:
        image, cutting = images(stamp.picture.image), stamp.picture
    x, y, w, h = cutting.box
    width, height = (
        max(1, min(pixels, math.ceil(side * scale))) for pixels, side in zip((w, h), stamp.size)
    )
    picture = Image.new("RGBa", (width, h))
    for top in range(0, h, STRIP):
        strip = image.crop((x, y + top, x + w, y + min(h, top + STRIP))).convert("RGBA")
        strip = _tinted(_keyed(strip, cutting), stamp.tint).convert("RGBa")
        picture.paste(strip.resize((width, strip.height), SMOOTH), (0, top))
    picture = picture.resize((width, height), SMOOTH)
    if stamp.mirrored[0]:
        picture = picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if stamp.mirrored[1]:
        picture = picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    return picture


def _keyed(image: Image.Image, cutting: Cutting) -> Image.Image:
    if cutting.key:
        *bands, alpha = image.split()
        tables = ([255 * (level != part) for level in range(256)] for part in cutting.key)
        shown = reduce(ImageChops.lighter, map(Image.Image.point, bands, tables))
        image.putalpha(ImageChops.darker(alpha, shown))
    return image


def _tinted(image: Image.Image, tint: Colour) -> Image.Image:
    if tint == WHITE:
        return image
    return ImageChops.multiply(image, Image.new("RGBA", image.size, tint))

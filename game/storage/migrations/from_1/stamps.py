"""A stamp was a rectangle that turned about its bottom left corner, with Tiled's flags."""

import math
from typing import Any


def stamp(old: list[Any], is_hexagonal: bool) -> list[Any]:
    image, source, (x, y, w, h), flips, opacity, rotation = old
    sin, cos = math.sin(math.radians(rotation)), math.cos(math.radians(rotation))
    centre = [x + (w * cos + h * sin) / 2, y + h + (w * sin - h * cos) / 2]
    size, mirrored = [w, h], [bool(flips & 8), bool(flips & 4)]
    if is_hexagonal:
        rotation += 60 * bool(flips & 2) + 120 * bool(flips & 1)
    elif flips & 2:
        size, mirrored, rotation = [h, w], [mirrored[1], not mirrored[0]], rotation + 90
    tint = [255, 255, 255, round(255 * opacity)]
    return [["cutting", image, source], centre, size, rotation, mirrored, tint]

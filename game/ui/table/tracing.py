"""Lines over an author's painting. Each is pale with a dark edge, and so shows on any colour."""

import math
from collections.abc import Iterable, Sequence
from io import BytesIO

import pygame
from pygame import Surface

from game.boards.data import Point
from game.ui.toolkit import theme
from game.ui.toolkit.studio import lay

_BAND = 300  # rows of pixels that are drawn at once, to spare memory


def unit_of(size: Point) -> float:
    """What one pixel of a 2000x1000 board comes to on a board of this size."""
    return math.sqrt(size[0] * size[1] / 2_000_000)


def path(lines: Iterable[Sequence[Point]], scale: float) -> str:
    """As SVG, because pygame.draw has no smooth wide lines and no faint ones."""
    return "".join(
        "M" + " ".join(f"{x * scale:.1f} {y * scale:.1f}" for x, y in line) for line in lines
    )


def traced(lines: str, width: float, opacity: float, colour: str = theme.BONE) -> str:
    return "".join(
        f'<path d="{lines}" stroke="{ink}" stroke-width="{wide:f}" opacity="{opacity}"/>'
        for ink, wide in ((theme.INK, 2.6 * width), (colour, width))
    )


def borders(surface: Surface, outlines: Iterable[Sequence[Point]], scale: float) -> str:
    """The picture's own edge is no border."""
    lines: list[list[Point]] = []
    for outline in outlines:
        lines.append([outline[-1]])
        for point in outline:
            ends = zip(lines[-1][-1], point, surface.size)
            if any(max(a, b) * scale < 1 or min(a, b) * scale > side - 1 for a, b, side in ends):
                lines.append([])
            lines[-1].append(point)
    width = 2.3 * math.sqrt(unit_of(surface.size))  # it grows more slowly than the board
    return traced(path((line for line in lines if len(line) > 1), scale), width, 0.8)


def lay_drawing(surface: Surface, svg: str) -> None:
    for top in range(0, surface.height, _BAND):
        band = (
            f'<svg width="{surface.width}" height="{min(_BAND, surface.height - top)}">'
            f'<g transform="translate(0 {-top})" fill="none" stroke-linejoin="round"'
            f' stroke-linecap="round">{svg}</g></svg>'
        )
        lay(surface, pygame.image.load(BytesIO(band.encode()), "tracing.svg"), (0, top))

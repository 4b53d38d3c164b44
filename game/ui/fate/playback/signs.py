"""Elder Signs, and the ring of them that closes on a god."""

from pygame import Vector2

from game.boards.data import Point
from game.fate.state import MOST_SIGNS
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas


def ring(centre: Point, radius: float) -> list[Point]:
    """Of each Elder Sign, clockwise from the top."""
    turns = (360 * (i + 0.5) / MOST_SIGNS for i in range(MOST_SIGNS))
    places = (centre + Vector2(0, -radius).rotate(turn) for turn in turns)
    return [(place.x, place.y) for place in places]


def draw_sign(ui: Canvas, at: Point, size: float) -> None:
    ui.circle(at, size / 2, theme.BAD)
    ui.circle(at, size / 2 - 2, theme.SEAL)
    ui.icon("fate/sign", at, 0.78 * size)


def draw_signs(ui: Canvas, centre: Point, radius: float, signs: int, size: float) -> None:
    """The places that are still free are shown too."""
    for i, place in enumerate(ring(centre, radius)):
        if i < signs:
            draw_sign(ui, place, size)
        else:
            ui.circle(place, size / 2, theme.LINE)
            ui.circle(place, size / 2 - 2, theme.GROUND)

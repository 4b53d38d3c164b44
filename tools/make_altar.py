"""Write the board of Fate of the Elder Gods into maps/altar.tmx.

Usage: python -m tools.make_altar
"""

import math

from game.boards.data import LOCATIONS, Point
from tools import tmx

WIDTH, HEIGHT, CELL = 1200, 1000, 20
# From the middle of the Altar:
RIM_X, RIM_Y, CORNER = 590, 490, 90
ABYSS_X, ABYSS_Y = 270, 112
SPOKE_X, SPOKE_DEGREES = 215, 37  # where a spoke meets the rim, and the Abyss


def arc(centre: Point, radii: Point, start: float, end: float) -> list[Point]:
    """The angles are in degrees, anticlockwise from the right."""
    angles = (math.radians(start + (end - start) * step / 10) for step in range(11))
    return [
        (centre[0] + radii[0] * math.cos(angle), centre[1] - radii[1] * math.sin(angle))
        for angle in angles
    ]


def shapes() -> list[list[Point]]:
    """Clockwise from the top, round the middle of the Altar."""
    abyss = (0, 0), (ABYSS_X, ABYSS_Y)
    top = [(-SPOKE_X, -RIM_Y), (SPOKE_X, -RIM_Y), *arc(*abyss, SPOKE_DEGREES, 180 - SPOKE_DEGREES)]
    corner = arc((RIM_X - CORNER, CORNER - RIM_Y), (CORNER, CORNER), 90, 0)
    side = [(SPOKE_X, -RIM_Y), *corner, (RIM_X, 0), *arc(*abyss, 0, SPOKE_DEGREES)]
    mirrors = (
        (top, 1, 1),
        (side, 1, 1),
        (side, 1, -1),
        (top, 1, -1),
        (side, -1, -1),
        (side, -1, 1),
    )
    return [[(x * across, y * down) for x, y in shape] for shape, across, down in mirrors]


def main() -> None:
    root = tmx.new_map(
        {"game": "fate", "players": "1-4", "title": "The Altar"},
        orientation="orthogonal",
        width=WIDTH // CELL,
        height=HEIGHT // CELL,
        tilewidth=CELL,
        tileheight=CELL,
        backgroundcolor="#0a1214",
    )
    layer = tmx.add(root, "objectgroup", name="Altar", color="#7fb8a4")
    for name, shape in zip(LOCATIONS, shapes()):
        location = tmx.add(layer, "object", name=name, type="location", x=0, y=0)
        points = " ".join(f"{x + WIDTH / 2:.1f},{y + HEIGHT / 2:.1f}" for x, y in shape)
        tmx.add(location, "polygon", points=points)
    abyss = tmx.add(
        layer,
        "object",
        name="Abyss",
        type="abyss",
        x=WIDTH // 2 - ABYSS_X,
        y=HEIGHT // 2 - ABYSS_Y,
        width=2 * ABYSS_X,
        height=2 * ABYSS_Y,
    )
    tmx.add(abyss, "ellipse")
    tmx.write_map("altar", root)


if __name__ == "__main__":
    main()

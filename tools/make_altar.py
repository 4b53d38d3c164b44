"""Write the board of Fate of the Elder Gods into maps/altar.tmx.

Usage: python -m tools.make_altar
"""

import math

from game.boards.data import LOCATIONS, Point
from tools import tmx

SIZE, CELL = 1000, 20
RIM, ABYSS = 490, 150
SPAN = 360 // len(LOCATIONS)


def arc(radius: float, middle: float, steps: int) -> list[Point]:
    """Clockwise across one wedge, whose middle is in degrees from the top."""
    angles = (math.radians(middle + SPAN * (step / steps - 0.5)) for step in range(steps + 1))
    return [(SIZE / 2 + radius * math.sin(a), SIZE / 2 - radius * math.cos(a)) for a in angles]


def main() -> None:
    root = tmx.new_map(
        {"game": "fate", "players": "1-4", "title": "The Altar"},
        orientation="orthogonal",
        width=SIZE // CELL,
        height=SIZE // CELL,
        tilewidth=CELL,
        tileheight=CELL,
        backgroundcolor="#0a1214",
    )
    layer = tmx.add(root, "objectgroup", name="Altar", color="#7fb8a4")
    for index, name in enumerate(LOCATIONS):
        shape = arc(RIM, index * SPAN, 16) + arc(ABYSS, index * SPAN, 8)[::-1]
        wedge = tmx.add(layer, "object", name=name, type="location", x=0, y=0)
        tmx.add(wedge, "polygon", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in shape))
    corner, across = SIZE // 2 - ABYSS, 2 * ABYSS
    abyss = tmx.add(
        layer, "object", name="Abyss", type="abyss", x=corner, y=corner, width=across, height=across
    )
    tmx.add(abyss, "ellipse")
    tmx.write_map("altar", root)


if __name__ == "__main__":
    main()

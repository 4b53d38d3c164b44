"""Write the Cattan tileset and the shipped islands into maps/.

Usage: python -m tools.make_cattan
"""

from dataclasses import dataclass
from string import ascii_uppercase
from xml.etree.ElementTree import Element

import pygame

from game.boards.data import Point
from game.paths import ASSETS
from tools import tmx

WIDTH, HEIGHT, SIDE = 174, 200, 100
ROW_STEP = (HEIGHT + SIDE) // 2
# In the tileset's order, under the letters that the islands below are drawn in.
TILES = {
    "F": "forest",
    "P": "pasture",
    "G": "fields",
    "H": "hills",
    "M": "mountains",
    "D": "desert",
    "~": "sea",
    "?": "random",
}
CORNERS: dict[str, Point] = {
    "N": (0, -100),
    "NE": (87, -50),
    "SE": (87, 50),
    "S": (0, 100),
    "SW": (-87, 50),
    "NW": (-87, -50),
}
EDGES: dict[str, Point] = {
    "NE": (43.5, -75),
    "E": (87, 0),
    "SE": (43.5, 75),
    "SW": (-43.5, 75),
    "W": (-87, 0),
    "NW": (-43.5, -75),
}
SMALL_HARBOURS = "A1/NW A2/NE B4/NE C5/E D4/SE E2/SE E1/SW D1/W B1/W"  # CAT-05
LARGE_HARBOURS = "A1/NW A2/NE B4/NE C5/E E5/E F4/SE G2/SE G1/SW E1/SW D1/W C1/NW"


@dataclass(frozen=True)
class Island:
    title: str
    players: str
    rows: tuple[str, ...]  # a character is half a tile wide
    harbours: str
    trades: str = ""  # in the order of the harbours; random if absent
    numbers: tuple[int, ...] = ()  # in reading order; 0 for none
    seats: tuple[str, ...] = ()  # village, road, village, road


ISLANDS = {
    "random": Island(
        "Cattan",
        "3-4",
        ("  ? ? ?", " ? ? ? ?", "? ? ? ? ?", " ? ? ? ?", "  ? ? ?"),
        SMALL_HARBOURS,
    ),
    "beginner": Island(  # CAT-08 to 10
        "Cattan for Beginners",
        "3-4",
        ("  M P F", " G H P H", "G F D F M", " F M G P", "  H G P"),
        SMALL_HARBOURS,
        trades="any grain ore any wool any any brick lumber",
        numbers=(10, 2, 9, 12, 6, 4, 10, 9, 11, 0, 3, 8, 8, 3, 4, 5, 5, 6, 11),
        seats=(
            "E3.N D4/W E1.N E1/NE",
            "A3.S B3/NE E2.N E2/NE",
            "D4.N C5/W C2.N C2/NW",
            "B2.N B2/NE D1.N D1/NE",
        ),
    ),
    "large": Island(
        "Greater Cattan",
        "5-6",
        tuple(" " * (6 - length) + "? " * length for length in (3, 4, 5, 6, 5, 4, 3)),
        LARGE_HARBOURS,
    ),
    "crescent": Island(
        "The Crescent",
        "3-4",
        ("  F P G M", " H G F H P", "M P D", " G F P H F", "  M G F P"),
        "A1/NW A3/NE B5/E C3/E D5/E E3/SE E1/SW C1/W",
        trades="any wool brick any ore any lumber grain",
    ),
}


def cells(island: Island) -> dict[str, tuple[int, int, str]]:
    """Column, row and letter of each tile by its name, inside a ring of empty cells."""
    found = {}
    for row, line in enumerate(island.rows):
        tiles = [(half, letter) for half, letter in enumerate(line) if letter != " "]
        for place, (half, letter) in enumerate(tiles, 1):
            found[f"{ascii_uppercase[row]}{place}"] = (half // 2 + 1, row + 1, letter)
    return found


def shifted(island: Island) -> int:
    """The parity of the map's rows that stand half a tile to the right."""
    first = island.rows[0]
    return (len(first) - len(first.lstrip())) % 2


def position(island: Island, place: str) -> Point:
    """The middle of a tile (C3), a corner (C3.N) or an edge (C3/NE)."""
    column, row, _ = cells(island)[place[:2]]
    dx, dy = {".": CORNERS, "/": EDGES}[place[2]][place[3:]] if place[2:] else (0, 0)
    shift = WIDTH / 2 * (row % 2 == shifted(island))
    return (column + 0.5) * WIDTH + shift + dx, row * ROW_STEP + HEIGHT / 2 + dy


def add_points(root: Element, island: Island) -> None:
    harbours = island.harbours.split()
    trades = island.trades.split() or ["random"] * len(harbours)
    layers: dict[str, list[tuple[str, str, str, str | int]]] = {
        "Harbours": [("harbour", at, "trade", trade) for at, trade in zip(harbours, trades)],
        "Numbers": [
            ("number", at, "value", value)
            for at, value in zip(cells(island), island.numbers)
            if value
        ],
        "Starting pieces": [
            ("village" if "." in at else "road", at, "seat", seat)
            for seat, places in enumerate(island.seats, 1)
            for at in places.split()
        ],
    }
    for name, points in layers.items():
        if not points:
            continue
        layer = tmx.add(root, "objectgroup", name=name)
        for kind, at, key, value in points:
            x, y = position(island, at)
            point = tmx.add(layer, "object", type=kind, x=f"{x:g}", y=f"{y:g}")
            tmx.add_properties(point, {key: value})
            tmx.add(point, "point")


def island_map(island: Island) -> Element:
    gids = {(x, y): [*TILES].index(letter) + 1 for x, y, letter in cells(island).values()}
    width, height = max(x for x, _ in gids) + 2, len(island.rows) + 2
    root = tmx.new_map(
        {"game": "cattan", "title": island.title, "players": island.players},
        orientation="hexagonal",
        width=width,
        height=height,
        tilewidth=WIDTH,
        tileheight=HEIGHT,
        hexsidelength=SIDE,
        staggeraxis="y",
        staggerindex=("even", "odd")[shifted(island)],
        backgroundcolor="#0a1c26",
    )
    tmx.add(root, "tileset", firstgid=1, source="tiles/cattan.tsx")
    layer = tmx.add(root, "layer", name="Terrain", width=width, height=height)
    lines = (",".join(str(gids.get((x, y), 0)) for x in range(width)) for y in range(height))
    tmx.add(layer, "data", encoding="csv").text = "\n" + ",\n".join(lines) + "\n"
    add_points(root, island)
    return root


def write_tileset() -> None:
    sheet = pygame.Surface((WIDTH * len(TILES), HEIGHT), pygame.SRCALPHA)
    root = Element("tileset", tmx.VERSION, name="cattan")
    root.attrib |= {"tilewidth": str(WIDTH), "tileheight": str(HEIGHT)}
    root.attrib |= {"tilecount": str(len(TILES)), "columns": str(len(TILES))}
    tmx.add(root, "image", source="cattan.png", width=sheet.width, height=HEIGHT)
    for index, terrain in enumerate(TILES.values()):
        picture = pygame.image.load_sized_svg(ASSETS / "cattan" / f"{terrain}.svg", (WIDTH, HEIGHT))
        sheet.blit(picture, (index * WIDTH, 0))
        tmx.add(root, "tile", id=index, type=terrain)
    tmx.write(tmx.MAPS / "tiles" / "cattan.tsx", root)
    pygame.image.save(sheet, tmx.MAPS / "tiles" / "cattan.png")


def main() -> None:
    write_tileset()
    for name, island in ISLANDS.items():
        tmx.write_map(f"cattan-{name}", island_map(island))


if __name__ == "__main__":
    main()

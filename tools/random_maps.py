"""Seeded Tiled maps that mix every way of drawing, and how our picture differs from Tiled's.

python -m tools.random_maps --cases 1000
"""

import argparse
import os
import subprocess
import sys
import tempfile
from functools import reduce
from itertools import product
from pathlib import Path
from random import Random
from xml.etree.ElementTree import Element

import pygame
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.maps import load_board
from game.ui.table.artwork import Artwork
from tools.tmx import add, new_map, write

MOST_DIFFERENT = 0.002  # of the pixels; edges are smoothed in other ways
_UNLIKE = 40  # of 255, in any colour
_GROUND, _KEY, _PIN = (40, 40, 40), (255, 0, 255), (1, 254, 1)
_ALIGNMENTS = "topleft top topright left center right bottomleft bottom bottomright unspecified"
_COLUMNS, _ROWS = 8, 7


def _picture(dice: Random, size: tuple[int, int], block: int = 7) -> Image.Image:
    """Blocks of colour, so that any flip, turn or shift shows."""
    image = Image.new("RGBA", size)
    for x in range(0, size[0], block):
        for y in range(0, size[1], block):
            colour = dice.choice([_KEY, *[(*dice.choices(range(20, 240), k=3),)] * 5])
            alpha = 255 if colour == _KEY else dice.choice([0, 255, 255, 255, 255])
            ImageDraw.Draw(image).rectangle((x, y, x + block - 1, y + block - 1), (*colour, alpha))
    # Tiled 1.8 darkens a wholly opaque tile that its tint should fade, so none is.
    for spot in product(range(0, size[0], 24), range(0, size[1], 24)):
        image.putpixel(spot, (0, 0, 0, 0))
    return image


class _Maker:
    def __init__(self, folder: Path, seed: int) -> None:
        self.folder, self.dice, self.gids = folder, Random(seed), list[int]()
        self.files = 0
        dice = self.dice
        self.orientation = dice.choice(["orthogonal", "hexagonal"] * 2 + ["isometric", "staggered"])
        self.is_infinite, axis = dice.random() < 0.25, dice.choice("xy")
        self.root = new_map(
            {"game": "wars"},
            orientation=self.orientation,
            renderorder=dice.choice(["right-down", "right-up", "left-down", "left-up"]),
            infinite=int(self.is_infinite),
            width=_COLUMNS,
            height=_ROWS,
            tilewidth=dice.choice([32, 40] + [41] * (self.orientation != "isometric")),
            tileheight=dice.choice([28, 32] + [37] * (self.orientation != "isometric")),
            # With an odd side, Tiled 1.8 draws staggered columns off its own grid.
            hexsidelength=dice.choice([14, 17] if axis == "y" else [14]),
            staggeraxis=axis,
            staggerindex=dice.choice(["odd", "even"]),
        )

    def maybe(self, chance: float, **attributes: object) -> dict[str, object]:
        return attributes if self.dice.random() < chance else {}

    def image(self, parent: Element, size: tuple[int, int], can_be_keyed: bool = True) -> None:
        self.files += 1
        _picture(self.dice, size).save(self.folder / f"{self.files}.png")
        key = self.maybe(0.4 * can_be_keyed, trans=bytes(_KEY).hex())
        add(parent, "image", source=f"{self.files}.png", width=size[0], height=size[1], **key)

    def tileset(self) -> None:
        dice, first = self.dice, max(self.gids, default=0) + 1
        w, h = dice.choice([(32, 32), (40, 28), (24, 48), (56, 42)])
        tileset = Element("tileset", name="t", tilewidth=str(w), tileheight=str(h))
        tileset.set("objectalignment", dice.choice(_ALIGNMENTS.split()))
        if dice.random() < 0.4:
            add(tileset, "tileoffset", x=dice.randint(-9, 9), y=dice.randint(-9, 9))
        if dice.random() < 0.6:
            margin, gap = dice.choice([(0, 0), (3, 2), (20, 0)])
            tileset.attrib |= {"margin": str(margin), "spacing": str(gap)}
            self.image(tileset, (margin + 3 * (w + gap) + w - 9, margin + 2 * (h + gap) + 5))
            self.gids += range(first, first + 6)
        else:
            for number in (0, 2, 5):
                size = dice.randint(16, w), dice.randint(16, h)
                self.image(add(tileset, "tile", id=number), size, can_be_keyed=False)
                self.gids.append(first + number)
        if dice.random() < 0.5:
            write(self.folder / f"{first}.tsx", tileset)
            add(self.root, "tileset", firstgid=first, source=f"{first}.tsx")
        else:
            tileset.set("firstgid", str(first))
            self.root.append(tileset)

    def layer(self, parent: Element, depth: int = 0) -> None:
        dice = self.dice
        tag = dice.choice(["layer", "objectgroup"] * 2 + ["imagelayer"] + ["group"] * (depth < 2))
        tint = bytes(dice.choices(range(90, 256), k=dice.choice([3, 4]))).hex()
        look = self.maybe(0.3, offsetx=dice.randint(-20, 20), offsety=dice.randint(-20, 20))
        look |= self.maybe(0.25, opacity=0.6) | self.maybe(0.1, visible=0)
        layer = add(parent, tag, **look, **self.maybe(0.3, tintcolor=f"#{tint}"))
        if tag == "layer":
            self.cells(layer)
        elif tag == "objectgroup":
            layer.attrib |= dice.choice([{}, {"draworder": "index"}])
            for _ in range(8):
                self.tile_object(layer)
        elif tag == "imagelayer":
            layer.attrib |= {axis: str(dice.choice([0, 0, 1])) for axis in ("repeatx", "repeaty")}
            self.image(layer, (dice.randint(30, 150), dice.randint(30, 120)))
        else:
            for _ in range(2):
                self.layer(layer, depth + 1)

    def cells(self, layer: Element) -> None:
        def gids(count: int) -> str:
            turned = (dice.choice(self.gids) | dice.choice(flips) << 28 for _ in range(count))
            return ",".join(str(gid * (dice.random() < 0.4)) for gid in turned)

        dice = self.dice
        flips = range(0, 16, 1 if self.orientation == "hexagonal" else 2)
        layer.attrib |= {"width": str(_COLUMNS), "height": str(_ROWS)}
        data = add(layer, "data", encoding="csv")
        if not self.is_infinite:
            data.text = gids(_COLUMNS * _ROWS)
            return
        for x, y in ((0, 0), (-4, 0), (0, -4), (-4, -4), (4, 0), (0, 4)):
            add(data, "chunk", x=x, y=y, width=4, height=4).text = gids(16)

    def tile_object(self, layer: Element) -> None:
        dice = self.dice
        gid = dice.choice(self.gids) | dice.choice([0, 4, 8, 12]) << 28
        look = self.maybe(0.7, width=dice.randint(24, 90), height=dice.randint(24, 90))
        look |= self.maybe(0.4, rotation=dice.choice([90, 180, -30, 17.5, 200]))
        look |= self.maybe(0.1, visible=0)
        add(layer, "object", gid=gid, x=dice.randint(30, 170), y=dice.randint(30, 150), **look)

    def make(self) -> Path:
        self.tileset()
        self.tileset()
        self.cells(add(self.root, "layer"))
        for _ in range(3):
            self.layer(self.root)
        # The two pictures have other margins, so they are laid over each other by this pin.
        Image.new("RGB", (2, 2), _PIN).save(self.folder / "pin.png")
        add(add(self.root, "imagelayer", offsetx=60, offsety=60), "image", source="pin.png")
        areas = add(self.root, "objectgroup", visible=0)
        for name, x in (("West", 0), ("East", 100)):
            add(areas, "object", name=name, type="area", x=x, y=0, width=100, height=150)
        write(self.folder / "random.tmx", self.root)
        return self.folder / "random.tmx"


def random_map(folder: Path, seed: int) -> Path:
    return _Maker(folder, seed).make()


def our_picture(path: Path) -> Image.Image:
    board = load_board(path)
    surface = pygame.Surface([round(side) for side in board.size], depth=32)
    surface.fill(_GROUND)
    Artwork(board).paint(surface, 1)
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def tileds_picture(path: Path, scratch: Path) -> Image.Image:
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(scratch)}
    command = ["tmxrasterizer", str(path), str(scratch / "tiled.png")]
    subprocess.run(command, env=environment, check=True, capture_output=True)
    picture = Image.open(scratch / "tiled.png").convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", picture.size, _GROUND), picture).convert("RGB")


def share_that_differs(ours: Image.Image, theirs: Image.Image) -> float:
    """Of the pixels that are unlike all within a pixel of them in the other picture."""
    excess = Image.new("RGB", ours.size)
    for one, other in ((ours, theirs), (theirs, ours)):
        above = ImageChops.subtract(one, other.filter(ImageFilter.MaxFilter(3)))
        below = ImageChops.subtract(other.filter(ImageFilter.MinFilter(3)), one)
        excess = reduce(ImageChops.lighter, (excess, above, below))
    counts = reduce(ImageChops.lighter, excess.split()).histogram()
    return sum(counts[_UNLIKE:]) / sum(counts)


def _pin(picture: Image.Image) -> tuple[int, int]:
    data, pin = picture.tobytes(), bytes(_PIN) * 2
    y, x = divmod(data.index(pin) // 3, picture.width)
    return x, y


def pinned(ours: Image.Image, theirs: Image.Image) -> tuple[Image.Image, Image.Image]:
    """The part that both show."""
    (x, y), (x2, y2) = _pin(ours), _pin(theirs)
    left, up = min(x, x2), min(y, y2)
    right, down = min(ours.width - x, theirs.width - x2), min(ours.height - y, theirs.height - y2)
    return (
        ours.crop((x - left, y - up, x + right, y + down)),
        theirs.crop((x2 - left, y2 - up, x2 + right, y2 + down)),
    )


def compare(folder: Path, seed: int) -> float:
    path = random_map(folder, seed)
    return share_that_differs(*pinned(our_picture(path), tileds_picture(path, folder)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=1000)
    with tempfile.TemporaryDirectory() as scratch:
        shares = [compare(Path(scratch), seed) for seed in range(parser.parse_args().cases)]
    unlike = {seed: f"{share:.2%}" for seed, share in enumerate(shares) if share > MOST_DIFFERENT}
    print(f"{len(shares)} maps; at most {max(shares):.2%} of the pixels differ; unlike: {unlike}")
    return bool(unlike)


if __name__ == "__main__":
    sys.exit(main())

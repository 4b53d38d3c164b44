"""Maps that are traced over a painting, as an author's files."""

import random
import re

import pygame

from game.maps import check_map
from game.paths import MAPS

PAINTINGS = ("white", "black", "#f0dfb0", "#17508c", "noise")
# On a board of 200 by 100. The ocean's name does not give it away.
AREAS = {
    "Deep": ((0, 0, 60, 100), {"ocean": "true", "starts": "great-cthulhu"}),
    "Middle": ((60, 0, 80, 100), {"glyph": "thorn", "features": "laboratory"}),
    "North": ((140, 0, 60, 50), {"glyph": "dragon", "starts": "yellow-sign"}),
    "South": ((140, 50, 60, 50), {"glyph": "chevron"}),
    "Islet": ((99, 84, 4, 4), {}),
}


def paint(path, painting, size):
    picture = pygame.Surface((size[0] // 20, size[1] // 20))
    if painting == "noise":
        noise = random.Random(1).randbytes(3 * picture.width * picture.height)
        picture = pygame.image.frombytes(noise, picture.size, "RGB")
    else:
        picture.fill(painting)
    pygame.image.save(pygame.transform.scale(picture, size), path)
    return f'<imagelayer id="90" name="Art"><image source="{path.name}"/></imagelayer>'


def _properties(values):
    pairs = (f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{''.join(pairs)}</properties>"


def traced(folder, painting="", width=2000, wrap=True, **changes):
    """Each change is an area's box and properties."""
    folder.mkdir(parents=True, exist_ok=True)
    art = painting and paint(folder / "art.png", painting, (width, width // 2))
    objects = ""
    for number, (name, (box, values)) in enumerate((AREAS | changes).items(), 1):
        x, y, w, h = (side * width / 200 for side in box)
        objects += (
            f'<object id="{number}" name="{name}" type="area" x="{x}" y="{y}" width="{w}"'
            f' height="{h}">{_properties(values)}</object>'
        )
    (folder / "traced.tmx").write_text(
        f'<map version="1.8" orientation="orthogonal" width="{width // 10}" height="{width // 20}"'
        f' tilewidth="10" tileheight="10">{_properties({"game": "wars", "wrap": wrap})}{art}'
        f'<objectgroup id="1" name="Areas">{objects}</objectgroup></map>'
    )
    return folder / "traced.tmx"


def _with_hidden_tiles(name):
    text = (MAPS / f"{name}.tmx").read_text().replace("<layer ", '<layer visible="0" ')
    return text.replace('source="tiles/', f'source="{MAPS.as_posix()}/tiles/')


def repainted(folder, name, painting, size=(1400, 1400)):
    """A shipped map's report, with its tiles hidden and a painting in their place."""
    text = _with_hidden_tiles(name)
    art = paint(folder / "art.png", painting, size)
    (folder / "repainted.tmx").write_text(text.replace("<objectgroup", f"{art}<objectgroup", 1))
    return check_map(folder / "repainted.tmx")


def enlarged(folder, name, times):
    """A shipped map with every length multiplied, and its tiles hidden."""

    def numbers(match):
        return re.sub(r"[\d.]+", lambda number: f"{float(number[0]) * times:g}", match[0])

    def lengths(tag):
        keys = (
            "tilewidth|tileheight|hexsidelength" if tag[1] == "map" else "x|y|width|height|points"
        )
        return re.sub(f' ({keys})="[^"]*"', numbers, tag[0])

    path = folder / f"{name}-{times}.tmx"
    path.write_text(re.sub(r"<(map|object|polygon) [^>]*>", lengths, _with_hidden_tiles(name)))
    return path


def greys(surface, rect):
    grey = pygame.transform.grayscale(surface.subsurface(pygame.Rect(rect)).copy())
    return sorted(pygame.image.tobytes(grey, "RGB")[::3])


def contrast(surface, rect):
    levels = greys(surface, rect)
    return levels[-1] - levels[0]

"""Write a wrapped Cthulhu Wars board as a Tiled file."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

import pyclipper

from tools import tmx

Point = tuple[int, int]
Ring = list[Point]
WIDTH, HEIGHT = 2000, 1000
TILE = 20


class Drawn(NamedTuple):
    name: str
    rings: list[Ring]
    facts: Mapping[str, str | bool]
    anchors: Mapping[str, Point]


def points_of(text: str) -> Ring:
    return [(int(x), int(y)) for x, y in (pair.split(",") for pair in text.split())]


def is_within(inner: Ring, outer: Ring) -> bool:
    return all(pyclipper.PointInPolygon(point, outer) == 1 for point in inner)


def _add_facts(parent: Element, facts: Mapping[str, str | bool]) -> None:
    if given := {name: value for name, value in facts.items() if value}:
        tmx.add_properties(parent, given)


def write_board(file: str, heading: Mapping[str, str], areas: Iterable[Drawn]) -> None:
    root = Element("map", tmx.VERSION, orientation="orthogonal", renderorder="right-down")
    root.attrib |= {
        "width": str(WIDTH // TILE),
        "height": str(HEIGHT // TILE),
        "tilewidth": str(TILE),
        "tileheight": str(TILE),
        "infinite": "0",
        "backgroundcolor": "#0b1416",
        "nextlayerid": "3",
    }
    _add_facts(root, {"game": "wars", "wrap": True, **heading})
    shapes = tmx.add(root, "objectgroup", color="#7fb8a4", id=1, name="Areas")
    places = tmx.add(root, "objectgroup", color="#c9a54e", id=2, name="Anchors")
    number = 1
    for area in areas:
        for ring in area.rings:
            left, top = ring[0]
            shape = tmx.add(shapes, "object", id=number, name=area.name, type="area", x=left, y=top)
            _add_facts(shape, area.facts)
            tmx.add(shape, "polygon", points=" ".join(f"{x - left},{y - top}" for x, y in ring))
            number += 1
        for kind, (x, y) in area.anchors.items():
            tmx.add(tmx.add(places, "object", id=number, type=kind, x=x, y=y), "point")
            number += 1
    root.set("nextobjectid", str(number))
    tmx.write(tmx.MAPS / f"{file}.tmx", root)
    print(f"Wrote {file}.tmx")

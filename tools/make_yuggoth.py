"""Write the seven Yuggoth boards to maps/. Run as `python -m tools.make_yuggoth`."""

import xml.etree.ElementTree as ET
from itertools import count

import pyclipper

from game.paths import MAPS
from tools import yuggoth_sketch as sketch
from tools.yuggoth_shapes import Point, anchors, outlines

NOTE = "This layout is our own, not the publisher's."
TILE = 20


def _add_properties(parent: ET.Element, values: dict[str, str]) -> None:
    if values := {name: value for name, value in sorted(values.items()) if value}:
        holder = ET.SubElement(parent, "properties")
        for name, value in values.items():
            kind = {"type": "bool"} if value == "true" else {}
            ET.SubElement(holder, "property", {"name": name, **kind, "value": value})


def _facts(name: str, layout: sketch.Layout) -> dict[str, str]:
    small = sketch.SMALL_EAST in layout.steps
    dice = sketch.SMALL_PYRAMID_DICE if small else sketch.LARGE_PYRAMID_DICE
    return {
        "glyph": "".join(g for g, names in sketch.GLYPHS.items() if name in names.split(", ")),
        "starts": sketch.STARTS.get(name, ""),
        "features": ",".join(f for part, f in sketch.FEATURES.items() if part in name),
        "watcher_dice": dice.get(name, ""),
    }


def _within(inner: list[Point], outer: list[Point]) -> bool:
    return all(pyclipper.PointInPolygon(point, outer) == 1 for point in inner)


def tmx(layout: sketch.Layout) -> str:
    root = ET.Element("map", version="1.8", tiledversion="1.8.2", orientation="orthogonal")
    root.attrib |= {
        "renderorder": "right-down",
        "width": str(sketch.WIDTH // TILE),
        "height": str(sketch.HEIGHT // TILE),
        "tilewidth": str(TILE),
        "tileheight": str(TILE),
        "infinite": "0",
        "backgroundcolor": "#0b1416",
    }
    facts = {"game": "wars", "title": layout.title, "players": layout.players, "wrap": "true"}
    _add_properties(root, facts | {"note": NOTE if layout.ours else ""})
    ids = count(1)

    def add(layer: ET.Element, name: str, kind: str, at: Point) -> ET.Element:
        named = {"id": str(next(ids))} | ({"name": name} if name else {})
        return ET.SubElement(layer, "object", named, type=kind, x=str(at[0]), y=str(at[1]))

    areas = ET.SubElement(root, "objectgroup", color="#7fb8a4", id="1", name="Areas")
    places = ET.SubElement(root, "objectgroup", color="#c9a54e", id="2", name="Anchors")
    root.set("nextlayerid", str(len(root.findall("objectgroup")) + 1))
    shapes = outlines(layout.steps)
    every = [ring for rings in shapes.values() for ring in rings]
    for name, rings in shapes.items():
        for ring in rings:
            left, top = ring[0]
            area = add(areas, name, "area", ring[0])
            _add_properties(area, _facts(name, layout))
            points = " ".join(f"{x - left},{y - top}" for x, y in ring)
            ET.SubElement(area, "polygon", points=points)
        holes = [other for other in every if any(_within(other, ring) for ring in rings)]
        headroom = 80 if "Overlook" in name else 0
        for kind, point in anchors(rings + holes, headroom).items():
            ET.SubElement(add(places, "", kind, point), "point")
    root.set("nextobjectid", str(next(ids)))
    ET.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ET.tostring(root, encoding="unicode")}\n'


def main() -> None:
    for layout in sketch.LAYOUTS:
        path = MAPS / f"{layout.file}.tmx"
        path.write_text(tmx(layout), encoding="utf-8", newline="\n")
        print(f"Wrote {path.name}")


if __name__ == "__main__":
    main()

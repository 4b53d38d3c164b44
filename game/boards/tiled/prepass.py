"""Rewrites, in place, what pytmx would refuse or silently misread.

Templates and tilesets are brought into the map, layers are numbered in their order, and every
attribute and property is put in a form that pytmx cannot trip over.
"""

import math
from collections import Counter
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.boards.problems import MAX_CELLS, MAX_NESTING, MAX_OBJECTS, MAX_POINTS, MapError
from game.boards.tiled import tile_data
from game.boards.tiled.contents import LINK
from game.boards.tiled.files import locate, read_tree
from game.boards.tiled.images import Images

PREFIX = "p:"  # keeps a property from colliding with pytmx's own attributes
_LAYERS = ("group", "layer", "objectgroup", "imagelayer")
_SHAPES = ("polygon", "polyline", "ellipse", "capsule", "point", "text")
_WHOLE = {"id", "gid", "firstgid", "tileid", "duration", "tilewidth", "tileheight", "margin"}
_WHOLE |= {"spacing", "hexsidelength", "visible", "repeatx", "repeaty"}
_REAL = {"x", "y", "width", "height", "rotation", "opacity", "pixelsize", "parallaxx", "parallaxy"}
# pytmx takes offsets for whole numbers, has the wrong default order, and knows no "class".
_RENAMED = {"offsetx": "dx", "offsety": "dy", "draworder": "stacking", "class": "type"}
_UNREAD = ("nextobjectid", "tilecount", "columns", "probability", "image", "tile")
_SPARE_GIDS, _MOST_TILES = 1 << 24, 1 << 18  # for tilesets that only a template names


def _tidied(root: Element) -> Element:
    for element in root.iter():
        given, element.attrib = element.attrib, {}
        if element.tag in _LAYERS:
            given.pop("id", None)  # they are numbered afresh
        for name, text in given.items():
            if name in _WHOLE or name in _REAL or name in ("offsetx", "offsety"):
                value = _number(element.tag, name, text)
                text = str(int(value) if name in _WHOLE else value)
            if text.strip() and name not in _UNREAD:
                element.set(_RENAMED.get(name, name), text)
        if element.tag == "properties":
            element[:] = map(_as_text, element)
    return root


def _number(tag: str, name: str, text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not abs(value) < 1 << 33:
        raise MapError(f'{name}="{text}" on a <{tag}> is not a sensible number.')
    return value


def _as_text(entry: Element) -> Element:
    values = []
    for part in entry.findall("item") or [entry]:
        value = (part.get("value") or part.text or "").strip()
        if part.get("type") == "object":
            value = "" if value == "0" else LINK + value
        values.append(value)
    name = entry.get("name", "").strip().lower()
    if entry.get("type") == "class":  # none of ours is one, so it will be warned of
        name += " (a class)"
    return Element("property", name=PREFIX + name, value=",".join(values))


def _whole(element: Element, name: str, default: int = 0) -> int:
    return int(float(element.get(name, default)))


class Prepass:
    def __init__(self, path: Path) -> None:
        self.folder, self.images = path.parent, Images()
        self.root = _tidied(read_tree(path, "map"))
        self._first_gids: dict[Path, int] = {}
        self._templates: dict[str, Element] = {}
        self._counts = Counter[str]()
        self._layers: list[Element] = []
        self._tilesets: list[Element] = []
        for reference in self.root.findall("tileset"):
            self._add_tileset(reference, self.folder)
        self._add_layers(self.root, 0)
        self.root[:] = [*self.root.findall("properties"), *self._tilesets, *self._layers]

    def _count(self, what: str, amount: int, most: int) -> None:
        self._counts[what] += amount
        if self._counts[what] > most:
            raise MapError(f"there are more than {most} {what}. Make the map simpler.")

    def _add_tileset(self, reference: Element, folder: Path) -> None:
        self._count("tilesets", 1, MAX_OBJECTS)
        tileset, first = reference, _whole(reference, "firstgid", 1)
        if source := reference.get("source"):
            path = locate(folder, source)
            self._first_gids[path.resolve()], folder = first, path.parent
            try:
                tileset = _tidied(read_tree(path, "tileset"))
            except MapError as error:  # which matters only if a tile of it is used
                tileset = Element("tileset", trouble=str(error))
        tileset.attrib.pop("source", None)
        tileset.set("firstgid", str(first))
        tileset[:] = [e for e in tileset if e.tag in ("image", "tile", "tileoffset", "properties")]
        if (sheet := tileset.find("image")) is not None:
            self._measure_sheet(tileset, sheet, folder)
        for tile in tileset.findall("tile"):
            # pytmx would take a tile's collision shapes for objects of the map.
            tile[:] = [part for part in tile if part.tag != "objectgroup"]
            if (image := tile.find("image")) is not None:
                size = self._take_image(image, folder)
                # pytmx takes the image's size for that of the tile's part of it.
                for name, whole in zip(("width", "height"), size):
                    image.set(name, str(min(whole, _whole(tile, name, whole))))
        self._tilesets.append(tileset)

    def _measure_sheet(self, tileset: Element, sheet: Element, folder: Path) -> None:
        width, height = self._take_image(sheet, folder)
        w, h, margin = (_whole(tileset, name) for name in ("tilewidth", "tileheight", "margin"))
        if min(w, h) < 1 or min(margin, _whole(tileset, "spacing")) < 0:
            raise MapError(f'the tileset "{tileset.get("name")}" has no sensible tile size.')
        self._count("tiles", width * height // (w * h), MAX_CELLS)
        # pytmx adds the margin to these, and so would find more columns than Tiled does.
        sheet.attrib |= {"width": str(width - margin), "height": str(height - margin)}

    def _take_image(self, image: Element, folder: Path) -> tuple[int, int]:
        key = self.images.add(folder, image)
        image.set("source", key)
        return self.images.size(key)

    def _add_layers(self, group: Element, depth: int) -> None:
        """pytmx sorts layers by their kind, and forgets their groups."""
        if depth > MAX_NESTING:
            raise MapError(f"layers are nested more than {MAX_NESTING} deep.")
        layers = [child for child in group if child.tag in _LAYERS]
        group[:] = [child for child in group if child.tag not in _LAYERS]
        self._count("layers", len(layers), MAX_OBJECTS)
        for layer in layers:
            within = group.attrib["id"] if depth else "0"
            layer.attrib |= {"id": str(len(self._layers) + 1), "within": within}
            # An empty layer would trip pytmx, but its properties must still be warned of.
            blank = Element("group", layer.attrib)
            blank.extend(layer.findall("properties"))
            self._layers += self._parts(layer) or [blank]
            if layer.tag == "group":
                self._add_layers(layer, depth + 1)

    def _parts(self, layer: Element) -> list[Element]:
        """The layer itself or its chunks, and nothing if it is empty."""
        if layer.tag == "layer":
            chunks = tile_data.chunks(layer)
            for chunk in chunks:
                cells = max(0, _whole(chunk, "width")) * max(0, _whole(chunk, "height"))
                self._count("cells", cells, MAX_CELLS)
                tile_data.unpack(chunk, cells)
            return [chunk for chunk in chunks if chunk.findtext("data")]
        if layer.tag == "imagelayer":
            image = layer.find("image")
            if image is None or not (image.get("source") or len(image)):
                return []
            self._take_image(image, self.folder)
        for instance in layer.findall("object"):
            self._flatten(instance)
        return [layer]

    def _flatten(self, instance: Element) -> None:
        """With what its template gives it, and its shape's name, which pytmx would not tell."""
        self._count("objects", 1, MAX_OBJECTS)
        if name := instance.get("template"):
            template = self._template(name)
            instance.attrib = template.attrib | instance.attrib
            instance[:0] = template
        shapes = [part for part in instance if part.tag in _SHAPES][-1:]
        instance[:] = instance.findall("properties")
        instance.set("shape", shapes[0].tag if shapes else "rectangle")
        for shape in shapes:
            if points := shape.get("points"):
                self._count("points", len(points.split()), MAX_POINTS)
                SubElement(instance, "polygon", points=points)
            elif shape.tag == "text":
                instance.attrib |= shape.attrib | {"text": shape.text or ""}

    def _template(self, name: str) -> Element:
        if name not in self._templates:
            path = locate(self.folder, name)
            template = _tidied(read_tree(path, "template"))
            original, tileset = template.find("object"), template.find("tileset")
            if original is None or original.get("template"):
                raise MapError(f'the template "{name}" must hold one object, and no template.')
            if tileset is not None and original.get("gid"):
                own_first = _whole(tileset, "firstgid", 1)
                shift = self._first_gid(tileset, path.parent) - own_first
                original.set("gid", str(_whole(original, "gid") + shift))
            self._templates[name] = original
        return self._templates[name]

    def _first_gid(self, reference: Element, folder: Path) -> int:
        path = locate(folder, reference.get("source", "")).resolve()
        if path not in self._first_gids:
            first = _SPARE_GIDS + _MOST_TILES * len(self._tilesets)
            self._add_tileset(Element("tileset", source=str(path), firstgid=str(first)), folder)
        return self._first_gids[path]

"""Tiled's JSON as the XML that Tiled would have written, since pytmx reads only that."""

from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, SubElement

from game.boards.problems import MAX_NESTING, MapError

Json: TypeAlias = dict[str, Any]
_LAYERS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer"}
_LISTS = {"tilesets": "tileset", "tiles": "tile", "objects": "object"}


def element_of(tag: str, source: Json, depth: int = 0) -> Element:
    if depth > MAX_NESTING + 2:
        raise MapError(f"has layers nested more than {MAX_NESTING} deep.")
    if any(source.get(key) and isinstance(source[key], dict) for key in ("properties", "tiles")):
        raise MapError("is in the JSON of Tiled 1.1 or older. Save it with a newer Tiled.")
    element = Element(tag, _attributes(source))
    _add_properties(element, source.get("properties", ()))
    if source.get("image"):
        key = source.get("transparentcolor", "")
        SubElement(element, "image", source=source["image"], trans=key)
    if "data" in source or "chunks" in source:
        _add_data(element, source)
    _add_shape(element, source)
    if frames := source.get("animation"):
        animation = SubElement(element, "animation")
        animation.extend(Element("frame", _attributes(frame)) for frame in frames)
    children = [(child, item) for key, child in _LISTS.items() for item in source.get(key, ())]
    children += [(key, source[key]) for key in ("tileset", "object", "tileoffset") if key in source]
    children += [(_LAYERS.get(item["type"], "group"), item) for item in source.get("layers", ())]
    element.extend(element_of(child, item, depth + 1) for child, item in children)
    return element


def _attributes(source: Json) -> dict[str, str]:
    return {
        key: str(int(value) if isinstance(value, bool) else value)
        for key, value in source.items()
        if not isinstance(value, list | dict)
    }


def _add_properties(element: Element, entries: list[Json]) -> None:
    properties = SubElement(element, "properties")
    for entry in entries:
        added = SubElement(properties, "property", _attributes(entry))
        if isinstance(entry.get("value"), bool):
            added.set("value", str(entry["value"]))
        elif isinstance(entry.get("value"), list):
            added.extend(Element("item", _attributes(item)) for item in entry["value"])


def _add_shape(element: Element, source: Json) -> None:
    for shape in ("polygon", "polyline"):
        if shape in source:
            SubElement(element, shape, points=" ".join(f"{p['x']},{p['y']}" for p in source[shape]))
    for shape in ("ellipse", "point", "capsule"):
        if source.get(shape):
            SubElement(element, shape)
    if text := source.get("text"):
        SubElement(element, "text", _attributes(text)).text = str(text.get("text", ""))


def _add_data(layer: Element, source: Json) -> None:
    def cells(data: Any) -> str:
        return data if isinstance(data, str) else ",".join(map(str, data))

    data = SubElement(layer, "data", encoding=source.get("encoding", "csv"))
    data.set("compression", source.get("compression", ""))
    data.text = cells(source.get("data", ""))
    for chunk in source.get("chunks", ()):
        SubElement(data, "chunk", _attributes(chunk)).text = cells(chunk["data"])

"""Reads any of Tiled's files, XML or JSON, as an XML tree, within the limits."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, SubElement

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from game.boards.problems import MAX_FILE_BYTES, MAX_NESTING, MapError

_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer"}


def locate(folder: Path, name: str) -> Path:
    """A file that a map refers to, though its letter case or its slashes be another system's."""
    path = folder
    for part in Path(name.replace("\\", "/")).parts:
        exact = path / part
        with suppress(OSError):  # reading the file names the cause
            if not exact.exists() and path.is_dir():
                alike = (p for p in path.iterdir() if p.name.casefold() == part.casefold())
                exact = next(alike, exact)
        path = exact
    return path


def read_bytes(path: Path, what: str) -> bytes:
    try:
        if path.is_dir():
            raise MapError(f'the {what} "{path.name}" is a folder, not a file.')
        if not path.is_file():
            advice = "Check its name and folder" if what == "map" else f"Put it at {path}"
            raise MapError(f'the {what} "{path.name}" is missing. {advice}.')
        if path.stat().st_size > MAX_FILE_BYTES:
            raise MapError(f'the {what} "{path.name}" is over {MAX_FILE_BYTES >> 20} MB.')
        return path.read_bytes()
    except OSError as error:
        raise MapError(f'the {what} "{path.name}" cannot be read: {error.strerror}.') from error


def read_tree(path: Path, what: str) -> Element:
    """`what` is the root's tag: map, tileset or template."""
    data = read_bytes(path, what)
    try:
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            root = _element(what, json.loads(data), 0)
        else:
            root = fromstring(data)
    except DefusedXmlException as error:
        raise MapError(f'"{path.name}" declares XML entities, which Tiled never writes.') from error
    except (
        ParseError,
        ValueError,
        LookupError,
        RecursionError,
        TypeError,
        AttributeError,
    ) as error:
        raise MapError(f'"{path.name}" is not a Tiled {what} ({error}). Save it again.') from error
    if root.tag != what:
        raise MapError(f'"{path.name}" is a {root.tag} file, not a Tiled {what}.')
    return root


def _text(value: Any) -> str:
    return str(int(value)) if isinstance(value, bool) else str(value)


def _element(tag: str, source: dict[str, Any], depth: int) -> Element:
    """One JSON object as the element that Tiled would have written for it."""
    if depth > MAX_NESTING + 2:
        raise MapError(f"layers are nested more than {MAX_NESTING} deep.")
    plain = {k: _text(v) for k, v in source.items() if not isinstance(v, list | dict)}
    if tag not in ("object", "tile"):
        plain.pop("type", None)
    element = Element(tag, plain)
    if "properties" in source:
        properties = SubElement(element, "properties")
        for entry in source["properties"]:
            value = entry.get("value", "")
            text = (
                ",".join(str(v["value"]) for v in value) if isinstance(value, list) else str(value)
            )
            SubElement(properties, "property", name=entry["name"], value=text)
    if source.get("image"):
        SubElement(element, "image", source=source["image"])
    for shape in ("polygon", "polyline"):
        if shape in source:
            SubElement(element, shape, points=" ".join(f"{p['x']},{p['y']}" for p in source[shape]))
    for shape in ("ellipse", "point", "capsule", "text"):
        if source.get(shape):
            SubElement(element, shape)
    if "data" in source or "chunks" in source:
        _add_data(element, source)
    for key, child in (("tilesets", "tileset"), ("tiles", "tile"), ("objects", "object")):
        element.extend(_element(child, item, depth + 1) for item in source.get(key, ()))
    for child in ("tileset", "object", "tileoffset"):
        if isinstance(source.get(child), dict):
            element.append(_element(child, source[child], depth + 1))
    for layer in source.get("layers", ()):
        element.append(_element(_LAYER_TAGS.get(layer.get("type"), "group"), layer, depth + 1))
    return element


def _add_data(layer: Element, source: dict[str, Any]) -> None:
    def cells(data: Any) -> str:
        return data if isinstance(data, str) else ",".join(map(str, data))

    data = SubElement(layer, "data", encoding=source.get("encoding", "csv"))
    data.set("compression", source.get("compression", ""))
    data.text = cells(source.get("data", ""))
    for chunk in source.get("chunks", ()):
        box = {key: str(chunk[key]) for key in ("x", "y", "width", "height")}
        SubElement(data, "chunk", box).text = cells(chunk["data"])

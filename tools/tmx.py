"""Write Tiled 1.8 files, for the scripts that make maps."""

from collections.abc import Mapping
from json import dumps
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

MAPS = Path(__file__).resolve().parent.parent / "maps"
VERSION = {"version": "1.8", "tiledversion": "1.8.2"}


def add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def add_properties(parent: Element, values: Mapping[str, str | int]) -> None:
    properties = add(parent, "properties")
    for name, value in sorted(values.items()):
        if isinstance(value, str):
            add(properties, "property", name=name, value=value)
        else:
            add(properties, "property", name=name, type=type(value).__name__, value=dumps(value))


def new_map(properties: Mapping[str, str], **attributes: object) -> Element:
    root = Element("map", VERSION, renderorder="right-down", infinite="0")
    root.attrib |= {key: str(value) for key, value in attributes.items()}
    add_properties(root, properties)
    return root


def write(path: Path, root: Element) -> None:
    indent(root, " ")
    path.parent.mkdir(parents=True, exist_ok=True)
    text = tostring(root, encoding="unicode")
    text = f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'
    path.write_text(text, encoding="utf-8", newline="\n")


def write_map(name: str, root: Element) -> None:
    """Number the layers and objects, as Tiled would, and save under maps/."""
    layers = [child for child in root if child.tag in ("layer", "objectgroup")]
    for counter, elements in (("nextlayerid", layers), ("nextobjectid", [*root.iter("object")])):
        for number, element in enumerate(elements, 1):
            element.attrib = {"id": str(number), **element.attrib}
        root.set(counter, str(len(elements) + 1))
    write(MAPS / f"{name}.tmx", root)

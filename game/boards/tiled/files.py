"""Reads any of Tiled's files, XML or JSON, as an XML tree, within the limits."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from game.boards.problems import MAX_FILE_BYTES, MapError
from game.boards.tiled.from_json import element_of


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


def read_bytes(path: Path, what: str, most: int = MAX_FILE_BYTES) -> bytes:
    try:
        if path.is_dir():
            raise MapError(f'the {what} "{path.name}" is a folder, not a file.')
        if not path.is_file():
            advice = "Check its name and folder" if what == "map" else f"Put it at {path}"
            raise MapError(f'the {what} "{path.name}" is missing. {advice}.')
        if path.stat().st_size > most:
            raise MapError(f'the {what} "{path.name}" is over {most >> 20} MB.')
        return path.read_bytes()
    except OSError as error:
        raise MapError(f'the {what} "{path.name}" cannot be read: {error.strerror}.') from error


def read_tree(path: Path, what: str) -> Element:
    """`what` is the root's tag: map, tileset or template."""
    data = read_bytes(path, what)
    try:
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            root = element_of(what, json.loads(data))
        else:
            root = fromstring(data)
    except MapError as error:
        raise MapError(f'"{path.name}" {error}') from error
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


def needed(path: Path, what: str, depth: int = 0) -> Iterator[Path]:
    """The tilesets, templates and images that a file refers to."""
    seen = set()
    with suppress(MapError):
        for element in read_tree(path, what).iter():
            kind = "template" if element.get("template") else element.tag
            if (name := element.get("template") or element.get("source")) and name not in seen:
                seen.add(name)
                yield (other := locate(path.parent, name))
                if kind != "image" and depth < 2:
                    yield from needed(other, kind, depth + 1)

"""Tilesets, tile layers and images. pytmx renumbers tiles and has no bound on decompression."""

import base64
import io
import struct
import sys
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from game.boards.files import locate, read_bytes, read_tree
from game.boards.problems import MAX_CELLS, MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS, MapError, Report

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

GID_BITS = 28
GID_MASK = (1 << GID_BITS) - 1
_END_MARKS = {b"\x89P": b"IEND", b"\xff\xd8": b"\xff\xd9"}  # of a PNG and a JPEG


def number(element: Element, name: str, default: float = 0) -> float:
    text = element.get(name, default)
    try:
        value = float(text)
    except ValueError:
        value = float("nan")
    if not abs(value) < 1 << 33:
        raise MapError(f'{name}="{text}" on a <{element.tag}> is not a sensible number.')
    return value


def class_of(element: Element) -> str:
    return (element.get("type") or element.get("class") or "").strip().lower()


@dataclass(frozen=True)
class TileKind:
    kind: str = ""
    image: int | None = None
    source: tuple[int, int, int, int] = (0, 0, 0, 0)
    offset: tuple[float, float] = (0, 0)


@dataclass
class Images:
    """Each image file once, with its size."""

    files: list[bytes] = field(default_factory=list)
    sizes: list[tuple[int, int]] = field(default_factory=list)
    _paths: list[Path] = field(default_factory=list)

    def add(self, folder: Path, image: Element) -> int:
        path = locate(folder, image.get("source", ""))
        if path not in self._paths:
            data = read_bytes(path, "image")
            size = _image_size(path, data)
            pixels = sum(w * h for w, h in [*self.sizes, size])
            if pixels > MAX_IMAGE_PIXELS or sum(map(len, self.files)) + len(data) > MAX_IMAGE_BYTES:
                limits = f"{MAX_IMAGE_PIXELS >> 20} megapixels or {MAX_IMAGE_BYTES >> 20} MB"
                raise MapError(f'"{path.name}" takes the images past {limits}. Make it smaller.')
            if _END_MARKS[data[:2]] not in data:
                raise MapError(f'the image "{path.name}" is cut short. Export it again.')
            self._paths.append(path)
            self.files.append(data)
            self.sizes.append(size)
        return self._paths.index(path)


def _image_size(path: Path, data: bytes) -> tuple[int, int]:
    """From the header alone, so that a huge image is refused before it is decoded."""
    try:
        if data.startswith(b"\x89PNG"):
            return struct.unpack_from(">II", data, 16)
        if data.startswith(b"\xff\xd8"):
            at = 2
            while not 0xC0 <= data[at + 1] <= 0xC2:
                at += 2 + struct.unpack_from(">H", data, at + 2)[0]
            height, width = struct.unpack_from(">HH", data, at + 5)
            return width, height
    except (struct.error, IndexError):
        pass
    raise MapError(f'the image "{path.name}" is not a PNG or JPEG file. Export it as one.')


class Tilesets:
    def __init__(self, root: Element, folder: Path, images: Images, report: Report) -> None:
        self.tiles: dict[int, TileKind] = {}
        self.first_gids: dict[Path, int] = {}
        self.broken = False
        for reference in root.findall("tileset"):
            try:
                self._add(reference, folder, images)
            except MapError as error:
                self.broken = True
                report.problem(str(error))

    def _add(self, tileset: Element, folder: Path, images: Images) -> None:
        first = int(number(tileset, "firstgid", 1))
        if source := tileset.get("source"):
            path = locate(folder, source)
            self.first_gids[path.resolve()] = first
            tileset, folder = read_tree(path, "tileset"), path.parent
        shift = tileset.find("tileoffset")
        offset = (0.0, 0.0) if shift is None else (number(shift, "x"), number(shift, "y"))
        kinds = {int(number(tile, "id")): class_of(tile) for tile in tileset.findall("tile")}
        if (sheet := tileset.find("image")) is not None:
            image = images.add(folder, sheet)
            for index, box in enumerate(_grid(tileset, images.sizes[image])):
                self.tiles[first + index] = TileKind(kinds.get(index, ""), image, box, offset)
            return
        for tile in tileset.findall("tile"):
            kind = TileKind(class_of(tile))
            if (own := tile.find("image")) is not None:
                image = images.add(folder, own)
                whole = zip(("x", "y", "width", "height"), (0, 0, *images.sizes[image]))
                x, y, w, h = (int(number(tile, name, default)) for name, default in whole)
                kind = TileKind(kind.kind, image, (x, y, w, h), offset)
            self.tiles[first + int(number(tile, "id"))] = kind


def _grid(tileset: Element, size: tuple[int, int]) -> list[tuple[int, int, int, int]]:
    names = ("tilewidth", "tileheight", "margin", "spacing")
    w, h, margin, gap = (max(0, int(number(tileset, name))) for name in names)
    if not w or not h or size[0] * size[1] // (w * h) > MAX_CELLS:
        raise MapError(f'the tileset "{tileset.get("name")}" has no sensible tile size.')
    rows, columns = range(margin, size[1] - h + 1, h + gap), range(margin, size[0] - w + 1, w + gap)
    return [(x, y, w, h) for y in rows for x in columns]


def cells(layer: Element, room: int) -> Iterator[tuple[int, int, int]]:
    """(column, row, gid) of every cell, empty ones too. `room` is how many are still allowed."""
    data = layer.find("data")
    if data is None:
        return
    name = f'the layer "{layer.get("name", "")}"'
    for chunk in data.findall("chunk") or [data]:
        box = layer if chunk is data else chunk
        left, top = (0, 0) if chunk is data else (int(number(box, "x")), int(number(box, "y")))
        width, height = int(number(box, "width")), int(number(box, "height"))
        room -= width * height
        if room < 0 or min(width, height) < 0:
            raise MapError(f"{name} takes the map past {MAX_CELLS} cells. Make the map smaller.")
        try:
            gids = _decode(data, chunk, width * height)
        except (ValueError, zlib.error, zstd.ZstdError, struct.error) as error:
            raise MapError(f"{name} has damaged tile data ({error}).") from error
        if gids and len(gids) != width * height:
            raise MapError(f"{name} does not hold the {width * height} cells that its size needs.")
        for index, gid in enumerate(gids):
            yield left + index % width, top + index // width, gid


def _decode(data: Element, chunk: Element, expected: int) -> list[int]:
    encoding, text = data.get("encoding"), (chunk.text or "").strip()
    if not encoding:
        return [int(tile.get("gid", 0)) for tile in chunk.findall("tile")]
    if encoding == "csv":
        return [int(gid) for gid in text.split(",") if gid.strip()]
    raw, most = base64.b64decode(text), 4 * expected + 4
    if data.get("compression") == "zstd":
        raw = zstd.ZstdFile(io.BytesIO(raw)).read(most)
    elif data.get("compression"):
        raw = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(raw, most)
    return list(struct.unpack(f"<{len(raw) // 4}I", raw))

"""Tile layers as pytmx can take them. It knows no chunks, zstd or XML tiles, and no limit."""

import base64
import io
import sys
import zlib
from xml.etree.ElementTree import Element, SubElement

from game.boards.problems import MapError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd


def chunks(layer: Element) -> list[Element]:
    """Each chunk as a layer of its own, with its data not yet unpacked."""
    data = layer.find("data")
    if data is None:
        return []
    parts = []
    for chunk in data.findall("chunk") or [data]:
        part = Element("layer", layer.attrib | chunk.attrib)
        part.extend(layer.findall("properties"))
        own = SubElement(part, "data", data.attrib)
        own.text = (chunk.text or "").strip(", \t\r\n")
        if not data.get("encoding"):
            own.text = ",".join(tile.get("gid", "0") for tile in chunk.findall("tile"))
            own.set("encoding", "csv")
        parts.append(part)
    return parts


def unpack(layer: Element, cells: int) -> None:
    """No further than the layer's size, whatever the data would come to."""
    data, name = layer[-1], f'the layer "{layer.get("name", "")}"'
    text, compression = data.text or "", data.attrib.pop("compression", "")
    if not text:
        return
    found: float = text.count(",") + 1
    if data.get("encoding") != "csv":
        try:
            raw = base64.b64decode(text)
            if compression == "zstd":
                raw = zstd.ZstdFile(io.BytesIO(raw)).read(4 * cells + 4)
            elif compression:
                raw = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(raw, 4 * cells + 4)
        except (ValueError, EOFError, zlib.error, zstd.ZstdError) as error:
            raise MapError(f"{name} has damaged tile data ({error}).") from error
        data.text, found = base64.b64encode(raw).decode(), len(raw) / 4
    if found != cells:
        raise MapError(f"{name} does not hold the {cells} cells that its size needs.")

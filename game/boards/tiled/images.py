"""A map's images. One that is never drawn is only measured, and may be missing."""

import base64
import io
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from game.boards.problems import MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS, MapError
from game.boards.tiled.files import locate, read_bytes

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")


def opened(data: bytes) -> "Image":
    from PIL import Image  # slow to load, and most maps have no image

    return Image.open(io.BytesIO(data), formats=FORMATS)


@dataclass
class _Entry:
    name: str
    data: bytes = b""
    size: tuple[int, int] = (0, 0)
    trouble: str = ""


class Images:
    """By the keys that stand for their files in what pytmx is given."""

    def __init__(self) -> None:
        self.drawn: list[bytes] = []
        self._entries: dict[str, _Entry] = {}
        self._indices: dict[str, int] = {}
        self._bytes = self._pixels = 0

    def add(self, folder: Path, image: Element) -> str:
        embedded = image.findtext("data", "")
        path = locate(folder, image.get("source") or "embedded")
        key = f"embedded {len(self._entries)}" if embedded else str(path.absolute())
        if key not in self._entries:
            entry = self._entries[key] = _Entry(path.name)
            try:
                self._measure(entry, path, embedded)
            except MapError as error:
                entry.trouble = str(error)
            except Exception as error:  # Pillow's readers raise many kinds
                entry.trouble = _unreadable(entry, error)
        return key

    def _measure(self, entry: _Entry, path: Path, embedded: str) -> None:
        if self._bytes <= MAX_IMAGE_BYTES:
            data = base64.b64decode(embedded) or read_bytes(path, "image", MAX_IMAGE_BYTES)
            entry.data, self._bytes = data, self._bytes + len(data)
        if self._bytes > MAX_IMAGE_BYTES:
            raise MapError(_too_much(entry, f"{MAX_IMAGE_BYTES >> 20} MB"))
        entry.size = opened(entry.data).size

    def size(self, key: str) -> tuple[int, int]:
        return self._entries[key].size

    def trouble(self, key: str) -> str:
        return self._entries[key].trouble

    def draw(self, key: str) -> int:
        """Its place among those that are drawn. MapError says why it cannot be."""
        entry = self._entries[key]
        if key not in self._indices:
            self._indices[key] = len(self.drawn)
            self.drawn.append(entry.data)
            entry.trouble = entry.trouble or self._decode(entry)
        if entry.trouble:
            raise MapError(entry.trouble)
        return self._indices[key]

    def _decode(self, entry: _Entry) -> str:
        self._pixels += entry.size[0] * entry.size[1]
        if self._pixels > MAX_IMAGE_PIXELS:
            return _too_much(entry, f"{MAX_IMAGE_PIXELS >> 20} megapixels")
        try:
            opened(entry.data).load()
        except Exception as error:
            return _unreadable(entry, error)
        return ""

    def undrawn_troubles(self) -> list[str]:
        undrawn = (entry for key, entry in self._entries.items() if key not in self._indices)
        return [entry.trouble for entry in undrawn if entry.trouble]


def _too_much(entry: _Entry, limit: str) -> str:
    return f'"{entry.name}" takes the images past {limit}. Make it smaller.'


def _unreadable(entry: _Entry, error: Exception) -> str:
    from PIL import UnidentifiedImageError
    from PIL.Image import DecompressionBombError

    if isinstance(error, DecompressionBombError):
        return _too_much(entry, f"{MAX_IMAGE_PIXELS >> 20} megapixels")
    if isinstance(error, UnidentifiedImageError):
        return f'the image "{entry.name}" is none of {", ".join(FORMATS)}. Export it as one.'
    return f'the image "{entry.name}" is damaged ({error}). Export it again.'

"""Bake the light of every figure that is new or changed into assets/miniatures/.

Usage: python -m tools.bake_miniatures [--all]

In a drawing, light parts swell, darker parts lie further back, black is a groove or a hollow, and
yellow glows. A bake is a grey PNG with the shade above the highlight.
"""

import argparse
import hashlib
import struct
import zlib
from pathlib import Path

import numpy as np

from game.paths import ASSETS
from game.ui.toolkit.sculpture import BAKED_SIZES
from tools import sculpting

DRAWINGS = (
    "**/figures/*.svg",
    "placeholders/figures.svg",
    "fate/artifacts/*.svg",
    "fate/monsters/*.svg",
    *(f"cattan/{name}.svg" for name in ("robber", "cthulhu")),
)


def wanted(assets: Path) -> dict[Path, dict[int, Path]]:
    """Each drawing's bakes, by size."""
    found = {}
    for drawing in sorted(path for pattern in DRAWINGS for path in assets.glob(pattern)):
        stem = assets / "miniatures" / drawing.relative_to(assets).with_suffix("")
        found[drawing] = {size: Path(f"{stem}-{size}.png") for size in BAKED_SIZES}
    return found


def _stamp(drawing: Path) -> bytes:
    """Read as text, so that line endings do not count."""
    digest = hashlib.sha256(drawing.read_text("utf-8").encode()).hexdigest()
    return b"Source\0" + digest.encode()


def stale(assets: Path) -> list[Path]:
    return [
        drawing
        for drawing, bakes in wanted(assets).items()
        if not all(b.is_file() and _stamp(drawing) in b.read_bytes() for b in bakes.values())
    ]


def orphans(assets: Path) -> list[Path]:
    known = {path for bakes in wanted(assets).values() for path in bakes.values()}
    return sorted(set(assets.glob("miniatures/**/*.png")) - known)


def _png(grey: sculpting.Field, alpha: sculpting.Field, stamp: bytes) -> bytes:
    """Written here since pygame saves neither grey nor a note. Fewer levels pack smaller."""
    levels = np.dstack([np.round(grey * 51) * 5, np.round(alpha * 15) * 17]).astype(np.uint8)
    rows = np.diff(levels, axis=0, prepend=np.zeros_like(levels[:1]))
    chunks = (
        b"IHDR" + struct.pack(">2I5B", grey.shape[1], grey.shape[0], 8, 4, 0, 0, 0),
        b"tEXt" + stamp,
        b"IDAT" + zlib.compress(b"".join(b"\2" + row.tobytes() for row in rows), 8),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def bake(drawing: Path, bakes: dict[int, Path]) -> None:
    shade, highlight, cover = sculpting.layers(drawing)
    grey = np.vstack([shade * (cover > 0), highlight * (cover > 0)])
    alpha = np.vstack([cover, np.ones_like(cover)])
    for size, path in bakes.items():
        blocks = (2 * size, sculpting.SIDE // size, size, -1)
        small_grey, small_alpha = (f.reshape(blocks).mean(axis=(1, 3)) for f in (grey, alpha))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_png(small_grey, small_alpha, _stamp(drawing)))


def update(assets: Path, everything: bool = False) -> None:
    bakes = wanted(assets)
    for drawing in bakes if everything else stale(assets):
        bake(drawing, bakes[drawing])
        print(drawing.relative_to(assets).as_posix())
    for path in orphans(assets):
        path.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description="Bake the light of new and changed figures.")
    parser.add_argument("--all", action="store_true", help="after a change to the lighting")
    update(ASSETS, parser.parse_args().all)


if __name__ == "__main__":
    main()

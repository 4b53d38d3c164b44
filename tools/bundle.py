"""What `build.spec` puts into the executable besides the code."""

import io
import struct
import sys
from pathlib import Path

import pygame

from game.paths import ASSETS, MAPS, SEEDS
from game.ui.toolkit.fonts import FONTS, font_file
from game.version import __version__
from tools.licences import all_licences

FONT_PACKAGES = sorted({package for package, _ in FONTS.values()})
EXCLUDED = [
    "numpy",
    "scipy",
    # Of Pillow's parts, only the readers of maps' images are needed.
    *(f"PIL.{part}" for part in ("_avif", "_imagingcms", "_imagingft", "_imagingtk")),
    "tkinter",
    "setuptools",
    "pkg_resources",
    "unittest",
    "pydoc",
    "ssl",
    "_ssl",
    "_hashlib",
]
# Graphics drivers need the system's own, which may be newer. On Wayland the window needs them.
LEFT_TO_THE_SYSTEM = ("libstdc++.so", "libgcc_s.so")


def data_files(work: Path) -> list[tuple[str, str]]:
    files = [(str(folder), f"game/data/{folder.name}") for folder in (ASSETS, MAPS, SEEDS)]
    for face, (package, name) in FONTS.items():
        files.append((str(font_file(face)), str(Path(package, name).parent)))
    work.mkdir(parents=True, exist_ok=True)
    (work / "LICENCES.txt").write_text(all_licences(), encoding="utf-8")
    return [*files, (str(work / "LICENCES.txt"), ".")]


def icon(work: Path) -> Path:
    """Both formats can hold one PNG as it is."""
    picture = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(ASSETS / "icon.svg", (256, 256)), picture, "png")
    png = picture.getvalue()
    if sys.platform == "darwin":
        name, head = (
            "icon.icns",
            struct.pack(">4sI4sI", b"icns", len(png) + 16, b"ic08", len(png) + 8),
        )
    else:
        name, head = "icon.ico", struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(png), 22)
    (work / name).write_bytes(head + png)
    return work / name


def version_resource(work: Path) -> Path:
    numbers = (*map(int, __version__.split(".")[:3]), 0)
    fields = {
        "ProductName": "Eldritch Table",
        "FileDescription": "Eldritch Table",
        "ProductVersion": __version__,
    }
    strings = ", ".join(f"StringStruct({name!r}, {value!r})" for name, value in fields.items())
    (work / "version.txt").write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]),"
        "VarFileInfo([VarStruct('Translation', [1033, 1200])])])"
    )
    return work / "version.txt"

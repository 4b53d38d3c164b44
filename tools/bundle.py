"""What `build.spec` puts into the executable besides the code."""

import io
import struct
import sys
from importlib import metadata
from pathlib import Path

import pygame

from game.paths import ASSETS, MAPS, SEEDS
from game.ui.fonts import FONTS, font_file
from game.version import __version__

FONT_PACKAGES = sorted({package for package, _ in FONTS.values()})
EXCLUDED = [
    "numpy",
    "PIL",
    "tkinter",
    "setuptools",
    "pkg_resources",
    "unittest",
    "pydoc",
    "ssl",
    "_ssl",
    "_hashlib",
]
_SDL = """pygame-ce (LGPL 2.1) and pytmx (LGPL 3) are unmodified. To use other
versions of them, rebuild from this program's source with build.spec.
pygame-ce brings SDL2, SDL_image, SDL_mixer, SDL_ttf and the libraries they use, as separate
files. Their licences: https://github.com/pygame-community/pygame-ce/tree/main/docs/licenses
"""


def data_files(work: Path) -> list[tuple[str, str]]:
    files = [(str(folder), f"game/data/{folder.name}") for folder in (ASSETS, MAPS, SEEDS)]
    for face, (package, name) in FONTS.items():
        files.append((str(font_file(face)), str(Path(package, name).parent)))
    return [*files, (str(_licences(work)), ".")]


def _bundled() -> list[metadata.Distribution]:
    """Our dependencies and theirs, as installed, and PyInstaller for its boot loader."""
    import tomllib

    from packaging.requirements import Requirement

    project = tomllib.loads((ASSETS.parent / "pyproject.toml").read_text(encoding="utf-8"))
    wanted, found = list(project["project"]["dependencies"]), {}
    for requirement in map(Requirement, wanted):
        needed = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if needed and requirement.name not in found:
            found[requirement.name] = metadata.distribution(requirement.name)
            wanted += found[requirement.name].requires or []
    return [*found.values(), metadata.distribution("pyinstaller")]


def _licences(work: Path) -> Path:
    parts = [(ASSETS.parent / "LICENSE").read_text(encoding="utf-8"), _SDL]
    home = Path(sys.base_prefix)
    python = [*home.glob("LICENSE*.txt"), *home.glob("lib/python3*/LICENSE.txt")]
    parts += [f"Python\n\n{path.read_text(encoding='utf-8')}" for path in python[:1]]
    for package in _bundled():
        named = package.metadata.get_all("License-Expression") or package.metadata.get_all(
            "License"
        )
        parts.append(f"{package.name} {package.version}: {''.join(named or [])}")
        for file in package.files or ():
            if (
                file.name.upper().startswith(("LICEN", "COPYING", "OFL", "LGPL", "NOTICE"))
                and file.suffix != ".pyc"
            ):
                parts.append(Path(str(file.locate())).read_text(encoding="utf-8", errors="replace"))
    work.mkdir(parents=True, exist_ok=True)
    (work / "LICENCES.txt").write_text(f"\n\n{'=' * 78}\n\n".join(parts), encoding="utf-8")
    return work / "LICENCES.txt"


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

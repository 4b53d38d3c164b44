"""The licences of all that the executable holds, as one text."""

import re
import sys
import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from tools.package import ROOT

# pygame-ce's wheels carry these libraries without their licences, so `licences/` has the texts.
NATIVE = {
    "sdl2": ("sdl2",),
    "sdl2-image": ("sdl2_image",),
    "sdl2-mixer": ("sdl2_mixer",),
    "sdl2-ttf": ("sdl2_ttf",),
    "lgpl-2.1": ("asound", "fluidsynth", "sndfile"),
    "ogg-vorbis": ("ogg", "vorbis", "vorbisenc", "vorbisfile"),
    "brotli": ("brotlicommon", "brotlidec"),
    "webp": ("webp", "webpdemux", "sharpyuv"),
    "png": ("png16",),
    "zlib": ("z",),
    "sdl-gfx": ("SDL_gfx, compiled into pygame-ce",),
    "sse2neon": ("sse2neon, compiled into pygame-ce",),
    **{name: (name,) for name in ("flac", "freetype", "harfbuzz", "jpeg", "mpg123", "opus")},
    **{name: (name,) for name in ("opusfile", "portmidi", "tiff", "wavpack", "xmp")},
}
_PREFACE = """pygame-ce (LGPL 2.1), pytmx and python-bidi (LGPL 3) are unmodified. To use other
versions of them, rebuild from this program's source with build.spec. The native libraries that
come with pygame-ce are separate files, which can be replaced. Not every system has them all.
This software is based in part on the work of the Independent JPEG Group and of the FreeType Team.
"""


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def unlicensed(file_names: list[str]) -> list[str]:
    """The shared libraries among these files that NATIVE does not cover."""
    covered = {library for libraries in NATIVE.values() for library in libraries}
    shared = [name for name in file_names if re.search(r"\.(dll|dylib)$|^lib.*\.so", name)]
    return [n for n in shared if re.split(r"[-.]", n.lower().removeprefix("lib"))[0] not in covered]


def _bundled() -> list[metadata.Distribution]:
    """Our dependencies and theirs, as installed, and PyInstaller for its boot loader."""
    project = tomllib.loads(_read(ROOT / "pyproject.toml"))
    wanted, found = list(project["project"]["dependencies"]), {}
    for requirement in map(Requirement, wanted):
        needed = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if needed and requirement.name not in found:
            found[requirement.name] = metadata.distribution(requirement.name)
            wanted += found[requirement.name].requires or []
    return [*found.values(), metadata.distribution("pyinstaller")]


def all_licences() -> str:
    if missing := unlicensed([file.name for file in metadata.files("pygame-ce") or ()]):
        sys.exit(f"pygame-ce now brings {', '.join(missing)}: add to licences/ and to NATIVE.")
    parts = [_read(ROOT / "LICENSE"), _PREFACE]
    home = Path(sys.base_prefix)
    python = [*home.glob("LICENSE*.txt"), *home.glob("lib/python3*/LICENSE.txt")]
    parts += [f"Python\n\n{_read(path)}" for path in python[:1]]
    for package in _bundled():
        fields = package.metadata
        named = fields.get_all("License-Expression") or fields.get_all("License") or []
        parts.append(f"{package.name} {package.version}: {''.join(named)}")
        for file in package.files or ():
            is_licence = file.name.upper().startswith(("LICEN", "COPYING", "OFL", "LGPL", "NOTICE"))
            if is_licence and file.suffix != ".pyc":
                parts.append(_read(Path(str(file.locate()))))
    for name, libraries in NATIVE.items():
        parts.append(f"{', '.join(libraries)}\n\n{_read(ROOT / 'licences' / f'{name}.txt')}")
    return f"\n\n{'=' * 78}\n\n".join(parts)

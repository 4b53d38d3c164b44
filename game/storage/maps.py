"""The shipped maps and the user's own."""

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.boards.files import locate, read_tree
from game.boards.problems import MapError, Report
from game.maps import check_map
from game.paths import MAPS, home

PROJECT = "eldritch-table.tiled-project"
_reports: dict[Path, tuple[dict[Path, tuple[int, int]], Report]] = {}


def folder() -> Path:
    return home() / "maps"


def map_files() -> list[Path]:
    found = [*sorted(folder().rglob("*")), *sorted(MAPS.iterdir())]
    return [path for path in found if path.suffix.lower() in (".tmx", ".tmj")]


def stamp(path: Path) -> tuple[int, int]:
    """Changes when the file is saved."""
    with suppress(OSError, ValueError):
        return path.stat().st_mtime_ns, path.stat().st_size
    return 0, 0


def report_on(path: Path) -> Report:
    """Checked afresh when the map, or a file that it needs, has changed."""
    known = _reports.get(path)
    if known is None or any(stamp(file) != was for file, was in known[0].items()):
        stamps = {path: stamp(path)} | {file: stamp(file) for file in _needed(path, "map")}
        known = _reports[path] = stamps, check_map(path)
    return known[1]


def _needed(path: Path, what: str, depth: int = 0) -> Iterator[Path]:
    """The tilesets, templates and images that a file refers to."""
    seen = set()
    with suppress(MapError):
        for element in read_tree(path, what).iter():
            kind = "template" if element.get("template") else element.tag
            if (name := element.get("template") or element.get("source")) and name not in seen:
                seen.add(name)
                yield (other := locate(path.parent, name))
                if kind != "image" and depth < 2:
                    yield from _needed(other, kind, depth + 1)


def copy_map(path: Path) -> Path:
    """Into a new folder of the user's, with all that it needs and our Tiled project."""
    if not path.is_file():
        raise MapError(f"There is no file {path}.")
    files = {p.resolve() for p in (path, *_needed(path, "map")) if os.path.isfile(p)}
    root = next(p for p in path.resolve().parents if all(file.is_relative_to(p) for file in files))
    names = (folder() / (f"{path.stem}-{n}" if n > 1 else path.stem) for n in range(1, 10_000))
    target = next(name for name in names if not name.exists())
    copies = {target / file.relative_to(root): file for file in files}
    kit = [MAPS / PROJECT, *MAPS.glob("templates/*")]
    try:
        for to, source in (
            {target / file.relative_to(MAPS): file for file in kit} | copies
        ).items():
            to.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, to)
    except OSError as error:
        raise MapError(f"{path.name} cannot be copied to {target}: {error.strerror}.") from error
    return target / path.resolve().relative_to(root)

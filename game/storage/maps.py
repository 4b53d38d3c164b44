"""The shipped maps and the user's own."""

import os
import shutil
from pathlib import Path

from game.boards.problems import MapError
from game.boards.tiled.files import needed
from game.paths import MAPS, home

PROJECT = "eldritch-table.tiled-project"


def folder() -> Path:
    return home() / "maps"


def map_files() -> list[Path]:
    found = [*sorted(folder().rglob("*")), *sorted(MAPS.iterdir())]
    return [path for path in found if path.suffix.lower() in (".tmx", ".tmj")]


def copy_map(path: Path) -> Path:
    """Into a new folder of the user's, with all that it needs and our Tiled project."""
    if not path.is_file():
        raise MapError(f"There is no file {path}.")
    files = {p.resolve() for p in (path, *needed(path, "map")) if os.path.isfile(p)}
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

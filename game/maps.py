"""From a map's file to its board, with the words that the games' map rules have declared."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.boards.data import AnyBoard
from game.boards.loading import read_map
from game.boards.problems import MapError, Report
from game.boards.tiled.files import needed
from game.wars.game import Wars


class _Checked(NamedTuple):
    versions: dict[Path, tuple[int, int]]  # of the map and all that it needs
    report: Report


_checked: dict[Path, _Checked] = {}


def check_map(path: Path) -> Report:
    """Never raises for a bad map: the report says all that is wrong with it."""
    return read_map(path, Wars.legend)


def _version(path: Path) -> tuple[int, int]:
    """Changes when the file is saved."""
    with suppress(OSError, ValueError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return 0, 0


def report_on(path: Path) -> Report:
    """Checked afresh only when the map, or a file that it needs, has changed."""
    known = _checked.get(path)
    if known is None or any(_version(file) != was for file, was in known.versions.items()):
        versions = {path: _version(path)} | {file: _version(file) for file in needed(path, "map")}
        known = _checked[path] = _Checked(versions, check_map(path))
    return known.report


def load_board(path: Path) -> AnyBoard:
    report = report_on(path)
    if report.problems or report.board is None:
        raise MapError("\n".join(problem.text for problem in report.problems))
    return report.board

"""From a map's file to its board, with the words that the games' map rules have declared."""

from pathlib import Path

from game.boards.data import AnyBoard
from game.boards.loading import read_map
from game.boards.problems import MapError, Report
from game.paths import MAPS
from game.wars.game import Wars

_shipped: dict[Path, AnyBoard] = {}


def check_map(path: Path) -> Report:
    """Never raises for a bad map: the report says all that is wrong with it."""
    return read_map(path, Wars.legend)


def load_board(path: Path) -> AnyBoard:
    if path in _shipped:
        return _shipped[path]
    report = check_map(path)
    if report.problems or report.board is None:
        raise MapError("\n".join(problem.text for problem in report.problems))
    if path.parent == MAPS:
        _shipped[path] = report.board
    return report.board

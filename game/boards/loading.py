"""From a file to a checked board."""

from collections.abc import Callable
from pathlib import Path

from game.boards.cattan import cattan_board
from game.boards.data import AnyBoard
from game.boards.fate import fate_board
from game.boards.problems import MapError, Report
from game.boards.tiled import TiledFile, read_tiled
from game.boards.wars import wars_board
from game.core.errors import unknown
from game.paths import MAPS

_BUILDERS: dict[str, Callable[[TiledFile, Report], AnyBoard]] = {
    "wars": wars_board,
    "cattan": cattan_board,
    "fate": fate_board,
}
_shipped: dict[Path, AnyBoard] = {}


def game_of(board: AnyBoard) -> str:
    return str(board.__struct_config__.tag)


def check_map(path: Path) -> Report:
    """Never raises for a bad map: the report says all that is wrong with it."""
    report = Report(path.name)
    try:
        tiled = read_tiled(path, report)
        game = tiled.properties.get("game", "").lower()
        if not game:
            games = ", ".join(_BUILDERS)
            raise MapError(f'the map has no property "game". Add it, with one of {games}.')
        if game not in _BUILDERS:
            raise MapError(unknown("game", game, _BUILDERS))
        report.game = game
        report.board = _BUILDERS[game](tiled, report)
    except MapError as error:
        report.problem(str(error))
    return report


def load_board(path: Path) -> AnyBoard:
    if path in _shipped:
        return _shipped[path]
    report = check_map(path)
    if report.problems or report.board is None:
        raise MapError("\n".join(problem.text for problem in report.problems))
    if path.parent == MAPS:
        _shipped[path] = report.board
    return report.board

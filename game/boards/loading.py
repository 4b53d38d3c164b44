"""From a file to a checked board."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.boards.cattan import cattan_board
from game.boards.data import AnyBoard
from game.boards.fate import fate_board
from game.boards.problems import MapError, Report
from game.boards.schema import warn_of_layer_properties
from game.boards.symbols import Legend
from game.boards.tiled.contents import TiledFile
from game.boards.wars import wars_board
from game.core.errors import unknown


def game_of(board: AnyBoard) -> str:
    return str(board.__struct_config__.tag)


def read_map(path: Path, legend: Legend) -> Report:
    from game.boards.tiled.reading import read_tiled  # pytmx is slow to load

    builders: dict[str, Callable[[TiledFile, Report], AnyBoard]] = {
        "wars": partial(wars_board, legend=legend),
        "cattan": cattan_board,
        "fate": fate_board,
    }
    report = Report(path.name)
    try:
        tiled = read_tiled(path, report)
        warn_of_layer_properties(tiled, report)
        game = tiled.properties.get("game", "").lower()
        if not game:
            games = ", ".join(builders)
            raise MapError(f'the map has no property "game". Add it, with one of {games}.')
        if game not in builders:
            raise MapError(unknown("game", game, builders))
        report.game = game
        report.board = builders[game](tiled, report)
    except MapError as error:
        report.problem(str(error))
    return report

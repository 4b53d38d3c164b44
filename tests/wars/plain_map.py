"""Tables on the areas of yuggoth-5, with none of Yuggoth's features."""

from msgspec import structs

from game.wars.game import Wars
from tests.wars.scenario import WarsScenario, _setup, any_size


def _board(without=""):
    board = any_size("yuggoth-5")
    areas = [
        structs.replace(
            area, features=(), starts=tuple(id_ for id_ in area.starts if id_ != without)
        )
        for area in board.areas
    ]
    return structs.replace(board, areas=tuple(areas))


def new_plain_table(seats, without="", **options):
    """From the set-up. The faction `without` has no start printed."""
    setup, board = _setup(seats.split(), options), _board(without)
    Wars.check(setup, board)
    return WarsScenario(Wars.begin(setup, board), False)


def plain_table(areas, **options):
    game = Wars.arrange(_setup(["GC", "CC", "YS"], options), _board(), {"areas": areas})
    return WarsScenario(game, False)

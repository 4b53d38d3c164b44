"""The random-play suite, on Earth. `python -m tools.soak wars --earth` runs it at length."""

from functools import partial
from pathlib import Path

from game.catalog import seats_for
from game.core.dice import Dice, derive
from game.hosting.opening import new_game
from game.maps import load_board
from game.paths import MAPS
from tests import random_play
from tests.wars import invariants

BOARDS = ("earth-3", "earth-4a", "earth-4b", "earth-5", "earth-6")
TOKENS = ((), ("laboratory", "slime", "no_slime"), ("laboratory",), ("slime", "no_slime"))


def earth_match(game, seed):
    """Any twenty seeds in a row give each board with each set of tokens."""
    dice, name = Dice(derive(seed, 2)), BOARDS[seed % len(BOARDS)]
    board = load_board(MAPS / f"{name}.tmx")
    players = dice.pick(board.players)
    options, _ = invariants.table(dice, players)
    areas = [area.name for area in board.areas]
    dice.shuffle(areas)
    options |= {"laboratory": ""} | dict(zip(TOKENS[seed % len(TOKENS)], areas))
    return new_game(game, seats_for(players, ["random"]), seed, options, Path(name))


check_game = partial(random_play.check_game, begin=earth_match)
digest = partial(random_play.digest, begin=earth_match)
fingerprint = random_play.fingerprint

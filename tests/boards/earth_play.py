"""The random-play suite, on Earth. `python -m tools.soak wars --earth` runs it at length."""

from pathlib import Path
from unittest.mock import patch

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


_on_earth = patch.object(random_play, "varied_match", earth_match)
check_game = _on_earth(random_play.check_game)
digest = _on_earth(random_play.digest)
fingerprint = random_play.fingerprint

"""The random-play suite, with every card. `python -m tools.soak wars --packs` runs it at length."""

from functools import partial
from pathlib import Path

from game.catalog import seats_for
from game.core.dice import Dice, derive
from game.hosting.opening import new_game
from tests import random_play
from tests.wars import invariants

EARTH = {2: "earth-3", 3: "earth-3", 4: "earth-4a", 5: "earth-5", 6: "earth-6"}


def pack_match(game, seed):
    """Any fourteen seeds in a row seat 2 to 8 on Yuggoth, and 2 to 6 on Earth."""
    players = 2 + seed % 7
    options, board = invariants.table(Dice(derive(seed, 2)), players)
    options |= {"neutrals": "on", "cards": "all", "first_game": "off"}
    if seed % 2 and players in EARTH:
        options["laboratory"], board = "", Path(EARTH[players])
    return new_game(game, seats_for(players, ["random"]), seed, options, board)


check_game = partial(random_play.check_game, begin=pack_match)
played = partial(random_play.played, begin=pack_match)
digest = partial(random_play.digest, begin=pack_match)
fingerprint = random_play.fingerprint

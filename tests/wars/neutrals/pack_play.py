"""The random-play suite, with every card. `python -m tools.soak wars --packs` runs it at length."""

from functools import partial
from pathlib import Path

from game.catalog import seats_for
from game.core.dice import Dice, derive
from game.hosting.opening import new_game
from game.wars.phases.reactions import REVEAL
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


def choice(host, seed):
    """Chance reveals every Elder Sign at once, so in half the games they are kept."""
    option = random_play.choice(host, seed)
    if seed // 14 % 2 and option.id == REVEAL.id:
        others = [each for each in host.question.options if each.id != REVEAL.id]
        return Dice(derive(seed, host.match.answers)).pick(others)
    return option


check_game = partial(random_play.check_game, begin=pack_match, choose=choice)
played = partial(random_play.played, begin=pack_match, choose=choice)
digest = partial(random_play.digest, begin=pack_match, choose=choice)
fingerprint = random_play.fingerprint

"""The random-play suite, with every card. `python -m tools.soak wars --packs` runs it at length."""

from functools import partial
from pathlib import Path

from game.catalog import seats_for
from game.core.dice import Dice, derive
from game.hosting.opening import new_game
from game.wars.abilities.cards import CARDS
from game.wars.phases.actions import AWAKEN
from game.wars.phases.reactions import REVEAL
from tests import random_play
from tests.wars import invariants

EARTH = {2: "earth-3", 3: "earth-3", 4: "earth-4a", 5: "earth-5", 6: "earth-6"}
OF_INDEPENDENTS = {ability.id for card in CARDS.values() if card.book for ability in card.abilities}


def pack_match(game, seed):
    """Any fourteen seeds in a row seat 2 to 8 on Yuggoth, and 2 to 6 on Earth."""
    players = 2 + seed % 7
    options, board = invariants.table(Dice(derive(seed, 2)), players)
    options |= {"neutrals": "on", "cards": "all", "first_game": "off"}
    if seed % 2 and players in EARTH:
        options["laboratory"], board = "", Path(EARTH[players])
    return new_game(game, seats_for(players, ["random"]), seed, options, board)


def _is_tempting(move):
    """An Awakening, or an Independent's own Action."""
    return move.verb and (move.verb.id == AWAKEN.id or move.about in OF_INDEPENDENTS)


def choice(host, seed):
    """Chance seldom gets to an Independent's book, and reveals every Elder Sign at once.

    So in half the games the players are keen on Great Old Ones, and keep their Signs.
    """
    option, options = random_play.choice(host, seed), host.question.options
    if seed // 14 % 2 == 0:
        return option
    dice = Dice(derive(seed, host.match.answers, 17))
    tempting = [each for each in options if _is_tempting(each.move)]
    if tempting and dice.below(3):
        verb = dice.pick(list(dict.fromkeys(each.move.verb for each in tempting)))
        return dice.pick([each for each in tempting if each.move.verb == verb])
    if option.id == REVEAL.id:
        return dice.pick([each for each in options if each.id != REVEAL.id])
    return option


check_game = partial(random_play.check_game, begin=pack_match, choose=choice)
played = partial(random_play.played, begin=pack_match, choose=choice)
digest = partial(random_play.digest, begin=pack_match, choose=choice)
fingerprint = random_play.fingerprint

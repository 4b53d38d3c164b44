"""Games of `normal` bots, 2 to 8 players in turn, each with a random draw of the neutral cards.

python -m tools.draws --games 500

Exits with 1 if under 9 games in 10 have a winner, or if a card is never taken.
"""

import argparse
import sys
from collections import Counter

from game.catalog import seats_for
from game.core.dice import Dice
from game.hosting.host import Host
from game.hosting.opening import new_game
from game.wars.abilities.cards import CARDS, in_order
from game.wars.game import Wars

FEWEST, MOST = 8, 16


def draw(seed: int) -> list[str]:
    dice = Dice(seed)
    size = dice.pick(range(FEWEST, MOST + 1))
    return dice.shuffled(sorted(CARDS))[:size]


def begin(seed: int, *, recorded: bool = False) -> Host:
    seats = seats_for(Wars.players[seed % len(Wars.players)], ["normal"])
    return new_game("wars", seats, seed, {"cards": ",".join(draw(seed))}, recorded=recorded)


def play(host: Host) -> set[str]:
    """To the end. Gives the cards that anybody held at any time."""
    game, held = host.match.game, set[str]()
    assert isinstance(game, Wars)
    while host.question:
        host.advance()
        for player in game.state.players:
            held.update(player.cards, player.books)
    return held & CARDS.keys()


def faults(games: int, decided: int, taken: Counter[str]) -> list[str]:
    found = [f"{card.name} was never taken." for id_, card in CARDS.items() if not taken[id_]]
    if 10 * decided < 9 * games:
        found.append("Under 9 games in 10 had a winner.")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    given = parser.parse_args()
    offered, taken, undecided = Counter[str](), Counter[str](), []
    for seed in range(given.seed, given.seed + given.games):
        print(f"Seed {seed}", end="\r", file=sys.stderr)
        host = begin(seed)
        offered.update(draw(seed))
        taken.update(play(host))
        assert host.outcome
        if not host.outcome.winners:
            undecided.append(seed)
    for card in in_order(CARDS.values()):
        print(f"{card.name:28} taken in {taken[card.title.id]:3} of {offered[card.title.id]:3}")
    decided = given.games - len(undecided)
    print(f"{decided} of {given.games} had a winner. Seeds with none: {undecided}")
    found = faults(given.games, decided, taken)
    for fault in found:
        print(fault)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())

"""One bot against three of another level, seats rotated.

python -m tools.duel cattan hard normal --games 200 --option rules=classic
"""

import argparse
import sys
import time
from statistics import quantiles

from game.bots.levels import is_searched
from game.catalog import GAMES, seats_for
from game.commands.simulate import interval
from game.core.seating import LEVELS
from game.hosting.opening import new_game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("one", choices=LEVELS)
    parser.add_argument("three", choices=LEVELS)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=500_000)
    parser.add_argument("--option", action="append", default=[])
    given = parser.parse_args()
    options = dict(option.split("=") for option in given.option)
    wins, drawn, thoughts = 0, 0, []
    for seed in range(given.seed, given.seed + given.games):
        levels = [given.one if seat == seed % 4 else given.three for seat in range(4)]
        host = new_game(given.game, seats_for(4, levels), seed, options, recorded="hard" in levels)
        while question := host.question:
            began = time.process_time()
            host.advance()
            if is_searched(given.game, levels[question.seat], question):
                thoughts.append(time.process_time() - began)
        assert host.outcome
        wins += seed % 4 in host.outcome.winners
        drawn += not host.outcome.winners
        print(f"{wins} of {seed - given.seed + 1}", end="\r", file=sys.stderr)
    low, high = interval(wins, given.games)
    print(
        f"{given.game} {options or ''}: one {given.one} against three {given.three} wins "
        f"{wins} of {given.games}, {wins / given.games:.1%} ({low:.0%} to {high:.0%}). "
        f"Nobody won {drawn}. {time.process_time():.0f} s of CPU."
    )
    if thoughts:
        print(
            f"A hard decision of a kind that it searches: p95 "
            f"{quantiles(thoughts, n=20)[-1]:.2f} s."
        )


if __name__ == "__main__":
    main()

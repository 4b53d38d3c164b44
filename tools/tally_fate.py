"""Counts each card of Fate taking effect in bot games: python -m tools.tally_fate --games 300"""

import argparse
import sys
from collections import Counter

from game.bots.levels import play_out
from game.catalog import seats_for, start
from game.core.match import Match
from game.fate.card_file import cards_as_played, unpack


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    box, used = unpack(cards_as_played()), Counter[str]()
    for seed in range(parser.parse_args().games):
        play_out(match := Match(start("fate", seats_for(4 - seed % 4, ["normal"]), seed, {})))
        # A Spell cast, an Artifact used, a Curse sprung, a Gift performed or a Monster acting.
        used.update(event.about for event in match.events(None) if event.kind == "card")
    groups = (box.gods, box.spells, box.artifacts, box.curses, box.monsters)
    counts = {design.name: used[design.name] for group in groups for design in group.values()}
    print(", ".join(f"{name} {n}" for name, n in sorted(counts.items(), key=lambda item: item[1])))
    print(f"{sum(map(bool, counts.values()))} of {len(counts)} cards took effect.")
    return int(not all(counts.values()))


if __name__ == "__main__":
    sys.exit(main())

"""Plays the pinned games afresh, with one more for each faction that has none.

Only a deliberate change of rules, of labels or of the factions calls for that.
"""

import argparse
from importlib import import_module

from game.catalog import GAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=list(GAMES))
    pins = import_module("tests.pins")
    for game in parser.parse_args().games:
        tables = [pin.table for pin in pins.read(game)]
        for faction in GAMES[game].factions:
            if not any(faction in table.factions for table in tables):
                tables.append(pins.Wish(game, 4, len(tables) + 1, {}, [faction], None, 3))
        pins.write(game, [pins.play(table) for table in tables])


if __name__ == "__main__":
    main()

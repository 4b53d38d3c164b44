"""Plays the pinned games afresh. Only a deliberate change of rules or of labels calls for that."""

import argparse
from importlib import import_module

from game.catalog import GAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=list(GAMES))
    pins = import_module("tests.pins")
    for game in parser.parse_args().games:
        pins.write(game, [pins.play(pin.table) for pin in pins.read(game)])


if __name__ == "__main__":
    main()

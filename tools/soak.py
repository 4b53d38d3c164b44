"""The random-play suite at length: python -m tools.soak GAME --games 500 [--earth | --packs]"""

import argparse
import multiprocessing
import sys
import tempfile
import traceback
from collections import Counter
from functools import partial
from importlib import import_module
from itertools import combinations
from pathlib import Path

from game.catalog import GAMES

_USUAL = "tests.random_play"
Result = tuple[int, str, list[str], str]  # seed, ending, factions, fingerprint or error


def _check(module: str, game: str, every: int, seed: int) -> Result:
    suite = import_module(module)
    with tempfile.TemporaryDirectory() as folder:
        try:
            host = suite.check_game(game, seed, Path(folder), every)
        except Exception:
            return seed, "FAILED", [], traceback.format_exc(limit=-4)
    game_played = host.match.game
    factions = sorted(filter(None, map(game_played.faction_id, game_played.seats)))
    return seed, host.outcome.ending.value, factions, suite.fingerprint(host)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--every", type=int, default=50, help="decisions between the slow checks")
    parser.add_argument("--jobs", type=int, default=1)
    parser.set_defaults(module=_USUAL)
    tables = parser.add_mutually_exclusive_group()
    for flag, module, what in (
        ("--earth", "tests.boards.earth_play", "wars, on Earth's five boards"),
        ("--packs", "tests.wars.neutrals.pack_play", "wars, with every card, on both worlds"),
    ):
        tables.add_argument(flag, action="store_const", dest="module", const=module, help=what)
    given = parser.parse_args()
    module = given.module
    if module != _USUAL and given.game != "wars":
        parser.error("Earth and the packs are for wars.")
    endings, pairs = Counter[str](), set[tuple[str, str]]()
    seeds = range(given.seed, given.seed + given.games)
    with multiprocessing.get_context("spawn").Pool(given.jobs) as pool:
        for seed, ending, factions, detail in pool.imap(
            partial(_check, module, given.game, given.every), seeds
        ):
            replayed = ending != "FAILED" and seed % 20 == 0
            if replayed and import_module(module).digest(given.game, seed) != detail:
                ending, detail = "FAILED", "another process played a different game"
            if ending == "FAILED":
                print(f"Seed {seed}: {detail}", flush=True)
            endings[ending] += 1
            pairs |= set(combinations(factions, 2))
    possible = len(list(combinations(GAMES[given.game].factions, 2)))
    met = f" {len(pairs)} of {possible} pairs of factions met." if possible else ""
    print(f"{given.games} games: {dict(endings)}.{met}")
    return int("FAILED" in endings)


if __name__ == "__main__":
    sys.exit(main())

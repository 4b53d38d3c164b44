"""Counts what whole games cost the people at one screen: `python -m tools.hotseat [GAMES]`."""

import os
import sys
import tempfile
from collections import Counter
from importlib import import_module

_COUNTS = ("hand-overs", "peeks", "pauses", "threats", "questions", "clicks")


def count(table: str, seed: int) -> Counter[str]:
    script, mouse = import_module("tests.ui.evening"), import_module("tests.ui.mouse").Mouse()
    evening = script.Evening(mouse, script.begin(table, 3 + seed % 2, seed)).play_out()
    mouse.close()
    lone = [label for label in evening.lone if label not in ("Roll", "End turn")]
    counts: Counter[str] = evening.counts + Counter(lone=len(lone), nags=len(evening.nags))
    return counts


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 6
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", ELDRITCH_TABLE_HOME=home
        )
        for table in sys.argv[2:] or import_module("tests.ui.evening").TABLES:
            counts = sum((count(table, seed) for seed in range(games)), Counter[str]())
            rates = ", ".join(f"{counts[name] / counts['turns']:.2f} {name}" for name in _COUNTS)
            print(f"{table}: {counts['turns']} turns, each with {rates}.")
            print(f"  {counts['lone']} questions had one answer; {counts['nags']} were nags.")


if __name__ == "__main__":
    main()

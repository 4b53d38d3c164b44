"""Damages shipped and generated maps at random: each must give a board or a clear message.

python -m tools.mutate_maps --cases 10000
"""

import argparse
import re
import shutil
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Surface

from game.catalog import GAMES, seats_for
from game.core.dice import Dice, derive
from game.hosting.opening import new_game
from game.maps import check_map
from game.paths import MAPS
from game.ui.table.artwork import Artwork
from tools.capped import run_capped
from tools.random_maps import random_map

_VALUES = (
    "",
    "0",
    "-1",
    "1",
    "2.5",
    "1e9",
    "nan",
    "inf",
    "999999999999",
    "x",
    "é😀",
    "0,0",
    "area",
    "1,1 1,1 1,1",
    ".",
    "../",
)


def mutated(text: str, dice: Dice) -> str:
    for _ in range(1 + dice.below(3)):
        ways: list[tuple[str, Callable[[str], str]]] = [
            (r'(?<==")[^"]*', lambda old: dice.pick(_VALUES)),
            (r'(?<==")[^"]*', lambda old: dice.pick(re.findall(r'(?<==")[^"]*', text))),  # noqa: B023
            (r"\d+", lambda old: str(dice.below(2 * int(old[:9]) + 9))),
            (r' \w+="[^"]*"', lambda old: ""),
            (r"(?s)<object .*?</object>", lambda old: old * dice.pick((0, 2))),
            (r"<\w+[^>]*/>", lambda old: old * dice.pick((0, 2))),
            (r"(?s).{1,40}", lambda old: old[: dice.below(len(old))]),
        ]
        pattern, change = dice.pick(ways)
        if found := list(re.finditer(pattern, text)):
            hit = dice.pick(found[: dice.pick((25, len(found), len(found)))])
            text = text[: hit.start()] + change(hit[0]) + text[hit.end() :]
    return text


def try_case(folder: Path, seed: int) -> str:
    """`folder` holds a copy of the shipped maps."""
    dice = Dice(derive(seed))
    path = folder / "mutant.tmx"
    source = dice.pick(sorted(MAPS.glob("*.tmx"))) if seed % 3 else random_map(folder, seed)
    path.write_text(mutated(source.read_text("utf-8"), dice), "utf-8")
    report = check_map(path)
    if report.problems:
        assert all(problem.text.startswith("mutant.tmx: ") for problem in report.problems)
        return "message"
    assert report.board and report.game in GAMES
    Artwork(report.board).paint(Surface((800, 800)), 800 / max(report.board.size))
    host = new_game(report.game, seats_for(report.board.players[1]), seed, {}, path)
    while host.question and host.match.answers < 25:
        host.take(dice.pick(host.question.options))
    return "board"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=10_000)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(MAPS, f"{scratch}/maps"))
        return run_capped(partial(try_case, folder), range(parser.parse_args().cases))


if __name__ == "__main__":
    sys.exit(main())

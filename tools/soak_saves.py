"""Kills a playing process at random moments, and damages saves: python -m tools.soak_saves"""

import multiprocessing
import os
import sys
import tempfile
import time
from collections import Counter
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from game import load_save, new_match
from game.catalog import GAMES
from game.core.dice import Dice, derive
from game.storage.format import SaveError
from game.storage.recorder import Recorder, write_save


def _play(home: Path, seed: int, report: "Connection[Any, Any]") -> None:
    """Reports each decision as it is taken, before it is written."""
    os.environ["ELDRITCH_TABLE_HOME"] = str(home)
    host = new_match(list(GAMES)[seed % len(GAMES)], seed=seed)
    recorder = Recorder(host.match)
    while host.question:
        recorder.flush()
        host.take(host.suggest("normal"))
        report.send(host.match.answers)
        recorder.sync()
    time.sleep(60)


def kill(folder: Path, times: int) -> Counter[str]:
    context, results = multiprocessing.get_context("spawn"), Counter[str]()
    for seed in range(times):
        heard, report = context.Pipe(duplex=False)
        player = context.Process(target=_play, args=(folder / str(seed), seed, report))
        player.start()
        report.close()
        taken = heard.recv()
        time.sleep(Dice(derive(seed)).fraction() * 0.3)
        player.kill()
        player.join()
        try:
            while True:
                taken = heard.recv()
        except EOFError:
            (path,) = (folder / str(seed)).glob("saves/*.eldritch")
        match = load_save(path).match
        assert not match.notice and taken - match.answers in (0, 1), seed
        results["opened"] += 1
        results["lost the decision being written"] += taken - match.answers
    return results


def damage(folder: Path, times: int) -> Counter[str]:
    path, results, originals = folder / "damaged.eldritch", Counter[str](), []
    for game in GAMES:
        host = new_match(game, seed=1)
        while host.question and host.match.answers < 150:
            host.take(host.suggest("normal"))
        write_save(host.match, path)
        originals.append((host.match, path.read_bytes()))
    for seed in range(times):
        dice = Dice(derive(seed))
        match, whole = dice.pick(originals)
        at = dice.below(len(whole) // dice.pick((1, 1, 20)))
        scribble = bytes(dice.below(256) for _ in range(1 + dice.below(64)))
        data = whole[:at] + (scribble + whole[at + len(scribble) :] if seed % 2 else b"")
        path.write_bytes(data)
        try:
            loaded = load_save(path).match
            good = loaded.step_start
            assert loaded.history[:good] == match.history[:good], seed
            assert loaded.notice or loaded.history == match.history, seed
            results["last good point" if loaded.notice else "whole"] += 1
        except SaveError as error:
            assert path.name in str(error), seed
            results["message"] += 1
        assert path.read_bytes() == data, seed
    return results


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        print("1000 damaged saves:", dict(damage(Path(folder), 1000)), flush=True)
        print("200 kills:", dict(kill(Path(folder), 200)))
    return 0


if __name__ == "__main__":
    sys.exit(main())

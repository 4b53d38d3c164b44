"""Makes a random sample of small breaks in the rules, and lists those that no test notices.

python -m tools.mutate_rules game/wars game/cattan game/fate --sample 400 --seed 1

Each break is made in a copy of the project, and meets only the tests that run its line. mutmut
passes over decorated functions, as every ability is, and cosmic-ray runs all tests for each break.
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory

import coverage

from tools.breaks import Break, breaks_in

# Wording and the readers of typed files are not rules.
_NOT_RULES = ("wording.py", "position_file.py", "card_checks.py", "card_file.py")
_WHOLE_GAMES = ("tests/test_pinned_games.py", "tests/test_random_play.py")
_HANG = 60  # seconds of one test
_MOST_BYTES = 2 << 30


def pytest_runtest_logstart(nodeid: str) -> None:
    """This module is also the pytest plugin that notes which test runs which line."""
    if measuring := coverage.Coverage.current():
        measuring.switch_context(nodeid)


def pytest_configure() -> None:
    if sys.platform == "linux":  # a broken loop may fill a list for ever
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))


def _pytest(root: Path, arguments: list[str], *runner: str) -> "subprocess.CompletedProcess[str]":
    (root / "arguments").write_text("\n".join(arguments), encoding="utf-8")
    command = [sys.executable, *runner, "-m", "pytest", "-xq", "--tb=line", "@arguments"]
    command += ["-p", "tools.mutate_rules", "-p", "no:cacheprovider", "-p", "no:xdist"]
    # Compiled files go by whole seconds, so a broken one could pass for the mended one.
    environment = os.environ | ({} if runner else {"PYTHONDONTWRITEBYTECODE": "1"})
    if not runner:
        command += [f"-ofaulthandler_timeout={_HANG}", "-ofaulthandler_exit_on_timeout=true"]
    return subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)


def _must_pass(run: "subprocess.CompletedProcess[str]") -> None:
    if run.returncode:
        sys.exit(f"The tests fail with nothing broken:\n{run.stdout}{run.stderr}")


class Suite:
    """One game's tests, and which of them run each line of its rules."""

    def __init__(self, root: Path, game: str, tests: list[str]) -> None:
        data_file = root / f"{game}.coverage"
        runner = ["-m", "coverage", "run", f"--data-file={data_file}", f"--source=game/{game}"]
        _must_pass(_pytest(root, [*tests, "-k", game], *runner))
        self.root, self.data = root, coverage.CoverageData(str(data_file))
        self.data.read()
        listed = _pytest(root, [*tests, "-k", game, "--collect-only"]).stdout.splitlines()
        self.tests = {line for line in listed if "::" in line}
        assert self.tests >= self.data.measured_contexts() - {""}
        _must_pass(_pytest(root, sorted(self.tests)))  # by name and reordered, as for a break

    def tests_for(self, break_: Break) -> list[str]:
        by_line = self.data.contexts_by_lineno(str(self.root / break_.path))
        tests = {test for line in break_.lines for test in by_line.get(line, ())}
        if "" in tests:  # it runs on import
            tests = self.tests
        # The likeliest first: stories before whole games, and the module's own before the others.
        stem = break_.path.stem
        return sorted(tests, key=lambda t: (t.startswith(_WHOLE_GAMES), stem not in t, t))


def _survives(break_: Break, tests: list[str], copies: SimpleQueue[Path]) -> bool:
    if not tests:
        return True
    root = copies.get()
    path = root / break_.path
    sound, before = path.read_bytes(), path.stat()
    try:
        path.write_bytes(break_.applied_to(sound))
        run = _pytest(root, tests)
        # Or a test that cannot be found would count as having noticed.
        assert "ERROR: not found" not in run.stderr or "rror" in run.stdout, run.stderr
        return run.returncode == 0
    finally:
        path.write_bytes(sound)
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        copies.put(root)


def _sample(paths: list[Path], size: int, seed: int) -> list[Break]:
    files = [file for path in paths for file in (path, *path.rglob("*")) if file.suffix == ".py"]
    found = [b for file in sorted(files) if file.name not in _NOT_RULES for b in breaks_in(file)]
    print(f"{len(found)} breaks are possible.", flush=True)
    return random.Random(seed).sample(found, min(size, len(found)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, help="files or folders under game/GAME")
    parser.add_argument("--sample", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--stories", action="store_true", help="without pinned and random games")
    parser.add_argument(
        "--only", type=Path, help="an earlier run's output: try its survivors again"
    )
    given = parser.parse_args()
    sample = _sample(given.paths, given.sample, given.seed)
    if given.only:
        listed = given.only.read_text(encoding="utf-8").splitlines()
        sample = [break_ for break_ in sample if str(break_) in listed]
    with TemporaryDirectory() as scratch, ThreadPoolExecutor(given.jobs) as pool:
        first = Path(scratch, "0").resolve()
        shutil.copytree(".", first, ignore=shutil.ignore_patterns(".*", "build", "dist"))
        games = sorted({break_.path.parts[1] for break_ in sample})
        whole = () if given.stories else _WHOLE_GAMES
        suites = {game: Suite(first, game, [f"tests/{game}", *whole]) for game in games}
        tests = [suites[break_.path.parts[1]].tests_for(break_) for break_ in sample]
        copies = SimpleQueue[Path]()
        copies.put(first)
        for job in range(1, given.jobs):
            copies.put(shutil.copytree(first, Path(scratch, str(job))))
        survivors = 0
        for break_, lives in zip(
            sample, pool.map(_survives, sample, tests, [copies] * len(sample))
        ):
            if lives:
                survivors += 1
                print(break_, flush=True)
    print(f"{survivors} of {len(sample)} breaks survived.")


if __name__ == "__main__":
    main()

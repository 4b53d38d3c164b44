"""`simulate`: bots play many games."""

import json
import math
import multiprocessing
import os
import sys
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import track
from rich.table import Table

from game.catalog import fresh_seed, seats_for
from game.core.errors import SetupError
from game.core.seating import HUMAN, LEVELS
from game.hosting.host import Host
from game.hosting.opening import new_game
from game.storage.format import SUFFIX
from game.storage.recorder import write_save

Result = dict[str, Any]


def _begin(arguments: Namespace, seed: int) -> Host:
    if HUMAN in arguments.seats:
        raise SetupError(f"Only bots can simulate. Choose from: {', '.join(LEVELS)}.")
    seats = seats_for(arguments.players, arguments.seats or ["normal"], arguments.factions)
    recorded = bool(arguments.save) or "hard" in arguments.seats  # `hard` forks from the record
    options = dict(arguments.option)
    return new_game(arguments.game, seats, seed, options, arguments.map, recorded=recorded)


def _save_path(arguments: Namespace, seed: int) -> Path:
    return Path(arguments.save, f"{arguments.game}-{seed}{SUFFIX}")


def _play(arguments: Namespace, seed: int) -> tuple[Result, float]:
    host = _begin(arguments, seed)
    match, game = host.match, host.match.game
    began = time.process_time()
    host.play_out()
    seconds = time.process_time() - began
    if arguments.save:
        write_save(match, _save_path(arguments, seed))
    assert match.outcome
    seats = [{"bot": host.players[s], "faction": game.faction_id(s) or None} for s in game.seats]
    result = {"seed": seed, "seats": seats, "winners": list(match.outcome.winners)}
    result |= {
        "ending": match.outcome.ending,
        "turns": game.state.turns,
        "decisions": match.answers,
        "totals": {"rounds": game.rounds}
        | {total.id: total.in_all(counts) for total, counts in game.kept_totals().items()},
    }
    return result, seconds


def _results(arguments: Namespace, seeds: range) -> Iterator[tuple[Result, float]]:
    play = partial(_play, arguments)
    jobs = min(arguments.jobs, len(seeds), 4 * (os.cpu_count() or 1))
    if jobs == 1:
        yield from map(play, seeds)
        return
    with multiprocessing.get_context("spawn").Pool(jobs) as pool:
        yield from pool.imap(play, seeds)


def run(arguments: Namespace) -> int:
    first = fresh_seed() if arguments.seed is None else arguments.seed
    seeds = range(first, first + arguments.games)
    if remark := _begin(arguments, first).match.notice:
        print(remark, file=sys.stderr)
    if arguments.save and arguments.save.is_file():
        raise SetupError(f"--save takes a folder, and {arguments.save} is a file.")
    for seed in seeds:
        if arguments.save and (path := _save_path(arguments, seed)).exists():
            raise SetupError(f"{path} exists already. Choose another folder or seed.")
    progress = track(
        _results(arguments, seeds),
        "Playing",
        len(seeds),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    games, seconds = zip(*progress)
    if arguments.json:
        print(json.dumps({"cpu_seconds": round(sum(seconds), 4), "games": games}))
    else:
        _print_table(games, sum(seconds))
    return 0


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    z2 = 1.96**2
    middle, half = wins + z2 / 2, math.sqrt(z2 * (wins * (games - wins) / games + z2 / 4))
    return max(0.0, (middle - half) / (games + z2)), (middle + half) / (games + z2)


def _print_table(games: tuple[Result, ...], seconds: float) -> None:
    played, won = Counter[str](), Counter[str]()
    for game in games:
        for index, seat in enumerate(game["seats"]):
            for name in filter(None, (f"seat {index + 1} ({seat['bot']})", seat["faction"])):
                played[name] += 1
                won[name] += index in game["winners"]
    table = Table("Who", "Games", "Wins", "Share", "95% interval")
    for name in sorted(played, key=lambda name: (not name.startswith("seat"), name)):
        low, high = interval(won[name], played[name])
        share = f"{won[name] / played[name]:.0%}"
        table.add_row(name, str(played[name]), str(won[name]), share, f"{low:.0%} to {high:.0%}")
    Console().print(table)
    endings = ", ".join(
        f"{end} {n}" for end, n in Counter(g["ending"] for g in games).most_common()
    )
    print(f"Seeds {games[0]['seed']} to {games[-1]['seed']}. Endings: {endings}.")
    decided = sum(bool(game["winners"]) for game in games)
    print(f"{decided} of {len(games)} had a winner. {seconds:.1f} s of CPU.")

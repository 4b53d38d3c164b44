"""Counts each card and ability taking effect in bot games: python -m tools.tally GAME --games 300

Exits 1 if one never does.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.bots.levels import play_out
from game.catalog import GAMES, seats_for, start
from game.core.match import Match
from game.fate.card_file import cards_as_played, unpack
from game.wars import windows
from game.wars.game import Wars
from game.wars.hooks import Query, Window
from game.wars.windows import Action


def _matches(game: str, games: int, options: dict[str, str]) -> Iterator[Match]:
    """Of `normal` bots, at each size of table in turn."""
    sizes = GAMES[game].players
    for seed in range(games):
        seats = seats_for(sizes[seed % len(sizes)], ["normal"])
        play_out(match := Match(start(game, seats, seed, options)))
        yield match


def fate(games: int) -> dict[str, int]:
    """A Spell cast, an Artifact used, a Curse sprung, a Gift performed or a Monster acting."""
    box, used = unpack(cards_as_played()), Counter[str]()
    for match in _matches("fate", games, {}):
        used.update(event.about for event in match.events(None) if event.kind == "card")
    groups = (box.gods, box.spells, box.artifacts, box.curses, box.monsters)
    return {design.name: used[design.name] for group in groups for design in group.values()}


def wars(games: int) -> dict[str, int]:
    """An ability counts when the log names it, its Action is taken, or it changes a figure."""
    sources = (*Wars.all_factions.values(), *Wars.all_features)
    abilities = [ability for source in sources for ability in source.abilities if ability.name]
    used = Counter[str]()

    def watched(name: str, window: Window[Any], hook: Any) -> Any:
        # Only the match itself has a log: what a bot works out on its view does not count.
        def query(game: Wars, seat: int, value: object, *more: object) -> object:
            result = hook(game, seat, value, *more)
            used[name] += game.log is not None and result != value
            return result

        def offer(game: Wars, *more: object) -> list[tuple[int, object]]:
            items = list(hook(game, *more))
            counted = any(power for power, _ in items) if window is windows.INCOME else bool(items)
            used[name] += game.log is not None and counted
            return items

        def taken(action: Action) -> object:
            used[name] += 1
            return action.do and action.do()

        def actions(game: Wars, seat: int) -> list[Any]:
            return [replace(action, do=partial(taken, action)) for action in hook(game, seat)]

        if window is windows.ACTIONS:
            return actions
        if window in (windows.INCOME, windows.OTHER_GATES):
            return offer
        return query if isinstance(window, Query) else hook

    for ability in abilities:
        ability.hooks = [(w, order, watched(ability.name, w, h)) for w, order, h in ability.hooks]
    others = set[str]()
    for match in _matches("wars", games, {"high_priests": "on"}):
        events = match.events(None)
        used.update(event.about for event in events)
        others.update(event.about for event in events if event.kind == "action")
    books = [book for faction in Wars.all_factions.values() for book in faction.books]
    wording = [a for a in abilities if not (a.hooks or used[a.name] or a in books)]
    print("Names of general rules, with no code of their own:", *(a.name + ";" for a in wording))
    abilities = [ability for ability in abilities if ability not in wording]
    return {name: used[name] for name in (*(a.name for a in abilities), *sorted(others))}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("wars", "fate"))
    parser.add_argument("--games", type=int, default=300)
    given = parser.parse_args()
    counts = {"wars": wars, "fate": fate}[given.game](given.games)
    print(", ".join(f"{name} {n}" for name, n in sorted(counts.items(), key=lambda item: item[1])))
    print(f"{sum(map(bool, counts.values()))} of {len(counts)} took effect.")
    return int(not all(counts.values()))


if __name__ == "__main__":
    sys.exit(main())

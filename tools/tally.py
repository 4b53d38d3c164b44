"""Counts each card and ability taking effect in bot games: python -m tools.tally GAME --games 300

Exits 1 if one never does.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from copy import copy
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.catalog import GAMES, seats_for
from game.core.events import Event
from game.fate.card_file import cards_as_played, unpack
from game.fate.events import Invoked
from game.hosting.opening import new_game
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.sources import FACTIONS, Requirement
from game.wars.game import Wars
from game.wars.model.events import Acted, BookTaken
from game.wars.model.hooks import Query, Window


def _events(game: str, games: int, options: dict[str, str]) -> Iterator[Event]:
    """Of `normal` bots, at each size of table in turn."""
    sizes = GAMES[game].players
    for seed in range(games):
        host = new_game(game, seats_for(sizes[seed % len(sizes)], ["normal"]), seed, options)
        host.play_out()
        yield from (report.event for report in host.ports[None].events())


def fate(games: int) -> dict[str, int]:
    """A Spell cast, an Artifact used, a Curse sprung, a Gift performed or a Monster acting."""
    box = unpack(cards_as_played())
    used = Counter(event.why for event in _events("fate", games, {}) if isinstance(event, Invoked))
    groups = (box.gods, box.spells, box.artifacts, box.curses, box.monsters)
    return {card.id: used[card.id] for group in groups for card in group.values()}


def _watched(used: Counter[str], ability: str, window: Window[Any], hook: Any) -> Any:
    """The hook, counting what it changes. What a bot works out on its view is not recorded."""

    def query(game: Wars, seat: int, value: object, *more: object) -> object:
        before = copy(value) if isinstance(value, windows.Ritual) else value  # changed in place
        result = hook(game, seat, value, *more)
        if game.record and result != before:
            used[ability] += 1
        return result

    def offer(game: Wars, *more: object) -> list[tuple[int, object]]:
        items = list(hook(game, *more))
        counted = any(power for power, _ in items) if window is windows.INCOME else bool(items)
        if game.record and counted:
            used[ability] += 1
        return items

    def taken(action: Action) -> object:
        used[ability] += 1
        return action.do and action.do()

    def actions(game: Wars, seat: int) -> list[Any]:
        return [replace(action, do=partial(taken, action)) for action in hook(game, seat)]

    if window is windows.ACTIONS:
        return actions
    if window in (windows.INCOME, windows.OTHER_GATES, windows.RECRUITS, windows.FOLLOWERS):
        return offer
    return query if isinstance(window, Query) else hook


def wars(games: int) -> dict[str, int]:
    """An ability counts when an event is put down to it, or it changes a figure or a choice."""
    sources = (*FACTIONS.values(), *Wars.all_features)
    abilities = [a for s in sources for a in s.abilities if a.id and not isinstance(a, Requirement)]
    used, actions = Counter[str](), set[str]()
    for ability in abilities:
        for window, hooks in ability.hooks.items():
            hooks[:] = [(stage, _watched(used, ability.id, window, hook)) for stage, hook in hooks]
    for event in _events("wars", games, {"high_priests": "on"}):
        if not isinstance(event, BookTaken):
            used[event.why] += 1
        if isinstance(event, Acted):
            actions.add(event.why)
    books = [book for faction in FACTIONS.values() for book in faction.books]
    wording = [a for a in abilities if not (a.hooks or used[a.id] or a in books)]
    print("Names of general rules, with no code of their own:", *(a.id + ";" for a in wording))
    counted = [ability.id for ability in abilities if ability not in wording]
    return {name: used[name] for name in (*counted, *sorted(actions))}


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

"""Counts each card and ability taking effect in bot games: python -m tools.tally GAME --games 300

Exits 1 if one never does. The GAME `packs` is the games of `tools.soak wars --packs`, and counts
the neutral cards alone, each of which must also meet every faction.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from functools import partial
from importlib import import_module
from itertools import chain, product
from typing import Any

from msgspec.structs import replace

from game.catalog import GAMES, seats_for
from game.core.events import Event, TurnBegan
from game.fate.card_file import cards_as_played, unpack
from game.fate.events import Invoked
from game.hosting.host import Host
from game.hosting.opening import new_game
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.cards import CARDS, Card
from game.wars.abilities.sources import FACTIONS, Requirement
from game.wars.game import Wars
from game.wars.model.events import Acted, BookSwapped, BookTaken, CardGained, CardLost
from game.wars.model.hooks import Query, Window
from game.wars.model.sheets import Source
from game.wars.model.units import KINDS

_NO_EFFECT = "book-of-chaos"  # IG2-16


def _told(host: Host) -> list[Event]:
    return [report.event for report in host.ports[None].events()]


def _games(game: str, games: int, options: dict[str, str]) -> Iterator[list[Event]]:
    """Of `normal` bots, at each size of table in turn."""
    sizes = GAMES[game].players
    for seed in range(games):
        host = new_game(game, seats_for(sizes[seed % len(sizes)], ["normal"]), seed, options)
        host.play_out()
        yield _told(host)


def fate(games: int) -> dict[str, int]:
    """A Spell cast, an Artifact used, a Curse sprung, a Gift performed or a Monster acting."""
    box = unpack(cards_as_played())
    events = chain.from_iterable(_games("fate", games, {}))
    used = Counter(event.why for event in events if isinstance(event, Invoked))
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


def _effects(events: Iterable[Event]) -> Iterator[Event]:
    """Without those that only give or take a spellbook, which are put down to it too."""
    unheld = {card.book.id for card in CARDS.values() if card.book}
    gained = set[str]()
    for event in events:
        if isinstance(event, TurnBegan):
            unheld -= gained
        elif isinstance(event, CardGained):
            gained.add(event.card)
        elif isinstance(event, CardLost) and event.card not in KINDS:
            gained.discard(event.card)
            unheld.add(event.card)
        if not (isinstance(event, BookTaken | CardLost) or event.why in unheld):
            yield event


def _abilities(sources: Iterable[Source], games: Iterable[list[Event]]) -> dict[str, int]:
    """An ability counts when an event is put down to it, or it changes a figure or a choice."""
    abilities = [a for s in sources for a in s.abilities if a.id and not isinstance(a, Requirement)]
    used, actions = Counter[str](), set[str]()
    for ability in abilities:
        for window, hooks in ability.hooks.items():
            hooks[:] = [(stage, _watched(used, ability.id, window, hook)) for stage, hook in hooks]
    for events in games:
        used.update(event.why for event in _effects(events))
        actions.update(e.why for e in _effects(events) if isinstance(e, Acted))
    books = [book for faction in FACTIONS.values() for book in faction.books]
    books += [card.book for card in CARDS.values() if card.book and card.book.id != _NO_EFFECT]
    wording = [a for a in abilities if not (a.hooks or used[a.id] or a in books)]
    print("Names of general rules, with no code of their own:", *(a.id + ";" for a in wording))
    counted = [ability.id for ability in abilities if ability not in wording]
    return {name: used[name] for name in (*counted, *sorted(actions))}


def wars(games: int) -> dict[str, int]:
    usual = [f for f in Wars.all_features if not isinstance(f, Card) or f.pack.is_default]
    return _abilities([*FACTIONS.values(), *usual], _games("wars", games, {"high_priests": "on"}))


def packs(games: int) -> dict[str, int]:
    """A card meets a faction when it is taken at its table."""
    met, held = set[tuple[str, str]](), set[tuple[str, str]]()

    def played(seed: int) -> list[Event]:
        host = import_module("tests.wars.neutrals.pack_play").played("wars", seed)
        game, events = host.match.game, _told(host)
        for event in events:
            if isinstance(event, CardGained | BookTaken | BookSwapped):
                card = event.card if isinstance(event, CardGained) else event.book
                if card in CARDS:
                    held.add((card, game.faction_id(event.seat)))
                    met.update((card, game.faction_id(seat)) for seat in game.seats)
        return events

    counts = _abilities(CARDS.values(), map(played, range(1000, 1000 + games)))
    pairs = set(product(CARDS, FACTIONS))
    print(
        f"Of {len(pairs)} pairs of a card and a faction, {len(met)} met, and {len(held)} as holder."
    )
    return counts | {f"{card} with {faction}": 0 for card, faction in pairs - met}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("wars", "packs", "fate"))
    parser.add_argument("--games", type=int, default=300)
    given = parser.parse_args()
    counts = {"wars": wars, "packs": packs, "fate": fate}[given.game](given.games)
    print(", ".join(f"{name} {n}" for name, n in sorted(counts.items(), key=lambda item: item[1])))
    print(f"{sum(map(bool, counts.values()))} of {len(counts)} took effect.")
    return int(not all(counts.values()))


if __name__ == "__main__":
    sys.exit(main())

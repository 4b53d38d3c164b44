"""Wins and games, worked out from the record's entries."""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from game.core.seating import HUMAN
from game.storage.record import Entry, Player

Key: TypeAlias = tuple[str, str]


@dataclass
class Standing:
    key: Key
    latest: Player  # its spelling of the name is the one shown
    games: int = 0
    wins: int = 0


@lru_cache(1024)
def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def who(seat: Player) -> Key:
    """People go by their names, in any case and spacing, and bots by their levels."""
    return seat.player, _folded(seat.name) if seat.player == HUMAN else ""


def games_of(entries: Iterable[Entry], person: Key) -> list[Entry]:
    return [entry for entry in entries if person in map(who, entry.seats)]


def by_name(entries: Iterable[Entry]) -> list[Standing]:
    """People come first, then the unnamed, then bots."""
    standings = _standings(entries, lambda entry, seat: who(seat))
    return sorted(standings, key=lambda each: (each.key[0] != HUMAN, not each.key[1]))


def by_faction(entries: Iterable[Entry], person: Key | None = None) -> list[Standing]:
    """By game and faction: in everybody's hands, or in that person's."""

    def key_of(entry: Entry, seat: Player) -> Key | None:
        counts = seat.faction and (person is None or who(seat) == person)
        return (entry.game, seat.faction) if counts else None

    return _standings(entries, key_of)


def _standings(
    entries: Iterable[Entry], key_of: Callable[[Entry, Player], Key | None]
) -> list[Standing]:
    """`entries` are newest first. Several seats with one key have one game, and one win at most."""
    found: dict[Key, Standing] = {}
    for entry in entries:
        results: dict[Key, bool] = {}
        for seat in entry.seats:
            if key := key_of(entry, seat):
                results[key] = seat.won or results.get(key, False)
                if key not in found:
                    found[key] = Standing(key, seat)
        for key, won in results.items():
            found[key].games += 1
            found[key].wins += won
    return sorted(found.values(), key=lambda each: (-each.wins, each.games, each.key))

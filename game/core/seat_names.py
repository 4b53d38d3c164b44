"""What the seats are called. A typed name is only ever text, and no two seats sound alike."""

import unicodedata
from functools import lru_cache

MOST_CALLED = 24  # characters; a longer name would push the question out of a prompt


def tidy(typed: str) -> str:
    return " ".join(typed.split())


@lru_cache(64)
def called(typed: tuple[str, ...], factions: tuple[str, ...]) -> tuple[str, ...]:
    """`factions` may go on past the seats, to players that the rules themselves play."""
    named = {seat: _short(tidy(name)) for seat, name in enumerate(typed) if tidy(name)}
    names = [named.get(seat, faction) for seat, faction in enumerate(factions)]
    for seat in _alike(names) & named.keys():
        if _sound(named[seat]) != _sound(factions[seat]):
            names[seat] = f"{named[seat]} ({factions[seat]})"
    while alike := _alike(names) & named.keys():  # somebody typed just what another became
        for seat in alike:
            names[seat] += f" ({seat + 1})"
    return tuple(names)


def _short(name: str) -> str:
    return name if len(name) <= MOST_CALLED else name[: MOST_CALLED - 1].rstrip() + "…"


def _sound(name: str) -> str:
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")


def _alike(names: list[str]) -> set[int]:
    sounds = list(map(_sound, names))
    return {seat for seat, sound in enumerate(sounds) if sounds.count(sound) > 1}

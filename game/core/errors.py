"""Mistakes that are the user's to mend. Their text is shown as it is, never as a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Bad input, with a message that names the cause."""


class SetupError(InputError):
    """A table that the rules forbid, or an unknown game, faction or option."""


class PositionError(InputError):
    """A position file that cannot be played."""


class IllegalChoiceError(InputError):
    """An answer that the pending decision does not offer, or an undo that is not allowed."""


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_folded = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold(), by_folded, n=1, cutoff=cutoff)
    return by_folded[close[0]] if close else None


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """The sentence for a misspelt name: the nearest valid one, or else all of them."""
    names = list(known)
    close = nearest(word, names)
    choices = f"Choose from: {', '.join(names)}." if names else "There are none here."
    advice = f'Did you mean "{close}"?' if close else choices
    return f'There is no {what} "{word}". {advice}'

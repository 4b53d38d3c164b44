"""Small helpers for the sentences of prompts and the log."""

from collections import Counter
from collections.abc import Iterable


def count(n: int, noun: str, plural: str = "") -> str:
    return f"{n} {noun if n == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    words = list(items)
    if len(words) < 2:
        return "".join(words) or "nothing"
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def tallied(names: Iterable[str]) -> str:
    """'Acolyte x2 and Ghoul'."""
    return listed(name if n == 1 else f"{name} ×{n}" for name, n in Counter(names).items())


def slug(name: str) -> str:
    """A name as an id: 'Y'ha Nthlei' gives 'yha-nthlei'."""
    return "-".join("".join(c for c in name.lower() if c.isalnum() or c in " -").split())


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]

"""Names as people type them: in any case, and each at most once."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from game.core.errors import PositionError, unknown

T = TypeVar("T")


def find(what: str, name: str, known: Mapping[str, T]) -> T:
    if name in known:
        return known[name]
    for key, value in known.items():
        if key.strip().casefold() == name.strip().casefold():
            return value
    raise PositionError(unknown(what, name.strip(), known))


def find_each(what: str, names: Iterable[str], known: Mapping[str, T]) -> list[T]:
    """Two names for one thing are refused, since the second would silently replace the first."""
    found: list[T] = []
    for name in names:
        value = find(what, name, known)
        if value in found:
            raise PositionError(f'"{value if isinstance(value, str) else name}" is listed twice.')
        found.append(value)
    return found


def own_names(names: Iterable[str]) -> dict[str, str]:
    """For `find`, where what is wanted is the name's right spelling."""
    return {name: name for name in names}

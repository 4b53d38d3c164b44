"""The random source. It is plain data, so a seed gives the same game on every platform."""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec import Struct

T = TypeVar("T")
_MASK = (1 << 64) - 1


def _mix(z: int) -> int:
    """The SplitMix64 finaliser."""
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    z = (z ^ z >> 27) * 0x94D049BB133111EB & _MASK
    return z ^ z >> 31


def derive(*parts: int) -> int:
    """One 63-bit seed from several numbers."""
    seed = 0
    for part in parts:
        seed = _mix((seed + part + 0x9E3779B97F4A7C15) & _MASK)
    return seed >> 1


class Dice(Struct, forbid_unknown_fields=True):
    """A counter-based generator. `script` holds die faces that are rolled first."""

    seed: int = 0
    used: int = 0
    script: list[int] = []

    def below(self, n: int) -> int:
        self.used += 1
        return _mix((self.seed + self.used * 0x9E3779B97F4A7C15) & _MASK) * n >> 64

    def die(self) -> int:
        if self.script:
            self.used += 1
            return self.script.pop(0)
        return self.below(6) + 1

    def roll(self, dice: int) -> list[int]:
        return [self.die() for _ in range(dice)]

    def fraction(self) -> float:
        return self.below(1 << 32) / (1 << 32)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def take(self, items: list[T]) -> T:
        """Remove one at random, as from a bag."""
        return items.pop(self.below(len(items)))

    def shuffle(self, items: list[Any]) -> None:
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        copy = list(items)
        self.shuffle(copy)
        return copy

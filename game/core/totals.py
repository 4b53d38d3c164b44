"""What a game counts for each seat as it goes, to be talked about at its end."""

from collections.abc import Sequence

from msgspec import Struct


class Total(Struct, frozen=True):
    """Only public facts are counted, and no rule reads a count."""

    id: str  # saves and `simulate --json` hold it, so it never changes
    title: str
    help: str
    parts: int = 1  # luck is counted in so many parts of one, which keeps it exact
    sides: int = 1  # the seats that count each one, as both do a trade

    @property
    def is_luck(self) -> bool:
        return self.parts > 1

    def by_seat(self, counts: Sequence[int]) -> list[float]:
        return [round(n / self.parts, 2) if self.is_luck else n for n in counts]

    def in_all(self, counts: Sequence[int]) -> float:
        return round(sum(counts) / self.parts, 2) if self.is_luck else sum(counts) // self.sides

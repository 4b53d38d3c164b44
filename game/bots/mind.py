"""What the shared levels and search need to know of a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.core.decisions import Decision, Option


@dataclass(frozen=True)
class Mind:
    rate: Callable[[Any, Decision], list[float]]  # a score for each option, from a view
    reason: Callable[[Any, Decision, Option], str]  # why that option is good, in a sentence
    standing: Callable[[Any, int], float]  # how well a seat is placed, in about points
    blur: float  # the size of `easy`'s misjudgements, in the units of `rate`
    searched: frozenset[str]  # the topics on which `hard` looks ahead
    horizon: int  # turns to look ahead, per seat
    positions: int  # decisions that `hard` may play out for one of its own

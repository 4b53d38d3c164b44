"""What a move or an event can point at."""

from typing import TypeAlias

from game.core.data import Data
from game.core.moves import Target


class Tile(Target, Data, frozen=True):
    index: int


class Corner(Target, Data, frozen=True):
    index: int


class Edge(Target, Data, frozen=True):
    index: int


class InHand(Target, Data, frozen=True):
    """A resource in the hand of the seat that is asked."""

    kind: int


class InBank(Target, Data, frozen=True):
    kind: int


Site: TypeAlias = Corner | Edge  # where a piece can stand
Place: TypeAlias = Tile | Corner | Edge

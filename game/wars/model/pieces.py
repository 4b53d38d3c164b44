"""Tokens, kinds of Gate, and the counters that abilities keep."""

from dataclasses import dataclass

from game.wars.model.terms import register


@dataclass(eq=False)
class Piece:
    """A kind of token, or of Gate."""

    id: str
    name: str
    most: int = 1
    is_gate: bool = False

    def __post_init__(self) -> None:
        register(PIECES, "pieces have the id", self.id, self)


@dataclass(eq=False)
class Mark:
    """A counter of one seat's, or of the table's."""

    id: str
    name: str
    most: int = 999  # that a position file may give it
    shown: bool = False
    secret: bool = False  # a number from 1 to `most` that only its seat knows

    def __post_init__(self) -> None:
        register(MARKS, "marks have the id", self.id, self)


PIECES: dict[str, Piece] = {}
MARKS: dict[str, Mark] = {}
ORDINARY_GATE = Piece("gate", "Gate", 999, is_gate=True)

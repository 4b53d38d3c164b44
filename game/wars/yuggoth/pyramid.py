"""The Green Pyramid (YUG-61 to YUG-63)."""

from collections.abc import Iterator

from game.wars.abilities import windows
from game.wars.abilities.sources import Feature
from game.wars.model.table import Table
from game.wars.model.terms import Term

GATE_POWER = 3
PYRAMID = Feature("pyramid", "Green Pyramid", lambda game: bool(game.featuring("pyramid")))
BONUS = PYRAMID.rule(
    "green-pyramid", "Green Pyramid", f"A controlled Gate here gathers {GATE_POWER} Power, not 2."
)
PYRAMID.symbols["pyramid"] = BONUS.summary
PYRAMID.gate_power["pyramid"] = GATE_POWER


@BONUS.on(windows.INCOME)
def bonus(game: Table, _: int, seat: int) -> Iterator[tuple[int, Term]]:
    pyramid = game.featuring("pyramid")
    yield sum(place in pyramid for place in game.gates_of(seat)), BONUS

"""The Green Pyramid (YUG-61 to YUG-63)."""

from collections.abc import Iterator

from game.boards.symbols import Ground, Partner, Relief, Symbol
from game.wars.abilities import windows
from game.wars.abilities.sources import Feature
from game.wars.model.table import Table
from game.wars.model.terms import Term

GATE_POWER = 3
PYRAMID = Feature("pyramid", "Green Pyramid", lambda game: bool(game.featuring(SLOPE)))
BONUS = PYRAMID.rule(
    "green-pyramid", "Green Pyramid", f"A controlled Gate here gathers {GATE_POWER} Power, not 2."
)
SLOPE: Symbol = Symbol(
    "pyramid",
    BONUS.summary,
    needs=Partner("postern", "the Pyramid has no Postern."),
    gate_power=GATE_POWER,
    grounds=(
        Ground("#26604f", named="malachite"),
        Ground("#3e6440", named="painite"),
        Ground("#2a6240"),
    ),
    relief=Relief.STEPS,
    unprinted="Pyramid ",
)


@BONUS.on(windows.INCOME)
def bonus(game: Table, _: int, seat: int) -> Iterator[tuple[int, Term]]:
    pyramid = game.featuring(SLOPE)
    yield sum(place in pyramid for place in game.gates_of(seat)), BONUS

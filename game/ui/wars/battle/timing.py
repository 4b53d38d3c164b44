"""When things happen within a beat, for the figures and for what flies at them."""

from game.ui.table.beat import Beat, position_in
from game.ui.table.effects import span
from game.wars.model import events
from game.wars.model.table import Table

DICE_SETTLE = 0.68
REOPENED = 0.15  # for the result, after the retreats
_FLIGHT = 0.36  # of one Kill or Pain
_VOLLEY = 0.28  # from the first setting out to the last
_NAMING = 0.25  # an ability is read before it acts


def flight(beat: Beat[Table], strike: events.ResultAssigned) -> tuple[float, float]:
    """The shares at which it leaves its die and lands."""
    strikes = beat.all(events.ResultAssigned)
    index = position_in(strikes, strike)
    start = _VOLLEY * index / max(1, len(strikes) - 1)
    return start, start + _FLIGHT


def change_of(beat: Beat[Table], unit: int) -> float:
    """How far this figure has come from its stance before the beat to that after it."""
    for strike in beat.all(events.ResultAssigned):
        if strike.unit == unit:
            _, landing = flight(beat, strike)
            return span(beat.share, landing, landing + 0.34)
    return span(beat.share, _NAMING, 0.8)

"""Power, Doom and Elder Signs that come and go, at the seat that counts them."""

from game.boards.data import Point
from game.core.data import NOBODY
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.wars.model.events import Gained, Paid, Revealed, SignDiscarded, SignsDrawn
from game.wars.model.table import Table

Counted = Paid | Gained | SignsDrawn | SignDiscarded
POWER, DOOM, SIGN = "tokens/power", "tokens/doom", "tokens/elder-sign"
_STEP = 74  # from one number to the next


def _amount(event: Counted) -> tuple[str, int]:
    match event:
        case Paid():
            return POWER, -event.power
        case Gained():
            return f"tokens/{event.what}", event.amount
        case SignsDrawn():
            return SIGN, len(event.values)
    return SIGN, -1


def counting_place(beat: Beat[Table], seat: int) -> Point:
    """On its tile, just under its counters: there it hides nothing of the map or the stage."""
    tile = beat.seats[seat]
    return tile.x + min(tile.w / 2, _STEP), tile.bottom - 5


def count(ui: Canvas, beat: Beat[Table], event: Counted) -> None:
    """A seat's gains of one kind in a beat are one number, which the first of them draws."""
    if beat.all(Revealed):  # the number would tell what is yet to be turned over
        return
    kinds: dict[tuple[str, bool], list[Counted]] = {}
    for other in beat.events:
        if isinstance(other, Counted) and other.seat == event.seat:
            icon, amount = _amount(other)
            kinds.setdefault((icon, amount > 0), []).append(other)
    places = effects.row(counting_place(beat, event.seat), len(kinds), _STEP)
    for ((icon, is_gain), alike), place in zip(kinds.items(), places):
        if alike[0] is event:
            total = sum(_amount(each)[1] for each in alike)
            colour = theme.GOOD if is_gain else theme.BAD
            effects.floater(ui, f"{total:+}".replace("-", "−"), icon, place, colour, beat.share)
    if isinstance(event, Gained) and event.giver != NOBODY and not beat.has_landed:
        ends = beat.seat_place(event.giver), beat.seat_place(event.seat)
        way = effects.arc(*ends, beat.share / beat.lands, -50)
        ui.icon(_amount(event)[0], way, 30)

"""Power, Doom and Elder Signs that come and go, at the seat that counts them."""

from game.boards.data import Point
from game.core.data import NOBODY
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.effects import Who, presence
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


def _places(beat: Beat[Table], seat: int, numbers: int) -> list[Point]:
    """On its tile, just under its counters: there they hide nothing of the map or the stage."""
    tile = beat.seats[seat]
    return effects.row((tile.x + min(tile.w / 2, _STEP), tile.bottom - 6), numbers, _STEP)


def _draw_number(ui: Canvas, beat: Beat[Table], icon: str, number: int, at: Point) -> None:
    text, colour = f"{number:+}".replace("-", "−"), theme.GOOD if number > 0 else theme.BAD
    effects.caption(ui, text, at, Who(icon, colour), presence(beat.share), theme.LARGE)


def pay(ui: Canvas, beat: Beat[Table], seat: int, power: int) -> None:
    _draw_number(ui, beat, POWER, -power, *_places(beat, seat, 1))


def count(ui: Canvas, beat: Beat[Table], event: Counted) -> None:
    """A seat's gains of one kind in a beat are one number, which the first of them draws."""
    if beat.all(Revealed):  # the number would tell what is yet to be turned over
        return
    kinds: dict[tuple[str, bool], list[Counted]] = {}
    for other in beat.events:
        if isinstance(other, Counted) and other.seat == event.seat:
            icon, amount = _amount(other)
            kinds.setdefault((icon, amount > 0), []).append(other)
    for ((icon, _), alike), place in zip(kinds.items(), _places(beat, event.seat, len(kinds))):
        if alike[0] is event:
            _draw_number(ui, beat, icon, sum(_amount(each)[1] for each in alike), place)
    if isinstance(event, Gained) and event.giver != NOBODY and not beat.has_landed:
        ends = beat.seat_place(event.giver), beat.seat_place(event.seat)
        way = effects.arc(*ends, beat.share / beat.lands, -50)
        ui.icon(_amount(event)[0], way, 30)

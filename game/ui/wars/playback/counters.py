"""Power, Doom and Elder Signs that come and go, at the seat that counts them."""

from game.boards.data import Point
from game.core.data import NOBODY
from game.core.events import Event, Noted, Rolled
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.effects import Who, presence
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.wars.battle.naming import owner_of
from game.ui.wars.figures import who_of
from game.wars.model.events import Gained, Paid, Revealed, SignDiscarded, SignsDrawn
from game.wars.model.sheets import Ability
from game.wars.model.table import Table
from game.wars.model.terms import TERMS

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


def is_by_an_ability(event: Event) -> bool:
    return isinstance(event, Gained | SignsDrawn) and isinstance(TERMS.get(event.why), Ability)


def _name_abilities(ui: Canvas, beat: Beat[Table]) -> None:
    """Those of which the numbers are all that is seen, each under its owner's tile."""
    if beat.before.battle or beat.all(Noted):  # the stage names them, or a remark has their place
        return
    shown = {event.why for event in beat.events if not isinstance(event, Counted)}
    unnamed = {e.why: e for e in beat.events if is_by_an_ability(e) and e.why not in shown}
    for line, (why, event) in enumerate(unnamed.items()):
        seat = owner_of(beat.before, [event])
        at = beat.seat_place(seat)[0], beat.board.top + 20 + 34 * line
        who = who_of(beat.after, seat)
        effects.caption(ui, TERMS[why].name, at, who, presence(beat.share), within=beat.board)


def pay(ui: Canvas, beat: Beat[Table], seat: int, power: int) -> None:
    _draw_number(ui, beat, POWER, -power, *_places(beat, seat, 1))


def count(ui: Canvas, beat: Beat[Table], event: Counted) -> None:
    """A seat's gains of one kind in a beat are one number, which the first of them draws."""
    if beat.all(Revealed):  # the number would tell what is yet to be turned over
        return
    if beat.all(Rolled) and not beat.has_landed:  # or a die that is yet to settle
        return
    kinds: dict[tuple[str, bool], list[Counted]] = {}
    for other in beat.events:
        if isinstance(other, Counted) and other.seat == event.seat:
            icon, amount = _amount(other)
            kinds.setdefault((icon, amount > 0), []).append(other)
    for ((icon, _), alike), place in zip(kinds.items(), _places(beat, event.seat, len(kinds))):
        if alike[0] is event:
            _draw_number(ui, beat, icon, sum(_amount(each)[1] for each in alike), place)
    if event is next(filter(is_by_an_ability, beat.events), None):
        _name_abilities(ui, beat)
    if isinstance(event, Gained) and event.giver != NOBODY and not beat.has_landed:
        ends = beat.seat_place(event.giver), beat.seat_place(event.seat)
        way = effects.arc(*ends, beat.share / beat.lands, -50)
        ui.icon(_amount(event)[0], way, 30)

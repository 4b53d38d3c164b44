"""Gather Power and the Doom for Gates, each as one summary."""

from collections.abc import Iterator

from game.core.events import Event
from game.ui.table.beat import Beat
from game.ui.table.director import Director
from game.ui.table.effects import span
from game.ui.toolkit.canvas import Canvas
from game.ui.wars.playback import counters
from game.ui.wars.playback.chart import Chart, Row, draw_chart
from game.wars.model.events import Gained, Gathered
from game.wars.model.state import DOOM_TO_END, POWER, DoomSource
from game.wars.model.table import Table
from game.wars.model.terms import TERMS
from game.wars.phases.gathering import CULTISTS, GATES

_GATE = "circle_double"
_INCOMES = {CULTISTS.id: "account", GATES.id: _GATE}


def is_for_gates(event: Event) -> bool:
    return isinstance(event, Gained) and event.source is DoomSource.GATES


def is_summed_up(event: Event) -> bool:
    return isinstance(event, Gathered) or is_for_gates(event)


def _sources(event: Gathered) -> Iterator[tuple[str, str]]:
    for income in event.incomes:
        if icon := _INCOMES.get(income.why):
            yield icon, f"{income.count}" + (" × 2" if income.power != income.count else "")


def _extras(beat: Beat[Table], event: Gathered) -> str:
    """All that it gathers beside the Power of Cultists and Gates, each by its name."""
    extras = [(each.power, each.why) for each in event.incomes if each.why not in _INCOMES]
    gains = (each for each in beat.all(Gained) if (each.seat, each.what) == (event.seat, POWER))
    extras += [(each.amount, each.why) for each in gains]
    return "   ".join(f"{n:+} {TERMS[why].name}" if why else f"{n:+}" for n, why in extras if n)


def gather(ui: Canvas, beat: Beat[Table], event: Gathered, director: Director[Table]) -> None:
    view, gathered = beat.after, beat.all(Gathered)
    if event is not gathered[0]:
        return
    rows = []
    for each in gathered:
        who, power = director.who(view, each.seat), view[each.seat].power
        rows.append(Row(who, 0, power, tuple(_sources(each)), detail=_extras(beat, each)))
    most = max(1, *(row.has for row in rows))
    chart = Chart("Gather Power", counters.POWER, tuple(rows), most)
    draw_chart(ui, beat, chart, span(beat.share, 0.08, beat.lands))


def doom_chart(title: str, rows: list[Row]) -> Chart:
    """Its scale leaves room for the Elder Signs, and so says nothing of them."""
    most = max(DOOM_TO_END * 3 // 2, *(row.has for row in rows))
    return Chart(title, counters.DOOM, tuple(rows), most, DOOM_TO_END)


def doom(ui: Canvas, beat: Beat[Table], event: Gained, director: Director[Table]) -> None:
    gains = [each for each in beat.all(Gained) if is_for_gates(each)]
    if event is not gains[0]:
        return
    view, gates = beat.after, {each.seat: each.amount for each in gains}
    rows = []
    for seat in view.seats:
        notes = ((_GATE, f"+{gates[seat]} for Gates"),) if seat in gates else ()
        rows.append(Row(director.who(view, seat), beat.before[seat].doom, view[seat].doom, notes))
    draw_chart(ui, beat, doom_chart("Doom Phase", rows), span(beat.share, 0.15, beat.lands))

"""What is marked on a seat's tile, and what moves on the tracks."""

from functools import partial

from game.boards.data import Point
from game.core.data import NOBODY
from game.core.events import Event, Rolled
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.cues import Cue
from game.ui.table.effects import Who, presence, span
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.wars import tracks
from game.ui.wars.figures import who_of
from game.wars.abilities import windows
from game.wars.abilities.windows import Status
from game.wars.model import events
from game.wars.model.pieces import MARKS
from game.wars.model.table import Table
from game.wars.model.units import KINDS

SAID_AT = 58  # from the top of the board to a seat's caption
_HEADING = 36  # more, to clear the heading of a Battle's stage


def cue(event: Event) -> Cue | None:
    match event:
        case events.RestSet():
            return Cue(seconds=0.7, play=partial(_rest, event=event), lands=0)
        case events.Marked():
            play = _table_mark if event.seat == NOBODY else _seat_mark
            return Cue(seconds=0.7, play=partial(play, event=event), lands=0)
        case events.RitualMarkerMoved():
            return Cue("ritual", 0.9, play=partial(_ritual_marker, event=event), lands=0)
        case events.BecameFirst():
            return Cue("chime", 1.1, has_banner=True, play=partial(_first, event=event), lands=0.6)
        case events.DirectionSet():
            return Cue(seconds=0.9, play=partial(_direction, event=event), lands=0)
    return None


def say(ui: Canvas, beat: Beat[Table], seat: int, words: str, below: float = SAID_AT) -> None:
    """Under the seat's tile, which stands out meanwhile."""
    who, tile = who_of(beat.after, seat), beat.seats[seat]
    ui.box(tile, edge=who.colour, weight=3)
    y = beat.board.top + below + _HEADING * bool(beat.before.battle)
    effects.caption(ui, words, (tile.centerx, y), who, presence(beat.share), within=beat.board)


def _rest(ui: Canvas, beat: Beat[Table], event: events.RestSet) -> None:
    if not beat.all(events.Gathered):  # all wake then, and the summary needs the board
        say(ui, beat, event.seat, "Rests" if event.resting else "Wakes")


def _seat_mark(ui: Canvas, beat: Beat[Table], event: events.Marked) -> None:
    say(ui, beat, event.seat, f"{MARKS[event.mark].name} {event.value}")


def _beside_tracks(ui: Canvas, beat: Beat[Table], words: str, who: Who, at: Point) -> None:
    effects.ripple(ui, at, who.colour, span(beat.share, 0, 0.8), 36)
    place = beat.board.right, at[1]
    effects.caption(ui, words, place, who, presence(beat.share), within=beat.board)


def _table_mark(ui: Canvas, beat: Beat[Table], event: events.Marked) -> None:
    """It shows in a line on the state of play, and perhaps in a token on the Doom track."""
    if beat.all(Rolled) and not beat.has_landed:  # it would tell the die
        return
    doom, rituals = tracks.track_places(ui, beat.after)
    earlier = {status.figure: status for status in windows.STATUS.all(beat.before)}
    for now in windows.STATUS.all(beat.after):
        was = earlier.get(now.figure, Status(""))
        if was == now:
            continue
        if was.space is None or now.space is None:
            _beside_tracks(ui, beat, now.text, effects.TABLE, rituals.move(0, 30).midleft)
            continue
        at = tracks.space_place(doom, now.space).center
        if was.space == now.space:
            effects.ripple(ui, at, theme.BONE, beat.share, 36)
        else:
            words = f"{KINDS[now.figure].name}: {was.space} to {now.space}"
            _beside_tracks(ui, beat, words, Who(f"figures/{now.figure}"), at)


def _ritual_marker(ui: Canvas, beat: Beat[Table], event: events.RitualMarkerMoved) -> None:
    view, (_, rituals) = beat.after, tracks.track_places(ui, beat.after)
    spaces = tracks.ritual_spaces(rituals, view.ritual_track)
    is_last = event.rituals >= len(view.ritual_track)
    words = "Ritual: Instant Death" if is_last else f"Ritual: the next costs {view.ritual_cost}"
    at = spaces[min(event.rituals, len(spaces) - 1)].center
    _beside_tracks(ui, beat, words, who_of(view, event.seat), at)


def _first(ui: Canvas, beat: Beat[Table], event: events.BecameFirst) -> None:
    if not beat.has_landed:
        ends = beat.seat_place(beat.before.state.first), beat.seat_place(event.seat)
        at = effects.arc(*ends, beat.share / beat.lands, -70)
        ui.circle(at, 26, theme.INK)
        ui.icon("tokens/first-player", at, 40)
    say(ui, beat, event.seat, "First Player")


def _direction(ui: Canvas, beat: Beat[Table], event: events.DirectionSet) -> None:
    who, way = who_of(beat.after, event.seat), event.direction
    for tile in beat.seats:
        start = (tile.centerx - way * tile.w * 0.4, tile.bottom + 2)
        end = (tile.centerx + way * tile.w * 0.4, start[1])
        effects.arrow(ui, start, end, who.colour, 0.3 + 0.7 * span(beat.share, 0, 0.6))
    say(ui, beat, event.seat, f"Play goes {'right' if way > 0 else 'left'}")

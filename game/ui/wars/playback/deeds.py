"""The name of what is being done on the map, with the sigil of who does it, and whom it hits."""

from game.boards.data import Point
from game.core.data import NOBODY
from game.core.events import Event
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.effects import presence, span
from game.ui.toolkit.canvas import Canvas
from game.ui.wars.armies.forces import Forces
from game.ui.wars.armies.standing import is_on_the_table
from game.ui.wars.battle.naming import owner_of
from game.ui.wars.figures import who_of
from game.ui.wars.playback.cast import actor, army_at, under_seat
from game.wars.model import events
from game.wars.model.moves import Spot
from game.wars.model.pieces import PIECES
from game.wars.model.table import Table
from game.wars.model.terms import TERMS
from game.wars.model.units import KINDS, PRISON

_CLEAR = 24  # points from a piece to the middle of its caption


def name(ui: Canvas, beat: Beat[Table], told: list[Event], forces: Forces) -> None:
    """`told` holds the beat's events on the map."""
    first, view = told[0], beat.before
    seat, words = _doer(view, told), _words(view, first)
    if isinstance(first, events.Acted) and first.move.rival != NOBODY:
        _point_at_rival(ui, beat, first, forces)
    if words:
        at, who = _site(beat, told, forces) or _below_seat(beat, seat), who_of(view, seat)
        effects.caption(ui, words, at, who, presence(beat.share), within=beat.board)


def _doer(view: Table, told: list[Event]) -> int:
    """The first event may be its victim's."""
    for event in told:
        if isinstance(event, events.Acted | events.Removed) and event.seat != NOBODY:
            return event.seat
    return owner_of(view, told) if told[0].why else told[0].seat


def _words(view: Table, event: Event) -> str:
    match event:
        case events.Acted():
            return view.caption(event.move.verb)
        case events.Started():
            return "Starts here"
        case _ if event.why:
            return TERMS[event.why].name
        case events.GateTaken() | events.KeeperSet(unit=int()):
            return "Takes the Gate"
        case events.Placed() | events.ChangedHands():
            return KINDS[event.kind].name
        case events.PiecePlaced() | events.PieceRemoved():
            return PIECES[event.piece].name
    return ""


def _below_seat(beat: Beat[Table], seat: int) -> Point:
    return beat.seat_place(seat)[0], beat.board.top + 54


def _site(beat: Beat[Table], told: list[Event], forces: Forces) -> Point | None:
    """Over the figure that it is done with or to; else over the place's pieces."""
    for move in beat.all(events.Moved):
        was, now = (actor(forces, beat, view, move.unit) for view in (beat.before, beat.after))
        if len(forces.route(was.foot, now.foot, move.origin, move.place)) > 1:
            return beat.board.centerx, now.foot[1]  # the edges have captions of their own
    for event in told:
        if isinstance(event, events.Moved | events.Placed | events.Removed):
            is_leaving = beat.after.state.units[event.unit].place not in beat.after.on_board
            view = beat.before if is_leaving else beat.after
            if forces.unit(view, event.unit):
                figure = actor(forces, beat, view, event.unit)
                is_carried_up = isinstance(event, events.Removed) and event.to == PRISON
                return _beside(beat, figure.foot, figure.height, is_carried_up)
    places = [spot.place for event in told for spot in event.at if isinstance(spot, Spot)]
    if not places or not is_on_the_table(places[0]):
        return None
    ring = forces.prop(beat.after, places[0])
    is_of_gate = any(isinstance(event, events.KeeperSet | events.PiecePlaced) for event in told)
    foot = ring.foot if ring and is_of_gate else forces.middle(places[0])
    return _beside(beat, foot, forces.cultist * 1.3, is_below=False)


def _beside(beat: Beat[Table], foot: Point, height: float, is_below: bool) -> Point:
    x, y = foot
    above = y - height - _CLEAR
    return (x, y + _CLEAR + 16) if is_below or above < beat.board.top + _CLEAR else (x, above)


def _point_at_rival(ui: Canvas, beat: Beat[Table], event: events.Acted, forces: Forces) -> None:
    """From army to army where both stand in its place, and else from or to a seat's tile."""
    if any(each.owner == event.move.rival for each in beat.all(events.Removed)):
        return  # the loss shows it
    view, rival = beat.before, event.move.rival
    place = next((spot.place for spot in event.at if isinstance(spot, Spot)), None)
    start = army_at(forces, view, event.seat, place) or under_seat(beat, event.seat)
    end = army_at(forces, view, rival, place) or under_seat(beat, rival)
    effects.arrow(ui, start, end, who_of(view, event.seat).colour, span(beat.share, 0, 0.4))
    effects.ripple(ui, end, who_of(view, rival).colour, span(beat.share, 0.35, 1))

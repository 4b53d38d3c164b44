"""What comes to a faction's card or leaves it, and what moves on the tracks."""

from collections.abc import Sequence
from functools import partial

from game.boards.data import Point
from game.core.data import NOBODY
from game.core.events import Event, Rolled
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.cues import Cue
from game.ui.table.effects import Who, presence, span
from game.ui.table.flying_cards import flip, fly, present
from game.ui.table.zones import Zones
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import CardFace, Side, reading_size
from game.ui.wars import tracks
from game.ui.wars.cards.faces import book_back, face_of, faction_ability
from game.ui.wars.cards.sheets import held_card
from game.ui.wars.figures import who_of
from game.wars.abilities import windows
from game.wars.abilities.sources import faction_of
from game.wars.game import Wars
from game.wars.model import events
from game.wars.model.pieces import MARKS
from game.wars.model.table import Table
from game.wars.model.units import KINDS

_SMALL = (110, 154)  # a card that need not be read
_UNDER = 58  # from the top of the board to a seat's caption
_HEADING = 36  # more, to clear the heading of a Battle's stage


def cue(event: Event) -> Cue | None:
    match event:
        case events.RequirementMet():
            return Cue("chime", 1, play=partial(_requirement, event=event), lands=0)
        case events.BookTaken():
            return Cue("card", 1.9, play=partial(_book_taken, event=event))
        case events.BookTurned():
            return Cue("card", 0.8, play=partial(_book_turned, event=event), lands=0.5)
        case events.CardGained():
            return Cue("card", 1.7, play=partial(_card_gained, event=event))
        case events.CardLost():
            return Cue("card", 0.9, play=partial(_card_lost, event=event))
        case events.LoansSet():
            return Cue("card", 1.5 if event.factions else 0.7, play=partial(_loans, event=event))
        case events.SecretChosen():
            return Cue("card", 0.8, play=partial(_secret_chosen, event=event))
        case events.SecretShown():
            return Cue("reveal", 1.7, play=partial(_secret_shown, event=event))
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


def joins(earlier: Sequence[Event], event: Event) -> bool:
    """Books that are turned together."""
    return isinstance(event, events.BookTurned) and isinstance(earlier[-1], events.BookTurned)


def _say(ui: Canvas, beat: Beat[Table], seat: int, words: str, below: float = _UNDER) -> None:
    """Under the seat's tile, which stands out meanwhile."""
    who, tile = who_of(beat.after, seat), beat.seats[seat]
    ui.box(tile, edge=who.colour, weight=3)
    y = beat.board.top + below + _HEADING * bool(beat.before.battle)
    effects.caption(ui, words, (tile.centerx, y), who, presence(beat.share), within=beat.board)


def _present(
    ui: Canvas,
    beat: Beat[Table],
    seat: int,
    words: str,
    face: CardFace,
    start: Point,
    back: Side | None = None,
) -> None:
    who, (x, y) = who_of(beat.after, seat), beat.board.move(0, 18).center
    ui.box(beat.seats[seat], edge=who.colour, weight=3)
    present(ui, face, (start, (x, y), beat.seat_place(seat)), beat.share, back)
    if beat.share < 0.85:
        top = y - reading_size(face, ui.scale)[1] / 2
        effects.caption(ui, f"{who.name} {words}", (x, top - 24), who, within=beat.board)


def _offer_place(ui: Canvas) -> Point:
    return Zones.of(ui.area, False).overview.move(0, -40).midbottom


# Spellbooks


def _requirement(ui: Canvas, beat: Beat[Table], event: events.RequirementMet) -> None:
    text = faction_of(beat.after, event.seat).requirements[event.requirement].text
    effects.ripple(ui, beat.seat_place(event.seat), theme.GOOD, span(beat.share, 0, 0.6))
    _say(
        ui,
        beat,
        event.seat,
        f"Earns a spellbook for\n“{text.partition('. ')[0].rstrip('.')}”",
        _UNDER + 16,
    )


def _book_taken(ui: Canvas, beat: Beat[Table], event: events.BookTaken) -> None:
    back = book_back(faction_of(beat.after, event.seat))
    face = face_of(event.book)
    assert face
    _present(ui, beat, event.seat, "takes a spellbook", face, beat.board.midbottom, back)


def _book_turned(ui: Canvas, beat: Beat[Table], event: events.BookTurned) -> None:
    turned, (w, h) = beat.all(events.BookTurned), _SMALL
    reach = len(turned) * (w + 8) / 2
    x = min(max(beat.seat_place(event.seat)[0], reach), beat.board.right - reach)
    at = effects.row((x, beat.board.top + _UNDER + 24 + h / 2), len(turned), w + 8)[
        turned.index(event)
    ]
    face, back = face_of(event.book), book_back(faction_of(beat.after, event.seat))
    assert face
    first, second = (back, face) if event.face_up else (face, back)
    flip(ui, first, second, _SMALL, at, span(beat.share, 0.3, 0.7))
    if event is turned[0]:
        _say(ui, beat, event.seat, "Face up" if event.face_up else "Used")


# Loyalty Cards, loans and secrets


def _card_gained(ui: Canvas, beat: Beat[Table], event: events.CardGained) -> None:
    words = "takes a Loyalty Card" if event.card in KINDS else "gains a spellbook"
    face = held_card(beat.after, event.seat, event.card)
    _present(ui, beat, event.seat, words, face, _offer_place(ui))


def _card_lost(ui: Canvas, beat: Beat[Table], event: events.CardLost) -> None:
    face, share = held_card(beat.before, event.seat, event.card), beat.share
    start = beat.seat_place(event.seat)[0], beat.board.top + _UNDER + 24 + _SMALL[1] / 2
    going = effects.eased(span(share, 0.4, 1))
    fly(ui, face, _SMALL, effects.between(start, _offer_place(ui), going), 1 - 0.6 * going)
    _say(ui, beat, event.seat, f"Loses {face.title}")


def _loans(ui: Canvas, beat: Beat[Table], event: events.LoansSet) -> None:
    view = beat.before
    for lender in view.seats:
        id_ = view.faction_id(lender)
        faction = Wars.all_factions[id_]
        if id_ in event.factions and id_ not in view[event.seat].borrowed and faction.borrowable:
            face = faction_ability(faction, faction.borrowable)
            words = f"borrows from {faction.name}"
            _present(ui, beat, event.seat, words, face, beat.seat_place(lender))
            return
    _say(ui, beat, event.seat, "The loan ends")


def _secret_chosen(ui: Canvas, beat: Beat[Table], event: events.SecretChosen) -> None:
    """Face down even for its owner, since others may be watching the screen."""
    going = effects.eased(span(beat.share, 0.3, 1))
    at = effects.between(beat.board.center, beat.seat_place(event.seat), going)
    fly(ui, book_back(faction_of(beat.after, event.seat)), _SMALL, at, 1 - 0.8 * going)
    _say(ui, beat, event.seat, "Picks in secret")


def _secret_shown(ui: Canvas, beat: Beat[Table], event: events.SecretShown) -> None:
    face, back = face_of(event.secret), book_back(faction_of(beat.after, event.seat))
    assert face
    _present(ui, beat, event.seat, "shows a secret", face, beat.seat_place(event.seat), back)


# Marks and tracks


def _rest(ui: Canvas, beat: Beat[Table], event: events.RestSet) -> None:
    if not beat.all(events.Gathered):  # all wake then, and the summary needs the board
        _say(ui, beat, event.seat, "Rests" if event.resting else "Wakes")


def _seat_mark(ui: Canvas, beat: Beat[Table], event: events.Marked) -> None:
    _say(ui, beat, event.seat, f"{MARKS[event.mark].name} {event.value}")


def _beside_tracks(ui: Canvas, beat: Beat[Table], words: str, who: Who, at: Point) -> None:
    effects.ripple(ui, at, who.colour, span(beat.share, 0, 0.8), 36)
    place = beat.board.right, at[1]
    effects.caption(ui, words, place, who, presence(beat.share), within=beat.board)


def _table_mark(ui: Canvas, beat: Beat[Table], event: events.Marked) -> None:
    """It shows in a line on the state of play, and perhaps in a token on the Doom track."""
    if beat.all(Rolled) and not beat.has_landed:  # it would tell the die
        return
    doom, rituals = tracks.track_places(ui, beat.after)
    for was, now in zip(windows.STATUS.all(beat.before), windows.STATUS.all(beat.after)):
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
    _say(ui, beat, event.seat, "First Player")


def _direction(ui: Canvas, beat: Beat[Table], event: events.DirectionSet) -> None:
    who, way = who_of(beat.after, event.seat), event.direction
    for tile in beat.seats:
        start = (tile.centerx - way * tile.w * 0.4, tile.bottom + 2)
        end = (tile.centerx + way * tile.w * 0.4, start[1])
        effects.arrow(ui, start, end, who.colour, 0.3 + 0.7 * span(beat.share, 0, 0.6))
    _say(ui, beat, event.seat, f"Play goes {'right' if way > 0 else 'left'}")

"""What comes to a faction's card, or leaves it."""

from collections.abc import Sequence
from functools import partial

from game.boards.data import Point
from game.core.events import Event
from game.core.words import listed
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.cues import Cue
from game.ui.table.effects import span
from game.ui.table.flying_cards import flip, fly, present
from game.ui.table.zones import Zones
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import CardFace, Side, reading_size
from game.ui.wars.battle.naming import is_told_by_a_card
from game.ui.wars.cards.blocks import intruder
from game.ui.wars.cards.faces import book_back, face_of, faction_ability
from game.ui.wars.cards.sheets import book_of, held_card
from game.ui.wars.figures import who_of
from game.ui.wars.playback.markers import SAID_AT, say
from game.wars.abilities.sources import faction_of
from game.wars.game import Wars
from game.wars.model import events
from game.wars.model.table import Table
from game.wars.model.terms import TERMS
from game.wars.model.units import KINDS, POOL

_SMALL = (110, 154)  # a card that need not be read


def cue(event: Event) -> Cue | None:
    match event:
        case events.RequirementMet():
            return Cue("chime", 1, play=partial(_requirement, event=event), lands=0)
        case events.BookTaken():
            return Cue("card", 1.9, play=partial(_book_taken, event=event))
        case events.BookSwapped():
            return Cue("card", 2.2, play=partial(_book_swapped, event=event))
        case events.BlocksSet():
            return Cue("card", 1.4, play=partial(_blocks_set, event=event), lands=0.5)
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
    return None


def joins(earlier: Sequence[Event], event: Event) -> bool:
    """Books that are turned together, and what goes with a card."""
    if isinstance(event, events.ChangedHands) and event.place == POOL:
        return isinstance(earlier[0], events.CardLost)
    if is_told_by_a_card(earlier, event):
        return True
    return isinstance(event, events.BookTurned) and isinstance(earlier[-1], events.BookTurned)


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
    say(
        ui,
        beat,
        event.seat,
        f"Earns a spellbook for\n“{text.partition('. ')[0].rstrip('.')}”",
        SAID_AT + 16,
    )


def _book_taken(ui: Canvas, beat: Beat[Table], event: events.BookTaken) -> None:
    back = book_back(faction_of(beat.after, event.seat))
    face = held_card(beat.after, event.seat, event.book)
    _present(ui, beat, event.seat, "takes a spellbook", face, beat.board.midbottom, back)


def _book_swapped(ui: Canvas, beat: Beat[Table], event: events.BookSwapped) -> None:
    """The old one comes from the seat, and turns over into the new one."""
    former, face = (held_card(beat.after, event.seat, id_) for id_ in (event.former, event.book))
    words = f"swaps {former.title} for this"
    _present(ui, beat, event.seat, words, face, beat.seat_place(event.seat), former)


def _blocks_set(ui: Canvas, beat: Beat[Table], event: events.BlocksSet) -> None:
    """The figure that is to blame comes down on each card, or leaves it."""
    was = beat.before[event.seat].blocked.get(event.blocker, [])
    blocked = [id_ for id_ in event.abilities if id_ not in was]
    ids = blocked or [id_ for id_ in was if id_ not in event.abilities]
    faces, view = (
        [id_ for id_ in ids if face_of(id_)],
        beat.after if beat.has_landed else beat.before,
    )
    sitter, share = intruder(view, event.blocker), effects.eased(span(beat.share, 0.1, 0.5))
    for id_, (x, y) in zip(faces, _places_under(beat, event.seat, len(faces))):
        fly(ui, book_of(view, event.seat, id_), _SMALL, (x, y), 1)
        if blocked and not beat.has_landed:
            at = effects.between(beat.board.center, (x, y - 20), share)
            ui.icon(sitter.figure, at, 96, sitter.colour)
    names = listed(TERMS[id_].name for id_ in ids)
    words = f"{TERMS[event.blocker].name} blocks {names}" if blocked else f"Regains {names}"
    say(ui, beat, event.seat, words)


def _places_under(beat: Beat[Table], seat: int, n: int) -> list[Point]:
    """For so many small cards, below the seat's caption."""
    (w, h), reach = _SMALL, n * (_SMALL[0] + 8) / 2
    x = min(max(beat.seat_place(seat)[0], reach), beat.board.right - reach)
    top = beat.board.top + SAID_AT + 24
    return effects.row((x, top + h / 2), n, w + 8)


def _book_turned(ui: Canvas, beat: Beat[Table], event: events.BookTurned) -> None:
    turned = beat.all(events.BookTurned)
    at = _places_under(beat, event.seat, len(turned))[turned.index(event)]
    face, back = face_of(event.book), book_back(faction_of(beat.after, event.seat))
    assert face
    first, second = (back, face) if event.face_up else (face, back)
    flip(ui, first, second, _SMALL, at, span(beat.share, 0.3, 0.7))
    if event is turned[0]:
        say(ui, beat, event.seat, "Face up" if event.face_up else "Used")


# Loyalty Cards, loans and secrets


def _card_gained(ui: Canvas, beat: Beat[Table], event: events.CardGained) -> None:
    words = "takes a Loyalty Card" if event.card in KINDS else "gains a spellbook"
    face = held_card(beat.after, event.seat, event.card)
    _present(ui, beat, event.seat, words, face, _offer_place(ui))


def _card_lost(ui: Canvas, beat: Beat[Table], event: events.CardLost) -> None:
    face, share = held_card(beat.before, event.seat, event.card), beat.share
    start = beat.seat_place(event.seat)[0], beat.board.top + SAID_AT + 24 + _SMALL[1] / 2
    going = effects.eased(span(share, 0.4, 1))
    fly(ui, face, _SMALL, effects.between(start, _offer_place(ui), going), 1 - 0.6 * going)
    say(ui, beat, event.seat, f"Loses {face.title}")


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
    say(ui, beat, event.seat, "The loan ends")


def _secret_chosen(ui: Canvas, beat: Beat[Table], event: events.SecretChosen) -> None:
    """Face down even for its owner, since others may be watching the screen."""
    going = effects.eased(span(beat.share, 0.3, 1))
    at = effects.between(beat.board.center, beat.seat_place(event.seat), going)
    fly(ui, book_back(faction_of(beat.after, event.seat)), _SMALL, at, 1 - 0.8 * going)
    say(ui, beat, event.seat, "Picks in secret")


def _secret_shown(ui: Canvas, beat: Beat[Table], event: events.SecretShown) -> None:
    face, back = face_of(event.secret), book_back(faction_of(beat.after, event.seat))
    assert face
    _present(ui, beat, event.seat, "shows a secret", face, beat.seat_place(event.seat), back)

"""Several people at one screen: the hand-over, and the ways to look at one's own secrets."""

from functools import partial

from pygame import FRect

from game.core.game import AnyGame
from game.core.questions import Question
from game.core.words import sentence
from game.ui.table.names import Peek
from game.ui.table.presenter import AnyPresenter, heading
from game.ui.table.seat_tiles import tile_places
from game.ui.table.session import Session
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Name, Region

HOLD_SECONDS = 0.3  # longer than a click, so that a stray one shows nothing


def draw_handover(
    ui: Canvas, rect: FRect, presenter: AnyPresenter, view: AnyGame, question: Question
) -> None:
    """In place of the buttons. It says who is wanted, and for what."""
    seat, room = question.seat, rect.w - 96
    text, why = f"Pass to {view.name(seat)}", sentence(question.prompt)
    advice = "When the others look away, click Peek."
    width = min(room, max(ui.width(text, theme.HEADING), ui.width(why), ui.width(advice)))
    x, y = rect.right - width - 12, rect.centery
    ui.icon(presenter.sigil(view, seat), (x - 44, y), 60, presenter.colour(view, seat))
    ui.text(text, (x, y - 28), theme.HEADING, room=width + 1)
    ui.text(why, (x, y + 10), room=width + 1)
    ui.text(advice, (x, y + 34), colour=theme.DIM, room=width + 1)


def draw_peeks(ui: Canvas, session: Session, presenter: AnyPresenter) -> None:
    tiles = tile_places(ui.area, len(session.table.players))
    for seat in session.table.people:
        place = FRect(tiles[seat].right - 32, tiles[seat].bottom - 32, 32, 32)
        ui.add(Region(Peek(seat), place, lambda: None, partial(_peek, session, presenter, seat)))
        ui.icon("eye", place.move(4, 5).center, 16, theme.DIM)


def _peek(session: Session, presenter: AnyPresenter, seat: int) -> list[Line]:
    if session.looking.peeking == seat:
        return presenter.sheet(session.view, seat)
    return [heading("Peek"), Line("Hold the button down to see this seat's secrets.")]


def peeker(held: Name, seconds: float) -> int | None:
    """The seat whose eye has been held down for long enough."""
    return held.seat if isinstance(held, Peek) and seconds >= HOLD_SECONDS else None

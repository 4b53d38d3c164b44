"""Several people at one screen. The table stays in sight, with every secret face down."""

from functools import partial

from pygame import FRect

from game.core.game import AnyGame
from game.ui.table.names import Peek
from game.ui.table.presenter import AnyPresenter, heading
from game.ui.table.seat_tiles import tile_places
from game.ui.table.session import Session
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.widgets import Click, button

_UNCOVER_HEIGHT = 56


def draw_handover(
    ui: Canvas, rect: FRect, presenter: AnyPresenter, view: AnyGame, seat: int
) -> None:
    """In place of the hand and the buttons."""
    text = f"Pass to {view.player_name(seat)}"
    advice = "When the others look away, click Show my secrets."
    width = min(rect.w - 140, max(ui.width(text, theme.HEADING), ui.width(advice)))
    x, y = rect.right - width - 24, rect.centery
    ui.icon(presenter.sigil(view, seat), (x - 48, y), 64, presenter.colour(view, seat))
    ui.text(text, (x, y - 16), theme.HEADING, room=width + 1)
    ui.text(advice, (x, y + 22), colour=theme.DIM)


def draw_uncover(ui: Canvas, log: FRect, uncover: Click) -> FRect:
    """Under the log, where no answer's button ever lies. Returns the room left to the log."""
    place = FRect(log.x, log.bottom - _UNCOVER_HEIGHT, log.w, _UNCOVER_HEIGHT).inflate(-12, -12)
    button(ui, "uncover", "Show my secrets", place, uncover, icon="eye", chosen=True)
    return FRect(log.x, log.y, log.w, log.h - _UNCOVER_HEIGHT)


def draw_peeks(ui: Canvas, session: Session, presenter: AnyPresenter) -> None:
    tiles = tile_places(ui.area, len(session.table.players))
    for seat in session.table.people:
        place = FRect(tiles[seat].right - 32, tiles[seat].bottom - 32, 32, 32)
        ui.add(Region(Peek(seat), place, lambda: None, partial(_peek, session, presenter, seat)))
        ui.icon("eye", place.move(4, 5).center, 16, theme.DIM)


def _peek(session: Session, presenter: AnyPresenter, seat: int) -> list[Line]:
    if session.peeking == seat:
        return presenter.sheet(session.view, seat)
    return [heading("Peek"), Line("Hold the button down to see this seat's secrets.")]


def may_hint_betray(session: Session) -> bool:
    """Whether the others are looking, and the seat that is asked knows more than they do."""
    table = session.table
    if not session.is_secretive or session.viewer == table.asked:
        return False
    return session.asked_view.encoded() != table.port(None).view().encoded()

"""The bell by which a person is spared offers, and the notice that it is off."""

from functools import partial

from pygame import FRect

from game.core.seating import Mute
from game.ui.table.session import Session
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.widgets import button

_CHOICES = {Mute.NONE: "Hear every offer", Mute.BOTS: "Mute bots", Mute.ALL: "Mute everybody"}
_NOTICES = {Mute.BOTS: "No bots' offers", Mute.ALL: "No offers"}
_WIDEST_NOTICE = 244


def _ask(app: App, session: Session, seat: int) -> None:
    table, name = session.table, session.view.name(seat)
    lines = [Line(f"Offers to {name}", face="bold"), Line("A muted offer is refused unasked.")]
    entries = [(label, partial(table.seats.mute, seat, mute)) for mute, label in _CHOICES.items()]
    chosen = [list(_CHOICES).index(table.seats.mute_of(seat))]
    app.dialog = Dialog(lines, [*entries, ("Close", None)], chosen=chosen)


def draw_bell(ui: Canvas, place: FRect, app: App, session: Session, seat: int) -> None:
    icon = "bell_outline" if session.table.seats.mute_of(seat) is Mute.NONE else "bell_off"
    click, tip = partial(_ask, app, session, seat), "Mute offers, from bots or from everybody."
    button(ui, f"mute:{seat}", "", place, click, icon=icon, tip=tip)


def draw_notices(ui: Canvas, board: FRect, app: App, session: Session) -> None:
    """They stay on the sea, since whoever has muted offers may never see the panel again."""
    table, y = session.table, board.bottom - 78
    for seat in table.people:
        if notice := _NOTICES.get(table.seats.mute_of(seat)):
            label = f"{notice} to {session.view.name(seat)}"
            width = min(_WIDEST_NOTICE, ui.width(label, theme.SMALL) + 36)
            place = FRect(board.right - 6 - width, y, width, theme.BUTTON)
            click, tip = partial(_ask, app, session, seat), f"{label}. Click to change."
            button(
                ui, f"muted:{seat}", label, place, click, icon="bell_off", tip=tip, size=theme.SMALL
            )
            y -= 36

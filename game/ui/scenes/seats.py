"""Who plays each seat of a game in progress. Changes hold when the page is left."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.seating import HUMAN, Order
from game.hosting.screen_port import ScreenPort
from game.ui.scenes.name_field import NameField, doubled, draw_name
from game.ui.scenes.setup_seats import PLAYERS
from game.ui.scenes.ways import Ways
from game.ui.table.presenter import AnyPresenter
from game.ui.table.turn_clock import clock_text
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import button, choices, paragraphs

_ORDERS = {Order.PRESSING: "when it matters", Order.ALWAYS: "always", Order.NEVER: "never"}
_NOTE = "Whoever takes a seat may see its secrets, so every change stays in the log for good."
# Where each column begins, and its width.
_NAME, _PLAYER, _ORDER = (210, 214), (436, 330), (782, 336)


def offer_face_up(app: App, table: ScreenPort) -> None:
    """When one person is left, whoever has just given up a seat may still be looking."""
    if len(table.people) != 1 or not table.is_secretive:
        return
    name = table.port(None).view().name(table.people[0])
    text = f"{name} is now the only person at the table. Once nobody else is looking, "
    text += "the secrets of that seat can stay face up."
    turn_up = partial(table.seats.lay_face_down, False)
    buttons = [("Turn my secrets face up", turn_up), ("Keep them face down", None)]
    app.dialog = Dialog([Line(text, size=theme.BODY)], buttons, opened_in=app.runs)


def play_with(app: App, ways: Ways, table: ScreenPort, players: Sequence[str]) -> None:
    """Opens the table with other players in its seats."""
    if table.outcome:
        table.successors = players
        ways.play(table)
        app.toast("This game is over. The new seats hold for Rematch and for Play on from here.")
        return
    table.keep()  # first, to settle from the game as it was stored which file it goes on in
    table.seats.reseat(players)
    ways.play(table)
    offer_face_up(app, table)


class SeatsScene(Page):
    def __init__(self, app: App, table: ScreenPort, presenter: AnyPresenter) -> None:
        super().__init__(app)
        self.table, self.presenter, self.view = table, presenter, table.port(None).view()
        self.players = list(table.players)
        self.names = [NameField(seat.name) for seat in self.view.setup.seats]
        self.orders = [table.seats.order_of(seat) for seat in self.view.seats]

    def back(self) -> None:
        table, people = self.table, self.table.people
        names = [field.name for field in self.names]
        table.seats.reseat(self.players, names)
        for seat, order in enumerate(self.orders):
            if order is not table.seats.order_of(seat):
                table.seats.give_order(seat, order)
        if self.app.settings.learn_names([names[seat] for seat in table.people]):
            self.app.keep_settings()
        self.app.pop()
        if table.people != people:
            offer_face_up(self.app, table)

    def _seat(self, seat: int, player: str) -> None:
        self.players[seat] = player
        if player == HUMAN and not self.names[seat].name:
            self.app.type_in(self.names[seat])

    def _turn_over(self) -> None:
        self.table.seats.lay_face_down(not self.table.is_secretive)

    def draw(self, ui: Canvas) -> None:
        page = self.draw_frame(ui, "Seats", 1240, 198 + 64 * len(self.players))
        headings = [("Name", _NAME[0]), ("Played by", _PLAYER[0])]
        if self.presenter.has_reactions:
            headings.append(("Standing order: ask out of turn", _ORDER[0]))
        for heading, x in headings:
            ui.text(heading, (page.x + x, page.y + 12), theme.SMALL, theme.DIM)
        ui.text("Time taken", (page.right - 12, page.y + 12), theme.SMALL, theme.DIM, align=1)
        step = (page.h - 116) / len(self.players)
        for seat in self.view.seats:
            self._draw_seat(ui, FRect(page.x, page.y + 28 + step * seat, page.w, step - 4), seat)
        self._draw_foot(ui, FRect(page.x, page.bottom - 44, page.w, 44))

    def _draw_seat(self, ui: Canvas, row: FRect, seat: int) -> None:
        def cell(column: tuple[int, int]) -> FRect:
            return FRect(row.x + column[0], row.centery - 17, column[1], 34)

        view, presenter, y = self.view, self.presenter, row.centery
        ui.box(row, theme.PANEL, theme.LINE)
        ui.icon(presenter.sigil(view, seat), (row.x + 26, y), 30, presenter.colour(view, seat))
        faction = view.factions.get(view.faction_id(seat), f"Seat {seat + 1}")
        ui.text(faction, (row.x + 50, y), face="bold", room=_NAME[0] - 54)
        draw_name(ui, self.app, cell(_NAME), self.names, seat, "No name")
        player = self.players[seat]
        choices(ui, f"player:{seat}", cell(_PLAYER), PLAYERS, player, partial(self._seat, seat))
        if presenter.has_reactions and player == HUMAN:
            give = partial(self.orders.__setitem__, seat)
            choices(ui, f"order:{seat}", cell(_ORDER), _ORDERS, self.orders[seat], give)
        if (seconds := self.table.seats.times[seat]) or player == HUMAN:
            ui.text(clock_text(seconds), (row.right - 12, y), align=1)

    def _draw_foot(self, ui: Canvas, row: FRect) -> None:
        table, twice = self.table, doubled(self.names)
        note = Line(twice or _NOTE, theme.DIM, size=theme.BODY, icon="information_outline")
        paragraphs(ui, [note], FRect(row.x, row.y - 32, row.w, 0))
        button(
            ui, "done", "Done", FRect(row.right - 220, row.y, 220, row.h), self.back, bright=True
        )
        place = FRect(row.right - 388, row.y, 160, row.h)
        button(ui, "cancel", "Cancel", place, self.app.pop, tip="Leave the seats as they were")
        is_alone = len(table.people) == 1 and tuple(self.players) == table.players
        if is_alone and not table.is_open:
            side, icon = ("up", "eye") if table.is_secretive else ("down", "eye_off")
            place, label = FRect(row.x, row.y, 260, row.h), f"Turn my secrets face {side}"
            button(ui, "turn-over", label, place, self._turn_over, icon=icon)

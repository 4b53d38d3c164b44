"""The left of the set-up screen: how many play, who they are, and what they have picked."""

from functools import partial

from pygame import FRect

from game.core.seating import HUMAN, LEVELS
from game.ui.scenes.name_field import draw_name
from game.ui.scenes.setup_plan import TablePlan
from game.ui.table.presenter import AnyPresenter
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.portrait import draw_portrait
from game.ui.toolkit.widgets import button, choices

PLAYERS = {player: player for player in (HUMAN, *LEVELS[1:], LEVELS[0])}
_PORTRAIT, _TALLEST = 92, 164  # of a seat's card
_TWO_LINES = 2 * theme.BUTTON + 2
_THREE_LINES = 104  # the least height of a card that gives the faction a line of its own


class SeatsPanel:
    def __init__(self, plan: TablePlan, presenter: type[AnyPresenter]) -> None:
        self.plan, self.presenter, self.factions = plan, presenter, plan.rules.factions

    def draw(self, ui: Canvas, rect: FRect) -> None:
        seats = len(self.plan.chairs)
        ui.text("Players", (rect.x, rect.y + 17), face="bold")
        counts = {n: str(n) for n in self.plan.rules.players}
        row = FRect(rect.x + 72, rect.y, rect.w - 72, 34)
        choices(ui, "players", row, counts, seats, self.plan.resize)
        step = min(_TALLEST, (rect.h - 38) // seats)
        for seat in range(seats):
            self._draw_card(ui, FRect(rect.x, rect.y + 42 + step * seat, rect.w, step - 4), seat)

    def _draw_card(self, ui: Canvas, card: FRect, seat: int) -> None:
        chair = self.plan.chairs[seat]
        self._draw_ground(ui, card, seat)
        title = self.factions.get(chair.faction, "Random" if self.factions else "")
        room = FRect(card.x + _PORTRAIT, card.y, card.w - _PORTRAIT - 6, card.h)
        if card.h < _TWO_LINES:
            self._draw_one_line(ui, room, seat, title)
            return
        line = min(36, (card.h - 2) // 2)
        gap = min(6, (card.h - 2 * line) // 3)
        name = FRect(room.x, room.centery - line - gap / 2, room.w, line)
        if title and card.h >= _THREE_LINES:
            name.y += 14
            ui.text(title, (name.x + 2, name.y - 17), theme.LARGE, face="title")
        levels = name.move(0, line + gap)
        self._draw_up(ui, name, seat)
        name.w -= 34
        if title and card.h < _THREE_LINES:
            name.w -= 128
            ui.text(title, (name.right + 64, name.centery), theme.SMALL, align=0.5, room=124)
        self._draw_name(ui, name, seat)
        seat_player = partial(self._seat_player, seat)
        choices(ui, f"player:{seat}", levels, PLAYERS, chair.player, seat_player)

    def _draw_one_line(self, ui: Canvas, room: FRect, seat: int, title: str) -> None:
        """Of buttons, under the faction. Who plays is then picked from a list."""
        row = FRect(room.x, room.bottom - theme.BUTTON - 4, room.w, theme.BUTTON)
        ui.text(title, (row.x + 2, row.y - 11), theme.SMALL, face="bold")
        self._draw_up(ui, row, seat)
        place, ask = FRect(row.right - 138, row.y, 104, row.h), partial(self._ask_player, seat)
        button(ui, f"player:{seat}", self.plan.chairs[seat].player, place, ask, icon="menu_down")
        self._draw_name(ui, FRect(row.x, row.y, row.w - 140, row.h), seat)

    def _draw_up(self, ui: Canvas, row: FRect, seat: int) -> None:
        up = partial(self._move_up, seat) if seat else None
        place, tip = FRect(row.right - 32, row.y, 32, row.h), "Sit one place earlier"
        button(ui, f"up:{seat}", "", place, up, icon="arrow_up", tip=tip)

    def _draw_name(self, ui: Canvas, place: FRect, seat: int) -> None:
        fields = [chair.name for chair in self.plan.chairs]
        draw_name(ui, self.plan.app, place, fields, seat, f"Seat {seat + 1}")

    def _draw_ground(self, ui: Canvas, card: FRect, seat: int) -> None:
        """The card itself, with the seat's figure. A click on it picks for that seat next."""
        faction, edge, is_hot = self.plan.chairs[seat].faction, theme.LINE, False
        figure = self.presenter.figure(faction, seat)
        if self.factions:
            is_hot = ui.add(Region(f"faction-of:{seat}", card, partial(self._pick_for, seat)))
            edge = theme.GOLD if seat == self.plan.picking else edge
        ui.box(card, art.mix(theme.PANEL, figure.colour, 0.18 if is_hot else 0.08), edge)
        place = FRect(card.x + 4, card.y + 2, _PORTRAIT - 8, card.h - 4)
        if faction or not self.factions:
            draw_portrait(ui, place, figure)
        else:
            ui.icon("dice_multiple", place.center, 44, theme.FAINT)
        if self.factions and seat == self.plan.picking:
            x, y = card.midright
            ui.polygon([(x - 1, y - 10), (x + 9, y), (x - 1, y + 10)], theme.GOLD)

    def _pick_for(self, seat: int) -> None:
        self.plan.picking = seat

    def _move_up(self, seat: int) -> None:
        chairs = self.plan.chairs
        chairs[seat - 1], chairs[seat] = chairs[seat], chairs[seat - 1]

    def _ask_player(self, seat: int) -> None:
        players = [(player, partial(self._seat_player, seat, player)) for player in PLAYERS]
        question = Line(f"Who plays seat {seat + 1}?")
        self.plan.app.dialog = Dialog([question], [*players, ("Cancel", None)])

    def _seat_player(self, seat: int, player: str) -> None:
        chair = self.plan.chairs[seat]
        chair.player = player
        if player == HUMAN and not chair.name.name:
            self.plan.app.type_in(chair.name)

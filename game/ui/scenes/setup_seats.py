"""The left of the set-up screen: how many play, who they are, and what they have picked."""

from functools import partial

from pygame import FRect

from game.core.seating import HUMAN, LEVELS
from game.ui.scenes.name_field import draw_name
from game.ui.scenes.setup_plan import TablePlan
from game.ui.table.presenter import AnyPresenter
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.portrait import draw_portrait
from game.ui.toolkit.widgets import button, choices

PLAYERS = {player: player for player in (HUMAN, *LEVELS[1:], LEVELS[0])}
_PORTRAIT, _TALLEST = 92, 164  # of a seat's card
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
        step = min(_TALLEST, (rect.h - 38) / seats)
        for seat in range(seats):
            self._draw_card(ui, FRect(rect.x, rect.y + 42 + step * seat, rect.w, step - 4), seat)

    def _draw_card(self, ui: Canvas, card: FRect, seat: int) -> None:
        chairs = self.plan.chairs
        self._draw_ground(ui, card, seat)
        line = min(36, (card.h - 6) // 2)
        gap = min(6, card.h - 2 * line - 4)
        name = FRect(
            card.x + _PORTRAIT, card.centery - line - gap / 2, card.w - _PORTRAIT - 6, line
        )
        title = self.factions.get(chairs[seat].faction, "Random" if self.factions else "")
        if title and card.h >= _THREE_LINES:
            name.y += 14
            ui.text(title, (name.x + 2, name.y - 17), theme.LARGE, face="title")
        levels = name.move(0, line + gap)
        up = partial(self._move_up, seat) if seat else None
        place, tip = FRect(name.right - 32, name.y, 32, line), "Sit one place earlier"
        button(ui, f"up:{seat}", "", place, up, icon="arrow_up", tip=tip)
        name.w -= 34
        if title and card.h < _THREE_LINES:
            name.w -= 128
            ui.text(title, (name.right + 64, name.centery), theme.SMALL, align=0.5, room=124)
        fields = [chair.name for chair in chairs]
        draw_name(ui, self.plan.app, name, fields, seat, f"Seat {seat + 1}")
        seat_player = partial(self._seat_player, seat)
        choices(ui, f"player:{seat}", levels, PLAYERS, chairs[seat].player, seat_player)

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

    def _seat_player(self, seat: int, player: str) -> None:
        chair = self.plan.chairs[seat]
        chair.player = player
        if player == HUMAN and not chair.name.name:
            self.plan.app.type_in(chair.name)

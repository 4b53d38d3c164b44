"""The left of the set-up screen: how many play, who they are, and their factions."""

import math
from functools import partial

from pygame import FRect

from game.core.seating import HUMAN, LEVELS
from game.ui.scenes.name_field import draw_name
from game.ui.scenes.setup_plan import TablePlan
from game.ui.table.presenter import AnyPresenter
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Region, Tip
from game.ui.toolkit.widgets import button, choices, columns

PLAYERS = {player: player for player in (HUMAN, *LEVELS[1:], LEVELS[0])}
_ROW = 38


class SeatsPanel:
    def __init__(self, plan: TablePlan, presenter: type[AnyPresenter]) -> None:
        self.plan, self.presenter, self.factions = plan, presenter, plan.rules.factions
        self.picking = 0  # the seat that a click on a faction is for

    def draw(self, ui: Canvas, rect: FRect) -> float:
        """Returns where it ends."""
        ui.text("Players", (rect.x, rect.y + 17), face="bold")
        counts = {n: str(n) for n in self.plan.rules.players}
        row = FRect(rect.x + 80, rect.y, 46 * len(counts), 34)
        choices(ui, "players", row, counts, len(self.plan.chairs), self._resize)
        y = rect.y + 44
        for seat in range(len(self.plan.chairs)):
            self._draw_chair(ui, FRect(rect.x, y, rect.w, _ROW - 4), seat)
            y += _ROW
        if self.factions:
            y += self._draw_factions(ui, FRect(rect.x, y + 6, rect.w, 0))
        return y

    def _resize(self, players: int) -> None:
        self.plan.resize(players)
        self.picking = min(self.picking, players - 1)

    def _draw_chair(self, ui: Canvas, row: FRect, seat: int) -> None:
        app, chairs = self.plan.app, self.plan.chairs
        chair = chairs[seat]

        def move_up() -> None:
            chairs[seat - 1], chairs[seat] = chair, chairs[seat - 1]

        def seat_player(player: str) -> None:
            chair.player = player
            if player == HUMAN and not chair.name.name:
                app.type_in(chair.name)

        def pick_for() -> None:
            self.picking = seat

        up = move_up if seat else None
        button(ui, f"up:{seat}", "", FRect(row.x, row.y, 32, row.h), up, icon="arrow_up")
        name = FRect(row.x + 36, row.y, 152 if self.factions else 300, row.h)
        draw_name(ui, app, name, [each.name for each in chairs], seat, f"Seat {seat + 1}")
        levels = FRect(name.right + 6, row.y, 318, row.h)
        choices(ui, f"player:{seat}", levels, PLAYERS, chair.player, seat_player)
        if self.factions:
            label, icon = self.factions.get(chair.faction, "Random"), self._badge(chair.faction)[0]
            place, is_next = FRect(row.right - 174, row.y, 174, row.h), seat == self.picking
            button(ui, f"faction-of:{seat}", label, place, pick_for, icon=icon, bright=is_next)

    def _badge(self, faction: str) -> tuple[str, str]:
        return self.presenter.faction_badge(faction) if faction else ("dice_multiple", theme.BONE)

    def _pick_faction(self, faction: str) -> None:
        chairs = self.plan.chairs
        for chair in chairs:
            if faction and chair.faction == faction:
                chair.faction = chairs[self.picking].faction
        chairs[self.picking].faction = faction
        self.picking = (self.picking + 1) % len(chairs)

    def _draw_factions(self, ui: Canvas, rect: FRect) -> float:
        who = self.plan.chairs[self.picking].name.name or f"Seat {self.picking + 1}"
        ui.text(f"{who} plays:", (rect.x, rect.y + 10), face="bold")
        tiles = {**self.factions, "": "Random"}
        for i, (faction, name) in enumerate(tiles.items()):
            row = FRect(rect.x, rect.y + 26 + i // 4 * 44, rect.w, 40)
            self._draw_faction(ui, columns(row, 4, 4)[i % 4], faction, name)
        return 32 + 44 * math.ceil(len(tiles) / 4)

    def _draw_faction(self, ui: Canvas, tile: FRect, faction: str, name: str) -> None:
        tip: Tip = "Drawn from the free ones."
        if faction:
            tip = partial(self.presenter.faction_sheet, faction)
        hot = ui.add(Region(f"faction:{faction}", tile, partial(self._pick_faction, faction), tip))
        (icon, colour), fill = self._badge(faction), theme.HOVER if hot else theme.RAISED
        if faction and any(chair.faction == faction for chair in self.plan.chairs):
            ui.box(tile, fill, colour, weight=2)
        else:
            ui.box(tile, fill, theme.LINE)
        ui.icon(icon, (tile.x + 19, tile.centery), 26, colour)
        ui.text(name, (tile.x + 37, tile.centery), theme.SMALL, room=tile.w - 39)

"""The zones of the table, which playing and replaying share."""

from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.core.history import Event
from game.core.match import Match
from game.core.setup import HUMAN
from game.ui.table.log import LogPanel
from game.ui.table.presenter import Presenter, Stage
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import button, columns, paragraphs, scrolled_text, tip_lines, tooltip

if TYPE_CHECKING:
    from game.ui.toolkit.app import App


def presenter_of(game: str) -> type[Presenter]:
    found: type[Presenter] = import_module(f"game.ui.{game}.presenter").PRESENTER
    return found


@dataclass
class Zones:
    seats: FRect
    prompt: FRect
    board: FRect
    actions: FRect
    inspector: FRect
    log: FRect

    @classmethod
    def of(cls, area: FRect, long_log: bool) -> "Zones":
        side = 280 if area.w < 1600 else 340
        left, tall = area.w - side, area.h - 104
        split = 0 if long_log else tall * 0.56
        return cls(
            FRect(0, 0, area.w, 64),
            FRect(0, 64, area.w, 40),
            FRect(0, 104, left, tall - 116),
            FRect(0, area.h - 116, left, 116),
            FRect(left, 104, side, split),
            FRect(left, 104 + split, side, tall - split),
        )


class TableScreen(Scene):
    floating_tips = False

    def __init__(self, app: "App", match: Match, presenter: Presenter | None = None) -> None:
        super().__init__(app)
        self.match = match
        self.presenter = presenter or presenter_of(match.setup.game)(match.game.board)
        self.log = LogPanel(self.presenter)
        self.long_log = False
        self.pinned: int | None = None  # the seat whose sheet stays in the inspector

    def draw_table(self, ui: Canvas, stage: Stage, deciding: int | None) -> Zones:
        zones = Zones.of(ui.area, self.long_log)
        for rect in (zones.seats, zones.actions, zones.inspector, zones.log):
            ui.box(rect, theme.PANEL, radius=0)
        ui.box(zones.prompt, theme.RAISED, radius=0)
        camera = self.presenter.camera
        camera.frame(zones.board)
        with ui.clipped(zones.board):
            camera.draw(ui)
            zoom = partial(self._zoom, ui)
            ui.add(
                Region("board", zones.board, partial(stage.click, ""), wheel=zoom, drag=camera.pan)
            )
            self.presenter.draw_board(ui, stage)
        if camera.zoom > 1:
            place = FRect(zones.board.right - 40, zones.board.bottom - 40, 34, 34)
            button(
                ui, "fit", "", place, camera.fit, icon="fit_to_screen", tip="Show the whole board"
            )
        seats = stage.view.seats
        tiles = FRect(2, 2, min(ui.area.w - 4, 250 * len(seats)), 60)
        for seat, rect in zip(seats, columns(tiles, len(seats), 3)):
            self._draw_seat(ui, rect, stage.view, seat, seat == deciding)
        return zones

    def _zoom(self, ui: Canvas, clicks: int) -> None:
        self.presenter.camera.zoom_at(ui.pointer, clicks)

    def _pin(self, seat: int) -> None:
        self.pinned, self.long_log = None if self.pinned == seat else seat, False

    def _draw_seat(self, ui: Canvas, rect: FRect, view: Any, seat: int, deciding: bool) -> None:
        presenter = self.presenter
        hot = ui.add(
            Region(
                f"seat:{seat}", rect, partial(self._pin, seat), partial(presenter.sheet, view, seat)
            )
        )
        idle = presenter.is_idle(view, seat)
        fill = theme.HOVER if hot or self.pinned == seat else theme.RAISED
        looks = (rect, theme.GROUND if idle and not hot else fill, idle, deciding)
        draw = partial(self._draw_tile, ui, view, seat, *looks)
        ui.repeat((self, seat), (looks, presenter.seat_facts(view, seat)), draw)

    def _draw_tile(
        self, ui: Canvas, view: Any, seat: int, rect: FRect, fill: str, idle: bool, deciding: bool
    ) -> None:
        presenter, chair = self.presenter, self.match.setup.seats[seat]
        colour = presenter.colour(view, seat)
        ui.box(rect, fill)
        ui.box(rect, edge=theme.GOLD if deciding else theme.LINE, weight=1 + deciding)
        ui.icon(presenter.sigil(view, seat), (rect.x + 14, rect.y + 13), 18, colour)
        is_bot = chair.player != HUMAN
        name, shade = view.player_name(seat), theme.FAINT if idle else theme.BONE
        if not chair.name and ui.width(name, theme.SMALL, "bold") > rect.w - 30:
            name = name.split()[0]
        ui.text(name, (rect.x + 26, rect.y + 12), theme.SMALL, shade, "bold", room=rect.w - 30)
        if is_bot:
            ui.icon("robot", (rect.right - 12, rect.bottom - 11), 14, theme.FAINT)
        presenter.draw_seat(ui, FRect(rect.x + 6, rect.y + 22, rect.w - 12, 36), view, seat)

    def draw_side(
        self, ui: Canvas, zones: Zones, stage: Stage, events: list[Event], advice: list[Line]
    ) -> None:
        """Last of all, since the inspector shows whatever else is hovered."""
        log = zones.log.inflate(-12, -8)
        body = FRect(log.x, log.y + 32, log.w, log.h - 32)
        if advice and not self.long_log:
            note = body.inflate(-12, -8)
            note.h = min(note.h, paragraphs(ui, advice, note.inflate(-16, 0), draw=False))
            ui.box(note.inflate(12, 8), theme.RAISED, theme.LINE)
            scrolled_text(ui, "advice", advice, note)
            body = FRect(body.x, note.bottom + 8, body.w, body.bottom - note.bottom - 8)
        if body.h > 20:
            pointed = self.log.pointed
            self.log.draw(ui, body, events, stage.view)
            self.app.dirty |= self.log.pointed != pointed  # the board has been drawn already
        ui.lines([zones.log.topleft, zones.log.topright], theme.LINE)
        ui.text("Log", (log.x + 2, log.y + 14), face="bold")
        icon = "chevron_down" if self.long_log else "chevron_up"
        button(
            ui,
            "long-log",
            "",
            FRect(log.right - 32, log.y - 2, 32, 32),
            self._toggle_log,
            icon=icon,
        )
        if self.long_log:
            return
        hovered = next((region for region in ui.regions if region.name == ui.hovered), None)
        lines = list(tip_lines(hovered.tip)) if hovered else []
        if not lines and self.pinned is not None:
            lines = self.presenter.sheet(stage.view, self.pinned)
        inner = zones.inspector.inflate(-16, -12)
        if lines:
            # A long sheet borrows the log's room while the pointer is away from it.
            if not zones.log.collidepoint(ui.pointer) and len(lines) > 12:
                ui.box(zones.log.union(zones.inspector), theme.PANEL, radius=0)
                ui.written = [item for item in ui.written if not zones.log.colliderect(item[1])]
                inner.h += zones.log.h
            scrolled_text(ui, "inspector", lines, inner)
        else:
            known = len(ui.regions)
            self.presenter.draw_overview(ui, inner, stage)
            for region in ui.regions[known:]:
                if region.name == ui.hovered and (lines := list(tip_lines(region.tip))):
                    tooltip(ui, lines)

    def _toggle_log(self) -> None:
        self.long_log = not self.long_log

"""The board, the seats, the inspector and the log, which playing and replaying share."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.game import AnyGame
from game.core.moves import Target, Verb
from game.core.seating import HUMAN
from game.hosting.screen_port import ScreenPort
from game.ui.table.browser import Browser
from game.ui.table.director import director_of
from game.ui.table.log import LogPanel
from game.ui.table.names import Fold, LogLine
from game.ui.table.presenter import AnyPresenter, presenter_of
from game.ui.table.reading import READING
from game.ui.table.seat_tiles import SeatTile, draw_tile, tile_places
from game.ui.table.stage import Stage
from game.ui.table.turn_clock import clock_text
from game.ui.table.zones import Zones
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line, Name, Region
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import button, paragraphs, scrolled_text, tip_lines, tooltip

_LONG_SHEET = 12  # lines
_RULE = 6  # the room for a line above hover text


def table_target(name: Name) -> Target | None:
    """The region's name, if that is a part of the table and not a button."""
    return name if isinstance(name, Target) and not isinstance(name, Verb) else None


class TableScreen(Scene):
    floating_tips = False

    def __init__(self, app: App, table: ScreenPort, presenter: AnyPresenter | None = None) -> None:
        self.app, self.table = app, table
        view = table.port(None).view()
        self.presenter = presenter or presenter_of(table.game)(view.board)
        self.director = director_of(table.game, self.presenter)
        self.director.prepare(view)
        self.stage = Stage(view)  # of the latest frame
        self.log = LogPanel(self.presenter, table)
        self.long_log = False
        self.pinned: int | None = None  # the seat whose sheet or card stays open
        self.browser = Browser(self.presenter)
        self.slow: set[int] = set()  # the seats that have been long over this turn

    # The regions that hold only a name

    def click(self, target: Target | None) -> None:
        """On a part of the table, or with None on the bare board."""

    def complete(self, region: Region) -> Region:
        if isinstance(region.name, LogLine):
            return replace(region, tip=partial(self.log.explain, self.stage.view, region.name))
        if isinstance(region.name, Fold):
            toggle = partial(self.log.toggle, region.name)
            return replace(region, click=toggle, tip=partial(self.log.spell_out, region.name))
        if region.name == READING:
            return replace(region, click=partial(self.click, None))
        target = table_target(region.name)
        if target is None or region.click:
            return self.browser.complete(region)
        # A lit piece is dragged to its destination; anything else drags the board.
        drag = None if self.stage.picker.is_movable(target) else self.presenter.camera.pan
        tip = region.tip or partial(self._inspect, target)
        return replace(region, click=partial(self.click, target), tip=tip, drag=drag)

    def _inspect(self, target: Target) -> list[Line]:
        view, question, picker = self.stage.view, self.stage.question, self.stage.picker
        lines = self.presenter.inspect(view, target)
        option = next((option for option in picker.candidates if target in option.move.at), None)
        if question and option and target in picker.lit:
            return self.presenter.preview(view, question, option) + lines
        return lines

    # The board and the seats

    def draw_table(self, ui: Canvas, stage: Stage[AnyGame], deciding: int | None) -> Zones:
        self.stage = stage
        zones = Zones.of(ui.area, self.long_log)
        for rect in (zones.seats, zones.actions, zones.inspector, zones.log):
            ui.box(rect, theme.PANEL, radius=0)
        ui.box(zones.prompt, theme.RAISED, radius=0)
        tiles = tile_places(ui.area, len(stage.view.seats))
        if stage.beat:
            if not stage.beat.seats:  # only as it begins, or the board could not be dragged
                self.director.look_at(stage.beat)
            stage.beat.board, stage.beat.seats = zones.board, tiles
            stage.beat.is_asking = stage.question is not None
        self._draw_board(ui, zones.board)
        for seat, rect in enumerate(tiles):
            self._draw_seat(ui, rect, seat, seat == deciding)
        return zones

    def _draw_board(self, ui: Canvas, rect: FRect) -> None:
        camera = self.presenter.camera
        camera.frame(rect)
        with ui.clipped(rect):
            camera.draw(ui)
            zoom = partial(self._zoom, ui)
            ui.add(Region("board", rect, partial(self.click, None), wheel=zoom, drag=camera.pan))
            self.presenter.draw_board(ui, self.stage)
        if camera.zoom > 1:
            place = FRect(camera.uncovered.right - 40, rect.bottom - 40, 34, 34)
            tip = "Show the whole board"
            button(ui, "fit", "", place, camera.fit, icon="fit_to_screen", tip=tip)

    def _zoom(self, ui: Canvas, clicks: int) -> None:
        self.presenter.camera.zoom_at(ui.pointer, clicks)

    def _pin(self, seat: int) -> None:
        self.pinned = None if self.pinned == seat else seat
        self.long_log = False
        self.browser.close()

    def toggle_browser(self) -> None:
        was_open = self.browser.is_open
        self.put_card_away()
        if not was_open:
            self.browser.open()

    def _time_taken(self, seat: int) -> str:
        seconds = self.table.seats.times[seat]
        return f"Time taken: {clock_text(seconds)}" if seconds else ""

    def _sheet(self, seat: int) -> list[Line]:
        lines = self.presenter.sheet(self.stage.view, seat)
        if not self.presenter.has_seat_cards and (time_taken := self._time_taken(seat)):
            taken = Line(time_taken, theme.DIM, icon="timer_outline")
            top = 1 if self.stage.view.name(seat) == self.stage.view.faction_name(seat) else 2
            return [*lines[:top], taken, *lines[top:]]
        return lines

    def _draw_seat(self, ui: Canvas, rect: FRect, seat: int, is_deciding: bool) -> None:
        presenter, view = self.presenter, self.stage.view
        sheet = partial(self._sheet, seat)
        tile = SeatTile(
            name=view.name(seat),
            faction=view.faction_name(seat),
            is_typed=bool(view.typed_name(seat)),
            sigil=presenter.sigil(view, seat),
            colour=presenter.colour(view, seat),
            is_bot=self.table.players[seat] != HUMAN,
            is_idle=presenter.is_idle(view, seat),
            is_deciding=is_deciding,
            is_pinned=self.pinned == seat,
            is_slow=seat in self.slow,
            is_hovered=ui.add(Region(f"seat:{seat}", rect, partial(self._pin, seat), sheet)),
        )
        ui.cached(draw_tile, rect, tile)
        presenter.draw_seat(ui, FRect(rect.x + 6, rect.y + 22, rect.w - 12, 36), view, seat)

    def put_card_away(self) -> bool:
        """Returns whether a seat's card, or the browser, lay over the board."""
        if self.browser.is_open:
            self.browser.close()
            return True
        if self.pinned is None or not self.presenter.has_seat_cards:
            return False
        self.pinned = None
        return True

    def draw_seat_card(self, ui: Canvas, board: FRect, peeking: int | None = None) -> None:
        """Over all else on the board: of the seat that peeks, is pointed at, or is pinned."""
        pointed = (seat for seat in self.stage.view.seats if ui.hovered == f"seat:{seat}")
        if self.browser.is_open and self.presenter.has_seat_cards:
            self.pinned = None
        seat = next(pointed, self.pinned) if peeking is None else peeking
        if seat is None or not self.presenter.has_seat_cards:
            return
        rect = board.inflate(-8, -8)
        ui.hide_text(board)
        ui.box(board, theme.GROUND, radius=0)
        ui.add(Region("seat-card", board, wheel=lambda clicks: None))
        self.presenter.draw_seat_card(ui, rect, self.stage.view, seat, self._time_taken(seat))
        if seat == self.pinned:
            corner = FRect(rect.right - 41, rect.y + 8, theme.BUTTON, theme.BUTTON)
            button(ui, "close-card", "", corner, self.put_card_away, icon="close")

    # The side

    def draw_side(self, ui: Canvas, zones: Zones, advice: Sequence[Line] = ()) -> None:
        """Last of all, since the inspector shows whatever else is hovered."""
        if (log := self.draw_over_log(ui, zones.log)).h:
            self._draw_log(ui, log, advice)
        if not self.long_log:
            self._draw_inspector(ui, zones)

    def draw_over_log(self, ui: Canvas, zone: FRect) -> FRect:
        """Returns the room that is left to the log."""
        return zone

    def _draw_log(self, ui: Canvas, zone: FRect, advice: Sequence[Line]) -> None:
        log = zone.inflate(-12, -8)
        body = FRect(log.x, log.y + 32, log.w, log.h - 32)
        if advice and not self.long_log:
            note = body.inflate(-12, -8)
            note.h = min(note.h, paragraphs(ui, advice, note.inflate(-16, 0), draw=False))
            ui.box(note.inflate(12, 8), theme.RAISED, theme.LINE)
            scrolled_text(ui, "advice", advice, note)
            body = FRect(body.x, note.bottom + 8, body.w, body.bottom - note.bottom - 8)
        if body.h > 20:
            self.log.draw(ui, body, self.stage.view)
        ui.lines([zone.topleft, zone.topright], theme.LINE)
        ui.text("Log", (log.x + 2, log.y + 14), face="bold")
        icon = "chevron_down" if self.long_log else "chevron_up"
        corner = FRect(log.right - 32, log.y - 2, 32, 32)
        button(ui, "long-log", "", corner, self._toggle_log, icon=icon)

    def _toggle_log(self) -> None:
        self.long_log = not self.long_log

    def urgent_lines(self) -> Sequence[Line]:
        """For the inspector, wherever the pointer happens to rest."""
        return []

    def _draw_inspector(self, ui: Canvas, zones: Zones) -> None:
        lines = self.urgent_lines() or self._hover_text(ui, ui.regions)
        if not lines and self.pinned is not None and not self.presenter.has_seat_cards:
            lines = self._sheet(self.pinned)
        inner = zones.overview
        if not lines:
            known = len(ui.regions)
            self.presenter.draw_overview(ui, inner, self.stage)
            tooltip(ui, self._hover_text(ui, ui.regions[known:]))
            return
        # A long sheet borrows the log's room while the pointer is away from it.
        if not zones.log.collidepoint(ui.pointer) and len(lines) > _LONG_SHEET:
            ui.box(zones.log.union(zones.inspector), theme.PANEL, radius=0)
            ui.hide_text(zones.log)
            inner.h += zones.log.h
        else:
            spare = inner.copy()
            spare.h -= paragraphs(ui, lines, inner.inflate(-16, 0), draw=False) + _RULE
            if top := self.presenter.draw_standing(ui, spare, self.stage.view):
                y = inner.y + top + _RULE / 2
                ui.lines([(inner.x, y), (inner.right, y)], theme.LINE)
                inner = FRect(inner.x, inner.y + top + _RULE, inner.w, inner.h - top - _RULE)
        scrolled_text(ui, "inspector", lines, inner)

    def _hover_text(self, ui: Canvas, regions: Sequence[Region]) -> Sequence[Line]:
        """Of several regions with one name, that under the pointer may have more to say."""
        hovered = ui.hovered
        alike = [region for region in regions if region.name == hovered]
        pointed = [region for region in alike if region.rect.collidepoint(ui.pointer)] or alike
        return tip_lines(self.complete(pointed[0]).tip) if pointed else []

"""What has changed since a person's last turn: shown when the turn returns, and on request."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.events import TurnBegan
from game.core.game import AnyGame
from game.core.moves import Target
from game.core.setup import Seat
from game.ui.table.answering import Answering
from game.ui.table.changes import chronicler_of
from game.ui.table.deeds import ROW, Bit, draw_deeds, height_of, set_deeds
from game.ui.table.mark_pictures import draw_marks
from game.ui.table.marks import Ground, Mark, lay_marks
from game.ui.table.names import RecapItem
from game.ui.table.presenter import heading
from game.ui.table.recap_pages import Item, Page, Pages
from game.ui.table.stage import Stage
from game.ui.table.stretch import Stretch, before_turn, headings_back
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Name, Region
from game.ui.toolkit.widgets import button, scrolling

TURN_SECONDS = 1.6  # for each turn that is played again
_TOP, _INDENT, _GAP = 36, 22, 4
_LEAST_LOG = 100  # with less room than this, the log waits until the recap is closed
_NOTHING = Page((), ())
_PLAY = "Play again, turn by turn, what has changed since your last turn"


class Recap:
    """It reads an onlooker's events, so it may stay up while the screen is passed on."""

    def __init__(self, answering: Answering) -> None:
        self.answering, self.table = answering, answering.session.table
        self.chronicler = chronicler_of(self.table.game)
        self.net = _NOTHING  # all that has changed, in a person's turn
        self.page: Page | None = None  # that is on show
        self._turn = (-1, -1)  # where its heading stands, and whose it is
        self._begun: list[tuple[int, int]] = []  # the turns in which it has been closed
        self._stretch: Stretch | None = None
        self._seats: tuple[Seat, ...] = ()
        self._playing: list[Page] = []
        self._step, self._since = 0, 0.0
        self._opened_at: object = None
        self._marks: tuple[object, tuple[Mark, ...]] = None, ()

    # When it shows

    def follow(self) -> None:
        """Whenever the question may have changed."""
        reports = self.table.port(None).events()
        start = next(headings_back(reports, len(reports)), None)
        began = None if start is None else reports[start].event
        is_a_turn = isinstance(began, TurnBegan) and not self.table.outcome
        if start is None or began is None or not is_a_turn or began.seat not in self.table.people:
            self._turn, self.net, self.page = (-1, -1), _NOTHING, None
            return
        if self._turn != (start, began.seat):
            self._turn, self.page = (start, began.seat), None
            self._begun = [turn for turn in self._begun[-1:] if turn <= self._turn]
            self._stretch = before_turn(reports, start, self.chronicler.was_played)
            self._seats = ()
        seats = self.table.port(None).view().setup.seats
        if self._stretch and self._seats != seats:  # their names may change in mid-turn
            self._seats, self.net = seats, self._pages().of(self._stretch)
        is_due = self.table.asked == began.seat and self._turn not in self._begun
        if is_due and self.page is None and self.net != _NOTHING:
            self._open([])

    def _pages(self) -> Pages:
        view = self.table.port(None).view()
        return Pages(view, self._turn[1], self.answering.presenter, self.chronicler)

    def _open(self, playing: list[Page]) -> None:
        self._playing, self._opened_at = playing, self._progress()
        self._show(0)

    def _show(self, step: int) -> None:
        self._step, self._since = step, self.answering.app.now
        if step == len(self._playing):
            self._playing = []
        self.page = self._playing[step] if self._playing else self.net
        self.answering.app.canvas.scrolls["recap"] = 0

    def play(self) -> None:
        """Turn by turn, and then the sum again. While it plays, on to the next turn."""
        if self.page and self._playing:
            self._show(self._step + 1)
            return
        assert self._stretch
        pages = map(self._pages().of, self._stretch.turns())
        self._open([page for page in pages if page != _NOTHING])

    def close(self) -> None:
        self.page = None
        if self._turn not in self._begun:
            self._begun.append(self._turn)

    def _progress(self) -> object:
        """It changes as soon as the person begins to act."""
        answering = self.answering
        return self.table.version, tuple(answering.picker.selected), tuple(answering.stack)

    def keep_time(self) -> None:
        """Before each frame."""
        if self.page and self._opened_at != self._progress():
            self.close()
        if self.page and self._playing and self.answering.app.now >= self._since + TURN_SECONDS:
            self._show(self._step + 1)

    def marked(self, hovered: Name) -> frozenset[Target]:
        """The places of the entry that is pointed at."""
        if self.page and isinstance(hovered, RecapItem) and hovered.index < len(self.page.items):
            return self.page.items[hovered.index].at
        return frozenset()

    # On the board

    @property
    def marks(self) -> tuple[Mark, ...]:
        return self._marks[1] if self.page else ()

    @property
    def built(self) -> frozenset[Target]:
        """Where a new piece says all. The board rings these itself, under its pieces."""
        tags = self.page.tags if self.page else ()
        return frozenset(tag.place for tag in tags if not tag.icons)

    def draw_marks(self, ui: Canvas, window: FRect, stage: Stage[AnyGame]) -> None:
        if self.page is None:
            return
        view, camera = stage.view, self.answering.presenter.camera
        board = FRect(camera.to_screen((0, 0)), [side * camera.factor for side in camera.size])
        locate = partial(self.chronicler.locate, view, camera.pose)
        largest = self.chronicler.largest_piece * camera.rect.h * camera.zoom
        ground = Ground(window, locate, board, partial(self.chronicler.wraps, view), largest)
        laid_for = self.page, view, camera.pose, tuple(window), stage.lights.lit
        if laid_for != self._marks[0]:
            if ui.motion.busy:  # pieces are still on their way to where they will stand
                self._marks = None, ()
                self._since = self.answering.app.now
                return
            self._marks = laid_for, lay_marks(ui, self.page.tags, ground)
        with ui.clipped(ground.reach):
            ui.cached(draw_marks, self._marks[1], self._since)

    # Beside the board

    def draw_list(self, ui: Canvas, zone: FRect) -> FRect:
        """At the top of the log's zone. Returns the room that is left to the log."""
        if self.page is None:
            if self.net != _NOTHING:
                place = FRect(zone.right - 130, zone.y + 2, 88, 32)
                button(ui, "recap", "Recap", place, self.play, icon="play", tip=_PLAY)
            return zone
        items, room = self.page.items, zone.w - 28
        laid = ui.cached(_set_items, items, room)
        height = sum(map(_height, items, laid))
        panel = FRect(zone.x, zone.y, zone.w, _TOP + height + _GAP)
        if zone.h - panel.h < _LEAST_LOG:
            panel.h = zone.h
        ui.box(panel, theme.GROUND, radius=0)
        self._draw_top(ui, panel)
        body = FRect(panel.x + 6, panel.y + _TOP, panel.w - 12, panel.h - _TOP - _GAP)
        with scrolling(ui, "recap", body, height) as top:
            ui.cached(_draw_items, FRect(body.x, top, body.w - 10, 0), items, laid)
        return FRect(zone.x, panel.bottom, zone.w, zone.h - panel.h)

    def _draw_top(self, ui: Canvas, panel: FRect) -> None:
        title, icon, tip = "Since your last turn", "play", _PLAY
        if self._playing:
            title = f"Turn {self._step + 1} of {len(self._playing)}"
            icon, tip = "skip_next", "On to the next turn"
            ui.motion.busy = True  # or no frame would come to show the next
        ui.lines([panel.topleft, panel.topright], theme.LINE)
        ui.text(title, (panel.x + 8, panel.y + 18), face="bold")
        button(
            ui,
            "recap",
            "",
            FRect(panel.right - 74, panel.y + 2, 32, 32),
            self.play,
            icon=icon,
            tip=tip,
        )
        corner = FRect(panel.right - 38, panel.y + 2, 32, 32)
        button(ui, "close-recap", "", corner, self.close, icon="close", tip="Back to the log")


def _set_items(ui: Canvas, items: tuple[Item, ...], room: float) -> tuple[tuple[Bit, ...], ...]:
    return tuple(
        set_deeds(ui, item.deeds, room - _INDENT if item.sigil else room, 2) for item in items
    )


def _height(item: Item, bits: Sequence[Bit]) -> float:
    return height_of(bits) + _GAP + (ROW if item.name else 0)


def _spelled_out(item: Item) -> list[Line]:
    lines = [Line(deed.text, icon=deed.icon) for deed in item.deeds]
    return [heading(item.name, item.colour, item.sigil), *lines] if item.sigil else []


def _draw_items(
    ui: Canvas, column: FRect, items: tuple[Item, ...], laid: tuple[tuple[Bit, ...], ...]
) -> None:
    x, y = column.topleft
    for index, (item, bits) in enumerate(zip(items, laid)):
        rect = FRect(x, y, column.w, _height(item, bits))
        if ui.add(Region(RecapItem(index), rect, tip=partial(_spelled_out, item))):
            ui.box(rect, theme.RAISED, radius=2)
        if item.sigil:
            middle = y + 2 + ROW / 2
            ui.icon(item.sigil, (x + 9, middle), 17, item.colour)
            ui.text(
                item.name, (x + _INDENT, middle), theme.SMALL, face="bold", room=rect.w - _INDENT
            )
            draw_deeds(ui, (x + _INDENT, y + 2 + ROW), bits, item.colour, theme.DIM)
        else:
            draw_deeds(ui, (x + 1, y + 2), bits, item.colour, item.colour)
        y = rect.bottom

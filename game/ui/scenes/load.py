"""The saves: open, name, preview and delete."""

import math
import time
from collections.abc import Sequence
from functools import partial

from pygame import FRect, Surface

from game.catalog import GAMES
from game.core.errors import InputError
from game.core.game import AnyGame
from game.core.seating import HUMAN
from game.hosting.screen_port import ScreenPort
from game.storage.format import SaveError
from game.storage.listing import Listed, folder, list_saves
from game.storage.renaming import rename_save
from game.ui.scenes.ways import Ways
from game.ui.table.director import director_of
from game.ui.table.presenter import AnyPresenter, presenter_of
from game.ui.table.stage import Stage
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.page import Page, draw_empty
from game.ui.toolkit.widgets import Field, Way, button_row, columns, paragraphs, scrolling

_ROW = 76
_TABLE = 1000  # points: the width of the board in play


def _title(save: Listed) -> str:
    if save.summary is None or save.summary.game not in GAMES:
        return save.path.name
    return save.summary.name or GAMES[save.summary.game].title


def _standing(save: Listed) -> str:
    if save.summary is None:
        return "Cannot be read"
    progress = "finished" if save.summary.finished else save.summary.progress
    return f"{len(save.summary.seats)} seats, {progress}"


def _as_many_as_fit(ui: Canvas, names: Sequence[str], room: float) -> str:
    text = ", ".join(names)
    for shown in range(len(names) - 1, 0, -1):
        if ui.width(text, theme.SMALL) > room:
            text = f"{', '.join(names[:shown])} and {len(names) - shown} more"
    return text


def _draw_table(ui: Canvas, rect: FRect, presenter: AnyPresenter, view: AnyGame) -> None:
    """The whole table is shrunk, names and all, so that nothing crowds."""
    small, at = Canvas(), ui.pixels(rect)
    small.begin(Surface(at.size), ui.scale * rect.w / _TABLE)
    small.motion.pace = 0
    presenter.camera.frame(small.area)
    presenter.camera.draw(small)
    presenter.draw_board(small, Stage(view))
    small.finish()
    ui.paste(small.surface, at.topleft)


def _draw_seats(
    ui: Canvas, rect: FRect, presenter: AnyPresenter, view: AnyGame, players: Sequence[str]
) -> float:
    """Four to a row. Returns the height it took."""
    cells = columns(rect, min(4, len(players)))
    for seat, player in enumerate(players):
        cell = cells[seat % 4]
        y, room = rect.y + 12 + 22 * (seat // 4), cell.w - 24
        ui.icon(presenter.sigil(view, seat), (cell.x + 9, y), 18, presenter.colour(view, seat))
        if player != HUMAN:
            room -= 18
        end = ui.text(view.name(seat), (cell.x + 22, y), theme.SMALL, face="bold", room=room).right
        if player != HUMAN:
            ui.icon("robot", (end + 11, y), 14, theme.FAINT)
    return 4 + 22 * math.ceil(len(players) / 4)


class LoadScene(Page):
    def __init__(self, app: App, ways: Ways) -> None:
        super().__init__(app)
        self.ways = ways
        self._refresh()

    def _refresh(self) -> None:
        self.saves = list_saves()
        self._select(self.saves[0] if self.saves else None)

    def _select(self, save: Listed | None) -> None:
        self.chosen, self.note = save, ""
        self.players: Sequence[str] = ()
        self.shown: tuple[AnyPresenter, AnyGame] | None = None
        try:
            if save:
                table = ScreenPort.open(save.path)
                view, self.players = table.port(None).view(), table.players
                presenter = presenter_of(table.game)(view.board)
                director_of(table.game, presenter).prepare(view)
                self.shown, self.note = (presenter, view), table.save.notice
        except InputError as error:
            self.note = str(error)
        except Exception as error:  # or the newest save would shut the door on all the others
            self.note = f"A fault in Eldritch Table stops this save from opening: {error!r}."
        self.app.canvas.motion.skip()

    def _rename(self, save: Listed) -> None:
        def rename() -> None:
            rename_save(save.path, field.text.strip())
            self._refresh()

        field = Field(save.summary.name if save.summary else "")
        self.app.dialog = Dialog(
            [Line("Name this save", size=theme.BODY)], [("Rename", rename), ("Cancel", None)], field
        )

    def _delete(self, save: Listed) -> None:
        try:
            save.path.unlink(missing_ok=True)
        except OSError as error:
            raise SaveError(f"{save.path} cannot be deleted: {error.strerror}.") from error
        self._refresh()

    def draw(self, ui: Canvas) -> None:
        page, save = self.draw_frame(ui, "Load a game"), self.chosen
        if save is None:
            where = f"Games save themselves as you play, and will be kept in {folder()}."
            draw_empty(ui, page, "content_save_outline", "No games are saved yet", where)
            return
        left = FRect(page.x, page.y, 400, page.h)
        with scrolling(ui, "saves", left, _ROW * len(self.saves)) as top:
            for i, listed in enumerate(self.saves):
                if left.y - _ROW < top + i * _ROW < left.bottom:
                    self._draw_row(
                        ui, FRect(left.x, top + i * _ROW, left.w - 14, _ROW - 4), i, listed
                    )
        picture = FRect(left.right + 16, page.y, page.w - 416, page.h - 150)
        if self.shown:
            _draw_table(ui, picture, *self.shown)
        seats = FRect(picture.x, picture.bottom + 6, picture.w, 0)
        if self.shown:
            seats.h = _draw_seats(ui, seats, *self.shown, self.players)
        paragraphs(ui, [Line(self.note, theme.BAD)], seats.move(0, seats.h))
        can_rename, question = save.summary and not self.note, f'Delete "{_title(save)}" for good?'
        delete = partial(self.app.ask, question, "Delete", partial(self._delete, save))
        row: list[Way] = [
            ("open", "Open", partial(self.ways.open_file, save.path) if self.shown else None),
            ("rename", "Rename", partial(self._rename, save) if can_rename else None),
            ("delete", "Delete", delete),
        ]
        button_row(ui, FRect(picture.x, page.bottom - 44, picture.w, 44), row, bright="open")

    def _draw_row(self, ui: Canvas, rect: FRect, index: int, save: Listed) -> None:
        hot = ui.add(Region(f"save:{index}", rect, partial(self._select, save)))
        ui.box(
            rect, theme.HOVER if hot else theme.RAISED, theme.GOLD if save is self.chosen else ""
        )
        ui.text(_title(save), (rect.x + 10, rect.y + 16), face="bold", room=rect.w - 20)
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(save.modified))
        text, colour = f"{_standing(save)}. {when}", theme.DIM if save.summary else theme.BAD
        ui.text(text, (rect.x + 10, rect.y + 56), theme.SMALL, colour, room=rect.w - 20)
        if save.summary:
            names = _as_many_as_fit(ui, save.summary.seats, rect.w - 20)
            ui.text(names, (rect.x + 10, rect.y + 37), theme.SMALL, room=rect.w - 20)

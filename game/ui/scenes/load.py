"""The saves: open, name, preview and delete."""

import time
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect, Surface

from game.catalog import GAMES
from game.core.errors import InputError
from game.storage.format import SaveError
from game.storage.recorder import rename_save
from game.storage.saves import Listed, folder, list_saves, read_save
from game.ui.table.presenter import Presenter, Stage
from game.ui.table.screen import presenter_of
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.scene import Dialog, Scene
from game.ui.toolkit.widgets import Field, button, columns, paragraphs, scrolling

if TYPE_CHECKING:
    from game.ui.toolkit.app import App

_ROW = 58


def _title(save: Listed) -> str:
    if save.summary is None or save.summary.game not in GAMES:
        return save.path.name
    return save.summary.name or GAMES[save.summary.game].title


_TABLE = 1000  # points: the width of the board in play


class LoadScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._refresh()

    def _refresh(self) -> None:
        self.saves = list_saves()
        self._select(self.saves[0] if self.saves else None)

    def _select(self, save: Listed | None) -> None:
        self.chosen, self.note = save, ""
        self.shown: tuple[Presenter, Any] | None = None
        try:
            if save:
                match = read_save(save.path)
                self.shown = presenter_of(match.setup.game)(match.game.board), match.view(None)
                self.note = match.notice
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
        page, save = self.page(ui, "Load a game"), self.chosen
        if save is None:
            paragraphs(
                ui,
                [
                    Line(
                        f"No games are saved yet. They will be kept in {folder()}.", size=theme.BODY
                    )
                ],
                page,
            )
            return
        left = FRect(page.x, page.y, 400, page.h)
        with scrolling(ui, "saves", left, _ROW * len(self.saves)) as top:
            for i, listed in enumerate(self.saves):
                if left.y - _ROW < top + i * _ROW < left.bottom:
                    self._draw_row(
                        ui, FRect(left.x, top + i * _ROW, left.w - 14, _ROW - 4), i, listed
                    )
        picture = FRect(left.right + 16, page.y, page.w - 416, page.h - 130)
        if self.shown:
            presenter, view = self.shown
            # The whole table is shrunk, names and all, so that nothing crowds.
            small, at = Canvas(), ui.pixels(picture)
            small.begin(Surface(at.size), ui.scale * picture.w / _TABLE)
            small.motion.pace = 0
            presenter.camera.frame(small.area)
            presenter.camera.draw(small)
            presenter.draw_board(small, Stage(view))
            small.finish()
            ui.paste(small.surface, at.topleft)
        lines = [
            Line(", ".join(save.summary.seats) if save.summary else ""),
            Line(self.note, theme.BAD),
        ]
        paragraphs(ui, lines, FRect(picture.x, picture.bottom + 8, picture.w, 0))
        ways = {
            "Open": partial(self.app.on_file, save.path) if self.shown else None,
            "Rename": partial(self._rename, save) if save.summary and not self.note else None,
            "Delete": partial(
                self.app.ask,
                f'Delete "{_title(save)}" for good?',
                "Delete",
                partial(self._delete, save),
            ),
        }
        for (label, click), rect in zip(
            ways.items(), columns(FRect(picture.x, page.bottom - 44, picture.w, 44), 3)
        ):
            button(ui, label.lower(), label, rect, click, bright=label == "Open")

    def _draw_row(self, ui: Canvas, rect: FRect, index: int, save: Listed) -> None:
        hot = ui.add(Region(f"save:{index}", rect, partial(self._select, save)))
        ui.box(
            rect, theme.HOVER if hot else theme.RAISED, theme.GOLD if save is self.chosen else ""
        )
        ui.text(_title(save), (rect.x + 10, rect.y + 16), face="bold", room=rect.w - 20)
        summary, when = save.summary, time.strftime("%Y-%m-%d %H:%M", time.localtime(save.modified))
        state = (
            f"{len(summary.seats)} seats, {'finished' if summary.finished else summary.progress}"
            if summary
            else "Cannot be read"
        )
        ui.text(
            f"{state}. {when}",
            (rect.x + 10, rect.y + 38),
            theme.SMALL,
            theme.DIM if summary else theme.BAD,
            room=rect.w - 20,
        )

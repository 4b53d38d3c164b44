"""The maps that set-up shows. They are read and painted off the frame's thread."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from pygame import Surface

from game.boards.data import AnyBoard
from game.boards.loading import game_of
from game.boards.problems import Report
from game.maps import report_on
from game.ui.table.presenter import AnyPresenter, presenter_of
from game.ui.toolkit import studio

Size = tuple[int, int]


class Shelf:
    """Not in the studio, where a long queue of maps would hold up every picture."""

    def __init__(self, files: Sequence[Path]) -> None:
        self._reader = ThreadPoolExecutor(1, "maps")
        self._reading = {path: self._reader.submit(report_on, path) for path in files}
        self.reports: dict[Path, Report] = {}  # in the order of the files

    @property
    def unread(self) -> int:
        return len(self._reading)

    def collect(self, waits: bool) -> None:
        for path, reading in list(self._reading.items()):
            if not (waits or reading.done()):
                return
            self.reports[path] = self._reading.pop(path).result()

    def close(self) -> None:
        self._reader.shutdown(wait=False, cancel_futures=True)


def _paint(presenter: AnyPresenter, room: Size) -> Surface:
    width, height = presenter.board.size
    return presenter.paint(min(room[0] / width, room[1] / height))


class Thumbnails:
    """Only one is ordered at a time, so that nothing else waits long for the studio."""

    def __init__(self) -> None:
        self.pictures: dict[Path, Surface] = {}
        self._room: Size = (0, 0)
        self._coming: tuple[Path, Future[Surface]] | None = None

    def want(self, boards: Mapping[Path, AnyBoard], room: Size, waits: bool) -> bool:
        """Paints these, the first first, and lets all others go. Returns whether any is to come."""
        if room != self._room:
            self.clear()
            self._room = room
        self.pictures = {path: each for path, each in self.pictures.items() if path in boards}
        while True:
            if self._coming:
                path, painting = self._coming
                if not (waits or painting.done()):
                    return True
                self.pictures[path], self._coming = painting.result(), None
            missing = next((path for path in boards if path not in self.pictures), None)
            if missing is None:
                return False
            presenter = presenter_of(game_of(boards[missing]))(boards[missing])  # it uses fonts
            self._coming = missing, studio.order(partial(_paint, presenter, room))

    def clear(self) -> None:
        if self._coming:
            self._coming[1].cancel()
        self.pictures, self._coming = {}, None

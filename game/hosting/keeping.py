"""The window's hold on a game's save, and on its entry in the record."""

from pathlib import Path

from game.hosting import enrolling
from game.hosting.host import Host
from game.storage.recorder import Recorder, write_save


class Keeping:
    def __init__(self, host: Host, opened: Path | None) -> None:
        self._host, self._match, self._opened = host, host.match, opened

    def begin(self) -> None:
        """Save from now on, after every answer, and enter the game in the record when it ends."""
        if self._host.recorder:
            return
        if not self._opened:
            enrolling.give_id(self._match)
        self._host.recorder = Recorder(self._match, self._opened)
        self._host.enrolment = enrolling.Enrolment(self._match)

    @property
    def path(self) -> Path | None:
        """None until the game is kept."""
        return self._host.recorder.path if self._host.recorder else None

    @property
    def notice(self) -> str:
        """What to say about how the game was opened."""
        recorder = self._host.recorder
        return self._match.notice or (recorder.notice if recorder else "")

    @property
    def trouble(self) -> str:
        """Why the last write failed, if it did."""
        return self._host.recorder.trouble if self._host.recorder else ""

    def flush(self) -> None:
        if self._host.recorder:
            self._host.recorder.flush()

    def close(self) -> None:
        if self._host.recorder:
            self._host.recorder.close()

    def write_copy(self, path: Path) -> None:
        """For a report. It ends with the answer that failed, which the save lacks."""
        write_save(self._match, path)

    @property
    def why_left_out(self) -> str:
        """Why this finished game is not for the record, if it is not."""
        return enrolling.why_left_out(self._match)

    def make_sure_of_record(self) -> str:
        """Tries again to enter the game, if that has failed. Returns why it still does."""
        if enrolment := self._host.enrolment:
            enrolment.catch_up()
        return enrolment.trouble if enrolment else ""

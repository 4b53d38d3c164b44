"""The queue of events that the table has yet to see, and the table as it stands meanwhile."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from game.core.data import NOBODY
from game.core.events import Ended, Ending, Event, Report
from game.core.game import AnyGame
from game.core.moves import Target
from game.ui.table.beat import Beat
from game.ui.table.cues import Cue
from game.ui.table.reading import Reader
from game.ui.table.script import AnyScript
from game.ui.table.stage import Stage
from game.ui.table.stretch import is_heading
from game.ui.toolkit.app import FRAME, App
from game.ui.toolkit.canvas import Canvas

_LONGEST_TICK = 0.5  # a longer gap was spent in a menu
_LAST_FRAME = 1.5 * FRAME  # before the end of a beat, since a sleep may overrun


@dataclass(frozen=True)
class Truth:
    """The game as it really stands, for one viewer."""

    view: Callable[[], AnyGame]  # it takes time to make, and is only wanted at rest
    reports: Sequence[Report]  # from the beginning
    viewer: int | None = None
    is_open: bool = False


@dataclass
class _Run:
    """A beat in time."""

    beat: Beat[AnyGame]
    cues: list[Cue]
    seconds: float
    waits: bool  # for a click, at its end
    reader: Reader | None  # of a card that comes up
    errands: Iterator[None]  # for the time between its frames
    passed: float = 0


class Playback:
    def __init__(self, app: App, script: AnyScript, truth: Callable[[], Truth]) -> None:
        self.app, self.script, self._truth = app, script, truth
        self.people: Collection[int] = ()  # a beat may wait for their click
        self.bots_pace = 1.0  # of the time of a beat with no person in its audience
        self._run: _Run | None = None
        self._spare: dict[AnyGame, AnyGame] = {}  # a view, and a copy made ahead of need
        self._now = app.now
        self.jump()

    # What to draw

    @property
    def beat(self) -> Beat[AnyGame] | None:
        return self._run.beat if self._run else None

    @property
    def is_waiting(self) -> bool:
        """For a click."""
        return self._run is not None and self._run.waits and self._run.beat.share == 1

    @property
    def is_held(self) -> bool:
        """By the pointer, on a card that has come up."""
        reader = self._run.reader if self._run else None
        return reader is not None and reader.is_reading(self.app.canvas)

    @property
    def is_big(self) -> bool:
        return self._run is not None and any(cue.is_big for cue in self._run.cues)

    @property
    def is_ending(self) -> bool:
        """Those who agreed to stop know it already, while their hidden points are counted."""
        if self.beat is None:
            return False
        last = self._truth().reports[-1].event
        is_agreed = isinstance(last, Ended) and last.ending is Ending.STOPPED
        return bool(self.beat.all(Ended)) or is_agreed

    @property
    def actor(self) -> int | None:
        """The seat whose turn is being shown, if it is a turn."""
        if self.is_ending:
            return None
        reports = self.beat.reports if self.beat else ()
        headings = filter(is_heading, chain(reports, reversed(self.reports)))
        seat = next((report.event.seat for report in headings), NOBODY)
        return None if seat == NOBODY else seat

    @property
    def coming(self) -> list[Event]:
        """All that has yet to be seen."""
        return [report.event for report in self._truth().reports[self._done :]]

    def stage(self, hovered: Target | None) -> Stage[AnyGame]:
        """The table in the present beat. It has no question, which would belong to a later one."""
        beat = self.beat
        assert beat
        return Stage(beat.view, beat.viewer, hovered=hovered, is_open=self.is_open, beat=beat)

    def draw(self, ui: Canvas) -> None:
        """Over the table."""
        if self._run is None:
            return
        for cue in self._run.cues:
            if cue.play:
                cue.play(ui, self._run.beat)
        if self._run.reader:
            self._run.reader.draw_hint(ui)
        ui.motion.busy |= not (self.is_waiting or self.is_held or self.app.dialog)

    # Going on

    def jump(self) -> None:
        """To the truth, with nothing played."""
        truth, self._run = self._truth(), None
        self._done, self.is_open = len(truth.reports), truth.is_open
        self.reports = list(truth.reports)  # those that have been seen
        self._rest(truth)

    def update(self) -> list[Report]:
        """Returns the reports that were passed over, since they may take no time."""
        seconds, self._now = min(self.app.now - self._now, _LONGEST_TICK), self.app.now
        if self.is_held:
            return []
        if self._run:
            self._spend(self._run, seconds)
            if self._run.beat.share < 1 or self._run.waits:
                return []
            self._finish(self._run)
        return self._begin(is_skipping=False)

    def skip(self) -> None:
        """To the end, or to that of the next beat that waits. From there, on to the next beat."""
        self.app.canvas.motion.skip()
        run, was_waiting = self._run, self.is_waiting
        if run and (was_waiting or not run.waits):
            self._finish(run)
            self._begin(is_skipping=not was_waiting)
        if self._run and not was_waiting:
            self._run.passed, self._run.beat.share = self._run.seconds, 1
        self.app.dirty = True

    def _spend(self, run: _Run, seconds: float) -> None:
        beat, had_landed = run.beat, run.beat.has_landed
        self.app.dirty |= beat.share < 1
        run.passed += seconds
        beat.share = min(1.0, run.passed / run.seconds)
        if beat.has_landed and not had_landed:
            self._sound([cue for cue in run.cues if not cue.is_big])

    def _finish(self, run: _Run) -> None:
        self._view, self._run, self.app.dirty = run.beat.after, None, True
        self._pass(run.beat.reports)

    def _begin(self, is_skipping: bool) -> list[Report]:
        """The next beat that takes time."""
        truth, start, is_own_copy = self._truth(), self._done, False
        if not self.app.pace:
            self._pass(truth.reports[start:])
        while self._done < len(truth.reports):
            reports, cues = self._cut(truth.reports[self._done :])
            seconds, waits = self._timing(reports, cues)
            is_played = seconds > 0 and (waits or not is_skipping)
            before = self._view
            if is_played or not is_own_copy:
                self._view, is_own_copy = self._copy(before), True
            self._follow(reports, truth)
            if is_played:
                lands = max(cues, key=lambda cue: cue.seconds).lands
                beat = Beat(before, self._view, reports, lands, self.viewer)
                reader = self._reader(reports[0].event)
                self._run = _Run(beat, cues, seconds, waits, reader, self._errands(beat))
                self.script.begin(beat)
                self.app.dirty = True
                self._sound([cue for cue in cues if cue.is_big or not lands])
                break
            self._pass(reports)
        if self._run is None:
            self._rest(truth)
        return list(truth.reports[start : self._done])

    def end_early(self) -> bool:
        """If the beat has no frame left to show, so that the next can be begun in spare time."""
        run = self._run
        if run is None or run.waits or self.is_held or run.seconds - run.passed > _LAST_FRAME:
            return False
        run.passed = run.seconds
        return True

    def run_errand(self) -> bool:
        """Returns whether there was one."""
        for _ in self._run.errands if self._run else ():
            return True
        return False

    def _errands(self, beat: Beat[AnyGame]) -> Iterator[None]:
        """The frame in which one beat gives way to the next has too much to do."""
        truth = self._truth()
        is_last = self._done + len(beat.reports) == len(truth.reports)
        then = truth.view() if is_last else beat.after
        self._spare = {then: self._copy(then)}
        yield
        yield from self.script.errands(self.app.canvas.unseen(), beat, then)

    def _copy(self, view: AnyGame) -> AnyGame:
        return self._spare.pop(view) if view in self._spare else view.restored(view.encoded())

    def _reader(self, event: Event) -> Reader | None:
        """A lone person knows their own card, and is already moving on to what it will ask."""
        return None if list(self.people) == [event.seat] else Reader(self.app.canvas.pointer)

    def _follow(self, reports: Sequence[Report], truth: Truth) -> None:
        view = self._view
        for report in reports:
            self.script.follow(view, report.event)
        if any(isinstance(report.event, Ended) for report in reports):
            self._view = truth.view()  # no event tells all that the end lays open
        elif not self.is_open:  # once the game is over, its last events come with their secrets
            view.mask([] if self.viewer is None else [self.viewer])

    def _cut(self, coming: Sequence[Report]) -> tuple[tuple[Report, ...], list[Cue]]:
        """The next beat's reports, and the cues of those that have a play."""
        taken: list[Report] = []
        cues: list[Cue] = []
        for report in coming:
            cue = self.script.cue(report.event)
            if taken and not cues:
                break
            if taken and cue.play:
                if not self.script.joins([each.event for each in taken], report.event):
                    break
            elif taken and is_heading(report):
                break
            taken.append(report)
            if cue.play:
                cues.append(cue)
        return tuple(taken), cues

    def _timing(self, reports: Sequence[Report], cues: Sequence[Cue]) -> tuple[float, bool]:
        """How long it takes, and whether it then waits for a click."""
        if not cues:
            return 0, False
        audience = (self.script.audience(self._view, report.event) for report in reports)
        is_watched = any(seat in self.people for seats in audience for seat in seats)
        pace = self.app.pace * (1 if is_watched else self.bots_pace)
        seconds = max(cue.seconds for cue in cues) * pace
        return seconds, is_watched and any(cue.waits for cue in cues)

    def _pass(self, reports: Sequence[Report]) -> None:
        is_laid_open = self._truth().is_open != self.is_open  # its lines would spoil the ending
        self.reports += [Report(report.event) for report in reports] if is_laid_open else reports
        self._done += len(reports)

    def _rest(self, truth: Truth) -> None:
        if truth.is_open != self.is_open:  # the game's end lays its secrets open
            self.reports = list(truth.reports)
        self._view, self.viewer, self.is_open = truth.view(), truth.viewer, truth.is_open

    def _sound(self, cues: Sequence[Cue]) -> None:
        for sound in {cue.sound for cue in cues if cue.sound}:
            self.app.sounds.play(sound)

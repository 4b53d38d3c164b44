"""Which play shows each event."""

from collections.abc import Collection, Iterator, Sequence

from game.core.events import Event
from game.ui.table.beat import Beat
from game.ui.table.cues import Cue
from game.ui.table.director import Director
from game.ui.toolkit.canvas import Canvas
from game.ui.wars.armies.forces import Forces
from game.ui.wars.battle import cues as battles
from game.ui.wars.playback import (
    following,
    holdings,
    markers,
    moments,
    on_the_map,
    preparing,
    sight,
)
from game.ui.wars.presenter import WarsPresenter
from game.wars.model.table import Table


class WarsDirector(Director[Table]):
    presenter: WarsPresenter

    @property
    def forces(self) -> Forces:
        return self.presenter.pieces.forces

    def prepare(self, view: Table) -> None:
        preparing.prepare(view)

    def begin(self, beat: Beat[Table]) -> None:
        self.forces.lay_out(beat.before, beat.after)

    def errands(self, ui: Canvas, beat: Beat[Table], then: Table) -> Iterator[None]:
        yield from preparing.figures(ui, self.forces, beat, then)
        yield from preparing.summary(ui, then)
        yield from preparing.mats(ui, self.presenter, then)

    def follow(self, view: Table, event: Event) -> None:
        following.follow(view, event)

    def cue(self, event: Event) -> Cue:
        stage = self.presenter.battle
        return battles.cue(stage, event) or battles.staged(stage, event, self._usual_cue(event))

    def _usual_cue(self, event: Event) -> Cue:
        return (
            on_the_map.cue(self.forces, event)
            or holdings.cue(event)
            or markers.cue(event)
            or moments.cue(self, self.forces, event)
            or super().cue(event)
        )

    def joins(self, earlier: Sequence[Event], event: Event) -> bool:
        return (
            battles.joins(earlier, event)
            or on_the_map.joins(earlier, event)
            or holdings.joins(earlier, event)
            or moments.joins(earlier, event)
        )

    def look_at(self, beat: Beat[Table]) -> None:
        sight.bring_into_sight(self.forces, beat)

    def is_midway(self, event: Event) -> bool:
        return battles.is_midway(event)

    def audience(self, view: Table, event: Event) -> Collection[int]:
        if moments.is_for_all(event):
            return view.seats
        return (
            battles.audience(view, event)
            or on_the_map.audience(event)
            or super().audience(view, event)
        )


DIRECTOR = WarsDirector

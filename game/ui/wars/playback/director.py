"""Which play shows each event."""

from collections.abc import Collection, Sequence

from game.core.events import Event
from game.ui.table.cues import Cue
from game.ui.table.director import Director
from game.ui.wars.playback import following, moments
from game.ui.wars.presenter import WarsPresenter
from game.wars.model.table import Table


class WarsDirector(Director[Table]):
    presenter: WarsPresenter

    def follow(self, view: Table, event: Event) -> None:
        following.follow(view, event)

    def cue(self, event: Event) -> Cue:
        return moments.cue(self, event) or super().cue(event)

    def joins(self, earlier: Sequence[Event], event: Event) -> bool:
        return moments.joins(earlier, event)

    def audience(self, view: Table, event: Event) -> Collection[int]:
        return view.seats if moments.is_for_all(event) else super().audience(view, event)


DIRECTOR = WarsDirector

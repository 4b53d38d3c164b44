"""Which play shows each event."""

from game.cattan import events
from game.cattan.events import Why
from game.cattan.table import Table
from game.core.events import Event
from game.ui.cattan.presenter import CattanPresenter
from game.ui.table.cues import Cue
from game.ui.table.director import Director


class CattanDirector(Director[Table]):
    presenter: CattanPresenter

    def follow(self, view: Table, event: Event) -> None:
        pass

    def cue(self, event: Event) -> Cue:
        match event:
            case events.RobberMoved(why=Why.CTHULHU):
                return Cue("awaken", 1.2, has_banner=True)
            case events.TileSank():
                return Cue("deluge", has_banner=True)
            case events.Offered() | events.Replied():
                return Cue(seconds=0)  # the panel shows them all at once
            case events.Traded() if event.hits:
                return Cue("place", has_banner=True)
            case events.TitlePassed() | events.Placed(why=Why.SPLINTER):
                return Cue(has_banner=True)
            case events.Placed(why=Why.CTHULHU):
                return Cue()
            case events.Placed() | events.RobberMoved() | events.Played():
                return Cue("place")
        return super().cue(event)


DIRECTOR = CattanDirector

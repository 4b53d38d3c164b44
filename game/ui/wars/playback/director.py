"""Which play shows each event."""

from game.core.events import Event
from game.ui.table.cues import Cue
from game.ui.table.director import Director
from game.ui.wars.playback import following
from game.ui.wars.presenter import WarsPresenter
from game.wars.model.events import Acted, Awakened, Marched, SideRolled
from game.wars.model.table import Table


class WarsDirector(Director[Table]):
    presenter: WarsPresenter

    def follow(self, view: Table, event: Event) -> None:
        following.follow(view, event)

    def cue(self, event: Event) -> Cue:
        match event:
            case SideRolled():
                return Cue("battle", 1.4, True, tuple(sorted(event.faces, reverse=True)))
            case Awakened():
                return Cue("awaken", 1.2, has_banner=True)
            case Acted(quiet=False) | Marched():
                return Cue("place")
        return super().cue(event)


DIRECTOR = WarsDirector

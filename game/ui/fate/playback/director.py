"""Which play shows each event."""

from game.core.events import Announced, Event, Noted
from game.fate import events as fate_events
from game.fate.position import Position
from game.ui.fate.presenter import FatePresenter
from game.ui.table.cues import Cue
from game.ui.table.director import Director

# A hidden card comes to light, perhaps while the others are looking away.
_ANNOUNCED = (fate_events.SpellCast, fate_events.CurseStruck)
# What sounds like a piece being put down.
_PUT_DOWN = (
    Noted,
    fate_events.GodChosen,
    fate_events.FatePieceMoved,
    fate_events.Shifted,
    fate_events.FigurePlaced,
    fate_events.Readied,
    fate_events.Discarded,
    fate_events.Gained,
    fate_events.Lost,
    fate_events.MonsterTaken,
    fate_events.DieTurned,
    fate_events.Regressed,
    fate_events.SignGained,
    fate_events.SignsRemoved,
)


class FateDirector(Director[Position]):
    presenter: FatePresenter

    def follow(self, view: Position, event: Event) -> None:
        pass

    def cue(self, event: Event) -> Cue:
        if isinstance(event, fate_events.MonsterSummoned):
            return Cue("awaken", 1.2, has_banner=True)
        if isinstance(event, _ANNOUNCED):
            return Cue(seconds=0.9, has_banner=True)
        if isinstance(event, _PUT_DOWN) and not isinstance(event, Announced):
            return Cue("place")
        return super().cue(event)


DIRECTOR = FateDirector

"""Which play shows each event, for how long, and which events are shown together."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from game.cattan import events
from game.cattan.events import Why
from game.cattan.table import Table
from game.core.data import NOBODY
from game.core.events import Announced, Ended, Ending, Event, Rolled
from game.ui.cattan.playback import building, dealing, ending, following, rolling, wrecking
from game.ui.cattan.playback.showing import Showing
from game.ui.cattan.presenter import CattanPresenter
from game.ui.table.beat import Beat
from game.ui.table.cues import Cue, Play
from game.ui.table.director import Director
from game.ui.toolkit.canvas import Canvas

E = TypeVar("E", bound=Event)


class CattanDirector(Director[Table]):
    presenter: CattanPresenter

    def prepare(self, view: Table) -> None:
        self.presenter.terrains = view.state.terrains

    def follow(self, view: Table, event: Event) -> None:
        following.follow(view, event)

    def _play(self, draw: Callable[[Canvas, Showing, E], None], event: E) -> Play:
        def play(ui: Canvas, beat: Beat[Table]) -> None:
            draw(ui, Showing(beat, self.presenter.lens, self), event)

        return play

    def cue(self, event: Event) -> Cue:
        own = self._of_cards(event) or self._of_island(event) or self._of_end(event)
        return own or super().cue(event)

    def _of_cards(self, event: Event) -> Cue | None:
        match event:
            case Rolled():
                play, seconds = self._play(rolling.roll, event), rolling.ROLL_SECONDS
                return Cue(
                    "dice",
                    seconds,
                    has_banner=True,
                    play=play,
                    lands=rolling.ROLL_LANDS,
                    is_big=True,
                )
            case events.Produced():
                play = self._play(rolling.harvest, event)
                return Cue("card", rolling.HARVEST_SECONDS, play=play, lands=rolling.HARVEST_LANDS)
            case events.Gained():
                return Cue("card", 0.6, play=self._play(dealing.gain, event), lands=0.8)
            case events.Paid():
                return Cue(seconds=0.4, play=self._play(dealing.pay, event), lands=0.9)
            case events.Offered() | events.Replied():
                return Cue(seconds=0)  # the panel shows them all at once
            case Announced() if event.seat != NOBODY:
                return Cue(
                    seconds=0.6,
                    has_banner=True,
                    play=self._play(dealing.find_no_taker, event),
                    lands=0,
                )
            case events.Traded():
                play, is_deal = self._play(dealing.trade, event), bool(event.hits)
                return Cue(
                    "card", 1.1 if is_deal else 0.7, has_banner=is_deal, play=play, lands=0.8
                )
            case events.Taken():
                return Cue("card", 1.1, play=self._play(dealing.take, event), lands=0.8)
            case events.Bought():
                return Cue("card", 0.8, play=self._play(dealing.buy, event), lands=0.9)
            case events.Played():
                return Cue("card", 1.3, play=self._play(dealing.play_card, event), lands=0.05)
            case events.Measured():
                return Cue(seconds=0.3, play=self._play(dealing.measure, event), lands=0.1)
            case events.TitlePassed():
                play = self._play(dealing.pass_title, event)
                return Cue("chime", 1.5, has_banner=True, play=play, lands=0.6, is_big=True)
        return None

    def _of_island(self, event: Event) -> Cue | None:
        match event:
            case events.Placed(why=Why.CTHULHU):
                return Cue(play=self._play(wrecking.leave_village, event), lands=0.1)
            case events.Placed(why=Why.SPLINTER):
                play = self._play(building.place, event)
                return Cue("place", 1.5, has_banner=True, play=play, lands=0.4)
            case events.Placed():
                return Cue("place", 0.75, play=self._play(building.place, event), lands=0.6)
            case events.RobberMoved(why=Why.CTHULHU):
                play = self._play(wrecking.awaken, event)
                return Cue("awaken", 1.6, has_banner=True, play=play, lands=0.92, is_big=True)
            case events.RobberMoved():
                return Cue("step", 0.9, play=self._play(building.move_robber, event), lands=0.7)
            case events.Struck():
                return Cue(seconds=0.6, play=self._play(wrecking.strike, event))
            case events.Removed(why=Why.DELUGE):
                return Cue(play=self._play(wrecking.drown, event), lands=0.1)
            case events.Removed():
                return Cue("ruin", 1.1, play=self._play(wrecking.smash, event), lands=0.4)
            case events.TileSank():
                play = self._play(wrecking.flood, event)
                return Cue("deluge", 2.2, has_banner=True, play=play, lands=0.5, is_big=True)
        return None

    def _of_end(self, event: Event) -> Cue | None:
        match event:
            case events.IslandSank():
                return Cue(play=self._play(ending.sink_island, event))
            case Ended():
                is_drowned = event.ending is Ending.DROWNED
                sound = "gurgle" if is_drowned else "victory" if event.winners else "defeat"
                play, lands = self._play(ending.end, event), ending.REVEALED
                return Cue(
                    sound, ending.SECONDS, play=play, lands=ending.SUNK if is_drowned else lands
                )
        return None

    def joins(self, earlier: Sequence[Event], event: Event) -> bool:
        first = earlier[0]
        match first, event:
            case Rolled(why=""), events.Produced() | Announced():
                return True
            case events.Paid(why=Why.DISCARD), events.Paid(why=Why.DISCARD):
                return first.seat == event.seat
            case events.Paid(why=Why.BUILDING | Why.PURCHASE), events.Placed() | events.Bought():
                return len(earlier) == 1
            case events.Placed(why=Why.SET_UP), events.Gained():
                return True
            case events.Taken(why=Why.MONOPOLY), events.Taken(why=Why.MONOPOLY):
                return True
            case events.Struck(), events.Removed(why=Why.CTHULHU):
                return len(earlier) == 1
            case events.Struck() | events.Removed(), events.Placed(why=Why.CTHULHU):
                return True
            case events.TileSank(), events.Removed(why=Why.DELUGE):
                return True
            case events.IslandSank(), Ended():
                return True
        return isinstance(event, events.Measured)

    def holds_up(self, event: Event, asked: int) -> bool:
        """Never what that seat has chosen to do, nor what comes of it for the others."""
        match event:
            case events.PlacementBegan() | events.RobberMoved():
                return event.seat != asked
            case events.Measured() | events.TitlePassed() | events.Placed(why=Why.CTHULHU):
                return False
        return super().holds_up(event, asked)

    def audience(self, view: Table, event: Event) -> Collection[int]:
        return [*super().audience(view, event), *event.hits]


DIRECTOR = CattanDirector

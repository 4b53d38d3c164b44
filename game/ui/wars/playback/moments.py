"""The cues of Power, Doom and Elder Signs, of the phases, of an Awakening and of the end."""

from collections.abc import Sequence
from functools import partial

from game.core.events import Ended, Event
from game.ui.table.cues import Cue
from game.ui.table.director import Director
from game.ui.wars.armies.forces import Forces
from game.ui.wars.playback import awakening, counters, ending, summaries
from game.wars.model import events
from game.wars.model.state import DoomSource
from game.wars.model.table import Table
from game.wars.model.units import PRISON
from game.wars.phases.movement import MOVE


def cue(director: Director[Table], forces: Forces, event: Event) -> Cue | None:
    match event:
        case events.Gathered():
            play = partial(summaries.gather, event=event, director=director)
            return Cue("coin", 2.6, play=play, lands=0.5, is_big=True)
        case events.Gained(source=DoomSource.GATES):
            play = partial(summaries.doom, event=event, director=director)
            return Cue("ritual", 2.4, play=play, lands=0.55, is_big=True)
        case events.Paid(why=MOVE.id):  # no pause in a draft: the whole price shows as it marches
            return Cue(seconds=0, play=partial(counters.count, event=event))
        case events.Paid() | events.Gained() | events.SignsDrawn() | events.SignDiscarded():
            seconds = 0.9 if counters.is_by_an_ability(event) else 0.5  # its name has to be read
            return Cue(seconds=seconds, play=partial(counters.count, event=event), lands=0.5)
        case events.Revealed():
            play = partial(ending.reveal, event=event, director=director)
            return Cue("reveal", 1.8, play=play, lands=0.8, is_big=True)
        case events.Awakened():
            play = partial(awakening.awaken, event=event, director=director, forces=forces)
            return Cue("awaken", 2.4, has_banner=True, play=play, is_big=True)
        case Ended():
            play = partial(ending.end, event=event, director=director, forces=forces)
            sound = "victory" if event.winners else "defeat"
            return Cue(sound, ending.seconds_of(event), play=play, is_big=True)
    return None


def joins(earlier: Sequence[Event], event: Event) -> bool:
    first = earlier[0]
    if summaries.is_summed_up(event):
        return isinstance(first, events.PhaseOpened) or any(map(summaries.is_summed_up, earlier))
    if any(isinstance(each, events.Gathered) for each in earlier):
        is_released = isinstance(event, events.Removed) and event.origin == PRISON
        return is_released or isinstance(event, events.RestSet | counters.Counted)
    if isinstance(event, events.Awakened):
        return any(isinstance(each, events.Placed) and each.kind == event.kind for each in earlier)
    return isinstance(event, counters.Counted)


def is_for_all(event: Event) -> bool:
    return isinstance(event, events.Revealed) or summaries.is_summed_up(event)

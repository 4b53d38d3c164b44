"""The cues of all that happens to the pieces, and which of those events make one deed."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import TypeVar

from game.core.events import Event
from game.ui.table.beat import Beat
from game.ui.table.cues import Cue
from game.ui.toolkit.canvas import Canvas
from game.ui.wars.armies.forces import Forces
from game.ui.wars.playback import deeds, in_place, losses, travels
from game.wars.model import events
from game.wars.model.pieces import PIECES
from game.wars.model.table import Table
from game.wars.model.units import ASIDE, KINDS, PRISON
from game.wars.phases.battle import BATTLE

E = TypeVar("E", bound=Event)
_Journey = events.Moved | events.Placed | events.Removed
_OfAKeeper = events.KeeperSet | events.GateTaken
_OfAPiece = events.PiecePlaced | events.PieceRemoved | events.GateMoved
_SpeaksForItself = events.Awakened | events.Gathered | events.Retreated
_Deed = (
    events.Acted
    | events.Started
    | events.Marched
    | events.ChangedHands
    | events.DormancySet
    | _Journey
    | _OfAKeeper
    | _OfAPiece
)


def cue(forces: Forces, event: Event) -> Cue | None:
    def made(
        sound: str,
        seconds: float,
        play: Callable[[Canvas, Beat[Table], E, Forces], None],
        event: E,
        lands: float = 0.7,
    ) -> Cue:
        def play_and_name(ui: Canvas, beat: Beat[Table]) -> None:
            if not _is_staged_elsewhere(beat, event):
                play(ui, beat, event, forces)
            told = _to_name(beat)
            if told and event is told[-1]:  # last, so that it lies over the rest
                deeds.name(ui, beat, told, forces)

        return Cue(sound, seconds, play=play_and_name, lands=lands)

    match event:
        case events.Acted(quiet=False):
            return made("", 0.65, _name_alone, event, lands=0.5)
        case events.Marched():
            return made("", 0.5, travels.march, event)
        case events.Moved():
            is_far = forces.is_through_seam(event.origin, event.place)
            return made("step", 1.4 if is_far else 0.75, travels.move, event, lands=0.75)
        case events.Placed():
            return made("place", 0.7, travels.place, event)
        case events.Removed() if event.to == PRISON:
            return replace(made("capture", 1.8, losses.capture, event, lands=0.95), is_big=True)
        case events.Removed() if event.fate and event.origin not in ASIDE:
            return made("kill", 0.9, losses.fall, event, lands=0.9)
        case events.Removed():
            return made("", 0.68, losses.go_back, event, lands=0.85)
        case events.GateMoved():
            return made("gate", 1.0, travels.move_gate, event, lands=0.8)
        case events.PiecePlaced():
            is_gate = event.piece in PIECES and PIECES[event.piece].is_gate
            sound = "gate" if is_gate else "place"
            return made(sound, 0.7, in_place.build, event, lands=0.6)
        case events.PieceRemoved():
            return made("ruin", 0.8, in_place.raze, event, lands=0.8)
        case events.KeeperSet() | events.GateTaken():
            return made("", 0.5, in_place.change_keeper, event, lands=0.6)
        case events.ChangedHands():
            return made("chime", 0.8, in_place.change_hands, event)
        case events.DormancySet():
            return made("", 0.7, in_place.doze, event, lands=0.5)
        case events.Started():
            return made("", 1.0, in_place.start, event)
    return None


def _name_alone(ui: Canvas, beat: Beat[Table], event: Event, forces: Forces) -> None:
    """Its effects have events of their own."""


def _is_staged_elsewhere(beat: Beat[Table], event: Event) -> bool:
    awakened = {each.kind for each in beat.all(events.Awakened)}
    return isinstance(event, events.Placed) and event.kind in awakened


def _to_name(beat: Beat[Table]) -> list[Event]:
    """Nothing, where the beat has words of its own."""
    if any(isinstance(event, _SpeaksForItself) for event in beat.events):
        return []
    told: list[Event] = [event for event in beat.events if isinstance(event, _Deed)]
    return [event for event in told if not (isinstance(event, events.Acted) and event.quiet)]


def joins(earlier: Sequence[Event], event: Event) -> bool:
    """All that one Action or ability does on the map, so long as no piece changes twice."""
    if not isinstance(event, _Deed) or isinstance(event, events.Acted | events.Started):
        return False
    first = earlier[0]
    if not isinstance(first, _Deed | events.Paid) or first.why == BATTLE.id:
        return False
    is_a_god = isinstance(event, events.Placed) and KINDS[event.kind].great
    if is_a_god and any(isinstance(each, events.Removed) for each in earlier):
        return False  # or its Awakening would hide what was given up for it
    if isinstance(event, _OfAKeeper) and event.seat == first.seat:
        return True
    is_same_deed = event.why == first.why and (bool(event.why) or event.seat == first.seat)
    return is_same_deed and not any(_is_of_same_piece(each, event) for each in earlier)


def _is_of_same_piece(earlier: Event, event: Event) -> bool:
    if isinstance(earlier, _Journey) and isinstance(event, _Journey):
        return earlier.unit == event.unit
    if isinstance(earlier, _OfAPiece) and isinstance(event, _OfAPiece):
        return earlier.place == event.place
    return False


def audience(event: Event) -> Collection[int]:
    """Whoever is hit sees it too."""
    return (event.seat, *event.hits) if isinstance(event, _Deed) else ()

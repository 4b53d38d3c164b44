"""When the stage steps aside, because the map is needed."""

from game.core.events import Event
from game.core.questions import Question
from game.ui.table.beat import Beat
from game.ui.wars.battle.scene import Scene
from game.wars.model import events
from game.wars.model.moves import Spot
from game.wars.model.table import Table

# The events whose own plays are on the map.
ON_THE_MAP = (
    events.Moved,
    events.Placed,
    events.Removed,
    events.ChangedHands,
    events.DormancySet,
    events.PiecePlaced,
    events.PieceRemoved,
    events.GateMoved,
    events.KeeperSet,
    events.GateTaken,
)


def question_needs_map(question: Question | None, scene: Scene) -> bool:
    options = question.options if question else ()
    targets = {target for option in options for target in option.move.at}
    if not targets:
        return scene.is_scattering
    return not targets <= {fighter.chip for fighter in scene.fighters.values()}


def beat_needs_map(beat: Beat[Table], scene: Scene) -> bool:
    """The stage shows units that come into the area or leave it, but nothing else of the map."""
    if scene.is_scattering:
        return True
    touched = {place for event in beat.events for place in _places(event)}
    return bool(touched) and scene.area not in touched


def _places(event: Event) -> list[int]:
    if not isinstance(event, ON_THE_MAP):
        return []
    places = [spot.place for spot in event.at if isinstance(spot, Spot)]
    return [*places, event.origin] if isinstance(event, events.Moved) else places

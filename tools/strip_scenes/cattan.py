"""The big moments of Cthulhu Cattan."""

from game.cattan import events
from game.cattan.events import Why
from game.core.events import Ended, Ending, Event, Rolled
from game.core.game import AnyGame
from tools.strip_scenes.scene import Scene, Test

_CLASSIC = {"rules": "classic"}


def _is(kind: type[Event], why: str | None = None) -> Test:
    return lambda game, event: isinstance(event, kind) and why in (None, event.why)


def _ends(ending: Ending) -> Test:
    return lambda game, event: isinstance(event, Ended) and event.ending is ending


def _yields_well(game: AnyGame, event: Event) -> bool:
    return isinstance(event, events.Produced) and sum(event.cards) > 2


def _deals(game: AnyGame, event: Event) -> bool:
    return isinstance(event, events.Traded) and bool(event.hits)


SCENES = {
    "cattan-roll": Scene("cattan", 4, 7, _yields_well, begins=_is(Rolled)),
    "cattan-building": Scene("cattan", 4, 7, _is(events.Placed, Why.BUILDING)),
    "cattan-trade": Scene("cattan", 4, 7, _deals),
    "cattan-title": Scene("cattan", 4, 7, _is(events.TitlePassed)),
    "cattan-monopoly": Scene(
        "cattan", 4, 7, _is(events.Taken, Why.MONOPOLY), begins=_is(events.Played)
    ),
    "cattan-robber": Scene(
        "cattan", 4, 7, _is(events.Taken, Why.ROBBER), _is(events.RobberMoved), options=_CLASSIC
    ),
    "cattan-destruction": Scene(
        "cattan", 4, 7, _is(events.Placed, Why.CTHULHU), begins=_is(events.RobberMoved)
    ),
    "cattan-deluge": Scene("cattan", 4, 7, _is(events.Removed, Why.DELUGE), level="random"),
    "cattan-ending-temple": Scene("cattan", 4, 7, _ends(Ending.POINTS)),
    "cattan-ending-classic": Scene("cattan", 6, 7, _ends(Ending.POINTS), options=_CLASSIC),
    "cattan-ending-drowned": Scene("cattan", 3, 1, _ends(Ending.DROWNED), level="random"),
}

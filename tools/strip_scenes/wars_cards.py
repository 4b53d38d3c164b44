"""What comes to a faction's card in Cthulhu Wars, and what moves on the tracks."""

from game.core.data import NOBODY
from game.core.events import Event
from game.core.game import AnyGame
from game.wars.model import events
from tools.strip_scenes.scene import Scene, Test


def _any(kind: type[Event]) -> Test:
    return lambda game, event: isinstance(event, kind)


def _token_falls(game: AnyGame, event: Event) -> bool:
    return isinstance(event, events.Marked) and event.seat == NOBODY and 1 < event.value < 12


SCENES = {
    "spellbook": Scene("wars", 5, 7, _any(events.BookTaken)),
    "spellbook-used": Scene("wars", 5, 7, _any(events.BookTurned)),
    "loyalty-card": Scene("wars", 5, 7, _any(events.CardGained)),
    "loan": Scene("wars", 5, 7, _any(events.LoansSet)),
    "ritual-marker": Scene("wars", 5, 7, _any(events.RitualMarkerMoved)),
    "watcher-token": Scene("wars", 5, 7, _token_falls),
}

"""What happens to the pieces on the map of Cthulhu Wars."""

from game.core.events import Event
from game.core.game import AnyGame
from game.wars.model import events
from game.wars.model.table import Table
from game.wars.model.units import PRISON
from game.wars.phases.battle import BATTLE
from tools.strip_scenes.scene import Scene


def _crosses_the_seam(game: AnyGame, event: Event) -> bool:
    if not isinstance(event, events.Marched) or not isinstance(game, Table):
        return False
    legs = [leg for leg in event.legs if leg.origin in game.on_board and leg.to in game.on_board]
    xs = [(game.areas[leg.origin].units[0], game.areas[leg.to].units[0]) for leg in legs]
    return len(xs) > 1 and any(abs(a - b) > game.board.size[0] / 2 for a, b in xs)


def _is_captured(game: AnyGame, event: Event) -> bool:
    return isinstance(event, events.Removed) and event.to == PRISON


def _falls(game: AnyGame, event: Event) -> bool:
    is_lost = isinstance(event, events.Removed) and event.fate is not None
    is_calm = isinstance(game, Table) and not game.battle and event.why != BATTLE.id
    return is_lost and is_calm and event.seat not in event.hits


def _is_built(game: AnyGame, event: Event) -> bool:
    return isinstance(event, events.PiecePlaced) and game.rounds > 1


def _gate_moves(game: AnyGame, event: Event) -> bool:
    return isinstance(event, events.GateMoved)


def _leaves_the_map(game: AnyGame, event: Event) -> bool:
    return isinstance(event, events.Moved) and event.place < 0


SCENES = {
    "move-across-the-seam": Scene("wars", 4, 1, _crosses_the_seam),
    "capture": Scene("wars", 4, 1, _is_captured),
    "unit-falls": Scene("wars", 5, 1, _falls),
    "gate-built": Scene("wars", 4, 1, _is_built),
    "gate-moved": Scene("wars", 6, 1, _gate_moves),
    "move-off-the-map": Scene("wars", 6, 1, _leaves_the_map),
}

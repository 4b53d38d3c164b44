"""Battles, and the Watcher."""

from game.core.events import Event, Noted, Rolled
from game.core.game import AnyGame
from game.wars.model.events import Awakened, BattleDeclared, BattleEnded, LeftBattle, Moved
from game.wars.model.table import Table
from game.wars.phases.battle import BATTLE
from game.wars.yuggoth.watcher import ASLEEP_ON, TOKEN, WAKING, WATCHER, awake
from tools.strip_scenes.scene import Scene, Test


def _is(kind: type[Event], why: str) -> Test:
    return lambda game, event: isinstance(event, kind) and event.why == why


def _acts_on_a_large_army(game: AnyGame, event: Event) -> bool:
    if not isinstance(event, LeftBattle) or event.why == BATTLE.id:
        return False
    return bool(game.state.battles) and all(len(s.units) > 1 for s in game.state.battles[-1].sides)


def _wakes_by_the_die(game: AnyGame, event: Event) -> bool:
    assert isinstance(game, Table)
    return (
        _is(Rolled, WAKING.id)(game, event) and game.mark(TOKEN) == ASLEEP_ON and bool(awake(game))
    )


_BEGINS, _ENDS = _is(BattleDeclared, BATTLE.id), _is(BattleEnded, BATTLE.id)
SCENES = {
    "battle-with-an-ability": Scene("wars", 5, 1, _acts_on_a_large_army, _BEGINS, _ENDS),
    "watcher-attack": Scene("wars", 5, 1, _is(Noted, WATCHER.id), _is(Moved, WAKING.id), _ENDS),
    "watcher-rising": Scene("wars", 5, 1, _wakes_by_the_die, ends=_is(Awakened, WATCHER.id)),
}

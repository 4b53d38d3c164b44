"""The moments of Fate of the Elder Gods."""

from game.core.events import Announced, Ended, Ending, Event, Rolled
from game.core.game import AnyGame
from game.fate import events
from game.fate.state import Rule
from tools.strip_scenes.scene import Scene, Test


def _is(kind: type[Event], why: str = "", after_round: int = 2) -> Test:
    def test(game: AnyGame, event: Event) -> bool:
        return isinstance(event, kind) and why in ("", event.why) and game.rounds > after_round

    return test


def _ends(ending: Ending) -> Test:
    return lambda game, event: isinstance(event, Ended) and event.ending is ending


def _advances_far(game: AnyGame, event: Event) -> bool:
    return isinstance(event, events.Advanced) and event.by > 2


def _hits_a_rival(game: AnyGame, event: Event) -> bool:
    is_a_spell = isinstance(event, events.Shifted) and event.why.startswith("spells.")
    return is_a_spell and event.hits not in ((), (event.seat,))


def _sweeps(game: AnyGame, event: Event) -> bool:
    return isinstance(event, events.Shifted) and event.n > 2 and not event.why


SCENES = {
    "fate-move": Scene("fate", 4, 1, _sweeps),
    "fate-spell": Scene("fate", 4, 1, _hits_a_rival, _is(events.SpellCast, after_round=0)),
    "fate-monster": Scene("fate", 3, 1, _is(events.MonsterSummoned)),
    "fate-rite": Scene("fate", 4, 1, _advances_far, _is(Rolled, Rule.RITE, 0)),
    "fate-raid": Scene("fate", 4, 1, _is(events.SignGained), _is(Announced, Rule.RAID)),
    "fate-curse-laid": Scene("fate", 4, 1, _is(events.Cursed)),
    "fate-curse-strikes": Scene("fate", 4, 1, _is(events.CurseStruck)),
    "fate-ending-summoned": Scene("fate", 4, 1, _ends(Ending.SUMMONED)),
    "fate-ending-sealed": Scene("fate", 4, 1, _ends(Ending.SEALED), level="random"),
    "fate-ending-solo-summoned": Scene("fate", 1, 1, _ends(Ending.SUMMONED)),
    "fate-ending-solo-sealed": Scene("fate", 1, 1, _ends(Ending.SEALED), level="random"),
}

"""The reasons for which a person is asked about a reaction, under the usual standing order."""

from game.core.questions import Threat
from game.core.words import listed
from game.wars.abilities import windows
from game.wars.model.moves import Spot
from game.wars.model.table import Table
from game.wars.model.units import CULTIST, Unit
from game.wars.phases.actions import may_capture, rank


def _hunters(game: Table, cultist: Unit) -> list[int]:
    owner, area = cultist.owner, cultist.place
    prey = [unit for unit in game.units(owner, area) if unit.kind.type == CULTIST]
    return [
        rival
        for rival in game.rivals_in(owner, area)
        if may_capture(game, rival, owner, area) and windows.PREY.of(game, rival, prey)
    ]


def is_hunted(game: Table, cultist: Unit) -> bool:
    """Whether a rival with a turn to come could Capture it."""
    return any(map(game.can_take_turn, _hunters(game, cultist)))


def capture(game: Table, cultist: Unit, is_timely: bool = True) -> tuple[Threat, ...]:
    """It is the same threat until the hunters, or the number of Cultists there, change."""
    area, hunters = cultist.place, _hunters(game, cultist)
    if not hunters:
        return ()
    prey = sum(unit.kind.type == CULTIST for unit in game.units(cultist.owner, area))
    ranks = [(hunter, rank(game.units(hunter, area))) for hunter in hunters]
    ready = [game.name(hunter) for hunter in hunters if game.can_take_turn(hunter)]
    text = f"{listed(ready, 'or')} could Capture in {game.where(area)}." if ready else ""
    id_ = f"capture/{area}/{prey}/{ranks}"
    return (Threat(id_, text, (Spot(area),), is_timely and bool(ready)),)


def this_round(game: Table, what: str, text: str) -> tuple[Threat, ...]:
    """A moment that comes once in a round."""
    return (Threat(f"{what}/{game.state.round}", text),)


def last_chance(game: Table) -> tuple[Threat, ...]:
    return this_round(game, "last", "The Action Phase is about to end.")

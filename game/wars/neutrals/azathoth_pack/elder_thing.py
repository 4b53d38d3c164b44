"""The Elder Thing (NM-17, NM-18)."""

from functools import cache

from game.core.data import NOBODY
from game.wars.abilities import windows
from game.wars.model.battles import Battle, BattleStep
from game.wars.model.stages import Stage
from game.wars.model.table import Table
from game.wars.model.terms import TERMS
from game.wars.model.units import MONSTER, Kind, Unit, places
from game.wars.neutrals.azathoth_pack import PACK
from game.wars.neutrals.purchases import for_sale

ELDER_THING = Kind("elder-thing", "Elder Thing", MONSTER, 2, 2, neutral=True, leads=True)
CARD = for_sale(PACK, ELDER_THING, 3)
MIND_CONTROL = CARD.card(
    "mind-control",
    "Mind Control",
    "An enemy Great Old One is without its own ability, and any spellbook that builds on it, "
    "while an Elder Thing is in its area. Its Combat is unchanged.",
)
_ALWAYS = CARD.rule(part_of=MIND_CONTROL)  # so that a block ends even if the card is gone


@cache
def abilities_of(god: Kind) -> list[str]:
    return [term.id for term in TERMS.values() if term.god is god]


def _controlled(game: Table, seat: int) -> list[Unit]:
    """The enemy gods beside this seat's Elder Things."""
    areas = places(game.counted(game.mapped(seat, ELDER_THING)))
    gods = [unit for area in areas for unit in game.at(area) if unit.kind.great]
    return [god for god in gods if god.owner not in (seat, NOBODY)]


# Early, since an ability that works on arrival must be lost first.
@MIND_CONTROL.on(windows.CHANGED, Stage.EARLY)
def take_hold(game: Table, seat: int) -> None:
    for god in _controlled(game, seat):
        blocked = game[god.owner].blocked.get(MIND_CONTROL.id, [])
        if new := [id_ for id_ in abilities_of(god.kind) if id_ not in blocked]:
            game.set_blocks(god.owner, MIND_CONTROL, blocked + new)
            text = f"{god.name} loses {TERMS[new[0]].name}."
            game.say(NOBODY, text, god.place, hits=(god.owner,))


def _let_go(game: Table, victim: int, gods: list[Unit]) -> None:
    """Of all this seat's gods but these."""
    still = [id_ for god in gods if god.owner == victim for id_ in abilities_of(god.kind)]
    blocked = game[victim].blocked[MIND_CONTROL.id]
    game.set_blocks(victim, MIND_CONTROL, [id_ for id_ in blocked if id_ in still])
    for kind in dict.fromkeys(unit.kind for unit in game.in_play(victim) if unit.kind.great):
        if freed := [id_ for id_ in abilities_of(kind) if id_ in blocked and id_ not in still]:
            game.say(NOBODY, f"{kind.name} has {TERMS[freed[0]].name} again.")


# Only once an effect is over, so that a god who dies with the Elder Thing dies without its ability.
@_ALWAYS.on(windows.POSITIONS, Stage.EARLY)
def settle(game: Table, _: int) -> None:
    if game.battle and game.battle.step is not BattleStep.BEFORE:
        return
    holders = [seat for seat in game.seats if MIND_CONTROL.holds(game, seat)]
    for seat in holders:
        take_hold(game, seat)  # one that was hidden from a Battle counts again without moving
    if victims := [seat for seat in game.seats if MIND_CONTROL.id in game[seat].blocked]:
        gods = [god for seat in holders for god in _controlled(game, seat)]
        for victim in victims:
            _let_go(game, victim, gods)
        windows.CHANGED.all(game)


@_ALWAYS.on(windows.DECLARED, Stage.EARLY)
def between_battles(game: Table, _: int, battle: Battle) -> None:
    """One Action may hold two."""
    settle(game, NOBODY)

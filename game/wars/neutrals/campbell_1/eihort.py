"""Eihort (IG2-22, IG2-23)."""

from collections.abc import Iterator
from functools import partial

from game.core.data import NOBODY
from game.core.questions import Flow
from game.core.words import count, tallied
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import pick_units
from game.wars.model.battles import Loss
from game.wars.model.table import Table
from game.wars.model.units import CULTIST, GREAT_OLD_ONE, POOL, Kind, Unit
from game.wars.neutrals.campbell_1 import PACK
from game.wars.neutrals.independents import earn, independent, requirement, spellbook

EIHORT = Kind("eihort", "Eihort", GREAT_OLD_ONE, 4, 0, text="Independent.", neutral=True)
BROOD = Kind(
    "brood",
    "Brood",
    CULTIST,
    1,
    1,
    text="A Cultist, but no Acolyte. It cannot Move, and only Pains and enemies shift it.",
    neutral=True,
    token=True,
    stubborn=True,
)
CARD = independent(PACK, {EIHORT: 1, BROOD: 6})
THE_BROOD = CARD.card(
    "eihorts-brood",
    "The Brood",
    "As he awakens, your Acolytes in play become Brood, of which there are six: Cultists with "
    "Combat 1 that cannot Move.",
)
BARGAIN = spellbook(
    CARD,
    "unclean-bargain",
    "Unclean Bargain",
    "Earned with 3 Acolytes in play. In each Doom turn you must swap your Acolytes on the map for "
    "Brood, while any is left.",
    label="{name}: {0} more Brood",
)


def _hatch(game: Table, seat: int, hosts: list[Unit]) -> Flow[None]:
    tokens = len(game.pool(seat, BROOD))
    if len(hosts) > tokens:
        prompt = f"pick {count(tokens, 'Acolyte')} to become Brood"
        hosts = yield from pick_units(game, seat, THE_BROOD, prompt, hosts, tokens, tokens)
    if hosts:
        game.say(seat, f"turns {tallied(unit.name for unit in hosts)} into Brood.")
    for unit in hosts:
        game.succeed(unit, BROOD)


@THE_BROOD.on(windows.AWAKENED)
def the_brood(game: Table, seat: int, god: Unit) -> Flow[None]:
    if god.kind is EIHORT:
        yield from _hatch(game, seat, [unit for unit in game.in_play(seat) if unit.kind.acolyte])


@requirement(CARD, BARGAIN).on(windows.CHECKPOINT)
def three_acolytes(game: Table, seat: int) -> None:
    if sum(unit.kind.acolyte for unit in game.in_play(seat)) >= 3:
        earn(game, seat, BARGAIN)


@BARGAIN.on(windows.DOOM_ACTIONS)
def unclean_bargain(game: Table, seat: int) -> Iterator[Action]:
    hosts = [unit for unit in game.mapped(seat) if unit.kind.acolyte]
    if swaps := min(len(hosts), len(game.pool(seat, BROOD))):
        do = partial(_hatch, game, seat, hosts)
        yield Action(BARGAIN, do=do, amounts=(swaps,), once=True, compulsory=True, quiet=True)


_TOKENS = CARD.rule(part_of=BROOD)


@_TOKENS.on(windows.GATHERED)
def back_to_the_card(game: Table, _: int) -> None:
    """A lost Brood goes to whoever has Eihort now, which may be nobody."""
    holder = next((seat for seat in game.seats if EIHORT.id in game[seat].cards), NOBODY)
    for unit in game.at(POOL):
        if unit.kind is BROOD:
            game.set_owner(unit, holder)


@_TOKENS.on(windows.LOST)
def brood_lost(game: Table, _: int, loss: Loss) -> None:
    if loss.unit.kind is BROOD:
        back_to_the_card(game, NOBODY)

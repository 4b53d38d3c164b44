"""Bokrug (IGO-25 to IGO-33)."""

from collections.abc import Iterator
from functools import partial

from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import choose, option, pick_area, pick_seat, pick_unit
from game.wars.model.moves import Topic
from game.wars.model.stages import Closing
from game.wars.model.table import Table
from game.wars.model.terms import Term, Way
from game.wars.model.units import GREAT_OLD_ONE, Kind, Unit
from game.wars.neutrals.independents import earn, independent, requirement, spellbook
from game.wars.neutrals.pack_two import PACK

BOKRUG = Kind(
    "bokrug",
    "Bokrug",
    GREAT_OLD_ONE,
    4,
    1,
    text="Independent. Comes back free when lost, and can be given to an enemy as a curse.",
    neutral=True,
)
CARD = independent(PACK, {BOKRUG: 1})
GHOSTS_OF_IB = CARD.card(
    "ghosts-of-ib",
    "Ghosts of Ib",
    "Lose Bokrug and you keep his card. As the Doom Phase ends he returns, free, to an area "
    "without enemies.",
)
SARNATH = spellbook(
    CARD,
    "doom-that-came-to-sarnath",
    "Doom that Came to Sarnath",
    "Binds whoever is given Bokrug, until Bokrug is lost. As each Doom Phase ends, lose an Elder "
    "Sign at random, or a Monster or Cultist that an enemy picks.",
    keeps_card=lambda game, loss: GHOSTS_OF_IB.holds(game, loss.owner) and not loss.swapped,
)
GIVE = Term("give-bokrug-away", "Give Bokrug away", part_of=SARNATH, label="Give Bokrug to {rival}")
LOSE_UNIT = Way("lose-a-monster-or-cultist", "Lose a Monster or Cultist")
LOSE_SIGN = Way("lose-an-elder-sign", "Lose an Elder Sign")


@requirement(CARD, SARNATH).on(windows.ACTIONS)
def hand_over(game: Table, seat: int) -> Iterator[Action]:
    def do(bokrug: Unit, rival: int) -> None:
        game.revoke(BOKRUG)
        game.set_owner(bokrug, rival)
        game.grant(rival, BOKRUG)
        earn(game, rival, SARNATH)
        windows.CHANGED.all(game)

    for bokrug in game.mapped(seat, BOKRUG) + game.pool(seat, BOKRUG):
        for rival in game.enemies(seat):
            yield Action(GIVE, 0, partial(do, bokrug, rival), rival=rival)
    yield Action(GIVE, barred="Needs Bokrug on the map or on his card.")


@SARNATH.on(windows.DOOM_PHASE_ENDS, Closing.CURSES)
def sarnath(game: Table, seat: int) -> Flow[None]:
    units = [unit for unit in game.mapped(seat) if unit.kind.small]
    penalties = {}
    if units:
        penalties[option(game, LOSE_UNIT)] = LOSE_UNIT
    if game[seat].signs:
        penalties[option(game, LOSE_SIGN)] = LOSE_SIGN
    if not penalties:
        return
    penalty = yield from choose(game, seat, SARNATH, f"{SARNATH.name}: pick a penalty", penalties)
    if penalty is LOSE_SIGN:
        game.discard_sign(seat)
        game.say(seat, "discards an Elder Sign.", hits=(seat,))
        return
    rival = yield from pick_seat(
        game, seat, Topic.FAVOUR, "who picks your loss?", game.enemies(seat)
    )
    game.say(seat, f"lets {game.name(rival)} pick {game.its(seat)} loss.")
    prompt = f"{SARNATH.name}: pick the unit that {game.name(seat)} loses"
    unit = yield from pick_unit(game, rival, Topic.HIT, prompt, units)
    game.lose(unit, rival)


@GHOSTS_OF_IB.on(windows.DOOM_PHASE_ENDS, Closing.RETURNS)
def ghosts_of_ib(game: Table, seat: int) -> Flow[None]:
    areas = [a for a in game.on_map if game.may_enter(seat, a) and not game.hostile(seat, a)]
    if areas and game.pool(seat, BOKRUG):
        area = yield from pick_area(game, seat, GHOSTS_OF_IB, "where does Bokrug rise?", areas)
        game.say(seat, f"brings Bokrug back in {game.where(area)}.", area)
        game.enter(seat, BOKRUG, area)

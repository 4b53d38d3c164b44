"""Bokrug (IGO-25 to IGO-33)."""

from collections.abc import Iterator
from functools import partial

from game.core.decisions import Flow
from game.wars.abilities import windows
from game.wars.abilities.asking import pick, pick_area, pick_seat, pick_unit
from game.wars.abilities.windows import Action
from game.wars.model.table import Table
from game.wars.model.units import GREAT_OLD_ONE, Kind, Unit
from game.wars.neutrals.cards import claim, loyalty_card, surrender
from game.wars.neutrals.independents import earn, requirement, spellbook

GIVE = "Give Bokrug away"
BOKRUG = Kind(
    "Bokrug",
    GREAT_OLD_ONE,
    4,
    1,
    "Independent. Comes back free when lost, and can be given to an enemy as a curse.",
    neutral=True,
)
CARD = loyalty_card(BOKRUG)
GHOSTS_OF_IB = CARD.card(
    "Ghosts of Ib",
    "Lose Bokrug and you keep his card. As the Doom Phase ends he returns, free, to an area "
    "without enemies.",
    CARD.name,
)
SARNATH = spellbook(
    CARD,
    "Doom that Came to Sarnath",
    "Binds whoever is given Bokrug, until Bokrug is lost. As each Doom Phase ends, lose an Elder "
    "Sign at random, or a Monster or Cultist that an enemy picks.",
    keeps_card=True,
)


@requirement(CARD, SARNATH).on(windows.ACTIONS)
def hand_over(game: Table, seat: int) -> Iterator[Action]:
    def do(bokrug: Unit, rival: int) -> None:
        surrender(game, CARD.name)
        claim(game, rival, bokrug)
        earn(game, rival, SARNATH)
        windows.CHANGED.all(game)

    for bokrug in game.mapped(seat, BOKRUG) + game.pool(seat, BOKRUG):
        for rival in game.enemies(seat):
            label, give = f"Give Bokrug to {game.name(rival)}", partial(do, bokrug, rival)
            yield Action(GIVE, 0, give, rival=rival, label=label, about=SARNATH.name)
    yield Action(GIVE, barred="Needs Bokrug on the map or on his card.")


@SARNATH.on(windows.DOOM_PHASE_ENDS, order=-20)
def sarnath(game: Table, seat: int) -> Flow[None]:
    units, signs = [unit for unit in game.mapped(seat) if unit.kind.small], game[seat].signs
    penalties = {"Lose a Monster or Cultist": "unit"} if units else {}
    penalties |= {"Lose an Elder Sign": "sign"} if signs else {}
    if not penalties:
        return
    if (
        yield from pick(seat, SARNATH.name, f"{SARNATH.name}: pick a penalty", penalties)
    ) == "sign":
        game.state.dice.take(signs)
        game.say(seat, SARNATH.name, "discards an Elder Sign.", hits=(seat,))
        return
    rival = yield from pick_seat(game, seat, "favour", "who picks your loss?", game.enemies(seat))
    game.say(seat, SARNATH.name, f"lets {game.name(rival)} pick its loss.")
    prompt = f"{SARNATH.name}: pick the unit that {game.name(seat)} loses"
    game.lose((yield from pick_unit(game, rival, "hit", prompt, units)), rival)


@GHOSTS_OF_IB.on(windows.DOOM_PHASE_ENDS, order=-10)
def ghosts_of_ib(game: Table, seat: int) -> Flow[None]:
    areas = [a for a in game.on_map if game.may_enter(seat, a) and not game.hostile(seat, a)]
    if areas and game.pool(seat, BOKRUG):
        area = yield from pick_area(game, seat, GHOSTS_OF_IB.name, "where does Bokrug rise?", areas)
        game.say(seat, GHOSTS_OF_IB.name, f"brings Bokrug back in {game.where(area)}.", area)
        game.enter(seat, BOKRUG, area)

"""Yig (IG2-15)."""

from collections.abc import Iterator
from functools import partial

from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import choose, option
from game.wars.model.battles import KILL, Battle
from game.wars.model.moves import Regarding
from game.wars.model.stages import Saving
from game.wars.model.table import Table
from game.wars.model.terms import Term, Way
from game.wars.model.units import GREAT_OLD_ONE, Gate, Kind
from game.wars.neutrals.independents import earn, independent, requirement, spellbook
from game.wars.neutrals.pack_one import PACK
from game.wars.phases import results

YIG = Kind("yig", "Yig", GREAT_OLD_ONE, 4, 2, text="Independent.", neutral=True)
CARD = independent(PACK, {YIG: 1})
SNAKEBITE = CARD.card(
    "snakebite",
    "Snakebite",
    "Wherever he is, if any of your Cultists takes a Kill in a Battle, your opponent suffers one "
    "more Kill, one in all.",
)
MESSENGER = spellbook(
    CARD,
    "messenger-of-yig",
    "Messenger of Yig",
    "Earned by an Action: remove one of your Gates. As your Doom turn starts, each enemy gives "
    "you 1 Power, or lets you gain 1 Doom.",
)
GIVE_UP_GATE = Term(
    "earn-messenger-of-yig",
    "Give Yig a Gate",
    part_of=MESSENGER,
    label="Remove the Gate in {area}, for Messenger of Yig",
    warning="The Gate leaves the map.",
    forfeits=(("gate", 1),),
)
PAY = Way("pay-yig", "Give {rival} 1 Power")
REFUSE = Way("refuse-yig", "{rival} gains 1 Doom")


@SNAKEBITE.on(windows.KILLS_ASSIGNED, Saving.AVENGE)
def snakebite(game: Table, seat: int, battle: Battle) -> Flow[None]:
    side = battle.side(seat)
    if not side or battle.enemy(side).untouchable:
        return
    if any(unit.kind.cultist and unit.owner == seat for unit in side.fated(KILL)):
        if side.is_blunted:
            game.say(seat, "avenges a Cultist, but only with a Pain.", battle.area)
            side.pains += 1
            return
        game.say(seat, "avenges a Cultist with one more Kill.", battle.area)
        side.kills += 1
        yield from results.assign(game, battle, battle.enemy(side), KILL, 1)


@requirement(CARD, MESSENGER).on(windows.ACTIONS)
def give_up_a_gate(game: Table, seat: int) -> Iterator[Action]:
    def do(gate: Gate) -> None:
        game.remove_gate(seat, gate)
        earn(game, seat, MESSENGER)

    for gate in game.state.gates:
        if game.controller(gate) == seat and gate.place in game.on_map:
            yield Action(GIVE_UP_GATE, 0, partial(do, gate), gate.place, grave=True)
    yield Action(GIVE_UP_GATE, barred="Needs a Gate that you control.")


@MESSENGER.on(windows.DOOM_TURN)
def messenger(game: Table, seat: int) -> Flow[None]:
    for rival in game.enemies(seat):
        ways = [PAY, REFUSE] if game[rival].power else [REFUSE]
        choices = {option(game, way, rival=seat): way for way in ways}
        prompt = f"{MESSENGER.name}: pick one"
        way = yield from choose(game, rival, MESSENGER, prompt, choices, Regarding(rival=seat))
        if way is PAY:
            game.gain_power(rival, -1)
            game.gain_power(seat, 1)
        else:
            game.say(rival, "gives no Power.")
            game.gain_doom(seat, 1)

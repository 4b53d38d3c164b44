"""Opener of the Way (OW)."""

from collections.abc import Iterator
from functools import partial

from game.core.data import NOBODY
from game.core.questions import Flow
from game.core.words import count
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import (
    choose,
    distinct,
    may,
    optional,
    pick_area,
    pick_seat,
    pick_units,
    unit_option,
)
from game.wars.abilities.sources import Faction, combat_of
from game.wars.abilities.windows import Blow, Occasion, Ritual
from game.wars.model.battles import FACES, KILL, PAIN, Battle, Loss, Result, Side, scored
from game.wars.model.events import BattleDiceRolled
from game.wars.model.moves import Regarding, Topic
from game.wars.model.position import Position
from game.wars.model.sheets import Placing
from game.wars.model.stages import Aftermath, Rite
from game.wars.model.table import Table
from game.wars.model.terms import Way
from game.wars.model.units import ACOLYTE, GREAT_OLD_ONE, MONSTER, VARIES, Gate, Kind, Unit
from game.wars.phases import threats
from game.wars.phases.actions import awakenings
from game.wars.phases.books import awakening_requirement
from game.wars.phases.menu import Menu, perform
from game.wars.phases.results import endures
from game.wars.phases.two_players import halved
from game.wars.yuggoth.pyramid import SLOPE

MUTANT = Kind("mutant", "Mutant", MONSTER, 2, 1)
ABOMINATION = Kind("abomination", "Abomination", MONSTER, 3, 2)
SPAWN = Kind("spawn-of-yog-sothoth", "Spawn of Yog-Sothoth", MONSTER, 4, 3)
YOG_SOTHOTH = Kind(
    "yog-sothoth",
    "Yog-Sothoth",
    GREAT_OLD_ONE,
    6,
    VARIES,
    text="Awakens in place of one of your Spawn. Rolls 2 dice for each enemy faction's Great Old "
    "One in play (always 4 dice with two players).",
    forfeits=((SPAWN.id, 1),),
)
OPENER = Faction(
    "opener",
    "Opener of the Way",
    "OW",
    "#a560d6",
    "Carries Gates off, and grows its monsters by fighting.",
    {ACOLYTE: 6, MUTANT: 4, ABOMINATION: 3, SPAWN: 2, YOG_SOTHOTH: 1},
    long_id="opener-of-the-way",
    placing=Placing.AFTER_ALL_OTHERS,
)


@combat_of(YOG_SOTHOTH, OPENER)
def yog_sothoth_combat(game: Table, side: Side) -> int:
    """OW-06, CW2-13."""
    return 4 if game.duel else 2 * sum(len(game.faction_gods(e)) for e in game.enemies(side.seat))


@OPENER.rule().on(windows.MAY_START)
def shuns_the_chevron(game: Table, seat: int, allowed: bool, starter: int, area: int) -> bool:
    """YUG-04. Only Yuggoth has the Pyramid."""
    shut = game.areas[area].glyph == "chevron" and bool(game.featuring(SLOPE))
    return allowed and not (starter == seat and shut)


BEYOND_ONE = OPENER.unique(
    "the-beyond-one",
    "The Beyond One",
    "Action, 1 Power: a unit of cost 3 or more takes anybody's Gate, and the unit on it, to any "
    "area without one. An enemy Great Old One at the Gate prevents it.",
    power=1,
    label="{name}, {unit} carries the Gate to {area}",
)


@BEYOND_ONE.on(windows.ACTIONS)
def beyond_one(game: Table, seat: int) -> Iterator[Action]:
    def do(carrier: Unit, gate: Gate, to: int) -> None:
        game.move_gate(seat, gate, to)
        game.put(carrier, to)

    for unit in distinct(game, [u for u in game.travellers(seat) if u.kind.cost >= 3]):
        gate = game.gate_at(unit.place)
        if gate and not (game.is_anchored(seat, gate) or _faces_a_god(game, seat, unit.place)):
            holder = game.controller(gate)
            rival = NOBODY if holder == seat else holder
            for to in filter(game.has_room_for_gate, game.on_board):
                yield Action(BEYOND_ONE, 1, partial(do, unit, gate, to), to, unit, rival)
    why = "Needs a unit of cost 3 or more at a Gate, and no enemy Great Old One there."
    yield Action(BEYOND_ONE, 1, barred=why)


def _faces_a_god(game: Table, seat: int, area: int) -> bool:
    return any(unit.kind.great for unit in game.hostile(seat, area))


@OPENER.rule().on(windows.ACTIONS)
def awaken_yog_sothoth(game: Table, seat: int) -> Iterator[Action]:
    spawns = {unit.place: unit for unit in game.mapped(seat, SPAWN)}

    def replace(area: int) -> None:
        game.lose(spawns[area], seat, swapped=True)

    needs = "Needs a Spawn of Yog-Sothoth on the map."
    return awakenings(game, seat, YOG_SOTHOTH, sorted(spawns), needs, replace)


KEY_AND_GATE = OPENER.rule(
    "the-key-and-the-gate",
    "The Key and the Gate",
    "Yog-Sothoth is a Gate that you control. He needs no Cultist, and may stand with another Gate.",
)


@KEY_AND_GATE.on(windows.OTHER_GATES)
def key_and_gate(game: Position, seat: int) -> list[tuple[int, int]]:
    return [(seat, unit.place) for unit in game.mapped(seat, YOG_SOTHOTH)]


def _gates_on_map(game: Table) -> int:
    return sum(place in game.on_map for _, place in game.all_gates())


def _at_enemy_gates(game: Table, seat: int) -> tuple[int, int]:
    theirs = {place for who, place in game.all_gates() if who not in (seat, NOBODY)}
    return len(theirs.intersection(game.presence(seat))), 2


def _gods_meet(game: Table, seat: int) -> tuple[int, int]:
    gods = [unit for unit in game.mapped(seat) if unit.kind.great]
    return int(any(_faces_a_god(game, seat, god.place) for god in gods)), 1


OPENER.requirement(
    "eight-gates", "8 Gates are on the map.", lambda game, seat: (_gates_on_map(game), 8)
)
TWELVE_GATES = OPENER.requirement(
    "twelve-gates",
    "12 Gates are on the map (10 with two or three players).",
    lambda game, seat: (_gates_on_map(game), 12 if len(game.seats) > 3 else 10),
)
ENEMY_GATES = OPENER.requirement(
    "enemy-gates", "Have units at 2 Gates that enemies control.", _at_enemy_gates
)
LOSE_A_UNIT = OPENER.requirement("lose-a-unit", "Lose a unit in a Battle.")
GODS_MEET = OPENER.requirement(
    "gods-meet", "Your Great Old One shares an area with an enemy's.", _gods_meet
)
awakening_requirement(OPENER, YOG_SOTHOTH)


@LOSE_A_UNIT.on(windows.LOST)
def lose_a_unit(game: Table, seat: int, loss: Loss) -> None:
    if loss.owner == seat and loss.in_battle:
        LOSE_A_UNIT.meet(game, seat)


BREAK_THROUGH = OPENER.book(
    "they-break-through",
    "They Break Through",
    "Summon Monsters at any Gate, an enemy's or an abandoned one too.",
)


@BREAK_THROUGH.on(windows.SUMMON_SITES)
def break_through(game: Table, seat: int, sites: list[int], kind: Kind) -> list[int]:
    if kind.type != MONSTER:
        return sites
    return sorted({*sites, *game.areas_with_gates()})


FAVORED_ONES = OPENER.book(
    "the-million-favored-ones",
    "The Million Favored Ones",
    "After a Battle, promote any survivors, free: Acolyte to Mutant, to Abomination, to Spawn. "
    "A Spawn becomes all the Mutants in your pool.",
)
PROMOTIONS = {ACOLYTE: MUTANT, MUTANT: ABOMINATION, ABOMINATION: SPAWN, SPAWN: MUTANT}
_PROMOTE = Way("promote", "Promote {unit}")


@FAVORED_ONES.on(windows.BATTLE_OVER, Aftermath.PROMOTE)
def favored_ones(game: Table, seat: int, battle: Battle) -> Flow[None]:
    if not (side := battle.side(seat)):
        return
    while True:
        ready = [
            u
            for u in side.units
            if u.owner == seat and u.kind in PROMOTIONS and game.pool(seat, PROMOTIONS[u.kind])
        ]
        choices = {
            unit_option(game, unit, unit.place != battle.area, _PROMOTE): unit
            for unit in distinct(game, ready)
        }
        prompt = f"{FAVORED_ONES.name}: promote a survivor?"
        unit = yield from choose(game, seat, FAVORED_ONES, prompt, optional(choices))
        if unit is None:
            return
        # The figure may come back as another's promotion, and must not then rise again.
        game.leave_battle(side, unit)
        kind, area = PROMOTIONS[unit.kind], unit.place
        figures = len(game.pool(seat, kind)) if unit.kind is SPAWN else 1
        game.say(seat, f"turns 1 {unit.name} into {count(figures, kind.name)}.", area)
        game.lose(unit, seat, swapped=True)
        for _ in range(figures):
            game.enter(seat, kind, area)


CHANNEL_POWER = OPENER.book(
    "channel-power",
    "Channel Power",
    "In a Battle, pay 1 Power to roll all your misses again, as often as you like.",
    power=1,
    label="{name}, roll {0:miss/misses} again",
    done="Keep the dice",
)


@CHANNEL_POWER.on(windows.ROLLED)
def channel_power(game: Table, seat: int, battle: Battle) -> Flow[None]:
    if not (side := battle.side(seat)):
        return

    def reroll() -> None:
        fresh = iter(game.roll_battle_dice(seat, scored(side.faces, None)))
        game.show_dice(side, [face if face in FACES else next(fresh) for face in side.faces])

    while misses := scored(side.faces, None):
        menu = Menu(game, seat, [Action(CHANNEL_POWER, 1, reroll, amounts=(misses,))])
        if ASCENDING.holds(game, seat):
            menu.add(dragon_ascending(game, seat, Occasion.OWN_TURN))
        hits = [sum(face in FACES for face in each.faces) for each in (side, battle.enemy(side))]
        prompt = f"you have {count(hits[0], 'hit')} against {hits[1]}: roll your misses again?"
        action = yield from menu.pick(CHANNEL_POWER, prompt)
        if action is None:
            return
        yield from perform(game, seat, action)


DREAD_CURSE = OPENER.book(
    "dread-curse-of-azathoth",
    "Dread Curse of Azathoth",
    "Action, 2 Power: roll a Battle die for each of your Abominations and Spawn against the "
    "enemies in any area. You say where the Pained go.",
    power=2,
    label="{name} on {area}, {0:die/dice}",
)


def curse_dice(game: Table, seat: int) -> int:
    return halved(game, len(game.in_play(seat, ABOMINATION)) + len(game.in_play(seat, SPAWN)))


@DREAD_CURSE.on(windows.ACTIONS)
def dread_curse(game: Table, seat: int) -> Iterator[Action]:
    dice = curse_dice(game, seat)
    for area in game.on_map:
        if dice and game.rivals_in(seat, area):
            yield Action(
                DREAD_CURSE, 2, partial(_curse, game, seat, area, dice), area, amounts=(dice,)
            )
    yield Action(
        DREAD_CURSE, 2, barred="Needs an Abomination or a Spawn in play, and an enemy to curse."
    )


def _curse(game: Table, seat: int, area: int, dice: int) -> Flow[None]:
    faces = game.roll_battle_dice(seat, dice)
    kills, pains = scored(faces, KILL), scored(faces, PAIN)
    rivals = game.rivals_in(seat, area)
    game.emit(
        BattleDiceRolled(
            seat,
            tuple(faces),
            DREAD_CURSE.id,
            kills=kills,
            pains=pains,
            area=area,
            hits=tuple(rivals),
        )
    )
    victims = [unit for unit in game.at(area) if unit.owner in rivals]
    killed = yield from _share_out(game, seat, KILL, kills, victims)
    victims = [unit for unit in victims if unit not in killed and not unit.kind.passenger]
    pained = yield from _share_out(game, seat, PAIN, pains, victims)
    killed = [unit for unit in killed if not endures(game, unit)]
    blows = [Blow(unit, unit.owner, seat, area) for unit in killed + pained]
    for unit in killed:
        game.lose(unit, seat, killed=True)
    for unit in pained:
        who = game.describe([unit])
        if ways := game.steps(unit.owner, area):
            to = yield from pick_area(
                game, seat, Topic.RETREAT, f"where does {who} go?", ways, unit
            )
            game.say(seat, f"drives {who} to {game.where(to)}.", to)
            game.put(unit, to)
    for blow in blows:
        yield from windows.STRUCK.all(game, blow)


def _share_out(
    game: Table, seat: int, result: Result, results: int, units: list[Unit]
) -> Flow[list[Unit]]:
    """OW-21: Opener splits the results among the factions, and each picks its own units."""
    if results >= len(units):
        return units
    forces = {rival: [u for u in units if u.owner == rival] for rival in game.enemies(seat)}
    shares = dict.fromkeys(forces, 0)
    for left in range(results, 0, -1):
        room = [rival for rival, force in forces.items() if shares[rival] < len(force)]
        prompt = f"who takes a {result.word}? ({left} left)"
        victim = yield from pick_seat(game, seat, Topic.HARM, prompt, room)
        shares[victim] += 1
    hit: list[Unit] = []
    for rival, share in shares.items():
        prompt = f"{DREAD_CURSE.name}: assign {count(share, result.word)}"
        if share == len(forces[rival]):
            hit += forces[rival]
        else:
            hit += yield from pick_units(
                game, rival, Topic.LOSE, prompt, forces[rival], share, share
            )
    return hit


ASCENDING = OPENER.book(
    "dragon-ascending",
    "Dragon Ascending",
    "Once in the game, at any time: raise your Power to that of an enemy.",
    label="{name}, rise to {rivals} {0} Power",
    warning="Dragon Ascending works only once in the game.",
)


@ASCENDING.on(windows.REACTIONS)
def dragon_ascending(game: Table, seat: int, occasion: Occasion) -> Iterator[Action]:
    def do(gain: int) -> None:
        game.spend(seat, ASCENDING)
        game.gain_power(seat, gain)

    power = game[seat].power
    is_timely = not power or occasion is Occasion.GATHER
    for rival in game.enemies(seat):
        gain = game[rival].power - power
        moment = threats.last_chance(game) if occasion is Occasion.LAST else ()
        if gain >= 6 and is_timely:
            text = f"{game.name(rival)} has {gain} more Power."
            moment += threats.this_round(game, f"ahead/{rival}", text)
        if gain > 0:
            yield Action(
                ASCENDING,
                do=partial(do, gain),
                rival=rival,
                amounts=(power + gain,),
                threats=moment,
                grave=True,
            )


DESCENDING = OPENER.book(
    "dragon-descending", "Dragon Descending", "Once in the game: double the Doom of your Ritual."
)


@DESCENDING.on(windows.RITUAL, Rite.DOUBLE)
def dragon_descending(game: Table, seat: int, ritual: Ritual) -> Flow[None]:
    if ritual.seat != seat or not ritual.doom:
        return
    prompt = f"double this Ritual's {ritual.doom} Doom, once in the game?"
    if (yield from may(seat, DESCENDING, prompt, Regarding(amount=ritual.doom))):
        game.spend(seat, DESCENDING)
        game.say(seat, "doubles the Ritual's Doom.")
        ritual.doom *= 2

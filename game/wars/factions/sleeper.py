"""Sleeper (SL)."""

from collections.abc import Callable, Iterator
from functools import partial

from game.core.decisions import Flow, Option, Standing, choose, run
from game.core.words import count
from game.wars.abilities import windows
from game.wars.abilities.asking import distinct, pick, pick_area, pick_seat
from game.wars.abilities.sources import Faction
from game.wars.abilities.windows import Action, Ritual
from game.wars.model.position import places
from game.wars.model.state import Battle, Side
from game.wars.model.table import Table
from game.wars.model.units import ACOLYTE, GREAT_OLD_ONE, MONSTER, NOBODY, Kind, Unit, Zone
from game.wars.phases import gates
from game.wars.phases.actions import available, awakenings, capture, cost, pooled
from game.wars.phases.battle import BATTLE
from game.wars.phases.books import awakening_requirement
from game.wars.phases.menu import complete, offer, perform, pick_action
from game.wars.phases.turns import GATE_CONTROL


def _formless_combat(game: Table, side: Side) -> int:
    spawn = game.counted(game.mapped(side.seat, FORMLESS_SPAWN))
    return len(spawn) + len(game.mapped(side.seat, TSATHOGGUA))


def _tsathoggua_combat(game: Table, side: Side) -> int:
    return 2 if side.opponent == NOBODY else max(2, game[side.opponent].power)


WIZARD = Kind("Wizard", MONSTER, 1, 0)
SERPENT_MAN = Kind("Serpent Man", MONSTER, 2, 1)
FORMLESS_SPAWN = Kind(
    "Formless Spawn",
    MONSTER,
    3,
    _formless_combat,
    "Rolls a die for each Formless Spawn on the map, and one more if Tsathoggua is there.",
)
TSATHOGGUA = Kind(
    "Tsathoggua",
    GREAT_OLD_ONE,
    8,
    _tsathoggua_combat,
    "Awakens beside a Formless Spawn. Rolls as many dice as the opponent has Power, at least 2.",
)
SLUMBERING = Zone(-20, "Cursed Slumber")
ON_LOAN = Zone(-21, "Ancient Sorcery", in_play=False)
SLEEPER = Faction(
    "sleeper",
    "Sleeper",
    "SL",
    "#ee8b2f",
    "Waits until the others are spent, and borrows their best tricks.",
    {ACOLYTE: 6, WIZARD: 2, SERPENT_MAN: 3, FORMLESS_SPAWN: 4, TSATHOGGUA: 1},
    zones=(SLUMBERING, ON_LOAN),
)

FROM_BELOW = SLEEPER.unique(
    "Death from Below",
    "In your Doom turn, place the cheapest Monster in your pool beside any of your units, free.",
)


@FROM_BELOW.on(windows.DOOM_ACTIONS)
def death_from_below(game: Table, seat: int) -> Iterator[Action]:
    def do(kind: Kind, area: int) -> None:
        game.enter(seat, kind, area)

    name = FROM_BELOW.name
    prices = {kind: cost(game, seat, kind) for kind in pooled(game, seat, MONSTER)}
    for kind in (kind for kind in prices if prices[kind] == min(prices.values())):
        for area in game.presence(seat):
            yield Action(name, 0, partial(do, kind, area), area, detail=kind.name, once=True)
    yield Action(name, barred="Needs a Monster in your pool and a unit on the map.")


@SLEEPER.rule().on(windows.ACTIONS)
def awaken_tsathoggua(game: Table, seat: int) -> Iterator[Action]:
    areas = places(game.mapped(seat, FORMLESS_SPAWN))
    return awakenings(game, seat, TSATHOGGUA, areas, "Needs a Formless Spawn on the map.")


LETHARGY = SLEEPER.rule(
    "Lethargy", "Action, 0 Power, with Tsathoggua in play: do nothing, and keep your Power."
)


@LETHARGY.on(windows.ACTIONS)
def lethargy(game: Table, seat: int) -> Iterator[Action]:
    for god in game.in_play(seat, TSATHOGGUA):
        if any(map(game.can_take_turn, game.enemies(seat))):
            yield Action(LETHARGY.name, 0, lambda: None, taxed=(god.place,))
        else:
            yield Action(LETHARGY.name, barred="No enemy has a turn left to wait for.")


def _for_three_power(
    id: str, name: str, text: str, effect: Callable[[Table, int, str], Flow[None] | None]
) -> None:
    """SL-07 to SL-09."""
    requirement = SLEEPER.requirement(id, f"Action, 3 Power: {text}")
    SLEEPER.rule(name, f"Action, 3 Power, once: {text} Earns a spellbook.")

    @requirement.on(windows.ACTIONS)
    def action(game: Table, seat: int) -> Iterator[Action]:
        def do() -> Flow[None]:
            yield from run(effect(game, seat, name))
            requirement.meet(game, seat)

        yield Action(name, 3, do)


def _to_each_enemy(power: int, game: Table, seat: int, why: str) -> None:
    for enemy in game.enemies(seat):
        game.gain_power(enemy, power, why)


def _to_one_enemy(game: Table, seat: int, why: str) -> Flow[None]:
    enemy = yield from pick_seat(game, seat, "favour", "who gains 3 Power?", game.enemies(seat))
    game.gain_power(enemy, 3, why)


GIVE_ALL, GIVE_ONE, DRAIN_ALL = "Gift to all", "Gift to one", "Drain all"
_for_three_power("give-all", GIVE_ALL, "every enemy gains 1 Power.", partial(_to_each_enemy, 1))
_for_three_power("give-one", GIVE_ONE, "an enemy of your choice gains 3 Power.", _to_one_enemy)
_for_three_power("drain-all", DRAIN_ALL, "every enemy loses 1 Power.", partial(_to_each_enemy, -1))
SIX_DICE = SLEEPER.requirement("six-dice", "Roll 6 or more dice in one Battle.")
A_RITUAL = SLEEPER.requirement("ritual", "Perform a Ritual of Annihilation.")
awakening_requirement(SLEEPER, TSATHOGGUA)


@SIX_DICE.on(windows.ROLLED)
def six_dice(game: Table, seat: int, battle: Battle) -> None:
    if (side := battle.side(seat)) and len(side.faces) >= 6:
        SIX_DICE.meet(game, seat)


@A_RITUAL.on(windows.RITUAL_DONE)
def a_ritual(game: Table, seat: int, ritual: Ritual) -> None:
    if ritual.seat == seat:
        A_RITUAL.meet(game, seat)


BURROW = SLEEPER.book("Burrow", "A Move that costs you 2 Power or more gives 1 back.")


@BURROW.on(windows.MOVED)
def burrow(game: Table, seat: int, mover: int, fares: dict[int, int], spent: int) -> None:
    if mover == seat and spent >= 2:
        game.gain_power(seat, 1, BURROW.name)


NEXUS = SLEEPER.book(
    "Energy Nexus",
    "When anybody declares a Battle where you have a Wizard, you may first take one Action that "
    "begins there, at its usual price.",
)
TO_THE_BATTLE = Option("done", "To the Battle")


@NEXUS.on(windows.DECLARED)
def energy_nexus(game: Table, seat: int, battle: Battle) -> Flow[None]:
    area, turn = battle.area, game.state.turn
    if not game.units(seat, area, WIZARD):
        return
    outer, turn.root = turn.root, area
    # YUG-92: the Watcher's Attacks come before the turns, and open no Gate control.
    has_gates, acted = game.state.phase == "turn", False
    while True:
        if has_gates:
            gates.take_gates(game, seat, area)
        actions = [] if acted else _rooted(game, seat, area, may_battle=outer is None)
        options = offer(game, seat, actions)[0]
        standing = None if options else Standing((GATE_CONTROL,), False)
        control = list(gates.control(game, seat, area)) if has_gates else []
        options += [*offer(game, seat, control)[0], TO_THE_BATTLE]
        prompt = f"{NEXUS.name}: act in {game.where(area)} before the Battle?"
        action = yield from pick_action(seat, NEXUS.name, prompt, options, None, standing)
        if action is None:
            break
        if action.name not in (gates.CONTROL, gates.ABANDON):
            game.say(seat, NEXUS.name, "acts before the Battle.", area)
            acted = True
        yield from perform(game, seat, action)
        yield from complete(game)
    turn.root = outer


def _rooted(game: Table, seat: int, area: int, may_battle: bool) -> list[Action]:
    """SL-15, SL-16."""

    def root(action: Action) -> int | None:
        if action.root is not None:
            return action.root
        return action.unit.place if action.unit else action.area

    actions = [action for action in available(game, seat) if root(action) in (None, area)]
    return [action for action in actions if may_battle or action.name != BATTLE]


CAPTURE_MONSTER = SLEEPER.book(
    "Capture Monster",
    "Action, 1 Power: Tsathoggua Captures a Monster in his area, unless its owner has a Great "
    "Old One there.",
)


@CAPTURE_MONSTER.on(windows.ACTIONS)
def capture_monster(game: Table, seat: int) -> Iterator[Action]:
    name = CAPTURE_MONSTER.name
    for area in places(game.mapped(seat, TSATHOGGUA)):
        for victim in (*game.rivals_in(seat, area), NOBODY):
            units = game.units(victim, area)
            prey = [unit for unit in units if unit.kind.type == MONSTER]
            if prey and (victim == NOBODY or not any(unit.kind.great for unit in units)):
                whose = f"an uncontrolled {prey[0].name}"
                if victim != NOBODY:
                    whose = f"from {game.name(victim)}"
                do = partial(capture, game, seat, prey)
                label = f"{name}, {whose} in {game.where(area)}"
                yield Action(name, 1, do, area, rival=victim, label=label)
    why = "Needs Tsathoggua beside an enemy Monster that no Great Old One guards."
    yield Action(name, 1, barred=why)


DEMAND = SLEEPER.book(
    "Demand Sacrifice",
    "While Tsathoggua is in play, your opponent in each Battle chooses: you draw an Elder Sign, "
    "or all its Kills are only Pains.",
)


@DEMAND.on(windows.PRE_BATTLE)
def demand_sacrifice(game: Table, seat: int, battle: Battle, side: Side) -> Iterator[Action]:
    def do() -> Flow[None]:
        choices = {f"{game.name(seat)} draws an Elder Sign": True, "My Kills become Pains": False}
        prompt = f"{DEMAND.name}: what do you give up?"
        if (yield from pick(side.opponent, DEMAND.name, prompt, choices)):
            game.draw_signs(seat, 1, DEMAND.name)
        else:
            game.say(side.opponent, DEMAND.name, "will score Pains in place of Kills.")
            side.notes[DEMAND.name] = 1

    if side.opponent != NOBODY and game.in_play(seat, TSATHOGGUA):
        yield Action(DEMAND.name, do=do, once=True, compulsory=True, quiet=True)


@DEMAND.on(windows.CONVERTING, order=80)
def kills_become_pains(game: Table, seat: int, battle: Battle) -> None:
    if (side := battle.side(seat)) and side.notes.get(DEMAND.name):
        enemy = battle.enemy(side)
        enemy.kills, enemy.pains = 0, enemy.pains + enemy.kills


SLUMBER = SLEEPER.book(
    "Cursed Slumber",
    "Action, 1 Power: take one of your Gates off the map with its Cultist, where both still count. "
    "For 1 Power more, a later Action returns them to any area without a Gate.",
)
RETURN_GATE = "Return Gate"


@SLUMBER.on(windows.ACTIONS)
def cursed_slumber(game: Table, seat: int) -> Iterator[Action]:
    name = SLUMBER.name
    if away := game.gate_at(SLUMBERING.place):
        for area in filter(game.has_room_for_gate, game.on_board):
            label = f"{RETURN_GATE} from {name} to {game.where(area)}"
            do = partial(game.move_gate, away, area)
            yield Action(RETURN_GATE, 1, do, area, label=label, about=name)
        return
    for gate in game.state.gates:
        if game.controller(gate) == seat:
            label = f"{name} for the Gate in {game.where(gate.place)}"
            do = partial(game.move_gate, gate, SLUMBERING.place)
            yield Action(name, 1, do, gate.place, label=label, taxed=())
    yield Action(name, 1, barred="Needs a Gate that you control.")


SORCERY = SLEEPER.book(
    "Ancient Sorcery",
    "Action, 1 Power: a Serpent Man leaves the map, and you share an enemy's faction ability. "
    "In the next Doom Phase he returns to any area with 1 Power, and the loan ends.",
)
RETURN_SERPENT = "Return Serpent Man"
# SL-23: this loan works during the others' Doom turns, so its Serpent Man stays to the end.
LATE_LENDER = "tcho-tcho"


@SORCERY.on(windows.ACTIONS)
def ancient_sorcery(game: Table, seat: int) -> Iterator[Action]:
    name = SORCERY.name
    lenders = [e for e in game.enemies(seat) if game.faction_id(e) not in game[seat].borrowed]

    def do(serpent: Unit) -> Flow[None]:
        abilities = {enemy: game.sheets[enemy].unique_name for enemy in lenders}
        options = [
            Option(game.faction_id(e), f"{what} ({game.name(e)})", e, about=what, facts=e)
            for e, what in abilities.items()
        ]
        lender = yield from choose(seat, name, "borrow which ability?", options)
        game.say(seat, name, f"borrows {abilities[lender]}.", serpent.place)
        game.put(serpent, ON_LOAN.place)
        game[seat].borrowed.append(game.faction_id(lender))
        game.rewire()

    for unit in distinct(game, game.mapped(seat, SERPENT_MAN) if lenders else ()).values():
        label = f"{name} with the Serpent Man in {game.where(unit.place)}"
        yield Action(name, 1, partial(do, unit), unit=unit, label=label)
    yield Action(name, 1, barred="Needs a Serpent Man on the map, and an enemy that has none.")


@SORCERY.on(windows.DOOM_ACTIONS)
def serpents_return(game: Table, seat: int) -> Iterator[Action]:
    due = len(game.at(ON_LOAN.place)) - (LATE_LENDER in game[seat].borrowed)
    for area in game.on_map if due > 0 else ():
        label = f"{RETURN_SERPENT} to {game.where(area)} ({count(due, 'loan')} due)"
        do = partial(_take_back, game, seat, area)
        yield Action(
            RETURN_SERPENT,
            0,
            do,
            area,
            label=label,
            about=SORCERY.name,
            compulsory=True,
            quiet=True,
        )


@SORCERY.on(windows.DOOM_PHASE_ENDS, order=-80)
def loans_end(game: Table, seat: int) -> Flow[None]:
    while game.at(ON_LOAN.place):
        prompt = "where does the Serpent Man return?"
        area = yield from pick_area(game, seat, RETURN_SERPENT, prompt, game.on_map)
        _take_back(game, seat, area)
    game[seat].borrowed.clear()
    game.rewire()


def _take_back(game: Table, seat: int, area: int) -> None:
    game.say(seat, SORCERY.name, f"returns a Serpent Man to {game.where(area)}.", area)
    game.put(game.at(ON_LOAN.place)[0], area)
    game.gain_power(seat, 1, SORCERY.name)

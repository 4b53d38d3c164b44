"""Sleeper (SL)."""

from collections.abc import Callable, Iterator
from functools import partial

from game.core.data import NOBODY
from game.core.questions import Flow, Standing, run
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import RIVAL_DRAWS, choose, distinct, option, pick_area, pick_seat
from game.wars.abilities.sources import Faction, Requirement, combat_of
from game.wars.abilities.windows import Ritual
from game.wars.model.battles import Battle, Side
from game.wars.model.moves import Topic
from game.wars.model.sheets import Ability
from game.wars.model.stages import Closing, Counting
from game.wars.model.state import Phase
from game.wars.model.table import Table
from game.wars.model.terms import Term, Way
from game.wars.model.units import ACOLYTE, GREAT_OLD_ONE, MONSTER, VARIES, Kind, Unit, Zone, places
from game.wars.phases import gates
from game.wars.phases.actions import available, awakenings, capture, cost, pooled
from game.wars.phases.battle import BATTLE
from game.wars.phases.books import awakening_requirement
from game.wars.phases.menu import Menu, complete, perform

WIZARD = Kind("wizard", "Wizard", MONSTER, 1, 0)
SERPENT_MAN = Kind("serpent-man", "Serpent Man", MONSTER, 2, 1)
FORMLESS_SPAWN = Kind(
    "formless-spawn",
    "Formless Spawn",
    MONSTER,
    3,
    VARIES,
    text="Rolls a die for each Formless Spawn on the map, and one more if Tsathoggua is there.",
)
TSATHOGGUA = Kind(
    "tsathoggua",
    "Tsathoggua",
    GREAT_OLD_ONE,
    8,
    VARIES,
    text="Awakens beside a Formless Spawn. Rolls as many dice as the opponent has Power, at least "
    "2.",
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


@combat_of(FORMLESS_SPAWN, SLEEPER)
def formless_combat(game: Table, side: Side) -> int:
    spawn = game.counted(game.mapped(side.seat, FORMLESS_SPAWN))
    return len(spawn) + len(game.mapped(side.seat, TSATHOGGUA))


@combat_of(TSATHOGGUA, SLEEPER)
def tsathoggua_combat(game: Table, side: Side) -> int:
    return 2 if side.opponent == NOBODY else max(2, game[side.opponent].power)


FROM_BELOW = SLEEPER.unique(
    "death-from-below",
    "Death from Below",
    "In your Doom turn, place the cheapest Monster in your pool beside any of your units, free.",
)
_MONSTER = Way("monster-from-below", "{name} in {area}: {kind}", "{kind}")


@FROM_BELOW.on(windows.DOOM_ACTIONS)
def death_from_below(game: Table, seat: int) -> Iterator[Action]:
    def do(kind: Kind, area: int) -> None:
        game.enter(seat, kind, area)

    prices = {kind: cost(game, seat, kind) for kind in pooled(game, seat, MONSTER)}
    for kind in (kind for kind in prices if prices[kind] == min(prices.values())):
        for area in game.presence(seat):
            yield Action(
                FROM_BELOW, 0, partial(do, kind, area), area, way=_MONSTER, kind=kind, once=True
            )
    yield Action(FROM_BELOW, barred="Needs a Monster in your pool and a unit on the map.")


@SLEEPER.rule().on(windows.ACTIONS)
def awaken_tsathoggua(game: Table, seat: int) -> Iterator[Action]:
    areas = places(game.mapped(seat, FORMLESS_SPAWN))
    return awakenings(game, seat, TSATHOGGUA, areas, "Needs a Formless Spawn on the map.")


LETHARGY = SLEEPER.rule(
    "lethargy",
    "Lethargy",
    "Action, 0 Power, with Tsathoggua in play: do nothing, and keep your Power.",
    god=TSATHOGGUA,
    power=0,
)


@LETHARGY.on(windows.ACTIONS)
def lethargy(game: Table, seat: int) -> Iterator[Action]:
    for god in game.in_play(seat, TSATHOGGUA):
        if any(map(game.can_take_turn, game.enemies(seat))):
            yield Action(LETHARGY, 0, lambda: None, taxed=(god.place,))
        else:
            yield Action(LETHARGY, barred="No enemy has a turn left to wait for.")


BOUGHT: list[Requirement] = []  # those that only cost Power


def _for_three_power(
    slot: str, id: str, name: str, text: str, effect: Callable[[Table, int], Flow[None] | None]
) -> Ability:
    """SL-07 to SL-09. `slot` is the id of the requirement that it meets."""
    requirement = SLEEPER.requirement(slot, f"Action, 3 Power: {text}")
    deed = SLEEPER.rule(id, name, f"Action, 3 Power, once: {text} Earns a spellbook.", power=3)
    BOUGHT.append(requirement)

    @requirement.on(windows.ACTIONS)
    def action(game: Table, seat: int) -> Iterator[Action]:
        def do() -> Flow[None]:
            yield from run(effect(game, seat))
            requirement.meet(game, seat)

        yield Action(deed, 3, do)

    return deed


def _to_each_enemy(power: int, game: Table, seat: int) -> None:
    for enemy in game.enemies(seat):
        game.gain_power(enemy, power)


def _to_one_enemy(game: Table, seat: int) -> Flow[None]:
    enemy = yield from pick_seat(game, seat, Topic.FAVOUR, "who gains 3 Power?", game.enemies(seat))
    game.gain_power(enemy, 3)


GIVE_ALL = _for_three_power(
    "give-all",
    "gift-to-all",
    "Gift to all",
    "every enemy gains 1 Power.",
    partial(_to_each_enemy, 1),
)
GIVE_ONE = _for_three_power(
    "give-one",
    "gift-to-one",
    "Gift to one",
    "an enemy of your choice gains 3 Power.",
    _to_one_enemy,
)
DRAIN_ALL = _for_three_power(
    "drain-all", "drain-all", "Drain all", "every enemy loses 1 Power.", partial(_to_each_enemy, -1)
)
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


BURROW = SLEEPER.book("burrow", "Burrow", "A Move that costs you 2 Power or more gives 1 back.")


@BURROW.on(windows.MOVED)
def burrow(game: Table, seat: int, mover: int, fares: dict[int, int], spent: int) -> None:
    if mover == seat and spent >= 2:
        game.gain_power(seat, 1)


NEXUS = SLEEPER.book(
    "energy-nexus",
    "Energy Nexus",
    "When anybody declares a Battle where you have a Wizard, you may first take one Action that "
    "begins there, at its usual price.",
    done="To the Battle",
)


@NEXUS.on(windows.DECLARED)
def energy_nexus(game: Table, seat: int, battle: Battle) -> Flow[None]:
    area, turn = battle.area, game.state.turn
    if not game.units(seat, area, WIZARD):
        return
    outer, turn.root = turn.root, area
    # YUG-92: the Watcher's Attacks come before the turns, and open no Gate control.
    has_gates, acted = game.state.phase is Phase.TURN, False
    while True:
        if has_gates:
            gates.take_gates(game, seat, area)
        actions = [] if acted else _rooted(game, seat, area, may_battle=outer is None)
        menu = Menu(game, seat, actions)
        standing = None if menu.options else Standing.ROUTINE
        if has_gates:
            menu.add(gates.control(game, seat, area))
        prompt = f"{NEXUS.name}: act in {game.where(area)} before the Battle?"
        action = yield from menu.pick(NEXUS, prompt, standing=standing)
        if action is None:
            break
        if action.term not in (gates.CONTROL, gates.ABANDON):
            game.say(seat, "acts before the Battle.", area)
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
    return [action for action in actions if may_battle or action.term is not BATTLE]


CAPTURE_MONSTER = SLEEPER.book(
    "capture-monster",
    "Capture Monster",
    "Action, 1 Power: Tsathoggua Captures a Monster in his area, unless its owner has a Great "
    "Old One there.",
    power=1,
    label="{name}, from {rival} in {area}",
)
_UNCONTROLLED = Way("uncontrolled", "{name}, an uncontrolled {kind} in {area}", "")


@CAPTURE_MONSTER.on(windows.ACTIONS)
def capture_monster(game: Table, seat: int) -> Iterator[Action]:
    for area in places(game.mapped(seat, TSATHOGGUA)):
        for victim in (*game.rivals_in(seat, area), NOBODY):
            units = game.units(victim, area)
            prey = [unit for unit in units if unit.kind.type == MONSTER]
            prey = prey and windows.PREY.of(game, seat, prey)
            if prey and (victim == NOBODY or not any(unit.kind.great for unit in units)):
                do = partial(capture, game, seat, prey)
                action = Action(CAPTURE_MONSTER, 1, do, area, rival=victim)
                if victim == NOBODY:
                    action.way, action.kind = _UNCONTROLLED, prey[0].kind
                yield action
    why = "Needs Tsathoggua beside an enemy Monster that no Great Old One guards."
    yield Action(CAPTURE_MONSTER, 1, barred=why)


DEMAND = SLEEPER.book(
    "demand-sacrifice",
    "Demand Sacrifice",
    "While Tsathoggua is in play, your opponent in each Battle chooses: you draw an Elder Sign, "
    "or all its Kills are only Pains.",
)
_ONLY_PAINS = Way("my-kills-become-pains", "My Kills become Pains")


@DEMAND.on(windows.PRE_BATTLE)
def demand_sacrifice(game: Table, seat: int, battle: Battle, side: Side) -> Iterator[Action]:
    def do() -> Flow[None]:
        choices = {option(game, RIVAL_DRAWS, rival=seat): True, option(game, _ONLY_PAINS): False}
        prompt = f"{DEMAND.name}: what do you give up?"
        if (yield from choose(game, side.opponent, DEMAND, prompt, choices)):
            game.draw_signs(seat, 1)
        else:
            game.say(side.opponent, "will score Pains in place of Kills.")
            side.notes[DEMAND.id] = 1
            battle.enemy(side).is_blunted = True

    if side.opponent != NOBODY and game.in_play(seat, TSATHOGGUA):
        yield Action(DEMAND, do=do, once=True, compulsory=True, quiet=True)


@DEMAND.on(windows.CONVERTING, Counting.CONVERT)
def kills_become_pains(game: Table, seat: int, battle: Battle) -> None:
    if (side := battle.side(seat)) and side.notes.get(DEMAND.id):
        enemy = battle.enemy(side)
        enemy.kills, enemy.pains = 0, enemy.pains + enemy.kills


SLUMBER = SLEEPER.book(
    "cursed-slumber",
    "Cursed Slumber",
    "Action, 1 Power: take one of your Gates off the map with its Cultist, where both still count. "
    "For 1 Power more, a later Action returns them to any area without a Gate.",
    power=1,
    label="{name} for the Gate in {area}",
)
RETURN_GATE = Term(
    "return-gate", "Return Gate", part_of=SLUMBER, label="{name} from Cursed Slumber to {area}"
)


@SLUMBER.on(windows.ACTIONS)
def cursed_slumber(game: Table, seat: int) -> Iterator[Action]:
    if game.gate_at(SLUMBERING.place):
        return
    for gate in game.state.gates:
        if game.controller(gate) == seat and not game.is_anchored(seat, gate):
            do = partial(game.move_gate, seat, gate, SLUMBERING.place)
            yield Action(SLUMBER, 1, do, gate.place, taxed=())
    yield Action(SLUMBER, 1, barred="Needs a Gate that you control.")


# Apart from the book, since what that began may be finished without it (NM-09).
@SLEEPER.rule(part_of=SLUMBER).on(windows.ACTIONS)
def return_gate(game: Table, seat: int) -> Iterator[Action]:
    if away := game.gate_at(SLUMBERING.place):
        for area in filter(game.has_room_for_gate, game.on_board):
            do = partial(game.move_gate, seat, away, area)
            yield Action(RETURN_GATE, 1, do, area)


SORCERY = SLEEPER.book(
    "ancient-sorcery",
    "Ancient Sorcery",
    "Action, 1 Power: a Serpent Man leaves the map, and you share an enemy's faction ability. "
    "In the next Doom Phase he returns to any area with 1 Power, and the loan ends.",
    power=1,
    label="{name} with the Serpent Man in {origin}",
)
RETURN_SERPENT = Term(
    "return-serpent-man",
    "Return Serpent Man",
    part_of=SORCERY,
    label="{name} to {area} ({0:loan} due)",
)
_LOANS = SLEEPER.rule(part_of=SORCERY)  # they end, even if the book is blocked or gone (NM-09)
_LOAN = Way("loan", "{kind} ({rival})", "{faction}")
# SL-23: this loan works during the others' Doom turns, so its Serpent Man stays to the end.
LATE_LENDER = "tcho-tcho"


def lenders(game: Table, seat: int) -> dict[int, Ability]:
    """The enemies whose abilities it has yet to borrow."""
    free = [e for e in game.enemies(seat) if game.faction_id(e) not in game[seat].borrowed]
    return {enemy: ability for enemy in free if (ability := game.sheets[enemy].borrowable)}


@SORCERY.on(windows.ACTIONS)
def ancient_sorcery(game: Table, seat: int) -> Iterator[Action]:
    loans = lenders(game, seat)

    def do(serpent: Unit) -> Flow[None]:
        choices = {option(game, _LOAN, rival=e, about=what): e for e, what in loans.items()}
        lender = yield from choose(game, seat, SORCERY, "borrow which ability?", choices)
        game.say(seat, f"borrows {loans[lender].name}.", serpent.place)
        game.put(serpent, ON_LOAN.place)
        game.set_loans(seat, [*game[seat].borrowed, game.faction_id(lender)])

    if loans:
        for unit in distinct(game, game.mapped(seat, SERPENT_MAN)):
            yield Action(SORCERY, 1, partial(do, unit), unit=unit)
    yield Action(SORCERY, 1, barred="Needs a Serpent Man on the map, and an enemy that has none.")


@_LOANS.on(windows.DOOM_ACTIONS)
def serpents_return(game: Table, seat: int) -> Iterator[Action]:
    due = len(game.at(ON_LOAN.place)) - (LATE_LENDER in game[seat].borrowed)
    if due > 0:
        for area in game.on_map:
            do = partial(_take_back, game, seat, area)
            yield Action(RETURN_SERPENT, 0, do, area, amounts=(due,), compulsory=True, quiet=True)


@_LOANS.on(windows.DOOM_PHASE_ENDS, Closing.LOANS)
def loans_end(game: Table, seat: int) -> Flow[None]:
    while game.at(ON_LOAN.place):
        prompt = "where does the Serpent Man return?"
        area = yield from pick_area(game, seat, RETURN_SERPENT, prompt, game.on_map)
        _take_back(game, seat, area)
    game.set_loans(seat, [])


def _take_back(game: Table, seat: int, area: int) -> None:
    game.say(seat, f"returns a Serpent Man to {game.where(area)}.", area)
    game.put(game.at(ON_LOAN.place)[0], area)
    game.gain_power(seat, 1)

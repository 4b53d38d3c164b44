"""Windwalker (WW)."""

from collections.abc import Iterator
from functools import partial

from game.core.data import NOBODY
from game.core.questions import DECLINE, Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import choose, may, optional, pick_area, pick_unit, term_choices
from game.wars.abilities.sources import Faction, combat_of
from game.wars.abilities.windows import Occasion
from game.wars.factions.opener import YOG_SOTHOTH
from game.wars.model.battles import KILL, PAIN, SPARED, Battle, Result, Side
from game.wars.model.moves import Regarding, Topic
from game.wars.model.pieces import Piece
from game.wars.model.sheets import Opens, Placing
from game.wars.model.stages import Aftermath, Saving, Stage
from game.wars.model.state import BOOKS_TO_WIN
from game.wars.model.table import Table
from game.wars.model.terms import Term
from game.wars.model.units import ACOLYTE, GREAT_OLD_ONE, MONSTER, VARIES, Kind, Unit, is_in_play
from game.wars.phases import threats
from game.wars.phases.actions import awakenings
from game.wars.phases.books import awakening_requirement
from game.wars.phases.opening import printed_starts
from game.wars.phases.results import add_elimination

WENDIGO = Kind("wendigo", "Wendigo", MONSTER, 1, 1)
GNOPH_KEH = Kind(
    "gnoph-keh",
    "Gnoph-Keh",
    MONSTER,
    4,
    3,
    text="Costs 1 Power for each one in your pool.",
    worth=3,
)
RHAN_TEGOTH = Kind(
    "rhan-tegoth",
    "Rhan-Tegoth",
    GREAT_OLD_ONE,
    6,
    3,
    text="Awakens in either area that bears your glyph.",
)
ITHAQUA = Kind(
    "ithaqua",
    "Ithaqua",
    GREAT_OLD_ONE,
    6,
    VARIES,
    text="After Rhan-Tegoth, awakens at a Gate in an area with your glyph, and destroys that Gate. "
    "Rolls half the opponent's Doom, rounded up.",
    forfeits=(("gate", 1),),
)
ICE = Piece("ice-age", "Ice Age")
WINDWALKER = Faction(
    "windwalker",
    "Windwalker",
    "WW",
    "#7fd6f2",
    "Saves its Power early, then sweeps the board with one great army.",
    {ACOLYTE: 6, WENDIGO: 4, GNOPH_KEH: 4, RHAN_TEGOTH: 1, ITHAQUA: 1},
    placing=Placing.ONE_OF_ITS_GLYPHS,
    opens=Opens.NEVER,
    pieces=(ICE,),
)


@combat_of(ITHAQUA, WINDWALKER)
def ithaqua_combat(game: Table, side: Side) -> int:
    return 0 if side.opponent == NOBODY else (game[side.opponent].doom + 1) // 2


def poles(game: Table, seat: int) -> list[int]:
    """Its two glyph areas. Where a map prints fewer: its start, and the area farthest from that."""
    printed, start = printed_starts(game, seat), game[seat].start
    if len(printed) >= 2 or start is None:
        return printed
    if printed and start not in printed:
        return [start, *printed]
    reached = [start]
    for area in reached:
        reached += [to for to in game.areas[area].adjacent if to not in reached]
    return [start, *reached[1:][-1:]]


@WINDWALKER.rule().on(windows.COST)
def gnoph_keh_price(game: Table, seat: int, cost: int, kind: Kind) -> int:
    return len(game.pool(seat, GNOPH_KEH)) if kind is GNOPH_KEH else cost


HIBERNATE = WINDWALKER.unique(
    "hibernate",
    "Hibernate",
    "Action, 0 Power: gain 1 Power for each enemy Great Old One in play, at most doubling yours. "
    "Take no more Actions this phase, and keep your Power for the next round.",
    power=0,
    label="{name} with {0} Power",
)


def hibernation_gain(game: Table, seat: int) -> int:
    gods = sum(u.owner != seat and is_in_play(u.place) and u.kind.great for u in game.state.units)
    return min(game[seat].power, gods)


@HIBERNATE.on(windows.ACTIONS)
def hibernate(game: Table, seat: int) -> Iterator[Action]:
    gain = hibernation_gain(game, seat)

    def do() -> None:
        game.gain_power(seat, gain)
        game.set_resting(seat, True)

    if not game[seat].resting:
        yield Action(HIBERNATE, 0, do, amounts=(game[seat].power + gain,))


@WINDWALKER.rule().on(windows.ACTIONS)
def awaken_both(game: Table, seat: int) -> Iterator[Action]:
    def destroy_gate(area: int) -> None:
        with game.at_work(ITHAQUA):
            game.say(seat, f"destroys the Gate in {game.where(area)}.", area)
            if gate := game.gate_at(area):
                game.remove_gate(seat, gate)
            else:
                game.lose(next(unit for unit in game.at(area) if unit.kind is YOG_SOTHOTH), seat)

    areas = poles(game, seat)
    yield from awakenings(game, seat, RHAN_TEGOTH, areas, "Needs an area with your glyph.")
    if RHAN_TEGOTH.id in game[seat].awakened:
        areas, needs = list(filter(game.gates_in, areas)), "Needs a Gate where your glyph is."
    else:
        areas, needs = [], "Rhan-Tegoth must have been awakened first."
    yield from awakenings(game, seat, ITHAQUA, areas, needs, destroy_gate)


ETERNAL = WINDWALKER.rule(
    "eternal",
    "Eternal",
    "In a Battle, pay 1 Power to cancel the Kill or Pain given to Rhan-Tegoth.",
    god=RHAN_TEGOTH,
    power=1,
)


def _eternal(result: Result, game: Table, seat: int, battle: Battle) -> Flow[None]:
    if not (side := battle.side(seat)):
        return
    for god in side.of(RHAN_TEGOTH):
        if side.fate.get(god.id) != result or not game[seat].power:
            continue
        prompt = f"pay 1 Power to cancel the {result.word} on Rhan-Tegoth?"
        if (yield from may(seat, ETERNAL, prompt, Regarding(result=result))):
            game.pay(seat, 1)
            game.say(seat, f"pays 1 Power, and Rhan-Tegoth shrugs off a {result.word}.", god.place)
            game.set_fate(side, god, SPARED)
            if result == KILL:
                side.shrugged.append(god.id)
                windows.SAVED.all(game, god)


ETERNAL.on(windows.KILLS_ASSIGNED, Saving.CANCEL)(partial(_eternal, KILL))
ETERNAL.on(windows.PAINS_ASSIGNED, Saving.CANCEL)(partial(_eternal, PAIN))

FEROX = WINDWALKER.rule(
    "ferox",
    "Ferox",
    "While Ithaqua is in play, only a Great Old One can Capture your Cultists.",
    god=ITHAQUA,
)


@FEROX.on(windows.MAY_CAPTURE, Stage.EARLY)
def ferox(game: Table, seat: int, allowed: bool, captor: int, victim: int, area: int) -> bool:
    if allowed and victim == seat and game.in_play(seat, ITHAQUA):
        return any(unit.kind.great for unit in game.units(captor, area))
    return allowed


def _far_gate(game: Table, seat: int) -> tuple[int, int]:
    far = [area for area in poles(game, seat) if area != game[seat].start]
    return int(any(map(game.gates_in, far))), 1


def _enemy_books(game: Table, seat: int) -> list[int]:
    return [len(game[enemy].books) for enemy in game.enemies(seat)]


FIRST = WINDWALKER.requirement("first-player", "Become First Player.")
FAR_GATE = WINDWALKER.requirement(
    "far-gate", "A Gate stands in the area with your glyph where you did not start.", _far_gate
)
SIX_BOOKS = WINDWALKER.requirement(
    "six-books",
    "An enemy holds six spellbooks. With two players you may give up Ithaqua instead.",
    lambda game, seat: (max(_enemy_books(game, seat)), BOOKS_TO_WIN),
)
ON_DEMAND = WINDWALKER.requirement(
    "on-demand", "Whenever you like. Earns an Elder Sign for each enemy with six books, up to 3."
)
awakening_requirement(WINDWALKER, RHAN_TEGOTH)
AWAKEN_ITHAQUA = awakening_requirement(WINDWALKER, ITHAQUA)
CLAIM = WINDWALKER.rule(
    "claim-a-spellbook",
    "Claim a spellbook",
    "Once, free and at any time. Waiting may earn up to 3 Elder Signs with it.",
    label="{name} and {0:Elder Sign}",
)
GIVE_UP = Term(
    "give-up-ithaqua",
    "Give up Ithaqua",
    part_of=ITHAQUA,
    warning="You earn a spellbook, but Ithaqua leaves and your opponent gains 6 Doom.",
)


@FIRST.on(windows.FIRST_PLAYER)
def first_player(game: Table, seat: int) -> None:
    if game.state.first == seat:
        FIRST.meet(game, seat)


@SIX_BOOKS.on(windows.ACTIONS)
def give_up_ithaqua(game: Table, seat: int) -> Iterator[Action]:
    """CW2-14."""

    def do(ithaqua: Unit) -> None:
        game.lose(ithaqua, seat)
        SIX_BOOKS.meet(game, seat)

    if game.duel and (ithaqua := game.find(seat, ITHAQUA)):
        yield Action(GIVE_UP, 0, partial(do, ithaqua), grave=True)


def signs_on_demand(game: Table, seat: int) -> int:
    return min(3, _enemy_books(game, seat).count(BOOKS_TO_WIN))


@ON_DEMAND.on(windows.REACTIONS)
def claim(game: Table, seat: int, occasion: Occasion) -> Iterator[Action]:
    signs = signs_on_demand(game, seat)
    is_timely = occasion is Occasion.LAST and signs == min(3, len(game.enemies(seat)))
    yield Action(
        CLAIM,
        do=partial(ON_DEMAND.meet, game, seat),
        amounts=(signs,),
        threats=threats.last_chance(game) if is_timely else (),
    )


@ON_DEMAND.on(windows.SCORING)
def claim_at_the_end(game: Table, seat: int) -> None:
    ON_DEMAND.meet(game, seat)


@ON_DEMAND.rewards
def signs(game: Table, seat: int) -> None:
    game.draw_signs(seat, signs_on_demand(game, seat))


CANNIBALISM = WINDWALKER.book(
    "cannibalism",
    "Cannibalism",
    "After any Battle in which another's unit was Killed, place an Acolyte or a Wendigo there.",
)


@CANNIBALISM.on(windows.BATTLE_OVER, Aftermath.REINFORCE)
def cannibalism(game: Table, seat: int, battle: Battle) -> Flow[None]:
    if not any(loss.killed and loss.owner != seat for side in battle.sides for loss in side.lost):
        return
    where = game.where(battle.area)
    kinds = [kind for kind in (ACOLYTE, WENDIGO) if game.pool(seat, kind)]
    choices = optional(term_choices(kinds), DECLINE)
    prompt = f"{CANNIBALISM.name}: place a unit in {where}, free?"
    kind = yield from choose(game, seat, CANNIBALISM, prompt, choices, Regarding(area=battle.area))
    if kind:
        game.say(seat, f"places 1 {kind.name} in {where}.", battle.area)
        game.enter(seat, kind, battle.area)


HOWL = WINDWALKER.book(
    "howl",
    "Howl",
    "Before the dice, a Wendigo makes your opponent send one unit to an adjacent area.",
)


@HOWL.on(windows.PRE_BATTLE)
def howl(game: Table, seat: int, battle: Battle, side: Side) -> Iterator[Action]:
    enemy = battle.enemy(side)
    units = [u for u in enemy.units if not (u.kind.passenger or u.kind.untouchable)]
    ways = game.steps(enemy.seat, battle.area)

    def do() -> Flow[None]:
        unit = yield from pick_unit(game, enemy.chooser, HOWL, "who flees the Howl?", units)
        who = game.describe([unit])
        guide = seat if unit.kind.called else enemy.chooser  # YUG-54
        safe = [area for area in ways if game.may_enter(unit.owner, area)]  # NM-05
        to = yield from pick_area(game, guide, Topic.RETREAT, f"where does {who} flee?", safe, unit)
        game.say(seat, f"drives {who} to {game.where(to)}.", to)
        game.leave_battle(enemy, unit)
        enemy.fled.append(unit.id)
        game.put(unit, to)

    if side.of(WENDIGO) and units and ways:
        yield Action(HOWL, do=do, once=True, quiet=True)


BERSERKERGANG = WINDWALKER.book(
    "berserkergang",
    "Berserkergang",
    "For each Gnoph-Keh Killed in a Battle, the enemy loses a Monster or Cultist.",
)


@BERSERKERGANG.on(windows.ELIMINATIONS, Stage.EARLY)
def berserkergang(game: Table, seat: int, battle: Battle) -> Flow[None]:
    side = battle.side(seat)
    if not side or battle.enemy(side).untouchable:
        return
    enemy = battle.enemy(side)
    for unit in side.fated(KILL):
        if unit.kind is GNOPH_KEH:
            game.say(seat, "lashes out with a dying Gnoph-Keh.", battle.area)
            yield from add_elimination(game, battle, enemy, lambda prey: prey.kind.small)


ARCTIC_WIND = WINDWALKER.book(
    "arctic-wind",
    "Arctic Wind",
    "When Ithaqua Moves, any of your units in his area may go with him, free.",
)


@ARCTIC_WIND.on(windows.FOLLOWERS)
def arctic_wind(game: Table, seat: int, leader: Unit, aboard: list[Unit]) -> list[Unit]:
    return game.units(seat, leader.place) if leader.kind is ITHAQUA else []


ICE_AGE = WINDWALKER.book(
    "ice-age",
    "Ice Age",
    "Action, 1 Power: put the Ice Age in any area. Enemy Actions that end there cost 1 more.",
    power=1,
)


@ICE_AGE.on(windows.ACTIONS)
def ice_age(game: Table, seat: int) -> Iterator[Action]:
    def do(area: int) -> None:
        for former in game.tokens(ICE)[:]:
            game.remove_token(seat, ICE, former)
        game.add_token(seat, ICE, area)

    for area in game.on_board:
        if area not in game.tokens(ICE):
            yield Action(ICE_AGE, 1, partial(do, area), area)


@ICE_AGE.on(windows.SURCHARGE)
def ice_toll(game: Table, seat: int, toll: int, actor: int, ends: tuple[int, ...]) -> int:
    return toll + (actor != seat and any(area in ends for area in game.tokens(ICE)))


HERALD = WINDWALKER.book(
    "herald-of-the-outer-gods", "Herald of the Outer Gods", "Your Rituals always cost 5 Power."
)


@HERALD.on(windows.RITUAL_COST)
def herald(game: Table, seat: int, cost: int) -> int:
    return 5

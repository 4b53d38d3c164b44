"""Windwalker (WW)."""

from collections.abc import Iterator
from functools import partial

from game.core.decisions import DECLINE, Flow, Option, choose, may
from game.core.words import count
from game.wars.abilities import windows
from game.wars.abilities.asking import pick_area, pick_unit
from game.wars.abilities.sources import Faction
from game.wars.abilities.windows import Action
from game.wars.factions.opener import YOG_SOTHOTH
from game.wars.model.position import is_in_play
from game.wars.model.state import KILL, PAIN, SPARED, Battle, Side
from game.wars.model.table import BOOKS_TO_WIN, Table
from game.wars.model.units import ACOLYTE, GREAT_OLD_ONE, MONSTER, NOBODY, Kind, Unit
from game.wars.phases.actions import awakenings
from game.wars.phases.books import awakening_requirement
from game.wars.phases.opening import printed_starts
from game.wars.phases.results import add_elimination


def _ithaqua_combat(game: Table, side: Side) -> int:
    return 0 if side.opponent == NOBODY else (game[side.opponent].doom + 1) // 2


WENDIGO = Kind("Wendigo", MONSTER, 1, 1)
GNOPH_KEH = Kind("Gnoph-Keh", MONSTER, 4, 3, "Costs 1 Power for each one in your pool.", worth=3)
RHAN_TEGOTH = Kind(
    "Rhan-Tegoth", GREAT_OLD_ONE, 6, 3, "Awakens in either area that bears your glyph."
)
ITHAQUA = Kind(
    "Ithaqua",
    GREAT_OLD_ONE,
    6,
    _ithaqua_combat,
    "After Rhan-Tegoth, awakens at a Gate in an area with your glyph, and destroys that Gate. "
    "Rolls half the opponent's Doom, rounded up.",
)
WINDWALKER = Faction(
    "windwalker",
    "Windwalker",
    "WW",
    "#9fdcef",
    "Saves its Power early, then sweeps the board with one great army.",
    {ACOLYTE: 6, WENDIGO: 4, GNOPH_KEH: 4, RHAN_TEGOTH: 1, ITHAQUA: 1},
    placing=4,
    opens=2,
)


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
    "Hibernate",
    "Action, 0 Power: gain 1 Power for each enemy Great Old One in play, at most doubling yours. "
    "Take no more Actions this phase, and keep your Power for the next round.",
)


def hibernation_gain(game: Table, seat: int) -> int:
    gods = sum(u.owner != seat and is_in_play(u.place) and u.kind.great for u in game.state.units)
    return min(game[seat].power, gods)


@HIBERNATE.on(windows.ACTIONS)
def hibernate(game: Table, seat: int) -> Iterator[Action]:
    gain = hibernation_gain(game, seat)

    def do() -> None:
        game.gain_power(seat, gain, HIBERNATE.name)
        game[seat].resting = True

    if not game[seat].resting:
        label = f"{HIBERNATE.name} with {game[seat].power + gain} Power"
        yield Action(HIBERNATE.name, 0, do, label=label)


@WINDWALKER.rule().on(windows.ACTIONS)
def awaken_both(game: Table, seat: int) -> Iterator[Action]:
    def destroy_gate(area: int) -> None:
        game.say(seat, ITHAQUA.name, f"destroys the Gate in {game.where(area)}.", area)
        if gate := game.gate_at(area):
            game.remove_gate(gate)
        else:
            game.lose(next(unit for unit in game.at(area) if unit.kind is YOG_SOTHOTH), seat)

    areas = poles(game, seat)
    yield from awakenings(game, seat, RHAN_TEGOTH, areas, "Needs an area with your glyph.")
    if RHAN_TEGOTH.name in game[seat].awakened:
        areas, needs = list(filter(game.gates_in, areas)), "Needs a Gate where your glyph is."
    else:
        areas, needs = [], "Rhan-Tegoth must have been awakened first."
    yield from awakenings(game, seat, ITHAQUA, areas, needs, destroy_gate)


ETERNAL = WINDWALKER.rule(
    "Eternal", "In a Battle, pay 1 Power to cancel the Kill or Pain given to Rhan-Tegoth."
)


def _eternal(result: str, game: Table, seat: int, battle: Battle) -> Flow[None]:
    if not (side := battle.side(seat)):
        return
    name = ETERNAL.name
    for god in side.of(RHAN_TEGOTH):
        if side.fate.get(god.id) != result or not game[seat].power:
            continue
        prompt = f"pay 1 Power to cancel the {result} on Rhan-Tegoth?"
        if (yield from may(seat, name, prompt, name, result)):
            game.pay(seat, 1)
            game.say(seat, name, f"pays 1 Power, and Rhan-Tegoth shrugs off a {result}.", god.place)
            side.fate[god.id] = SPARED
            if result == KILL:
                side.notes[f"spared {god.id}"] = 1
                windows.SAVED.all(game, god)


ETERNAL.on(windows.KILLS_ASSIGNED, order=80)(partial(_eternal, KILL))
ETERNAL.on(windows.PAINS_ASSIGNED, order=80)(partial(_eternal, PAIN))

FEROX = WINDWALKER.rule(
    "Ferox", "While Ithaqua is in play, only a Great Old One can Capture your Cultists."
)


@FEROX.on(windows.MAY_CAPTURE, order=-10)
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
WINDWALKER.requirement(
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
awakening_requirement(WINDWALKER, ITHAQUA)
CLAIM = WINDWALKER.rule(
    "Claim a spellbook", "Once, free and at any time. Waiting may earn up to 3 Elder Signs with it."
)
GIVE_UP = "Give up Ithaqua"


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

    for unit in game.mapped(seat, ITHAQUA) if game.duel else ():
        warning = "You earn a spellbook, but Ithaqua leaves and your opponent gains 6 Doom."
        yield Action(GIVE_UP, 0, partial(do, unit), about=ITHAQUA.name, warning=warning)


def signs_on_demand(game: Table, seat: int) -> int:
    return min(3, _enemy_books(game, seat).count(BOOKS_TO_WIN))


@ON_DEMAND.on(windows.REACTIONS)
def claim(game: Table, seat: int, occasion: str) -> Iterator[Action]:
    signs = signs_on_demand(game, seat)
    yield Action(
        CLAIM.name,
        do=partial(ON_DEMAND.meet, game, seat),
        label=f"{CLAIM.name} and {count(signs, 'Elder Sign')}",
        pressing=occasion == "last" and signs == min(3, len(game.enemies(seat))),
    )


@ON_DEMAND.on(windows.SCORING)
def claim_at_the_end(game: Table, seat: int) -> None:
    ON_DEMAND.meet(game, seat)


@ON_DEMAND.rewards
def signs(game: Table, seat: int) -> None:
    game.draw_signs(seat, signs_on_demand(game, seat), "requirement")


CANNIBALISM = WINDWALKER.book(
    "Cannibalism",
    "After any Battle in which another's unit was Killed, place an Acolyte or a Wendigo there.",
)


@CANNIBALISM.on(windows.BATTLE_OVER, order=90)
def cannibalism(game: Table, seat: int, battle: Battle) -> Flow[None]:
    if not any(loss.killed for side in battle.sides if side.seat != seat for loss in side.lost):
        return
    name, where = CANNIBALISM.name, game.where(battle.area)
    options = [
        Option(kind.id, kind.name, kind, about=kind.name, facts=kind.name)
        for kind in (ACOLYTE, WENDIGO)
        if game.pool(seat, kind)
    ]
    prompt = f"{name}: place a unit in {where}, free?"
    if kind := (yield from choose(seat, name, prompt, [*options, DECLINE], battle.area)):
        game.say(seat, name, f"places 1 {kind.name} in {where}.", battle.area)
        game.enter(seat, kind, battle.area)


HOWL = WINDWALKER.book(
    "Howl", "Before the dice, a Wendigo makes your opponent send one unit to an adjacent area."
)


@HOWL.on(windows.PRE_BATTLE)
def howl(game: Table, seat: int, battle: Battle, side: Side) -> Iterator[Action]:
    enemy = battle.enemy(side)
    units = [u for u in enemy.units if not (u.kind.passenger or u.kind.untouchable)]
    ways = game.steps(enemy.seat, battle.area)

    def do() -> Flow[None]:
        unit = yield from pick_unit(game, enemy.chooser, HOWL.name, "who flees the Howl?", units)
        who = game.describe([unit])
        guide = seat if unit.kind.called else enemy.chooser  # YUG-54
        to = yield from pick_area(game, guide, "retreat", f"where does {who} flee?", ways, unit)
        game.say(seat, HOWL.name, f"drives {who} to {game.where(to)}.", to)
        enemy.units.remove(unit)
        enemy.notes[f"fled {unit.id}"] = 1
        game.put(unit, to)

    if side.of(WENDIGO) and units and ways:
        yield Action(HOWL.name, do=do, once=True, quiet=True)


BERSERKERGANG = WINDWALKER.book(
    "Berserkergang", "For each Gnoph-Keh Killed in a Battle, the enemy loses a Monster or Cultist."
)


@BERSERKERGANG.on(windows.ELIMINATIONS, order=-10)
def berserkergang(game: Table, seat: int, battle: Battle) -> Flow[None]:
    if not (side := battle.side(seat)) or (enemy := battle.enemy(side)).untouchable:
        return
    name = BERSERKERGANG.name
    for unit in side.fated(KILL):
        if unit.kind is GNOPH_KEH:
            game.say(seat, name, "lashes out with a dying Gnoph-Keh.", battle.area)
            yield from add_elimination(game, battle, enemy, name, lambda prey: prey.kind.small)


ARCTIC_WIND = WINDWALKER.book(
    "Arctic Wind", "When Ithaqua Moves, any of your units in his area may go with him, free."
)


@ARCTIC_WIND.on(windows.FOLLOWERS)
def arctic_wind(game: Table, seat: int, leader: Unit) -> list[Unit]:
    return game.units(seat, leader.place) if leader.kind is ITHAQUA else []


ICE_AGE = WINDWALKER.book(
    "Ice Age",
    "Action, 1 Power: put the Ice Age in any area. Enemy Actions that end there cost 1 more.",
)
WINDWALKER.pieces[ICE_AGE.name] = 1


@ICE_AGE.on(windows.ACTIONS)
def ice_age(game: Table, seat: int) -> Iterator[Action]:
    def do(area: int) -> None:
        game.state.tokens[ICE_AGE.name] = [area]

    for area in game.on_board:
        if area not in game.tokens(ICE_AGE.name):
            yield Action(ICE_AGE.name, 1, partial(do, area), area)


@ICE_AGE.on(windows.SURCHARGE)
def ice_toll(game: Table, seat: int, toll: int, actor: int, ends: tuple[int, ...]) -> int:
    return toll + (actor != seat and any(area in ends for area in game.tokens(ICE_AGE.name)))


HERALD = WINDWALKER.book("Herald of the Outer Gods", "Your Rituals always cost 5 Power.")


@HERALD.on(windows.RITUAL_COST)
def herald(game: Table, seat: int, cost: int) -> int:
    return 5

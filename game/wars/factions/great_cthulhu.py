"""Great Cthulhu (GC)."""

from collections.abc import Iterator
from functools import partial

from game.core.data import NOBODY
from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import distinct, pick_units, sacrifice
from game.wars.abilities.sources import Faction
from game.wars.abilities.windows import Occasion
from game.wars.model.battles import KILL, PAIN, SPARED, Battle, Side
from game.wars.model.sheets import Opens
from game.wars.model.table import Table
from game.wars.model.terms import Term, Way
from game.wars.model.units import ACOLYTE, GREAT_OLD_ONE, MONSTER, Kind, Unit, Zone
from game.wars.phases import threats
from game.wars.phases.actions import awakenings, enemy_acolytes
from game.wars.phases.books import awakening_requirement
from game.wars.phases.movement import travel
from game.wars.phases.reactions import follows_an_action

DEEP_ONE = Kind("deep-one", "Deep One", MONSTER, 1, 1)
SHOGGOTH = Kind("shoggoth", "Shoggoth", MONSTER, 2, 2)
STARSPAWN = Kind("starspawn", "Starspawn", MONSTER, 3, 3)
CTHULHU = Kind(
    "cthulhu",
    "Cthulhu",
    GREAT_OLD_ONE,
    10,
    6,
    text="Awakens in your start area, if a Gate is there.",
    worth=7,
)
SUBMERGED = Zone(-10, "Submerged")
GREAT_CTHULHU = Faction(
    "great-cthulhu",
    "Great Cthulhu",
    "GC",
    "#4fae5c",
    "Strikes anywhere from the sea, and comes back cheaply when he falls.",
    {ACOLYTE: 6, DEEP_ONE: 4, SHOGGOTH: 2, STARSPAWN: 2, CTHULHU: 1},
    opens=Opens.ALWAYS,
    zones=(SUBMERGED,),
)

IMMORTAL = GREAT_CTHULHU.unique(
    "immortal",
    "Immortal",
    "Your Great Old One costs only 4 to awaken again. Every awakening earns an Elder Sign.",
)


@IMMORTAL.on(windows.COST)
def immortal_price(game: Table, seat: int, cost: int, kind: Kind) -> int:
    return 4 if kind.great and not kind.neutral and kind.id in game[seat].awakened else cost


@IMMORTAL.on(windows.AWAKENED)
def immortal_sign(game: Table, seat: int, unit: Unit) -> None:
    game.draw_signs(seat, 1)


@GREAT_CTHULHU.rule().on(windows.ACTIONS)
def awaken_cthulhu(game: Table, seat: int) -> Iterator[Action]:
    start = game[seat].start
    areas = [start] if start is not None and game.gates_in(start) else []
    return awakenings(game, seat, CTHULHU, areas, "Needs a Gate in your start area.")


DEVOUR = GREAT_CTHULHU.rule(
    "devour",
    "Devour",
    "Before the dice, Cthulhu's opponent gives up a Monster or Cultist.",
    god=CTHULHU,
)


@DEVOUR.on(windows.PRE_BATTLE)
def devour(game: Table, seat: int, battle: Battle, side: Side) -> Iterator[Action]:
    enemy = battle.enemy(side)
    prey = [unit for unit in enemy.units if unit.kind.small]

    def do() -> Flow[None]:
        yield from sacrifice(game, enemy.chooser, "feed Cthulhu", prey, seat)
        side.notes[DEVOUR.id] = 1

    if side.of(CTHULHU) and prey:
        yield Action(DEVOUR, do=do, once=True)


def _ocean_gates(game: Table, seat: int) -> tuple[int, int]:
    holders = [
        who for who, place in game.all_gates() if place in game.on_map and game.areas[place].ocean
    ]
    return (4, 4) if len(holders) >= 4 else (holders.count(seat), 3)


FIRST_DOOM = GREAT_CTHULHU.requirement("first-doom", "The first Doom Phase. Earns an Elder Sign.")
KILL_ONE = GREAT_CTHULHU.requirement("kill-one", "Kill or Devour a unit in a Battle.")
KILL_TWO = GREAT_CTHULHU.requirement("kill-two", "Kill or Devour two units in one Battle.")
awakening_requirement(GREAT_CTHULHU, CTHULHU)
OCEAN_GATES = GREAT_CTHULHU.requirement(
    "ocean-gates", "Control 3 Gates at sea, or let 4 stand at sea.", _ocean_gates
)
FIVE_BOOKS = GREAT_CTHULHU.requirement(
    "five-books", "Hold five spellbooks in your Doom turn. Earns an Elder Sign."
)


@FIRST_DOOM.rewards
@FIVE_BOOKS.rewards
def sign(game: Table, seat: int) -> None:
    game.draw_signs(seat, 1)


@FIRST_DOOM.on(windows.DOOM_TURN)
def first_doom_phase(game: Table, seat: int) -> None:
    FIRST_DOOM.meet(game, seat)


@FIVE_BOOKS.on(windows.CHECKPOINT)
def five_books(game: Table, seat: int) -> None:
    if game.is_doom_turn_of(seat) and len(game[seat].books) == 5:
        FIVE_BOOKS.meet(game, seat)


@GREAT_CTHULHU.rule().on(windows.BATTLE_ENDED)
def tally(game: Table, seat: int, battle: Battle) -> None:
    """GC-07, GC-08, GC-12, GC-13."""
    if not (side := battle.side(seat)):
        return
    enemy = battle.enemy(side)
    killed = sum(
        KILL in hits and enemy.fate[id_] in (KILL, SPARED) for id_, hits in enemy.hits.items()
    )
    left = killed + enemy.wounds + side.notes.get(DEVOUR.id, 0)
    for needed, requirement in ((2, KILL_TWO), (1, KILL_ONE)):
        if left >= needed and requirement.holds(game, seat):
            requirement.meet(game, seat)
            left -= needed


DEVOLVE = GREAT_CTHULHU.book(
    "devolve", "Devolve", "After anybody's Action, turn any of your Acolytes into Deep Ones, free."
)


@DEVOLVE.on(windows.REACTIONS)
def devolve(game: Table, seat: int, occasion: Occasion) -> Iterator[Action]:
    def do(acolyte: Unit) -> None:
        game.swap(acolyte, DEEP_ONE)

    if follows_an_action(game, occasion) and game.pool(seat, DEEP_ONE):
        for unit in distinct(game, game.mapped(seat, ACOLYTE)):
            hunt = threats.capture(game, unit)
            yield Action(DEVOLVE, do=partial(do, unit), unit=unit, threats=hunt)


ABSORB = GREAT_CTHULHU.book(
    "absorb",
    "Absorb",
    "Before the dice, a Shoggoth may swallow your Monsters and Cultists, for 3 dice each.",
)
SECOND_SHOGGOTH = Way("second-shoggoth", "{name} {unit}: second Shoggoth")


@ABSORB.on(windows.PRE_BATTLE)
def absorb(game: Table, seat: int, battle: Battle, side: Side) -> Iterator[Action]:
    def do(shoggoth: Unit, meal: Unit) -> None:
        side.bonus[shoggoth.id] = side.bonus.get(shoggoth.id, 0) + 3 + side.bonus.pop(meal.id, 0)
        game.lose(meal, seat)

    shoggoths = side.of(SHOGGOTH)
    for shoggoth in shoggoths:
        which = None if shoggoth is shoggoths[0] else SECOND_SHOGGOTH
        for meal in (unit for unit in side.units if unit.owner == seat):
            if meal.kind.small and meal is not shoggoth and not (which and meal in shoggoths):
                yield Action(ABSORB, do=partial(do, shoggoth, meal), unit=meal, way=which)


REGENERATE = GREAT_CTHULHU.book(
    "regenerate",
    "Regenerate",
    "A Starspawn can take two Battle results, and only two Kills kill it.",
)


@REGENERATE.on(windows.CAPACITY)
def regenerate(game: Table, seat: int, capacity: int, unit: Unit) -> int:
    return 2 if unit.kind is STARSPAWN else capacity


@REGENERATE.on(windows.KILLS_ASSIGNED)
def regenerated(game: Table, seat: int, battle: Battle) -> None:
    if side := battle.side(seat):
        for unit in side.fated(PAIN):
            if unit.kind is STARSPAWN:
                game.say(seat, "keeps a Starspawn alive through a Kill.")
                windows.SAVED.all(game, unit)


DREAMS = GREAT_CTHULHU.book(
    "dreams",
    "Dreams",
    "Action, 2 Power: replace an enemy Acolyte anywhere with one from your pool.",
    power=2,
    label="{name} against {rival} in {area}",
)


@DREAMS.on(windows.ACTIONS)
def dreams(game: Table, seat: int) -> Iterator[Action]:
    def do(rival: int, area: int, sleepers: list[Unit]) -> Flow[None]:
        yield from sacrifice(game, rival, "lose one to Dreams", sleepers, seat)
        game.enter(seat, ACOLYTE, area)

    if game.pool(seat, ACOLYTE):
        for rival, area, sleepers in enemy_acolytes(game, seat, game.on_map):
            yield Action(DREAMS, 2, partial(do, rival, area, sleepers), area, rival=rival)
    yield Action(DREAMS, 2, barred="Needs an Acolyte in your pool and an enemy's on the map.")


SUBMERGE = GREAT_CTHULHU.book(
    "submerge",
    "Submerge",
    "Action, 1 Power: Cthulhu leaves a sea with any of your units there. "
    "As a later Action they all surface in any area, free.",
    power=1,
)
SURFACE = Term("surface", "Surface", part_of=SUBMERGE)


@SUBMERGE.on(windows.ACTIONS)
def submerge(game: Table, seat: int) -> Iterator[Action]:
    def dive(cthulhu: Unit) -> Flow[None]:
        others = [unit for unit in game.units(seat, cthulhu.place) if unit is not cthulhu]
        others = [unit for unit in others if game.may_travel(seat, unit)]
        escort = yield from pick_units(game, seat, SUBMERGE, "who dives too?", others)
        yield from travel(game, seat, [cthulhu, *escort], SUBMERGED.place)

    cthulhu = game.find(seat, CTHULHU)
    if game.at(SUBMERGED.place):
        return
    if cthulhu and game.areas[cthulhu.place].ocean:
        yield Action(SUBMERGE, 1, partial(dive, cthulhu), root=cthulhu.place)
    else:
        yield Action(SUBMERGE, 1, barred="Needs Cthulhu in a sea.")


# Apart from the book, since what that began may be finished without it (NM-09).
@GREAT_CTHULHU.rule(part_of=SUBMERGE).on(windows.ACTIONS)
def surface(game: Table, seat: int) -> Iterator[Action]:
    if below := game.at(SUBMERGED.place)[:]:
        for area in game.on_map:
            do = partial(travel, game, seat, below, area)
            yield Action(SURFACE, 0, do, area, root=SUBMERGED.place)


YHA_NTHLEI = GREAT_CTHULHU.book(
    "yha-nthlei",
    "Y'ha Nthlei",
    "With Cthulhu in play, gather 1 more Power for each enemy Gate at sea.",
)


@YHA_NTHLEI.on(windows.INCOME)
def yha_nthlei(game: Table, seat: int, gatherer: int) -> Iterator[tuple[int, Term]]:
    if gatherer == seat and game.in_play(seat, CTHULHU):
        theirs = [place for who, place in game.all_gates() if who not in (seat, NOBODY)]
        yield sum(place in game.on_map and game.areas[place].ocean for place in theirs), YHA_NTHLEI

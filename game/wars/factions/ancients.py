"""The Ancients (AN)."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.boards.data import GLYPHS
from game.core.decisions import DECLINE, DONE, Flow, choose
from game.wars.abilities import windows
from game.wars.abilities.asking import (
    area_options,
    distinct,
    pick,
    pick_area,
    pick_seat,
    unit_label,
    unit_options,
)
from game.wars.abilities.sources import Faction
from game.wars.abilities.windows import Action, Ritual
from game.wars.model.hooks import Ability
from game.wars.model.position import places
from game.wars.model.state import Battle, Loss
from game.wars.model.table import Table
from game.wars.model.units import (
    ACOLYTE,
    CULTIST,
    GONE,
    MONSTER,
    NOBODY,
    POOL,
    TERROR,
    Kind,
    Unit,
)
from game.wars.phases import results
from game.wars.phases.actions import cost, pooled
from game.wars.phases.movement import travel
from game.wars.yuggoth.tokens import is_special

UN_MAN = Kind("Un-Man", MONSTER, 3, 0, "Free with Festival.", worth=2)
REANIMATED = Kind("Reanimated", MONSTER, 4, 2, "Costs 1 with Brainless.", worth=3)
YOTHAN = Kind("Yothan", TERROR, 6, 7, "Costs 3 with Extinction.", worth=5)
ANCIENTS = Faction(
    "ancients",
    "The Ancients",
    "AN",
    "#2fb5a0",
    "Have no god, but raise Cathedrals where other gods fear to fight.",
    {ACOLYTE: 6, UN_MAN: 3, REANIMATED: 3, YOTHAN: 3},
    placing=2,
)


@ANCIENTS.rule().on(windows.MAY_START)
def shun_marked_areas(game: Table, seat: int, allowed: bool, starter: int, area: int) -> bool:
    """AN-01, YUG-05."""
    marked = game.areas[area].starts or is_special(game, area)
    return allowed and not (starter == seat and marked)


DEMATERIALIZATION = ANCIENTS.unique(
    "Dematerialization",
    "In your Doom turn, send any of your units from one area to any one other, free.",
)


@DEMATERIALIZATION.on(windows.DOOM_ACTIONS)
def dematerialization(game: Table, seat: int) -> Iterator[Action]:
    name = DEMATERIALIZATION.name
    able = [unit for unit in game.mapped(seat) if not unit.kind.passenger]

    def do(unit: Unit | None, to: int) -> Flow[None]:
        going: list[Unit] = []
        while unit:
            going.append(unit)
            game.state.draft.append((unit.id, to))
            left = [other for other in able if other.place == unit.place and other not in going]
            options = [*unit_options(game, seat, left), DONE]
            unit = yield from choose(seat, name, f"who else goes to {game.where(to)}?", options, to)
        game.state.draft = []
        yield from travel(game, seat, going, to, name, carries=True)

    for unit in distinct(game, able).values():
        who = unit_label(game, unit, seat)
        for to in (area for area in game.on_map if area != unit.place):
            label = f"{name} of {who} to {game.where(to)}"
            yield Action(
                name, 0, partial(do, unit, to), to, unit, label=label, once=True, quiet=True
            )


CATHEDRAL = ANCIENTS.rule(
    "Cathedral",
    "Action: a Cultist builds one for 1 Power, or 3 if an adjacent area has one. You may have one "
    "for each of the three glyphs, and one where there is no glyph. Enemies cannot harm them.",
)
BUILD = "Build Cathedral"
CLASSES = (*GLYPHS, "")
ANCIENTS.pieces[CATHEDRAL.name] = len(CLASSES)


def consecrated(game: Table) -> list[str]:
    """The classes of area that have their Cathedral (AN-07)."""
    return [game.areas[area].glyph for area in game.tokens(CATHEDRAL.name)]


def cathedral_cost(game: Table, area: int) -> int:
    return 3 if set(game.areas[area].adjacent).intersection(game.tokens(CATHEDRAL.name)) else 1


@CATHEDRAL.on(windows.ACTIONS)
def build_cathedral(game: Table, seat: int) -> Iterator[Action]:
    name, taken = CATHEDRAL.name, consecrated(game)
    for area in places(unit for unit in game.mapped(seat) if unit.kind.type == CULTIST):
        if area in game.on_board and game.areas[area].glyph not in taken:
            do = partial(game.add_token, name, area)
            yield Action(BUILD, cathedral_cost(game, area), do, area, about=name)
    if len(taken) < len(CLASSES):
        yield Action(BUILD, 1, barred="Needs a Cultist in an area whose glyph has no Cathedral.")


@CATHEDRAL.on(windows.NEEDS_NO_GOD)
def four_cathedrals(game: Table, seat: int, needs_none: bool) -> bool:
    """IGO-05."""
    return needs_none or len(consecrated(game)) == len(CLASSES)


def _cathedral_requirement(glyph: str) -> None:
    where = f"the {glyph.title()} Glyph" if glyph else "none of the three glyphs"
    ANCIENTS.requirement(
        glyph or "no-glyph",
        f"A Cathedral stands in an area with {where}.",
        lambda game, seat: (int(glyph in consecrated(game)), 1),
    )


def _gift_requirement(
    id: str, name: str, which: str, extreme: Callable[[Iterable[int]], int]
) -> None:
    """AN-10, AN-11."""
    text = f"every enemy places the {which} Monster in its pool at one of its Gates, free."
    requirement = ANCIENTS.requirement(id, f"Action, 0 Power: {text}")
    ANCIENTS.rule(name, f"Action, 0 Power, once: {text} Earns a spellbook.")

    @requirement.on(windows.ACTIONS)
    def action(game: Table, seat: int) -> Iterator[Action]:
        def do() -> Flow[None]:
            for enemy in game.enemies(seat):
                yield from _receive(game, enemy, name, extreme)
            requirement.meet(game, seat)

        yield Action(name, 0, do)


def _receive(
    game: Table, seat: int, about: str, extreme: Callable[[Iterable[int]], int]
) -> Flow[None]:
    prices = {kind: cost(game, seat, kind) for kind in pooled(game, seat, MONSTER)}
    kinds = {kind.name: kind for kind in prices if prices[kind] == extreme(prices.values())}
    own = game.gate_areas(seat)
    sites = {kind: windows.SUMMON_SITES.of(game, seat, own, kind) for kind in kinds.values()}
    if not any(sites.values()):
        return
    kind = yield from pick(seat, "gift", f"{about}: take which Monster?", kinds)
    prompt = f"{about}: place a free {kind.name}"
    unit = game.pool(seat, kind)[0]
    area = yield from pick_area(game, seat, "place", prompt, sites[kind], unit)
    game.say(seat, about, f"places 1 {kind.name} in {game.where(area)}.", area)
    game.put(unit, area)


CHEAP_GIFT, COSTLY_GIFT = "Cheap gift", "Costly gift"
for _glyph in CLASSES:
    _cathedral_requirement(_glyph)
_gift_requirement("cheap-gift", CHEAP_GIFT, "cheapest", min)
_gift_requirement("costly-gift", COSTLY_GIFT, "dearest", max)


def _cheapening(name: str, text: str, cheapened: Kind, price: int) -> Ability:
    book = ANCIENTS.book(name, text)

    @book.on(windows.COST)
    def lower_price(game: Table, seat: int, cost: int, kind: Kind) -> int:
        return price if kind is cheapened else cost

    return book


FESTIVAL = _cheapening(
    "Festival", "Un-Men cost 0, but for each one an enemy of your choice gains 1 Power.", UN_MAN, 0
)


@FESTIVAL.on(windows.SUMMONED)
def festival(game: Table, seat: int, unit: Unit) -> Flow[None]:
    if unit.kind is UN_MAN:
        prompt = f"{FESTIVAL.name}: who gains 1 Power?"
        guest = yield from pick_seat(game, seat, "favour", prompt, game.enemies(seat))
        game.gain_power(guest, 1, FESTIVAL.name)


BRAINLESS = _cheapening(
    "Brainless",
    "Reanimated cost 1, but cannot Move, Capture or attack without another kind of unit of yours "
    "in their area.",
    REANIMATED,
    1,
)


@BRAINLESS.on(windows.MAY_INITIATE)
def brainless(game: Table, seat: int, able: bool, unit: Unit) -> bool:
    if unit.kind is not REANIMATED:
        return able
    return able and any(other.kind is not REANIMATED for other in game.units(seat, unit.place))


EXTINCTION = _cheapening(
    "Extinction", "Yothans cost 3, but each one that you lose is gone for good.", YOTHAN, 3
)


@EXTINCTION.on(windows.LOST)
def extinction(game: Table, seat: int, loss: Loss) -> None:
    if loss.unit.kind is YOTHAN and loss.unit.place == POOL:
        game.say(seat, EXTINCTION.name, "will never have that Yothan back.")
        game.put(loss.unit, GONE)


WORSHIP = ANCIENTS.book(
    "Worship Services",
    "For each Cathedral at an enemy's Gate, you and that enemy both gather 1 more Power.",
)


@WORSHIP.on(windows.INCOME)
def worship_services(game: Table, seat: int, gatherer: int) -> Iterator[tuple[int, str]]:
    hosts = [set(game.gates_in(area)) - {seat, NOBODY} for area in game.tokens(CATHEDRAL.name)]
    yield sum(bool(who) if gatherer == seat else gatherer in who for who in hosts), WORSHIP.name


CONSECRATION = ANCIENTS.book(
    "Consecration", "Your Rituals earn an Elder Sign if you have a Cathedral, or two for all four."
)


@CONSECRATION.on(windows.RITUAL_YIELD)
def consecration(game: Table, seat: int, ritual: Ritual) -> Ritual:
    standing = len(consecrated(game))
    ritual.signs += 2 if standing == len(CLASSES) else min(standing, 1)
    return ritual


UNHOLY_GROUND = ANCIENTS.book(
    "Unholy Ground",
    "After the dice in your Battle at a Cathedral, give up any Cathedral to Eliminate an enemy "
    "Great Old One there. You may do so again while that area has its Cathedral.",
)


@UNHOLY_GROUND.on(windows.ELIMINATIONS, order=10)
def unholy_ground(game: Table, seat: int, battle: Battle) -> Flow[None]:
    if not (side := battle.side(seat)):
        return
    name, enemy = UNHOLY_GROUND.name, battle.enemy(side)
    cathedrals = game.tokens(CATHEDRAL.name)
    while battle.area in cathedrals and any(unit.kind.great for unit in results.standing(enemy)):
        aim = "weaken the Watcher" if enemy.untouchable else "Eliminate an enemy Great Old One"
        options = [*area_options(game, cathedrals), DECLINE]
        area = yield from choose(seat, name, f"give up a Cathedral to {aim}?", options, battle.area)
        if area is None:
            return
        cathedrals.remove(area)
        game.say(seat, name, f"gives up the Cathedral in {game.where(area)}.", area, battle.area)
        if enemy.untouchable:
            results.wound(game, enemy, 1)
        else:
            yield from results.add_elimination(game, battle, enemy, name, lambda u: u.kind.great)

"""The Ancients (AN)."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.boards.data import GLYPHS
from game.core.data import NOBODY
from game.core.questions import DECLINE, Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import (
    area_choices,
    choose,
    distinct,
    optional,
    pick_area,
    pick_seat,
    pick_term,
    unit_choices,
)
from game.wars.abilities.sources import Faction, Requirement
from game.wars.abilities.windows import Ritual
from game.wars.model.battles import Battle, Loss
from game.wars.model.moves import Regarding, Topic
from game.wars.model.pieces import Piece
from game.wars.model.sheets import Ability, Placing
from game.wars.model.stages import Stage
from game.wars.model.table import Table
from game.wars.model.terms import Term
from game.wars.model.units import ACOLYTE, CULTIST, GONE, MONSTER, TERROR, Kind, Unit, places
from game.wars.phases import results
from game.wars.phases.actions import cost, pooled
from game.wars.phases.movement import travel
from game.wars.yuggoth.tokens import is_special

UN_MAN = Kind("un-man", "Un-Man", MONSTER, 3, 0, text="Free with Festival.", worth=2)
REANIMATED = Kind(
    "reanimated", "Reanimated", MONSTER, 4, 2, text="Costs 1 with Brainless.", worth=3
)
YOTHAN = Kind("yothan", "Yothan", TERROR, 6, 7, text="Costs 3 with Extinction.", worth=5)
CLASSES = (*GLYPHS, "")
CATHEDRALS = Piece("cathedral", "Cathedral", len(CLASSES))
ANCIENTS = Faction(
    "ancients",
    "The Ancients",
    "AN",
    "#2fb5a0",
    "Have no god, but raise Cathedrals where other gods fear to fight.",
    {ACOLYTE: 6, UN_MAN: 3, REANIMATED: 3, YOTHAN: 3},
    long_id="the-ancients",
    placing=Placing.AREA_WITHOUT_GLYPH,
    pieces=(CATHEDRALS,),
)


@ANCIENTS.rule().on(windows.MAY_START)
def shun_marked_areas(game: Table, seat: int, allowed: bool, starter: int, area: int) -> bool:
    """AN-01, YUG-05."""
    marked = game.areas[area].starts or is_special(game, area)
    return allowed and not (starter == seat and marked)


DEMATERIALIZATION = ANCIENTS.unique(
    "dematerialization",
    "Dematerialization",
    "In your Doom turn, send any of your units from one area to any one other, free.",
    label="{name} of {unit} to {area}",
)


@DEMATERIALIZATION.on(windows.DOOM_ACTIONS)
def dematerialization(game: Table, seat: int) -> Iterator[Action]:
    able = game.travellers(seat)

    def do(unit: Unit | None, to: int) -> Flow[None]:
        going: list[Unit] = []
        while unit:
            going.append(unit)
            game.state.draft.append((unit.id, to))
            left = [other for other in able if other.place == unit.place and other not in going]
            prompt = f"who else goes to {game.where(to)}?"
            choices = optional(unit_choices(game, left))
            unit = yield from choose(
                game, seat, DEMATERIALIZATION, prompt, choices, Regarding(area=to)
            )
        game.state.draft = []
        yield from travel(game, seat, going, to, carries=True)

    for unit in distinct(game, able):
        for to in (area for area in game.on_map if area != unit.place):
            yield Action(
                DEMATERIALIZATION, 0, partial(do, unit, to), to, unit, once=True, quiet=True
            )


CATHEDRAL = ANCIENTS.rule(
    "cathedral",
    "Cathedral",
    "Action: a Cultist builds one for 1 Power, or 3 if an adjacent area has one. You may have one "
    "for each of the three glyphs, and one where there is no glyph. Enemies cannot harm them.",
)
BUILD = Term("build-cathedral", "Build Cathedral", part_of=CATHEDRAL)


def consecrated(game: Table) -> list[str]:
    """The classes of area that have their Cathedral (AN-07)."""
    return [game.areas[area].glyph for area in game.tokens(CATHEDRALS)]


def cathedral_cost(game: Table, area: int) -> int:
    return 3 if set(game.areas[area].adjacent).intersection(game.tokens(CATHEDRALS)) else 1


@CATHEDRAL.on(windows.ACTIONS)
def build_cathedral(game: Table, seat: int) -> Iterator[Action]:
    taken = consecrated(game)
    for area in places(unit for unit in game.mapped(seat) if unit.kind.type == CULTIST):
        if area in game.on_board and game.areas[area].glyph not in taken:
            do = partial(game.add_token, seat, CATHEDRALS, area)
            yield Action(BUILD, cathedral_cost(game, area), do, area)
    if len(taken) < len(CLASSES):
        yield Action(BUILD, 1, barred="Needs a Cultist in an area whose glyph has no Cathedral.")


@CATHEDRAL.on(windows.NEEDS_NO_GOD)
def four_cathedrals(game: Table, seat: int, needs_none: bool) -> bool:
    """IGO-05."""
    return needs_none or len(consecrated(game)) == len(CLASSES)


def _cathedral_requirement(glyph: str) -> Requirement:
    where = f"the {glyph.title()} Glyph" if glyph else "none of the three glyphs"
    return ANCIENTS.requirement(
        glyph or "no-glyph",
        f"A Cathedral stands in an area with {where}.",
        lambda game, seat: (int(glyph in consecrated(game)), 1),
    )


def _gift_requirement(
    id: str, name: str, which: str, extreme: Callable[[Iterable[int]], int]
) -> Ability:
    """AN-10, AN-11."""
    text = f"every enemy places the {which} Monster in its pool at one of its Gates, free."
    requirement = ANCIENTS.requirement(id, f"Action, 0 Power: {text}")
    gift = ANCIENTS.rule(id, name, f"Action, 0 Power, once: {text} Earns a spellbook.", power=0)

    @requirement.on(windows.ACTIONS)
    def action(game: Table, seat: int) -> Iterator[Action]:
        def do() -> Flow[None]:
            for enemy in game.enemies(seat):
                yield from _receive(game, enemy, gift, extreme)
            requirement.meet(game, seat)

        yield Action(gift, 0, do)

    return gift


def _receive(
    game: Table, seat: int, gift: Ability, extreme: Callable[[Iterable[int]], int]
) -> Flow[None]:
    prices = {kind: cost(game, seat, kind) for kind in pooled(game, seat, MONSTER)}
    kinds = [kind for kind in prices if prices[kind] == extreme(prices.values())]
    own = game.gate_areas(seat)
    sites = {kind: windows.SUMMON_SITES.of(game, seat, own, kind) for kind in kinds}
    if not any(sites.values()):
        return
    kind = yield from pick_term(game, seat, gift, f"{gift.name}: take which Monster?", kinds)
    prompt = f"{gift.name}: place a free {kind.name}"
    unit = game.pool(seat, kind)[0]
    area = yield from pick_area(game, seat, Topic.PLACE, prompt, sites[kind], unit)
    game.say(seat, f"places 1 {kind.name} in {game.where(area)}.", area)
    game.put(unit, area)


CATHEDRAL_WITH = {glyph: _cathedral_requirement(glyph) for glyph in CLASSES}
CHEAP_GIFT = _gift_requirement("cheap-gift", "Cheap gift", "cheapest", min)
COSTLY_GIFT = _gift_requirement("costly-gift", "Costly gift", "dearest", max)


def _cheapening(id: str, name: str, text: str, cheapened: Kind, price: int) -> Ability:
    book = ANCIENTS.book(id, name, text)

    @book.on(windows.COST)
    def lower_price(game: Table, seat: int, cost: int, kind: Kind) -> int:
        return price if kind is cheapened else cost

    return book


FESTIVAL = _cheapening(
    "festival",
    "Festival",
    "Un-Men cost 0, but for each one an enemy of your choice gains 1 Power.",
    UN_MAN,
    0,
)


@FESTIVAL.on(windows.SUMMONED)
def festival(game: Table, seat: int, unit: Unit) -> Flow[None]:
    if unit.kind is UN_MAN:
        prompt = f"{FESTIVAL.name}: who gains 1 Power?"
        guest = yield from pick_seat(game, seat, Topic.FAVOUR, prompt, game.enemies(seat))
        game.gain_power(guest, 1)


BRAINLESS = _cheapening(
    "brainless",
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
    "extinction",
    "Extinction",
    "Yothans cost 3, but each one that you lose is gone for good.",
    YOTHAN,
    3,
)


@EXTINCTION.on(windows.LOST)
def extinction(game: Table, seat: int, loss: Loss) -> None:
    if loss.unit.kind is YOTHAN:
        game.say(seat, "will never have that Yothan back.")
        game.put(loss.unit, GONE)


WORSHIP = ANCIENTS.book(
    "worship-services",
    "Worship Services",
    "For each Cathedral at an enemy's Gate, you and that enemy both gather 1 more Power.",
)


@WORSHIP.on(windows.INCOME)
def worship_services(game: Table, seat: int, gatherer: int) -> Iterator[tuple[int, Term]]:
    hosts = [set(game.gates_in(area)) - {seat, NOBODY} for area in game.tokens(CATHEDRALS)]
    yield sum(bool(who) if gatherer == seat else gatherer in who for who in hosts), WORSHIP


CONSECRATION = ANCIENTS.book(
    "consecration",
    "Consecration",
    "Your Rituals earn an Elder Sign if you have a Cathedral, or two for all four.",
)


@CONSECRATION.on(windows.RITUAL_YIELD)
def consecration(game: Table, seat: int, ritual: Ritual) -> Ritual:
    standing = len(consecrated(game))
    ritual.signs += 2 if standing == len(CLASSES) else min(standing, 1)
    return ritual


UNHOLY_GROUND = ANCIENTS.book(
    "unholy-ground",
    "Unholy Ground",
    "After the dice in your Battle at a Cathedral, give up any Cathedral to Eliminate an enemy "
    "Great Old One there. You may do so again while that area has its Cathedral.",
)


@UNHOLY_GROUND.on(windows.ELIMINATIONS, Stage.LATE)
def unholy_ground(game: Table, seat: int, battle: Battle) -> Flow[None]:
    if not (side := battle.side(seat)):
        return
    enemy = battle.enemy(side)
    cathedrals = game.tokens(CATHEDRALS)
    while battle.area in cathedrals and any(unit.kind.great for unit in results.standing(enemy)):
        aim = "weaken the Watcher" if enemy.untouchable else "Eliminate an enemy Great Old One"
        choices = optional(area_choices(cathedrals), DECLINE)
        area = yield from choose(
            game, seat, UNHOLY_GROUND, f"give up a Cathedral to {aim}?", choices
        )
        if area is None:
            return
        game.remove_token(seat, CATHEDRALS, area)
        game.say(seat, f"gives up the Cathedral in {game.where(area)}.", area, battle.area)
        if enemy.untouchable:
            results.wound(game, enemy, 1)
        else:
            yield from results.add_elimination(game, battle, enemy, lambda u: u.kind.great)

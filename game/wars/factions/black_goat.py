"""Black Goat (BG)."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from game.core.data import NOBODY
from game.core.questions import Flow
from game.core.words import count
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import (
    bargain,
    distinct,
    pick_area,
    pick_seat,
    pick_unit,
    pick_units,
)
from game.wars.abilities.sources import Faction, combat_of
from game.wars.model.battles import Battle, Side
from game.wars.model.moves import Topic
from game.wars.model.table import Table
from game.wars.model.terms import Term, Way
from game.wars.model.units import ACOLYTE, GREAT_OLD_ONE, MONSTER, VARIES, Kind, Unit, places
from game.wars.phases.actions import awakenings
from game.wars.phases.books import awakening_requirement
from game.wars.phases.two_players import halved


def _cultists(units: list[Unit]) -> list[Unit]:
    return [unit for unit in units if unit.kind.cultist]


GHOUL = Kind("ghoul", "Ghoul", MONSTER, 1, 0)
FUNGI = Kind("fungi-from-yuggoth", "Fungi from Yuggoth", MONSTER, 2, 1)
DARK_YOUNG = Kind("dark-young", "Dark Young", MONSTER, 3, 2)
SHUB_NIGGURATH = Kind(
    "shub-niggurath",
    "Shub-Niggurath",
    GREAT_OLD_ONE,
    8,
    VARIES,
    text="Awakens at a Gate you control, and also costs two Cultists. "
    "Rolls a die for each of your Gates and Cultists.",
    forfeits=((ACOLYTE.id, 2),),
)
BLACK_GOAT = Faction(
    "black-goat",
    "Black Goat",
    "BG",
    "#d9483f",
    "Breeds Monsters at will, spreads everywhere, and trades Cultists for Elder Signs.",
    {ACOLYTE: 6, GHOUL: 2, FUNGI: 4, DARK_YOUNG: 3, SHUB_NIGGURATH: 1},
)


@combat_of(SHUB_NIGGURATH, BLACK_GOAT)
def gates_and_cultists(game: Table, side: Side) -> int:
    return len(game.gates_of(side.seat)) + len(_cultists(game.counted(game.in_play(side.seat))))


FERTILITY_CULT = BLACK_GOAT.unique(
    "fertility-cult",
    "Fertility Cult",
    "Summon as many Monsters as you can pay for, besides your Action.",
)


@FERTILITY_CULT.on(windows.UNLIMITED_SUMMON)
def fertility_cult(game: Table, seat: int, unlimited: bool, kind: Kind) -> bool:
    return unlimited or kind.type == MONSTER


def _sacrifice_two(game: Table, seat: int) -> Flow[None]:
    flock = _cultists(game.mapped(seat))
    for unit in (
        yield from pick_units(game, seat, Topic.LOSE, "sacrifice two Cultists", flock, 2, 2)
    ):
        game.lose(unit, seat)


@BLACK_GOAT.rule().on(windows.ACTIONS)
def awaken_shub_niggurath(game: Table, seat: int) -> Iterator[Action]:
    areas = game.gate_areas(seat) if len(_cultists(game.mapped(seat))) >= 2 else []
    needs = "Needs a Gate that you control, and two Cultists to sacrifice."
    return awakenings(
        game, seat, SHUB_NIGGURATH, areas, needs, lambda area: _sacrifice_two(game, seat)
    )


AVATAR = BLACK_GOAT.rule(
    "avatar",
    "Avatar",
    "Action, 1 Power: Shub-Niggurath changes places with a Monster or Cultist anywhere. "
    "You name the area and the faction; its owner picks the unit.",
    god=SHUB_NIGGURATH,
    power=1,
    label="{name} with {rival} in {area}",
)
WITH_THE_WILD = Way("wild-avatar", "{name} with {kind} in {area}", "")


@AVATAR.on(windows.ACTIONS)
def avatar(game: Table, seat: int) -> Iterator[Action]:
    def do(shub: Unit, targets: list[Unit]) -> Flow[None]:
        home, area, owner = shub.place, targets[0].place, targets[0].owner
        prompt = f"Avatar: who goes to {game.where(home)}?"
        chooser = seat if owner == NOBODY else owner
        unit = yield from pick_unit(game, chooser, AVATAR, prompt, targets)
        text = f"sends {game.describe([unit])} to {game.where(home)}, in Shub-Niggurath's place."
        game.say(seat, text, area, home)
        game.put(unit, home)
        game.put(shub, area)

    if not (shub := game.find(seat, SHUB_NIGGURATH)):
        return
    for area in game.on_map:
        small = [unit for unit in game.at(area) if unit.kind.small and area != shub.place]
        small = [unit for unit in small if not unit.defies(seat)]
        for owner in sorted({unit.owner for unit in small}):
            targets = [unit for unit in small if unit.owner == owner]
            swap, ends = partial(do, shub, targets), (area, shub.place)
            action = Action(AVATAR, 1, swap, area, rival=owner, taxed=ends)
            if owner == NOBODY:
                action.way, action.kind = WITH_THE_WILD, targets[0].kind
            yield action
    yield Action(AVATAR, 1, barred="Needs a Monster or Cultist in another area.")


def _spread(areas: int, game: Table, seat: int) -> tuple[int, int]:
    return len(game.presence(seat)), areas


def _enemies_met(game: Table, seat: int) -> tuple[int, int]:
    met = {rival for area in game.presence(seat) for rival in game.rivals_in(seat, area)}
    return len(met), len(game.seats) - 1


SPREADS = {
    areas: BLACK_GOAT.requirement(id_, f"Have units in {areas} areas.", partial(_spread, areas))
    for id_, areas in (("four-areas", 4), ("six-areas", 6), ("eight-areas", 8))
}
SHARE_AREAS = BLACK_GOAT.requirement(
    "share-areas", "Share an area with each enemy at once. Earns 1 Power per enemy.", _enemies_met
)
TWO_CULTISTS = BLACK_GOAT.requirement("two-cultists", "As an Action, give up two Cultists.")
awakening_requirement(BLACK_GOAT, SHUB_NIGGURATH)
GIVE_UP_TWO = Term(
    "give-up-two-cultists",
    "Give up two Cultists",
    label="{name} for a spellbook",
    forfeits=((ACOLYTE.id, 2),),
)


@SHARE_AREAS.rewards
def power_per_enemy(game: Table, seat: int) -> None:
    game.gain_power(seat, len(game.enemies(seat)))


@TWO_CULTISTS.on(windows.ACTIONS)
def give_up_two(game: Table, seat: int) -> Iterator[Action]:
    def do() -> Flow[None]:
        yield from _sacrifice_two(game, seat)
        TWO_CULTISTS.meet(game, seat)

    barred = "" if len(_cultists(game.mapped(seat))) >= 2 else "Needs two Cultists on the map."
    yield Action(GIVE_UP_TWO, do=do, barred=barred)


THOUSAND_YOUNG = BLACK_GOAT.book(
    "the-thousand-young",
    "The Thousand Young",
    "With Shub-Niggurath in play, Ghouls, Fungi and Dark Young cost 1 less.",
)


@THOUSAND_YOUNG.on(windows.COST)
def thousand_young(game: Table, seat: int, cost: int, kind: Kind) -> int:
    cheaper = kind in (GHOUL, FUNGI, DARK_YOUNG) and game.in_play(seat, SHUB_NIGGURATH)
    return cost - 1 if cheaper else cost


FRENZY = BLACK_GOAT.book("frenzy", "Frenzy", "Your Cultists have 1 Combat each.")


@FRENZY.on(windows.COMBAT)
def frenzy(game: Table, seat: int, dice: int, side: Side, unit: Unit) -> int:
    return dice + unit.kind.cultist


NECROPHAGY = BLACK_GOAT.book(
    "necrophagy",
    "Necrophagy",
    "After the dice of anybody's Battle, bring in Ghouls that did not fight. "
    "Each gives both sides 1 more Pain.",
)


@NECROPHAGY.on(windows.EXTRA_PAINS)
def necrophagy(game: Table, seat: int, battle: Battle) -> Flow[None]:
    fought = battle.attacker.rolled + battle.defender.rolled
    idle = [ghoul for ghoul in game.mapped(seat, GHOUL) if ghoul not in fought]
    prompt = f"Necrophagy: bring Ghouls to {game.where(battle.area)}?"
    if ghouls := (yield from pick_units(game, seat, NECROPHAGY, prompt, idle)):
        more = count(len(ghouls), "more Pain")
        text = f"brings {count(len(ghouls), 'Ghoul')}, and each side suffers {more}."
        game.say(seat, text, battle.area)
        for ghoul in ghouls:
            game.put(ghoul, battle.area)
        for side in battle.sides:
            side.pains += len(ghouls)


GHROTH = BLACK_GOAT.book(
    "ghroth",
    "Ghroth",
    "Action, 2 Power: roll a die. If your Fungi are in that many areas, your enemies lose that "
    "many Cultists between them. If not, place anybody's Acolyte anywhere.",
    power=2,
    label="{name}, with Fungi in {0:area}",
)


@GHROTH.on(windows.ACTIONS)
def ghroth(game: Table, seat: int) -> Iterator[Action]:
    areas = len(places(game.mapped(seat, FUNGI)))

    def do() -> Flow[None]:
        face = game.roll(seat)
        return _reap(game, seat, halved(game, face)) if face <= areas else _sow(game, seat)

    yield Action(GHROTH, 2, do, amounts=(areas,))


def _reap(game: Table, seat: int, owed: int) -> Flow[None]:
    """Only Cultists on the map can be demanded, but any in play may be given (BG-19, BG-22)."""
    mapped = {enemy: _cultists(game.mapped(enemy)) for enemy in game.enemies(seat)}
    if sum(map(len, mapped.values())) <= owed:
        game.say(seat, "claims every enemy Cultist on the map.")
        for unit in [unit for flock in mapped.values() for unit in flock]:
            game.lose(unit, seat)
        return
    flocks = {enemy: _cultists(game.in_play(enemy)) for enemy in mapped}
    stock = {enemy: len(flock) for enemy, flock in flocks.items() if flock}
    shares = None
    if len(stock) > 1:
        shares = yield from bargain(game, seat, owed, stock, "Cultists")
    if shares is None:
        shares = Counter()
        for left in range(owed, 0, -1):
            able = [enemy for enemy, flock in mapped.items() if len(flock) > shares[enemy]]
            prompt = f"Ghroth: who loses a Cultist? ({left} left)"
            loser = yield from pick_seat(game, seat, Topic.HARM, prompt, able)
            shares[loser] += 1
    for enemy, flock in flocks.items():
        share = shares.get(enemy, 0)
        prompt = f"lose {count(share, 'Cultist')} to Ghroth"
        for unit in (yield from pick_units(game, enemy, Topic.LOSE, prompt, flock, share, share)):
            game.lose(unit, seat)


def _sow(game: Table, seat: int) -> Flow[None]:
    spare = {s: unit for s in game.order(seat) for unit in game.pool(s) if unit.kind.acolyte}
    if not spare:
        game.say(seat, "fails, and no pool has an Acolyte to place.")
        return
    prompt = "Ghroth fails: whose Acolyte do you place?"
    owner = yield from pick_seat(game, seat, Topic.FAVOUR, prompt, spare)
    unit = spare[owner]
    who = game.describe([unit])
    areas = [a for a in game.on_map if windows.MAY_PLACE.of(game, unit.owner, True, unit.kind, a)]
    area = yield from pick_area(game, seat, Topic.PLACE, f"place {who}", areas, unit)
    game.say(seat, f"fails, and places {who} in {game.where(area)}.", area)
    game.put(unit, area)


RED_SIGN = BLACK_GOAT.book(
    "the-red-sign",
    "The Red Sign",
    "Dark Young build and control Gates. Each gathers 1 Power and gives Shub-Niggurath a die.",
)


@RED_SIGN.on(windows.KEEPS_GATES)
def red_sign_gates(game: Table, seat: int, keeps: bool, unit: Unit) -> bool:
    return keeps or unit.kind is DARK_YOUNG


@RED_SIGN.on(windows.INCOME)
def red_sign_income(game: Table, seat: int, gatherer: int) -> Iterator[tuple[int, Term]]:
    if gatherer == seat:
        yield len(game.in_play(seat, DARK_YOUNG)), DARK_YOUNG


@RED_SIGN.on(windows.COMBAT)
def red_sign_combat(game: Table, seat: int, dice: int, side: Side, unit: Unit) -> int:
    young = game.counted(game.in_play(seat, DARK_YOUNG))
    return dice + len(young) if unit.kind is SHUB_NIGGURATH else dice


BLOOD_SACRIFICE = BLACK_GOAT.book(
    "blood-sacrifice",
    "Blood Sacrifice",
    "Once in your Doom turn, with Shub-Niggurath in play: give up a Cultist for an Elder Sign.",
    label="{name} of {unit}",
    forfeits=((ACOLYTE.id, 1),),
)


@BLOOD_SACRIFICE.on(windows.DOOM_ACTIONS)
def blood_sacrifice(game: Table, seat: int) -> Iterator[Action]:

    def do(cultist: Unit) -> None:
        game.lose(cultist, seat)
        game.draw_signs(seat, 1)

    if game.in_play(seat, SHUB_NIGGURATH):
        for unit in distinct(game, _cultists(game.mapped(seat))):
            yield Action(BLOOD_SACRIFICE, do=partial(do, unit), unit=unit, once=True)
    yield Action(BLOOD_SACRIFICE, barred="Needs Shub-Niggurath, and a Cultist on the map.")

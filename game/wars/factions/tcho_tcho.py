"""Tcho-Tcho (TT)."""

from collections.abc import Iterator
from functools import partial

from game.core.decisions import DECLINE, DONE, Decision, Flow, Option, ask, choose, may
from game.core.words import count, listed, slug
from game.wars.abilities import windows
from game.wars.abilities.asking import pick, pick_area, pick_unit, unit_options
from game.wars.abilities.sources import Faction
from game.wars.abilities.windows import Action, Ritual
from game.wars.model.state import KILL, PAIN, Battle, Player, Side
from game.wars.model.table import Table
from game.wars.model.units import (
    ACOLYTE,
    GONE,
    GREAT_OLD_ONE,
    MONSTER,
    NOBODY,
    POOL,
    TERROR,
    Kind,
    Unit,
)
from game.wars.neutrals.cards import claim
from game.wars.neutrals.high_priests import HIGH_PRIEST
from game.wars.neutrals.independents import on_offer
from game.wars.phases.actions import awakenings
from game.wars.phases.books import awakening_requirement
from game.wars.phases.movement import travel
from game.wars.phases.opening import settle
from game.wars.yuggoth.tokens import is_special

GROWTH, REMOVE_GATE = "Growth", "Remove Gate"
TRIBES = {
    "Tsang": ("Idolatry", "Martyrdom", "Tablets of the Gods"),
    "Leng": ("Dark Rituals", "Fulmination", "Surprise!"),
    "Sarkomand": ("Doomsday", "Inerrant", "Otherworld Alliances"),
}
PROTO_SHOGGOTH = Kind("Proto-Shoggoth", MONSTER, 2, 1)
UBBO_SATHLA = Kind(
    "Ubbo-Sathla",
    GREAT_OLD_ONE,
    6,
    lambda game, side: game[side.seat].marks[GROWTH],
    "Its Combat is your Growth. Awakens at your Gate and uses up a High Priest; "
    "free in your Doom turn.",
    worth=3,
)
TCHO_TCHO = Faction(
    "tcho-tcho",
    "Tcho-Tcho",
    "TT",
    "#ee8fb8",
    "Spends High Priests, taxes every Ritual, and races for a short game.",
    {ACOLYTE: 6, HIGH_PRIEST: 3, PROTO_SHOGGOTH: 6, UBBO_SATHLA: 1},
    placing=3,
    marks={GROWTH: 999},
    secrets=tuple(TRIBES),
)
SET_UP = TCHO_TCHO.rule(
    "Tribe",
    "Three of your spellbooks come from the tribe that you pick in secret: Tsang, Leng or "
    "Sarkomand. Taking one of them shows which.",
)


@SET_UP.on(windows.PREPARE)
def no_growth(game: Table, seat: int) -> None:
    game[seat].marks[GROWTH] = 0


@SET_UP.on(windows.PLACE)
def set_up(game: Table, seat: int) -> Flow[None]:
    """TT-01 to TT-05."""
    glyphs = [area for area in game.on_board if game.areas[area].starts]
    plain = [area for area in game.on_board if not is_special(game, area)]
    yield from settle(game, seat, glyphs, plain)
    if game.setup.on("high_priests"):
        acolyte = game.mapped(seat, ACOLYTE)[-1]
        game.enter(seat, HIGH_PRIEST, acolyte.place)
        game.put(acolyte, POOL)
    allies = on_offer(game) and any(_is_ally(unit.kind) for unit in game.pool(NOBODY))
    options = [
        Option(slug(name), f"{name}: {listed(books)}", name, about=name, facts=name)
        for name, books in TRIBES.items()
        if allies or name != "Sarkomand"
    ]
    game[seat].secret = yield from ask(
        Decision(seat, "pick your tribe, in secret", options, "tribe", private=True)
    )


for _name, _text in {
    "Tsang": "The tribe that turns High Priests into Elder Signs and shields.",
    "Leng": "The tribe that extorts, ambushes, and blows up its own god.",
    "Sarkomand": "The tribe that leans on Independents, Terrors and Slime Molds.",
}.items():
    TCHO_TCHO.add(_name, _text, lambda game, seat: False)


def tribe(player: Player) -> str:
    """In a view that may not know it, this is none of the TRIBES."""
    shown = [name for name, books in TRIBES.items() if set(books) & set(player.books)]
    return shown[0] if shown else player.secret or "Tsang"


@SET_UP.on(windows.BOOK_CHOICES)
def own_books(game: Table, seat: int, books: list[str]) -> list[str]:
    foreign = [book for name in TRIBES if name != tribe(game[seat]) for book in TRIBES[name]]
    return [book for book in books if book not in foreign]


@SET_UP.on(windows.BOOK_TAKEN, order=-1)
def show_tribe(game: Table, seat: int, book: str) -> None:
    player = game[seat]
    if book in TRIBES.get(player.secret, ()):
        game.say(seat, SET_UP.name, f"is the tribe of {player.secret}.")
        player.secret, game.revealed = "", True


SYCOPHANCY = TCHO_TCHO.unique(
    "Sycophancy", "An enemy who performs a Ritual either gains 1 Doom less or gives you 1 Doom."
)


# After any doubling, and Tcho-Tcho's before a borrower's (TT-08).
@SYCOPHANCY.on(windows.RITUAL, order=50)
def own_sycophancy(game: Table, seat: int, ritual: Ritual) -> Flow[None] | None:
    return _tax(game, seat, ritual) if TCHO_TCHO.is_at(game, seat) else None


@SYCOPHANCY.on(windows.RITUAL, order=51)
def borrowed_sycophancy(game: Table, seat: int, ritual: Ritual) -> Flow[None] | None:
    return None if TCHO_TCHO.is_at(game, seat) else _tax(game, seat, ritual)


def _tax(game: Table, seat: int, ritual: Ritual) -> Flow[None]:
    if ritual.seat == seat:
        return
    name = SYCOPHANCY.name
    ways = {"Gain 1 Doom less": True} if ritual.doom else {}
    ways[f"{game.name(seat)} gains 1 Doom"] = False
    if (yield from pick(ritual.seat, name, f"{name}: pick one", ways, seat)):
        ritual.doom -= 1
        game.say(ritual.seat, name, "takes 1 Doom less from its Ritual.")
    else:
        game.gain_doom(seat, 1, name)


BANQUET = TCHO_TCHO.rule(
    "Hell's Banquet",
    "Once Ubbo-Sathla has been awakened, each of your Doom turns adds a die to Growth, its Combat.",
)


@BANQUET.on(windows.ACTIONS)
def awaken_ubbo_sathla(game: Table, seat: int) -> Iterator[Action]:
    def offer_up(area: int) -> Flow[None]:
        prompt = "which High Priest feeds Ubbo-Sathla?"
        game.lose((yield from pick_unit(game, seat, "lose", prompt, priests)), seat)

    priests = game.in_play(seat, HIGH_PRIEST)
    areas, needs = game.gate_areas(seat) if priests else [], "Needs a High Priest and your Gate."
    return awakenings(game, seat, UBBO_SATHLA, areas, needs, offer_up)


@BANQUET.on(windows.DOOM_ACTIONS)
def awaken_free(game: Table, seat: int) -> Iterator[Action]:
    for action in awaken_ubbo_sathla(game, seat):
        action.cost = 0
        yield action


@BANQUET.on(windows.DOOM_TURN)
def hells_banquet(game: Table, seat: int) -> None:
    if UBBO_SATHLA.name in game[seat].awakened:
        _grow(game, seat, game.roll(seat, BANQUET.name), BANQUET.name)


def _grow(game: Table, seat: int, growth: int, about: str) -> None:
    game[seat].marks[GROWTH] += growth
    game.say(seat, about, f"raises Growth by {growth}, to {game[seat].marks[GROWTH]}.")


RIVAL_RITUAL = TCHO_TCHO.requirement(
    "rival-ritual",
    "An enemy performs a Ritual, or has 15 Doom.",
    lambda game, seat: (max(game[rival].doom for rival in game.enemies(seat)), 15),
)
EARN_SIGN = TCHO_TCHO.requirement("earn-sign", "Earn an Elder Sign.")
TCHO_TCHO.requirement(
    "three-signs", "Hold 3 Elder Signs at once.", lambda game, seat: (len(game[seat].signs), 3)
)
HOME_GATE = TCHO_TCHO.requirement("home-gate", "As an Action, remove your Gate in your start area.")
GOD_KILLED = TCHO_TCHO.requirement("god-killed", "Any Great Old One is Killed in any Battle.")
awakening_requirement(TCHO_TCHO, UBBO_SATHLA)


@RIVAL_RITUAL.on(windows.RITUAL_DONE)
def rival_ritual(game: Table, seat: int, ritual: Ritual) -> None:
    if ritual.seat != seat:
        RIVAL_RITUAL.meet(game, seat)


@EARN_SIGN.on(windows.SIGNS_EARNED)
def earn_sign(game: Table, seat: int, earner: int) -> None:
    if earner == seat:
        EARN_SIGN.meet(game, seat)


@HOME_GATE.on(windows.ACTIONS)
def remove_home_gate(game: Table, seat: int) -> Iterator[Action]:
    def do() -> None:
        assert gate
        game.remove_gate(gate)
        HOME_GATE.meet(game, seat)

    start = game[seat].start
    gate = None if start is None else game.gate_at(start)
    if game.controller(gate) == seat:
        yield Action(REMOVE_GATE, 0, do, start, warning="The Gate leaves the map.")
    else:
        yield Action(REMOVE_GATE, barred="Needs your Gate in your start area.")


def _killed(battle: Battle) -> list[Unit]:
    """One that shrugged its Kill off still counts (CW-90)."""
    dead = [loss.unit for side in battle.sides for loss in side.lost if loss.killed]
    return dead + [
        u for side in battle.sides for u in side.rolled if f"spared {u.id}" in side.notes
    ]


@GOD_KILLED.on(windows.BATTLE_ENDED)
def god_killed(game: Table, seat: int, battle: Battle) -> None:
    if any(unit.kind.great for unit in _killed(battle)):
        GOD_KILLED.meet(game, seat)


HIEROPHANTS = TCHO_TCHO.book(
    "Hierophants",
    "This and each later spellbook brings a free High Priest to your Gate, or 1 Growth if all "
    "three are out. Enemies with a High Priest in their pool place theirs too, once.",
)


@HIEROPHANTS.on(windows.BOOK_TAKEN)
def hierophants(game: Table, seat: int, book: str) -> Flow[None]:
    def ordain(owner: int, areas: list[int]) -> Flow[None]:
        area = yield from pick_area(game, owner, name, "place a free High Priest", areas)
        game.say(owner, name, f"gains a High Priest in {game.where(area)}.", area)
        game.enter(owner, HIGH_PRIEST, area)

    name = HIEROPHANTS.name
    if game.pool(seat, HIGH_PRIEST):
        yield from ordain(seat, game.gate_areas(seat) or game.presence(seat) or [*game.on_board])
    else:
        _grow(game, seat, 1, name)
    for rival in game.enemies(seat) if book == name else ():
        areas = game.gate_areas(rival) or game.presence(rival)
        if areas and game.pool(rival, HIGH_PRIEST):
            yield from ordain(rival, areas)


SOULLESS = TCHO_TCHO.book("Soulless", "Your Captured Cultists give their captor no Power.")


@SOULLESS.on(windows.CAPTIVE_WORTH)
def soulless(game: Table, seat: int, worth: int, unit: Unit) -> int:
    return 0 if unit.owner == seat and unit.kind.cultist else worth


TERROR_BOOK = TCHO_TCHO.book(
    "Terror",
    "For each of your Proto-Shoggoths in a Battle you roll a die more, or else the enemy rolls "
    "one fewer.",
)


@TERROR_BOOK.on(windows.COUNTING, order=50)
def terror(game: Table, seat: int, battle: Battle) -> Flow[None]:
    side, name = battle.side(seat), TERROR_BOOK.name
    if not side or not (shift := len(side.of(PROTO_SHOGGOTH))):
        return
    enemy = battle.enemy(side)
    ways = {"Roll more": (side.dice + shift, enemy.dice)}
    if enemy.dice > 0 and not enemy.untouchable:
        ways["The enemy rolls fewer"] = (side.dice, max(0, enemy.dice - shift))
    options = [
        Option(slug(way), f"{way}: {dice[0]} against {dice[1]}", dice, facts=dice)
        for way, dice in ways.items()
    ]
    side.dice, enemy.dice = yield from choose(seat, name, f"{name}: shift the dice", options)
    game.say(seat, name, f"makes it {count(side.dice, 'die', 'dice')} against {enemy.dice}.")


IDOLATRY = TCHO_TCHO.book(
    "Idolatry",
    "Tsang. Action, 1 Power: any number of your units step into an adjacent area that bears "
    "another faction's start glyph.",
)


@IDOLATRY.on(windows.ACTIONS)
def idolatry(game: Table, seat: int) -> Iterator[Action]:
    def do(area: int, near: list[Unit]) -> Flow[None]:
        pilgrims: list[Unit] = []
        while left := [unit for unit in near if unit not in pilgrims]:
            options = unit_options(game, seat, left) + [DONE] * bool(pilgrims)
            prompt = f"who goes to {game.where(area)}?"
            if not (unit := (yield from choose(seat, IDOLATRY.name, prompt, options, area))):
                break
            pilgrims.append(unit)
            game.state.draft.append((unit.id, area))
        game.state.draft = []
        yield from travel(game, seat, pilgrims, area, IDOLATRY.name, carries=True)

    starts = {game[rival].start for rival in game.enemies(seat)}
    walkers = [unit for unit in game.mapped(seat) if not unit.kind.passenger]
    for area in game.on_board:
        if area in starts or set(game.areas[area].starts) - {TCHO_TCHO.id}:
            around = game.adjacent(area)
            if near := [unit for unit in walkers if unit.place in around]:
                yield Action(IDOLATRY.name, 1, partial(do, area, near), area)
    yield Action(IDOLATRY.name, 1, barred="Needs a unit next to another faction's start glyph.")


MARTYRDOM = TCHO_TCHO.book(
    "Martyrdom", "Tsang. When a High Priest takes a Kill in Battle, your other Kills become Pains."
)


@MARTYRDOM.on(windows.KILLS_ASSIGNED, order=-20)
def martyrdom(game: Table, seat: int, battle: Battle) -> Flow[None]:
    side = battle.side(seat)
    doomed = side.fated(KILL) if side else []
    priests = [unit for unit in doomed if unit.kind is HIGH_PRIEST]
    if side and priests and len(doomed) > 1:
        doomed.remove((yield from pick_unit(game, seat, "lose", "pick the martyr", priests)))
        text = f"gives a High Priest to turn {count(len(doomed), 'Kill')} aside."
        game.say(seat, MARTYRDOM.name, text, battle.area)
        for unit in doomed:
            side.fate[unit.id] = PAIN
            windows.SAVED.all(game, unit)


TABLETS = TCHO_TCHO.book(
    "Tablets of the Gods",
    "Tsang. Your Ritual draws an Elder Sign more for each of your Gates with a High Priest in its "
    "area. Then you lose all your High Priests.",
)


@TABLETS.on(windows.RITUAL_YIELD)
def tablets(game: Table, seat: int, ritual: Ritual) -> Ritual:
    ritual.signs += sum(bool(game.units(seat, place, HIGH_PRIEST)) for place in game.gates_of(seat))
    return ritual


@TABLETS.on(windows.RITUAL_DONE)
def tablets_price(game: Table, seat: int, ritual: Ritual) -> None:
    if ritual.seat == seat and (priests := game.in_play(seat, HIGH_PRIEST)):
        game.say(seat, TABLETS.name, f"uses up {count(len(priests), 'High Priest')}.")
        for priest in priests:
            game.lose(priest, seat)


DARK_RITUALS = TCHO_TCHO.book(
    "Dark Rituals",
    "Leng. Action, 0 Power, once a round: each enemy with your High Priest in its start area "
    "hands you 2 Power or 2 Doom.",
)


@DARK_RITUALS.on(windows.ACTIONS)
def dark_rituals(game: Table, seat: int) -> Iterator[Action]:
    def do() -> Flow[None]:
        game[seat].spent.append(name)
        game.rewire()
        for rival in hosts:
            means = {"Power": game[rival].power, "Doom": game[rival].doom}
            if ways := {f"2 {what}": what for what, has in means.items() if has >= 2}:
                prompt = f"{name}: what do you hand {game.name(seat)}?"
                what = yield from pick(rival, name, prompt, ways, seat)
                gain = game.gain_doom if what == "Doom" else game.gain_power
                gain(rival, -2, name)
                gain(seat, 2, name)

    name, visited = DARK_RITUALS.name, [unit.place for unit in game.mapped(seat, HIGH_PRIEST)]
    hosts = [rival for rival in game.enemies(seat) if game[rival].start in visited]
    yield Action(name, 0, do, barred="" if hosts else "Needs a High Priest in an enemy start area.")


@TCHO_TCHO.rule().on(windows.DOOM_PHASE)
def renew_dark_rituals(game: Table, seat: int) -> None:
    if DARK_RITUALS.name in game[seat].spent:
        game[seat].spent.remove(DARK_RITUALS.name)
        game.rewire()


FULMINATION = TCHO_TCHO.book(
    "Fulmination",
    "Leng. When Ubbo-Sathla is Killed in Battle, you may remove it from the game and draw an "
    "Elder Sign for every unit Killed on either side.",
)


@FULMINATION.on(windows.BATTLE_OVER, order=-40)
def fulmination(game: Table, seat: int, battle: Battle) -> Flow[None]:
    killed, name = _killed(battle), FULMINATION.name
    for god in (unit for unit in killed if unit.kind is UBBO_SATHLA):
        prompt = f"remove Ubbo-Sathla from the game for {count(len(killed), 'Elder Sign')}?"
        if (yield from may(seat, name, prompt, name, len(killed))):
            game.say(seat, name, "removes Ubbo-Sathla from the game.", battle.area)
            game.put(god, GONE)
            game.draw_signs(seat, len(killed), name)


SURPRISE = TCHO_TCHO.book(
    "Surprise!",
    "Leng. Action, 2 Power: an enemy gives up an Acolyte of its choice, and a Proto-Shoggoth "
    "from your pool takes its place.",
)


@SURPRISE.on(windows.ACTIONS)
def surprise(game: Table, seat: int) -> Iterator[Action]:
    def do(rival: int, acolytes: list[Unit]) -> Flow[None]:
        prompt = "Surprise! Which one turns into a Proto-Shoggoth?"
        area = game.lose((yield from pick_unit(game, rival, "lose", prompt, acolytes)), seat).place
        game.say(seat, SURPRISE.name, f"gains a Proto-Shoggoth in {game.where(area)}.", area)
        game.enter(seat, PROTO_SHOGGOTH, area)

    for rival in game.enemies(seat) if game.pool(seat, PROTO_SHOGGOTH) else ():
        if acolytes := [unit for unit in game.mapped(rival) if unit.kind.acolyte]:
            yield Action(SURPRISE.name, 2, partial(do, rival, acolytes), rival=rival)
    yield Action(SURPRISE.name, 2, barred="Needs a pooled Proto-Shoggoth and an enemy Acolyte.")


DOOMSDAY = TCHO_TCHO.book(
    "Doomsday",
    "Sarkomand. Once, now or as one of your turns starts: take an unowned Independent of cost 2 "
    "or 4, free, at your Gate.",
)


@DOOMSDAY.on(windows.BOOK_TAKEN, order=1)
def doomsday_at_once(game: Table, seat: int, book: str) -> Flow[None] | None:
    return doomsday(game, seat) if book == DOOMSDAY.name else None


@DOOMSDAY.on(windows.TURN_BEGINS)
def doomsday(game: Table, seat: int) -> Flow[None]:
    name, areas = DOOMSDAY.name, game.gate_areas(seat)
    gods = [unit for unit in on_offer(game) if areas and unit.kind.cost in (2, 4)]
    options = [Option(god.kind.id, god.name, god, about=god.name, facts=god) for god in gods]
    god = yield from choose(seat, name, f"{name}: take an Independent?", [*options, DECLINE])
    if god:
        area = yield from pick_area(game, seat, name, f"where does {god.name} appear?", areas)
        game[seat].spent.append(name)
        claim(game, seat, god)
        game.say(seat, name, f"calls {god.name} to {game.where(area)}.", area)
        game.put(god, area)


INERRANT = TCHO_TCHO.book(
    "Inerrant",
    "Sarkomand. Your Ritual draws an Elder Sign more for each enemy Gate with a Great Old One of "
    "yours in its area.",
)


@INERRANT.on(windows.RITUAL_YIELD)
def inerrant(game: Table, seat: int, ritual: Ritual) -> Ritual:
    watched = {unit.place for unit in game.mapped(seat) if unit.kind.great}
    ritual.signs += sum(who not in (seat, NOBODY) and at in watched for who, at in game.all_gates())
    return ritual


ALLIANCES = TCHO_TCHO.book(
    "Otherworld Alliances", "Sarkomand. Your neutral Monsters and Terrors have 1 more Combat."
)


def _is_ally(kind: Kind) -> bool:
    return kind.neutral and kind.type in (MONSTER, TERROR)


@ALLIANCES.on(windows.COMBAT)
def alliances(game: Table, seat: int, dice: int, side: Side, unit: Unit) -> int:
    return dice + _is_ally(unit.kind)

"""Tcho-Tcho (TT)."""

from collections.abc import Iterator
from functools import partial

from game.core.data import NOBODY
from game.core.questions import DECLINE, Flow
from game.core.words import count, listed
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import (
    choose,
    may,
    option,
    optional,
    pick_area,
    pick_stock,
    pick_unit,
    sacrifice,
    term_choices,
    unit_choices,
)
from game.wars.abilities.cards import claim
from game.wars.abilities.sources import Faction, combat_of
from game.wars.abilities.windows import Ritual
from game.wars.model.battles import KILL, PAIN, Battle, Side
from game.wars.model.moves import Regarding, Topic
from game.wars.model.pieces import Mark
from game.wars.model.sheets import Ability, Placing
from game.wars.model.stages import Aftermath, Rite, Saving, Stage
from game.wars.model.state import Player, Stock
from game.wars.model.table import Table
from game.wars.model.terms import TERMS, Term, Way
from game.wars.model.units import (
    ACOLYTE,
    GONE,
    GREAT_OLD_ONE,
    MONSTER,
    POOL,
    TERROR,
    VARIES,
    Kind,
    Unit,
)
from game.wars.neutrals.high_priests import HIGH_PRIEST
from game.wars.neutrals.independents import on_offer
from game.wars.phases.actions import awakenings
from game.wars.phases.books import awakening_requirement
from game.wars.phases.movement import travel
from game.wars.phases.opening import settle
from game.wars.yuggoth.tokens import is_special

GROWTH = Mark("growth", "Growth", shown=True)
PROTO_SHOGGOTH = Kind("proto-shoggoth", "Proto-Shoggoth", MONSTER, 2, 1)
UBBO_SATHLA = Kind(
    "ubbo-sathla",
    "Ubbo-Sathla",
    GREAT_OLD_ONE,
    6,
    VARIES,
    text="Its Combat is your Growth. Awakens at your Gate and uses up a High Priest; "
    "free in your Doom turn.",
    forfeits=((HIGH_PRIEST.id, 1),),
    worth=3,
)
TCHO_TCHO = Faction(
    "tcho-tcho",
    "Tcho-Tcho",
    "TT",
    "#ee8fb8",
    "Spends High Priests, taxes every Ritual, and races for a short game.",
    {ACOLYTE: 6, HIGH_PRIEST: 3, PROTO_SHOGGOTH: 6, UBBO_SATHLA: 1},
    placing=Placing.SPARE_GLYPH,
    marks=(GROWTH,),
)
TRIBE = TCHO_TCHO.rule(
    "tribe",
    "Tribe",
    "Three of your spellbooks come from the tribe that you pick in secret: Tsang, Leng or "
    "Sarkomand. Taking one of them shows which.",
)
TSANG = TCHO_TCHO.secret(
    "tsang", "Tsang", "The tribe that turns High Priests into Elder Signs and shields."
)
LENG = TCHO_TCHO.secret(
    "leng", "Leng", "The tribe that extorts, ambushes, and blows up its own god."
)
SARKOMAND = TCHO_TCHO.secret(
    "sarkomand", "Sarkomand", "The tribe that leans on Independents, Terrors and Slime Molds."
)


@TRIBE.on(windows.PREPARE)
def no_growth(game: Table, seat: int) -> None:
    game.set_mark(GROWTH, 0, seat)


@TRIBE.on(windows.PLACE)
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
    tribes = [TSANG, LENG, SARKOMAND] if allies else [TSANG, LENG]
    choices = {option(game, _TRIBES[each], about=each): each for each in tribes}
    prompt = "pick your tribe, in secret"
    chosen = yield from choose(game, seat, TRIBE, prompt, choices, private=True)
    game.choose_secret(seat, chosen)


def tribe(player: Player) -> str:
    """Its id. In a view that may not know it, this is none of the tribes."""
    for id_, books in TCHO_TCHO.secrets.items():
        if any(book.id in player.books + player.given_up for book in books):
            return id_
    return player.secret or TSANG.id


@TRIBE.on(windows.BOOK_CHOICES)
def own_books(game: Table, seat: int, books: list[Ability]) -> list[Ability]:
    own = TCHO_TCHO.books_with(tribe(game[seat]))
    return [book for book in books if book in own]


@TRIBE.on(windows.BOOK_TAKEN, Stage.EARLY)
def show_tribe(game: Table, seat: int, book: Ability, is_earned: bool) -> None:
    secret = game[seat].secret
    if book in TCHO_TCHO.secrets.get(secret, ()):
        game.say(seat, f"is the tribe of {TERMS[secret].name}.")
        game.show_secret(seat)


SYCOPHANCY = TCHO_TCHO.unique(
    "sycophancy",
    "Sycophancy",
    "An enemy who performs a Ritual either gains 1 Doom less or gives you 1 Doom.",
)
ONE_LESS = Way("gain-1-doom-less", "Gain 1 Doom less")
_FEED = Way("feed-the-sycophant", "{rival} gains 1 Doom", "{rival}-gains-1-doom")


@SYCOPHANCY.on(windows.RITUAL, Rite.TAX)
def own_sycophancy(game: Table, seat: int, ritual: Ritual) -> Flow[None] | None:
    return _tax(game, seat, ritual) if TCHO_TCHO.is_played_by(game[seat]) else None


@SYCOPHANCY.on(windows.RITUAL, Rite.BORROWED_TAX)
def borrowed_sycophancy(game: Table, seat: int, ritual: Ritual) -> Flow[None] | None:
    return None if TCHO_TCHO.is_played_by(game[seat]) else _tax(game, seat, ritual)


def _tax(game: Table, seat: int, ritual: Ritual) -> Flow[None]:
    if ritual.seat == seat:
        return
    ways = {option(game, ONE_LESS): True} if ritual.doom else {}
    ways[option(game, _FEED, rival=seat)] = False
    prompt = f"{SYCOPHANCY.name}: pick one"
    if (yield from choose(game, ritual.seat, SYCOPHANCY, prompt, ways, Regarding(rival=seat))):
        ritual.doom -= 1
        game.say(ritual.seat, f"takes 1 Doom less from {game.its(ritual.seat)} Ritual.")
    else:
        game.gain_doom(seat, 1)


BANQUET = TCHO_TCHO.rule(
    "hells-banquet",
    "Hell's Banquet",
    "Once Ubbo-Sathla has been awakened, each of your Doom turns adds a die to Growth, its Combat.",
)


@combat_of(UBBO_SATHLA, TCHO_TCHO)
def ubbo_sathla_combat(game: Table, side: Side) -> int:
    return game.mark(GROWTH, side.seat)


@BANQUET.on(windows.ACTIONS)
def awaken_ubbo_sathla(game: Table, seat: int) -> Iterator[Action]:
    def offer_up(area: int) -> Flow[None]:
        prompt = "which High Priest feeds Ubbo-Sathla?"
        yield from sacrifice(game, seat, prompt, priests, seat)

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
    if UBBO_SATHLA.id in game[seat].awakened:
        _grow(game, seat, game.roll(seat))


def _grow(game: Table, seat: int, growth: int) -> None:
    game.set_mark(GROWTH, game.mark(GROWTH, seat) + growth, seat)
    game.say(seat, f"raises Growth by {growth}, to {game.mark(GROWTH, seat)}.")


RIVAL_RITUAL = TCHO_TCHO.requirement(
    "rival-ritual",
    "An enemy performs a Ritual, or has 15 Doom.",
    lambda game, seat: (max(game[rival].doom for rival in game.enemies(seat)), 15),
)
EARN_SIGN = TCHO_TCHO.requirement("earn-sign", "Earn an Elder Sign.")
THREE_SIGNS = TCHO_TCHO.requirement(
    "three-signs", "Hold 3 Elder Signs at once.", lambda game, seat: (len(game[seat].signs), 3)
)
HOME_GATE = TCHO_TCHO.requirement("home-gate", "As an Action, remove your Gate in your start area.")
GOD_KILLED = TCHO_TCHO.requirement("god-killed", "Any Great Old One is Killed in any Battle.")
awakening_requirement(TCHO_TCHO, UBBO_SATHLA)
REMOVE_GATE = Term("remove-gate", "Remove Gate", warning="The Gate leaves the map.")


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
        game.remove_gate(seat, gate)
        HOME_GATE.meet(game, seat)

    start = game[seat].start
    gate = None if start is None else game.gate_at(start)
    if game.controller(gate) == seat:
        yield Action(REMOVE_GATE, 0, do, start, grave=True)
    else:
        yield Action(REMOVE_GATE, barred="Needs your Gate in your start area.")


def _killed(battle: Battle) -> list[Unit]:
    return [unit for side in battle.sides for unit in side.killed()]


@GOD_KILLED.on(windows.BATTLE_ENDED)
def god_killed(game: Table, seat: int, battle: Battle) -> None:
    if any(unit.kind.great for unit in _killed(battle)):
        GOD_KILLED.meet(game, seat)


HIEROPHANTS = TCHO_TCHO.book(
    "hierophants",
    "Hierophants",
    "This and each later spellbook brings a free High Priest to your Gate, or 1 Growth if all "
    "three are out. Enemies with a High Priest in their pool place theirs too, once.",
)


@HIEROPHANTS.on(windows.BOOK_TAKEN)
def hierophants(game: Table, seat: int, book: Ability, is_earned: bool) -> Flow[None]:
    def ordain(owner: int, areas: list[int]) -> Flow[None]:
        area = yield from pick_area(game, owner, HIEROPHANTS, "place a free High Priest", areas)
        game.say(owner, f"gains a High Priest in {game.where(area)}.", area)
        game.enter(owner, HIGH_PRIEST, area)

    # NS-04
    if not (book.id not in game[seat].given_up if book is HIEROPHANTS else is_earned):
        return
    if game.pool(seat, HIGH_PRIEST):
        yield from ordain(seat, game.gate_areas(seat) or game.presence(seat) or [*game.on_board])
    else:
        _grow(game, seat, 1)
    if book is not HIEROPHANTS:
        return
    for rival in game.enemies(seat):
        areas = game.gate_areas(rival) or game.presence(rival)
        if areas and game.pool(rival, HIGH_PRIEST):
            yield from ordain(rival, areas)


SOULLESS = TCHO_TCHO.book(
    "soulless", "Soulless", "Your Captured Cultists give their captor no Power."
)


@SOULLESS.on(windows.CAPTIVE_WORTH)
def soulless(game: Table, seat: int, worth: int, unit: Unit) -> int:
    return 0 if unit.owner == seat and unit.kind.cultist else worth


TERROR_BOOK = TCHO_TCHO.book(
    "terror",
    "Terror",
    "For each of your Proto-Shoggoths in a Battle you roll a die more, or else the enemy rolls "
    "one fewer.",
)
_ROLL_MORE = Way("roll-more", "Roll more: {0} against {1}")
_ROLL_FEWER = Way("the-enemy-rolls-fewer", "The enemy rolls fewer: {0} against {1}")


@TERROR_BOOK.on(windows.COUNTING, Stage.LATE)
def terror(game: Table, seat: int, battle: Battle) -> Flow[None]:
    side = battle.side(seat)
    if not side or not (shift := len(side.of(PROTO_SHOGGOTH))):
        return
    enemy = battle.enemy(side)
    ways = {_ROLL_MORE: (side.dice + shift, enemy.dice)}
    if enemy.dice > 0 and not enemy.untouchable:
        ways[_ROLL_FEWER] = (side.dice, max(0, enemy.dice - shift))
    choices = {option(game, way, *dice): dice for way, dice in ways.items()}
    side.dice, enemy.dice = yield from choose(
        game, seat, TERROR_BOOK, "Terror: shift the dice", choices
    )
    game.say(seat, f"makes it {count(side.dice, 'die', 'dice')} against {enemy.dice}.")


IDOLATRY = TCHO_TCHO.book(
    "idolatry",
    "Idolatry",
    "Tsang. Action, 1 Power: any number of your units step into an adjacent area that bears "
    "another faction's start glyph.",
    TSANG,
    power=1,
)


@IDOLATRY.on(windows.ACTIONS)
def idolatry(game: Table, seat: int) -> Iterator[Action]:
    def do(area: int, near: list[Unit]) -> Flow[None]:
        pilgrims: list[Unit] = []
        while left := [unit for unit in near if unit not in pilgrims]:
            choices = optional(unit_choices(game, left)) if pilgrims else unit_choices(game, left)
            prompt = f"who goes to {game.where(area)}?"
            unit = yield from choose(game, seat, IDOLATRY, prompt, choices, Regarding(area=area))
            if unit is None:
                break
            pilgrims.append(unit)
            game.state.draft.append((unit.id, area))
        game.state.draft = []
        yield from travel(game, seat, pilgrims, area, carries=True)

    starts = {game[rival].start for rival in game.enemies(seat)}
    walkers = game.travellers(seat)
    for area in game.on_board:
        if area in starts or set(game.areas[area].starts) - {TCHO_TCHO.id}:
            around = game.adjacent(area)
            if near := [unit for unit in walkers if unit.place in around]:
                yield Action(IDOLATRY, 1, partial(do, area, near), area)
    yield Action(IDOLATRY, 1, barred="Needs a unit next to another faction's start glyph.")


MARTYRDOM = TCHO_TCHO.book(
    "martyrdom",
    "Martyrdom",
    "Tsang. When a High Priest takes a Kill in Battle, your other Kills become Pains.",
    TSANG,
)


@MARTYRDOM.on(windows.KILLS_ASSIGNED, Saving.DIVERT)
def martyrdom(game: Table, seat: int, battle: Battle) -> Flow[None]:
    side = battle.side(seat)
    doomed = [unit for unit in side.fated(KILL) if unit.owner == seat] if side else []
    priests = [unit for unit in doomed if unit.kind is HIGH_PRIEST]
    if side and priests and len(doomed) > 1:
        doomed.remove((yield from pick_unit(game, seat, Topic.LOSE, "pick the martyr", priests)))
        text = f"gives a High Priest to turn {count(len(doomed), 'Kill')} aside."
        game.say(seat, text, battle.area)
        for unit in doomed:
            game.set_fate(side, unit, PAIN)
            windows.SAVED.all(game, unit)


TABLETS = TCHO_TCHO.book(
    "tablets-of-the-gods",
    "Tablets of the Gods",
    "Tsang. Your Ritual draws an Elder Sign more for each of your Gates with a High Priest in its "
    "area. Then you lose all your High Priests.",
    TSANG,
)


@TABLETS.on(windows.RITUAL_YIELD)
def tablets(game: Table, seat: int, ritual: Ritual) -> Ritual:
    ritual.signs += sum(bool(game.units(seat, place, HIGH_PRIEST)) for place in game.gates_of(seat))
    return ritual


@TABLETS.on(windows.RITUAL_DONE)
def tablets_price(game: Table, seat: int, ritual: Ritual) -> None:
    if ritual.seat == seat and (priests := game.in_play(seat, HIGH_PRIEST)):
        game.say(seat, f"uses up {count(len(priests), 'High Priest')}.")
        for priest in priests:
            game.lose(priest, seat)


DARK_RITUALS = TCHO_TCHO.book(
    "dark-rituals",
    "Dark Rituals",
    "Leng. Action, 0 Power, once a round: each enemy with your High Priest in its start area "
    "hands you 2 Power or 2 Doom.",
    LENG,
    power=0,
)


@DARK_RITUALS.on(windows.ACTIONS)
def dark_rituals(game: Table, seat: int) -> Iterator[Action]:
    def do() -> Flow[None]:
        game.spend(seat, DARK_RITUALS)
        for rival in hosts:
            if means := [what for what in Stock if game[rival].stock(what) >= 2]:
                prompt = f"{DARK_RITUALS.name}: what do you hand {game.name(seat)}?"
                what = yield from pick_stock(game, rival, DARK_RITUALS, prompt, 2, means, seat)
                game.gain(rival, what, -2)
                game.gain(seat, what, 2)

    visited = [unit.place for unit in game.mapped(seat, HIGH_PRIEST)]
    hosts = [rival for rival in game.enemies(seat) if game[rival].start in visited]
    yield Action(
        DARK_RITUALS, 0, do, barred="" if hosts else "Needs a High Priest in an enemy start area."
    )


@TCHO_TCHO.rule().on(windows.DOOM_PHASE)
def renew_dark_rituals(game: Table, seat: int) -> None:
    game.renew(seat, DARK_RITUALS)


FULMINATION = TCHO_TCHO.book(
    "fulmination",
    "Fulmination",
    "Leng. When Ubbo-Sathla is Killed in Battle, you may remove it from the game and draw an "
    "Elder Sign for every unit Killed on either side.",
    LENG,
)


@FULMINATION.on(windows.BATTLE_OVER, Aftermath.FAREWELL)
def fulmination(game: Table, seat: int, battle: Battle) -> Flow[None]:
    killed = _killed(battle)
    for god in (unit for unit in killed if unit.kind is UBBO_SATHLA):
        prompt = f"remove Ubbo-Sathla from the game for {count(len(killed), 'Elder Sign')}?"
        if (yield from may(seat, FULMINATION, prompt, Regarding(amount=len(killed)))):
            game.say(seat, "removes Ubbo-Sathla from the game.", battle.area)
            game.put(god, GONE)
            game.draw_signs(seat, len(killed))


SURPRISE = TCHO_TCHO.book(
    "surprise",
    "Surprise!",
    "Leng. Action, 2 Power: an enemy gives up an Acolyte of its choice, and a Proto-Shoggoth "
    "from your pool takes its place.",
    LENG,
    power=2,
)


@SURPRISE.on(windows.ACTIONS)
def surprise(game: Table, seat: int) -> Iterator[Action]:
    def do(rival: int, acolytes: list[Unit]) -> Flow[None]:
        prompt = "Surprise! Which one turns into a Proto-Shoggoth?"
        area = (yield from sacrifice(game, rival, prompt, acolytes, seat)).place
        game.say(seat, f"gains a Proto-Shoggoth in {game.where(area)}.", area)
        game.enter(seat, PROTO_SHOGGOTH, area)

    for rival in game.enemies(seat):
        acolytes = [unit for unit in game.mapped(rival) if unit.kind.acolyte]
        if acolytes and game.pool(seat, PROTO_SHOGGOTH):
            yield Action(SURPRISE, 2, partial(do, rival, acolytes), rival=rival)
    yield Action(SURPRISE, 2, barred="Needs a pooled Proto-Shoggoth and an enemy Acolyte.")


DOOMSDAY = TCHO_TCHO.book(
    "doomsday",
    "Doomsday",
    "Sarkomand. Once, now or as one of your turns starts: take an unowned Independent of cost 2 "
    "or 4, free, at your Gate.",
    SARKOMAND,
)


@DOOMSDAY.on(windows.BOOK_TAKEN, Stage.LATE)
def doomsday_at_once(game: Table, seat: int, book: Ability, is_earned: bool) -> Flow[None] | None:
    return doomsday(game, seat) if book is DOOMSDAY else None


@DOOMSDAY.on(windows.TURN_BEGINS)
def doomsday(game: Table, seat: int) -> Flow[None]:
    areas = game.gate_areas(seat)
    gods = {card.figure: card for card in on_offer(game) if areas and card.figure.cost in (2, 4)}
    choices = optional(term_choices(gods), DECLINE)
    kind = yield from choose(game, seat, DOOMSDAY, "Doomsday: take an Independent?", choices)
    if kind:
        area = yield from pick_area(game, seat, DOOMSDAY, f"where does {kind.name} appear?", areas)
        game.spend(seat, DOOMSDAY)
        claim(game, seat, gods[kind])
        game.say(seat, f"calls {kind.name} to {game.where(area)}.", area)
        game.enter(seat, kind, area)


INERRANT = TCHO_TCHO.book(
    "inerrant",
    "Inerrant",
    "Sarkomand. Your Ritual draws an Elder Sign more for each enemy Gate with a Great Old One of "
    "yours in its area.",
    SARKOMAND,
)


@INERRANT.on(windows.RITUAL_YIELD)
def inerrant(game: Table, seat: int, ritual: Ritual) -> Ritual:
    watched = {unit.place for unit in game.mapped(seat) if unit.kind.great}
    ritual.signs += sum(who not in (seat, NOBODY) and at in watched for who, at in game.all_gates())
    return ritual


ALLIANCES = TCHO_TCHO.book(
    "otherworld-alliances",
    "Otherworld Alliances",
    "Sarkomand. Your neutral Monsters and Terrors have 1 more Combat.",
    SARKOMAND,
)


def _is_ally(kind: Kind) -> bool:
    return kind.neutral and not kind.token and kind.type in (MONSTER, TERROR)


@ALLIANCES.on(windows.COMBAT)
def alliances(game: Table, seat: int, dice: int, side: Side, unit: Unit) -> int:
    return dice + _is_ally(unit.kind)


def _with_its_books(tribe: Ability) -> Way:
    books = listed(book.name for book in TCHO_TCHO.secrets[tribe.id])
    return Way(tribe.id, f"{tribe.name}: {books}")


_TRIBES = {each: _with_its_books(each) for each in (TSANG, LENG, SARKOMAND)}

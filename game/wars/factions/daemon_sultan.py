"""Daemon Sultan (DS)."""

from collections.abc import Iterator
from functools import partial
from typing import Unpack

from msgspec.structs import replace

from game.core.data import NOBODY, Data
from game.core.events import Ending, Noted
from game.core.questions import DECLINE, Context, Flow, run
from game.core.words import tallied
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import choose, option, optional, pick_stock, pick_term, unit_choices
from game.wars.abilities.sources import Faction, combat_of
from game.wars.abilities.windows import Stranded
from game.wars.model.battles import ELIMINATED, KILL, REPRIEVED, Battle, Result, Side
from game.wars.model.events import SpecialDieRolled, seats_among
from game.wars.model.moves import Regarding
from game.wars.model.pieces import Mark, Piece
from game.wars.model.sheets import Ability
from game.wars.model.stages import Saving, Stage
from game.wars.model.state import DOOM, POWER, Phase, Stock
from game.wars.model.table import Table
from game.wars.model.terms import TERMS, Term, Way, Words
from game.wars.model.units import (
    ACOLYTE,
    CULTIST,
    GREAT_OLD_ONE,
    MONSTER,
    VARIES,
    Gate,
    Kind,
    Unit,
    places,
)
from game.wars.phases.actions import awakenings, pooled
from game.wars.phases.battle import combat
from game.wars.phases.books import awakening_requirement

MARKER = Mark("azathoth", "Azathoth", 8, shown=True)
CHAOS_GATES = Piece("chaos-gate", "Chaos Gate", 3, is_gate=True)
USUAL_ROLL = 5  # stands for the Azathoth die until it is rolled

THESIS = Kind(
    "avatar-thesis",
    "Avatar Thesis",
    GREAT_OLD_ONE,
    0,
    VARIES,
    text="Replaces a Larva Thesis. Set the Azathoth marker from 0 to 8: that is its cost and "
    "Combat. Then give every enemy 1 Power, or one enemy 2.",
    forfeits=(("larva-thesis", 1),),
    cost_is_chosen=True,
    worth=4,
)
ANTITHESIS = Kind(
    "avatar-antithesis",
    "Avatar Antithesis",
    GREAT_OLD_ONE,
    8,
    VARIES,
    text="Replaces a Larva Antithesis, once Thesis has woken. Cost and Combat are 8 less the "
    "Azathoth marker. Then give every enemy 1 Doom, or one enemy an Elder Sign.",
    forfeits=(("larva-antithesis", 1),),
    worth=4,
)
SYNTHESIS = Kind(
    "avatar-synthesis",
    "Avatar Synthesis",
    GREAT_OLD_ONE,
    8,
    USUAL_ROLL,
    text="Replaces a Larva Synthesis, once both other Avatars have woken, and demands Tribute. Its "
    f"Combat is rolled in each Battle, from 3 to 8; until then it is shown as {USUAL_ROLL}.",
    forfeits=(("larva-synthesis", 1),),
)


def _larva(id: str, name: str, avatar: Kind) -> Kind:
    text = f"Combat 2 while {avatar.name} is in play, else 0. Can become that Avatar."
    return Kind(id, name, MONSTER, 1, VARIES, text=text)


LARVAE = {
    THESIS: _larva("larva-thesis", "Larva Thesis", THESIS),
    ANTITHESIS: _larva("larva-antithesis", "Larva Antithesis", ANTITHESIS),
    SYNTHESIS: _larva("larva-synthesis", "Larva Synthesis", SYNTHESIS),
}
DAEMON_SULTAN = Faction(
    "daemon-sultan",
    "Daemon Sultan",
    "DS",
    "#80808f",
    "Starts from nothing, opens Gates anywhere, and wakes three Avatars.",
    {ACOLYTE: 6, **dict.fromkeys(LARVAE.values(), 2), **dict.fromkeys(LARVAE, 1)},
    power=4,
    pieces=(CHAOS_GATES,),
    marks=(MARKER,),
)
SET_UP = DAEMON_SULTAN.rule()


def split(game: Table, seat: int, avatar: Kind) -> int:
    """The cost and Combat of Thesis or Antithesis."""
    marker = game.mark(MARKER, seat)
    return marker if avatar is THESIS else MARKER.most - marker


@combat_of(THESIS, DAEMON_SULTAN)
def thesis_combat(game: Table, side: Side) -> int:
    return split(game, side.seat, THESIS)


@combat_of(ANTITHESIS, DAEMON_SULTAN)
def antithesis_combat(game: Table, side: Side) -> int:
    return split(game, side.seat, ANTITHESIS)


def _larva_combat(avatar: Kind, game: Table, side: Side) -> int:
    return 2 if game.in_play(side.seat, avatar) else 0


for _avatar, _young in LARVAE.items():
    combat_of(_young, DAEMON_SULTAN)(partial(_larva_combat, _avatar))


@SET_UP.on(windows.PREPARE)
def set_marker(game: Table, seat: int) -> None:
    game.set_mark(MARKER, 0, seat)


@SET_UP.on(windows.PLACE)
def start_nowhere(game: Table, seat: int) -> None:
    game.emit(Noted(seat, DAEMON_SULTAN.id), f"{game.name(seat)} starts with nothing on the map.")


@SET_UP.on(windows.CHANGED)
def first_acolyte(game: Table, seat: int) -> None:
    if game[seat].start is None and (acolyte := game.find(seat, ACOLYTE)):
        text = f"{game.where(acolyte.place)} becomes the start area of {game.name(seat)}."
        game.set_start(seat, acolyte.place, text)


@SET_UP.on(windows.MAY_PLACE)
def legal_start(game: Table, seat: int, allowed: bool, kind: Kind, area: int) -> bool:
    """Its first Acolyte fixes its start, so keeps out of areas where none may start (YUG-113)."""
    is_first = kind is ACOLYTE and game[seat].start is None
    return allowed and (not is_first or windows.MAY_START.all(game, True, seat, area))


PSYCHOSIS = DAEMON_SULTAN.unique(
    "psychosis",
    "Psychosis",
    "Action, 0 Power: put an Acolyte in an area where no faction has a unit.",
    power=0,
)


@PSYCHOSIS.on(windows.ACTIONS)
def psychosis(game: Table, seat: int) -> Iterator[Action]:
    def do(area: int) -> None:
        game.enter(seat, ACOLYTE, area)

    if game.pool(seat, ACOLYTE):
        for area in game.on_map:
            if not game.factions_in(area) and windows.MAY_PLACE.of(game, seat, True, ACOLYTE, area):
                yield Action(PSYCHOSIS, 0, partial(do, area), area)
    yield Action(PSYCHOSIS, barred="Needs an Acolyte in your pool and an empty area.")


# The Avatars

TRIBUTE = DAEMON_SULTAN.rule(
    "tribute",
    "Tribute",
    "When Avatar Synthesis wakes, your enemies must give up 3 to 8 Power and Doom between them "
    "(half, with two or three players). If they do not, you win.",
)
SET_MARKER = Term("azathoth-marker", "Azathoth marker", part_of=THESIS)
_SPLIT = Way("split", "Thesis {0}, Antithesis {1}", "{0}")
_TO_ALL = {
    POWER: Way("every-enemy-gains-1-power", "Every enemy gains 1 Power"),
    DOOM: Way("every-enemy-gains-1-doom", "Every enemy gains 1 Doom"),
}
_TO_ONE = {
    POWER: Way("one-gains-power", "{rival} gains 2 Power", "{rival}-gains-2-power"),
    DOOM: Way("one-gains-sign", "{rival} gains an Elder Sign", "{rival}-gains-an-elder-sign"),
}
_FATAL = "The tribute can then no longer be met, and {rival} wins."
_PLEDGE = {
    POWER: Way("pledge-power", "Pledge {0} Power", "{0}", _FATAL),
    DOOM: Way("pledge-doom", "Pledge {0} Doom", "{0}", _FATAL),
}
_REFUSE = {
    POWER: Way("no-power", "No Power", "0", _FATAL),
    DOOM: Way("no-doom", "No Doom", "0", _FATAL),
}


def _azathoth_die(game: Table, seat: int) -> int:
    face = game.state.dice.die() + 2
    text = f"{game.why.name}: {game.name(seat)} rolls {face} on the Azathoth die."
    game.emit(SpecialDieRolled(seat, game.why.id, face), text)
    return face


@TRIBUTE.on(windows.COST)
def avatar_cost(game: Table, seat: int, cost: int, kind: Kind) -> int:
    return split(game, seat, kind) if kind in (THESIS, ANTITHESIS) else cost


@TRIBUTE.on(windows.ACTIONS)
def awaken_avatars(game: Table, seat: int) -> Iterator[Action]:
    def hatch(avatar: Kind, area: int) -> Flow[None]:
        if avatar is THESIS:
            yield from _set_marker(game, seat)
        game.lose(game.units(seat, area, LARVAE[avatar])[0], seat, swapped=True)

    elders: list[Kind] = []
    for avatar, larva in LARVAE.items():
        areas, needs = places(game.mapped(seat, larva)), f"Needs a {larva.name} on the map."
        if missing := [elder for elder in elders if elder.id not in game[seat].awakened]:
            areas, needs = [], f"{missing[0].name} must be awakened first."
        for action in awakenings(game, seat, avatar, areas, needs, partial(hatch, avatar)):
            if avatar is THESIS:
                action.cost = 0  # its price is picked, and paid, in the next step
            yield action
        elders.append(avatar)


def _set_marker(game: Table, seat: int) -> Flow[None]:
    affordable = range(min(MARKER.most, game[seat].power) + 1)
    choices = {option(game, _SPLIT, n, MARKER.most - n, cost=n): n for n in affordable}
    marker = yield from choose(game, seat, SET_MARKER, "set the Avatars' cost and Combat", choices)
    with game.at_work(THESIS):
        game.pay(seat, marker)
        game.set_mark(MARKER, marker, seat)
        game.say(seat, f"pays {marker} Power and sets the Azathoth marker to {marker}.")


@TRIBUTE.on(windows.AWAKENED, Stage.LATE)
def gifts(game: Table, seat: int, unit: Unit) -> Flow[None]:
    """DS-11, DS-13."""
    if unit.kind not in (THESIS, ANTITHESIS):
        return
    what = POWER if unit.kind is THESIS else DOOM
    ways = {option(game, _TO_ALL[what]): NOBODY}
    ways |= {option(game, _TO_ONE[what], rival=rival): rival for rival in game.enemies(seat)}
    favourite = yield from choose(game, seat, unit.kind, f"{unit.name}: pick your gift", ways)
    with game.at_work(unit.kind):
        if favourite == NOBODY:
            for rival in game.enemies(seat):
                game.gain(rival, what, 1)
        elif unit.kind is THESIS:
            game.gain_power(favourite, 2)
        else:
            game.draw_signs(favourite, 1)


class Demand(Context, Data, frozen=True):
    """Where the Tribute stands."""

    what: Stock
    missing: int
    circuits_left: int  # after this one


@TRIBUTE.on(windows.AWAKENED, Stage.LATE)
def tribute(game: Table, seat: int, unit: Unit) -> Flow[None]:
    """DS-17, DS-18."""
    if unit.kind is not SYNTHESIS:
        return
    roll = _azathoth_die(game, seat)
    owed = (roll + 1) // 2 if len(game.seats) <= 3 else roll
    game.say(seat, f"demands {owed} Power or Doom from {game.its(seat)} enemies together.")
    pledges = yield from _pledges(game, seat, owed)
    if pledges is None:
        text = f"The tribute to Avatar Synthesis goes unpaid. {game.name(seat)} wins."
        raise game.end((seat,), Ending.TRIBUTE, text)
    for (rival, what), amount in pledges.items():
        game.gain(rival, what, -amount)


def _pledges(game: Table, seat: int, owed: int) -> Flow[dict[tuple[int, Stock], int] | None]:
    means = {
        (rival, what): game[rival].stock(what) for rival in game.enemies(seat) for what in Stock
    }
    pledges = dict.fromkeys(means, 0)
    if sum(means.values()) < owed:
        return None
    goes = [(circuit, purse) for circuit in (1, 2, 3) for purse in means]
    for index, (circuit, purse) in enumerate(goes):
        rival, what = purse
        missing = owed - sum(pledges.values())
        to_come = sum(means[p] - pledges[p] for p in {p for _, p in goes[index + 1 :]})
        choices = {}
        for n in range(min(means[purse] - pledges[purse], missing) + 1):
            way = _PLEDGE[what] if n else _REFUSE[what]
            choices[option(game, way, n, rival=seat, grave=n + to_come < missing)] = n
        prompt = f"Tribute: {missing} more is owed, or {game.name(seat)} wins (go {circuit} of 3)"
        demand = Demand(what, missing, 3 - circuit)
        added = yield from choose(game, rival, TRIBUTE, prompt, choices, demand)
        if added:
            pledges[purse] += added
            game.say(rival, f"pledges {added} {what.word}.")
        if added == missing:
            return pledges
    return None


@TRIBUTE.on(windows.COUNTING, Stage.EARLY)
def synthesis_combat(game: Table, seat: int, battle: Battle) -> None:
    if not (side := battle.side(seat)):
        return
    for avatar in side.of(SYNTHESIS):
        if avatar.id not in side.idle:
            with game.at_work(SYNTHESIS):
                side.bonus[avatar.id] = _azathoth_die(game, seat) - USUAL_ROLL
            # The enemy's too, since a Combat may copy this one.
            for each in battle.sides:
                each.dice = combat(game, each)
            del side.bonus[avatar.id]


COSMIC_RULER = DAEMON_SULTAN.rule(
    "cosmic-ruler",
    "Cosmic Ruler",
    "With Avatar Synthesis in play, an Avatar about to be lost in Battle can be saved by "
    "Eliminating another Avatar, anywhere.",
    god=SYNTHESIS,
)


def _reprieve(game: Table, side: Side, avatar: Unit) -> Flow[bool]:
    seat = side.seat
    fought = any(unit.kind is SYNTHESIS for unit in side.rolled)  # CW-89
    if avatar.kind not in LARVAE or not (fought or game.in_play(seat, SYNTHESIS)):
        return False
    others = [
        unit
        for unit in game.mapped(seat)
        if unit.kind in LARVAE
        and unit is not avatar
        and KILL not in side.hits.get(unit.id, ())
        and side.fate.get(unit.id) != ELIMINATED
    ]
    choices = optional(unit_choices(game, others), DECLINE)
    prompt = f"{COSMIC_RULER.name}: Eliminate another Avatar to save {avatar.name}?"
    substitute = yield from choose(game, seat, COSMIC_RULER, prompt, choices, Regarding(avatar.id))
    if not substitute:
        return False
    game.say(seat, f"gives up {substitute.name} to save {avatar.name}.", side.area)
    game.lose(substitute, seat)
    if side.fate[avatar.id] == KILL:
        windows.SAVED.all(game, avatar)
    game.set_fate(side, avatar, REPRIEVED)
    return True


def _rule(fate: Result, game: Table, seat: int, battle: Battle) -> Flow[None]:
    if side := battle.side(seat):
        for unit in side.fated(fate):
            yield from _reprieve(game, side, unit)


COSMIC_RULER.on(windows.KILLS_ASSIGNED, Saving.SUBSTITUTE)(partial(_rule, KILL))
COSMIC_RULER.on(windows.ELIMINATIONS, Saving.SUBSTITUTE)(partial(_rule, ELIMINATED))


@COSMIC_RULER.on(windows.STRANDED)
def rule_the_stranded(game: Table, seat: int, battle: Battle, loss: Stranded) -> Flow[None]:
    if loss.side.seat == seat and loss.unit and (yield from _reprieve(game, loss.side, loss.unit)):
        loss.unit = None


# Requirements

THREE_LARVAE = DAEMON_SULTAN.requirement(
    "three-larvae",
    "Have a Larva of each kind in play.",
    lambda game, seat: (sum(bool(game.in_play(seat, larva)) for larva in LARVAE.values()), 3),
)
ABANDONED_GATE = DAEMON_SULTAN.requirement(
    "abandoned-gate", "An abandoned Gate is on the map at Gather Power."
)
MAKE_OFFER = Term(
    "make-the-offer",
    "Make the offer",
    label="{name} of 1 Power or 1 Doom to each enemy",
    reason="the offer",
)
OFFER = DAEMON_SULTAN.requirement(
    "offer", "In your Doom turn, let each enemy take 1 Power or 1 Doom. You gain all they take."
)
for _avatar in LARVAE:
    awakening_requirement(DAEMON_SULTAN, _avatar)


@ABANDONED_GATE.on(windows.CHECKPOINT)
def abandoned_gate(game: Table, seat: int) -> None:
    if game.state.phase is Phase.GATHER and game.gate_areas(NOBODY):
        ABANDONED_GATE.meet(game, seat)


@OFFER.on(windows.DOOM_ACTIONS)
def offer(game: Table, seat: int) -> Iterator[Action]:
    def do() -> Flow[None]:
        taken = []
        for rival in game.enemies(seat):
            prompt = f"take a gift; {game.name(seat)} gains the same"
            what = yield from pick_stock(game, rival, MAKE_OFFER, prompt, 1, Stock, seat)
            game.gain(rival, what, 1)
            taken.append(what)
        for what in Stock:
            game.gain(seat, what, taken.count(what))
        OFFER.meet(game, seat)

    yield Action(MAKE_OFFER, do=do)


# Spellbooks

FACE_DOWN = DAEMON_SULTAN.rule()


def _book(id: str, name: str, text: str, **words: Unpack[Words]) -> Ability:
    text = f"Action, 1 Power, then face down until the Doom Phase: {text}"
    words["power"] = 1
    return DAEMON_SULTAN.book(id, name, text, **words)


def _cast(game: Table, seat: int, action: Action) -> Action:
    """The same, but that it then turns its book face down."""

    def cast() -> Flow[None]:
        assert action.do
        yield from run(action.do())
        game.spend(seat, action.term)

    return replace(action, do=cast)


def _spent(game: Table, seat: int) -> list[Term]:
    return [TERMS[book] for book in game[seat].spent if book in game[seat].books]


@FACE_DOWN.on(windows.ACTIONS)
def face_down(game: Table, seat: int) -> Iterator[Action]:
    for book in _spent(game, seat):
        yield Action(book, 1, barred="Face down until the Doom Phase.")


@FACE_DOWN.on(windows.DOOM_PHASE, Stage.LATE)
def face_up(game: Table, seat: int) -> None:
    for book in game[seat].spent[:]:
        game.renew(seat, TERMS[book])


CHAOS_GATE = _book(
    "chaos-gate",
    "Chaos Gate",
    "put one of your three Chaos Gates in any area that has no Gate. Only your Cultists can "
    "control it. Left abandoned, it turns into an ordinary Gate in the Doom Phase.",
)
CHAOS_GATE_RULES = DAEMON_SULTAN.rule(part_of=CHAOS_GATE)


def chaos_gates(game: Table) -> list[Gate]:
    return [gate for gate in game.state.gates if gate.piece == CHAOS_GATES.id]


@CHAOS_GATE_RULES.on(windows.MAY_CONTROL)
def own_cultists_only(game: Table, seat: int, legal: bool, unit: Unit, gate: Gate) -> bool:
    return legal and (gate.piece != CHAOS_GATES.id or unit.owner == seat)


@CHAOS_GATE_RULES.on(windows.DOOM_PHASE, Stage.LATE)
def revert(game: Table, seat: int) -> None:
    for gate in chaos_gates(game):
        if gate.keeper is None:
            text = f"the abandoned one in {game.where(gate.place)} becomes an ordinary Gate."
            game.say(NOBODY, text, gate.place)
            game.remove_gate(seat, gate)
            game.add_gate(seat, gate.place)


@CHAOS_GATE.on(windows.ACTIONS)
def chaos_gate(game: Table, seat: int) -> Iterator[Action]:
    def do(area: int) -> None:
        game.add_gate(seat, area, CHAOS_GATES)

    if len(chaos_gates(game)) < CHAOS_GATES.most:
        for area in filter(game.has_room_for_gate, game.on_board):
            yield _cast(game, seat, Action(CHAOS_GATE, 1, partial(do, area), area))
    yield Action(CHAOS_GATE, 1, barred="Needs a spare Chaos Gate and an area with no Gate.")


def _held(game: Table) -> list[tuple[Gate, Unit]]:
    return [(g, game.state.units[g.keeper]) for g in chaos_gates(game) if g.keeper is not None]


ANIMATE_MATTER = _book(
    "animate-matter",
    "Animate Matter",
    "a Chaos Gate and its Cultist step to an adjacent area, destroying any Gate there. Enemy "
    "start areas are closed to it.",
    label="{name} from {origin} to {area}",
)


@ANIMATE_MATTER.on(windows.ACTIONS)
def animate_matter(game: Table, seat: int) -> Iterator[Action]:
    def do(gate: Gate, area: int) -> None:
        if crushed := game.gate_at(area):
            hits = seats_among(game.controller(crushed))
            game.say(seat, f"destroys the Gate in {game.where(area)}.", area, hits=hits)
            game.remove_gate(seat, crushed)
        game.move_gate(seat, gate, area)

    closed = {game[rival].start for rival in game.enemies(seat)}
    closed |= {gate.place for gate in chaos_gates(game)}
    for gate, keeper in _held(game):
        for area in game.adjacent(gate.place):
            if area in game.on_board and area not in closed and not keeper.defies(seat):
                yield _cast(
                    game, seat, Action(ANIMATE_MATTER, 1, partial(do, gate, area), area, keeper)
                )
    yield Action(ANIMATE_MATTER, 1, barred="Needs your Chaos Gate beside an area open to it.")


TRAITORS = _book(
    "traitors",
    "Traitors!",
    "a Chaos Gate and its Cultist become an ordinary Gate and an enemy's Cultist. If you then "
    "have no unit there, draw an Elder Sign.",
)


@TRAITORS.on(windows.ACTIONS)
def traitors(game: Table, seat: int) -> Iterator[Action]:
    def do(gate: Gate, keeper: Unit, rival: int, kinds: list[Kind]) -> Flow[None]:
        area = gate.place
        prompt = f"what does {game.name(rival)} get?"
        kind = yield from pick_term(game, seat, TRAITORS, prompt, kinds, Regarding(rival=rival))
        game.lose(keeper, seat)
        game.remove_gate(seat, gate)
        text = f"gets a Gate and {game.its(rival)} {kind.name} in {game.where(area)}."
        game.say(rival, text, area)
        ordinary, traitor = game.add_gate(rival, area), game.enter(rival, kind, area)
        if game.may_control(traitor, ordinary):
            game.set_keeper(ordinary, traitor)
        if not game.units(seat, area):
            game.draw_signs(seat, 1)

    for gate, keeper in _held(game):
        for rival in game.enemies(seat):
            if kinds := [kind for kind in pooled(game, rival, CULTIST, MONSTER) if kind.cultist]:
                betray = partial(do, gate, keeper, rival, kinds)
                yield _cast(game, seat, Action(TRAITORS, 1, betray, gate.place, rival=rival))
    yield Action(TRAITORS, 1, barred="Needs your Chaos Gate and a Cultist in an enemy's pool.")


UNDIRECTED_ENERGY = _book(
    "undirected-energy",
    "Undirected Energy",
    "gain 1 Power for each faction in the area of Avatar Thesis.",
)


@UNDIRECTED_ENERGY.on(windows.ACTIONS)
def undirected_energy(game: Table, seat: int) -> Iterator[Action]:
    for area in places(game.mapped(seat, THESIS)):
        do = partial(game.gain_power, seat, len(game.factions_in(area)))
        yield _cast(game, seat, Action(UNDIRECTED_ENERGY, 1, do, taxed=(area,), root=area))
    yield Action(UNDIRECTED_ENERGY, 1, barred="Needs Avatar Thesis in play.")


FIENDISH_GROWTH = _book(
    "fiendish-growth",
    "Fiendish Growth",
    "place a free Monster or Acolyte beside Avatar Antithesis for each faction in its area.",
)


@FIENDISH_GROWTH.on(windows.ACTIONS)
def fiendish_growth(game: Table, seat: int) -> Iterator[Action]:
    def brood() -> list[Kind]:
        kinds = pooled(game, seat, CULTIST, MONSTER)
        return [kind for kind in kinds if kind.acolyte or kind.type == MONSTER]

    def do(area: int) -> Flow[None]:
        grown: list[str] = []
        while len(grown) < len(game.factions_in(area)) and brood():
            prompt = f"place a free unit, {len(game.factions_in(area)) - len(grown)} left"
            there = Regarding(area=area)
            kind = yield from pick_term(game, seat, FIENDISH_GROWTH, prompt, brood(), there)
            grown.append(game.enter(seat, kind, area).name)
        game.say(seat, f"places {tallied(grown)} in {game.where(area)}.", area)

    if brood():
        for area in places(game.mapped(seat, ANTITHESIS)):
            action = Action(FIENDISH_GROWTH, 1, partial(do, area), taxed=(area,), root=area)
            yield _cast(game, seat, action)
    needs = "Needs Avatar Antithesis, and a Larva or Acolyte in your pool."
    yield Action(FIENDISH_GROWTH, 1, barred=needs)


CONSUMMATION = _book("consummation", "Consummation", "turn another of your spellbooks face up.")


@CONSUMMATION.on(windows.ACTIONS)
def consummation(game: Table, seat: int) -> Iterator[Action]:
    def do() -> Flow[None]:
        prompt = "turn which face up?"
        book = yield from pick_term(game, seat, CONSUMMATION, prompt, _spent(game, seat))
        game.renew(seat, book)
        game.say(seat, f"turns {book.name} face up.")

    if _spent(game, seat):
        yield _cast(game, seat, Action(CONSUMMATION, 1, do))
    yield Action(CONSUMMATION, 1, barred="Needs a spellbook that is face down.")

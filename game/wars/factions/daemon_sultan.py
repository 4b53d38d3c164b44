"""Daemon Sultan (DS)."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from game.core.decisions import DECLINE, Flow, Option, choose, run
from game.core.words import slug, tallied
from game.wars.abilities import windows
from game.wars.abilities.asking import pick, unit_options
from game.wars.abilities.sources import Faction
from game.wars.abilities.windows import Action, Stranded
from game.wars.model.hooks import Ability
from game.wars.model.position import places
from game.wars.model.state import ELIMINATED, KILL, Battle, Side
from game.wars.model.table import Table, spot
from game.wars.model.units import (
    ACOLYTE,
    CULTIST,
    GREAT_OLD_ONE,
    MONSTER,
    NOBODY,
    Gate,
    Kind,
    Unit,
)
from game.wars.phases.actions import awakenings, pooled
from game.wars.phases.books import awakening_requirement

MARKER, TRIBUTE, MAKE_OFFER = "Azathoth", "Tribute", "Make the offer"
POWER, DOOM = "Power", "Doom"
# A fate. Unlike a Kill that is shrugged off, this one counts for nobody (DS-21).
REPRIEVED = "Reprieved"
CHAOS_GATES = 3
USUAL_ROLL = 5  # stands for the Azathoth die until it is rolled

THESIS = Kind(
    "Avatar Thesis",
    GREAT_OLD_ONE,
    0,
    lambda game, side: game[side.seat].marks[MARKER],
    "Replaces a Larva Thesis. Set the Azathoth marker from 0 to 8: that is its cost and Combat. "
    "Then give every enemy 1 Power, or one enemy 2.",
    worth=4,
)
ANTITHESIS = Kind(
    "Avatar Antithesis",
    GREAT_OLD_ONE,
    8,
    lambda game, side: 8 - game[side.seat].marks[MARKER],
    "Replaces a Larva Antithesis, once Thesis has woken. Cost and Combat are 8 less the Azathoth "
    "marker. Then give every enemy 1 Doom, or one enemy an Elder Sign.",
    worth=4,
)
SYNTHESIS = Kind(
    "Avatar Synthesis",
    GREAT_OLD_ONE,
    8,
    USUAL_ROLL,
    "Replaces a Larva Synthesis, once both other Avatars have woken, and demands Tribute. Its "
    f"Combat is rolled in each Battle, from 3 to 8; until then it is shown as {USUAL_ROLL}.",
)


def _larva(avatar: Kind) -> Kind:
    return Kind(
        avatar.name.replace("Avatar", "Larva"),
        MONSTER,
        1,
        lambda game, side: 2 * bool(game.in_play(side.seat, avatar)),
        f"Combat 2 while {avatar.name} is in play, else 0. Can become that Avatar.",
    )


LARVAE = {avatar: _larva(avatar) for avatar in (THESIS, ANTITHESIS, SYNTHESIS)}
DAEMON_SULTAN = Faction(
    "daemon-sultan",
    "Daemon Sultan",
    "DS",
    "#8d93a3",
    "Starts from nothing, opens Gates anywhere, and wakes three Avatars.",
    {ACOLYTE: 6, **dict.fromkeys(LARVAE.values(), 2), **dict.fromkeys(LARVAE, 1)},
    power=4,
    marks={MARKER: 8},
)
SET_UP = DAEMON_SULTAN.rule()


@SET_UP.on(windows.PREPARE)
def set_marker(game: Table, seat: int) -> None:
    game[seat].marks[MARKER] = 0


@SET_UP.on(windows.PLACE)
def start_nowhere(game: Table, seat: int) -> None:
    game.tell("start", f"{game.name(seat)} starts with nothing on the map.", seat)


@SET_UP.on(windows.CHANGED)
def first_acolyte(game: Table, seat: int) -> None:
    if game[seat].start is None and (acolyte := game.find(seat, ACOLYTE)):
        area = game[seat].start = acolyte.place
        text = f"{game.where(area)} becomes the start area of {game.name(seat)}."
        game.tell("start", text, seat, at=(spot(area),))


@SET_UP.on(windows.MAY_PLACE)
def legal_start(game: Table, seat: int, allowed: bool, kind: Kind, area: int) -> bool:
    """Its first Acolyte fixes its start, so keeps out of areas where none may start (YUG-113)."""
    is_first = kind is ACOLYTE and game[seat].start is None
    return allowed and (not is_first or windows.MAY_START.all(game, True, seat, area))


PSYCHOSIS = DAEMON_SULTAN.unique(
    "Psychosis", "Action, 0 Power: put an Acolyte in an area where no faction has a unit."
)


@PSYCHOSIS.on(windows.ACTIONS)
def psychosis(game: Table, seat: int) -> Iterator[Action]:
    def do(area: int) -> None:
        game.enter(seat, ACOLYTE, area)

    for area in game.on_map if game.pool(seat, ACOLYTE) else ():
        if not game.factions_in(area) and windows.MAY_PLACE.of(game, seat, True, ACOLYTE, area):
            yield Action(PSYCHOSIS.name, 0, partial(do, area), area)
    yield Action(PSYCHOSIS.name, barred="Needs an Acolyte in your pool and an empty area.")


# The Avatars

AVATARS = DAEMON_SULTAN.rule(
    TRIBUTE,
    "When Avatar Synthesis wakes, your enemies must give up 3 to 8 Power and Doom between them "
    "(half, with two or three players). If they do not, you win.",
)


def _gain(game: Table, seat: int, amount: int, what: str, why: str) -> None:
    (game.gain_doom if what == DOOM else game.gain_power)(seat, amount, why)


def _azathoth_die(game: Table, seat: int, about: str) -> int:
    face = game.state.dice.die() + 2
    game.say(seat, about, f"rolls {face} on the Azathoth die.")
    return face


@AVATARS.on(windows.COST)
def avatar_cost(game: Table, seat: int, cost: int, kind: Kind) -> int:
    marker = game[seat].marks[MARKER]
    return marker if kind is THESIS else 8 - marker if kind is ANTITHESIS else cost


@AVATARS.on(windows.ACTIONS)
def awaken_avatars(game: Table, seat: int) -> Iterator[Action]:
    def hatch(avatar: Kind, area: int) -> Flow[None]:
        if avatar is THESIS:
            yield from _set_marker(game, seat)
        game.lose(game.units(seat, area, LARVAE[avatar])[0], seat, swapped=True)

    elders: list[str] = []
    for avatar, larva in LARVAE.items():
        areas, needs = places(game.mapped(seat, larva)), f"Needs a {larva.name} on the map."
        if missing := [name for name in elders if name not in game[seat].awakened]:
            areas, needs = [], f"{missing[0]} must be awakened first."
        for action in awakenings(game, seat, avatar, areas, needs, partial(hatch, avatar)):
            if avatar is THESIS:
                action.cost = 0  # its price is picked, and paid, in the next step
            yield action
        elders.append(avatar.name)


def _set_marker(game: Table, seat: int) -> Flow[None]:
    options = [
        Option(str(n), f"Thesis {n}, Antithesis {8 - n}", n, cost=str(n) if n else "", facts=n)
        for n in range(min(8, game[seat].power) + 1)
    ]
    marker = yield from choose(seat, MARKER, "set the Avatars' cost and Combat", options)
    game.pay(seat, marker)
    game[seat].marks[MARKER] = marker
    game.say(seat, THESIS.name, f"pays {marker} Power and sets the Azathoth marker to {marker}.")


@AVATARS.on(windows.AWAKENED, order=1)
def gifts(game: Table, seat: int, unit: Unit) -> Flow[None]:
    """DS-11, DS-13."""
    if unit.kind not in (THESIS, ANTITHESIS):
        return
    what, large = (POWER, "2 Power") if unit.kind is THESIS else (DOOM, "an Elder Sign")
    ways = {f"Every enemy gains 1 {what}": NOBODY}
    ways |= {f"{game.name(rival)} gains {large}": rival for rival in game.enemies(seat)}
    favourite = yield from pick(seat, unit.name, f"{unit.name}: pick your gift", ways)
    if favourite == NOBODY:
        for rival in game.enemies(seat):
            _gain(game, rival, 1, what, unit.name)
    elif unit.kind is THESIS:
        game.gain_power(favourite, 2, unit.name)
    else:
        game.draw_signs(favourite, 1, unit.name)


class Demand(Struct, frozen=True):
    """The facts of a decision on the Tribute."""

    what: str  # Power or Doom
    missing: int
    circuits_left: int  # after this one


@AVATARS.on(windows.AWAKENED, order=1)
def tribute(game: Table, seat: int, unit: Unit) -> Flow[None]:
    """DS-17, DS-18."""
    if unit.kind is not SYNTHESIS:
        return
    roll = _azathoth_die(game, seat, TRIBUTE)
    owed = (roll + 1) // 2 if len(game.seats) <= 3 else roll
    game.say(seat, TRIBUTE, f"demands {owed} Power or Doom from its enemies together.")
    pledges = yield from _pledges(game, seat, owed)
    if pledges is None:
        text = f"The tribute to Avatar Synthesis goes unpaid. {game.name(seat)} wins."
        raise game.end((seat,), "tribute", text)
    for (rival, what), amount in pledges.items():
        _gain(game, rival, -amount, what, TRIBUTE)


def _pledges(game: Table, seat: int, owed: int) -> Flow[dict[tuple[int, str], int] | None]:
    means = {
        (rival, what): game[rival].doom if what == DOOM else game[rival].power
        for rival in game.enemies(seat)
        for what in (POWER, DOOM)
    }
    pledges = dict.fromkeys(means, 0)
    if sum(means.values()) < owed:
        return None
    goes = [(circuit, purse) for circuit in (1, 2, 3) for purse in means]
    for index, (circuit, purse) in enumerate(goes):
        rival, what = purse
        missing = owed - sum(pledges.values())
        to_come = sum(means[p] - pledges[p] for p in {p for _, p in goes[index + 1 :]})
        fatal = f"The tribute can then no longer be met, and {game.name(seat)} wins."
        options = [
            Option(
                str(n),
                f"Pledge {n} {what}" if n else f"No {what}",
                n,
                warning=fatal if n + to_come < missing else "",
                facts=n,
            )
            for n in range(min(means[purse] - pledges[purse], missing) + 1)
        ]
        prompt = f"{TRIBUTE}: {missing} more is owed, or {game.name(seat)} wins (go {circuit} of 3)"
        facts = Demand(what, missing, 3 - circuit)
        if added := (yield from choose(rival, TRIBUTE, prompt, options, facts)):
            pledges[purse] += added
            game.say(rival, TRIBUTE, f"pledges {added} {what}.")
        if added == missing:
            return pledges
    return None


@AVATARS.on(windows.COUNTING, order=-10)
def synthesis_combat(game: Table, seat: int, battle: Battle) -> None:
    if (side := battle.side(seat)) and side.of(SYNTHESIS):
        side.dice += _azathoth_die(game, seat, SYNTHESIS.name) - USUAL_ROLL


COSMIC_RULER = DAEMON_SULTAN.rule(
    "Cosmic Ruler",
    "With Avatar Synthesis in play, an Avatar about to be lost in Battle can be saved by "
    "Eliminating another Avatar, anywhere.",
)


def _reprieve(game: Table, side: Side, avatar: Unit) -> Flow[bool]:
    seat, name = side.seat, COSMIC_RULER.name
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
    options = [*unit_options(game, seat, others), DECLINE]
    prompt = f"{name}: Eliminate another Avatar to save {avatar.name}?"
    if not (substitute := (yield from choose(seat, name, prompt, options, avatar))):
        return False
    game.say(seat, name, f"gives up {substitute.name} to save {avatar.name}.", side.area)
    game.lose(substitute, seat)
    if side.fate[avatar.id] == KILL:
        windows.SAVED.all(game, avatar)
    side.fate[avatar.id] = REPRIEVED
    return True


def _rule(fate: str, game: Table, seat: int, battle: Battle) -> Flow[None]:
    if side := battle.side(seat):
        for unit in side.fated(fate):
            yield from _reprieve(game, side, unit)


COSMIC_RULER.on(windows.KILLS_ASSIGNED, order=50)(partial(_rule, KILL))
COSMIC_RULER.on(windows.ELIMINATIONS, order=50)(partial(_rule, ELIMINATED))


@COSMIC_RULER.on(windows.STRANDED)
def rule_the_stranded(game: Table, seat: int, battle: Battle, loss: Stranded) -> Flow[None]:
    if loss.side.seat == seat and loss.unit and (yield from _reprieve(game, loss.side, loss.unit)):
        loss.unit = None


@COSMIC_RULER.on(windows.CAPACITY)
def has_had_its_result(game: Table, seat: int, capacity: int, unit: Unit) -> int:
    side = game.battle.side(seat) if game.battle else None
    return 0 if side and side.fate.get(unit.id) == REPRIEVED else capacity


# Requirements

DAEMON_SULTAN.requirement(
    "three-larvae",
    "Have a Larva of each kind in play.",
    lambda game, seat: (sum(bool(game.in_play(seat, larva)) for larva in LARVAE.values()), 3),
)
ABANDONED_GATE = DAEMON_SULTAN.requirement(
    "abandoned-gate", "An abandoned Gate is on the map at Gather Power."
)
OFFER = DAEMON_SULTAN.requirement(
    "offer", "In your Doom turn, let each enemy take 1 Power or 1 Doom. You gain all they take."
)
for _avatar in LARVAE:
    awakening_requirement(DAEMON_SULTAN, _avatar)


@ABANDONED_GATE.on(windows.CHECKPOINT)
def abandoned_gate(game: Table, seat: int) -> None:
    if game.state.phase == "gather" and game.gate_areas(NOBODY):
        ABANDONED_GATE.meet(game, seat)


@OFFER.on(windows.DOOM_ACTIONS)
def offer(game: Table, seat: int) -> Iterator[Action]:
    def do() -> Flow[None]:
        taken, why = [], "the offer"
        for rival in game.enemies(seat):
            prompt = f"take a gift; {game.name(seat)} gains the same"
            what = yield from pick(rival, "offer", prompt, {"1 Power": POWER, "1 Doom": DOOM}, seat)
            _gain(game, rival, 1, what, why)
            taken.append(what)
        for what in (POWER, DOOM):
            _gain(game, seat, taken.count(what), what, why)
        OFFER.meet(game, seat)

    yield Action(MAKE_OFFER, do=do, label="Make the offer of 1 Power or 1 Doom to each enemy")


# Spellbooks

FACE_DOWN = DAEMON_SULTAN.rule()


def _book(name: str, text: str) -> Ability:
    return DAEMON_SULTAN.book(name, f"Action, 1 Power, then face down until the Doom Phase: {text}")


def _cast(game: Table, seat: int, book: Ability, do: Callable[[], Flow[None] | None]) -> Action:
    def cast() -> Flow[None]:
        yield from run(do())
        game[seat].spent.append(book.name)
        game.rewire()

    return Action(book.name, 1, cast)


@FACE_DOWN.on(windows.ACTIONS)
def face_down(game: Table, seat: int) -> Iterator[Action]:
    for name in game[seat].spent:
        yield Action(name, 1, barred="Face down until the Doom Phase.")


@FACE_DOWN.on(windows.DOOM_PHASE, order=10)
def face_up(game: Table, seat: int) -> None:
    game[seat].spent.clear()
    game.rewire()


CHAOS_GATE = _book(
    "Chaos Gate",
    "put one of your three Chaos Gates in any area that has no Gate. Only your Cultists can "
    "control it. Left abandoned, it turns into an ordinary Gate in the Doom Phase.",
)
DAEMON_SULTAN.pieces[CHAOS_GATE.name] = 3
CHAOS_GATE_RULES = DAEMON_SULTAN.rule()


def chaos_gates(game: Table) -> list[Gate]:
    return [gate for gate in game.state.gates if gate.name == CHAOS_GATE.name]


@CHAOS_GATE_RULES.on(windows.MAY_CONTROL)
def own_cultists_only(game: Table, seat: int, legal: bool, unit: Unit, gate: Gate) -> bool:
    return legal and (gate.name != CHAOS_GATE.name or unit.owner == seat)


@CHAOS_GATE_RULES.on(windows.DOOM_PHASE, order=10)
def revert(game: Table, seat: int) -> None:
    for gate in chaos_gates(game):
        if gate.keeper is None:
            text = f"the abandoned one in {game.where(gate.place)} becomes an ordinary Gate."
            game.say(NOBODY, CHAOS_GATE.name, text, gate.place)
            game.remove_gate(gate)
            game.add_gate(gate.place)


@CHAOS_GATE.on(windows.ACTIONS)
def chaos_gate(game: Table, seat: int) -> Iterator[Action]:
    def do(area: int) -> None:
        game.add_gate(area, CHAOS_GATE.name)

    for area in game.on_board if len(chaos_gates(game)) < CHAOS_GATES else ():
        if game.has_room_for_gate(area):
            yield replace(_cast(game, seat, CHAOS_GATE, partial(do, area)), area=area)
    yield Action(CHAOS_GATE.name, 1, barred="Needs a spare Chaos Gate and an area with no Gate.")


def _held(game: Table) -> list[tuple[Gate, Unit]]:
    return [(g, game.state.units[g.keeper]) for g in chaos_gates(game) if g.keeper is not None]


ANIMATE_MATTER = _book(
    "Animate Matter",
    "a Chaos Gate and its Cultist step to an adjacent area, destroying any Gate there. Enemy "
    "start areas are closed to it.",
)


@ANIMATE_MATTER.on(windows.ACTIONS)
def animate_matter(game: Table, seat: int) -> Iterator[Action]:
    def do(gate: Gate, area: int) -> None:
        if crushed := game.gate_at(area):
            holder = game.controller(crushed)
            text, hits = f"destroys the Gate in {game.where(area)}.", (holder,) * (holder != NOBODY)
            game.say(seat, ANIMATE_MATTER.name, text, area, hits=hits)
            game.remove_gate(crushed)
        game.move_gate(gate, area)

    closed = {game[rival].start for rival in game.enemies(seat)}
    closed |= {gate.place for gate in chaos_gates(game)}
    for gate, keeper in _held(game):
        for area in game.adjacent(gate.place):
            if area in game.on_board and area not in closed:
                label = f"Animate Matter from {game.where(gate.place)} to {game.where(area)}"
                action = _cast(game, seat, ANIMATE_MATTER, partial(do, gate, area))
                yield replace(action, unit=keeper, area=area, label=label)
    yield Action(ANIMATE_MATTER.name, 1, barred="Needs your Chaos Gate beside an area open to it.")


TRAITORS = _book(
    "Traitors!",
    "a Chaos Gate and its Cultist become an ordinary Gate and an enemy's Cultist. If you then "
    "have no unit there, draw an Elder Sign.",
)


@TRAITORS.on(windows.ACTIONS)
def traitors(game: Table, seat: int) -> Iterator[Action]:
    def do(gate: Gate, keeper: Unit, rival: int, kinds: dict[str, Kind]) -> Flow[None]:
        area, name = gate.place, TRAITORS.name
        kind = yield from pick(seat, name, f"what does {game.name(rival)} get?", kinds, rival)
        game.lose(keeper, seat)
        game.remove_gate(gate)
        game.say(rival, name, f"gets a Gate and its {kind.name} in {game.where(area)}.", area)
        ordinary, traitor = game.add_gate(area), game.enter(rival, kind, area)
        if game.may_control(traitor, ordinary):
            game.set_keeper(ordinary, traitor)
        if not game.units(seat, area):
            game.draw_signs(seat, 1, name)

    for gate, keeper in _held(game):
        for rival in game.enemies(seat):
            if kinds := {k.name: k for k in pooled(game, rival, CULTIST, MONSTER) if k.cultist}:
                action = _cast(game, seat, TRAITORS, partial(do, gate, keeper, rival, kinds))
                yield replace(action, area=gate.place, rival=rival)
    yield Action(TRAITORS.name, 1, barred="Needs your Chaos Gate and a Cultist in an enemy's pool.")


UNDIRECTED_ENERGY = _book(
    "Undirected Energy", "gain 1 Power for each faction in the area of Avatar Thesis."
)


@UNDIRECTED_ENERGY.on(windows.ACTIONS)
def undirected_energy(game: Table, seat: int) -> Iterator[Action]:
    name = UNDIRECTED_ENERGY.name
    for area in places(game.mapped(seat, THESIS)):
        do = partial(game.gain_power, seat, len(game.factions_in(area)), name)
        yield replace(_cast(game, seat, UNDIRECTED_ENERGY, do), taxed=(area,), root=area)
    yield Action(name, 1, barred="Needs Avatar Thesis in play.")


FIENDISH_GROWTH = _book(
    "Fiendish Growth",
    "place a free Monster or Acolyte beside Avatar Antithesis for each faction in its area.",
)


@FIENDISH_GROWTH.on(windows.ACTIONS)
def fiendish_growth(game: Table, seat: int) -> Iterator[Action]:
    def brood() -> dict[str, Kind]:
        kinds = pooled(game, seat, CULTIST, MONSTER)
        return {kind.name: kind for kind in kinds if kind.acolyte or kind.type == MONSTER}

    def do(area: int) -> Flow[None]:
        grown: list[str] = []
        while (left := len(game.factions_in(area)) - len(grown)) and brood():
            kind = yield from pick(seat, name, f"place a free unit, {left} left", brood(), area)
            grown.append(game.enter(seat, kind, area).name)
        game.say(seat, name, f"places {tallied(grown)} in {game.where(area)}.", area)

    name = FIENDISH_GROWTH.name
    for area in places(game.mapped(seat, ANTITHESIS)) if brood() else ():
        action = _cast(game, seat, FIENDISH_GROWTH, partial(do, area))
        yield replace(action, taxed=(area,), root=area)
    yield Action(name, 1, barred="Needs Avatar Antithesis, and a Larva or Acolyte in your pool.")


CONSUMMATION = _book("Consummation", "turn another of your spellbooks face up.")


@CONSUMMATION.on(windows.ACTIONS)
def consummation(game: Table, seat: int) -> Iterator[Action]:
    def do() -> Flow[None]:
        options = [Option(slug(book), book, book, about=book, facts=book) for book in spent]
        book = yield from choose(seat, CONSUMMATION.name, "turn which face up?", options)
        spent.remove(book)
        game.say(seat, CONSUMMATION.name, f"turns {book} face up.")

    spent = game[seat].spent
    if spent:
        yield _cast(game, seat, CONSUMMATION, do)
    yield Action(CONSUMMATION.name, 1, barred="Needs a spellbook that is face down.")

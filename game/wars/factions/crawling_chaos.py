"""Crawling Chaos (CC)."""

from collections.abc import Iterator
from functools import partial

from game.core.data import NOBODY
from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import AMOUNTS, bargain, choose, may, option, sacrifice
from game.wars.abilities.sources import Faction, Gauge, Requirement, combat_of
from game.wars.abilities.windows import Captive, Stranded
from game.wars.model.battles import KILL, PAIN, Battle, Side
from game.wars.model.pieces import Mark
from game.wars.model.stages import Saving
from game.wars.model.state import POWER
from game.wars.model.table import Table
from game.wars.model.terms import Term, Way
from game.wars.model.units import ACOLYTE, GREAT_OLD_ONE, MONSTER, VARIES, Kind, Unit
from game.wars.phases.actions import awakenings, cost
from game.wars.phases.books import awakening_requirement
from game.wars.phases.results import exits
from game.wars.phases.two_players import halved

NIGHTGAUNT = Kind("nightgaunt", "Nightgaunt", MONSTER, 1, 0)
FLYING_POLYP = Kind("flying-polyp", "Flying Polyp", MONSTER, 2, 1)
HUNTING_HORROR = Kind("hunting-horror", "Hunting Horror", MONSTER, 3, 2)
NYARLATHOTEP = Kind(
    "nyarlathotep",
    "Nyarlathotep",
    GREAT_OLD_ONE,
    10,
    VARIES,
    text="Awakens at a Gate you control. Rolls a die for each spellbook that you or his opponent "
    "holds.",
)
CAST_IN_ROUND = Mark("thousand-forms", "thousand-forms")
CRAWLING_CHAOS = Faction(
    "crawling-chaos",
    "Crawling Chaos",
    "CC",
    "#4f86e0",
    "Flies twice as far as anybody, and scores by hunting Great Old Ones.",
    {ACOLYTE: 6, NIGHTGAUNT: 3, FLYING_POLYP: 3, HUNTING_HORROR: 2, NYARLATHOTEP: 1},
    marks=(CAST_IN_ROUND,),
)


@combat_of(NYARLATHOTEP, CRAWLING_CHAOS)
def books_on_both_sides(game: Table, side: Side) -> int:
    return sum(len(game[seat].books) for seat in (side.seat, side.opponent) if seat != NOBODY)


FLIGHT = CRAWLING_CHAOS.unique(
    "flight", "Flight", "Each unit you Move may go two areas for its 1 Power."
)


@FLIGHT.on(windows.RANGE)
def flight(game: Table, seat: int, steps: int) -> int:
    return 2


@CRAWLING_CHAOS.rule().on(windows.ACTIONS)
def awaken_nyarlathotep(game: Table, seat: int) -> Iterator[Action]:
    needs = "Needs a Gate that you control."
    return awakenings(game, seat, NYARLATHOTEP, game.gate_areas(seat), needs)


HARBINGER = CRAWLING_CHAOS.rule(
    "harbinger",
    "Harbinger",
    "Each enemy Great Old One Killed or Pained in Nyarlathotep's Battle earns you 2 Elder Signs, "
    "or half its cost in Power.",
    god=NYARLATHOTEP,
)
TAKE_SIGNS = Way("elder-signs", "{0:Elder Sign}", "{0}-elder-signs")


@HARBINGER.on(windows.KILLS_ASSIGNED)
@HARBINGER.on(windows.PAINS_ASSIGNED)
def harbinger(game: Table, seat: int, battle: Battle) -> Flow[None]:
    side = battle.side(seat)
    if not (side and side.fought_with(NYARLATHOTEP)):
        return
    enemy = battle.enemy(side)
    for god in enemy.rolled:
        struck = side.kills if god.kind.untouchable else enemy.hits.get(god.id)
        first = next(unit for unit in enemy.rolled if unit.kind is god.kind)  # a god may be two
        paid = f"{HARBINGER.id}/{first.id}"
        if not (god.kind.great and struck) or paid in side.notes:
            continue
        side.notes[paid] = 1
        half = (cost(game, enemy.seat, god.kind) + 1) // 2
        rewards = {option(game, TAKE_SIGNS, 2): 0}
        if half:
            rewards[option(game, AMOUNTS[POWER], half)] = half
        prompt = f"Harbinger: take what for {god.name}?"
        power = yield from choose(game, seat, HARBINGER, prompt, rewards)
        if power:
            game.gain_power(seat, power)
        else:
            game.draw_signs(seat, 2)


def _gates_or_power(gates: int, power: int) -> Gauge:
    def gauge(game: Table, seat: int) -> tuple[int, int]:
        ways = (len(game.gates_of(seat)), gates), (game[seat].power, power)
        return max(ways, key=lambda way: way[0] / way[1])

    return gauge


PAY_FOUR = CRAWLING_CHAOS.requirement("pay-four", "As an Action, pay 4 Power.")
PAY_SIX = CRAWLING_CHAOS.requirement("pay-six", "As an Action, pay 6 Power.")
CRAWLING_CHAOS.requirement(
    "three-gates", "Control 3 Gates, or hold 12 Power.", _gates_or_power(3, 12)
)
FOUR_GATES = CRAWLING_CHAOS.requirement(
    "four-gates", "Control 4 Gates, or hold 15 Power.", _gates_or_power(4, 15)
)
CAPTURE_ONE = CRAWLING_CHAOS.requirement("capture", "Capture an enemy Cultist.")
awakening_requirement(CRAWLING_CHAOS, NYARLATHOTEP)
_ONE_BOOK, _TWO_BOOKS = "{name} for a spellbook", "{name} for two spellbooks"
PAYMENTS = {
    Term("pay-4-power", "Pay 4 Power", label=_ONE_BOOK): (4, [PAY_FOUR]),
    Term("pay-6-power", "Pay 6 Power", label=_ONE_BOOK): (6, [PAY_SIX]),
    Term("pay-10-power", "Pay 10 Power", label=_TWO_BOOKS): (10, [PAY_FOUR, PAY_SIX]),
}


@CRAWLING_CHAOS.rule().on(windows.ACTIONS)
def pay_for_books(game: Table, seat: int) -> Iterator[Action]:
    def do(requirements: list[Requirement]) -> None:
        for requirement in requirements:
            requirement.meet(game, seat)

    for term, (power, filled) in PAYMENTS.items():
        if all(requirement.holds(game, seat) for requirement in filled):
            yield Action(term, power, partial(do, filled), quiet=True)


@CAPTURE_ONE.on(windows.CAPTURED)
def captured(game: Table, seat: int, captive: Captive) -> None:
    if captive.captor == seat:
        CAPTURE_ONE.meet(game, seat)


ABDUCT = CRAWLING_CHAOS.book(
    "abduct",
    "Abduct",
    "Before the dice, give up a Nightgaunt, and your opponent gives up a Monster or Cultist. "
    "Repeat at will.",
)


@ABDUCT.on(windows.PRE_BATTLE)
def abduct(game: Table, seat: int, battle: Battle, side: Side) -> Iterator[Action]:
    enemy = battle.enemy(side)
    # Of two look-alikes, the owner parts with the one that has no added Combat.
    prey = sorted((u for u in enemy.units if u.kind.small), key=lambda u: enemy.bonus.get(u.id, 0))

    def do() -> Flow[None]:
        game.lose(side.of(NIGHTGAUNT)[0], seat)
        prompt = "lose a unit to Abduct"
        yield from sacrifice(game, enemy.chooser, prompt, prey, seat)

    if side.of(NIGHTGAUNT) and prey:
        yield Action(ABDUCT, do=do)


INVISIBILITY = CRAWLING_CHAOS.book(
    "invisibility",
    "Invisibility",
    "Before the dice, each Flying Polyp may take a Monster or Cultist of either side out of the "
    "Battle. It stays in the area.",
    label="{name} on {who}",
)
STRENGTHENED = Way("strengthened", "{name} on {who} with {0} more Combat", "with-{0}-more-combat")


@INVISIBILITY.on(windows.PRE_BATTLE)
def invisibility(game: Table, seat: int, battle: Battle, side: Side) -> Iterator[Action]:
    # Counted once, since a Polyp that hides another does not rob it of its own use.
    left = side.notes.setdefault(INVISIBILITY.id, len(side.of(FLYING_POLYP)))

    def do(owner: Side, unit: Unit) -> None:
        side.notes[INVISIBILITY.id] -= 1
        game.leave_battle(owner, unit)

    if not left:
        return
    for owner in battle.sides:
        for unit in owner.units:
            if unit.kind.small:
                action = Action(INVISIBILITY, do=partial(do, owner, unit), unit=unit)
                if bonus := owner.bonus.get(unit.id):
                    action.way, action.amounts = STRENGTHENED, (bonus,)
                yield action


SEEK_AND_DESTROY = CRAWLING_CHAOS.book(
    "seek-and-destroy",
    "Seek and Destroy",
    "Before the dice, your Hunting Horrors may join you from anywhere, free.",
    label="{name} from {origin}",
)


@SEEK_AND_DESTROY.on(windows.PRE_BATTLE)
def seek_and_destroy(game: Table, seat: int, battle: Battle, side: Side) -> Iterator[Action]:
    def do(horror: Unit) -> None:
        game.put(horror, battle.area)
        game.join_battle(side, horror)

    for horror in game.mapped(seat, HUNTING_HORROR):
        if horror.place != battle.area and horror.id not in side.fled:
            yield Action(SEEK_AND_DESTROY, do=partial(do, horror), unit=horror)


EMISSARY = CRAWLING_CHAOS.book(
    "emissary-of-the-outer-gods",
    "Emissary of the Outer Gods",
    "Unless he fights a Great Old One, a Kill only Pains Nyarlathotep, and he survives having no "
    "retreat.",
)


def _is_immune(battle: Battle, side: Side, unit: Unit) -> bool:
    return unit.kind is NYARLATHOTEP and not any(u.kind.great for u in battle.enemy(side).rolled)


@EMISSARY.on(windows.KILLS_ASSIGNED, Saving.WITHSTAND)
def emissary(game: Table, seat: int, battle: Battle) -> None:
    if side := battle.side(seat):
        for unit in side.fated(KILL):
            if _is_immune(battle, side, unit):
                game.set_fate(side, unit, PAIN)
                game.say(seat, "turns the Kill on Nyarlathotep into a Pain.")
                windows.SAVED.all(game, unit)


@EMISSARY.on(windows.STRANDED)
def emissary_stays(game: Table, seat: int, battle: Battle, loss: Stranded) -> None:
    if loss.unit and _is_immune(battle, loss.side, loss.unit):
        loss.unit = None
        game.say(seat, "keeps Nyarlathotep where he stands.")


THOUSAND_FORMS = CRAWLING_CHAOS.book(
    "the-thousand-forms",
    "The Thousand Forms",
    "Action, free, once a round, with Nyarlathotep in play: roll a die. Your enemies agree to lose "
    "that much Power between them, or else you gain it.",
    power=0,
)


@THOUSAND_FORMS.on(windows.ACTIONS)
def thousand_forms(game: Table, seat: int) -> Iterator[Action]:

    def do() -> Flow[None]:
        game.set_mark(CAST_IN_ROUND, game.state.round, seat)
        stake = halved(game, game.roll(seat))
        stock = {enemy: game[enemy].power for enemy in game.enemies(seat)}
        pledges = yield from bargain(game, seat, stake, stock, "Power")
        if pledges:
            for enemy, power in pledges.items():
                game.gain_power(enemy, -power)
        else:
            game.gain_power(seat, stake)

    if not game.in_play(seat, NYARLATHOTEP):
        yield Action(THOUSAND_FORMS, barred="Needs Nyarlathotep in play.")
    elif game.mark(CAST_IN_ROUND, seat) == game.state.round:
        yield Action(THOUSAND_FORMS, barred="Only once in each Action Phase.")
    else:
        yield Action(THOUSAND_FORMS, do=do)


MADNESS = CRAWLING_CHAOS.book(
    "madness",
    "Madness",
    "After anybody's Battle, you may choose where the Pained retreat, and who goes first.",
)


@MADNESS.on(windows.RETREATING)
def madness(game: Table, seat: int, battle: Battle) -> Flow[None]:
    routed = [side for side in battle.sides if side.fated(PAIN)]
    matters = routed[1:] or (routed[0].chooser != seat and exits(game, battle, routed[0])[1:])
    if matters and (yield from may(seat, MADNESS, "direct the retreats?")):
        battle.router = seat
        game.say(seat, "directs the retreats.", battle.area)

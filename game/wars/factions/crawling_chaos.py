"""Crawling Chaos (CC)."""

from collections.abc import Iterator
from functools import partial

from game.core.decisions import Flow, may
from game.wars.abilities import windows
from game.wars.abilities.asking import bargain, pick, pick_unit, unit_label
from game.wars.abilities.sources import Faction, Gauge, Requirement
from game.wars.abilities.windows import Action, Captive, Stranded
from game.wars.model.state import KILL, PAIN, Battle, Side
from game.wars.model.table import Table
from game.wars.model.units import ACOLYTE, GREAT_OLD_ONE, MONSTER, NOBODY, Kind, Unit
from game.wars.phases.actions import awakenings, cost
from game.wars.phases.books import awakening_requirement
from game.wars.phases.results import exits
from game.wars.phases.two_players import halved


def _books_on_both_sides(game: Table, side: Side) -> int:
    return sum(len(game[seat].books) for seat in (side.seat, side.opponent) if seat != NOBODY)


NIGHTGAUNT = Kind("Nightgaunt", MONSTER, 1, 0)
FLYING_POLYP = Kind("Flying Polyp", MONSTER, 2, 1)
HUNTING_HORROR = Kind("Hunting Horror", MONSTER, 3, 2)
NYARLATHOTEP = Kind(
    "Nyarlathotep",
    GREAT_OLD_ONE,
    10,
    _books_on_both_sides,
    "Awakens at a Gate you control. Rolls a die for each spellbook that you or his opponent holds.",
)
CRAWLING_CHAOS = Faction(
    "crawling-chaos",
    "Crawling Chaos",
    "CC",
    "#4f86e0",
    "Flies twice as far as anybody, and scores by hunting Great Old Ones.",
    {ACOLYTE: 6, NIGHTGAUNT: 3, FLYING_POLYP: 3, HUNTING_HORROR: 2, NYARLATHOTEP: 1},
)

FLIGHT = CRAWLING_CHAOS.unique("Flight", "Each unit you Move may go two areas for its 1 Power.")


@FLIGHT.on(windows.RANGE)
def flight(game: Table, seat: int, steps: int) -> int:
    return 2


@CRAWLING_CHAOS.rule().on(windows.ACTIONS)
def awaken_nyarlathotep(game: Table, seat: int) -> Iterator[Action]:
    needs = "Needs a Gate that you control."
    return awakenings(game, seat, NYARLATHOTEP, game.gate_areas(seat), needs)


HARBINGER = CRAWLING_CHAOS.rule(
    "Harbinger",
    "Each enemy Great Old One Killed or Pained in Nyarlathotep's Battle earns you 2 Elder Signs, "
    "or half its cost in Power.",
)


@HARBINGER.on(windows.KILLS_ASSIGNED)
@HARBINGER.on(windows.PAINS_ASSIGNED)
def harbinger(game: Table, seat: int, battle: Battle) -> Flow[None]:
    side = battle.side(seat)
    if not (side and side.fought_with(NYARLATHOTEP)):
        return
    enemy = battle.enemy(side)
    for god in enemy.rolled:
        struck = side.kills if god.kind.untouchable else enemy.hits.get(god.id)
        paid = f"{HARBINGER.name} {god.id}"
        if not (god.kind.great and struck) or paid in side.notes:
            continue
        side.notes[paid] = 1
        half = (cost(game, enemy.seat, god.kind) + 1) // 2
        rewards = {"2 Elder Signs": 0} | ({f"{half} Power": half} if half else {})
        prompt = f"Harbinger: take what for {god.name}?"
        if power := (yield from pick(seat, HARBINGER.name, prompt, rewards)):
            game.gain_power(seat, power, HARBINGER.name)
        else:
            game.draw_signs(seat, 2, HARBINGER.name)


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
CRAWLING_CHAOS.requirement(
    "four-gates", "Control 4 Gates, or hold 15 Power.", _gates_or_power(4, 15)
)
CAPTURE_ONE = CRAWLING_CHAOS.requirement("capture", "Capture an enemy Cultist.")
awakening_requirement(CRAWLING_CHAOS, NYARLATHOTEP)


@CRAWLING_CHAOS.rule().on(windows.ACTIONS)
def pay_for_books(game: Table, seat: int) -> Iterator[Action]:
    def do(requirements: list[Requirement]) -> None:
        for requirement in requirements:
            requirement.meet(game, seat)

    for power, filled in ((4, [PAY_FOUR]), (6, [PAY_SIX]), (10, [PAY_FOUR, PAY_SIX])):
        if all(requirement.holds(game, seat) for requirement in filled):
            label = f"Pay {power} Power for {'two spellbooks' if filled[1:] else 'a spellbook'}"
            yield Action(f"Pay {power} Power", power, partial(do, filled), label=label, quiet=True)


@CAPTURE_ONE.on(windows.CAPTURED)
def captured(game: Table, seat: int, captive: Captive) -> None:
    if captive.captor == seat:
        CAPTURE_ONE.meet(game, seat)


ABDUCT = CRAWLING_CHAOS.book(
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
        game.lose((yield from pick_unit(game, enemy.chooser, "lose", prompt, prey)), seat)

    if side.of(NIGHTGAUNT) and prey:
        yield Action(ABDUCT.name, do=do)


INVISIBILITY = CRAWLING_CHAOS.book(
    "Invisibility",
    "Before the dice, each Flying Polyp may take a Monster or Cultist of either side out of the "
    "Battle. It stays in the area.",
)


@INVISIBILITY.on(windows.PRE_BATTLE)
def invisibility(game: Table, seat: int, battle: Battle, side: Side) -> Iterator[Action]:
    # Counted once, since a Polyp that hides another does not rob it of its own use.
    left = side.notes.setdefault(INVISIBILITY.name, len(side.of(FLYING_POLYP)))

    def do(owner: Side, unit: Unit) -> None:
        side.notes[INVISIBILITY.name] -= 1
        owner.units.remove(unit)

    for owner in battle.sides if left else ():
        for unit in owner.units:
            if unit.kind.small:
                bonus = owner.bonus.get(unit.id)
                detail = f"with {bonus} more Combat" if bonus else ""
                label = f"{INVISIBILITY.name} on {unit_label(game, unit, seat, False)} {detail}"
                hide = partial(do, owner, unit)
                yield Action(
                    INVISIBILITY.name, do=hide, unit=unit, detail=detail, label=label.strip()
                )


SEEK_AND_DESTROY = CRAWLING_CHAOS.book(
    "Seek and Destroy", "Before the dice, your Hunting Horrors may join you from anywhere, free."
)


@SEEK_AND_DESTROY.on(windows.PRE_BATTLE)
def seek_and_destroy(game: Table, seat: int, battle: Battle, side: Side) -> Iterator[Action]:
    def do(horror: Unit) -> None:
        game.put(horror, battle.area)
        side.units.append(horror)

    for horror in game.mapped(seat, HUNTING_HORROR):
        if horror.place != battle.area and f"fled {horror.id}" not in side.notes:
            label = f"{SEEK_AND_DESTROY.name} from {game.where(horror.place)}"
            yield Action(SEEK_AND_DESTROY.name, do=partial(do, horror), unit=horror, label=label)


EMISSARY = CRAWLING_CHAOS.book(
    "Emissary of the Outer Gods",
    "Unless he fights a Great Old One, a Kill only Pains Nyarlathotep, and he survives having no "
    "retreat.",
)


def _is_immune(battle: Battle, side: Side, unit: Unit) -> bool:
    return unit.kind is NYARLATHOTEP and not any(u.kind.great for u in battle.enemy(side).rolled)


@EMISSARY.on(windows.KILLS_ASSIGNED, order=-10)
def emissary(game: Table, seat: int, battle: Battle) -> None:
    if side := battle.side(seat):
        for unit in side.fated(KILL):
            if _is_immune(battle, side, unit):
                side.fate[unit.id] = PAIN
                game.say(seat, EMISSARY.name, "turns the Kill on Nyarlathotep into a Pain.")
                windows.SAVED.all(game, unit)


@EMISSARY.on(windows.STRANDED)
def emissary_stays(game: Table, seat: int, battle: Battle, loss: Stranded) -> None:
    if loss.unit and _is_immune(battle, loss.side, loss.unit):
        loss.unit = None
        game.say(seat, EMISSARY.name, "keeps Nyarlathotep where he stands.")


THOUSAND_FORMS = CRAWLING_CHAOS.book(
    "The Thousand Forms",
    "Action, free, once a round, with Nyarlathotep in play: roll a die. Your enemies agree to lose "
    "that much Power between them, or else you gain it.",
)
_CAST_IN_ROUND = "thousand-forms"
CRAWLING_CHAOS.marks[_CAST_IN_ROUND] = 999


@THOUSAND_FORMS.on(windows.ACTIONS)
def thousand_forms(game: Table, seat: int) -> Iterator[Action]:
    name = THOUSAND_FORMS.name

    def do() -> Flow[None]:
        game[seat].marks[_CAST_IN_ROUND] = game.state.round
        stake = halved(game, game.roll(seat, name))
        stock = {enemy: game[enemy].power for enemy in game.enemies(seat)}
        pledges = yield from bargain(game, seat, name, stake, stock, "Power")
        for gainer, power in [(s, -n) for s, n in pledges.items()] if pledges else [(seat, stake)]:
            game.gain_power(gainer, power, name)

    if not game.in_play(seat, NYARLATHOTEP):
        yield Action(name, barred="Needs Nyarlathotep in play.")
    elif game[seat].marks.get(_CAST_IN_ROUND) == game.state.round:
        yield Action(name, barred="Only once in each Action Phase.")
    else:
        yield Action(name, do=do)


MADNESS = CRAWLING_CHAOS.book(
    "Madness",
    "After anybody's Battle, you may choose where the Pained retreat, and who goes first.",
)


@MADNESS.on(windows.RETREATING)
def madness(game: Table, seat: int, battle: Battle) -> Flow[None]:
    routed = [side for side in battle.sides if side.fated(PAIN)]
    matters = routed[1:] or (routed[0].chooser != seat and exits(game, battle, routed[0])[1:])
    if matters and (yield from may(seat, MADNESS.name, "direct the retreats?", MADNESS.name)):
        battle.router = seat
        game.say(seat, MADNESS.name, "directs the retreats.", battle.area)

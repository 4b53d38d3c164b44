"""Azathoth (IG2-02 to IG2-05)."""

from collections.abc import Iterator
from functools import partial

from game.core.data import NOBODY, Data
from game.core.questions import Context, Flow
from game.core.words import listed
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import choose, option
from game.wars.abilities.sources import combat_of
from game.wars.abilities.windows import Status
from game.wars.model.battles import Loss, Side
from game.wars.model.pieces import Mark
from game.wars.model.table import Table
from game.wars.model.terms import Way
from game.wars.model.units import GREAT_OLD_ONE, VARIES, Kind, Unit
from game.wars.neutrals.azathoth_pack import PACK
from game.wars.neutrals.independents import awakenings, earn, independent, requirement, spellbook

POWER_NEEDED, MOST = 8, 6
MARKER = Mark("azathoth-strength", "Azathoth's marker", shown=True)
PICKED = Mark("azathoth-pick", "azathoth-pick", MOST, secret=True)
CAST_IN_ROUND = Mark("nuclear-chaos", "nuclear-chaos")
AZATHOTH = Kind(
    "azathoth",
    "Azathoth",
    GREAT_OLD_ONE,
    0,
    VARIES,
    text="Independent. With 8 Power or more, awaken him and lose a die plus 2. Each enemy secretly "
    "picks 1 to 6 and gains that much Power; the lowest lose 2 Doom. The sum is his marker, and "
    "his Combat.",
    neutral=True,
    price="3 to 8",
)
CARD = independent(PACK, {AZATHOTH: 1}, marks=(MARKER,))
DAEMON_SULTAN = CARD.card(
    "sultans-strength",
    "Daemon Sultan",
    "A Kill or an Elimination only lowers his marker by a die. He dies when it reaches 0.",
)
NUCLEAR_CHAOS = spellbook(
    CARD,
    "nuclear-chaos",
    "Nuclear Chaos",
    "Earned when every faction but the Ancients has a Great Old One in play. Action, free, once a "
    "round: all roll a die, and you may change yours by 1. The highest gain their roll in Power, "
    "the lowest in Elder Signs.",
    power=0,
)
PICK = Way("pick-power", "Gain {0} Power", "{0}")
MAKE_IT = Way("make-it", "Make it {0}", "{0}")
KEEP_IT = Way("keep-it", "Keep the {0}", "{0}")


@combat_of(AZATHOTH, CARD)
def combat(game: Table, side: Side) -> int:
    return game.mark(MARKER)


@CARD.offered
def offers(game: Table, seat: int, areas: list[int]) -> Iterator[Action]:
    if game[seat].power < POWER_NEEDED:
        return awakenings(CARD, game, seat, areas, f"Needs {POWER_NEEDED} Power or more.")
    return awakenings(CARD, game, seat, areas, first=partial(_rouse, game, seat))


def _rouse(game: Table, seat: int) -> Flow[None]:
    with game.at_work(AZATHOTH):
        game.gain_power(seat, -(game.roll(seat) + 2))
        choices = {option(game, PICK, n): n for n in range(1, MOST + 1)}
        prompt = "Azathoth wakes: pick in secret. It adds to his Combat; the lowest lose 2 Doom"
        for rival in game.enemies(seat):
            n = yield from choose(game, rival, AZATHOTH, prompt, choices, private=True)
            # In the state, so that a fork can deal it afresh.
            game.set_mark(PICKED, n, rival)
        picks = {rival: game.clear_mark(PICKED, rival) for rival in game.enemies(seat)}
        game.revealed = True
        shown, total = listed(f"{game.name(r)} {n}" for r, n in picks.items()), sum(picks.values())
        game.announce(f"Azathoth: the picks are {shown}. His marker starts at {total}.")
        for rival, n in picks.items():
            game.gain_power(rival, n)
            if n == min(picks.values()):
                game.gain_doom(rival, -2)
        game.set_mark(MARKER, total)


@DAEMON_SULTAN.on(windows.ENDURES)
def daemon_sultan(game: Table, seat: int, endures: bool, unit: Unit) -> bool:
    if unit.kind is not AZATHOTH:
        return endures
    with game.at_work(DAEMON_SULTAN):
        game.set_mark(MARKER, max(0, game.mark(MARKER) - game.roll(seat)))
        game.say(NOBODY, f"Azathoth's marker falls to {game.mark(MARKER)}.", unit.place)
    return game.mark(MARKER) > 0


@CARD.rule().on(windows.LOST)
def clear_the_marker(game: Table, _: int, loss: Loss) -> None:
    if loss.unit.kind is AZATHOTH:
        game.clear_mark(MARKER)


@CARD.rule().on(windows.STATUS)
def status(game: Table, _: int) -> Iterator[Status]:
    if game.mark(MARKER):
        yield Status(f"Azathoth's marker is at {game.mark(MARKER)}.", AZATHOTH.id)


@requirement(CARD, NUCLEAR_CHAOS).on(windows.POSITIONS)
def gods_everywhere(game: Table, seat: int) -> None:
    bound = [each for each in game.seats if any(kind.great for kind in game.sheets[each].roster)]
    if all(any(unit.kind.great for unit in game.in_play(each)) for each in bound):
        earn(game, seat, NUCLEAR_CHAOS)


@NUCLEAR_CHAOS.on(windows.ACTIONS)
def nuclear_chaos(game: Table, seat: int) -> Iterator[Action]:
    is_spent = game.mark(CAST_IN_ROUND, seat) == game.state.round
    barred = "Only once in each Action Phase." if is_spent else ""
    yield Action(NUCLEAR_CHAOS, do=partial(_erupt, game, seat), barred=barred)


class Rolls(Context, Data, frozen=True):
    others: tuple[tuple[int, int], ...]  # each enemy's seat and die


def _erupt(game: Table, seat: int) -> Flow[None]:
    game.set_mark(CAST_IN_ROUND, game.state.round, seat)
    own = game.roll(seat)
    rolls = {rival: game.roll(rival) for rival in game.enemies(seat)}
    theirs = listed(f"{game.name(rival)} {n}" for rival, n in rolls.items())
    ways = {own - 1: MAKE_IT, own: KEEP_IT, own + 1: MAKE_IT}
    choices = {option(game, way, n): n for n, way in ways.items()}
    faces = listed(map(str, rolls.values()))
    prompt = f"the others rolled {faces}. The highest gain Power, the lowest Elder Signs"
    context = Rolls(tuple(rolls.items()))
    rolls[seat] = yield from choose(game, seat, NUCLEAR_CHAOS, prompt, choices, context)
    game.say(seat, f"has {rolls[seat]}, against {theirs}.")
    for each in game.order(seat):
        if rolls[each] == max(rolls.values()):
            game.gain_power(each, rolls[each])
        if rolls[each] == min(rolls.values()):
            game.draw_signs(each, rolls[each])

"""Gobogeg (IG2-16, IG2-17)."""

from collections.abc import Iterator

from game.core.data import NOBODY
from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import pick_unit
from game.wars.abilities.windows import Blow
from game.wars.model.battles import KILL, PAIN, Battle
from game.wars.model.moves import Topic
from game.wars.model.stages import Aftermath, Stage
from game.wars.model.state import BOOKS_TO_WIN
from game.wars.model.table import Table
from game.wars.model.units import GREAT_OLD_ONE, Kind, Unit
from game.wars.neutrals.independents import awakenings, independent, spellbook
from game.wars.neutrals.pack_three import PACK
from game.wars.phases import results

GOBOGEG = Kind(
    "gobogeg",
    "Gobogeg",
    GREAT_OLD_ONE,
    0,
    0,
    text="Independent. Wakes only once somebody has six spellbooks. If he is Killed or Pained, "
    "every unit in his area is Pained.",
    neutral=True,
)
CARD = independent(PACK, {GOBOGEG: 1})
BOOK_OF_LAW = CARD.card(
    "book-of-law", "Book of Law", "Whoever awakens another Great Old One then gains 6 Power."
)
BOOK_OF_CHAOS = spellbook(
    CARD,
    "book-of-chaos",
    "Book of Chaos",
    "Earned when the game is won. You choose the next game's set-up; it has no effect on play.",
)
_THREAT = CARD.rule(part_of=GOBOGEG)  # the table's rule, since he may be dead by then


@CARD.offered
def offers(game: Table, seat: int, areas: list[int]) -> Iterator[Action]:
    if any(len(player.books) == BOOKS_TO_WIN for player in game.state.players):
        return awakenings(CARD, game, seat, areas)
    return awakenings(CARD, game, seat, areas, "Needs a player who has six spellbooks.")


@BOOK_OF_LAW.on(windows.RISEN)
def book_of_law(game: Table, seat: int, god: Unit) -> None:
    if god.kind is not GOBOGEG:
        game.gain_power(god.owner, 6)


def _feels_pain(unit: Unit) -> bool:
    return not (unit.kind.passenger or unit.kind.untouchable or unit.dormant)


# Early, so that these Pains count for whatever reacts to Pains.
@_THREAT.on(windows.PAINS_ASSIGNED, Stage.EARLY)
def pain_both_sides(game: Table, _: int, battle: Battle) -> None:
    for his in battle.sides:
        if any(unit.kind is GOBOGEG for unit in his.fated(KILL, PAIN)):
            his.notes[GOBOGEG.id] = 1
            game.say(NOBODY, "every unit in the area is Pained.", battle.area)
            for side in battle.sides:
                for unit in filter(_feels_pain, side.units):
                    if unit.id not in side.fate:
                        game.assign(side, unit, PAIN)
                        game.set_fate(side, unit, PAIN)


@_THREAT.on(windows.BATTLE_OVER, Aftermath.SCATTER)
def scatter_bystanders(game: Table, _: int, battle: Battle) -> Flow[None]:
    for side in battle.sides:
        if GOBOGEG.id in side.notes:
            fought = side.rolled + battle.enemy(side).rolled
            units = [unit for unit in game.at(battle.area) if unit not in fought]
            yield from _scatter(game, units, side.seat, side.opponent, battle.router)


@_THREAT.on(windows.STRUCK)
def scatter_all(game: Table, _: int, blow: Blow) -> Flow[None]:
    if blow.unit.kind is GOBOGEG:
        game.say(NOBODY, "every unit in the area is Pained.", blow.area)
        yield from _scatter(game, game.at(blow.area), blow.owner, blow.by, NOBODY)


def _scatter(game: Table, units: list[Unit], holder: int, striker: int, router: int) -> Flow[None]:
    """Away from the striker's units; the striker's own, away from the holder's."""
    units = [unit for unit in units if _feels_pain(unit)]
    for owner in (*game.order(holder), NOBODY):
        if not (pained := [unit for unit in units if unit.owner == owner]):
            continue
        units = [unit for unit in units if unit not in pained]
        foe = holder if owner == striker else striker
        chooser = holder if owner == NOBODY else owner
        steps = game.steps(owner, pained[0].place)
        if ways := [area for area in steps if not _is_held(game, foe, area)]:
            for unit in pained:
                yield from results.retreat(
                    game, chooser if router == NOBODY else router, unit, ways
                )
        else:
            prompt = "no retreat: give up one Pained unit"
            unit = yield from pick_unit(game, chooser, Topic.LOSE, prompt, pained)
            if not results.endures(game, unit):
                game.lose(unit, foe)


def _is_held(game: Table, foe: int, area: int) -> bool:
    return foe != NOBODY and any(not unit.kind.passenger for unit in game.units(foe, area))

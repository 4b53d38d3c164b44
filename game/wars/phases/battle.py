"""A Battle, from its declaration to the dice (CW-67 to CW-71, T08 to T11)."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from game.core.decisions import Flow, Option
from game.core.words import count
from game.wars.abilities import windows
from game.wars.abilities.windows import Action
from game.wars.model.state import Battle, Side
from game.wars.model.table import BOOKS_TO_WIN, Table, spot
from game.wars.model.units import NOBODY, Unit
from game.wars.phases.books import check_positions
from game.wars.phases.menu import offer, perform, pick_action
from game.wars.phases.results import resolve

BATTLE = "Battle"
TO_THE_DICE = Option("done", "To the dice")
Party = int | str  # a seat, or the name of a kind of unit that nobody commands


def fighters(game: Table, party: Party, area: int) -> list[Unit]:
    if isinstance(party, str):
        return [unit for unit in game.units(NOBODY, area) if unit.name == party]
    return [unit for unit in game.units(party, area) if not unit.dormant]


def line_up(game: Table, area: int, attacker: Party, defender: Party, chooser: int) -> Battle:
    """The two sides as they stand. `chooser` decides for a side that nobody commands."""

    def side(party: Party, other: Party) -> Side:
        opponent = NOBODY if isinstance(other, str) else other
        units = fighters(game, party, area)
        if isinstance(party, str):
            return Side(NOBODY, party, chooser, area, opponent, units)
        return Side(party, game.name(party), party, area, opponent, units)

    return Battle(area, side(attacker, defender), side(defender, attacker))


def unit_combat(game: Table, side: Side, unit: Unit) -> int:
    printed = unit.kind.combat
    dice = printed if isinstance(printed, int) else printed(game, side)
    return windows.COMBAT.of(game, side.seat, dice + side.bonus.get(unit.id, 0), side, unit)


def combat(game: Table, side: Side) -> int:
    dice = sum(unit_combat(game, side, unit) for unit in side.units)
    return max(0, windows.SIDE_COMBAT.of(game, side.seat, dice, side))


def battles(game: Table, seat: int) -> Iterator[Action]:
    """Each one's `detail` names an opponent that nobody commands."""
    unlimited = windows.UNLIMITED_BATTLE.of(game, seat, len(game[seat].books) == BOOKS_TO_WIN)
    turn = game.state.turn
    for area in game.presence(seat):
        if area in turn.fought and turn.root is None:
            continue
        wild = dict.fromkeys(unit.name for unit in game.units(NOBODY, area))
        parties: list[Party] = [*game.rivals_in(seat, area), *wild]
        for party in parties:
            battle = line_up(game, area, seat, party, seat)
            ours, theirs = battle.sides
            willing = any(windows.MAY_INITIATE.of(game, seat, True, u) for u in ours.units)
            if willing and theirs.units and (dice := combat(game, ours)):
                odds = f"{count(dice, 'die', 'dice')} against {combat(game, theirs)}"
                yield Action(
                    BATTLE,
                    1,
                    partial(_declare, game, area, seat, party),
                    area,
                    rival=theirs.seat,
                    detail=party if isinstance(party, str) else "",
                    label=f"Battle {theirs.name} in {game.where(area)}, {odds}",
                    unlimited=unlimited,
                )
    yield Action(BATTLE, 1, barred="Needs at least 1 Combat in an area with an enemy.")


def _declare(game: Table, area: int, seat: int, defender: Party) -> Flow[None]:
    if game.state.turn.root is None:
        game.state.turn.fought.append(area)
    return fight(game, area, seat, defender, seat)


def fight(game: Table, area: int, attacker: Party, defender: Party, chooser: int) -> Flow[None]:
    yield from windows.DECLARED.all(game, line_up(game, area, attacker, defender, chooser))
    battle = line_up(game, area, attacker, defender, chooser)
    game.state.battles.append(battle)
    for side in battle.sides:
        yield from _pre_battle(game, battle, side)
    if _is_on(battle):
        yield from _roll(game, battle)
        yield from resolve(game, battle)
        battle.stage = "After the Battle"
        yield from windows.BATTLE_OVER.all(game, battle)
    else:
        game.tell("news", "One side has nobody left, so no dice are rolled.", at=(spot(area),))
    windows.BATTLE_ENDED.all(game, battle)
    game.state.battles.pop()


def _is_on(battle: Battle) -> bool:
    return all(side.units for side in battle.sides)


def _pre_battle(game: Table, battle: Battle, side: Side) -> Flow[None]:
    used: list[str] = []
    while side.seat != NOBODY and _is_on(battle):
        offered = windows.PRE_BATTLE.of(game, side.seat, battle, side)
        actions = [structs.replace(a, taxed=()) for a in offered if a.name not in used]
        options, _ = offer(game, side.seat, actions)
        if not any(option.value.compulsory for option in options):
            options.append(TO_THE_DICE)
        action = yield from pick_action(side.seat, "pre-battle", "use an ability first?", options)
        if action is None:
            return
        if action.once:
            used.append(action.name)
        yield from perform(game, side.seat, action)
        check_positions(game)


def _roll(game: Table, battle: Battle) -> Flow[None]:
    battle.stage = "The dice"
    for side in battle.sides:
        side.rolled = side.units[:]
    for side in battle.sides:
        side.dice = combat(game, side)
    yield from windows.COUNTING.all(game, battle)
    for side in battle.sides:
        side.faces = game.state.dice.roll(max(0, side.dice))
    yield from windows.ROLLED.all(game, battle)
    for side in battle.sides:
        side.kills = side.faces.count(6)
        side.pains = side.faces.count(4) + side.faces.count(5)
    yield from windows.CONVERTING.all(game, battle)
    for side in battle.sides:
        text = (
            f"{side.name} rolls {count(len(side.faces), 'die', 'dice')}: "
            f"{count(side.kills, 'Kill')} and {count(side.pains, 'Pain')}."
        )
        if not (side.faces or side.kills or side.pains):
            text = f"{side.name} has no dice to roll."
        hits = () if side.opponent == NOBODY else (side.opponent,)
        game.tell("battle", text, side.seat, at=(spot(battle.area),), hits=hits, data=side.faces[:])

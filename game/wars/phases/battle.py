"""A Battle, from its declaration to the dice (CW-67 to CW-71, T08 to T11)."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from game.core.data import NOBODY
from game.core.questions import DONE, Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.model import events, totals
from game.wars.model.battles import Battle, BattleStep, Side
from game.wars.model.moves import Topic
from game.wars.model.state import BOOKS_TO_WIN
from game.wars.model.table import Table
from game.wars.model.terms import Term, Way
from game.wars.model.units import KINDS, Kind, Unit
from game.wars.phases.books import check_positions
from game.wars.phases.menu import Menu, perform
from game.wars.phases.results import resolve

BATTLE = Term(
    "battle",
    "Battle",
    text="Each side rolls its Combat: a 6 Kills a unit, a 4 or 5 Pains one into retreat. "
    "With six spellbooks it does not use up your turn.",
    label="Battle {rival} in {area}, {0:die/dice} against {1}",
)
AGAINST_THE_WILD = Way("wild-battle", "Battle {kind} in {area}, {0:die/dice} against {1}", "{kind}")
Party = int | Kind  # a seat, or a kind of unit that nobody commands


def fighters(game: Table, party: Party, area: int) -> list[Unit]:
    if isinstance(party, Kind):
        return game.units(NOBODY, area, party)
    return [unit for unit in game.commanded(party, area) if not unit.dormant]


def line_up(game: Table, area: int, attacker: Party, defender: Party, chooser: int) -> Battle:
    """The two sides as they stand. `chooser` decides for a side that nobody commands."""

    ours = _side(game, area, attacker, defender, chooser)
    ours.attacks = True
    return Battle(area, ours, _side(game, area, defender, attacker, chooser))


def _side(game: Table, area: int, party: Party, other: Party, chooser: int) -> Side:
    opponent, against = (NOBODY, other.id) if isinstance(other, Kind) else (other, "")
    units = fighters(game, party, area)
    if isinstance(party, Kind):
        return Side(NOBODY, chooser, area, opponent, units, party.id, against=against)
    return Side(party, party, area, opponent, units, against=against)


def facing(game: Table, side: Side) -> Side:
    """The other side of its Battle, whether that is on or only thought of."""
    if game.battle and side in game.battle.sides:
        return game.battle.enemy(side)
    party: Party = KINDS[side.against] if side.against else side.opponent
    enemy = _side(game, side.area, party, side.seat, side.chooser)
    enemy.attacks = not side.attacks
    return enemy


def unit_combat(game: Table, side: Side, unit: Unit) -> int:
    if unit.id in side.idle:
        return 0
    dice = unit.kind.combat
    if dice is None:
        dice = windows.VARYING_COMBAT.all(game, 0, side, unit.kind)
    if unit.kind.acolyte and unit.owner != side.seat:  # NM-21
        return dice
    return windows.COMBAT.of(game, side.seat, dice + side.bonus.get(unit.id, 0), side, unit)


def combat(game: Table, side: Side) -> int:
    dice = sum(unit_combat(game, side, unit) for unit in side.units)
    return max(0, windows.SIDE_COMBAT.of(game, side.seat, dice, side))


def battles(game: Table, seat: int) -> Iterator[Action]:
    unlimited = windows.UNLIMITED_BATTLE.of(game, seat, len(game[seat].books) == BOOKS_TO_WIN)
    turn = game.state.turn
    for area in game.presence(seat):
        if area in turn.fought and turn.root is None:
            continue
        wild = dict.fromkeys(unit.kind for unit in game.units(NOBODY, area))
        parties: list[Party] = [*game.rivals_in(seat, area), *wild]
        for party in parties:
            ours, theirs = line_up(game, area, seat, party, seat).sides
            willing = any(windows.MAY_INITIATE.of(game, seat, True, u) for u in ours.units)
            dice = combat(game, ours) if willing and theirs.units else 0
            if not dice:
                continue
            do = partial(_declare, game, area, seat, party)
            odds = dice, combat(game, theirs)
            action = Action(
                BATTLE, 1, do, area, rival=theirs.seat, amounts=odds, unlimited=unlimited
            )
            if isinstance(party, Kind):
                action.way, action.kind = AGAINST_THE_WILD, party
            yield action
    yield Action(BATTLE, 1, barred="Needs at least 1 Combat in an area with an enemy.")


def _declare(game: Table, area: int, seat: int, defender: Party) -> Flow[None]:
    if game.state.turn.root is None:
        game.state.turn.fought.append(area)
    return fight(game, area, seat, defender, seat)


def fight(game: Table, area: int, attacker: Party, defender: Party, chooser: int) -> Flow[None]:
    yield from windows.DECLARED.all(game, line_up(game, area, attacker, defender, chooser))
    with game.at_work(BATTLE):
        yield from _fight(game, line_up(game, area, attacker, defender, chooser))


def _fight(game: Table, battle: Battle) -> Flow[None]:
    game.state.battles.append(battle)
    game.count(totals.BATTLES, battle.attacker.seat)
    forces = (tuple(unit.id for unit in side.units) for side in battle.sides)
    game.tell(
        events.BattleDeclared, battle.attacker.seat, battle.area, battle.defender.seat, *forces
    )
    for side in battle.sides:
        yield from _pre_battle(game, battle, side)
    if _is_on(battle):
        yield from _roll(game, battle)
        yield from resolve(game, battle)
        battle.step = BattleStep.AFTER
        yield from windows.BATTLE_OVER.all(game, battle)
    else:
        game.announce("One side has nobody left, so no dice are rolled.", NOBODY, battle.area)
    windows.BATTLE_ENDED.all(game, battle)
    game.state.battles.pop()
    game.tell(events.BattleEnded, battle.attacker.seat, battle.area)


def _is_on(battle: Battle) -> bool:
    return all(side.units for side in battle.sides)


def _pre_battle(game: Table, battle: Battle, side: Side) -> Flow[None]:
    used: list[Term] = []
    while side.seat != NOBODY and _is_on(battle):
        offered = windows.PRE_BATTLE.of(game, side.seat, battle, side)
        actions = [structs.replace(a, taxed=()) for a in offered if a.term not in used]
        menu = Menu(game, side.seat, actions)
        way_out = None if menu.is_compulsory else DONE
        action = yield from menu.pick(Topic.PRE_BATTLE, "use an ability first?", way_out)
        if action is None:
            return
        if action.once:
            used.append(action.term)
        yield from perform(game, side.seat, action)
        check_positions(game)


def _roll(game: Table, battle: Battle) -> Flow[None]:
    battle.step = BattleStep.DICE
    for side in battle.sides:
        side.rolled = side.units[:]
    for side in battle.sides:
        side.dice = combat(game, side)
    yield from windows.COUNTING.all(game, battle)
    for side in battle.sides:
        game.show_dice(side, game.roll_battle_dice(side.seat, max(0, side.dice)))
    yield from windows.ROLLED.all(game, battle)
    for side in battle.sides:
        side.kills, side.pains = side.score(side.faces)
    yield from windows.CONVERTING.all(game, battle)
    for side in battle.sides:
        game.emit(
            events.SideRolled(
                side.seat,
                tuple(side.faces),
                BATTLE.id,
                kills=side.kills,
                pains=side.pains,
                area=battle.area,
                hits=events.seats_among(side.opponent),
                wild=side.wild,
            )
        )

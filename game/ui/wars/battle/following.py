"""Changes the Battles in a copy of the view as each event tells.

In a view a side's units are copies, so they are matched by id and looked up in the state.
"""

from functools import lru_cache

from game.core.data import NOBODY
from game.core.events import Event
from game.wars.model import events
from game.wars.model.battles import KILL, PAIN, Battle, BattleStep, Loss, Side
from game.wars.model.table import Table

_HAS_LEFT = "left:{}"  # among a side's notes: the unit with this id was one of its own


@lru_cache(2)
def linked(view: Table) -> Table:
    """A view's sides hold copies of their units, but the rules count Combat by the real ones."""
    sides = view.battle.sides if view.battle else ()
    if all(unit is view.state.units[unit.id] for side in sides for unit in side.units):
        return view
    view = view.restored(view.encoded())
    for side in view.state.battles[-1].sides:
        side.units = [view.state.units[unit.id] for unit in side.units]
    return view


def follow(view: Table, event: Event) -> None:
    if isinstance(event, events.BattleDeclared):
        attacker = _side(view, event.place, event.seat, event.defender, event.attackers)
        defender = _side(view, event.place, event.defender, event.seat, event.defenders)
        attacker.attacks, attacker.against, defender.against = True, defender.wild, attacker.wild
        view.state.battles.append(Battle(event.place, attacker, defender))
    elif isinstance(event, events.BattleEnded):
        view.state.battles.pop()
    elif (battle := view.battle) and (side := _side_of(battle, event)):
        _follow_the_units(view, battle, side, event)
        _follow_the_results(battle, side, event)


def _side_of(battle: Battle, event: Event) -> Side | None:
    """A unit may fight for another than its owner, and is told of under its owner."""
    if isinstance(event, events.Removed | events.Moved):
        for side in battle.sides:
            # The notes are lost at a question, such as where to retreat.
            if _HAS_LEFT.format(event.unit) in side.notes or event.unit in side.fate:
                return side
    return battle.side(event.owner if isinstance(event, events.Removed) else event.seat)


def _side(view: Table, area: int, seat: int, opponent: int, ids: tuple[int, ...]) -> Side:
    units = [view.state.units[id_] for id_ in ids]
    if seat == NOBODY:
        return Side(seat, opponent, area, opponent, units, units[0].kind_id if units else "")
    return Side(seat, seat, area, opponent, units)


def _follow_the_units(view: Table, battle: Battle, side: Side, event: Event) -> None:
    fighting = {unit.id for unit in side.units}
    match event:
        case events.JoinedBattle():
            side.units.append(view.state.units[event.unit])
        case events.LeftBattle():
            side.units[:] = [unit for unit in side.units if unit.id != event.unit]
            side.notes[_HAS_LEFT.format(event.unit)] = 1
        case events.Idled():
            side.idle.append(event.unit)
        case events.Removed() if event.origin == battle.area and event.unit not in fighting:
            unit, killed = view.state.units[event.unit], event.fate is KILL
            loss = Loss(unit, event.owner, battle.area, event.seat, killed, in_battle=True)
            side.lost.append(loss)
        case events.Moved() if event.origin == battle.area and event.unit not in fighting:
            side.fled.append(event.unit)


def _follow_the_results(battle: Battle, side: Side, event: Event) -> None:
    match event:
        case events.DiceThrown():
            battle.step = BattleStep.DICE
            side.faces, side.dice, side.rolled = list(event.faces), len(event.faces), side.units[:]
        case events.SideRolled():
            battle.step = BattleStep.KILLS
            side.kills, side.pains = event.kills, event.pains
        case events.ResultAssigned():
            battle.step = BattleStep.PAINS if event.result is PAIN else BattleStep.KILLS
            side.hits.setdefault(event.unit, []).append(event.result)
            # Results that an ability adds after the roll have no event until they land.
            enemy, taken = battle.enemy(side), [hit for hits in side.hits.values() for hit in hits]
            enemy.kills = max(enemy.kills, taken.count(KILL))
            enemy.pains = max(enemy.pains, taken.count(PAIN))
        case events.FateSet():
            side.fate[event.unit] = event.fate
        case events.Retreated():
            battle.step = BattleStep.RETREATS

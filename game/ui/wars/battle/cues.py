"""Which play shows each event of a Battle, which go together, and who must see them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.core.data import NOBODY
from game.core.events import Announced, Event, Noted, Rolled
from game.ui.table.beat import Beat
from game.ui.table.cues import Cue, Play
from game.ui.toolkit.canvas import Canvas
from game.ui.wars.battle import plays, watcher
from game.ui.wars.battle.aside import ON_THE_MAP
from game.ui.wars.battle.layout import Frame
from game.ui.wars.battle.naming import abilities_in, is_told_by_a_card
from game.ui.wars.battle.stage import BattleStage
from game.ui.wars.battle.timing import DICE_SETTLE
from game.wars.model import events
from game.wars.model.battles import KILL
from game.wars.model.table import Table
from game.wars.phases.battle import BATTLE

E = TypeVar("E", bound=Event)
_OF_A_FIGHTER = (events.FateSet, events.JoinedBattle, events.LeftBattle, events.Idled)
_RESULTS = (events.SideRolled, events.FateSet, events.Removed, events.Moved)
# What the Battle itself does in one beat: the event that begins it, and those that go on with it.
_RUNS: dict[type[Event], tuple[type[Event], ...]] = {
    events.DiceThrown: (events.DiceThrown, events.SideRolled),
    events.SideRolled: (events.SideRolled,),
    events.ResultAssigned: (events.ResultAssigned, events.FateSet),
    events.LeftBattle: (events.LeftBattle, events.KeeperSet, events.Removed),
    events.Retreated: (events.Retreated, events.KeeperSet, events.Moved),
}


def cue(stage: BattleStage, event: Event) -> Cue | None:
    def over(play: Callable[[Canvas, Beat[Table], BattleStage, E], None], event: E) -> Play:
        def clipped(ui: Canvas, beat: Beat[Table]) -> None:
            with ui.clipped(beat.board):
                play(ui, beat, stage, event)

        return clipped

    def on(play: Callable[[Canvas, Beat[Table], Frame, E], None], event: E) -> Play:
        return _either(stage, lambda ui, beat, frame: play(ui, beat, frame, event), None)

    match event:
        case events.BattleDeclared():
            return Cue("battle", 0.75, play=over(plays.declare, event), lands=0, is_big=True)
        case events.DiceThrown():
            return Cue("dice", 1.25, play=on(plays.throw, event), lands=DICE_SETTLE, is_big=True)
        case events.SideRolled():
            return Cue(
                "dice", 1.2, has_banner=True, play=on(plays.score, event), lands=0.3, is_big=True
            )
        case events.ResultAssigned():
            sound = "kill" if event.result is KILL else "pain"
            return Cue(sound, 0.95, play=on(plays.strike, event), lands=0.4)
        case events.FateSet() | events.JoinedBattle() | events.LeftBattle() | events.Idled():
            seconds = 0.5 if event.why == BATTLE.id else 1.0  # an ability's name has to be read
            return Cue(seconds=seconds, play=on(plays.single_out, event), lands=0.5)
        case events.Retreated():
            return Cue(seconds=0.4, play=over(plays.retreat, event))
        case events.BattleEnded():
            return Cue(seconds=1.0, play=on(plays.conclude, event), is_big=True, waits=True)
        case events.BattleDiceRolled():
            play = over(plays.stray_dice, event)
            return Cue("dice", 1.7, has_banner=True, play=play, lands=0.55, is_big=True)
        case events.SpecialDieRolled():
            return Cue("dice", 1.2, play=over(plays.special_die, event), is_big=True)
        case Rolled() if watcher.is_its_rule(event):
            return Cue(
                "dice", 1.9, has_banner=True, play=over(watcher.roll, event), lands=0.5, is_big=True
            )
        case Noted() if watcher.is_its_attack(event):
            return Cue("gurgle", 1.3, play=over(watcher.attack, event), lands=0, is_big=True)
    return None


def staged(stage: BattleStage, event: Event, usual: Cue) -> Cue:
    """While the stage covers the map, it shows these events in place of their usual plays."""
    match event:
        case _ if usual.play is None:
            return usual
        case events.Moved() | events.Placed() | events.Removed():
            play = _either(stage, partial(plays.journey, event=event), usual.play)
        case Noted(why=BATTLE.id) | Announced():
            play = _either(stage, partial(plays.remark, event=event), usual.play)
        case Noted() if watcher.is_its_rule(event):
            play = _either(stage, partial(watcher.wound, event=event), _unless_rolled(usual.play))
        case events.Marked() if watcher.is_its_rule(event):
            play = _either(stage, None, usual.play)  # its wounds are shown on its figure
        case Noted():
            play = _unless_a_card(event, _either(stage, partial(_unnamed, event=event), usual.play))
        case _ if isinstance(event, (events.Acted, *ON_THE_MAP)):
            play = _either(stage, None, usual.play)  # the stage names the ability
        case _:
            return usual
    return replace(usual, play=play)


def _unnamed(ui: Canvas, beat: Beat[Table], frame: Frame, event: Noted) -> None:
    """An ability that has an owner is named instead."""
    if not abilities_in(beat):
        plays.remark(ui, beat, frame, event)


def _unless_a_card(event: Noted, remark: Play) -> Play:
    return lambda ui, beat: None if is_told_by_a_card(beat.events, event) else remark(ui, beat)


def _unless_rolled(remark: Play) -> Play:
    """It would tell the die before that has settled, and the die's own heading says as much."""
    return lambda ui, beat: None if beat.all(Rolled) else remark(ui, beat)


def _either(
    stage: BattleStage,
    on_stage: Callable[[Canvas, Beat[Table], Frame], None] | None,
    on_map: Play | None,
) -> Play:
    def play(ui: Canvas, beat: Beat[Table]) -> None:
        if stage.frame and on_stage:
            with ui.clipped(beat.board):
                on_stage(ui, beat, stage.frame)
        elif on_map and not stage.frame:
            on_map(ui, beat)

    return play


def joins(earlier: Sequence[Event], event: Event) -> bool:
    first = earlier[0]
    if first.why == event.why == BATTLE.id:
        return isinstance(event, _RUNS.get(type(first), ()))
    if isinstance(event, events.RequirementMet):
        return isinstance(first, events.DiceThrown | events.LeftBattle)
    if isinstance(first, events.DiceThrown) and isinstance(event, events.SideRolled):
        return True
    if watcher.is_its_rule(event) and isinstance(event, Noted | events.Marked):
        return isinstance(first, events.ResultAssigned) or watcher.is_its_rule(first)
    if isinstance(event, events.CardGained | events.CardLost):  # it would hide the armies
        return False
    # All that one ability does to the armies.
    is_staged = any(
        isinstance(each, (*_OF_A_FIGHTER, events.DiceThrown)) for each in (*earlier, event)
    )
    return is_staged and first.why == event.why


def is_midway(event: Event) -> bool:
    """Bots give all their Kills, Pains and retreats while the dice roll, to be shown together."""
    if isinstance(event, Noted):
        return watcher.is_its_rule(event)  # the Kills that it has taken
    return event.why == BATTLE.id and isinstance(event, _RESULTS)


def audience(view: Table, event: Event) -> Collection[int]:
    """Both sides see all of their Battle, and the Watcher's victims its coming."""
    if battle := view.battle:
        return {battle.attacker.seat, battle.defender.seat} - {NOBODY}
    if isinstance(event, events.BattleDeclared | events.BattleDiceRolled):
        return {event.seat, *event.hits} - {NOBODY}
    return event.hits if watcher.is_its_attack(event) else ()

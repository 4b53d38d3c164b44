"""The Action Phase (CW-17 to CW-24)."""

from functools import partial

from game.core.events import TurnBegan
from game.core.questions import DONE, Flow, Standing
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.windows import Occasion
from game.wars.model import events
from game.wars.model.moves import Topic
from game.wars.model.state import Phase, Turn
from game.wars.model.table import Table
from game.wars.model.terms import Term
from game.wars.phases import gates
from game.wars.phases.actions import available
from game.wars.phases.menu import Menu, complete, perform
from game.wars.phases.reactions import react, reactions
from game.wars.phases.two_players import pay_decay

PASS = Term(
    "pass",
    "Pass",
    text="Give up your Power, and sit out the rest of this Action Phase.",
    warning="Passing gives up your {0} Power.",
)
_STUCK = Term("no-legal-action", "No legal Action", reason="no legal Action")


def open_phase(game: Table) -> Flow[None]:
    state = game.state
    state.acted = False
    game.emit(events.PhaseOpened(Phase.ACTION, state.round))
    state.phase, state.queue = Phase.BEFORE_TURNS, game.order(state.first)
    yield from windows.ACTION_PHASE.all(game)


def before_turns(game: Table) -> Flow[None]:
    state = game.state
    if state.queue:
        yield from windows.BEFORE_TURNS.all(game, state.queue.pop(0))
        return
    state.phase, state.active = Phase.TURN, state.first
    yield from react(game, Occasion.OPENING)
    if state.ending:  # CW-95
        state.phase = Phase.SCORING


def next_turn(game: Table) -> Flow[None]:
    state = game.state
    if not any(map(game.can_take_turn, game.seats)):
        yield from react(game, Occasion.LAST)
        if not any(map(game.can_take_turn, game.seats)):
            state.phase = Phase.GATHER
    else:
        while not game.duel and not game.can_take_turn(state.active):
            state.active = game.enemies(state.active)[0]
        if not game.duel or pay_decay(game, state.active):
            yield from _turn(game, state.active)
        state.active = game.enemies(state.active)[0]
    if state.ending:
        state.phase = Phase.SCORING


def _turn(game: Table, seat: int) -> Flow[None]:
    state = game.state
    state.turns += 1
    turn = state.turn = Turn(seat)
    game.emit(TurnBegan(seat))
    gates.take_gates(game, seat)
    yield from windows.TURN_BEGINS.of(game, seat)
    yield from complete(game)
    while not game[seat].resting:
        free = reactions(game, seat, Occasion.OWN_TURN)
        action = yield from _choose(game, seat, turn, free)
        if action is None:
            break
        if any(action is reaction for reaction in free):
            yield from perform(game, seat, action)
            yield from complete(game)
        else:
            yield from _act(game, seat, turn, action)
    state.turn = Turn()


def _choose(game: Table, seat: int, turn: Turn, free: list[Action]) -> Flow[Action | None]:
    power, may_end = game[seat].power, turn.acted or turn.may_end
    actions = available(game, seat)
    if turn.acted and not turn.follow_up:
        actions = [action for action in actions if action.unlimited]
    menu = Menu(game, seat, [a for a in actions if not (a.once and a.key in turn.used)])
    if game.duel and not menu.options and not may_end:
        with game.at_work(_STUCK):
            game.gain_power(seat, -power)
        return None
    # Nobody wants to be asked after every Action whether to step off a Gate.
    standing = Standing.ROUTINE if turn.acted and not menu.options else None
    closed = menu.closed()
    menu.add([*gates.control(game, seat), *free])
    if not game.duel and (not turn.acted or (turn.follow_up and power)):
        give_up = partial(game.gain_power, seat, -power)
        menu.add([Action(PASS, do=give_up, amounts=(power,), grave=power > 0)])
    if turn.follow_up:
        prompt = "take a second Action, or end your turn"
    elif may_end:
        prompt = "do more, or end your turn"
    else:
        prompt = "take an Action"
    return (yield from menu.pick(Topic.ACTION, prompt, DONE if may_end else None, closed, standing))


def _act(game: Table, seat: int, turn: Turn, action: Action) -> Flow[None]:
    turn.follow_up = False
    if action.term in (gates.CONTROL, gates.ABANDON):
        yield from perform(game, seat, action)
        yield from complete(game)
        return
    turn.may_end = True
    turn.acted = turn.acted or not action.unlimited
    turn.used.append(action.key)
    yield from perform(game, seat, action)
    game.state.acted = True
    yield from complete(game)
    if not (turn.follow_up or game[seat].resting):
        gates.take_gates(game, seat)
        yield from complete(game)
    yield from react(game, Occasion.AFTER_ACTION)

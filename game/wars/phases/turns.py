"""The Action Phase (CW-17 to CW-24)."""

from functools import partial

from game.core.decisions import Flow, Option, Standing
from game.wars.abilities import windows
from game.wars.abilities.windows import Action
from game.wars.model.state import Turn
from game.wars.model.table import Table
from game.wars.phases import gates
from game.wars.phases.actions import available
from game.wars.phases.menu import complete, offer, perform, pick_action
from game.wars.phases.reactions import react, reactions
from game.wars.phases.two_players import pay_decay

PASS, GATE_CONTROL = "Pass", "Gate control"
END_TURN = Option("done", "End turn")


def open_phase(game: Table) -> Flow[None]:
    state = game.state
    state.acted = False
    game.tell("phase", f"Round {state.round}: Action Phase")
    state.phase, state.queue = "before-turns", game.order(state.first)
    yield from windows.ACTION_PHASE.all(game)


def before_turns(game: Table) -> Flow[None]:
    state = game.state
    if state.queue:
        yield from windows.BEFORE_TURNS.all(game, state.queue.pop(0))
        return
    state.phase, state.active = "turn", state.first
    yield from react(game, "opening")
    if state.ending:  # CW-95
        state.phase = "scoring"


def next_turn(game: Table) -> Flow[None]:
    state = game.state
    if not any(map(game.can_take_turn, game.seats)):
        yield from react(game, "last")
        if not any(map(game.can_take_turn, game.seats)):
            state.phase = "gather"
    else:
        while not game.duel and not game.can_take_turn(state.active):
            state.active = game.enemies(state.active)[0]
        if not game.duel or pay_decay(game, state.active):
            yield from _turn(game, state.active)
        state.active = game.enemies(state.active)[0]
    if state.ending:
        state.phase = "scoring"


def _turn(game: Table, seat: int) -> Flow[None]:
    state = game.state
    state.turns += 1
    turn = state.turn = Turn(seat)
    game.tell("turn", f"{game.whose(seat)} turn", seat)
    gates.take_gates(game, seat)
    yield from windows.TURN_BEGINS.of(game, seat)
    yield from complete(game)
    while not game[seat].resting:
        free = reactions(game, seat, "turn")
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
    main_is_open = not turn.acted or turn.follow_up
    actions = [a for a in available(game, seat) if main_is_open or a.unlimited]
    options, barred = offer(
        game, seat, [a for a in actions if not (a.once and a.name in turn.used)]
    )
    may_end = turn.acted or turn.may_end
    if game.duel and not options and not may_end:
        game.gain_power(seat, -game[seat].power, "no legal Action")
        return None
    minor = offer(game, seat, [*gates.control(game, seat), *free])[0]
    # Nobody wants to be asked after every Action whether to step off a Gate.
    standing = Standing((GATE_CONTROL,), False) if turn.acted and not options else None
    options += minor
    if (not turn.acted or (turn.follow_up and game[seat].power)) and not game.duel:
        left = game[seat].power
        warning = f"Passing gives up your {left} Power." if left else ""
        give_up = partial(game.gain_power, seat, -left, PASS)
        options += offer(game, seat, [Action(PASS, do=give_up, warning=warning)])[0]
    options += [END_TURN] * may_end
    prompt = "take an Action" if not may_end else "do more, or end your turn"
    if turn.follow_up:
        prompt = "take a second Action, or end your turn"
    return (yield from pick_action(seat, "action", prompt, options, barred, standing))


def _act(game: Table, seat: int, turn: Turn, action: Action) -> Flow[None]:
    turn.follow_up = False
    if action.name in (gates.CONTROL, gates.ABANDON):
        yield from perform(game, seat, action)
        yield from complete(game)
        return
    turn.may_end = True
    turn.acted = turn.acted or not action.unlimited
    turn.used.append(action.name)
    yield from perform(game, seat, action)
    game.state.acted = True
    yield from complete(game)
    if not (turn.follow_up or game[seat].resting):
        gates.take_gates(game, seat)
        yield from complete(game)
    yield from react(game, "action")

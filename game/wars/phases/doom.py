"""The Doom Phase, Rituals and the final score (CW-52 to CW-66)."""

from functools import partial

from game.core.decisions import DONE, Flow
from game.core.words import listed
from game.wars.abilities import windows
from game.wars.abilities.windows import Action, Ritual
from game.wars.model.state import Turn
from game.wars.model.table import BOOKS_TO_WIN, Table
from game.wars.phases.books import checkpoint
from game.wars.phases.menu import complete, offer, perform, pick_action
from game.wars.phases.reactions import reactions

RITUAL = "Ritual of Annihilation"


def open_phase(game: Table) -> Flow[None]:
    game.tell("phase", "Doom Phase")
    yield from windows.DOOM_PHASE.all(game)
    yield from checkpoint(game)
    if not game.duel:
        for seat in game.order(game.state.first):
            game.gain_doom(seat, len(game.gates_of(seat)), "Gates")
    yield from checkpoint(game)
    game.state.phase, game.state.queue = "doom-turn", game.order(game.state.first)


def doom_turn(game: Table) -> Flow[None]:
    state = game.state
    seat = state.active = state.queue.pop(0)
    turn = state.turn = Turn(seat)
    game.tell("turn", f"{game.whose(seat)} Doom turn", seat)
    yield from windows.DOOM_TURN.of(game, seat)
    yield from checkpoint(game)
    while True:
        ordinary = Ritual(seat, len(game.gates_of(seat)), len(game.faction_gods(seat)))
        actions = [
            *rituals(game, RITUAL, windows.RITUAL_YIELD.of(game, seat, ordinary)),
            *windows.DOOM_ACTIONS.of(game, seat),
            *reactions(game, seat, "doom"),
        ]
        options, barred = offer(game, seat, [a for a in actions if a.name not in turn.used])
        if not any(option.value.compulsory for option in options):
            options.append(DONE)
        action = yield from pick_action(seat, "doom", "take your Doom turn", options, barred)
        if action is None:
            break
        turn.used += [action.name] * action.once
        yield from perform(game, seat, action)
        yield from complete(game)
    state.turn = Turn()
    if not state.queue:
        state.phase = "doom-end"


def rituals(game: Table, name: str, ritual: Ritual) -> list[Action]:
    """The Action for a Ritual that yields this much, unless the turn has had its one."""
    if game.state.turn.acted:
        return []
    cost = windows.RITUAL_COST.of(game, ritual.seat, game.ritual_cost)
    label = f"{name} ({ritual.doom} Doom, {ritual.signs} Elder Sign{'s' * (ritual.signs != 1)})"
    return [Action(name, cost, partial(_perform_ritual, game, ritual), label=label)]


def _perform_ritual(game: Table, ritual: Ritual) -> Flow[None]:
    state = game.state
    state.turn.acted = True
    state.rituals = min(state.rituals + 1, len(game.ritual_track))
    if state.rituals == len(game.ritual_track):
        game.trigger_end("instant-death", "The Ritual marker has reached Instant Death")
    yield from windows.RITUAL.all(game, ritual)
    game.gain_doom(ritual.seat, ritual.doom, "Rituals")
    game.draw_signs(ritual.seat, ritual.signs, "Ritual")
    yield from windows.RITUAL_DONE.all(game, ritual)


def close_phase(game: Table) -> Flow[None]:
    state = game.state
    yield from windows.DOOM_PHASE_ENDS.all(game)
    yield from complete(game)
    if state.ending:
        state.phase = "scoring"
        return
    state.graph.append([player.doom for player in state.players])
    state.round += 1
    state.phase = "action"


def score(game: Table) -> Flow[None]:
    game.tell("phase", "Scoring")
    yield from windows.SCORING.all(game)
    yield from checkpoint(game)
    for seat in game.seats:
        game.gain_doom(seat, sum(game[seat].signs), "Elder Signs")
        game[seat].signs = []
    game.state.graph.append([player.doom for player in game.state.players])
    ending = game.state.ending
    why = "Doom reached 30" if ending == "doom" else "The Rituals reached Instant Death"
    eligible = [seat for seat in game.seats if len(game[seat].books) == BOOKS_TO_WIN]
    if not eligible:
        raise game.end((), ending, f"{why}, and no faction has six spellbooks: all lose.")
    best = max(game[seat].doom for seat in eligible)
    winners = tuple(seat for seat in eligible if game[seat].doom == best)
    who = f"{listed(map(game.name, winners))} {'share the win' if winners[1:] else 'wins'}"
    raise game.end(winners, ending, f"{why}. {who} with six spellbooks and {best} Doom.")

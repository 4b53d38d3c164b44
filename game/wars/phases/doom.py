"""The Doom Phase, Rituals and the final score (CW-52 to CW-66)."""

from functools import partial

from game.core.events import Ending
from game.core.questions import DONE, Flow
from game.core.words import listed
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.windows import Occasion, Ritual
from game.wars.model import events, totals
from game.wars.model.moves import Topic
from game.wars.model.state import BOOKS_TO_WIN, DoomSource, Phase, Turn
from game.wars.model.table import Table
from game.wars.model.terms import Term
from game.wars.phases.actions import blocked
from game.wars.phases.books import checkpoint
from game.wars.phases.menu import Menu, complete, perform
from game.wars.phases.reactions import reactions

YIELD_LABEL = "{name} ({0} Doom, {1:Elder Sign})"
LAST_RITUAL = (
    "This Ritual reaches Instant Death: the game ends with this Doom Phase, and only a faction "
    "with six spellbooks can win."
)
RITUAL = Term(
    "ritual-of-annihilation",
    "Ritual of Annihilation",
    text="Gain 1 Doom for each Gate you control, and an Elder Sign for each of your faction's "
    "Great Old Ones in play. The next Ritual may cost more.",
    label=YIELD_LABEL,
    reason="Ritual",
    warning=LAST_RITUAL,
)


def gate_doom(game: Table, seat: int) -> int:
    return len(windows.DOOM_GATES.all(game, game.gates_of(seat), seat))


def open_phase(game: Table) -> Flow[None]:
    game.emit(events.PhaseOpened(Phase.DOOM, game.state.round))
    yield from windows.DOOM_PHASE.all(game)
    yield from checkpoint(game)
    if not game.duel:
        for seat in game.order(game.state.first):
            game.gain_doom(seat, gate_doom(game, seat), DoomSource.GATES)
    yield from checkpoint(game)
    game.state.phase, game.state.queue = Phase.DOOM_TURN, game.order(game.state.first)


def doom_turn(game: Table) -> Flow[None]:
    state = game.state
    seat = state.active = state.queue.pop(0)
    turn = state.turn = Turn(seat)
    game.emit(events.DoomTurnBegan(seat))
    yield from windows.DOOM_TURN.of(game, seat)
    yield from checkpoint(game)
    while True:
        ordinary = Ritual(seat, gate_doom(game, seat), len(game.faction_gods(seat)))
        actions = [
            *rituals(game, RITUAL, windows.RITUAL_YIELD.of(game, seat, ordinary)),
            *windows.DOOM_ACTIONS.of(game, seat),
            *blocked(game, seat, windows.DOOM_ACTIONS),
            *reactions(game, seat, Occasion.OWN_DOOM_TURN),
        ]
        menu = Menu(game, seat, [action for action in actions if action.key not in turn.used])
        way_out = None if menu.is_compulsory else DONE
        action = yield from menu.pick(Topic.DOOM, "take your Doom turn", way_out, menu.closed())
        if action is None:
            break
        if action.once:
            turn.used.append(action.key)
        yield from perform(game, seat, action)
        yield from complete(game)
    state.turn = Turn()
    if not state.queue:
        state.phase = Phase.DOOM_END


def rituals(game: Table, term: Term, ritual: Ritual) -> list[Action]:
    """The Action for a Ritual that yields this much, unless the turn has had its one."""
    if game.state.turn.acted:
        return []
    cost = windows.RITUAL_COST.of(game, ritual.seat, game.ritual_cost)
    do = partial(_perform_ritual, game, ritual)
    is_last = game.state.rituals + 1 == len(game.ritual_track) and not game.state.ending
    return [Action(term, cost, do, amounts=(ritual.doom, ritual.signs), grave=is_last)]


def _perform_ritual(game: Table, ritual: Ritual) -> Flow[None]:
    state = game.state
    state.turn.acted = True
    game.count(totals.RITUALS, ritual.seat)
    state.rituals = min(state.rituals + 1, len(game.ritual_track))
    game.tell(events.RitualMarkerMoved, ritual.seat, state.rituals)
    if state.rituals == len(game.ritual_track):
        game.trigger_end(ritual.seat, Ending.INSTANT_DEATH)
    yield from windows.RITUAL.all(game, ritual)
    with game.at_work(RITUAL):
        game.gain_doom(ritual.seat, ritual.doom, DoomSource.RITUALS)
        game.draw_signs(ritual.seat, ritual.signs)
    yield from windows.RITUAL_DONE.all(game, ritual)


def close_phase(game: Table) -> Flow[None]:
    state = game.state
    yield from windows.DOOM_PHASE_ENDS.all(game)
    yield from complete(game)
    if state.ending:
        state.phase = Phase.SCORING
        return
    state.graph.append([player.doom for player in state.players])
    state.round += 1
    state.phase = Phase.ACTION


def score(game: Table) -> Flow[None]:
    game.emit(events.PhaseOpened(Phase.SCORING, game.state.round))
    yield from windows.SCORING.all(game)
    yield from checkpoint(game)
    for seat in game.seats:
        game.reveal_signs(seat, game[seat].signs[:])
    game.state.graph.append([player.doom for player in game.state.players])
    ending = game.state.ending
    assert ending
    why = "Doom reached 30" if ending is Ending.DOOM else "The Rituals reached Instant Death"
    eligible = [seat for seat in game.seats if len(game[seat].books) == BOOKS_TO_WIN]
    if not eligible:
        raise game.end((), ending, f"{why}, and no faction has six spellbooks: all lose.")
    best = max(game[seat].doom for seat in eligible)
    winners = tuple(seat for seat in eligible if game[seat].doom == best)
    who = f"{listed(map(game.name, winners))} {'share the win' if winners[1:] else 'wins'}"
    raise game.end(winners, ending, f"{why}. {who} with six spellbooks and {best} Doom.")

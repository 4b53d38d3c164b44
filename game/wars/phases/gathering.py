"""Gather Power and Determine First Player (CW-46 to CW-51)."""

from game.core.data import NOBODY
from game.core.events import Ending
from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.asking import choose, option, pick_seat
from game.wars.abilities.windows import Occasion
from game.wars.model import events
from game.wars.model.events import Income
from game.wars.model.moves import Topic
from game.wars.model.state import Phase
from game.wars.model.table import Table
from game.wars.model.terms import Term, Way
from game.wars.model.units import CULTIST, PRISON
from game.wars.phases.books import checkpoint
from game.wars.phases.reactions import react

CULTISTS = Term("cultists", "Cultists", income="{0:Cultist}")
GATES = Term("gates", "Gates", income="{0:Gate} × 2")
_ABANDONED = Term("abandoned-gates", "Abandoned Gates", income="{0:abandoned Gate}")
_CAPTIVES = Term("captives", "Captives", income="{0:captive}")
_KEPT = Term("kept-power", "Kept Power", income="{0} kept")
_MINIMUM = Term("minimum-power", "Minimum Power", reason="half the highest")
_NEXT = Way("next", "{rival} next", "{rival}-next")


def income(game: Table, seat: int) -> list[Income]:
    """What this seat would gather now, term by term."""
    cultists = sum(u.kind.type == CULTIST and not u.dormant for u in game.in_play(seat))
    gates = len(game.gates_of(seat))
    captives = [unit for unit in game.at(PRISON) if unit.captor == seat]
    others = [
        (len(game.gates_of(NOBODY)), _ABANDONED),
        (sum(windows.CAPTIVE_WORTH.all(game, 1, unit) for unit in captives), _CAPTIVES),
        (game[seat].power if game[seat].resting else 0, _KEPT),
        *windows.INCOME.all(game, seat),
    ]
    incomes = [
        Income(cultists, CULTISTS.id, cultists),
        Income(2 * gates, GATES.id, gates),
        *(Income(power, term.id, power) for power, term in others),
    ]
    return [each for each in incomes if each.power]


def gather(game: Table) -> Flow[None]:
    game.emit(events.PhaseOpened(Phase.GATHER, game.state.round))
    for seat, incomes in enumerate([income(game, seat) for seat in game.seats]):
        game.gather(seat, incomes)
        game.set_resting(seat, False)
    yield from windows.INCOME_TAKEN.all(game)
    for unit in game.at(PRISON)[:]:
        game.release(unit)
    highest = max(player.power for player in game.state.players)
    if highest == 0:
        raise game.end((), Ending.NO_POWER, "No faction has any Power left, so nobody wins.")
    with game.at_work(_MINIMUM):
        for seat in game.seats:
            game.gain_power(seat, max(0, (highest + 1) // 2 - game[seat].power))
    yield from windows.GATHERED.all(game)
    yield from checkpoint(game)
    yield from react(game, Occasion.GATHER)
    highest = max(player.power for player in game.state.players)
    tied = [seat for seat in game.seats if game[seat].power == highest]
    prompt = "settle the tie: who is First Player?"
    first = yield from pick_seat(game, game.state.first, Topic.FIRST, prompt, tied)
    yield from lead(game, first)
    game.state.phase = Phase.DOOM


def lead(game: Table, seat: int) -> Flow[None]:
    """Make this seat the First Player, who picks the direction of play."""
    state = game.state
    state.first = seat
    game.emit(events.BecameFirst(seat))
    yield from windows.FIRST_PLAYER.all(game)
    yield from checkpoint(game)
    ways = {option(game, _NEXT, rival=(seat + way) % len(game.seats)): way for way in (-1, 1)}
    prompt = "which way does play go round?"
    state.direction = yield from choose(game, seat, Topic.DIRECTION, prompt, ways)
    game.tell(events.DirectionSet, seat, state.direction)

"""Changes a copy of the view as each event tells."""

from game.core.data import NOBODY
from game.core.events import Event, TurnBegan
from game.ui.wars.battle import following as battles
from game.wars.model import events
from game.wars.model.pieces import PIECES
from game.wars.model.state import DOOM, Phase, Player, Turn
from game.wars.model.table import Table
from game.wars.model.units import PRISON, Gate


def follow(view: Table, event: Event) -> None:
    _follow_the_map(view, event)
    _follow_the_tracks(view, event)
    battles.follow(view, event)
    if event.seat != NOBODY:
        _follow_the_counters(view[event.seat], event)
        _follow_the_sheet(view[event.seat], event)
    view.rewire()


def _follow_the_map(view: Table, event: Event) -> None:
    state = view.state
    match event:
        case events.Marched():
            state.draft = []
        case events.Moved() | events.Placed():
            view.stand(state.units[event.unit], event.place)
        case events.Removed():
            view.stand(state.units[event.unit], event.to)
            state.units[event.unit].captor = event.seat if event.to == PRISON else NOBODY
        case events.ChangedHands():
            state.units[event.unit].owner = event.seat
        case events.DormancySet():
            state.units[event.unit].dormant = event.dormant
        case events.PiecePlaced() if PIECES[event.piece].is_gate:
            state.gates.append(Gate(event.place, piece=event.piece))
        case events.PiecePlaced():
            state.tokens.setdefault(event.piece, []).append(event.place)
        case events.PieceRemoved() if PIECES[event.piece].is_gate:
            state.gates.remove(_gate(view, event.place))
        case events.PieceRemoved():
            state.tokens[event.piece].remove(event.place)
        case events.GateMoved():
            _gate(view, event.origin).place = event.place
        case events.KeeperSet():
            _gate(view, event.place).keeper = event.unit


def _gate(view: Table, place: int) -> Gate:
    gate = view.gate_at(place)
    assert gate
    return gate


def _follow_the_tracks(view: Table, event: Event) -> None:
    state = view.state
    match event:
        case events.PhaseOpened():
            state.phase, state.round, state.turn = event.phase, event.round, Turn()
        case TurnBegan():
            state.phase = Phase.DOOM_TURN if isinstance(event, events.DoomTurnBegan) else Phase.TURN
            state.active, state.turn = event.seat, Turn(event.seat)
        case events.BecameFirst():
            state.first = event.seat
        case events.DirectionSet():
            state.direction = event.direction
        case events.RitualMarkerMoved():
            state.rituals = event.rituals
        case events.EndTriggered():
            state.ending = event.ending
        case events.SignsDrawn():
            del state.bag[: len(event.values)]
        case events.Marked():
            marks = state.marks if event.seat == NOBODY else view[event.seat].marks
            marks[event.mark] = event.value


def _follow_the_counters(player: Player, event: Event) -> None:
    match event:
        case events.Paid():
            player.power -= event.power
        case events.Gained() if event.what is DOOM:
            player.doom += event.amount
            player.sources[event.source] = player.sources.get(event.source, 0) + event.amount
        case events.Gained():
            player.power += event.amount
        case events.Gathered():
            player.power = sum(income.power for income in event.incomes)
        case events.SignsDrawn():
            player.signs += event.values
        case events.SignDiscarded():
            _give_up(player.signs, event.value)
        case events.Revealed():
            for value in event.values:
                _give_up(player.signs, value)


def _give_up(signs: list[int], value: int) -> None:
    """One that lay face down, if none is known to have that value."""
    del signs[signs.index(value) if value in signs else 0]


def _follow_the_sheet(player: Player, event: Event) -> None:
    match event:
        case events.RequirementMet():
            player.met.append(event.requirement)
        case events.BookTaken():
            player.books.append(event.book)
        case events.BookSwapped():
            player.books[player.books.index(event.former)] = event.book
            player.given_up.append(event.former)
        case events.BlocksSet(abilities=()):
            player.blocked.pop(event.blocker, None)
        case events.BlocksSet():
            player.blocked[event.blocker] = list(event.abilities)
        case events.BookTurned(face_up=True):
            player.spent.remove(event.book)
        case events.BookTurned():
            player.spent.append(event.book)
        case events.CardGained():
            player.cards.append(event.card)
        case events.CardLost():
            player.cards = [card for card in player.cards if card != event.card]
        case events.LoansSet():
            player.borrowed = list(event.factions)
        case events.Awakened() if event.kind not in player.awakened:
            player.awakened.append(event.kind)
        case events.Started():
            player.start = event.place
        case events.RestSet():
            player.resting = event.resting
        case events.SecretChosen():
            player.secret = event.secret
        case events.SecretShown():
            player.secret = ""

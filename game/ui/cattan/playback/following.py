"""How each event changes a copy of a view, which may hide more or less than the event does."""

from game.cattan import events
from game.cattan.box import NO_CARDS, SIZES, VILLAGE, Card, Cards, Title, single
from game.cattan.events import Why
from game.cattan.table import Table
from game.cattan.targets import Edge, Site
from game.core.data import NOBODY
from game.core.events import Event, Rolled, TurnBegan


def follow(view: Table, event: Event) -> None:
    _follow_turn(view, event)
    _follow_resources(view, event)
    _follow_cards(view, event)
    _follow_island(view, event)
    view.forget()


def _follow_turn(view: Table, event: Event) -> None:
    state, seat = view.state, event.seat
    match event:
        case events.PlacementBegan():
            state.active = seat
            if state.placing[:1] == [seat]:
                del state.placing[0]
        case TurnBegan():
            state.active, state.has_played, state.placing = seat, False, []
            state.offer = state.talks = None
            for player in state.players:
                player.fresh = 0
            if not isinstance(event, events.PartnerTurnBegan):
                state.roller, state.roll = seat, ()
        case Rolled(faces=faces, why=""):
            state.roll = faces
            state.turns += 1
            state.totals[sum(faces)] += 1
            view[seat].rolls += 1


def _follow_resources(view: Table, event: Event) -> None:
    seat = event.seat
    match event:
        case events.Gained() | events.Produced():
            _hand_over(view, NOBODY, seat, event.cards)
        case events.Paid():
            _hand_over(view, seat, NOBODY, event.cards)
        case events.Traded(_, gives, gets, rival):
            _change(view, seat, tuple(got - given for got, given in zip(gets, gives)))
            _change(view, rival, tuple(given - got for got, given in zip(gets, gives)))
        case events.Taken(_, victim, kind, n):
            if kind is not None:
                _hand_over(view, victim, seat, single(kind, n))
                return
            for each, change in ((victim, -n), (seat, n)):
                view[each].hand = list(NO_CARDS)  # nobody at this screen knows it any more
                view[each].held += change


def _hand_over(view: Table, giver: int, taker: int, cards: Cards) -> None:
    _change(view, giver, tuple(-n for n in cards))
    _change(view, taker, cards)


def _change(view: Table, seat: int, change: Cards) -> None:
    if seat == NOBODY:
        view.state.bank = [n + more for n, more in zip(view.state.bank, change)]
        return
    player = view[seat]
    if view.shows_hand(seat):
        player.hand = [n + more for n, more in zip(player.hand, change)]
    player.held += sum(change)


def _follow_cards(view: Table, event: Event) -> None:
    state, seat = view.state, event.seat
    match event:
        case events.Bought(card=card):
            _take(state.deck, card)
            view[seat].cards.append(Card.UNSEEN if Card.UNSEEN in view[seat].cards else card)
            view[seat].fresh += 1
        case events.Played(card=card):
            _take(view[seat].cards, card)
            state.played.append(card)
            state.has_played = True
            if card is Card.KNIGHT:
                view[seat].knights += 1
        case events.Measured(length=length):
            view[seat].length = length
        case events.TitlePassed(title=Title.LONGEST_ROAD):
            state.longest_road = seat
        case events.TitlePassed():
            state.largest_army = seat


def _take(pile: list[Card], card: Card) -> None:
    """Where either is face down, any card stands for it."""
    if card in pile:
        pile.remove(card)
    elif pile:
        pile.pop()


def _follow_island(view: Table, event: Event) -> None:
    state = view.state
    match event:
        case events.Placed(seat, piece, site):
            if view.owner_at(site) != NOBODY:
                view[seat].supply[VILLAGE] += 1
            view[seat].supply[piece] -= 1
            _stand(view, site, seat, SIZES.get(piece, 0))
        case events.Removed(_, owner, piece, site, why):
            _stand(view, site, NOBODY, 0)
            if why is Why.DELUGE:
                state.drowned.append((owner, piece))
            else:
                view[owner].supply[piece] += 1
        case events.RobberMoved(tile=tile):
            state.robber = tile.index
        case events.TileSank(tile=tile):
            state.sunk.append(tile.index)
            state.numbers[tile.index] = 0
        case events.IslandSank():
            state.sunk, state.numbers = list(range(len(state.numbers))), [0] * len(state.numbers)


def _stand(view: Table, site: Site, owner: int, size: int) -> None:
    if isinstance(site, Edge):
        view.state.roads[site.index] = owner
    else:
        view.state.owners[site.index], view.state.sizes[site.index] = owner, size

"""Trade with the bank and between players (CAT-40 to CAT-45, CAT-47)."""

from game.boards.data import RESOURCES
from game.cattan import box, moves
from game.cattan.box import KINDS, MOST_OFFERED, NO_CARDS, Cards, single
from game.cattan.events import Offered, Replied
from game.cattan.moves import Answering, BankTrade, Topic, seat_option
from game.cattan.position import Position
from game.cattan.state import Offer
from game.cattan.table import Table
from game.cattan.wording import terms_text
from game.core.events import Announced
from game.core.moves import Decline
from game.core.questions import CANCEL, DECLINE, Flow, Option, Question

DRAFT = Option("trade", moves.Draft())
_GIVE = [Option(f"give {RESOURCES[kind]}", moves.Give(kind)) for kind in KINDS]
_WANT = [Option(f"want {RESOURCES[kind]}", moves.Want(kind)) for kind in KINDS]
_PROPOSE = Option("done", moves.Propose())
_ACCEPT, _COUNTER = Option("accept", moves.Accept()), Option("counter", moves.Counter())
_GIVE_UP = Option(CANCEL.id, Decline())  # dropping a counter-offer turns the offer down


def _bank_option(rate: int, give: int, get: int) -> Option:
    return Option(f"bank {RESOURCES[give]} {RESOURCES[get]}", BankTrade(rate, give, get))


_BANK_OPTIONS = {
    rate: [[_bank_option(rate, give, get) for get in KINDS] for give in KINDS]
    for rate in (box.OWN_HARBOUR_RATE, box.ANY_HARBOUR_RATE, box.BANK_RATE)
}


def bank_options(game: Position, seat: int) -> list[Option]:
    hand, bank, options = game.state.players[seat].hand, game.state.bank, []
    for give, rate in enumerate(game.rates(seat)):
        if hand[give] >= rate:
            deals = _BANK_OPTIONS[rate][give]
            options += [deals[get] for get in KINDS if get != give and bank[get]]
    return options


def with_bank(game: Table, seat: int, deal: BankTrade) -> None:
    game.swap(seat, single(deal.give, deal.rate), single(deal.get))


def may_offer(game: Position, seat: int) -> bool:
    """CAT-43, CAT-63. How often is for the Host to say."""
    return seat == game.state.roller and game[seat].held > 0


def with_players(game: Table, seat: int) -> Flow[None]:
    game.state.drafts += 1
    offer = yield from _draft(game, seat)
    if offer is None:
        return
    game.state.offered.append(offer)
    game.emit(Offered(offer))
    replies = []
    for rival in game.rivals(seat):
        # Everyone with cards is asked, since silence would betray a hand.
        if game[rival].held:
            replies.append((yield from _respond(game, rival, offer)))
    game.revealed = True
    if deals := [reply for reply in replies if reply]:
        yield from _close(game, seat, deals)
    else:
        game.emit(Announced(seat), "Nobody takes the offer.")


def _draft(game: Table, seat: int, answering: Answering | None = None) -> Flow[Offer | None]:
    """Card by card, so that an illegal offer cannot be put together (CAT-44)."""
    prompt = "click cards in the Give row and the Get row, then Offer"
    gives = wants = NO_CARDS
    private = not (game.has_open_resources or answering)
    while True:
        offer = game.state.offer = Offer(seat, gives, wants)
        options = [*_draft_options(game, offer), _GIVE_UP if answering else CANCEL]
        chosen = yield Question(
            seat, Topic.DRAFT, prompt, options, context=answering, private=private
        )
        match chosen.move:
            case moves.Give(kind):
                gives = _one_more(gives, kind)
            case moves.Want(kind):
                wants = _one_more(wants, kind)
            case _:
                game.state.offer = None
                return offer if chosen == _PROPOSE else None


def _one_more(cards: Cards, kind: int) -> Cards:
    return (*cards[:kind], cards[kind] + 1, *cards[kind + 1 :])


def _draft_options(game: Position, draft: Offer) -> list[Option]:
    gives, wants, hand, options = draft.gives, draft.wants, game[draft.seat].hand, []
    if sum(gives) < MOST_OFFERED:
        options += [_GIVE[kind] for kind in KINDS if not wants[kind] and gives[kind] < hand[kind]]
    if sum(wants) < MOST_OFFERED:
        options += [_WANT[kind] for kind in KINDS if not gives[kind]]
    if any(gives) and any(wants) and draft not in game.state.offered:
        options.append(_PROPOSE)
    return options


def _respond(game: Table, seat: int, offer: Offer) -> Flow[Offer | None]:
    """The terms on which this seat would trade, if any."""
    options = [_COUNTER, DECLINE]
    if game.holds(seat, offer.wants):
        options.insert(0, _ACCEPT)
    prompt, context = f"{game.name(offer.seat)} offers you {terms_text(offer)}", Answering(offer)
    game.state.offer = offer
    chosen = yield Question(seat, Topic.RESPOND, prompt, options, context=context)
    game.state.offer = terms = None
    if chosen == _ACCEPT:
        terms = Offer(seat, offer.wants, offer.gives)
    elif chosen == _COUNTER:
        terms = yield from _draft(game, seat, context)
    game.emit(Replied(seat, terms, is_counter=chosen == _COUNTER and terms is not None))
    return terms


def _close(game: Table, seat: int, deals: list[Offer]) -> Flow[None]:
    choices: dict[Option, Offer | None] = {
        seat_option(deal.seat, moves.Deal(deal)): deal
        for deal in deals
        if game.holds(seat, deal.wants)
    }
    choices[DECLINE] = None
    deal = choices[(yield Question(seat, Topic.DEAL, "trade with whom?", list(choices)))]
    if deal:
        game.swap(seat, deal.wants, deal.gives, deal.seat)
        game.revealed = True

"""Trade with the bank and between players (CAT-40 to CAT-45, CAT-47 to CAT-49)."""

from functools import cache

from game.boards.data import RESOURCES
from game.cattan import box, drafting, moves
from game.cattan.box import KINDS, single
from game.cattan.events import Offered, Replied
from game.cattan.moves import Answering, BankTrade, Topic, seat_option
from game.cattan.position import Position
from game.cattan.state import Offer, Talks
from game.cattan.table import Table
from game.cattan.wording import terms_text
from game.core.data import NOBODY
from game.core.events import Announced
from game.core.questions import DECLINE, Flow, Option, Question

DRAFT = Option("trade", moves.Draft())
COUNTER = Option("counter", moves.Counter())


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


@cache
def hear(seat: int) -> Option:
    return Option(f"hear seat-{seat + 1}", moves.Hear(seat))


@cache
def acceptance(named: int | None) -> Option:
    return Option("accept" if named is None else f"accept {RESOURCES[named]}", moves.Accept(named))


def nameable(offer: Offer) -> list[int | None]:
    """The ways to accept, whatever is held: a resource each, where any card is asked for."""
    return [kind for kind in KINDS if not offer.gives[kind]] if offer.wants_any else [None]


def acceptances(game: Position, seat: int, offer: Offer) -> list[Option]:
    held = (each for each in nameable(offer) if game.holds(seat, offer.terms_of(seat, each).gives))
    return list(map(acceptance, held))


def addressed(game: Position, offer: Offer) -> list[int]:
    """Whatever their cards are, since silence would betray a hidden hand."""
    rivals = game.rivals(offer.seat) if offer.to == NOBODY else [offer.to]
    return [rival for rival in rivals if game[rival].held]


def with_players(game: Table, seat: int) -> Flow[None]:
    state = game.state
    state.drafts += 1
    offer = yield from drafting.put_together(game, seat)
    if offer is None:
        return
    state.offered.append(offer)
    game.emit(Offered(offer))
    state.talks = Talks(offer, addressed(game, offer))
    deal = yield from _talk(game, state.talks)
    state.talks, game.revealed = None, True
    if deal:
        game.swap(seat, deal.wants, deal.gives, deal.seat)


def _talk(game: Table, talks: Talks) -> Flow[Offer | None]:
    """The rivals answer in turn, and then the offerer; but anybody may be heard first (CAT-49)."""
    seat = talks.offer.seat
    speakers, first = [seat, *talks.waiting], None
    while first is not None or talks.waiting or any(talks.replies.values()):
        speaker = talks.next_speaker if first is None else first
        extras = tuple(hear(other) for other in speakers if other != speaker)
        if speaker != seat:
            first = yield from _respond(game, speaker, talks, extras)
            continue
        game.revealed = True
        match (yield _closing(game, talks, extras)).move:
            case moves.Hear(other):
                first = other
            case moves.Deal(deal):
                return deal
            case _:
                return None
    game.emit(Announced(seat), "Nobody takes the offer.")
    return None


def _respond(game: Table, seat: int, talks: Talks, extras: tuple[Option, ...]) -> Flow[int | None]:
    """Notes the seat's reply, or returns the seat that is to be heard first."""
    offer = game.state.offer = talks.offer
    options = [*acceptances(game, seat, offer), COUNTER, DECLINE]
    prompt, context = f"{game.name(offer.seat)} offers you {terms_text(offer)}", Answering(offer)
    chosen = yield Question(seat, Topic.RESPOND, prompt, options, context=context, extras=extras)
    game.state.offer = terms = None
    match chosen.move:
        case moves.Hear(other):
            return other
        case moves.Accept(named):
            terms = offer.terms_of(seat, named)
        case moves.Counter():
            terms = yield from drafting.put_together(game, seat, offer)
    talks.replies[seat] = terms
    talks.waiting = [other for other in talks.waiting if other != seat]
    has_own_terms = terms is not None and (chosen == COUNTER or offer.wants_any)
    game.emit(Replied(seat, terms, is_counter=has_own_terms))
    return None


def deal_option(terms: Offer) -> Option:
    return seat_option(terms.seat, moves.Deal(terms))


def _closing(game: Position, talks: Talks, extras: tuple[Option, ...]) -> Question:
    """It is asked even if no deal can be paid for, since skipping it would betray a hidden hand."""
    seat = talks.offer.seat
    replies = map(talks.replies.get, game.rivals(seat))
    options = [deal_option(terms) for terms in replies if terms and game.holds(seat, terms.wants)]
    return Question(
        seat, Topic.DEAL, "trade with whom?", [*options, DECLINE], always_asked=True, extras=extras
    )

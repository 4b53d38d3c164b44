"""What the offer panel says of each rival. It follows from the view and from who plays."""

from enum import Enum, auto

from msgspec import Struct

from game.cattan import trade
from game.cattan.box import Cards
from game.cattan.state import Offer, Talks
from game.cattan.table import Table
from game.core.data import NOBODY
from game.core.seating import HUMAN
from game.hosting.screen_port import ScreenPort


class Stance(Enum):
    NOT_ASKED = auto()
    NO_CARDS = auto()
    MUTED = auto()
    LACKS = auto()
    AWAITED = auto()
    REFUSES = auto()
    WILLING = auto()


class Column(Struct, frozen=True):
    seat: int
    name: str
    stance: Stance
    terms: Offer | None
    accepts: bool  # just as it was offered
    hand: Cards | None  # if the view shows it
    held: int
    may_speak: bool  # a person who was asked, and so may answer or think again
    may_peek: bool  # has yet to answer, and the hand is hidden from others at this screen
    ways: tuple[int | None, ...]  # to accept: see `trade.nameable`
    is_payable: bool  # by the offerer, for all that this view shows


def columns_of(view: Table, talks: Talks, table: ScreenPort) -> list[Column]:
    """In the order of the seats' tiles."""
    return [_column(view, talks, table, seat) for seat in sorted(view.rivals(talks.offer.seat))]


def is_open(view: Table, table: ScreenPort) -> bool:
    """Whether everybody knows every hand. One person's own view may show more."""
    return view.has_open_resources or table.is_open


def _column(view: Table, talks: Talks, table: ScreenPort, seat: int) -> Column:
    offer, terms, is_known = talks.offer, talks.replies.get(seat), is_open(view, table)
    ways = trade.nameable(offer)
    if is_known:
        ways = [way for way in ways if view.holds(seat, offer.terms_of(seat, way).gives)]
    is_person = table.players[seat] == HUMAN
    if offer.to not in (NOBODY, seat):
        stance = Stance.NOT_ASKED
    elif not view[seat].held:
        stance = Stance.NO_CARDS
    elif terms:
        stance = Stance.WILLING
    elif is_person and table.seats.mute_of(seat).silences(table.players[offer.seat]):
        stance = Stance.MUTED
    elif not ways:
        stance = Stance.LACKS
    else:
        stance = Stance.AWAITED if seat in talks.waiting else Stance.REFUSES
    may_speak = is_person and seat in trade.addressed(view, offer)
    return Column(
        seat,
        view.name(seat),
        stance,
        terms,
        terms == offer.terms_of(seat),
        tuple(view[seat].hand) if view.shows_hand(seat) else None,
        view[seat].held,
        may_speak,
        may_speak and stance is Stance.AWAITED and table.is_secretive and not is_known,
        tuple(ways),
        terms is not None
        and (not view.shows_hand(offer.seat) or view.holds(offer.seat, terms.wants)),
    )

"""The kinds of question, what they refer to, and what a seat can answer."""

from enum import StrEnum

from game.cattan.box import CARD, Card, Piece
from game.cattan.state import Offer
from game.cattan.targets import Corner, InBank, InHand, Site, Tile
from game.core.data import Data
from game.core.moves import Move, Target, Verb
from game.core.questions import AnyTopic, Context, Option


class Topic(AnyTopic, StrEnum):
    SETTLE = "settle"  # a set-up village
    ROAD = "road"  # a free one
    TURN = "turn"
    DRAFT = "draft"  # of an offer or a counter-offer
    RESPOND = "respond"
    DEAL = "deal"
    RESOURCE = "resource"
    RIVAL = "rival"
    DISCARD = "discard"
    ROBBER = "robber"
    CTHULHU = "cthulhu"
    DESTROY = "destroy"


class Remaining(Context, Data, frozen=True):
    """How many are still to be chosen, this one included."""

    n: int


class Awakening(Context, Data, frozen=True):
    points: int
    deluge: bool


class Ruin(Context, Data, frozen=True):
    """The city that falls."""

    corner: Corner


class Answering(Context, Data, frozen=True):
    offer: Offer


class Drafting(Context, Data, frozen=True):
    draft: Offer
    answering: Offer | None = None  # the offer that it counters


BUY, BANK, TRADE = Verb(CARD), Verb("bank"), Verb("trade")
PROPOSE, ACCEPT = Verb("propose"), Verb("accept")  # buttons only while they are barred
ROBBER, CTHULHU, DESTROY = Verb("robber"), Verb("cthulhu"), Verb("destroy")
PLAY = "play"  # the id of a verb for each card


class Roll(Move, Data, frozen=True):
    pass


class EndTurn(Move, Data, frozen=True):
    pass


class Build(Move, Data, frozen=True):
    piece: Piece
    site: Site

    @property
    def verb(self) -> Verb:
        return Verb(self.piece.value)

    @property
    def at(self) -> tuple[Target, ...]:
        return (self.site,)


class Buy(Move, Data, frozen=True):
    """A development card."""

    @property
    def verb(self) -> Verb:
        return BUY


class Play(Move, Data, frozen=True):
    card: Card

    @property
    def verb(self) -> Verb:
        return Verb(PLAY, self.card.value)

    @property
    def about(self) -> str:
        return self.card.value


class BankTrade(Move, Data, frozen=True):
    """`rate` cards of one resource for one of another."""

    rate: int
    give: int
    get: int

    @property
    def verb(self) -> Verb:
        return BANK

    @property
    def at(self) -> tuple[Target, ...]:
        return InHand(self.give), InBank(self.get)


class Draft(Move, Data, frozen=True):
    """Begin to put an offer together."""

    @property
    def verb(self) -> Verb:
        return TRADE


class Give(Move, Data, frozen=True):
    """Add a card to one's own side of the draft."""

    kind: int

    @property
    def at(self) -> tuple[Target, ...]:
        return (InHand(self.kind),)


class Want(Move, Data, frozen=True):
    """Add a card to the other side of the draft."""

    kind: int

    @property
    def at(self) -> tuple[Target, ...]:
        return (InBank(self.kind),)


class Keep(Move, Data, frozen=True):
    """Take a card back from one's own side of the draft."""

    kind: int


class Forgo(Move, Data, frozen=True):
    """Take a card back from the other side."""

    kind: int


class ToggleAnyCard(Move, Data, frozen=True):
    """Ask for a card of the rival's choice, or no longer."""


class Address(Move, Data, frozen=True):
    """Make the draft an offer to one rival, or with NOBODY to all."""

    seat: int


class CopyOffer(Move, Data, frozen=True):
    """Start a counter-offer from the offer."""


class Hear(Move, Data, frozen=True):
    """Let another seat speak first: a rival to answer, or the offerer to close."""

    seat: int


class Propose(Move, Data, frozen=True):
    """Put the draft to the table."""


class Accept(Move, Data, frozen=True):
    named: int | None = None  # the resource, where any card was asked for


class Counter(Move, Data, frozen=True):
    pass


class Deal(Move, Data, frozen=True):
    """Trade on a rival's terms."""

    offer: Offer


class NameResource(Move, Data, frozen=True):
    """For the card that the question is about."""

    kind: int


class Discard(Move, Data, frozen=True):
    kind: int

    @property
    def at(self) -> tuple[Target, ...]:
        return (InHand(self.kind),)


class MoveRobber(Move, Data, frozen=True):
    tile: Tile

    @property
    def verb(self) -> Verb:
        return ROBBER

    @property
    def at(self) -> tuple[Target, ...]:
        return (self.tile,)


class Rob(Move, Data, frozen=True):
    victim: int


class Awaken(Move, Data, frozen=True):
    tile: Tile

    @property
    def verb(self) -> Verb:
        return CTHULHU

    @property
    def at(self) -> tuple[Target, ...]:
        return (self.tile,)


class Destroy(Move, Data, frozen=True):
    site: Site

    @property
    def verb(self) -> Verb:
        return DESTROY

    @property
    def at(self) -> tuple[Target, ...]:
        return (self.site,)


class Splinter(Move, Data, frozen=True):
    """Name the seat whose village replaces a fallen city."""

    heir: int


FROM_HAND = (Buy, BankTrade, Give, Accept, Deal, Discard)  # on offer only to who holds the cards


def seat_option(seat: int, move: Move) -> Option:
    """For a question with one option for each of several seats."""
    return Option(f"seat-{seat + 1}", move)

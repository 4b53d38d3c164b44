"""Putting an offer or a counter-offer together, card by card (CAT-44, CAT-47, CAT-48)."""

from functools import cache

from msgspec.structs import replace

from game.boards.data import RESOURCES
from game.cattan import moves
from game.cattan.box import KINDS, MOST_OFFERED, NO_CARDS, plus
from game.cattan.moves import Drafting, Topic
from game.cattan.position import Position
from game.cattan.state import Offer
from game.cattan.table import Table
from game.core.data import NOBODY
from game.core.moves import Decline, Move
from game.core.questions import CANCEL, Flow, Option, Question

GIVE = [Option(f"give {RESOURCES[kind]}", moves.Give(kind)) for kind in KINDS]
WANT = [Option(f"want {RESOURCES[kind]}", moves.Want(kind)) for kind in KINDS]
KEEP = [Option(f"keep {RESOURCES[kind]}", moves.Keep(kind)) for kind in KINDS]
FORGO = [Option(f"forgo {RESOURCES[kind]}", moves.Forgo(kind)) for kind in KINDS]
ANY_CARD, COPY = Option("any card", moves.ToggleAnyCard()), Option("copy", moves.CopyOffer())
PROPOSE = Option("done", moves.Propose())
GIVE_UP = Option(CANCEL.id, Decline())  # dropping a counter-offer turns the offer down
_PROMPT = "click the cards to give and to ask for, then Offer"


@cache
def address(seat: int) -> Option:
    return Option("to all" if seat == NOBODY else f"to seat-{seat + 1}", moves.Address(seat))


def put_together(game: Table, seat: int, answering: Offer | None = None) -> Flow[Offer | None]:
    private = not (game.has_open_resources or answering)
    draft = Offer(seat, NO_CARDS, NO_CARDS)
    while True:
        game.state.offer, context = draft, Drafting(draft, answering)
        options = [*_options(game, draft), GIVE_UP if answering else CANCEL]
        extras = _extras(game, context)
        chosen = yield Question(
            seat, Topic.DRAFT, _PROMPT, options, context=context, private=private, extras=extras
        )
        if chosen in (PROPOSE, options[-1]):
            game.state.offer = None
            return draft if chosen == PROPOSE else None
        draft = _changed(game, context, chosen.move)


def _changed(game: Position, context: Drafting, move: Move) -> Offer:
    draft = context.draft
    match move:
        case moves.Give(kind):
            return replace(draft, gives=plus(draft.gives, kind))
        case moves.Want(kind):
            return replace(draft, wants=plus(draft.wants, kind))
        case moves.Keep(kind):
            return replace(draft, gives=plus(draft.gives, kind, -1))
        case moves.Forgo(kind):
            return replace(draft, wants=plus(draft.wants, kind, -1))
        case moves.ToggleAnyCard():
            return replace(draft, wants_any=not draft.wants_any)
        case moves.Address(seat):
            return replace(draft, to=seat)
    assert context.answering
    terms = context.answering.terms_of(draft.seat)
    if game.has_open_resources:  # or leaving out what the seat lacks would betray its hand
        return replace(terms, gives=tuple(map(min, terms.gives, game[draft.seat].hand)))
    return terms


def may_add_gift(draft: Offer, kind: int) -> bool:
    """Supposing that the card is held."""
    return not draft.wants[kind] and sum(draft.gives) < MOST_OFFERED


def _has_room_for_wish(draft: Offer) -> bool:
    return sum(draft.wants) + draft.wants_any < MOST_OFFERED


def has_both_sides(draft: Offer) -> bool:
    return any(draft.gives) and (any(draft.wants) or draft.wants_any)


def _options(game: Position, draft: Offer) -> list[Option]:
    gives, hand = draft.gives, game[draft.seat].hand
    options = [GIVE[k] for k in KINDS if gives[k] < hand[k] and may_add_gift(draft, k)]
    if _has_room_for_wish(draft):
        options += [WANT[kind] for kind in KINDS if not gives[kind]]
    is_new = draft not in game.state.offered
    if has_both_sides(draft) and is_new and game.holds(draft.seat, gives):
        options.append(PROPOSE)
    return options


def _extras(game: Position, context: Drafting) -> tuple[Option, ...]:
    draft = context.draft
    extras = [KEEP[kind] for kind in KINDS if draft.gives[kind]]
    extras += [FORGO[kind] for kind in KINDS if draft.wants[kind]]
    if context.answering:
        return (*extras, COPY)
    if draft.wants_any or _has_room_for_wish(draft):
        extras.append(ANY_CARD)
    seats = [NOBODY, *(rival for rival in game.rivals(draft.seat) if game[rival].held)]
    return (*extras, *(address(seat) for seat in seats if seat != draft.to))

"""Why an action is not on offer, in words. On an onlooker's view it gives public reasons alone."""

from collections.abc import Iterator

from game.cattan import cards, moves
from game.cattan.box import BANK_RATE, CARD, CITY, COSTS, ROAD, VILLAGE, Cards, Item, lacking
from game.cattan.cards import Hindrance
from game.cattan.drafting import has_both_sides
from game.cattan.moves import Answering, Drafting, Topic
from game.cattan.position import Position
from game.cattan.state import Offer
from game.cattan.wording import cards_text, name_of
from game.core.moves import Verb
from game.core.questions import Barred, Question

_ROLL_FIRST = "Roll first."
FACE_DOWN = "Your hand lies face down: click Peek."
_NO_SITE: dict[Item, str] = {
    ROAD: "A road must lead on from your own road or building, and not through a rival's.",
    VILLAGE: "A village must touch your road, and be two edges or more from any building.",
    CITY: "A city replaces one of your villages.",
}
_HINDRANCES = {
    Hindrance.PLAYED: "Only one card may be played in a turn.",
    Hindrance.FRESH: "A card cannot be played if it was bought in this turn.",
    Hindrance.NO_DICE: "A Cultist needs this turn's dice: roll first.",
    Hindrance.NO_ROAD: "You have no road to place, or nowhere to place one.",
    Hindrance.EMPTY_BANK: "The bank is empty.",
}


def barred(game: Position, question: Question) -> list[Barred]:
    offered = [option.move for option in question.options]
    if question.topic is Topic.TURN:
        known = {move.verb for move in offered} | {each.verb for each in question.barred}
        ours = [each for each in _in_turn(game, question.seat) if each.verb not in known]
        return [*ours, *question.barred]
    context = question.context
    if isinstance(context, Drafting) and moves.Propose() not in offered:
        return [Barred(moves.PROPOSE, why_no_proposal(game, context.draft) or FACE_DOWN)]
    if isinstance(context, Answering) and not any(isinstance(m, moves.Accept) for m in offered):
        is_known = game.shows_hand(question.seat)
        return [Barred(moves.ACCEPT, why_no_acceptance(context.offer) if is_known else FACE_DOWN)]
    return []


def why_no_proposal(game: Position, draft: Offer) -> str:
    """Empty if this view knows of no reason."""
    if not has_both_sides(draft):
        return "Each side must give at least one card."
    if draft in game.state.offered:
        return "You have made this offer already."
    if game.shows_hand(draft.seat) and not game.holds(draft.seat, draft.gives):
        return not_held(draft.gives)
    return ""


def why_no_acceptance(offer: Offer) -> str:
    return "You do not hold what is asked for." if offer.wants_any else not_held(offer.wants)


def not_held(cards: Cards) -> str:
    return f"You do not hold {cards_text(cards)}."


def why_not(game: Position, seat: int, item: Item) -> str:
    """Why this cannot be built or bought, supposing that it cannot."""
    player, name = game[seat], name_of(game, item).lower()
    if not game.state.roll:
        return _ROLL_FIRST
    left = len(game.state.deck) if item == CARD else player.supply[item]
    if not left:
        return f"No {name} is left."
    if not game.shows_hand(seat):
        return FACE_DOWN
    lack = lacking(tuple(player.hand), COSTS[item])
    if any(lack):
        return f"A {name} costs {cards_text(COSTS[item])}; you lack {cards_text(lack)}."
    return _NO_SITE.get(item, "")


def _in_turn(game: Position, seat: int) -> Iterator[Barred]:
    """Every action, each with what would be the reason if it were not on offer."""
    for item in COSTS:
        yield Barred(Verb(str(item)), why_not(game, seat, item))
    yield Barred(moves.BANK, why_no_bank(game, seat))
    if game.trading:
        yield Barred(moves.TRADE, _why_no_trade(game, seat))
    for card in cards.PLAYABLE:
        if card in game[seat].cards and (hindrance := cards.hindrance(game, seat, card)):
            yield Barred(moves.Play(card).verb, _HINDRANCES[hindrance])


def why_no_play(game: Position, seat: int) -> str:
    """Empty unless the whole table knows that no development card can be played."""
    if not game[seat].cards:
        return "You hold no development card to play."
    hindrance = cards.public_hindrance(game, seat)
    return _HINDRANCES[hindrance] if hindrance else ""


def why_no_bank(game: Position, seat: int) -> str:
    if not game.state.roll:
        return _ROLL_FIRST
    if not game.shows_hand(seat):
        return FACE_DOWN
    return f"Needs {BANK_RATE} of a kind, or fewer with a harbour, and another kind in the bank."


def _why_no_trade(game: Position, seat: int) -> str:
    if not game.state.roll:
        return _ROLL_FIRST
    if seat != game.state.roller:
        return "A partner trades only with the bank."
    return "You have no cards to give."

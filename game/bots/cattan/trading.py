"""Trade with rivals: what to offer, and what to accept."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement

from game.bots.cattan.assessment import NEVER, Assessment, production
from game.cattan import moves
from game.cattan.box import COSTS, KINDS, lacking, single
from game.cattan.state import Offer
from game.core.moves import Cancel, Decline, Move

BOT_OFFERS = 3  # in a turn (CAT-46)
_NEXT_STEP, _PROPOSAL = 50.0, 20.0  # so a draft is finished before it is put to the table


@lru_cache(1)  # every option of a draft asks
def best_offer(bot: Assessment) -> Offer | None:
    if len(bot.state.offered) >= BOT_OFFERS or bot.to_go(bot.seat) <= 1:
        return None
    gains = {offer: bot.gain(offer.gives, offer.wants) for offer in _offers(bot)}
    worthwhile = [offer for offer, gain in gains.items() if gain > bot.weights.least_offer]
    return max(worthwhile, key=lambda offer: gains[offer] + _appeal(bot, offer), default=None)


def _offers(bot: Assessment) -> Iterator[Offer]:
    """For each card that a goal lacks. Once refused, it offers more, or something else."""
    hand, weights = tuple(bot.me.hand), bot.weights
    lacks = [lacking(hand, COSTS[item]) for item in bot.goals]
    near = [lack for lack in lacks if sum(lack) <= round(weights.most_lacking)]
    for get in KINDS:
        if bot.rivals_hold(get) <= 1 or not any(lack[get] for lack in near):
            continue
        wants, spare = single(get), [k for k in KINDS if hand[k] and k != get]
        refused = max((sum(o.gives) for o in bot.state.offered if o.wants == wants), default=0)
        fewest = max(1, refused) if weights.persistence >= 0.5 else refused + 1
        for size in range(fewest, round(weights.most_given) + 1):
            for cards in combinations_with_replacement(spare, size):
                offer = Offer(bot.seat, tuple(map(cards.count, KINDS)), wants)
                if bot.game.holds(bot.seat, offer.gives) and offer not in bot.state.offered:
                    yield offer


def _appeal(bot: Assessment, offer: Offer) -> float:
    """A rival likes more cards, and those that it does not collect."""
    weights, game = bot.weights, bot.game
    value = weights.sweetener * sum(offer.gives)
    if weights.rarity:
        for rival in game.rivals(bot.seat):
            pips = production(game, game.buildings(rival))
            if any(n and pips[kind] < 3 for kind, n in enumerate(offer.gives)):
                value += weights.rarity / 2
    return value + weights.supply * min(6, bot.rivals_hold(offer.wants.index(1))) / 2


def draft(bot: Assessment, move: Move) -> float:
    """It builds its best offer card by card, and never counters."""
    assert isinstance(bot.question.context, moves.Drafting)
    goal, so_far = best_offer(bot), bot.question.context.draft
    if goal is None or bot.question.context.answering:
        return _NEXT_STEP if isinstance(move, Cancel | Decline) else 0.0
    match move:
        case moves.Give(kind):
            return _NEXT_STEP if so_far.gives[kind] < goal.gives[kind] else NEVER
        case moves.Want(kind):
            return _NEXT_STEP if so_far.wants[kind] < goal.wants[kind] else NEVER
        case moves.Propose():
            return _PROPOSAL
    return 0.0


def _deal_worth(bot: Assessment, offer: Offer) -> float:
    """Of another seat's offer. It does not feed a rival who is near the win."""
    theirs = bot.points[offer.seat]
    if bot.is_dangerous(offer.seat):
        return NEVER
    envy = bot.weights.envy * max(0, theirs - bot.points[bot.seat])
    return bot.gain(offer.wants, offer.gives) - bot.weights.least_deal - envy


def respond(bot: Assessment, move: Move) -> float:
    assert isinstance(bot.question.context, moves.Answering)
    if isinstance(move, moves.Accept):
        offer = bot.question.context.offer
        terms = offer.terms_of(bot.seat, move.named)
        return _deal_worth(bot, terms.terms_of(offer.seat))
    return 0.0 if isinstance(move, Decline) else NEVER


def deal(bot: Assessment, move: Move) -> float:
    return _deal_worth(bot, move.offer) + 1 if isinstance(move, moves.Deal) else 0.0

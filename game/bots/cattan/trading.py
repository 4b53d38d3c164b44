"""Trade with rivals: what to offer, and what to accept."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement

from game.bots.cattan.sight import NEVER, Sight, production
from game.cattan import trade
from game.cattan.state import COSTS, KINDS, Offer
from game.cattan.table import single
from game.core.decisions import Option


@lru_cache(1)  # every option of a draft asks
def best_offer(sight: Sight) -> Offer | None:
    if len(sight.state.offered) >= trade.BOT_OFFERS or sight.points[sight.seat] >= 9:
        return None
    gains = {offer: sight.gain(offer.gives, offer.wants) for offer in _offers(sight)}
    worthwhile = [offer for offer, gain in gains.items() if gain > sight.weights.least_offer]
    return max(worthwhile, key=lambda offer: gains[offer] + _appeal(sight, offer), default=None)


def _offers(sight: Sight) -> Iterator[Offer]:
    """For each card that a goal lacks. Once refused, it offers more, or something else."""
    hand, weights = sight.me.hand, sight.weights
    lacks = [[max(0, n - has) for n, has in zip(COSTS[item], hand)] for item in sight.goals]
    near = [lack for lack in lacks if sum(lack) <= round(weights.most_lacking)]
    for get in (k for k in KINDS if sight.rivals_hold(k) > 1 and any(lack[k] for lack in near)):
        wants, spare = tuple(single(get)), [k for k in KINDS if hand[k] and k != get]
        refused = max((sum(o.gives) for o in sight.state.offered if o.wants == wants), default=0)
        for size in range(
            max(1, refused + (weights.persistence < 0.5)), round(weights.most_given) + 1
        ):
            for cards in combinations_with_replacement(spare, size):
                offer = Offer(sight.seat, tuple(map(cards.count, KINDS)), wants)
                if sight.game.holds(sight.seat, offer.gives) and offer not in sight.state.offered:
                    yield offer


def _appeal(sight: Sight, offer: Offer) -> float:
    """A rival likes more cards, and those that it does not collect."""
    weights, game = sight.weights, sight.game
    value = weights.sweetener * sum(offer.gives)
    for rival in game.rivals(sight.seat) if weights.rarity else ():
        pips = production(game, game.buildings(rival))
        value += weights.rarity * any(n and pips[k] < 3 for k, n in enumerate(offer.gives)) / 2
    return value + weights.supply * min(6, sight.rivals_hold(offer.wants.index(1))) / 2


def draft(sight: Sight, option: Option) -> float:
    """Offer a card you can spare for one that you lack."""
    goal, so_far = best_offer(sight), sight.state.offer
    if goal is None or so_far is None or sight.decision.facts:
        return 50.0 * (option.id == "cancel")
    if option.facts is None:
        return 20.0 * (option.id == "done")
    side, kind = option.facts
    wanted, has = (goal.gives, so_far.gives) if side == "Give" else (goal.wants, so_far.wants)
    return 50.0 if has[kind] < wanted[kind] else NEVER


def _deal_worth(sight: Sight, offer: Offer) -> float:
    """Of another seat's offer. It does not feed a rival who is near the win."""
    theirs = sight.points[offer.seat]
    if theirs >= 8:
        return NEVER
    envy = sight.weights.envy * max(0, theirs - sight.points[sight.seat])
    return sight.gain(offer.wants, offer.gives) - sight.weights.least_deal - envy


def respond(sight: Sight, option: Option) -> float:
    """Trade when it helps you, and the other is not near the win."""
    return {"accept": _deal_worth(sight, sight.decision.facts), "no": 0.0}.get(option.id, NEVER)


def deal(sight: Sight, option: Option) -> float:
    """That deal helps you most, and your rival least."""
    return 0.0 if option.facts is None else _deal_worth(sight, option.facts) + 1

"""Trade with rivals: what to offer, and what to accept."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement

from game.bots.cattan.assessment import NEVER, Assessment, production
from game.cattan import trade
from game.cattan.state import COSTS, KINDS, Offer
from game.cattan.table import single
from game.core.decisions import Option


@lru_cache(1)  # every option of a draft asks
def best_offer(bot: Assessment) -> Offer | None:
    if len(bot.state.offered) >= trade.BOT_OFFERS or bot.points[bot.seat] >= 9:
        return None
    gains = {offer: bot.gain(offer.gives, offer.wants) for offer in _offers(bot)}
    worthwhile = [offer for offer, gain in gains.items() if gain > bot.weights.least_offer]
    return max(worthwhile, key=lambda offer: gains[offer] + _appeal(bot, offer), default=None)


def _offers(bot: Assessment) -> Iterator[Offer]:
    """For each card that a goal lacks. Once refused, it offers more, or something else."""
    hand, weights = bot.me.hand, bot.weights
    lacks = [[max(0, n - has) for n, has in zip(COSTS[item], hand)] for item in bot.goals]
    near = [lack for lack in lacks if sum(lack) <= round(weights.most_lacking)]
    for get in (k for k in KINDS if bot.rivals_hold(k) > 1 and any(lack[k] for lack in near)):
        wants, spare = tuple(single(get)), [k for k in KINDS if hand[k] and k != get]
        refused = max((sum(o.gives) for o in bot.state.offered if o.wants == wants), default=0)
        for size in range(
            max(1, refused + (weights.persistence < 0.5)), round(weights.most_given) + 1
        ):
            for cards in combinations_with_replacement(spare, size):
                offer = Offer(bot.seat, tuple(map(cards.count, KINDS)), wants)
                if bot.game.holds(bot.seat, offer.gives) and offer not in bot.state.offered:
                    yield offer


def _appeal(bot: Assessment, offer: Offer) -> float:
    """A rival likes more cards, and those that it does not collect."""
    weights, game = bot.weights, bot.game
    value = weights.sweetener * sum(offer.gives)
    for rival in game.rivals(bot.seat) if weights.rarity else ():
        pips = production(game, game.buildings(rival))
        value += weights.rarity * any(n and pips[k] < 3 for k, n in enumerate(offer.gives)) / 2
    return value + weights.supply * min(6, bot.rivals_hold(offer.wants.index(1))) / 2


def draft(bot: Assessment, option: Option) -> float:
    """Offer a card you can spare for one that you lack."""
    goal, so_far = best_offer(bot), bot.state.offer
    if goal is None or so_far is None or bot.decision.facts:
        return 50.0 * (option.id == "cancel")
    if option.facts is None:
        return 20.0 * (option.id == "done")
    side, kind = option.facts
    wanted, has = (goal.gives, so_far.gives) if side == "Give" else (goal.wants, so_far.wants)
    return 50.0 if has[kind] < wanted[kind] else NEVER


def _deal_worth(bot: Assessment, offer: Offer) -> float:
    """Of another seat's offer. It does not feed a rival who is near the win."""
    theirs = bot.points[offer.seat]
    if theirs >= 8:
        return NEVER
    envy = bot.weights.envy * max(0, theirs - bot.points[bot.seat])
    return bot.gain(offer.wants, offer.gives) - bot.weights.least_deal - envy


def respond(bot: Assessment, option: Option) -> float:
    """Trade when it helps you, and the other is not near the win."""
    return {"accept": _deal_worth(bot, bot.decision.facts), "no": 0.0}.get(option.id, NEVER)


def deal(bot: Assessment, option: Option) -> float:
    """That deal helps you most, and your rival least."""
    return 0.0 if option.facts is None else _deal_worth(bot, option.facts) + 1

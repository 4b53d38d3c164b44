"""A score for each kind of question. A docstring is the reason that Hint shows."""

from collections.abc import Callable

from game.bots.cattan import harm, trading
from game.bots.cattan.assessment import NEVER, Assessment, production
from game.cattan import cthulhu, longest_road, trade, turns
from game.cattan import state as box
from game.cattan.state import CARD, CITY, COSTS, KINDS, ROAD, VILLAGE
from game.cattan.table import single
from game.core.decisions import Option

NOTHING = (0,) * 5
TURN_REASONS = {
    ROAD: "It leads towards a good place for a village, or towards the Longest Road.",
    VILLAGE: "A village is a point, and collects from three more tiles.",
    CITY: "A city is a point, and doubles what that corner collects.",
    CARD: "These cards are not needed for anything better.",
    trade.BANK: "It gets you the card that you lack.",
    turns.TRADE: "A rival may swap a card that you lack for one you can spare.",
    turns.PLAY: "The card does more good now than in your hand.",
}


def settle(bot: Assessment, option: Option) -> float:
    """It has the best numbers for the resources that you lack."""
    corner, weight = option.facts[2], bot.weights.elbow_room
    return 2 * bot.site(corner) + (weight and weight * bot.elbow_room(corner) / 5)


def road(bot: Assessment, option: Option) -> float:
    """It leads towards a good place for a village."""
    edge, state = option.facts[2], bot.state
    links = bot.game.island.links
    ends = [
        sum(state.roads[e] == bot.seat for e, _ in links[c]) for c in bot.game.island.ends[edge]
    ]
    value = bot.leads.get(edge, 0) * 0.5 + 6 * (bot.wants_longest_road and 1 in ends)
    if weight := bot.weights.lengthening:
        value += weight * bot.lengthening(edge) * (1 + 2 * bot.wants_longest_road)
    return value


def _seizes(bot: Assessment, edge: int) -> bool:
    """Whether a road there takes the Longest Road."""
    state = bot.state
    best = max(longest_road.LEAST - 1, *(player.length for player in state.players))
    return state.longest_road != bot.seat and bot.me.length + bot.lengthening(edge) > best


def turn(bot: Assessment, option: Option) -> float:
    if option.facts is None:
        return 0.0
    what, which, where = option.facts
    crowded = bot.weights.crowded * (bot.game.classic and bot.me.held > 7)
    if what in (VILLAGE, CITY):
        return 14 + (bot.site(where) if what == VILLAGE else sum(production(bot.game, [where])))
    if what == trade.BANK:
        gain = bot.gain(single(which, bot.game.rates(bot.seat)[which]), single(where))
        return _bank(bot, which, where) or min(-0.1, gain) + 0.83 * crowded
    if what == turns.TRADE:
        return 9.0 if trading.best_offer(bot) else NEVER
    if what == turns.PLAY:
        return _play(bot, which)
    spare = bot.goals.get(what, -1) + bot.gain(COSTS[what], NOTHING) + bot.weights.spending
    spare += crowded
    if what == ROAD and bot.weights.seizing and _seizes(bot, where):
        return spare + bot.weights.seizing * bot.points[bot.seat]
    if what == ROAD:
        return min(spare, 4) + 0.3 * road(bot, option) if what in bot.goals else 1.33 * crowded - 3
    return spare


def _bank(bot: Assessment, give: int, get: int) -> float:
    """Worth it if it is a step in a chain of bank trades that pays for a goal in this turn."""
    hand, rates, best = bot.me.hand, bot.game.rates(bot.seat), 0.0
    for item, worth in bot.goals.items():
        cost = COSTS[item]
        lack = sum(max(0, cost[k] - hand[k]) for k in KINDS)
        swaps = [max(0, hand[k] - cost[k]) // rates[k] for k in KINDS]
        better = bot.worth_now - 0.6 * bot.me.held
        patient = worth * bot.weights.patience < better and bot.me.held < 8
        if hand[get] < cost[get] and swaps[give] and sum(swaps) >= lack and not patient:
            best = max(best, worth / 3 + 0.1 * hand[give] - 0.2 * rates[give])
    return best


def _play(bot: Assessment, card: str) -> float:
    game, state, seat = bot.game, bot.state, bot.seat
    if card == box.KNIGHT and game.classic:
        blocked = state.robber >= 0 and harm.blocking(bot, state.robber) < 0
        return 12.0 if blocked or state.roll else -1.0
    if not state.roll:
        return -5.0
    if card == box.KNIGHT:
        points = cthulhu.destruction_points(game, seat)
        homeless = not game.buildings(seat)
        return (
            max(harm.awakening(bot, t, points, homeless) for t in cthulhu.legal_tiles(game, points))
            - 1
        )
    if card == box.MONOPOLY:
        return max(bot.rivals_hold(kind) for kind in KINDS) * 3 - bot.weights.monopoly
    return 10.0


def discard(bot: Assessment, option: Option) -> float:
    """You can best spare that card."""
    return bot.gain(single(option.facts), NOTHING) + 0.1 * bot.me.hand[int(option.facts)]


def plenty(bot: Assessment, option: Option) -> float:
    """It brings you nearest to your next building."""
    return bot.gain(NOTHING, single(option.facts))


def monopoly(bot: Assessment, option: Option) -> float:
    """The bank shows that your rivals hold the most of it."""
    return 2 * bot.rivals_hold(option.facts) + 0.3 * plenty(bot, option)


def robber(bot: Assessment, option: Option) -> float:
    """It blocks the most of your leading rivals' production, and none of yours."""
    return harm.blocking(bot, option.facts[2])


def steal(bot: Assessment, option: Option) -> float:
    """Rob the leader."""
    game, rival = bot.game, int(option.facts)
    theirs = production(game, game.buildings(rival))
    wanted = sum(pips for pips, own in zip(theirs, bot.pips) if own < 4) / max(1, sum(theirs))
    return bot.points[rival] * 2 + 4 * bot.weights.pickings * wanted


def splinter(bot: Assessment, option: Option) -> float:
    """The village does least harm with the player who trails."""
    return -2 * bot.points[int(option.facts)]


def awaken(bot: Assessment, option: Option) -> float:
    """It does the least harm, except to a rival near the win: if the island falls, you lose too."""
    return harm.awakening(bot, option.facts[2], *bot.decision.facts)


def destroy(bot: Assessment, option: Option) -> float:
    """Spare villages, above all a last one, unless their owner is near the win."""
    return harm.piece(bot, *option.facts[1:])


BY_TOPIC: dict[str, Callable[[Assessment, Option], float]] = {
    **{
        f.__name__: f
        for f in (settle, road, turn, trading.respond, trading.deal, discard, plenty, monopoly)
    },
    **{f.__name__: f for f in (robber, steal, splinter, destroy)},
    "trade": trading.draft,
    "cthulhu": awaken,
}

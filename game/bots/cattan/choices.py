"""A score for each move, by the kind of question."""

from collections.abc import Callable

from game.bots.cattan import harm, trading
from game.bots.cattan.assessment import NEVER, Assessment, production
from game.cattan import cthulhu, moves
from game.cattan.box import (
    CARD,
    CITY,
    COSTS,
    KINDS,
    LEAST_ROAD,
    NO_CARDS,
    ROAD,
    SAFE_HAND,
    Card,
    Item,
    lacking,
    single,
)
from game.cattan.moves import Topic
from game.cattan.state import NOWHERE
from game.core.moves import Move
from game.core.questions import AnyTopic

_BUILDING = 14  # more than anything else, since it is a point
_OFFER = 9.0
_PROGRESS_CARD = 10.0  # Road Building or Year of Plenty
_KNIGHT = 12.0


def _settle(bot: Assessment, move: Move) -> float:
    assert isinstance(move, moves.Build)
    value = 2 * bot.site(move.site.index)
    if bot.weights.elbow_room:
        value += bot.weights.elbow_room * bot.elbow_room(move.site.index) / 5
    return value


def _free_road(bot: Assessment, move: Move) -> float:
    assert isinstance(move, moves.Build)
    return _road(bot, move.site.index)


def _road(bot: Assessment, edge: int) -> float:
    value = bot.leads.get(edge, 0) * 0.5
    if bot.wants_longest_road and 1 in map(bot.roads_at, bot.game.island.ends[edge]):
        value += 6  # it goes on from the end of a chain
    if bot.weights.lengthening:
        keenness = 3 if bot.wants_longest_road else 1
        value += bot.weights.lengthening * bot.lengthening(edge) * keenness
    return value


def _turn(bot: Assessment, move: Move) -> float:
    match move:
        case moves.Build(piece, site):
            if piece is ROAD:
                return _paid_road(bot, site.index)
            if piece is CITY:
                return _BUILDING + sum(production(bot.game, [site.index]))
            return _BUILDING + bot.site(site.index)
        case moves.BankTrade(rate, give, get):
            gain = bot.gain(single(give, rate), single(get))
            return _bank(bot, give, get) or min(-0.1, gain) + 0.83 * bot.crowding
        case moves.Buy():
            return _spending(bot, CARD)
        case moves.Draft():
            return _OFFER if trading.best_offer(bot) else NEVER
        case moves.Play(card):
            return _play(bot, card)
    return 0.0


def _spending(bot: Assessment, item: Item) -> float:
    """The worth of having it, less that of the cards."""
    value = bot.goals.get(item, -1) + bot.gain(COSTS[item], NO_CARDS) + bot.weights.spending
    return value + bot.crowding


def _paid_road(bot: Assessment, edge: int) -> float:
    if bot.weights.seizing and _seizes(bot, edge):
        return _spending(bot, ROAD) + bot.weights.seizing * bot.points[bot.seat]
    if ROAD in bot.goals:
        return min(_spending(bot, ROAD), 4) + 0.3 * _road(bot, edge)
    return 1.33 * bot.crowding - 3


def _seizes(bot: Assessment, edge: int) -> bool:
    """Whether a road there takes the Longest Road."""
    state = bot.state
    best = max(LEAST_ROAD - 1, *(player.length for player in state.players))
    return state.longest_road != bot.seat and bot.me.length + bot.lengthening(edge) > best


def _bank(bot: Assessment, give: int, get: int) -> float:
    """Worth it if it is a step in a chain of bank trades that pays for a goal in this turn."""
    hand, rates, best = tuple(bot.me.hand), bot.game.rates(bot.seat), 0.0
    for item, worth in bot.goals.items():
        lack = lacking(hand, COSTS[item])
        swaps = [max(0, hand[k] - COSTS[item][k]) // rates[k] for k in KINDS]
        better = bot.worth_now - 0.6 * bot.me.held
        patient = worth * bot.weights.patience < better and bot.me.held <= SAFE_HAND
        if lack[get] and swaps[give] and sum(swaps) >= sum(lack) and not patient:
            best = max(best, worth / 3 + 0.1 * hand[give] - 0.2 * rates[give])
    return best


def _play(bot: Assessment, card: Card) -> float:
    game, state = bot.game, bot.state
    if card is Card.KNIGHT and game.classic:
        blocked = state.robber != NOWHERE and harm.blocking(bot, state.robber) < 0
        return _KNIGHT if blocked or state.roll else -1.0
    if not state.roll:
        return -5.0
    if card is Card.KNIGHT:
        awakening = cthulhu.awakening_of(game, bot.seat)
        tiles = cthulhu.legal_tiles(game, awakening.points)
        return max(harm.awakening(bot, tile, awakening) for tile in tiles) - 1
    if card is Card.MONOPOLY:
        return max(bot.rivals_hold(kind) for kind in KINDS) * 3 - bot.weights.monopoly
    return _PROGRESS_CARD


def _discard(bot: Assessment, move: Move) -> float:
    assert isinstance(move, moves.Discard)
    return bot.gain(single(move.kind), NO_CARDS) + 0.1 * bot.me.hand[move.kind]


def _resource(bot: Assessment, move: Move) -> float:
    assert isinstance(move, moves.NameResource)
    gain = bot.gain(NO_CARDS, single(move.kind))
    if bot.question.about == Card.MONOPOLY:
        return 2 * bot.rivals_hold(move.kind) + 0.3 * gain
    return gain


def _rival(bot: Assessment, move: Move) -> float:
    if isinstance(move, moves.Splinter):
        return -2 * bot.points[move.heir]
    assert isinstance(move, moves.Rob)
    theirs = production(bot.game, bot.game.buildings(move.victim))
    wanted = sum(pips for pips, own in zip(theirs, bot.pips) if own < 4) / max(1, sum(theirs))
    return bot.points[move.victim] * 2 + 4 * bot.weights.pickings * wanted


def _robber(bot: Assessment, move: Move) -> float:
    assert isinstance(move, moves.MoveRobber)
    return harm.blocking(bot, move.tile.index)


def _awaken(bot: Assessment, move: Move) -> float:
    assert isinstance(move, moves.Awaken) and isinstance(bot.question.context, moves.Awakening)
    return harm.awakening(bot, move.tile.index, bot.question.context)


def _destroy(bot: Assessment, move: Move) -> float:
    assert isinstance(move, moves.Destroy)
    return harm.destruction(bot, move.site)


BY_TOPIC: dict[AnyTopic, Callable[[Assessment, Move], float]] = {
    Topic.SETTLE: _settle,
    Topic.ROAD: _free_road,
    Topic.TURN: _turn,
    Topic.DRAFT: trading.draft,
    Topic.RESPOND: trading.respond,
    Topic.DEAL: trading.deal,
    Topic.RESOURCE: _resource,
    Topic.RIVAL: _rival,
    Topic.DISCARD: _discard,
    Topic.ROBBER: _robber,
    Topic.CTHULHU: _awaken,
    Topic.DESTROY: _destroy,
}

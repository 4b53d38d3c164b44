"""A score for each kind of question. A docstring is the reason that Hint shows."""

from collections.abc import Callable

from game.bots.cattan import harm, trading
from game.bots.cattan.sight import NEVER, Sight, production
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


def settle(sight: Sight, option: Option) -> float:
    """It has the best numbers for the resources that you lack."""
    corner, weight = option.facts[2], sight.weights.elbow_room
    return 2 * sight.site(corner) + (weight and weight * sight.elbow_room(corner) / 5)


def road(sight: Sight, option: Option) -> float:
    """It leads towards a good place for a village."""
    edge, state = option.facts[2], sight.state
    links = sight.game.island.links
    ends = [
        sum(state.roads[e] == sight.seat for e, _ in links[c]) for c in sight.game.island.ends[edge]
    ]
    value = sight.leads.get(edge, 0) * 0.5 + 6 * (sight.wants_longest_road and 1 in ends)
    if weight := sight.weights.lengthening:
        value += weight * sight.lengthening(edge) * (1 + 2 * sight.wants_longest_road)
    return value


def _seizes(sight: Sight, edge: int) -> bool:
    """Whether a road there takes the Longest Road."""
    state = sight.state
    best = max(longest_road.LEAST - 1, *(player.length for player in state.players))
    return state.longest_road != sight.seat and sight.me.length + sight.lengthening(edge) > best


def turn(sight: Sight, option: Option) -> float:
    if option.facts is None:
        return 0.0
    what, which, where = option.facts
    crowded = sight.weights.crowded * (sight.game.classic and sight.me.held > 7)
    if what in (VILLAGE, CITY):
        return 14 + (sight.site(where) if what == VILLAGE else sum(production(sight.game, [where])))
    if what == trade.BANK:
        gain = sight.gain(single(which, sight.game.rates(sight.seat)[which]), single(where))
        return _bank(sight, which, where) or min(-0.1, gain) + 0.83 * crowded
    if what == turns.TRADE:
        return 9.0 if trading.best_offer(sight) else NEVER
    if what == turns.PLAY:
        return _play(sight, which)
    spare = sight.goals.get(what, -1) + sight.gain(COSTS[what], NOTHING) + sight.weights.spending
    spare += crowded
    if what == ROAD and sight.weights.seizing and _seizes(sight, where):
        return spare + sight.weights.seizing * sight.points[sight.seat]
    if what == ROAD:
        return (
            min(spare, 4) + 0.3 * road(sight, option) if what in sight.goals else 1.33 * crowded - 3
        )
    return spare


def _bank(sight: Sight, give: int, get: int) -> float:
    """Worth it if it is a step in a chain of bank trades that pays for a goal in this turn."""
    hand, rates, best = sight.me.hand, sight.game.rates(sight.seat), 0.0
    for item, worth in sight.goals.items():
        cost = COSTS[item]
        lack = sum(max(0, cost[k] - hand[k]) for k in KINDS)
        swaps = [max(0, hand[k] - cost[k]) // rates[k] for k in KINDS]
        better = sight.worth_now - 0.6 * sight.me.held
        patient = worth * sight.weights.patience < better and sight.me.held < 8
        if hand[get] < cost[get] and swaps[give] and sum(swaps) >= lack and not patient:
            best = max(best, worth / 3 + 0.1 * hand[give] - 0.2 * rates[give])
    return best


def _play(sight: Sight, card: str) -> float:
    game, state, seat = sight.game, sight.state, sight.seat
    if card == box.KNIGHT and game.classic:
        blocked = state.robber >= 0 and harm.blocking(sight, state.robber) < 0
        return 12.0 if blocked or state.roll else -1.0
    if not state.roll:
        return -5.0
    if card == box.KNIGHT:
        points = cthulhu.destruction_points(game, seat)
        homeless = not game.buildings(seat)
        return (
            max(
                harm.awakening(sight, t, points, homeless)
                for t in cthulhu.legal_tiles(game, points)
            )
            - 1
        )
    if card == box.MONOPOLY:
        return max(sight.rivals_hold(kind) for kind in KINDS) * 3 - sight.weights.monopoly
    return 10.0


def discard(sight: Sight, option: Option) -> float:
    """You can best spare that card."""
    return sight.gain(single(option.facts), NOTHING) + 0.1 * sight.me.hand[int(option.facts)]


def plenty(sight: Sight, option: Option) -> float:
    """It brings you nearest to your next building."""
    return sight.gain(NOTHING, single(option.facts))


def monopoly(sight: Sight, option: Option) -> float:
    """The bank shows that your rivals hold the most of it."""
    return 2 * sight.rivals_hold(option.facts) + 0.3 * plenty(sight, option)


def robber(sight: Sight, option: Option) -> float:
    """It blocks the most of your leading rivals' production, and none of yours."""
    return harm.blocking(sight, option.facts[2])


def steal(sight: Sight, option: Option) -> float:
    """Rob the leader."""
    game, rival = sight.game, int(option.facts)
    theirs = production(game, game.buildings(rival))
    wanted = sum(pips for pips, own in zip(theirs, sight.pips) if own < 4) / max(1, sum(theirs))
    return sight.points[rival] * 2 + 4 * sight.weights.pickings * wanted


def splinter(sight: Sight, option: Option) -> float:
    """The village does least harm with the player who trails."""
    return -2 * sight.points[int(option.facts)]


def awaken(sight: Sight, option: Option) -> float:
    """It does the least harm, except to a rival near the win: if the island falls, you lose too."""
    return harm.awakening(sight, option.facts[2], *sight.decision.facts)


def destroy(sight: Sight, option: Option) -> float:
    """Spare villages, above all a last one, unless their owner is near the win."""
    return harm.piece(sight, *option.facts[1:])


BY_TOPIC: dict[str, Callable[[Sight, Option], float]] = {
    **{
        f.__name__: f
        for f in (settle, road, turn, trading.respond, trading.deal, discard, plenty, monopoly)
    },
    **{f.__name__: f for f in (robber, steal, splinter, destroy)},
    "trade": trading.draft,
    "cthulhu": awaken,
}

"""Where to do harm. Cthulhu's win is the bot's own loss, so it does little until it must."""

from game.bots.cattan.assessment import Assessment
from game.cattan.state import NOBODY, PIPS

DANGEROUS = 7  # points at which a rival is worth hurting


def _spite(bot: Assessment, owner: int) -> float:
    if owner == bot.seat:
        return -2.5
    lead = bot.points[owner] - bot.points[bot.seat]
    return (
        0.6 + 0.2 * lead
        if bot.points[owner] >= DANGEROUS + 1 and lead >= 0
        else -0.6 + 0.04 * bot.points[owner]
    )


def piece(bot: Assessment, kind: str, place: int, lost: int = 0) -> float:
    """The worth of one point spent there, when its owner has `lost` buildings already."""
    state = bot.state
    if kind == "edge":
        return _spite(bot, state.roads[place])
    owner = state.owners[place]
    left = len(bot.game.buildings(owner)) - lost
    ruin = 0 if state.sizes[place] == 2 else 30 if left <= 1 else 5 * (left == 2)
    return 5 * _spite(bot, owner) - ruin


def blocking(bot: Assessment, tile: int) -> float:
    state, value = bot.state, 0.0
    for corner in bot.game.board.tiles[tile].corners:
        if (owner := state.owners[corner]) != NOBODY:
            own, weights = owner == bot.seat, bot.weights
            threat = -3.0 if own else (bot.points[owner] / 5) ** abs(weights.leader)
            value += threat * state.sizes[corner] * PIPS[state.numbers[tile]]
            value += weights.theft * (not own and bot.game[owner].held > 0)
    return value


def awakening(bot: Assessment, tile: int, points: int, deluge: bool) -> float:
    state, hexagon = bot.state, bot.game.board.tiles[tile]
    hits = [piece(bot, "edge", edge) for edge in hexagon.edges if state.roads[edge] != NOBODY]
    owners: list[int] = []
    for corner in (corner for corner in hexagon.corners if state.sizes[corner]):
        hits += [piece(bot, "corner", corner, owners.count(state.owners[corner]))] * state.sizes[
            corner
        ]
        owners.append(state.owners[corner])
    flood = deluge * (PIPS[state.numbers[tile]] * (1 + len(owners)) + 3 * len(owners))
    return sum(sorted(hits, reverse=True)[:points]) + 0.04 * blocking(bot, tile) - flood

"""Where to do harm. Cthulhu's win is the bot's own loss, so it does little until it must."""

from game.bots.cattan.sight import Sight
from game.cattan.state import NOBODY, PIPS

DANGEROUS = 7  # points at which a rival is worth hurting


def _spite(sight: Sight, owner: int) -> float:
    if owner == sight.seat:
        return -2.5
    lead = sight.points[owner] - sight.points[sight.seat]
    return (
        0.6 + 0.2 * lead
        if sight.points[owner] >= DANGEROUS + 1 and lead >= 0
        else -0.6 + 0.04 * sight.points[owner]
    )


def piece(sight: Sight, kind: str, place: int, lost: int = 0) -> float:
    """The worth of one point spent there, when its owner has `lost` buildings already."""
    state = sight.state
    if kind == "edge":
        return _spite(sight, state.roads[place])
    owner = state.owners[place]
    left = len(sight.game.buildings(owner)) - lost
    ruin = 0 if state.sizes[place] == 2 else 30 if left <= 1 else 5 * (left == 2)
    return 5 * _spite(sight, owner) - ruin


def blocking(sight: Sight, tile: int) -> float:
    state, value = sight.state, 0.0
    for corner in sight.game.board.tiles[tile].corners:
        if (owner := state.owners[corner]) != NOBODY:
            own, weights = owner == sight.seat, sight.weights
            threat = -3.0 if own else (sight.points[owner] / 5) ** abs(weights.leader)
            value += threat * state.sizes[corner] * PIPS[state.numbers[tile]]
            value += weights.theft * (not own and sight.game[owner].held > 0)
    return value


def awakening(sight: Sight, tile: int, points: int, deluge: bool) -> float:
    state, hexagon = sight.state, sight.game.board.tiles[tile]
    hits = [piece(sight, "edge", edge) for edge in hexagon.edges if state.roads[edge] != NOBODY]
    owners: list[int] = []
    for corner in (corner for corner in hexagon.corners if state.sizes[corner]):
        hits += [piece(sight, "corner", corner, owners.count(state.owners[corner]))] * state.sizes[
            corner
        ]
        owners.append(state.owners[corner])
    flood = deluge * (PIPS[state.numbers[tile]] * (1 + len(owners)) + 3 * len(owners))
    return sum(sorted(hits, reverse=True)[:points]) + 0.04 * blocking(sight, tile) - flood

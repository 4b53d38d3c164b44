"""Where to do harm. Cthulhu's win is the bot's own loss, so it does little until it must."""

from game.bots.cattan.assessment import Assessment
from game.cattan.box import PIPS, ROAD, VILLAGE
from game.cattan.moves import Awakening
from game.cattan.targets import Edge, Site
from game.core.data import NOBODY

_BUILDING = 5  # times as much as a road
_LAST_VILLAGE, _LAST_BUT_ONE = 30, 5  # a player with no building brings the deluge


def _spite(bot: Assessment, owner: int) -> float:
    """The worth of taking a road from this seat."""
    if owner == bot.seat:
        return -2.5
    lead = bot.points[owner] - bot.points[bot.seat]
    if bot.is_dangerous(owner) and lead >= 0:
        return 0.6 + 0.2 * lead
    return -0.6 + 0.04 * bot.points[owner]


def destruction(bot: Assessment, site: Site, lost: int = 0) -> float:
    """The worth of one point spent there, when its owner has `lost` buildings already."""
    owner, piece = bot.game.owner_at(site), bot.game.piece_at(site)
    if piece is ROAD:
        return _spite(bot, owner)
    value, left = _BUILDING * _spite(bot, owner), len(bot.game.buildings(owner)) - lost
    if piece is VILLAGE and left <= 1:
        return value - _LAST_VILLAGE
    if piece is VILLAGE and left == 2:
        return value - _LAST_BUT_ONE
    return value


def blocking(bot: Assessment, tile: int) -> float:
    state, value = bot.state, 0.0
    for corner in bot.game.board.tiles[tile].corners:
        owner = state.owners[corner]
        if owner == NOBODY:
            continue
        threat = -3.0 if owner == bot.seat else (bot.points[owner] / 5) ** abs(bot.weights.leader)
        value += threat * state.sizes[corner] * PIPS[state.numbers[tile]]
        if owner != bot.seat and bot.game[owner].held:
            value += bot.weights.theft
    return value


def awakening(bot: Assessment, tile: int, terms: Awakening) -> float:
    state, hits, owners = bot.state, list[float](), list[int]()
    for site in bot.game.pieces_round(tile):
        if isinstance(site, Edge):
            hits.append(destruction(bot, site))
            continue
        owner = state.owners[site.index]
        hits += [destruction(bot, site, owners.count(owner))] * state.sizes[site.index]
        owners.append(owner)
    value = sum(sorted(hits, reverse=True)[: terms.points]) + 0.04 * blocking(bot, tile)
    if terms.deluge:
        value -= PIPS[state.numbers[tile]] * (1 + len(owners)) + 3 * len(owners)
    return value

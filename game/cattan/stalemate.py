"""A classic game that nobody can win any more (CAT-65).

Every estimate here errs towards hope, so that no game is ended that could still be won.
"""

from game.cattan import longest_road
from game.cattan.state import (
    CARD,
    CITY,
    COSTS,
    KINDS,
    KNIGHT,
    NOBODY,
    POINTS_TO_WIN,
    ROAD,
    ROAD_BUILDING,
    VICTORY_POINT,
    VILLAGE,
    YEAR_OF_PLENTY,
)
from game.cattan.table import Table
from game.core.game import STALLED

ROUNDS = 5  # from one check to the next: each takes about as long as a turn of random bots
_FEW_EDGES = 20  # the longest chain through more would be slow to find


def check(game: Table) -> None:
    if not game.classic or len(game.state.graph) % ROUNDS:
        return
    payable = _payable(game)
    if not any(_could_win(game, seat, payable) for seat in game.seats):
        text = f"Nobody can reach {POINTS_TO_WIN} points any more, so nobody wins."
        raise game.end((), STALLED, text)


def _could_win(game: Table, seat: int, payable: list[str]) -> bool:
    state, player = game.state, game[seat]
    cards = player.cards + state.deck if CARD in payable else player.cards
    points = cards.count(VICTORY_POINT)
    rival_army = 2 if state.largest_army == NOBODY else game[state.largest_army].knights
    if state.largest_army == seat or player.knights + cards.count(KNIGHT) > rival_army:
        points += 2
    sizes = [state.sizes[corner] for corner in game.buildings(seat)]
    upgrades = player.supply[CITY] if CITY in payable else 0

    def built(new_villages: int) -> int:
        return sum(sizes) + new_villages + min(upgrades, sizes.count(1) + new_villages)

    if points + built(0) >= POINTS_TO_WIN:
        return True
    roads = player.supply[ROAD]
    if ROAD not in payable:
        roads = min(roads, 2 * cards.count(ROAD_BUILDING))
    corners, edges = _reach(game, seat, roads)
    sites = _most_sites(game, corners) if VILLAGE in payable else 0
    points += built(min(sites, player.supply[VILLAGE] + upgrades))
    if points >= POINTS_TO_WIN:
        return True
    if points + 2 < POINTS_TO_WIN:
        return False
    return _could_hold_longest_road(game, seat, edges, roads, payable)


def _payable(game: Table) -> list[str]:
    """What anybody could ever pay for, were all the hands pooled."""
    state = game.state
    held = [sum(player.hand[kind] for player in state.players) for kind in KINDS]
    items = [
        item
        for item, cost in COSTS.items()
        if all(held[kind] + state.bank[kind] >= cost[kind] for kind in KINDS)
    ]
    claims = (claim for number in range(2, 13) for claim in game.yields(number))
    if any(held[kind] + state.bank[kind] for _, _, kind, _ in claims):
        return items
    # Nothing is produced, so there are only the cards in hand until somebody spends them.
    rate = min(min(game.rates(seat)) for seat in game.seats)
    free = 2 * sum(player.cards.count(YEAR_OF_PLENTY) for player in state.players)
    for item in items:
        lacking = sum(max(0, n - have) for n, have in zip(COSTS[item], held))
        spare = sum(max(0, have - n) for n, have in zip(COSTS[item], held))
        if lacking <= free + spare // rate:
            return items
    return []


def _reach(game: Table, seat: int, roads: int) -> tuple[set[int], set[int]]:
    """The corners and the free edges that this many more roads could come to."""
    state, island = game.state, game.island
    corners = {c for e, owner in enumerate(state.roads) if owner == seat for c in island.ends[e]}
    corners.update(game.buildings(seat))
    edges, frontier = set[int](), set(corners)
    for _ in range(roads):
        steps = [
            (edge, far)
            for corner in frontier
            if state.owners[corner] in (NOBODY, seat)
            for edge, far in island.links[corner]
            if state.roads[edge] == NOBODY
        ]
        edges.update(edge for edge, _ in steps)
        frontier = {far for _, far in steps} - corners
        corners |= frontier
    return corners, edges


def _most_sites(game: Table, corners: set[int]) -> int:
    """Two neighbouring corners hold one village between them (CAT-23)."""
    free, sites = sorted(filter(game.has_room, corners)), 0
    while free:
        corner = free.pop()
        sites += 1
        for _, neighbour in game.island.links[corner]:
            if neighbour in free:
                free.remove(neighbour)
                break
    return sites


def _could_hold_longest_road(
    game: Table, seat: int, edges: set[int], roads: int, payable: list[str]
) -> bool:
    state = game.state
    if state.longest_road == seat:
        return True
    laid = state.roads.count(seat)
    most = laid + min(roads, len(edges))
    if laid + len(edges) <= _FEW_EDGES:
        most = min(most, longest_road.length(game, seat, *edges))
    # A new village might cut a rival's road.
    on_roads = {
        c for e, owner in enumerate(state.roads) if owner != NOBODY for c in game.island.ends[e]
    }
    if VILLAGE in payable and any(map(game.has_room, on_roads)):
        return most >= longest_road.LEAST
    best = max(game[rival].length for rival in game.rivals(seat))
    return most >= longest_road.LEAST and most > best

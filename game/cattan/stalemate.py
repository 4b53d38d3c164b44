"""A classic game that nobody can win any more (CAT-65).

Every estimate here errs towards hope, so that no game is ended that could still be won.
"""

from collections.abc import Sequence

from game.cattan import longest_road
from game.cattan.box import (
    CARD,
    CITY,
    COSTS,
    FREE_CARDS,
    FREE_ROADS,
    KINDS,
    LEAST_ROAD,
    ROAD,
    TITLE_POINTS,
    VILLAGE,
    Card,
    Item,
    affordable,
    lacking,
)
from game.cattan.table import Table
from game.core.data import NOBODY
from game.core.events import Ending

ROUNDS = 5  # from one check to the next: each takes about as long as a turn of random bots
_FEW_EDGES = 20  # the longest chain through more would be slow to find


def check(game: Table) -> None:
    if not game.classic or len(game.state.graph) % ROUNDS:
        return
    payable = _payable(game)
    if not any(_could_win(game, seat, payable) for seat in game.seats):
        text = f"Nobody can reach {game.target} points any more, so nobody wins."
        raise game.end((), Ending.STALLED, text)


def _could_win(game: Table, seat: int, payable: Sequence[Item]) -> bool:
    state, player = game.state, game[seat]
    cards = player.cards + state.deck if CARD in payable else player.cards
    now = game.points_by_source(seat)
    points = now.villages + now.cities + cards.count(Card.VICTORY_POINT)
    if now.largest_army or player.knights + cards.count(Card.KNIGHT) >= game.knights_to_win_title():
        points += TITLE_POINTS
    villages = len(game.villages(seat))
    upgrades = player.supply[CITY] if CITY in payable else 0
    if points + min(upgrades, villages) >= game.target:
        return True
    roads = player.supply[ROAD]
    if ROAD not in payable:
        roads = min(roads, FREE_ROADS * cards.count(Card.ROAD_BUILDING))
    corners, edges = _reach(game, seat, roads)
    sites = _most_sites(game, corners) if VILLAGE in payable else 0
    # Each new village is a point, and so is each upgrade, which also frees a village.
    new_villages = min(sites, player.supply[VILLAGE] + upgrades)
    points += new_villages + min(upgrades, villages + new_villages)
    if points >= game.target:
        return True
    if points + TITLE_POINTS < game.target:
        return False
    return _could_hold_longest_road(game, seat, edges, roads, payable)


def _payable(game: Table) -> Sequence[Item]:
    """What anybody could ever pay for, were all the hands pooled."""
    state = game.state
    held = tuple([sum(player.hand[kind] for player in state.players) for kind in KINDS])
    stock = tuple([held[kind] + state.bank[kind] for kind in KINDS])
    items = affordable(stock)
    if any(stock[harvest.kind] for n in state.numbers if n for _, harvest in game.yields(n)):
        return items
    # Nothing is produced, so there are only the cards in hand until somebody spends them.
    rate = min(min(game.rates(seat)) for seat in game.seats)
    free = FREE_CARDS * sum(player.cards.count(Card.YEAR_OF_PLENTY) for player in state.players)
    for item in items:
        spare = sum(max(0, has - n) for has, n in zip(held, COSTS[item]))
        if sum(lacking(held, COSTS[item])) <= free + spare // rate:
            return items
    return ()


def _reach(game: Table, seat: int, roads: int) -> tuple[set[int], set[int]]:
    """The corners and the free edges that this many more roads could come to."""
    state, island = game.state, game.island
    corners = game.road_ends(seat)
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
    game: Table, seat: int, edges: set[int], roads: int, payable: Sequence[Item]
) -> bool:
    state = game.state
    if state.longest_road == seat:
        return True
    laid = state.roads.count(seat)
    most = laid + min(roads, len(edges))
    if laid + len(edges) <= _FEW_EDGES:
        most = min(most, longest_road.length(game, seat, *edges))
    # A new village might cut a rival's road.
    on_roads = {corner for each in game.seats for corner in game.road_ends(each)}
    if VILLAGE in payable and any(map(game.has_room, on_roads)):
        return most >= LEAST_ROAD
    best = max(game[rival].length for rival in game.rivals(seat))
    return most >= LEAST_ROAD and most > best

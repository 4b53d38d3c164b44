"""Set-up placement and building (CAT-12 to CAT-14, CAT-20 to CAT-24)."""

from game.cattan import longest_road
from game.cattan.box import CARD, COSTS, KINDS, ROAD, VILLAGE, YIELDS, Piece
from game.cattan.events import PlacementBegan, Why
from game.cattan.moves import Topic
from game.cattan.table import Table
from game.cattan.targets import Corner, Edge, Site
from game.core.data import NOBODY
from game.core.questions import Flow, choose


def place(game: Table) -> Flow[None]:
    """One seat's village and road."""
    state = game.state
    seat = state.active = state.placing.pop(0)
    game.emit(PlacementBegan(seat))
    yield from _settle(game, seat, is_second=seat not in state.placing)
    state.active = state.placing[0] if state.placing else state.roller


def _settle(game: Table, seat: int, is_second: bool) -> Flow[None]:
    """A small island may have no room for the village, or none for its road."""
    island = game.island
    villages, roads = island.builds[VILLAGE], island.builds[ROAD]
    corners = {option: corner for corner, option in enumerate(villages) if game.has_room(corner)}
    if not corners:
        return
    prompt = f"place your {'second' if is_second else 'first'} village"
    corner = yield from choose(seat, Topic.SETTLE, prompt, corners)
    put(game, seat, VILLAGE, Corner(corner), Why.SET_UP)
    if is_second:
        starting_cards(game, seat, corner)
    edges = {roads[e]: e for e, _ in island.links[corner] if game.state.roads[e] == NOBODY}
    if edges:
        edge = yield from choose(seat, Topic.ROAD, "place a road beside it", edges)
        put(game, seat, ROAD, Edge(edge), Why.SET_UP)


def starting_cards(game: Table, seat: int, corner: int) -> None:
    kinds = [YIELDS.get(game.state.terrains[tile]) for tile in game.island.tiles_at[corner]]
    game.gain(seat, tuple(map(kinds.count, KINDS)), Why.SET_UP)


def build(game: Table, seat: int, piece: Piece, site: Site) -> None:
    game.pay(seat, COSTS[piece], Why.BUILDING)
    put(game, seat, piece, site, Why.BUILDING)


def buy_card(game: Table, seat: int) -> None:
    game.pay(seat, COSTS[CARD], Why.PURCHASE)
    game.draw_card(seat)


def put(game: Table, seat: int, piece: Piece, site: Site, why: Why) -> None:
    """With what it does to the Longest Road."""
    game.put(seat, piece, site, why)
    if piece is ROAD:
        longest_road.settle(game, [seat])
    elif piece is VILLAGE:
        passing = {game.state.roads[edge] for edge, _ in game.island.links[site.index]}
        if cut := passing - {seat, NOBODY}:
            longest_road.settle(game, sorted(cut))

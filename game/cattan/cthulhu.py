"""The hack: the stars are right, splinter sects and the deluge (STAR)."""

from game.cattan import longest_road, robber
from game.cattan.box import CITY, VILLAGE
from game.cattan.events import Struck, Why
from game.cattan.moves import Awakening, Remaining, Ruin, Splinter, Topic, seat_option
from game.cattan.position import Position
from game.cattan.table import Table
from game.cattan.targets import Corner, Edge, Site
from game.core.data import NOBODY
from game.core.events import Ending
from game.core.questions import Flow, choose
from game.core.words import count


def capacity(game: Position, tile: int) -> int:
    """STAR-35, STAR-36."""
    state, hexagon = game.state, game.board.tiles[tile]
    roads = sum(state.roads[edge] != NOBODY for edge in hexagon.edges)
    return roads + sum(state.sizes[corner] for corner in hexagon.corners)


def legal_tiles(game: Position, points: int) -> list[int]:
    land = {t: capacity(game, t) for t in range(len(game.board.tiles)) if t not in game.state.sunk}
    return [t for t in land if land[t] >= points] or [t for t in land if land[t]]


def awakening_of(game: Position, seat: int, barren: bool = False) -> Awakening:
    """STAR-06, STAR-17, STAR-19, STAR-20."""
    roll = game.state.roll
    points = max(roll) if game.state.largest_army == seat else min(roll)
    return Awakening(points, deluge=barren or not game.buildings(seat))


def is_barren(game: Position, seat: int) -> bool:
    """STAR-47, STAR-70."""
    corners = game.buildings(seat)
    if not corners:
        return game.setup.on("rising_tide")
    numbers, tiles_at = game.state.numbers, game.island.tiles_at
    return not any(numbers[tile] for corner in corners for tile in tiles_at[corner])


def awaken(game: Table, seat: int, barren: bool = False) -> Flow[None]:
    """STAR-30."""
    awakening = awakening_of(game, seat, barren)
    tile = yield from _rise(game, seat, awakening)
    for left in range(awakening.points, 0, -1):
        sites = {game.island.destructions[site]: site for site in game.pieces_round(tile)}
        if not sites:
            break
        prompt = f"destroy a piece ({left} to go)"
        site = yield from choose(seat, Topic.DESTROY, prompt, sites, context=Remaining(left))
        yield from _destroy(game, seat, site)
    if game.setup.on("steals"):
        yield from robber.steal(game, seat, Why.CTHULHU)
    if awakening.deluge:
        _deluge(game, seat, tile)
    longest_road.settle(game, game.seats)
    game.check_win()
    if not game.pieces_standing():
        game.sink_island()
        game.record_scores()
        text = "Nothing is left standing, and R'lyeh sinks. Dread Cthulhu wins."
        raise game.end((), Ending.DROWNED, text)


def _rise(game: Table, seat: int, awakening: Awakening) -> Flow[int]:
    prompt = f"place Cthulhu: {count(awakening.points, 'destruction point')}"
    if awakening.deluge:
        prompt += ", then the tile sinks"
    tiles = {game.island.awakenings[tile]: tile for tile in legal_tiles(game, awakening.points)}
    tile = yield from choose(seat, Topic.CTHULHU, prompt, tiles, context=awakening)
    game.move_robber(seat, tile, Why.CTHULHU)
    return tile


def _destroy(game: Table, seat: int, site: Site) -> Flow[None]:
    """STAR-07."""
    owner = game.owner_at(site)
    game.emit(Struck(seat, site, owner))
    heir = NOBODY
    if game.piece_at(site) is CITY:
        heir = yield from _heir(game, owner, Corner(site.index))
    game.remove(seat, site, Why.CTHULHU)
    if heir != NOBODY:
        game.put(heir, VILLAGE, site, Why.CTHULHU if heir == owner else Why.SPLINTER)


def _heir(game: Table, owner: int, city: Corner) -> Flow[int]:
    """Whose village replaces a fallen city, if anybody's (STAR-12, STAR-39, STAR-40)."""
    if game[owner].supply[VILLAGE]:
        return owner
    heirs = {
        seat_option(rival, Splinter(rival)): rival
        for rival in game.rivals(owner)
        if game[rival].supply[VILLAGE]
    }
    if not heirs:
        return NOBODY
    prompt = "you have no village left: whose splinter sect settles there?"
    return (yield from choose(owner, Topic.RIVAL, prompt, heirs, Why.SPLINTER, Ruin(city)))


def _deluge(game: Table, seat: int, tile: int) -> None:
    """STAR-22 to STAR-26, STAR-50."""
    game.sink(seat, tile)
    roads_first = sorted(game.pieces_round(tile), key=lambda site: not isinstance(site, Edge))
    for site in roads_first:
        if not game.is_land(game.island.tiles_of(site)):
            game.remove(seat, site, Why.DELUGE)

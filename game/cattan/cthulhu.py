"""The hack: the stars are right, splinter sects and the deluge (STAR)."""

from game.cattan import longest_road, robber
from game.cattan.state import CITY, NOBODY, ROAD, VILLAGE
from game.cattan.table import Table
from game.core.decisions import Flow, Option, choose
from game.core.words import count

SLUMBER_TURNS = 10


def capacity(game: Table, tile: int) -> int:
    """STAR-35, STAR-36."""
    state, hexagon = game.state, game.board.tiles[tile]
    roads = sum(state.roads[edge] != NOBODY for edge in hexagon.edges)
    return roads + sum(state.sizes[corner] for corner in hexagon.corners)


def legal_tiles(game: Table, points: int) -> list[int]:
    land = {t: capacity(game, t) for t in range(len(game.board.tiles)) if t not in game.state.sunk}
    return [t for t in land if land[t] >= points] or [t for t in land if land[t]]


def destruction_points(game: Table, seat: int) -> int:
    return (max if game.state.largest_army == seat else min)(game.state.roll)


def is_barren(game: Table, seat: int) -> bool:
    """STAR-47, STAR-70."""
    corners = game.buildings(seat)
    if not corners:
        return game.setup.on("rising_tide")
    return not any(
        game.state.numbers[t] for corner in corners for t in game.island.tiles_at[corner]
    )


def awaken(game: Table, seat: int, barren: bool = False) -> Flow[None]:
    """STAR-30."""
    state, points = game.state, destruction_points(game, seat)
    deluge = barren or not game.buildings(seat)
    tiles = game.island.options("Cthulhu", "tile")
    spend = count(points, "destruction point") + ", then the tile sinks" * deluge
    options = [tiles[tile] for tile in legal_tiles(game, points)]
    *_, tile = yield from choose(
        seat, "cthulhu", f"place Cthulhu: {spend}", options, (points, deluge)
    )
    state.robber = tile
    text = f"The stars are right: Cthulhu rises on {game.tile_name(tile)}."
    game.tell("awaken", text, seat, at=(f"tile:{tile}",), about="Cthulhu")
    for left in range(points, 0, -1):
        if pieces := targets(game, tile):
            _, kind, place = yield from choose(
                seat, "destroy", f"destroy a piece ({left} to go)", pieces
            )
            yield from _destroy(game, seat, kind, place)
    if game.setup.on("steals"):
        yield from robber.steal(game, seat)
    if deluge:
        _sink(game, seat, tile)
    longest_road.settle(game, game.seats)
    game.check_win()
    if not any(state.sizes) and set(state.roads) == {NOBODY}:
        state.sunk = list(range(len(game.board.tiles)))
        state.numbers = [0] * len(state.sunk)
        game.record_scores()
        raise game.end(
            (), "drowned", "Nothing is left standing, and R'lyeh sinks. Dread Cthulhu wins."
        )


def targets(game: Table, tile: int) -> list[Option]:
    state, hexagon = game.state, game.board.tiles[tile]
    corners, edges = (
        game.island.options("Destroy", "corner"),
        game.island.options("Destroy", "edge"),
    )
    buildings = [corners[corner] for corner in hexagon.corners if state.sizes[corner]]
    return buildings + [edges[edge] for edge in hexagon.edges if state.roads[edge] != NOBODY]


def _destroy(game: Table, seat: int, kind: str, place: int) -> Flow[None]:
    state = game.state
    owner = state.roads[place] if kind == "edge" else state.owners[place]
    piece = ROAD if kind == "edge" else (VILLAGE, CITY)[state.sizes[place] - 1]
    text = f"Cthulhu destroys {game.name(owner)}'s {piece.lower()}."
    game.tell("destroy", text, seat, at=(f"{kind}:{place}",), hits=(owner,), data=[owner, piece])
    if piece == ROAD:
        game.set_road(place, NOBODY)
        return
    heir = owner if piece == CITY else NOBODY
    if piece == CITY and not game[owner].supply[VILLAGE]:
        sects = [
            robber.seat_option(game, s, "Give it to")
            for s in game.rivals(owner)
            if game[s].supply[VILLAGE]
        ]
        prompt = "you have no village left: whose splinter sect settles there?"
        heir = (yield from choose(owner, "splinter", prompt, sects)) if sects else NOBODY
        if sects:
            game.tell(
                "news", f"A splinter sect joins {game.name(heir)}.", heir, at=(f"corner:{place}",)
            )
    game.set_building(place, heir, int(heir != NOBODY))


def _sink(game: Table, seat: int, tile: int) -> None:
    """STAR-22 to STAR-26, STAR-50."""
    state, island, hexagon = game.state, game.island, game.board.tiles[tile]
    game.tell(
        "deluge",
        f"The deluge takes {game.tile_name(tile)}.",
        seat,
        at=(f"tile:{tile}",),
        about="Deluge",
    )
    state.sunk.append(tile)
    state.numbers[tile] = 0
    drowned = []
    for edge in hexagon.edges:
        if state.roads[edge] != NOBODY and not game.is_land(island.tiles_along[edge]):
            drowned.append((state.roads[edge], ROAD))
            game.set_road(edge, NOBODY)
    for corner in hexagon.corners:
        if state.sizes[corner] and not game.is_land(island.tiles_at[corner]):
            drowned.append((state.owners[corner], (VILLAGE, CITY)[state.sizes[corner] - 1]))
            game.set_building(corner, NOBODY, 0)
    for owner, piece in drowned:
        game[owner].supply[piece] -= 1
        state.drowned.append((owner, piece))
        game.tell(
            "drown",
            f"A {piece.lower()} of {game.name(owner)} drowns for good.",
            seat,
            hits=(owner,),
        )
    game.changed()

"""The island with its pieces, in layers that each repeat until their own inputs change."""

import math

from pygame import FRect, Vector2

from game.cattan.box import Piece
from game.cattan.layout import TRADES
from game.cattan.moves import Ruin, Topic
from game.cattan.state import NOWHERE
from game.cattan.table import Table
from game.cattan.targets import Corner, Edge, Place, Site, Tile
from game.core.data import NOBODY
from game.ui.cattan import pictures
from game.ui.cattan.lens import Lens, point
from game.ui.table.stage import Lights, Stage, add_target
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas


def draw_land(ui: Canvas, lens: Lens, view: Table) -> None:
    state = view.state
    ui.cached(_draw_land, lens, tuple(state.terrains), tuple(state.sunk), tuple(state.harbours))


def draw_pieces(ui: Canvas, lens: Lens, stage: Stage[Table]) -> None:
    """With the numbers, the robber, and whatever is lit."""
    view, state = stage.view, stage.view.state
    tile_lights = _of_kind(stage.lights, (Tile,))
    ui.cached(_draw_numbers, lens, tuple(state.numbers), sum(state.roll), state.robber, tile_lights)
    if state.robber != NOWHERE:
        _draw_robber(ui, lens, view)
    site_lights, threatened = _of_kind(stage.lights, (Corner, Edge)), _threatened(stage)
    ringed = site_lights.lit | site_lights.marked | threatened
    built = frozenset(
        c for c in ringed if isinstance(c, Corner | Edge) and view.owner_at(c) != NOBODY
    )
    ui.cached(_draw_sites, lens, site_lights, threatened, built)
    for seat in view.seats:
        roads = tuple([edge for edge, owner in enumerate(state.roads) if owner == seat])
        ui.cached(_draw_roads, lens, seat, roads)
    for seat in view.seats:
        buildings = tuple([(c, view.piece_at(Corner(c))) for c in view.buildings(seat)])
        ui.cached(_draw_buildings, lens, seat, buildings)


def draw_survey(ui: Canvas, lens: Lens) -> None:
    board = lens.board
    for index, tile in enumerate(board.tiles):
        x, y = lens.tile(index)
        pictures.draw_number(ui, (x, y), lens.side, tile.number)
        ui.text(tile.id, (x, y - 25), theme.SMALL, face="bold", align=0.5)
    pictures.draw_harbours(ui, lens, [harbour.trade for harbour in board.harbours])
    for village in board.villages:
        ui.circle(lens.corner(village.place), 7, theme.SEAT_COLOURS[village.seat - 1])
    for road in board.roads:
        ui.circle(lens.at(Edge(road.place)), 7, theme.SEAT_COLOURS[road.seat - 1])


def _of_kind(lights: Lights, kinds: tuple[type[Place], ...]) -> Lights:
    return lights.among(each for each in lights.lit | lights.marked if isinstance(each, kinds))


def _threatened(stage: Stage[Table]) -> frozenset[Site]:
    """What Cthulhu would reach from the hovered tile, or the city that is falling."""
    question, tile = stage.question, stage.hovered
    if question is None:
        return frozenset()
    if isinstance(question.context, Ruin):
        return frozenset([question.context.corner])
    if question.topic is Topic.CTHULHU and isinstance(tile, Tile) and tile in stage.lights.lit:
        return frozenset(stage.view.pieces_round(tile.index))
    return frozenset()


def _add_round_target(ui: Canvas, lens: Lens, place: Place, reach: float) -> bool:
    at = lens.at(place)
    rect = FRect(at[0] - reach, at[1] - reach, 2 * reach, 2 * reach)
    return add_target(ui, place, rect, lambda pointer: math.dist(pointer, at) <= reach)


def _draw_land(
    ui: Canvas,
    lens: Lens,
    terrains: tuple[str, ...],
    sunk: tuple[int, ...],
    harbours: tuple[int, ...],
) -> None:
    """A tile that the map fixes is part of its artwork, if it has any."""
    for index, tile in enumerate(lens.board.tiles):
        if index in sunk:
            pictures.draw_tile(ui, lens, index, "sunk")
        elif tile.terrain == "random" or not lens.board.stamps:
            pictures.draw_tile(ui, lens, index, terrains[index])
    pictures.draw_harbours(ui, lens, [TRADES[kind] for kind in harbours])


def _draw_numbers(
    ui: Canvas, lens: Lens, numbers: tuple[int, ...], rolled: int, robber: int, lights: Lights
) -> None:
    side = lens.side
    for index, number in enumerate(numbers):
        tile, centre = Tile(index), lens.tile(index)
        is_hovered = _add_round_target(ui, lens, tile, side * 0.87)
        if tile in lights.lit or tile in lights.marked:
            corners = map(lens.corner, lens.board.tiles[index].corners)
            ring = [point(Vector2(centre).lerp(corner, 0.86)) for corner in corners]
            weight = 5 if is_hovered else 3
            ui.lines(ring, theme.INK, weight + 3, True)
            ui.lines(ring, theme.BONE if tile in lights.marked else theme.GOLD, weight, True)
        if index != robber:
            pictures.draw_number(ui, centre, side, number, number == rolled)


def _draw_robber(ui: Canvas, lens: Lens, view: Table) -> None:
    """Or Cthulhu, who rises from behind the number."""
    tile, side = view.state.robber, lens.side
    x, y = lens.pose.to_screen(ui.motion.glide("robber", lens.board.tiles[tile].centre))
    picture, size = ("cattan/robber", 0.9) if view.classic else ("cattan/cthulhu", 1.2)
    ui.picture(picture, (x, y - side * 0.2), side * size)
    x, y = lens.tile(tile)
    pictures.draw_number(ui, (x, y + side * 0.42), side, view.state.numbers[tile])


def _draw_sites(
    ui: Canvas, lens: Lens, lights: Lights, threatened: frozenset[Site], built: frozenset[Site]
) -> None:
    side = lens.side
    # What is lit goes on top, so that it wins where targets overlap.
    sites = lens.sites[::-1]
    for site in sorted(sites, key=lights.lit.__contains__):
        is_hovered = _add_round_target(ui, lens, site, 16 if site in lights.lit else side * 0.25)
        if site in threatened:
            colour = theme.BAD
        elif site in lights.marked:
            colour = theme.BONE
        elif site in lights.lit:
            colour = theme.GOLD
        else:
            continue
        radius = 0.2
        if site in built:
            radius = 0.42 if isinstance(site, Corner) else 0.36  # or the piece would hide its ring
        elif isinstance(site, Corner):
            radius = 0.3 if is_hovered else 0.15
        ui.circle(lens.at(site), side * radius, colour, 0 if is_hovered else 3)


def _draw_roads(ui: Canvas, lens: Lens, seat: int, edges: tuple[int, ...]) -> None:
    for edge in edges:
        pictures.draw_road(ui, lens, edge, seat)


def _draw_buildings(
    ui: Canvas, lens: Lens, seat: int, buildings: tuple[tuple[int, Piece], ...]
) -> None:
    for corner, piece in buildings:
        pictures.draw_building(ui, lens, corner, seat, piece)

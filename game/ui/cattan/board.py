"""The island with its pieces, in layers that each repeat until their own inputs change."""

import math

from msgspec import Struct
from pygame import FRect

from game.boards.data import Point
from game.cattan.box import CITY, ROAD, VILLAGE, YIELDS, Piece
from game.cattan.events import RobberMoved
from game.cattan.layout import TRADES
from game.cattan.moves import Ruin, Topic
from game.cattan.state import NOWHERE
from game.cattan.table import Table
from game.cattan.targets import Corner, Edge, Place, Site, Tile
from game.core.data import NOBODY
from game.ui.cattan import harbours, pieces, terrain, tokens
from game.ui.cattan.lens import Lens
from game.ui.table.stage import Lights, Stage, add_target
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Region

_SHADOW = 130  # on the blocked tile, of 255
_RING_RADII = {ROAD: 0.34, VILLAGE: 0.48, CITY: 0.56}  # in sides of a tile
_LEAST_REACH = 16  # points, of a lit site


class _Ring(Struct, frozen=True):
    """On the ground round a piece."""

    site: Site
    piece: Piece
    colour: str
    is_filled: bool  # since a click would pick it


def draw_land(ui: Canvas, lens: Lens, view: Table) -> None:
    """What the board's picture lacks."""
    ui.cached(_draw_land, lens, tuple(view.state.sunk))


def draw_pieces(ui: Canvas, lens: Lens, stage: Stage[Table]) -> None:
    """With the numbers, the robber, and whatever is lit."""
    view, state = stage.view, stage.view.state
    if state.robber != NOWHERE and state.robber not in state.sunk:
        ui.cached(terrain.wash_tile, lens, state.robber, theme.GROUND, _SHADOW)
    ui.cached(_draw_tiles, lens, _of_kind(stage.lights, (Tile,)))
    beat = stage.beat
    is_under_way = beat is not None and not beat.has_landed and bool(beat.all(RobberMoved))
    if state.robber != NOWHERE and not is_under_way:
        foot = pieces.robber_foot(lens, state.robber, view.classic)
        pieces.draw_robber(ui, lens, foot, view.classic)
    # He may loom over none of these.
    ui.cached(harbours.draw_signs, lens, tuple([TRADES[kind] for kind in state.harbours]))
    site_lights, threatened = _of_kind(stage.lights, (Corner, Edge)), _threatened(stage)
    rings = _rings(stage, site_lights, threatened)
    ui.cached(_draw_rings, lens, rings)
    for seat in view.seats:
        roads = tuple([edge for edge, owner in enumerate(state.roads) if owner == seat])
        ui.cached(_draw_roads, lens, seat, roads)
    ui.cached(_draw_numbers, lens, tuple(state.numbers), sum(state.roll), state.robber)
    for seat in view.seats:
        buildings = tuple([(c, view.piece_at(Corner(c))) for c in view.buildings(seat)])
        ui.cached(_draw_buildings, lens, seat, buildings)
    ui.cached(_draw_sites, lens, site_lights, frozenset(ring.site for ring in rings))


def draw_survey(ui: Canvas, lens: Lens) -> None:
    board, unpictured = lens.board, terrain.unpictured_tiles(lens.board)
    for index, tile in enumerate(board.tiles):
        x, y = lens.tile(index)
        tokens.draw_number(ui, (x, y), lens.side, tile.number)
        _draw_label(ui, tile.id, (x, y + tokens.token_radius(lens.side) + 11))
        if tile.terrain not in YIELDS and tile in unpictured:  # it has no resource to show
            _draw_label(ui, tile.terrain, (x, y - lens.side * 0.5))
        number = f", number {tile.number}" if tile.number else ""
        rect = FRect(0, 0, 1.5 * lens.side, 1.5 * lens.side).move_to(center=(x, y))
        ui.add(Region(Tile(index), rect, tip=f"{tile.id}: {tile.terrain}{number}"))
    harbours.draw_piers(ui, lens)
    harbours.draw_signs(ui, lens, [harbour.trade for harbour in board.harbours])
    for village in board.villages:
        ui.circle(lens.corner(village.place), 9, theme.INK)
        ui.circle(lens.corner(village.place), 7, theme.SEAT_COLOURS[village.seat - 1])
    for road in board.roads:
        ui.circle(lens.at(Edge(road.place)), 9, theme.INK)
        ui.circle(lens.at(Edge(road.place)), 7, theme.SEAT_COLOURS[road.seat - 1])


def _draw_label(ui: Canvas, words: str, at: Point) -> None:
    ui.plate(FRect(0, 0, ui.width(words, theme.SMALL, "bold") + 6, 16).move_to(center=at))
    ui.text(words, at, theme.SMALL, face="bold", align=0.5)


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
    if not ui.is_in_sight(at, reach):
        return False
    rect = FRect(at[0] - reach, at[1] - reach, 2 * reach, 2 * reach)
    return add_target(ui, place, rect, lambda pointer: math.dist(pointer, at) <= reach)


def _draw_land(ui: Canvas, lens: Lens, sunk: tuple[int, ...]) -> None:
    for index in sunk:
        terrain.draw_tile(ui, lens, index, terrain.SUNK)
    harbours.draw_piers(ui, lens)


def _draw_tiles(ui: Canvas, lens: Lens, lights: Lights) -> None:
    for index in range(len(lens.board.tiles)):
        tile = Tile(index)
        is_hovered = _add_round_target(ui, lens, tile, lens.side * 0.87)
        if tile in lights.lit or tile in lights.marked:
            colour = theme.BONE if tile in lights.marked else theme.GOLD
            terrain.outline_tile(ui, lens, index, colour, 5 if is_hovered else 3)


def _draw_numbers(
    ui: Canvas, lens: Lens, numbers: tuple[int, ...], rolled: int, robber: int
) -> None:
    side = lens.side
    for index, number in enumerate(numbers):
        x, y = lens.tile(index)
        if index == robber:
            tokens.draw_blocked_number(ui, (x, y + side * 0.36), side, number)
        else:
            tokens.draw_number(ui, (x, y), side, number, number == rolled)


def _rings(stage: Stage[Table], lights: Lights, threatened: frozenset[Site]) -> tuple[_Ring, ...]:
    """Of the pieces that stand out. A later reason overrides an earlier one."""
    reasons = (
        (stage.built, theme.BONE),
        (lights.lit, theme.GOLD),
        (lights.marked, theme.BONE),
        (threatened, theme.BAD),
    )
    colours = {place: colour for places, colour in reasons for place in places}
    return tuple(
        _Ring(site, stage.view.piece_at(site), colour, site == stage.hovered and site in lights.lit)
        for site, colour in colours.items()
        if isinstance(site, Corner | Edge) and stage.view.owner_at(site) != NOBODY
    )


def _draw_rings(ui: Canvas, lens: Lens, rings: tuple[_Ring, ...]) -> None:
    for ring in sorted(rings, key=lambda ring: _RING_RADII[ring.piece]):
        at, radius = lens.at(ring.site), lens.side * _RING_RADII[ring.piece]
        ui.circle(at, radius + 1.5, theme.INK)
        ui.circle(at, radius, ring.colour)
        if not ring.is_filled:
            rim = max(3, 0.07 * lens.side)
            ui.circle(at, radius - rim, art.mix(theme.INK, ring.colour, 0.25))


def _draw_sites(ui: Canvas, lens: Lens, lights: Lights, ringed: frozenset[Site]) -> None:
    side = lens.side
    # What is lit goes on top, so that it wins where targets overlap.
    for site in sorted(lens.sites, key=lambda site: (site in lights.lit, isinstance(site, Corner))):
        is_corner, is_lit = isinstance(site, Corner), site in lights.lit
        reach = side * (0.35 if site in ringed and is_corner else 0.25)
        is_hovered = _add_round_target(
            ui, lens, site, max(reach, _LEAST_REACH) if is_lit else reach
        )
        if site in ringed or not (is_lit or site in lights.marked):
            continue
        at, colour = lens.at(site), theme.BONE if site in lights.marked else theme.GOLD
        if is_hovered:
            radius = side * (0.3 if is_corner else 0.2)
            ui.circle(at, radius + 1.5, theme.INK)
            ui.circle(at, radius, colour)
        else:
            radius = side * (0.15 if is_corner else 0.2)
            ui.circle(at, radius + 1.5, theme.INK, 6)
            ui.circle(at, radius, colour, 3)


def _draw_roads(ui: Canvas, lens: Lens, seat: int, edges: tuple[int, ...]) -> None:
    for edge in edges:
        pieces.draw_piece(ui, lens, Edge(edge), seat, ROAD)


def _draw_buildings(
    ui: Canvas, lens: Lens, seat: int, buildings: tuple[tuple[int, Piece], ...]
) -> None:
    for corner, piece in buildings:
        pieces.draw_piece(ui, lens, Corner(corner), seat, piece)

"""A Cthulhu Cattan board from a hexagonal Tiled map.

Corners lie on an integer lattice, so no rounding decides which tiles share one.
"""

import math
from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase

from msgspec import structs

from game.boards.data import RESOURCES, CattanBoard, Harbour, Point, StartingPiece, Tile
from game.boards.framing import Frame
from game.boards.geometry import bounds
from game.boards.problems import MapError, Report
from game.boards.schema import Properties, heading, sort_things
from game.boards.terrain import land_of
from game.boards.tiled.contents import Cell, Thing, TiledFile
from game.boards.tiled.grid import Grid

PAINTABLE = ("number", "harbour")
NUMBERS = ("2", "3", "4", "5", "6", "8", "9", "10", "11", "12")
CORNERS_PER_VILLAGE = 4  # one placed village can close itself and three neighbours
_AROUND = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))  # clockwise from the top


def cattan_board(tiled: TiledFile, report: Report) -> CattanBoard:
    if not tiled.grid.is_hexagonal:
        raise MapError("a cattan map must be hexagonal. See Map > Map Properties > Orientation.")
    fields = heading(tiled, report, (3, 6))
    tiles, corners, edges = _lattice(land_of(tiled, PAINTABLE, report), tiled.grid)
    things = sort_things(tiled, report, (*PAINTABLE, "village", "road"), PAINTABLE)
    reach = min(tiled.grid.width, tiled.grid.height) / 2
    middles = [_middle(corners[a], corners[b]) for a, b in edges]
    _number(tiles, things["number"], reach, report)
    harbours = _harbours(things["harbour"], tiles, middles, reach, report)
    villages = _pieces(things["village"], corners, reach / 2, "a corner", report)
    roads = _pieces(things["road"], middles, reach / 2, "the middle of an edge", report)
    seats = len(corners) // (2 * CORNERS_PER_VILLAGE)
    if not tiled.properties.get("players"):
        fields["players"] = (3, max(3, min(6, seats)))
    if fields["players"][1] > seats:
        needed = fields["players"][1] * 2 * CORNERS_PER_VILLAGE
        report.problem(
            f"the island is too small for {fields['players'][1]} players: it has {len(corners)} "
            f'corners, and needs {needed}. Add land, or lower "players".'
        )
    taken = {village.place for village in villages}
    for a, b in edges:
        if a in taken and b in taken:
            report.problem("two villages are one edge apart. Move one of them.", corners[a])
    frame = _frame(tiled, corners, reach, report)
    frame.move_marks(report)
    return CattanBoard(
        size=frame.size,
        stamps=frame.stamps(tiled),
        tiles=tuple(structs.replace(tile, centre=frame.moved(tile.centre)) for tile in tiles),
        corners=frame.shape(tuple(corners)),
        edges=tuple(edges),
        harbours=harbours,
        villages=villages,
        roads=roads,
        **fields,
    )


def _number(tiles: list[Tile], things: list[Thing], reach: float, report: Report) -> None:
    centres = [tile.centre for tile in tiles]
    for thing in things:
        value = Properties(report, thing, ("value",)).word("value", NUMBERS)
        index = _nearest(thing, centres, reach * 1.2, "a land tile", report)
        if not thing.properties.get("value"):
            report.problem(
                f'{thing} has no "value". Give it one from 2 to 12, but not 7.', thing.centre
            )
        elif value and index is not None:
            if tiles[index].terrain == "desert" or tiles[index].number:
                report.problem(
                    f"{thing} lies on a desert, or on another number. Move it.", thing.centre
                )
            tiles[index] = structs.replace(tiles[index], number=int(value))


def _harbours(
    things: list[Thing], tiles: list[Tile], middles: list[Point], reach: float, report: Report
) -> tuple[Harbour, ...]:
    coast = [edge for edge, n in Counter(e for tile in tiles for e in tile.edges).items() if n == 1]
    places = [middles[edge] for edge in coast]
    harbours: dict[int, Harbour] = {}
    for thing in things:
        trade = Properties(report, thing, ("trade",)).word("trade", (*RESOURCES, "any", "random"))
        # One that is painted in a cell has the cell's own edges to choose from.
        most = reach * (1.4 if thing.shape == "cell" else 0.7)
        if thing.shape == "cell" and sum(math.dist(thing.centre, at) <= most for at in places) > 1:
            advice = "Put it down with Insert Tile, near the one that it serves."
            report.problem(f"{thing} touches several coastal edges. {advice}", thing.centre)
            continue
        index = _nearest(thing, places, most, "the middle of a coastal edge", report)
        if index is None:
            continue
        if coast[index] in harbours:
            report.problem(f"{thing} shares its edge with another harbour. Move it.", thing.centre)
        harbours[coast[index]] = Harbour(coast[index], trade or "any")
    if not things:
        report.warn("there are no harbours, so every trade with the bank is 4 for 1.")
    return tuple(harbours.values())


def _lattice(land: list[Cell], grid: Grid) -> tuple[list[Tile], list[Point], list[tuple[int, int]]]:
    corners: dict[tuple[int, int], Point] = {}
    numbers: dict[tuple[int, int], int] = {}
    edges: dict[tuple[int, int], int] = {}
    tiles, rows, pointy = [], Counter[int](), grid.axis == "y"
    short, long = (grid.width, grid.height) if pointy else (grid.height, grid.width)
    for cell in land:
        along, across = (cell.column, cell.row) if pointy else (cell.row, cell.column)
        ring = []
        for du, dv in _AROUND if pointy else _AROUND[::-1]:
            key = (2 * along + (across % 2 == grid.parity) + du, 3 * across + dv)
            u, v = du * short / 2, math.copysign(long if abs(dv) == 2 else grid.side, dv) / 2
            corners.setdefault(
                key, (cell.centre[0] + (u if pointy else v), cell.centre[1] + (v if pointy else u))
            )
            ring.append(numbers.setdefault(key, len(numbers)))
        sides = [
            edges.setdefault((min(a, b), max(a, b)), len(edges))
            for a, b in zip(ring, [*ring[1:], ring[0]])
        ]
        rows[cell.row] += 1
        letter = ascii_uppercase[(len(rows) - 1) % 26] * ((len(rows) + 25) // 26)
        tiles.append(
            Tile(cell.kind, cell.centre, tuple(ring), tuple(sides), id=f"{letter}{rows[cell.row]}")
        )
    return tiles, list(corners.values()), list(edges)


def _middle(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def _nearest(
    thing: Thing, places: Sequence[Point], reach: float, what: str, report: Report
) -> int | None:
    centre = thing.centre
    index = min(range(len(places)), key=lambda i: math.dist(places[i], centre))
    if math.dist(places[index], centre) <= reach:
        return index
    report.problem(f"{thing} is not on {what}. Move it onto one.", centre)
    return None


def _pieces(
    things: list[Thing], places: Sequence[Point], reach: float, what: str, report: Report
) -> tuple[StartingPiece, ...]:
    found: dict[int, StartingPiece] = {}
    for thing in things:
        seat = Properties(report, thing, ("seat",)).word("seat", "123456")
        place = _nearest(thing, places, reach, what, report)
        if not thing.properties.get("seat"):
            report.problem(f'{thing} has no "seat". Give it one from 1 to 6.', thing.centre)
        elif place in found:
            report.problem(f"{thing} shares its place with another. Move it.", thing.centre)
        elif seat and place is not None:
            found[place] = StartingPiece(int(seat), place)
            if sum(piece.seat == int(seat) for piece in found.values()) > (
                5 if thing.kind == "village" else 15
            ):
                report.problem(f"{thing} is more than seat {seat} owns. Remove it.", thing.centre)
    return tuple(found.values())


def _frame(tiled: TiledFile, corners: list[Point], reach: float, report: Report) -> Frame:
    """The island, with a margin for the harbours, and any painting. Tile layers are trimmed."""
    pictures = [extent for extent in tiled.extents if not extent.is_tile_layer]
    frame = Frame(*bounds(corners)).widened(reach * 0.85).showing(pictures)
    frame.warn_of_cuts(pictures, report)
    shown = {extent.owner for extent in tiled.extents}
    at_sea = (cell for cell in tiled.cells if not frame.meets((*cell.centre, *cell.centre)))
    for layer in sorted({cell.layer for cell in at_sea if cell.kind != "sea"} & shown):
        report.warn(f"{layer} has tiles far out at sea, which are cut off.")
    return frame

"""The land of a Cthulhu Cattan map, and the tiles that look like land but would play as sea."""

import math

from game.boards.data import TERRAINS
from game.boards.problems import MAX_AREAS, MapError, Report
from game.boards.tiled.contents import Cell, TiledFile
from game.core.errors import nearest

_ALSO_CALLED = {
    "forest": ("wood", "woods", "woodland", "lumber", "timber", "tree", "trees", "jungle"),
    "hills": ("brick", "bricks", "clay"),
    "pasture": ("wool", "sheep", "meadow", "grass", "grassland", "plains"),
    "fields": ("grain", "wheat", "corn", "farm", "farmland"),
    "mountains": ("ore", "stone", "mine"),
    "desert": ("waste", "wasteland"),
}
_MEANT = {word: terrain for terrain, words in _ALSO_CALLED.items() for word in words}
_WATERS = ("water", "ocean")  # they play as sea, which is how they look


def land_of(tiled: TiledFile, pieces: tuple[str, ...], report: Report) -> list[Cell]:
    """The topmost terrain of each cell, row by row. `pieces` are the other classes of tile."""
    cells = [*tiled.cells, *_placed(tiled, report)]
    top = {(cell.row, cell.column): cell for cell in cells if cell.kind in TERRAINS}
    others = [cell for cell in cells if cell.kind not in (*TERRAINS, *pieces, *_WATERS)]
    _check_others(others, top, pieces, report)
    land = [top[key] for key in sorted(top) if top[key].kind != "sea"]
    if all(cell.kind == "desert" for cell in land):
        raise MapError(
            f"there is no land that yields. Paint tiles of the classes {', '.join(TERRAINS[:5])}."
        )
    if len(land) > MAX_AREAS:
        raise MapError(f"there are more than {MAX_AREAS} land tiles.")
    for cell in land:
        for name in cell.properties:
            report.warn(f'tiles of the class "{cell.kind}": the property "{name}" is ignored.')
    return land


def _placed(tiled: TiledFile, report: Report) -> list[Cell]:
    """Terrain that was put down as tile objects, over that of the tile layers."""
    grid, cells = tiled.grid, []
    for thing in tiled.things:
        if thing.kind in (*TERRAINS, *_MEANT) and thing.shape == "tile":
            column, row = grid.nearest_hexagon(thing.centre)
            centre, width = grid.centre(column, row), math.dist(*thing.points[:2])
            if math.dist(centre, thing.centre) < grid.width / 4 and width > grid.width * 0.75:
                cells.append(Cell(column, row, thing.kind, centre, thing.properties, ""))
            elif thing.kind in TERRAINS:
                report.warn(f"{thing} does not fill a cell, so it is only artwork.", thing.centre)
    return cells


def _check_others(
    cells: list[Cell], top: dict[tuple[int, int], Cell], pieces: tuple[str, ...], report: Report
) -> None:
    """Over terrain they are artwork. Each class is told of once, where it first stands."""
    terrain_layers = {cell.layer for cell in top.values()}
    firsts = {cell.kind: cell for cell in reversed(cells)}
    bare = {
        cell.kind: cell
        for cell in reversed(cells)
        if (cell.row, cell.column) not in top and (cell.kind or cell.layer in terrain_layers)
    }
    for kind, first in firsts.items():
        cell = bare.get(kind, first)
        has = f'{cell} has the class "{kind}"' if kind else f"{cell} has no class"
        meant = nearest(kind, (*TERRAINS, *pieces), 0.75) or (kind in bare and _MEANT.get(kind))
        if meant:
            report.problem(f'{has}. Did you mean "{meant}"?', cell.centre)
        elif kind in bare:
            advice = f"Give it one of {', '.join(TERRAINS)}."
            report.warn(f"{has}, so it plays as sea, like all such tiles. {advice}", cell.centre)

"""What is laid over an author's painting, which hides the game's own borders and oceans."""

import math

from pygame import Surface

from game.boards.data import Point
from game.ui.table.tracing import borders, lay_drawing, path, traced
from game.ui.toolkit.studio import tint
from game.ui.wars.atlas.plan import Plan

WATER, FOAM = "#17508c", "#bfe3ff"
_SHADE = "#909090"
_WAVE = 17  # half its width, in units
_SPARSE, _DENSE = 124, 64  # units between waves
_FINE = 4  # times as many rows and columns are tried in an ocean that would have no wave


def mark_for_players(surface: Surface, plan: Plan, scale: float) -> None:
    """Quietly: the painting stays as it was painted."""
    outlines = (outline for outlines in plan.shapes.outlines for outline in outlines)
    waves = _waves(plan, scale, _SPARSE, 0.6)
    lay_drawing(surface, waves + borders(surface, outlines, scale))


def mark_for_authors(surface: Surface, plan: Plan, scale: float) -> None:
    """The painting steps back, and every ocean is flooded."""
    if not plan.board.stamps:
        lay_drawing(surface, _waves(plan, scale, _SPARSE, 0.45))
        return
    tint(surface, _SHADE)
    floods = (
        f'<path d="{path(outlines, scale)}" fill="{WATER}" fill-rule="evenodd" opacity="0.7"/>'
        for area, outlines in zip(plan.board.areas, plan.shapes.outlines)
        if area.ocean
    )
    lay_drawing(surface, "".join(floods) + _waves(plan, scale, _DENSE, 1))


def _waves(plan: Plan, scale: float, gap: float, opacity: float) -> str:
    bare = {index for index, area in enumerate(plan.board.areas) if area.ocean}
    places = _open_water(plan, bare, gap)
    if bare := bare - {plan.area_at(*place) for place in places}:
        for place in _open_water(plan, bare, gap / _FINE):
            if all(math.dist(place, other) > gap * plan.unit / 2 for other in places):
                places.append(place)
    curve = [(i / 8 * _WAVE, 3 * math.sin(i * math.pi / 4)) for i in range(-8, 9)]
    lines = ([(x + dx * plan.unit, y + dy * plan.unit) for dx, dy in curve] for x, y in places)
    return traced(path(lines, scale), max(0.7, 2.2 * plan.unit * scale), opacity, FOAM)


def _open_water(plan: Plan, oceans: set[int], gap: float) -> list[Point]:
    """Staggered places at which a wave lies wholly in one of these."""
    (width, height), step, half = plan.board.size, gap * plan.unit, (_WAVE + 4) * plan.unit
    places = []
    for row in range(math.ceil(2 * height / step)):
        for column in range(math.ceil(width / step)):
            x, y = (column + 0.25 + row % 2 / 2) * step, (row + 0.5) * step / 2
            area = plan.area_at(x, y)
            corners = ((x + dx, y + dy / 3) for dx in (-half, half) for dy in (-half, half))
            if area in oceans and all(plan.area_at(*corner) == area for corner in corners):
                places.append((x, y))
    return places

"""The places off the map, each a box at the left of the action zone."""

from pygame import FRect

from game.ui.table.stage import Stage, add_target
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.wars.armies.arranging import Layout
from game.ui.wars.armies.standing import OFF_MAP_NAME, Layouts, off_map_width
from game.wars.model.moves import Spot
from game.wars.model.table import Table

_GAP = 6


def boxes_of(ui: Canvas, tray: FRect, view: Table, layouts: Layouts) -> dict[int, FRect]:
    aside: dict[int, Layout] = {p: each for p, each in layouts.items() if p not in view.on_board}
    boxes, x = {}, tray.x
    for place, layout in aside.items():
        name = ui.width(view.where(place), theme.SMALL) + 12
        width = max(off_map_width(layout.contents, len(aside)), name)
        boxes[place] = FRect(x, tray.y, width, tray.h)
        x += width + _GAP
    return boxes


def width_of(boxes: dict[int, FRect]) -> float:
    return sum(box.w + _GAP for box in boxes.values())


def draw_box(ui: Canvas, box: FRect, stage: Stage[Table], place: int) -> None:
    view, spot = stage.view, Spot(place)
    hot = add_target(ui, spot, box)
    lit = spot in stage.lights.lit or spot in stage.lights.selected
    fill, edge = theme.RAISED if hot else theme.GROUND, theme.GOLD if lit else theme.LINE
    ui.box(box, fill, edge, weight=3 if lit else 1)
    if place in view.hosts and (icon := view.sheets[view.hosts[place]].area_icon):
        ui.icon(icon, (box.centerx, box.centery + 10), 72, theme.LINE)
    ui.text(view.where(place), (box.centerx, box.y + OFF_MAP_NAME / 2 + 1), theme.SMALL, align=0.5)

"""The places off the map."""


from pygame import FRect

from game.ui.table.stage import Stage, add_target
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.wars.battle.marks import draw_marks as draw_marks
from game.ui.wars.chips import (
    bases_in,
    draw_base,
    draw_gate,
    gate_base,
    grouped,
)
from game.wars.model.moves import Spot
from game.wars.model.table import Table

_PITCH = 34  # from one figure to the next, off the map


def off_map(view: Table) -> list[int]:
    zones = [zone.place for faction in view.sheets for zone in faction.zones]
    return [*view.hosts, *(place for place in zones if view.at(place) or view.gate_at(place))]


def _icon_of(view: Table, place: int) -> str:
    return view.sheets[view.hosts[place]].area_icon if place in view.hosts else ""


def draw_off_map(ui: Canvas, rect: FRect, stage: Stage[Table]) -> float:
    """Returns the width taken."""
    view = stage.view
    x, places = rect.x, off_map(view)
    room = 8 if len(places) <= 2 else 4  # figures in each, or the action bar would have none
    for place in places:
        bases, gate = grouped(bases_in(view, place), room), gate_base(view, place)
        across = max(2, (len(bases) + bool(gate) + 1) // 2)
        name = view.where(place)
        box = FRect(x, rect.y, max(across * _PITCH + 8, ui.width(name, theme.SMALL) + 12), rect.h)
        hot = add_target(ui, Spot(place), box)
        lit = Spot(place) in stage.lights.lit or Spot(place) in stage.lights.selected
        ui.box(
            box,
            theme.RAISED if hot else theme.GROUND,
            theme.GOLD if lit else theme.LINE,
            weight=3 if lit else 1,
        )
        if icon := _icon_of(view, place):
            ui.icon(icon, (box.centerx, box.centery + 10), 72, theme.LINE)
        ui.text(name, (box.centerx, box.y + 12), theme.SMALL, align=0.5)
        spots = [
            (box.x + 4 + (i % across + 0.5) * _PITCH, box.y + 43 + i // across * 40)
            for i in range(2 * across)
        ]
        if gate:
            draw_gate(ui, gate, spots.pop(0), 0.9, stage.lights)
        for base, at in zip(bases, spots):
            draw_base(ui, base, at, 1, stage.lights)
        x = box.right + 6
    return x - rect.x

"""The battle tray, and the places off the map."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from game.boards.data import Point
from game.ui.table.stage import Stage, add_target
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import columns
from game.ui.wars.chips import (
    base_of,
    bases_in,
    colour_of,
    draw_base,
    draw_gate,
    gate_base,
    grouped,
)
from game.ui.wars.results import MARKS, marks
from game.wars.model.battles import ELIMINATED, FACES, KILL, PAIN, Battle, Result, Side
from game.wars.model.moves import Chip, Spot
from game.wars.model.table import Table
from game.wars.model.units import Unit
from game.wars.phases.battle import combat

TRAY = 470
_PITCH = 34  # from one figure to the next, off the map
_COLOURS = {KILL: theme.BAD, ELIMINATED: theme.BAD, PAIN: theme.BONE}


def draw_battle_die(ui: Canvas, centre: Point, face: int, size: float) -> None:
    rect = FRect(0, 0, size, size)
    rect.center = centre
    result = FACES.get(face)
    ui.box(rect, _COLOURS[result] if result else theme.LINE, theme.INK, 4)
    if result:
        ui.icon(MARKS[result], centre, size * 0.75, theme.INK)


def draw_marks(ui: Canvas, at: Point, results: Sequence[Result]) -> None:
    """Preselected results, on a unit that stands there. The gold rim says that they can move."""
    for i, (result, n) in enumerate(Counter(results).items()):
        centre = (at[0] + 10 - 22 * i, at[1] - 15)
        ui.circle(centre, 12, theme.GOLD)
        ui.circle(centre, 10.5, theme.INK)
        _draw_result(ui, centre, result)
        if n > 1:
            corner = (centre[0] + 9, centre[1] - 9)
            ui.circle(corner, 7.5, theme.INK)
            ui.blit(art.lettering(str(n), "bold", ui.px(theme.SMALL), theme.BONE), corner)


def _draw_result(ui: Canvas, centre: Point, result: Result) -> None:
    """A shield stands for one that an ability has turned aside."""
    ui.circle(centre, 9, _COLOURS.get(result, theme.GOOD))
    ui.icon(MARKS.get(result, "shield"), centre, 14, theme.INK)


def draw_battle(ui: Canvas, rect: FRect, stage: Stage[Table], battle: Battle) -> None:
    for side, half in zip(battle.sides, columns(rect, 2, 4)):
        ui.box(half, theme.GROUND, colour_of(stage.view, side.seat))
        role = "attacks" if side is battle.attacker else "defends"
        ui.text(
            f"{stage.view.side_name(side)} {role}",
            (half.x + 6, half.y + 12),
            theme.SMALL,
            face="bold",
            room=half.w - 12,
        )
        _draw_side(ui, half.inflate(-12, 0), stage, side)


def _draw_side(ui: Canvas, rect: FRect, stage: Stage[Table], side: Side) -> None:
    view = stage.view
    if not side.faces:
        ui.text(f"Combat {combat(view, side)}", (rect.x, rect.y + 36), theme.SMALL, theme.DIM)
    step = min(22, (rect.w - 20) / max(1, len(side.faces)))
    for i, face in enumerate(sorted(side.faces)[::-1]):
        draw_battle_die(ui, (rect.x + 10 + i * step, rect.y + 36), face, 20)
    planned = marks(stage.picker)
    groups: dict[tuple[Chip, Result | None, tuple[Result, ...]], list[Unit]] = {}
    for unit in side.units:
        key = (view.chip(unit), side.fate.get(unit.id), planned.get(unit.id, ()))
        groups.setdefault(key, []).append(unit)
    step = min(38, (rect.w - 32) / max(1, len(groups) - 1))
    for i, ((chip, fate, results), units) in enumerate(groups.items()):
        at = (rect.x + 16 + i * step, rect.y + 78)
        if chip.on_gate:
            ui.picture("tokens/gate", at, 42)
        draw_base(ui, base_of(view, units), at, 1, stage.lights)
        if fate:
            _draw_result(ui, (at[0] + 10 - 20 * bool(results), at[1] - 15), fate)
        draw_marks(ui, at, results)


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

"""The middle of the set-up screen: the factions or gods, picked by their pictures."""

import math
from functools import partial

from pygame import FRect

from game.core.data import NOBODY
from game.ui.scenes.setup_plan import TablePlan
from game.ui.table.presenter import AnyPresenter
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.miniatures import Miniature
from game.ui.toolkit.portrait import draw_portrait
from game.ui.toolkit.widgets import button

_ACROSS, _NAME = 4, 36  # tiles in a row, and the height of a tile's name


def draw_factions(ui: Canvas, rect: FRect, plan: TablePlan, presenter: type[AnyPresenter]) -> str:
    """Returns the one that is under the pointer, if any."""
    factions, hovered = plan.rules.factions, ""
    heading = f"{plan.name(plan.picking)} plays"
    ui.text(heading, (rect.x + 4, rect.y + 17), theme.LARGE, face="title", room=rect.w - 130)
    place, tip = FRect(rect.right - 123, rect.y, 120, 34), "Drawn from the free ones."
    button(ui, "faction:", "Random", place, partial(plan.pick, ""), icon="dice_multiple", tip=tip)
    holders = {chair.faction: seat for seat, chair in enumerate(plan.chairs)}
    width, height = rect.w / _ACROSS, (rect.h - 36) / math.ceil(len(factions) / _ACROSS)
    for i, (faction, name) in enumerate(factions.items()):
        row, column = divmod(i, _ACROSS)
        indent = max(0, _ACROSS * (row + 1) - len(factions)) / 2
        cell = FRect(rect.x + (column + indent) * width, rect.y + 39 + row * height, width, height)
        if ui.add(Region(f"faction:{faction}", cell, partial(plan.pick, faction))):
            hovered = faction
        seat = holders.get(faction, NOBODY)
        figure, holder = presenter.figure(faction, seat), "" if seat == NOBODY else plan.name(seat)
        ui.cached(_draw_tile, cell.inflate(-6, -6), figure, name, holder, hovered == faction)
    return hovered


def _draw_tile(
    ui: Canvas, tile: FRect, figure: Miniature, name: str, holder: str, is_hot: bool
) -> None:
    colour = figure.colour
    ui.box(tile, art.mix(theme.GROUND, colour, 0.2 if holder else 0.07))
    picture = FRect(tile.x + 2, tile.y + 6, tile.w - 4, tile.h - _NAME - 6)
    draw_portrait(ui, picture, figure, 150 if is_hot or holder else 70)
    size = theme.BODY if tile.w > 130 else theme.SMALL
    if ui.width(name, size, "bold") > tile.w - 10:
        name = name.replace("-", "-\n")
    lines = ui.wrap(name, tile.w - 10, size, "bold")
    for i, line in enumerate(lines):
        y = tile.bottom - _NAME / 2 - 3 + (size + 1) * (i - (len(lines) - 1) / 2)
        ui.text(line, (tile.centerx, y), size, face="bold", align=0.5)
    if holder:
        ui.box(tile, edge=colour, weight=2)
        tag = FRect(tile.x, tile.y, min(tile.w, ui.width(holder, theme.SMALL, "bold") + 14), 20)
        ui.box(tag, art.mix(colour, theme.BONE, 0.3))
        ui.text(holder, tag.center, theme.SMALL, theme.INK, "bold", 0.5, tag.w - 8)
    if is_hot or not holder:
        ui.box(tile, edge=theme.GOLD if is_hot else art.mix(theme.GROUND, colour, 0.35))

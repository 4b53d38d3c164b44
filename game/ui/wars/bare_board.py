"""A board before play, with its print and no pieces, on which an area is picked."""

import pygame
from pygame import FRect, Surface

from game.boards.data import WarsBoard
from game.ui.table.camera import Pose
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Fixed
from game.ui.wars.atlas.shapes import AreaShapes
from game.ui.wars.board import add_areas, add_names
from game.ui.wars.presenter import WarsPresenter
from game.wars.model.moves import Spot

_WASH = 46  # the alpha of the light on an area


class BareBoard:
    def __init__(self, board: WarsBoard) -> None:
        presenter = WarsPresenter(board)
        self.camera = presenter.camera
        self.shapes, self.printing = presenter.pieces.shapes, presenter.pieces.printing

    def draw(self, ui: Canvas, rect: FRect, lit: int | None) -> Pose:
        """Each area is a region, named by its Spot."""
        self.camera.frame(rect)
        self.camera.draw(ui)
        pose, shapes = self.camera.pose, Fixed(self.shapes)
        with ui.clipped(rect):
            add_areas(ui, shapes, pose)
            if lit is not None:
                ui.cached(_draw_light, shapes, pose, lit)
            printed = self.printing.draw(ui, pose, frozenset(() if lit is None else [Spot(lit)]))
            self.printing.draw_rules(ui, pose)
            for names in (printed.echoes, printed.names):  # a name may stray over its border
                add_names(ui, Fixed(names), pose)
        return pose


def _draw_light(ui: Canvas, shapes: Fixed[AreaShapes], pose: Pose, index: int) -> None:
    at = ui.pixels(shapes.value.box(index, pose))
    rings = [list(map(pose.to_screen, path)) for path in shapes.value.outlines[index]]
    inside = pygame.Mask(at.size)
    for ring in rings:
        sheet = Surface(at.size, depth=8)
        sheet.set_colorkey(0)
        pygame.draw.polygon(sheet, 1, [(x * ui.scale - at.x, y * ui.scale - at.y) for x, y in ring])
        part = pygame.mask.from_surface(sheet)
        hole = inside.overlap_mask(part, (0, 0))  # a ring within a ring
        inside.draw(part, (0, 0))
        inside.erase(hole, (0, 0))
    gold = (*pygame.Color(theme.GOLD)[:3], _WASH)
    ui.paste(inside.to_surface(setcolor=gold, unsetcolor=(0, 0, 0, 0)), at.topleft)
    for ring in rings:
        ui.lines(ring, theme.GOLD, 3, closed=True)

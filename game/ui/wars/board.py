"""Yuggoth with its pieces."""

from pygame import FRect

from game.boards.data import Point, WarsBoard
from game.ui.table import effects
from game.ui.table.camera import Camera, Pose
from game.ui.table.stage import Stage, add_target
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Fixed
from game.ui.wars.armies.forces import Forces
from game.ui.wars.armies.pieces import Army
from game.ui.wars.armies.standing import Measures
from game.ui.wars.atlas.printing import Box, Printed, Printing, on_screen
from game.ui.wars.atlas.shapes import AreaShapes
from game.ui.wars.battle.marks import draw_marks
from game.ui.wars.battle.results import marks, retreats
from game.wars.model.battles import Result
from game.wars.model.events import Marched
from game.wars.model.moves import Chip, Spot
from game.wars.model.table import Table

Edge = tuple[int, str, float]  # an area, and the colour and weight of its outline


class BoardView:
    def __init__(self, board: WarsBoard, camera: Camera) -> None:
        self.camera, self.areas, self.shapes = camera, board.areas, AreaShapes(board)
        self.printing = Printing(board, camera)
        self.forces = Forces(board, self.shapes.outlines, camera)
        self._spots = frozenset(map(Spot, range(len(board.areas))))

    def draw(self, ui: Canvas, stage: Stage[Table]) -> None:
        shapes, pose = Fixed(self.shapes), self.camera.pose
        ui.cached(add_areas, shapes, pose)
        ui.cached(_draw_edges, shapes, pose, self._edges(stage))
        printed = self.printing.draw(ui, pose, stage.lights.lit & self._spots)
        self._measure(pose, printed)
        self.printing.draw_rules(ui, pose, self.forces.crowded(stage))
        ui.cached(add_names, Fixed(printed.echoes), pose)  # a figure may stand on one
        self.forces.draw_map(ui, stage)
        ui.cached(add_names, Fixed(printed.names), pose)
        self._draw_ways(ui, stage, is_on_board=True)
        self._draw_marks(ui, stage)

    def draw_off_map(self, ui: Canvas, tray: FRect, stage: Stage[Table]) -> float:
        """With the ways to and from there, which the board's edge would cut. Returns its width."""
        width = self.forces.draw_off_map(ui, tray, stage)
        self._draw_ways(ui, stage, is_on_board=False)
        return width

    def _measure(self, pose: Pose, printed: Printed) -> None:
        """A zoom only spreads the pieces out, so they are laid out for the whole board."""
        laid_for = self.forces.places.measures.factor
        if pose.factor != laid_for and (pose.zoom == 1 or not laid_for):
            names, rules = sum(printed.names, ()), sum(printed.rules + printed.echoes, ())
            self.forces.places.measure(Measures(pose.factor / pose.zoom, names, rules))

    def _draw_ways(self, ui: Canvas, stage: Stage[Table], is_on_board: bool) -> None:
        """Of a Move in draft, and of the retreats that are preselected."""
        view, forces = stage.view, self.forces
        if stage.beat and stage.beat.all(Marched):  # the figures are on their way
            return
        for unit, to in (*view.state.draft, *retreats(stage.picker)):
            origin, shown = view.state.units[unit].place, forces.unit(view, unit)
            if shown and is_on_board == (origin in view.on_board and to in view.on_board):
                for start, end in forces.route(shown.foot, forces.middle(to), origin, to):
                    effects.arrow(ui, start, end, theme.BONE)

    def _draw_marks(self, ui: Canvas, stage: Stage[Table]) -> None:
        """Units that share a base show their preselected results together."""
        at_points: dict[Point, list[Result]] = {}
        for unit, results in marks(stage.picker).items():
            if shown := self.forces.unit(stage.view, unit):
                at_points.setdefault(shown.middle, []).extend(results)
        for point, together in at_points.items():
            draw_marks(ui, point, together)

    def _edges(self, stage: Stage[Table]) -> tuple[Edge, ...]:
        """Later ones are drawn over earlier ones."""
        battle, lights, hovered = stage.view.battle, stage.lights, None
        edges: dict[int, tuple[str, float]] = {}
        if (
            isinstance(stage.hovered, Spot | Chip | Army)
            and Spot(stage.hovered.place) in self._spots
        ):
            hovered = stage.hovered.place
            edges = dict.fromkeys(self.areas[hovered].adjacent, (theme.DIM, 1.5))
            edges[hovered] = (theme.BONE, 2.5)
        for index in range(len(self.areas)):
            spot = Spot(index)
            if spot in lights.lit or spot in lights.selected:
                edges.pop(index, None)
                edges[index] = (theme.GOLD, 5 if index == hovered or spot in lights.selected else 3)
            elif spot in lights.marked or (battle and battle.area == index):
                edges[index] = (theme.BAD if battle else theme.BONE, 3)
        return tuple((index, *look) for index, look in edges.items())


def add_areas(ui: Canvas, shapes: Fixed[AreaShapes], pose: Pose) -> None:
    for index in range(len(shapes.value.regions)):
        box, test = shapes.value.box(index, pose), shapes.value.hit_test(index, pose)
        add_target(ui, Spot(index), box, test)


def add_names(ui: Canvas, names: Fixed[tuple[tuple[Box, ...], ...]], pose: Pose) -> None:
    """However full an area is, a click on its name finds it."""
    for index, rows in enumerate(names.value):
        for box in rows:
            add_target(ui, Spot(index), on_screen(box, pose))


def _draw_edges(ui: Canvas, shapes: Fixed[AreaShapes], pose: Pose, edges: tuple[Edge, ...]) -> None:
    if shapes.value.is_painted:  # an author's painting may be as pale as the lines
        edges = (*((index, theme.INK, weight + 4) for index, _, weight in edges), *edges)
    for index, colour, weight in edges:
        for path in shapes.value.outlines[index]:
            ui.lines(list(map(pose.to_screen, path)), colour, weight, closed=True)

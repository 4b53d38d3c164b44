"""Yuggoth with its pieces."""

import math
from functools import lru_cache, partial

import pygame
from pygame import FRect

from game.boards import geometry
from game.boards.data import Area, Point, WarsBoard
from game.core.moves import Target
from game.ui.table.camera import Camera, Pose
from game.ui.table.stage import Lights, Stage, add_target
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Fixed
from game.ui.wars.chips import (
    GREAT,
    STEP,
    Figure,
    Stack,
    draw_base,
    draw_gate,
    figure_of,
    figure_sprite,
)
from game.ui.wars.forces import Forces, Inventory, arrange, parted
from game.ui.wars.panels import draw_marks
from game.ui.wars.results import marks, retreats
from game.ui.wars.shapes import AreaShapes, Measures
from game.wars.model.battles import Result
from game.wars.model.moves import Chip, Spot
from game.wars.model.table import Table

_FADE_SECONDS = 0.7
_FEW_AREAS = 21
Edge = tuple[int, str, float]  # an area, and the colour and weight of its outline


class BoardView:
    def __init__(self, board: WarsBoard, camera: Camera) -> None:
        self.camera, self.areas, self.shapes = camera, board.areas, AreaShapes(board)
        self._spots = frozenset(map(Spot, range(len(board.areas))))
        # Most areas are as they were in the last view, and keep their layout.
        self._arrange = lru_cache(maxsize=2 * len(board.areas))(arrange)
        self._inventory = Inventory()
        self._forces: list[Forces] = []
        self._laid: tuple[Table | None, Measures] = (None, Measures(0, 0, ()))
        self._stood: dict[int, tuple[Figure, Point]] = {}
        self._fading: list[tuple[Figure, Point, float]] = []

    @property
    def growth(self) -> float:
        """Pieces grow with the room in an area, though more slowly, so that zooming makes room."""
        width = self.camera.factor * self.camera.size[0]
        roominess = 1.1 if len(self.areas) <= _FEW_AREAS else 1
        return round(min(1.8, roominess * max(1.0, (width / 1000) ** 0.6)) * 10) / 10

    def draw(self, ui: Canvas, stage: Stage[Table]) -> None:
        view, shapes, pose, growth = stage.view, Fixed(self.shapes), self.camera.pose, self.growth
        ui.cached(_add_areas, shapes, pose)
        ui.cached(_draw_edges, shapes, pose, self._edges(stage))
        labels = ui.cached(_draw_names, shapes, pose, growth, stage.lights.lit & self._spots)
        measures = Measures(pose.factor, STEP * growth, tuple(label.size for label in labels))
        if self._laid != (view, measures):
            self._lay_out(ui, view, measures)
        self._draw_fading(ui)
        for forces in self._forces:
            if forces.strays:
                ui.cached(_draw_tethers, pose, growth, forces)
        for forces in self._forces:
            if forces.gate or forces.bases or forces.tokens:
                ui.cached(_draw_forces, pose, growth, forces, stage.lights.among(forces.chips))
        for id_, to in (*view.state.draft, *retreats(stage.picker)):
            if id_ in self._stood and to in view.on_board:
                start, end = map(pose.to_screen, (self._stood[id_][1], self.areas[to].units))
                _arrow(ui, start, end, STEP * growth / 2)
        self._draw_marks(ui, stage)

    def _draw_marks(self, ui: Canvas, stage: Stage[Table]) -> None:
        """Units that share a base show their preselected results together."""
        at_points: dict[Point, list[Result]] = {}
        for id_, results in marks(stage.picker).items():
            if id_ in self._stood:
                at_points.setdefault(self._stood[id_][1], []).extend(results)
        for point, together in at_points.items():
            draw_marks(ui, self.camera.to_screen(point), together)

    def _draw_fading(self, ui: Canvas) -> None:
        self._fading = [f for f in self._fading if ui.motion.progress(f[2], _FADE_SECONDS) < 1]
        for figure, at, since in self._fading:
            image = figure_sprite(ui, figure, STEP * self.growth)
            ui.blit(image, self.camera.to_screen(at), 1 - ui.motion.progress(since, _FADE_SECONDS))

    def _lay_out(self, ui: Canvas, view: Table, measures: Measures) -> None:
        if self._laid[1].factor != measures.factor:
            ui.motion.skip()
            if self.camera.zoom == 1:
                self._prepare_figures(ui, view)
        self._laid = (view, measures)
        stood, self._stood = self._stood, {}
        alone = [
            self._arrange(self.shapes, measures, index, contents)
            for index, contents in enumerate(self._inventory.take(view))
        ]
        self._forces = parted(self.shapes, measures, alone)
        for index, forces in enumerate(self._forces):
            points = {id_: at for base, at in forces.bases for id_ in base.units}
            for unit in view.at(index):
                self._stood[unit.id] = figure_of(view, unit), points.get(unit.id, forces.gate_at)
        for id_, (figure, at) in stood.items():
            if id_ not in self._stood:
                self._fading.append((figure, at, ui.motion.now))
                ui.motion.forget(("unit", id_))

    def _prepare_figures(self, ui: Canvas, view: Table) -> None:
        """Or the frame in which one first appears would wait for its drawing."""
        for unit in {(unit.owner, unit.kind_id): unit for unit in view.state.units}.values():
            for growth in {self.growth, 1}:  # on the board, and in the battle tray
                size = STEP * growth * (GREAT if unit.kind.great else 1)
                figure_sprite(ui, figure_of(view, unit), size)

    def _edges(self, stage: Stage[Table]) -> tuple[Edge, ...]:
        """Later ones are drawn over earlier ones."""
        battle, lights, hovered = stage.view.battle, stage.lights, None
        edges: dict[int, tuple[str, float]] = {}
        if (
            isinstance(stage.hovered, Spot | Chip | Stack)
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


def _add_areas(ui: Canvas, shapes: Fixed[AreaShapes], pose: Pose) -> None:
    def holds(index: int, point: Point) -> bool:
        return shapes.value.hit_tests[index](pose.to_board(point))

    for index, (left, top, right, bottom) in enumerate(shapes.value.boxes):
        (x, y), (x2, y2) = pose.to_screen((left, top)), pose.to_screen((right, bottom))
        add_target(ui, Spot(index), FRect(x, y, x2 - x, y2 - y), partial(holds, index))


def _draw_edges(ui: Canvas, shapes: Fixed[AreaShapes], pose: Pose, edges: tuple[Edge, ...]) -> None:
    for index, colour, weight in edges:
        for path in geometry.outlines(shapes.value.regions[index]):
            ui.lines(list(map(pose.to_screen, path)), colour, weight, closed=True)


def _draw_names(
    ui: Canvas, shapes: Fixed[AreaShapes], pose: Pose, growth: float, lit: frozenset[Target]
) -> list[FRect]:
    areas = enumerate(shapes.value.board.areas)
    return [_draw_label(ui, pose, growth, area, Spot(index) in lit) for index, area in areas]


def _draw_tethers(ui: Canvas, pose: Pose, growth: float, forces: Forces) -> None:
    """Or a piece that stands over the border would seem to be the neighbour's."""
    home = pose.to_screen(forces.gate_at)
    for colour, weight in ((theme.INK, 5), (theme.DIM, 2)):
        ui.circle(home, weight + 2, colour)
        for at in map(pose.to_screen, forces.strays):
            ui.lines([home, at], colour, weight)
            ui.circle(at, (STEP * growth + weight) / 2 + 2, colour)


def _draw_forces(ui: Canvas, pose: Pose, growth: float, forces: Forces, lights: Lights) -> None:
    if forces.gate:
        draw_gate(ui, forces.gate, pose.to_screen(forces.gate_at), growth, lights)
    for piece, at in forces.tokens[::-1]:
        ui.picture(f"tokens/{piece}", pose.to_screen(at), STEP * growth)
    for base, goal in forces.bases[::-1]:
        # A base slides in from where its newest member stood.
        points = [ui.motion.glide(("unit", unit), goal) for unit in base.units]
        at = max(points, key=partial(math.dist, goal))
        draw_base(ui, base, pose.to_screen(at), growth, lights)


def _draw_label(ui: Canvas, pose: Pose, growth: float, area: Area, lit: bool = False) -> FRect:
    size = theme.SMALL if growth < 1.4 else theme.BODY
    rows = ui.wrap(area.name, size * 7.6, size)[:3]
    if len(rows) == 2:  # the narrowest break keeps neighbours' names apart
        words = area.name.split()
        breaks = [(" ".join(words[:i]), " ".join(words[i:])) for i in range(1, len(words))]
        rows = min([rows, *breaks], key=lambda two: max(ui.width(row, size) for row in two))
    marks = [area.glyph] if area.glyph else []
    rect = FRect(
        0,
        0,
        max(ui.width(row, size) for row in rows) + 8 + 15 * len(marks),
        len(rows) * (size + 1) + 3,
    )
    rect.center = pose.to_screen(area.label)
    if pose.zoom == 1:
        rect.clamp_ip(pose.window)
    ui.plate(rect, 235 if lit else 140, theme.GOLD if lit else theme.GROUND)
    colour = theme.INK if lit else theme.BONE
    for mark in marks:
        ui.icon(f"tokens/{mark}", (rect.x + 10, rect.centery), 14, colour)
    for i, row in enumerate(rows):
        ui.text(
            row,
            (rect.centerx + 7.5 * len(marks), rect.y + 1 + (size + 1) * (i + 0.5)),
            size,
            colour,
            align=0.5,
        )
    return rect


def draw_survey(ui: Canvas, board: WarsBoard, pose: Pose, growth: float) -> None:
    to_screen, width = pose.to_screen, board.size[0]
    for area in board.areas:
        for other in (board.areas[index] for index in area.adjacent):
            x, y = other.gate
            if board.wrap and abs(x - area.gate[0]) > width * 0.62:
                x += width if x < area.gate[0] else -width
            ui.lines([to_screen(area.gate), to_screen((x, y))], art.mix(theme.BONE, theme.INK, 0.3))
    for area in board.areas:
        x, y = to_screen(area.gate)
        ui.circle((x, y), 5, theme.BONE)
        for i, faction in enumerate(area.starts):
            ui.icon(f"sigils/{faction}", (x + 18 + 22 * i, y), 20)
        notes = [*area.features, *map(str, area.watcher_dice)]
        ui.text(" ".join(notes), (x, y + 16), theme.SMALL, theme.GOOD, align=0.5)
        _draw_label(ui, pose, growth, area)


def _arrow(ui: Canvas, piece: Point, goal: Point, radius: float) -> None:
    """From rim to rim, so that it hides neither the piece nor one that stands at the goal."""
    radius = min(radius, math.dist(piece, goal) / 4)
    tail = pygame.Vector2(piece).move_towards(goal, radius)
    tip = pygame.Vector2(goal).move_towards(piece, radius)
    if way := tip - tail:
        way.scale_to_length(16)
        head = [(p.x, p.y) for p in (tip, tip - way.rotate(25), tip - way.rotate(-25))]
        shaft = [(p.x, p.y) for p in (tail, tip - way * 0.8)]
        ui.lines(shaft, theme.INK, 6)
        ui.lines(shaft, theme.BONE, 3)
        ui.polygon(head, theme.BONE)

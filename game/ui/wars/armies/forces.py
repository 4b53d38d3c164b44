"""All the pieces of a view, on the map and off it, and where each is on the screen."""

import math
from collections.abc import Iterator

from pygame import FRect

from game.boards.data import Point, WarsBoard
from game.ui.table.beat import Beat
from game.ui.table.camera import Camera
from game.ui.table.stage import Lights, Stage
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Fixed
from game.ui.wars.armies import off_map
from game.ui.wars.armies.arranging import Layout
from game.ui.wars.armies.drawing import Lens, Shown, draw_pieces
from game.ui.wars.armies.pieces import Form
from game.ui.wars.armies.routes import Leg, legs, may_go_round
from game.ui.wars.armies.standing import (
    OFF_MAP_HEIGHT,
    Layouts,
    Outlines,
    StandingPlaces,
    off_map_width,
)
from game.ui.wars.armies.staying import staying
from game.wars.model.table import Table

_GROWTH = 0.8  # a power of the zoom: pieces grow more slowly than the board, which makes room


class Forces:
    def __init__(self, board: WarsBoard, outlines: Outlines, camera: Camera) -> None:
        self.board, self.camera = board, camera
        self.places = StandingPlaces(board, outlines)
        self._areas = range(len(board.areas))
        self._boxes: dict[int, FRect] = {}  # of the places off the map, as last drawn
        self._tray = FRect()

    # Where things are. A play may ask of `beat.before` and `beat.after`.

    @property
    def cultist(self) -> float:
        """The height of one that has room."""
        return self.places.cultist * self._growth

    @property
    def box(self) -> FRect:
        """Of the whole board."""
        pose = self.camera.pose
        return FRect(pose.origin, [side * pose.factor for side in self.board.size])

    def pieces_in(self, view: Table, place: int) -> list[Shown]:
        layouts = self.places.of(view)
        if place not in layouts:
            return []
        return list(map(self._lens(layouts, place).show, layouts[place].stands))

    def unit(self, view: Table, unit: int) -> Shown | None:
        """The figure, stack or banner that it is part of, if it is on the table."""
        pieces = self.pieces_in(view, view.state.units[unit].place)
        return next((shown for shown in pieces if unit in shown.piece.units), None)

    def prop(self, view: Table, place: int, kind: str = "") -> Shown | None:
        """The token or Gate of that kind. With no kind, any Gate."""
        for shown in self.pieces_in(view, place):
            if shown.piece.look.picture == kind or (not kind and shown.piece.form is Form.GATE):
                return shown
        return None

    def middle(self, place: int) -> Point:
        if place in self._areas:
            return self.camera.to_screen(self.board.areas[place].units)
        return self._box(place).center

    def route(self, start: Point, end: Point, origin: int, place: int) -> list[Leg]:
        """Between these points of those two places."""
        is_far = abs(start[0] - end[0]) > self.box.w / 2
        goes_round = is_far and may_go_round(self.board, origin, place)
        return legs(start, end, self.box if goes_round else None)

    def is_through_seam(self, origin: int, place: int) -> bool:
        """For figures that stand about the middles of those places."""
        areas, half = self.board.areas, self.board.size[0] / 2
        return (
            may_go_round(self.board, origin, place)
            and abs(areas[origin].units[0] - areas[place].units[0]) > half
        )

    @property
    def _spread(self) -> float:
        return self.camera.factor / self.places.measures.factor

    @property
    def _growth(self) -> float:
        return round(math.pow(self._spread, _GROWTH), 2)

    def _box(self, place: int) -> FRect:
        """A place that is yet to open will do so after the others."""
        left = self._tray.x + off_map.width_of(self._boxes)
        return self._boxes.get(place) or FRect(left, self._tray.y, 84, self._tray.h)

    def _lens(self, layouts: Layouts, place: int) -> Lens:
        if place in self._areas:
            return Lens(self.camera.pose.origin, self._spread, self._growth)
        box = self._box(place)
        width = off_map_width(layouts[place].contents, len(layouts) - len(self.board.areas))
        return Lens((box.centerx - width / 2, box.bottom - OFF_MAP_HEIGHT))

    # Drawing

    def crowded(self, stage: Stage[Table]) -> frozenset[int]:
        """The areas whose figures may stand on the printed rules. A zoom parts them again."""
        layouts = self._lay_out(stage) if self.camera.zoom == 1 else {}
        return frozenset(place for place, layout in layouts.items() if layout.may_cover_rules)

    def _lay_out(self, stage: Stage[Table]) -> Layouts:
        if stage.beat:
            self.lay_out_beat(stage.beat)
        return self.places.of(stage.view)

    def lay_out_beat(self, beat: Beat[Table]) -> None:
        """In this order, so that the one is laid out from the other."""
        if self.places.is_measured:
            self.places.of(beat.before)
            self.places.of(beat.after)

    def draw_map(self, ui: Canvas, stage: Stage[Table]) -> None:
        layouts = self._lay_out(stage)
        for area in stage.view.on_board:
            self._draw_place(ui, stage, layouts, area)

    def draw_off_map(self, ui: Canvas, tray: FRect, stage: Stage[Table]) -> float:
        """Returns the width taken."""
        layouts = self.places.of(stage.view)
        self._tray, self._boxes = tray, off_map.boxes_of(ui, tray, stage.view, layouts)
        for place, box in self._boxes.items():
            off_map.draw_box(ui, box, stage, place)
            self._draw_place(ui, stage, layouts, place)
        return off_map.width_of(self._boxes)

    def _draw_place(self, ui: Canvas, stage: Stage[Table], layouts: Layouts, place: int) -> None:
        layout = layouts[place]
        if not layout.stands:
            return
        lens, totals = self._lens(layouts, place), layout.contents.totals
        if (beat := stage.beat) and not beat.has_landed:
            later = self.places.of(beat.after).get(place, Layout())
            if later is not layout:
                draw_pieces(ui, staying(beat, layout, later, lens), Lights(), totals)
                return
        lights = stage.lights.among(troop.chip for troop in layout.contents.troops)
        window = self.camera.rect if place in self._areas else ui.area
        ui.cached(_draw_layout, Fixed(layout), lens, window, lights)


def _within(window: FRect, pieces: Iterator[Shown]) -> Iterator[Shown]:
    return (p for p in pieces if window.inflate(2 * p.height, 2 * p.height).collidepoint(p.foot))


def _draw_layout(
    ui: Canvas, layout: Fixed[Layout], lens: Lens, window: FRect, lights: Lights
) -> None:
    pieces = list(_within(window, map(lens.show, layout.value.stands)))
    draw_pieces(ui, pieces, lights, layout.value.contents.totals)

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

    def changed(self, beat: Beat[Table]) -> list[int]:
        """The places that it lays out anew."""
        before, after = self.places.of(beat.before), self.places.of(beat.after)
        return [place for place, layout in before.items() if after.get(place) is not layout]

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

    @property
    def _board_lens(self) -> Lens:
        return Lens(self.camera.pose.origin, self._spread, self._growth)

    def _lens(self, layouts: Layouts, place: int) -> Lens:
        if place in self._areas:
            return self._board_lens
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
            self.lay_out(stage.beat.before, stage.beat.after)
        return self.places.of(stage.view)

    def lay_out(self, *views: Table) -> None:
        """Each from the one before it."""
        if self.places.is_measured:
            for view in views:
                self.places.of(view)

    def draw_map(self, ui: Canvas, stage: Stage[Table]) -> None:
        layouts, changing = self._lay_out(stage), self._changing(stage)
        lens, window = self._board_lens, self.camera.rect
        still = tuple([area for area in self._areas if area not in changing])
        ui.cached(_draw_layouts, Fixed(layouts), still, lens, window, stage.lights)
        for area in changing:
            if area in self._areas:
                self._draw_change(ui, stage, area)

    def draw_off_map(self, ui: Canvas, tray: FRect, stage: Stage[Table]) -> float:
        """Returns the width taken."""
        layouts = self.places.of(stage.view)
        self._tray, self._boxes = tray, off_map.boxes_of(ui, tray, stage.view, layouts)
        changing = self._changing(stage)
        for place, box in self._boxes.items():
            off_map.draw_box(ui, box, stage, place)
            if place in changing:
                self._draw_change(ui, stage, place)
            else:
                lens = self._lens(layouts, place)
                ui.cached(_draw_layouts, Fixed(layouts), (place,), lens, ui.area, stage.lights)
        return off_map.width_of(self._boxes)

    def _changing(self, stage: Stage[Table]) -> list[int]:
        """The places whose pieces are between two layouts."""
        return self.changed(stage.beat) if stage.beat and not stage.beat.has_landed else []

    def _draw_change(self, ui: Canvas, stage: Stage[Table], place: int) -> None:
        assert stage.beat
        before, after = self.places.of(stage.beat.before), self.places.of(stage.beat.after)
        old, new = before[place], after.get(place, Layout())
        pieces = staying(stage.beat, old, new, self._lens(before, place))
        ui.cached(draw_pieces, tuple(pieces), Lights(), old.contents.totals)


def _draw_layouts(
    ui: Canvas,
    layouts: Fixed[Layouts],
    places: tuple[int, ...],
    lens: Lens,
    window: FRect,
    lights: Lights,
) -> None:
    for layout in (layouts.value[place] for place in places):
        if layout.stands:
            own = lights.among(troop.chip for troop in layout.contents.troops)
            ui.cached(_draw_layout, Fixed(layout), lens, window, own)


def _within(window: FRect, pieces: Iterator[Shown]) -> Iterator[Shown]:
    return (p for p in pieces if window.inflate(2 * p.height, 2 * p.height).collidepoint(p.foot))


def _draw_layout(
    ui: Canvas, layout: Fixed[Layout], lens: Lens, window: FRect, lights: Lights
) -> None:
    pieces = list(_within(window, map(lens.show, layout.value.stands)))
    draw_pieces(ui, pieces, lights, layout.value.contents.totals)

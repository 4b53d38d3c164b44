"""Yuggoth with its pieces."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from msgspec import msgpack
from pygame import FRect

from game.boards import geometry
from game.boards.data import Area, Point
from game.core.words import slug
from game.ui.table.presenter import Presenter, Stage
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.wars.chips import (
    GATE,
    GREAT,
    STEP,
    Chip,
    Ground,
    colour_of,
    draw_count,
    grouped,
    make_way,
    unit_sprite,
)
from game.wars.abilities.asking import chip as key_of
from game.wars.model.table import Table, spot
from game.wars.model.units import NOBODY, Gate, Unit

_FADE_SECONDS = 0.7
_FEW_AREAS = 21


class BoardView:
    def __init__(self, presenter: Presenter) -> None:
        self.presenter, self.camera = presenter, presenter.camera
        self.ground = Ground(presenter.board)
        self.areas: tuple[Area, ...] = presenter.board.areas
        self._hit_tests = list(map(geometry.hit_test, self.ground.regions))
        self._known: dict[int, tuple[bytes, list[Chip]]] = {}
        self._labels: list[FRect] = []
        self._laid: tuple[object, float] = (None, 0)
        self._stood: dict[int, tuple[Unit, Point]] = {}
        self._fading: list[tuple[Unit, Point, float]] = []

    @property
    def growth(self) -> float:
        """Pieces grow with the room in an area, though more slowly, so that zooming makes room."""
        width = self.camera.factor * self.camera.size[0]
        roominess = 1.1 if len(self.areas) <= _FEW_AREAS else 1
        return round(min(1.8, roominess * max(1.0, (width / 1000) ** 0.6)) * 10) / 10

    def draw(self, ui: Canvas, stage: Stage) -> None:
        view: Table = stage.view
        repeat, to_screen = partial(self.presenter.repeat, ui, stage), self.camera.to_screen
        repeat("areas", None, partial(self._add_areas, ui, stage))
        edges = self._edges(ui, stage)
        repeat("edges", edges, partial(self._draw_edges, ui, edges))
        repeat("names", None, partial(self._draw_names, ui, stage))
        if self._laid[0] is not view or self._laid[1] != self.camera.factor:
            self._lay_out(ui, view)
        self._draw_fading(ui, view)
        for index, (facts, chips) in self._known.items():
            repeat(index, facts, partial(self._draw_forces, ui, stage, index, chips))
        for id_, to in view.state.draft:
            if id_ in self._stood and to in view.on_board:
                _arrow(ui, to_screen(self._stood[id_][1]), to_screen(self.areas[to].units))

    def _add_areas(self, ui: Canvas, stage: Stage) -> None:
        to_screen = self.camera.to_screen
        for index, (left, top, right, bottom) in enumerate(self.ground.boxes):
            (x, y), (x2, y2) = to_screen((left, top)), to_screen((right, bottom))
            box = FRect(x, y, x2 - x, y2 - y)
            self.presenter.target(ui, stage, spot(index), box, partial(self._holds, index))

    def _draw_edges(self, ui: Canvas, edges: dict[int, tuple[str, float]]) -> None:
        for index, (colour, weight) in edges.items():
            for path in geometry.outlines(self.ground.regions[index]):
                ui.lines(list(map(self.camera.to_screen, path)), colour, weight, closed=True)

    def _draw_names(self, ui: Canvas, stage: Stage) -> None:
        lit = stage.picker.lit
        self._labels = [self.draw_label(ui, a, spot(i) in lit) for i, a in enumerate(self.areas)]

    def _draw_fading(self, ui: Canvas, view: Table) -> None:
        self._fading = [f for f in self._fading if ui.motion.progress(f[2], _FADE_SECONDS) < 1]
        for unit, at, since in self._fading:
            image = unit_sprite(ui, view, unit, STEP * self.growth)
            ui.blit(image, self.camera.to_screen(at), 1 - ui.motion.progress(since, _FADE_SECONDS))

    def _draw_forces(self, ui: Canvas, stage: Stage, index: int, chips: list[Chip]) -> None:
        growth, to_screen = self.growth, self.camera.to_screen
        if gate := stage.view.gate_at(index):
            self.draw_gate(ui, stage, gate, to_screen(self.areas[index].gate), growth)
        for chip in chips[::-1]:
            # A chip slides in from where its newest member stood.
            places = [ui.motion.glide(("unit", unit.id), chip.at) for unit in chip.units]
            at = max(places, key=partial(math.dist, chip.at), default=chip.at)
            self.draw_chip(ui, stage, chip, to_screen(at), growth)

    def _lay_out(self, ui: Canvas, view: Table) -> None:
        if self._laid[1] != self.camera.factor:
            ui.motion.skip()
            self._known.clear()
            if self.camera.zoom == 1:
                self._prepare_figures(ui, view)
        self._laid = (view, self.camera.factor)
        stood, self._stood = self._stood, {}
        for index, area in enumerate(self.areas):
            chips = self._chips_in(view, index)
            self._stood |= {unit.id: (unit, area.gate) for unit in view.at(index)}
            self._stood |= {unit.id: (unit, chip.at) for chip in chips for unit in chip.units}
        for id_, (unit, at) in stood.items():
            if id_ not in self._stood and unit.owner < len(view.seats):
                self._fading.append((unit, at, ui.motion.now))
                ui.motion.forget(("unit", id_))

    def _prepare_figures(self, ui: Canvas, view: Table) -> None:
        """Or the frame in which one first appears would wait for its drawing."""
        for unit in {(unit.owner, unit.name): unit for unit in view.state.units}.values():
            if unit.owner < len(view.seats):
                for growth in {self.growth, 1}:  # on the board, and in the battle tray
                    unit_sprite(ui, view, unit, STEP * growth * (GREAT if unit.kind.great else 1))

    def _chips_in(self, view: Table, index: int) -> list[Chip]:
        """Most areas are as they were in the last view, and keep their chips."""
        tokens = [name for name, at in view.state.tokens.items() if index in at]
        gate, units = view.gate_at(index), view.at(index)
        facts = msgpack.encode((tokens, gate, units))
        if index in self._known and self._known[index][0] == facts:
            return self._known[index][1]
        if not (tokens or units):
            self._known[index] = (facts, [])
            return []
        factor, step = self.camera.factor, STEP * self.growth
        spots, room = self.ground.spots(index, factor, step, self._labels[index])
        if not gate:
            spots, room = [*spots[:room], self.areas[index].gate, *spots[room:]], room + 1
        chips = grouped(view, index, room - len(tokens))
        chips += [Chip(spot(index), [], token=name) for name in tokens]
        for i, chip in enumerate(chips):
            chip.at = spots[i % len(spots)]
        make_way(chips, step / factor)
        self._known[index] = (facts, chips)
        return chips

    def _holds(self, index: int, point: Point) -> bool:
        return self._hit_tests[index](self.camera.to_board(point))

    def _edges(self, ui: Canvas, stage: Stage) -> dict[int, tuple[str, float]]:
        view, picker = stage.view, stage.picker
        edges: dict[int, tuple[str, float]] = {}
        hovered = self.presenter.ground(ui.hovered)
        for index, area in enumerate(self.areas):
            if hovered == spot(index):
                edges = dict.fromkeys(area.adjacent, (theme.DIM, 1.5))
                edges[index] = (theme.BONE, 2.5)
        for index in range(len(self.areas)):
            key = spot(index)
            if key in picker.lit or key in picker.selected:
                edges.pop(index, None)
                edges[index] = (theme.GOLD, 5 if key == hovered or key in picker.selected else 3)
            elif key in stage.marked or (view.battle and view.battle.area == index):
                edges[index] = (theme.BAD if view.battle else theme.BONE, 3)
        return edges

    def draw_label(self, ui: Canvas, area: Area, lit: bool = False) -> FRect:
        size = theme.SMALL if self.growth < 1.4 else theme.BODY
        rows = ui.wrap(area.name, size * 7.6, size)[:3]
        if len(rows) == 2:  # the narrowest break keeps neighbours' names apart
            words = area.name.split()
            breaks = [(" ".join(words[:i]), " ".join(words[i:])) for i in range(1, len(words))]
            rows = min([rows, *breaks], key=lambda two: max(ui.width(row, size) for row in two))
        marks = [area.glyph] * bool(area.glyph)
        rect = FRect(
            0,
            0,
            max(ui.width(row, size) for row in rows) + 8 + 15 * len(marks),
            len(rows) * (size + 1) + 3,
        )
        rect.center = self.camera.to_screen(area.label)
        if self.camera.zoom == 1:
            rect.clamp_ip(self.camera.rect)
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

    def draw_gate(self, ui: Canvas, stage: Stage, gate: Gate, at: Point, growth: float) -> None:
        view: Table = stage.view
        if (holder := view.controller(gate)) != NOBODY:
            ui.circle(at, GATE * growth / 2 + 1, colour_of(view, holder))
        ui.picture(f"tokens/{slug(gate.name)}", at, GATE * growth)
        if gate.keeper is not None:
            keeper = view.state.units[gate.keeper]
            self.draw_chip(ui, stage, Chip(key_of(view, keeper), [keeper]), at, growth * 0.9)

    def draw_chip(self, ui: Canvas, stage: Stage, chip: Chip, at: Point, growth: float) -> None:
        size = STEP * growth
        if chip.token:
            ui.picture(f"tokens/{slug(chip.token)}", at, size)
            return
        view, picker, first = stage.view, stage.picker, chip.units[0]
        size *= GREAT if first.kind.great else 1
        keys = {key_of(view, unit) for unit in chip.units} if chip.stacked else {chip.key}
        rect = FRect(0, 0, max(size, theme.BUTTON), max(size, theme.BUTTON))
        rect.center = at
        hot = self.presenter.target(ui, stage, chip.key, rect, _nearer_than(at, size * 0.58))
        if not keys.isdisjoint(picker.selected) or not keys.isdisjoint(stage.marked):
            ui.circle(at, size * 0.72, theme.BONE)
        elif not keys.isdisjoint(picker.lit):
            ui.circle(at, size * (0.68 if hot else 0.6), theme.GOLD)
        ui.blit(unit_sprite(ui, view, first, size, chip.stacked), at)
        draw_count(ui, at, size, len(chip.units))

    def draw_facts(self, ui: Canvas) -> None:
        to_screen, width = self.camera.to_screen, self.camera.size[0]
        for area in self.areas:
            for other in (self.areas[index] for index in area.adjacent):
                x, y = other.gate
                if self.presenter.board.wrap and abs(x - area.gate[0]) > width * 0.62:
                    x += width if x < area.gate[0] else -width
                ui.lines(
                    [to_screen(area.gate), to_screen((x, y))], art.mix(theme.BONE, theme.INK, 0.3)
                )
        for area in self.areas:
            x, y = to_screen(area.gate)
            ui.circle((x, y), 5, theme.BONE)
            for i, faction in enumerate(area.starts):
                ui.icon(f"sigils/{faction}", (x + 18 + 22 * i, y), 20)
            notes = [*area.features, *map(str, area.watcher_dice)]
            ui.text(" ".join(notes), (x, y + 16), theme.SMALL, theme.GOOD, align=0.5)
            self.draw_label(ui, area)


def _nearer_than(centre: Point, reach: float) -> Callable[[Point], bool]:
    return lambda point: math.dist(point, centre) <= reach


def _arrow(ui: Canvas, start: Point, end: Point) -> None:
    tip = pygame.Vector2(end)
    if way := tip - start:
        way.scale_to_length(16)
        head = [(p.x, p.y) for p in (tip, tip - way.rotate(25), tip - way.rotate(-25))]
        neck = tip - way * 0.8
        ui.lines([start, (neck.x, neck.y)], theme.INK, 6)
        ui.lines([start, (neck.x, neck.y)], theme.BONE, 3)
        ui.polygon(head, theme.BONE)

"""The island with its pieces."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import pygame
from pygame import FRect, Surface, Vector2

from game.boards.data import RESOURCES, CattanBoard, Point
from game.cattan.state import NOBODY, PIPS, ROAD
from game.cattan.table import Table
from game.core.dice import Dice
from game.core.history import Event
from game.core.words import slug
from game.ui.table.camera import MAX_ZOOM
from game.ui.table.presenter import Presenter, Stage
from game.ui.table.stamps import paint_stamps
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept

SEA, SHALLOWS, SAND = "#0b1d29", "#174355", "#8a7c58"
_SECONDS = {"produce": 0.8, "destroy": 0.6, "deluge": 1.4}


def paint(board: CattanBoard, scale: float) -> Surface:
    surface = Surface((round(board.size[0] * scale), round(board.size[1] * scale)))
    surface.fill(SEA)
    side = math.dist(*(board.corners[corner] for corner in board.edges[0])) * scale
    dice = Dice(1)
    for _ in range(140):
        wave = FRect(dice.below(surface.width), dice.below(surface.height), side * 0.4, side * 0.16)
        pygame.draw.arc(surface, SHALLOWS, wave, 0.4, 2.7)
    for share in range(8, -1, -1):
        colour = art.mix(SHALLOWS, SEA, share / 8) if share else SAND
        for tile in board.tiles:
            centre, grow = Vector2(tile.centre), 1.09 + share * 0.06
            ring = [(centre + (board.corners[c] - centre) * grow) * scale for c in tile.corners]
            pygame.draw.polygon(surface, colour, ring)
    paint_stamps(surface, board, scale, hexagonal=True)
    return surface


@kept
def _terrain(name: str, size: tuple[int, int]) -> Surface:
    image = art.drawing(f"cattan/{name}", (max(size),) * 2)
    image = pygame.transform.rotate(image, 90) if size[0] > size[1] else image
    image = pygame.transform.smoothscale(image, size)
    image.set_alpha(255, pygame.RLEACCEL)  # nearly all of it is opaque, and so can be copied
    return image


@kept
def _road(colour: str, length: int, degrees: int) -> Surface:
    """Drawn at twice its size, for smooth edges."""
    bar = Surface((length * 1.52, length * 0.42), pygame.SRCALPHA)
    bar.fill(theme.INK)
    bar.fill(colour, bar.get_rect().inflate(-length * 0.11, -length * 0.11))
    return pygame.transform.rotozoom(bar, degrees, 0.5)


@kept
def _token(pips: int, radius: int, rim: int, ink: str, rolled: bool) -> Surface:
    """A number token without its numeral, as one picture since every roll redraws them all."""
    token = art.disc(2 * (radius + rim), "#ffffff" if rolled else theme.INK).copy()
    face = art.disc(2 * radius, "#ffffff" if rolled else "#dfd3b4")
    token.blit(face, face.get_rect(center=token.get_rect().center))
    x, y = token.get_rect().center
    for i in range(pips):
        at = (x + (i - (pips - 1) / 2) * radius * 0.24, y + radius * 0.55)
        pygame.draw.aacircle(token, ink, at, radius * 0.09)
    return token


class BoardView:
    def __init__(self, presenter: Presenter) -> None:
        self.presenter, self.camera = presenter, presenter.camera
        self.board: CattanBoard = presenter.board
        self.playing: list[tuple[Event, float]] = []
        corners = self.board.corners
        middles = [_point(Vector2(corners[a]).lerp(corners[b], 0.5)) for a, b in self.board.edges]
        centres = [tile.centre for tile in self.board.tiles]
        self._places = {
            f"{kind}:{index}": point
            for kind, points in (("corner", corners), ("edge", middles), ("tile", centres))
            for index, point in enumerate(points)
        }
        self._side = math.dist(*(corners[corner] for corner in self.board.edges[0]))
        # On a small island, one tile fills the view sooner.
        self.camera.most_zoom = max(1, min(MAX_ZOOM, self.board.size[1] / (2 * self._side)))

    @property
    def side(self) -> float:
        return self._side * self.camera.factor

    def corner(self, corner: int) -> Point:
        return self.camera.to_screen(self.board.corners[corner])

    def ends(self, edge: int) -> tuple[Vector2, Vector2]:
        a, b = self.board.edges[edge]
        return Vector2(self.corner(a)), Vector2(self.corner(b))

    def at(self, key: str) -> Point:
        return self.camera.to_screen(self._places[key])

    def _target(self, ui: Canvas, stage: Stage, key: str, reach: float) -> bool:
        at = self.at(key)
        rect = FRect(at[0] - reach, at[1] - reach, 2 * reach, 2 * reach)
        return self.presenter.target(
            ui, stage, key, rect, lambda point: math.dist(point, at) <= reach
        )

    def _draw_island(self, ui: Canvas, stage: Stage) -> None:
        state = stage.view.state
        for index, (tile, terrain) in enumerate(zip(self.board.tiles, state.terrains)):
            if tile.terrain == "random" or index in state.sunk or not self.board.stamps:
                self._draw_tile(ui, index, "sunk" if index in state.sunk else terrain)
            self._target(ui, stage, f"tile:{index}", self.side * 0.87)
        self.draw_harbours(ui, [(*RESOURCES, "any")[kind] for kind in state.harbours])

    def draw(self, ui: Canvas, stage: Stage, reached: set[str]) -> None:
        """`reached` is what Cthulhu would reach from the hovered tile."""
        view: Table = stage.view
        state, repeat = view.state, partial(self.presenter.repeat, ui, stage)
        repeat("island", (state.terrains, state.sunk), partial(self._draw_island, ui, stage))
        self._animate(ui, view, "deluge")
        facts = (state.numbers, state.roll, state.robber, ui.hovered)
        repeat("numbers", facts, partial(self._draw_numbers, ui, stage))
        if state.robber != NOBODY:
            self._draw_robber(ui, view)
        repeat("places", (reached, ui.hovered), partial(self._draw_places, ui, stage, reached))
        for seat in view.seats:
            roads = [edge for edge, owner in enumerate(state.roads) if owner == seat]
            repeat(("roads", seat), roads, partial(self._draw_roads, ui, seat, roads))
        for seat in view.seats:
            sizes = {corner: state.sizes[corner] for corner in view.buildings(seat)}
            repeat(("buildings", seat), sizes, partial(self._draw_buildings, ui, seat, sizes))
        self._animate(ui, view, "destroy")

    def _draw_numbers(self, ui: Canvas, stage: Stage) -> None:
        state, picker = stage.view.state, stage.picker
        for index, number in enumerate(state.numbers):
            key = f"tile:{index}"
            if key in picker.lit or key in stage.marked:
                centre = Vector2(self.at(key))
                ring = [
                    _point(centre.lerp(self.corner(c), 0.86))
                    for c in self.board.tiles[index].corners
                ]
                weight = 5 if ui.hovered == key else 3
                ui.lines(ring, theme.INK, weight + 3, True)
                ui.lines(ring, theme.GOLD if key in picker.lit else theme.BONE, weight, True)
            if index != state.robber:
                self.draw_number(ui, index, number, number == sum(state.roll))

    def _draw_places(self, ui: Canvas, stage: Stage, reached: set[str]) -> None:
        side, picker = self.side, stage.picker
        keys = [key for key in self._places if not key.startswith("tile:")][::-1]
        # What is lit goes on top, so that it wins where targets overlap.
        for key in sorted(keys, key=picker.lit.__contains__):
            hot = self._target(ui, stage, key, 16 if key in picker.lit else side * 0.25)
            if key in picker.lit or key in reached or key in stage.marked:
                colour = (
                    theme.BAD
                    if key in reached
                    else theme.BONE
                    if key in stage.marked
                    else theme.GOLD
                )
                wide = key[0] == "c" and (hot or stage.view.state.sizes[int(key[7:])])
                radius = side * (0.2 if key[0] == "e" else 0.3 if wide else 0.15)
                ui.circle(self.at(key), radius, colour, 0 if hot else 3)

    def _draw_roads(self, ui: Canvas, seat: int, edges: list[int]) -> None:
        for edge in edges:
            self._draw_road(ui, edge, seat)

    def _draw_buildings(self, ui: Canvas, seat: int, sizes: dict[int, int]) -> None:
        for corner, size in sizes.items():
            self._draw_building(ui, self.corner(corner), seat, size)

    def _draw_robber(self, ui: Canvas, view: Table) -> None:
        """Or Cthulhu, who rises from behind the number."""
        tile, side = view.state.robber, self.side
        x, y = self.camera.to_screen(ui.motion.glide("robber", self.board.tiles[tile].centre))
        name = "cattan/robber" if view.classic else "cattan/cthulhu"
        ui.picture(name, (x, y - side * 0.2), side * (0.9 if view.classic else 1.2))
        self.draw_number(ui, tile, view.state.numbers[tile], drop=side * 0.42)

    def _draw_tile(self, ui: Canvas, index: int, terrain: str, opacity: float = 1) -> None:
        xs, ys = zip(*map(self.corner, self.board.tiles[index].corners))
        box = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        if box.colliderect(self.camera.rect):
            size = (ui.px(box.w) + 1, ui.px(box.h) + 1)
            ui.blit(_terrain(terrain, size), self.at(f"tile:{index}"), opacity)

    def draw_number(
        self, ui: Canvas, tile: int, number: int, rolled: bool = False, drop: float = 0
    ) -> None:
        if not number:
            return
        (x, y), radius = self.at(f"tile:{tile}"), max(14, self.side * 0.33)
        y += drop
        ink = "#a8231c" if number in (6, 8) else theme.INK
        rim = ui.px(3.5 if rolled else 1.5)
        ui.blit(_token(PIPS[number], ui.px(radius), rim, ink, rolled), (x, y))
        size = max(theme.BODY, round(radius * 1.1))
        ui.text(str(number), (x, y - radius * 0.2), size, ink, "bold", 0.5)

    def draw_harbours(self, ui: Canvas, trades: Sequence[str]) -> None:
        for harbour, trade in zip(self.board.harbours, trades):
            tile = next(t for t in self.board.tiles if harbour.edge in t.edges)
            middle = Vector2(self.at(f"edge:{harbour.edge}"))
            x, y = dock = middle + (middle - self.camera.to_screen(tile.centre)) * 0.55
            for end in self.ends(harbour.edge):
                ui.lines([_point(end), _point(end.lerp(dock, 0.8))], "#7a5a36", self.side * 0.1)
            ui.circle((x, y), 18, SAND)
            ui.circle((x, y), 16.5, theme.PANEL)
            if trade in RESOURCES:
                ui.blit(art.picture(f"cattan/{trade}", (ui.px(19),) * 2), (x, y - 7))
            rate = "2:1" if trade in RESOURCES else "3:1" if trade == "any" else "?"
            ui.text(rate, (x, y + 7 * (trade in RESOURCES)), theme.SMALL, face="bold", align=0.5)

    def _draw_road(self, ui: Canvas, edge: int, owner: int, opacity: float = 1) -> None:
        a, b = self.ends(edge)
        middle, degrees = a.lerp(b, 0.5), round((b - a).angle_to((1, 0))) % 180
        ui.blit(
            _road(theme.SEAT_COLOURS[owner], ui.px(self.side), degrees), _point(middle), opacity
        )
        ui.icon(theme.SEAT_MARKS[owner], _point(middle), self.side * 0.15, theme.INK)

    def _draw_building(self, ui: Canvas, at: Point, owner: int, size: float) -> None:
        length = self.side * (0.74 if size > 1 else 0.56 * size)
        ui.picture(
            "cattan/city" if size > 1 else "cattan/village",
            (at[0], at[1] - length * 0.1),
            length,
            theme.SEAT_COLOURS[owner],
        )
        mark = (at[0] + length * 0.3, at[1] + length * 0.25)
        ui.circle(mark, self.side * 0.11, theme.INK)
        ui.icon(theme.SEAT_MARKS[owner], mark, self.side * 0.16, theme.SEAT_COLOURS[owner])

    def notice(self, ui: Canvas, events: Sequence[Event]) -> None:
        self.playing = [
            *self.playing,
            *((event, ui.motion.now) for event in events if event.kind in _SECONDS),
        ][-12:]

    def _under_way(self, ui: Canvas, kind: str) -> list[tuple[Event, float]]:
        shares = [
            (e, ui.motion.progress(since, _SECONDS[kind]))
            for e, since in self.playing
            if e.kind == kind
        ]
        return [(event, share) for event, share in shares if share < 1]

    def _animate(self, ui: Canvas, view: Table, kind: str) -> None:
        for event, share in self._under_way(ui, kind):
            index = int(event.at[0].partition(":")[2])
            if kind == "deluge":
                self._draw_tile(ui, index, view.state.terrains[index], 1 - share)
                ui.circle(self.at(event.at[0]), self.side * (share * 3 % 1), SHALLOWS, 3)
                continue
            if event.data[1] == ROAD:
                self._draw_road(ui, index, event.data[0], 1 - share)
            for i in range(8):
                shard = (
                    Vector2(self.at(event.at[0]))
                    + Vector2(share * 22, 0).rotate(45 * i)
                    + (0, 20 * share**2)
                )
                ui.circle(_point(shard), 4 * (1 - share), theme.SEAT_COLOURS[event.data[0]])

    def draw_flying_cards(self, ui: Canvas) -> None:
        seats = {
            region.name: region.rect.center
            for region in ui.regions
            if region.name.startswith("seat:")
        }
        for event, share in self._under_way(ui, "produce"):
            for tile, seat, kind, _ in event.data:
                at = Vector2(self.at(f"tile:{tile}")).lerp(
                    seats.get(f"seat:{seat}", (0, 0)), share**2
                )
                draw_card(ui, FRect(at.x - 14, at.y - 19, 28, 38), RESOURCES[kind])


def draw_card(ui: Canvas, rect: FRect, name: str, edge: str = theme.FAINT, weight: int = 1) -> None:
    ui.box(rect, theme.RAISED, edge, 4, weight)
    ui.picture(f"cattan/{slug(name)}", rect.center, min(rect.size) - 6)


def _point(vector: Any) -> Point:
    return vector[0], vector[1]

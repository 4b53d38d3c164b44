"""Where a board's names and printed rules go, so that each lies in its area and clear of the rest.

Sizes are in points; places are in the board's own units.
"""

import math
from collections.abc import Iterator
from itertools import combinations, pairwise

import pygame
from msgspec import Struct, structs
from pygame import FRect, Mask, Surface

from game.boards import geometry
from game.boards.data import Area, Point, WarsBoard
from game.boards.regions import regions_of
from game.ui.toolkit import art, theme
from game.ui.wars.atlas.rule_marks import marks_of, marks_width
from game.wars.game import Wars

FACE = "title"
LINE, GLYPH, MARKS = 1.0, 1.15, 1.3  # a row's height, a glyph's width, the marks' height, in ems
_WIDEST = 11  # ems
_CELL = 4  # points: the grain of the search
_REACH = 12  # cells: how far above and below it looks for the border
_ROOMY = 22_000  # square points: in a smaller area, print keeps to the top or the bottom
_WITHIN = 0.7  # the share of a repeated name that must lie in its part of the area
_GATE, _ARMY = (36, 40), (50, 30)  # the room that an author's two points would like
_NUDGES = sorted(
    ((x * 2 * _CELL, y * 2 * _CELL) for x in range(-4, 5) for y in range(-7, 8)),
    key=lambda nudge: math.hypot(*nudge),
)


class Label(Struct, frozen=True):
    rows: tuple[str, ...]
    at: Point
    marks_at: Point | None = None
    echoes: tuple["Label", ...] = ()  # the name again, in the area's other parts


def row_widths(area: Area, rows: tuple[str, ...], pixels: int) -> list[float]:
    """In pixels. The glyph stands before the shortest row."""
    widths = [float(art.width(row, FACE, pixels)) for row in rows]
    widths[widths.index(min(widths))] += GLYPH * pixels * bool(area.glyph)
    return widths


def printed_name(area: Area) -> str:
    """Without what its symbols make plain to see, so long as two words are left."""
    name = area.name
    for symbol in Wars.legend.symbols_in(area):
        if " " in (short := name.removeprefix(symbol.unprinted)):
            name = short
    return name


def _breaks(name: str) -> list[tuple[str, ...]]:
    """The narrowest way to set it in one row, in two and in three."""

    def width(rows: tuple[str, ...]) -> int:
        return max(art.width(row, FACE, theme.SMALL) for row in rows)

    room = _WIDEST * theme.SMALL
    words = art.shortened(name, FACE, theme.SMALL, 3 * room).split()
    found = []
    for cuts in range(min(3, len(words))):
        ways = (
            tuple(" ".join(words[a:b]) for a, b in pairwise((0, *places, None)))
            for places in combinations(range(1, len(words)), cuts)
        )
        found.append(min(ways, key=width))
    fitting = [rows for rows in found if width(rows) <= room]
    return fitting or [art.wrapped(name, FACE, theme.SMALL, room)[:3]]


def _shared(box: FRect, others: list[FRect]) -> float:
    parts = (box.clip(others[i]) for i in box.collidelistall(others))
    return sum(part.w * part.h for part in parts)


class _Sheet:
    """The board as large as it is on the screen, and what is printed on it so far."""

    def __init__(self, board: WarsBoard, factor: float) -> None:
        self.factor = factor
        self.edge = FRect(0, 0, board.size[0] * factor, board.size[1] * factor).inflate(-4, -4)
        self.regions = regions_of(board.shapes)
        self.masks = list(map(self._mask, self.regions))
        self.sizes = [mask.count() * _CELL**2 for mask in self.masks]
        self.gates = [self.box(area.gate, _GATE).move(0, -6) for area in board.areas]
        self.armies = [self.box(area.units, _ARMY) for area in board.areas]
        self.taken: list[FRect] = []
        self.names: list[FRect] = []  # two that are side by side would read as one

    def _mask(self, region: geometry.Region) -> Mask:
        sheet = Surface((self.edge.w // _CELL + 2, self.edge.h // _CELL + 2), pygame.SRCALPHA)
        grain = self.factor / _CELL
        paths = sorted(region, key=lambda path: -geometry.size([path]))
        for path, outline in zip(paths, geometry.outlines(paths)):
            ink = (0, 0, 0, 255 * (geometry.size([path]) > 0))  # a hole is wound the other way
            pygame.draw.polygon(sheet, ink, [(x * grain, y * grain) for x, y in outline])
        return pygame.mask.from_surface(sheet)

    def box(self, at: Point, size: Point) -> FRect:
        return FRect((0, 0), size).move_to(center=(at[0] * self.factor, at[1] * self.factor))

    def _places(self, index: int, wish: FRect, pull: float) -> Iterator[tuple[float, FRect]]:
        """Each with its cost, nearest first, until no further one can be better."""
        wide, high = max(1, round(wish.w / _CELL)), round(wish.h / _CELL) + 1
        stamp, beyond = Mask((wide, high), fill=True), Mask((wide, _REACH), fill=True)
        mask, cells, least = self.masks[index], wide * high, math.inf
        for nudge in _NUDGES:
            cost = pull * math.hypot(*nudge)
            if cost >= least:
                return
            box = wish.move(nudge).clamp(self.edge)
            x, y = round(box.x / _CELL), round(box.y / _CELL) - 1
            inside = mask.overlap_area(stamp, (x, y))
            if self.sizes[index] < _ROOMY:  # or it would cut the armies' room in two
                above = mask.overlap_area(beyond, (x, y - _REACH))
                below = mask.overlap_area(beyond, (x, y + high))
                cost += 45 * min(above, below + wide) / wide
            cost += (cells - inside) * (40 + 1500 / cells)  # a small mark is soon wholly outside
            cost += 0.3 * _shared(box, self.armies) + 3 * _shared(box.inflate(30, -4), self.names)
            cost += 2.5 * _shared(box, self.gates) + 40 * _shared(box.inflate(6, 1), self.taken)
            least = min(least, cost)
            yield cost, box

    def best(self, index: int, wish: FRect, pull: float = 4) -> tuple[float, FRect]:
        """`pull` is the cost of each point away from the wish."""
        return min(self._places(index, wish, pull), key=lambda place: place[0])

    def room_in(self, part: geometry.Region, extents: list[Point]) -> tuple[int, FRect] | None:
        """Which of these extents fits best in this part of an area, and where, if any does."""
        mask, heart = self._mask(part), geometry.heart(part)[0]
        self.masks.append(mask)
        self.sizes.append(mask.count() * _CELL**2)
        ways = []
        for choice, extent in enumerate(extents):
            cost, box = self.best(len(self.masks) - 1, self.box(heart, extent))
            stamp = Mask((max(1, round(box.w / _CELL)), max(1, round(box.h / _CELL))), fill=True)
            inside = mask.overlap_area(stamp, (round(box.x / _CELL), round(box.y / _CELL)))
            if inside >= _WITHIN * stamp.count() and box.collidelist(self.taken) < 0:
                ways.append((cost, choice, box))
        return min(ways)[1:] if ways else None

    def take(self, box: FRect) -> Point:
        self.taken.append(box)
        return box.centerx / self.factor, box.centery / self.factor


def _echoes(sheet: _Sheet, area: Area, whole: geometry.Region, size: int) -> Iterator[Label]:
    """In each part that lies apart from the name, and has room for it."""
    ways = _breaks(printed_name(area))
    extents: list[Point] = [
        (max(art.width(row, FACE, size) for row in rows), len(rows) * LINE * size) for rows in ways
    ]
    least = _WITHIN * min(width * height for width, height in extents) / sheet.factor**2
    for path in whole:
        if geometry.size([path]) < least or geometry.holds([path], area.label):
            continue
        if room := sheet.room_in(geometry.common(whole, [path]), extents):
            yield Label(ways[room[0]], sheet.take(room[1]))


def labels(board: WarsBoard, factor: float, size: int) -> tuple[Label, ...]:
    """For the whole board in sight. The smallest areas choose first."""
    sheet = _Sheet(board, factor)
    order = sorted(range(len(board.areas)), key=lambda index: sheet.sizes[index])
    names = {}
    for index in order:
        area, ways = board.areas[index], []
        for rows in _breaks(printed_name(area)):
            extent = max(row_widths(area, rows, size)) + 2, len(rows) * LINE * size + 2
            cost, box = sheet.best(index, sheet.box(area.label, extent))
            ways.append((cost + 130 * len(rows), rows, box))
        _, rows, box = min(ways, key=lambda way: way[0])
        names[index] = rows, sheet.take(box), box
        sheet.names.append(box)
    sheet.names.clear()  # a mark belongs beside its name
    found = {}
    for index in order:
        rows, at, name = names[index]
        found[index] = Label(rows, at)
        if marks := marks_of(board.areas[index]):
            wish = FRect(0, 0, marks_width(marks, MARKS * size), MARKS * size)
            wishes = (
                wish.move_to(midtop=(name.centerx, name.bottom + 1)),
                wish.move_to(midbottom=(name.centerx, name.top - 1)),
                wish.move_to(midleft=(name.right + 3, name.centery)),
                wish.move_to(midright=(name.left - 3, name.centery)),
            )
            _, box = min((sheet.best(index, each, 25) for each in wishes), key=lambda way: way[0])
            found[index] = Label(rows, at, sheet.take(box))
    for index in order:
        if len(whole := sheet.regions[index]) > 1:
            echoes = tuple(_echoes(sheet, board.areas[index], whole, size))
            found[index] = structs.replace(found[index], echoes=echoes)
    return tuple(found[index] for index in range(len(board.areas)))

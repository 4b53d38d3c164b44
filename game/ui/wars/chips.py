"""Figures on their bases, and where each stands in its area."""

import math
from dataclasses import dataclass

import pygame
from pygame import FRect, Surface

from game.boards import geometry
from game.boards.borders import cut_enclaves
from game.boards.data import Point, WarsBoard
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept
from game.wars.abilities.asking import chip as key_of
from game.wars.model.table import Table
from game.wars.model.units import CULTIST, MONSTER, NOBODY, TERROR, Unit

STEP, GATE = 29, 38  # points
GREAT = 1.3  # a Great Old One's size against the rest
_CORNERS = {CULTIST: 32, MONSTER: 4, TERROR: 6}  # of a base; a Great Old One's has 8


@dataclass
class Chip:
    key: str
    units: list[Unit]  # none: a token
    at: Point = (0, 0)  # on the board
    token: str = ""

    @property
    def stacked(self) -> bool:
        return self.key.startswith("stack:")


def colour_of(view: Table, seat: int) -> str:
    return theme.NEUTRAL if seat == NOBODY else view.sheets[seat].colour


@kept
def sprite(figure: str, type_: str, colour: str, sigil: str, pixels: int, dormant: bool) -> Surface:
    """The base's shape tells the type, and its colour and sigil the faction."""
    side, corners = pixels * 3, _CORNERS.get(type_, 8)
    big = Surface((side, side), pygame.SRCALPHA)
    reach = side * (0.6 if corners == 4 else 0.47)
    for shrink, drop, fill in (
        (1, 0.03, "#000000"),
        (1, 0, colour),
        (0.82, 0, art.mix(colour, theme.INK, 0.5)),
    ):
        angles = (math.tau * (i + 0.5) / corners for i in range(corners))
        points = [
            (
                side / 2 + reach * shrink * math.cos(a),
                side * (0.5 + drop) + reach * shrink * math.sin(a),
            )
            for a in angles
        ]
        pygame.draw.polygon(big, fill, points)
    image = pygame.transform.smoothscale(big, (pixels, pixels))
    picture = art.picture(figure, (round(pixels * (0.7 if figure == sigil else 0.9)),) * 2)
    picture = pygame.transform.rotate(picture, 90) if dormant else picture
    image.blit(picture, picture.get_rect(center=(pixels / 2, pixels * 0.48)))
    if sigil and figure != sigil:
        mark = round(pixels * 0.19)
        pygame.draw.aacircle(image, colour, (mark, mark), mark)
        badge = art.picture(sigil, (round(mark * 1.7),) * 2, theme.INK)
        image.blit(badge, badge.get_rect(center=(mark, mark)))
    return image


def unit_sprite(ui: Canvas, view: Table, unit: Unit, size: float, stacked: bool = False) -> Surface:
    sigil = "" if unit.owner == NOBODY else f"sigils/{view.faction_id(unit.owner)}"
    figure = sigil if stacked and sigil else f"figures/{unit.kind.id}"
    type_ = MONSTER if stacked else unit.kind.type
    return sprite(figure, type_, colour_of(view, unit.owner), sigil, ui.px(size), unit.dormant)


def draw_count(ui: Canvas, centre: Point, size: float, n: int) -> None:
    if n > 1:
        at = (centre[0] + size * 0.34, centre[1] + size * 0.32)
        ui.circle(at, 7.5, theme.INK)
        ui.blit(art.lettering(str(n), "bold", ui.px(theme.SMALL), theme.BONE), at)


def grouped(view: Table, place: int, room: int) -> list[Chip]:
    """One chip for each kind of unit, or where those do not fit, for each faction."""
    chips: dict[str, Chip] = {}
    for unit in sorted(view.at(place), key=lambda u: (not u.kind.great, u.owner, -u.kind.cost)):
        if not view.gate_under(unit):
            key = key_of(view, unit)
            chips.setdefault(key, Chip(key, [])).units.append(unit)
    found = list(chips.values())
    while len(found) > room:
        small = [chip for chip in found if not chip.units[0].kind.great]
        owners = [chip.units[0].owner for chip in small]
        owner = max(owners, key=owners.count, default=NOBODY)
        if owners.count(owner) < 2:
            break
        merged = [chip for chip in small if chip.units[0].owner == owner]
        stack = Chip(f"stack:{place}/{owner}", [unit for chip in merged for unit in chip.units])
        found = [stack if chip is merged[0] else chip for chip in found if chip not in merged[1:]]
    return found


def make_way(chips: list[Chip], pitch: float) -> None:
    """A Great Old One is wider than its spot, so the rest of its row steps aside."""
    gods = [chip.at for chip in chips if chip.units and chip.units[0].kind.great]
    for chip in chips:
        x, y = chip.at
        sides = sum((x > gx) - (x < gx) for gx, gy in gods if abs(y - gy) < pitch / 2)
        chip.at = (x + sides * pitch * (GREAT - 1) / 2, y)


class Ground:
    """The shapes of a board, and the free spots in each area at one magnification."""

    def __init__(self, board: WarsBoard) -> None:
        self.board = board
        self.regions = cut_enclaves([geometry.region(area.shapes) for area in board.areas])
        self.boxes = [geometry.box(region) for region in self.regions]
        self._spots: dict[int, tuple[float, list[Point], int]] = {}

    def spots(
        self, index: int, factor: float, step: float, label: FRect
    ) -> tuple[list[Point], int]:
        """Nearest the `units` point first, and how many of them lie well inside the area."""
        if index not in self._spots or self._spots[index][0] != factor:
            area, region, pitch = self.board.areas[index], self.regions[index], step / factor
            inner = geometry.grown(region, -pitch * 0.3)
            clear = FRect(0, 0, (label.w + step * 0.8) / factor, (label.h + step * 0.95) / factor)
            clear.center = area.label
            bounds = FRect(0, 0, *self.board.size).inflate(-pitch * 1.3, -pitch * 0.9)
            grid = [
                (area.units[0] + i * pitch, area.units[1] + j * pitch)
                for i in range(-6, 7)
                for j in range(-5, 6)
            ]
            apart = (GATE / STEP + 0.9) * pitch / 2
            free = [
                p
                for p in grid
                if bounds.collidepoint(p)
                and not clear.collidepoint(p)
                and math.dist(p, area.gate) > apart
            ]
            free.sort(key=lambda p: math.hypot(p[0] - area.units[0], 1.3 * (p[1] - area.units[1])))
            inside = [p for p in free if geometry.holds(inner, p)]
            rest = sorted(
                (p for p in free if p not in inside), key=lambda p: not geometry.holds(region, p)
            )
            self._spots[index] = (factor, inside + rest or [area.units], len(inside))
        return self._spots[index][1:]

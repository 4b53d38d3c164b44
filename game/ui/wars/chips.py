"""Figures on their bases, Gates and tokens: how each looks, and how it is drawn."""

import math

import pygame
from msgspec import Struct, structs
from pygame import FRect, Surface

from game.boards.data import Point
from game.core.data import NOBODY
from game.core.moves import Target
from game.ui.table.stage import Lights, add_target
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept
from game.wars.model.moves import Chip
from game.wars.model.table import Table
from game.wars.model.units import CULTIST, GREAT_OLD_ONE, MONSTER, TERROR, Unit, UnitType

STEP, GATE = 29, 38  # points
GREAT = 1.3  # a Great Old One's size against the rest
_CORNERS = {CULTIST: 32, MONSTER: 4, TERROR: 6}  # of a base; a Great Old One's has 8


class Stack(Target, Struct, frozen=True):
    """A faction's chips in a crowded place, shown as one."""

    place: int
    owner: int


class Figure(Struct, frozen=True):
    picture: str
    type: UnitType
    colour: str
    sigil: str
    dormant: bool = False


class Base(Struct, frozen=True):
    """One figure that stands for these units."""

    target: Chip | Stack
    chips: frozenset[Chip]
    units: tuple[int, ...]
    figure: Figure

    @property
    def is_great(self) -> bool:
        return self.figure.type is GREAT_OLD_ONE


class GateBase(Struct, frozen=True):
    piece: str
    keeper: Base | None


def colour_of(view: Table, seat: int) -> str:
    return theme.NEUTRAL if seat == NOBODY else view.sheets[seat].colour


@kept
def sprite(
    figure: str, type_: UnitType, colour: str, sigil: str, pixels: int, dormant: bool
) -> Surface:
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


def figure_of(view: Table, unit: Unit) -> Figure:
    sigil = "" if unit.owner == NOBODY else f"sigils/{view.faction_id(unit.owner)}"
    colour = colour_of(view, unit.owner)
    return Figure(f"figures/{unit.kind_id}", unit.kind.type, colour, sigil, unit.dormant)


def base_of(view: Table, units: list[Unit]) -> Base:
    """For units of one chip."""
    chip, ids = view.chip(units[0]), tuple(unit.id for unit in units)
    return Base(chip, frozenset([chip]), ids, figure_of(view, units[0]))


def gate_base(view: Table, place: int) -> GateBase | None:
    gate = view.gate_at(place)
    if gate is None:
        return None
    keeper = None if gate.keeper is None else base_of(view, [view.state.units[gate.keeper]])
    return GateBase(gate.piece, keeper)


def _stacked(bases: list[Base]) -> Base:
    target, first = bases[0].target, bases[0].figure
    figure = structs.replace(first, picture=first.sigil or first.picture, type=MONSTER)
    chips = frozenset(chip for base in bases for chip in base.chips)
    units = tuple(unit for base in bases for unit in base.units)
    return Base(Stack(target.place, target.owner), chips, units, figure)


def bases_in(view: Table, place: int) -> tuple[Base, ...]:
    """One for each chip, but for the keeper of the Gate."""
    chips: dict[Chip, list[Unit]] = {}
    for unit in sorted(view.at(place), key=lambda u: (not u.kind.great, u.owner, -u.kind.cost)):
        if not view.gate_under(unit):
            chips.setdefault(view.chip(unit), []).append(unit)
    return tuple(base_of(view, units) for units in chips.values())


def grouped(bases: tuple[Base, ...], room: int) -> list[Base]:
    """Where these do not fit, a faction's become one."""
    found = list(bases)
    while len(found) > room:
        small = [base for base in found if not base.is_great]
        owners = [base.target.owner for base in small]
        owner = max(owners, key=owners.count, default=NOBODY)
        if owners.count(owner) < 2:
            break
        merged = [base for base in small if base.target.owner == owner]
        found[found.index(merged[0])] = _stacked(merged)
        found = [base for base in found if base not in merged]
    return found


def figure_sprite(ui: Canvas, figure: Figure, size: float) -> Surface:
    return sprite(
        figure.picture, figure.type, figure.colour, figure.sigil, ui.px(size), figure.dormant
    )


def draw_base(ui: Canvas, base: Base, at: Point, growth: float, lights: Lights) -> None:
    size = STEP * growth * (GREAT if base.is_great else 1)
    rect = FRect(0, 0, max(size, theme.BUTTON), max(size, theme.BUTTON))
    rect.center = at
    reach = size * 0.58
    hot = add_target(ui, base.target, rect, lambda point: math.dist(point, at) <= reach)
    if base.chips & (lights.selected | lights.marked):
        ui.circle(at, size * 0.72, theme.BONE)
    elif base.chips & lights.lit:
        ui.circle(at, size * (0.68 if hot else 0.6), theme.GOLD)
    ui.blit(figure_sprite(ui, base.figure, size), at)
    if len(base.units) > 1:
        corner = (at[0] + size * 0.34, at[1] + size * 0.32)
        ui.circle(corner, 7.5, theme.INK)
        number = art.lettering(str(len(base.units)), "bold", ui.px(theme.SMALL), theme.BONE)
        ui.blit(number, corner)


def draw_gate(ui: Canvas, gate: GateBase, at: Point, growth: float, lights: Lights) -> None:
    if gate.keeper:
        ui.circle(at, GATE * growth / 2 + 1, gate.keeper.figure.colour)
    ui.picture(f"tokens/{gate.piece}", at, GATE * growth)
    if gate.keeper:
        draw_base(ui, gate.keeper, at, growth * 0.9, lights)

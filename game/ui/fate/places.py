"""What stands on the Altar: each Location's name, Column and figures, and the Abyss."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from pygame import FRect

from game.boards import geometry
from game.boards.data import FateBoard, Place, Point
from game.core.moves import Target
from game.fate.position import Position
from game.fate.state import ABYSS, SYMBOLS
from game.fate.targets import Site
from game.ui.fate.cards import card_back, symbol
from game.ui.fate.pieces import Chip, chips_at, draw_chips
from game.ui.table.camera import Pose
from game.ui.table.stage import Lights, add_target
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Fixed

SITES = tuple(Site(place) for place in range(ABYSS + 1))


class ShownPlace(Struct, frozen=True):
    index: int
    name: str
    centre: Point
    has_fate_piece: bool
    backs: tuple[str, ...]  # of its Column
    chips: tuple[Chip, ...]

    @classmethod
    def of(cls, view: Position, index: int) -> "ShownPlace":
        place, chips = places_of(view.board)[index], chips_at(view, index)
        if index == ABYSS:
            return cls(index, place.name, place.centre, False, (), chips)
        backs = tuple(card.back for card in view.state.columns[index])
        name, is_current = view.location(index).name, index == view.state.piece
        return cls(index, name, place.centre, is_current, backs, chips)

    @property
    def targets(self) -> list[Target]:
        return [chip.target for chip in self.chips]


def places_of(board: FateBoard) -> tuple[Place, ...]:
    return (*board.locations, board.abyss)


def draw_wedges(ui: Canvas, board: Fixed[FateBoard], pose: Pose, lights: Lights) -> None:
    for site, place in zip(SITES, places_of(board.value)):
        outline = [pose.to_screen(point) for point in place.shape]
        xs, ys = zip(*outline)
        bounds = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        holds = geometry.hit_test(geometry.region([place.shape]))
        is_hot = add_target(ui, site, bounds, partial(_is_inside, holds, pose))
        if site in lights.lit or site in lights.selected:
            ui.lines(outline, theme.GOLD, 5 if is_hot else 3, True)
        elif site in lights.marked:
            ui.lines(outline, theme.BONE, 3, True)


def _is_inside(holds: Callable[[Point], bool], pose: Pose, point: Point) -> bool:
    return holds(pose.to_board(point))


def draw_place(ui: Canvas, place: ShownPlace, pose: Pose, lights: Lights) -> None:
    x, y = pose.to_screen(place.centre)
    if place.index == ABYSS:
        _draw_name(ui, place, (x, y - 40))
        draw_chips(ui, place.chips, lights, (x, y - 8), 3)
        return
    _draw_name(ui, place, (x, y - 46))
    left = x - 11 * len(place.backs)
    ui.circle((left - 3, y - 18), 13, theme.GROUND)
    symbol(ui, SYMBOLS[place.index], (left - 3, y - 18), 20)
    for i, back in enumerate(place.backs):
        card_back(ui, FRect(left + 13 + 22 * i, y - 31, 20, 27), back)
    draw_chips(ui, place.chips, lights, (x, y + 16), 3)


def _draw_name(ui: Canvas, place: ShownPlace, centre: Point) -> None:
    label = FRect(0, 0, ui.width(place.name, theme.SMALL, "bold") + 12, 20)
    label.center = centre
    if place.has_fate_piece:
        ui.plate(label, 240, theme.BONE)
    else:
        ui.plate(label, 170, theme.GROUND)
    colour = theme.INK if place.has_fate_piece else theme.BONE
    ui.text(place.name, label.center, theme.SMALL, colour, "bold", 0.5)


def draw_fate_piece(ui: Canvas, pose: Pose, centre: Point) -> None:
    x, y = pose.to_screen(ui.motion.glide("piece", centre))
    ui.circle((x, y - 66), 12, theme.INK)
    ui.icon("chess_bishop", (x, y - 67), 24, theme.BONE)

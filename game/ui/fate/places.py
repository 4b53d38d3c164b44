"""What stands on the Altar: each Location's plaque, Column and figures, and the Abyss."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from pygame import FRect

from game.boards import geometry
from game.boards.data import FateBoard, Place, Point
from game.fate.position import Position
from game.fate.state import ABYSS, SYMBOLS
from game.fate.targets import Site, Zone
from game.ui.fate.faces import SYMBOL_COLOURS, back_of, symbol_icon
from game.ui.fate.figures import FATE_PIECE, colour_of, sigil_of
from game.ui.fate.gist import Gist, gist_of
from game.ui.fate.pieces import Group, draw_groups
from game.ui.fate.spots import Spots
from game.ui.table.camera import Pose
from game.ui.table.stage import Lights, add_target
from game.ui.toolkit import art, drafts, miniatures, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import card_picture
from game.ui.toolkit.inputs import Fixed
from game.ui.toolkit.sculpture import plastic

SITES = tuple(Site(place) for place in range(ABYSS + 1))
CONTROL_ICON = "crown"
_INDENT = 21  # of a plaque's words, for the icon before them


class Plaque(Struct, frozen=True, cache_hash=True):
    place: int
    name: str
    gist: Gist | None = None
    is_current: bool = False  # the Fate Piece is here
    badge: tuple[str, str] | None = None  # the sigil and colour of whoever Controls it


class ShownPlace(Struct, frozen=True):
    plaque: Plaque
    backs: tuple[str, ...]  # of its Column
    groups: tuple[Group, ...]
    controller: int | None = None

    @classmethod
    def of(cls, view: Position, place: int, groups: tuple[Group, ...]) -> "ShownPlace":
        if place == ABYSS:
            return cls(Plaque(place, view.board.abyss.name), (), groups)
        design, seat = view.location(place), controller(view, place)
        badge = None if seat is None else (sigil_of(view, seat), colour_of(view, seat))
        plaque = Plaque(place, design.name, gist_of(design), place == view.state.piece, badge)
        return cls(plaque, tuple([card.back for card in view.state.columns[place]]), groups, seat)


def controller(view: Position, place: int) -> int | None:
    """The active cult comes first, since a card may give it Control over a rival's head."""
    found = [seat for seat in view.seats if view.controls(seat, place)]
    if view.state.active in found:
        return view.state.active
    return found[0] if found else None


def places_of(board: FateBoard) -> tuple[Place, ...]:
    return (*board.locations, board.abyss)


def draw_outlines(ui: Canvas, board: Fixed[FateBoard], pose: Pose, lights: Lights) -> None:
    for site, place in zip(SITES, places_of(board.value)):
        outline = [pose.to_screen(point) for point in place.shape]
        xs, ys = zip(*outline)
        bounds = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        holds = geometry.hit_test(geometry.region([place.shape]))
        is_hot = add_target(ui, site, bounds, partial(_is_inside, holds, pose))
        if site in lights.lit or site in lights.selected:
            colour, weight = theme.GOLD, 5 if is_hot else 3
        elif site in lights.marked:
            colour, weight = theme.BONE, 3
        else:
            continue
        if board.value.stamps:  # an author's painting may be as pale as the line
            ui.lines(outline, theme.INK, weight + 4, True)
        ui.lines(outline, colour, weight, True)


def _is_inside(holds: Callable[[Point], bool], pose: Pose, point: Point) -> bool:
    return holds(pose.to_board(point))


def draw_place(ui: Canvas, spots: Spots, shown: ShownPlace, lights: Lights) -> None:
    """Each part is cached by itself, since a move changes few of them."""
    ui.cached(_draw_heading, spots, shown.plaque)
    ui.cached(_draw_column, spots, shown.plaque.place, shown.backs, shown.plaque.is_current)
    draw_groups(ui, spots, shown.groups, lights)
    if shown.controller is not None:
        ui.cached(_draw_crown, spots, shown.plaque.place, shown.controller)


def _draw_heading(ui: Canvas, spots: Spots, plaque: Plaque) -> None:
    rect = spots.plaque(plaque.place)
    if plaque.place == ABYSS:
        if spots.board.value.stamps:
            ui.plate(rect, 225)
        ui.text(plaque.name, rect.center, theme.SMALL, theme.DIM, "title", 0.5)
    else:
        _draw_plaque(ui, rect, plaque, spots.floor(plaque.place).has_rules)


def _draw_column(
    ui: Canvas, spots: Spots, place: int, backs: tuple[str, ...], has_fate_piece: bool
) -> None:
    card, zoom = spots.column_card(place), spots.pose.zoom
    for back, rect in zip(backs, spots.column(place, len(backs))):
        side = back_of(Zone.COLUMN, back)
        ui.blit(drafts.picture(ui, card_picture, side, card, size=ui.scale * zoom), rect.center)
    if has_fate_piece:
        stand = spots.fate_piece(place)
        miniatures.draw_miniature(ui, FATE_PIECE, stand.foot, stand.height)


def _draw_crown(ui: Canvas, spots: Spots, place: int, cult: int) -> None:
    at = spots.pieces(place, cult).beside((0.1, -1.08)).foot
    ui.circle(at, 9, theme.INK)
    ui.icon(CONTROL_ICON, at, 15)


def _draw_plaque(ui: Canvas, rect: FRect, plaque: Plaque, has_rules: bool) -> None:
    """The name, the action, and the bonus, which whoever Controls the Location colours."""
    rows = [
        FRect(rect.x, rect.y + i * theme.PLAQUE_LINE, rect.w, theme.PLAQUE_LINE) for i in (0, 1, 2)
    ]
    symbol = SYMBOLS[plaque.place]
    ink = theme.INK if plaque.is_current else theme.BONE
    ui.plate(rect, 205)
    if plaque.is_current:
        ui.box(rows[0], theme.FATE_PIECE)
    ui.circle((rect.x + 10, rows[0].centery), 10, theme.INK)
    _draw_row(ui, rows[0], symbol_icon(symbol), SYMBOL_COLOURS[symbol], plaque.name, ink, "bold")
    if has_rules and plaque.gist:
        emblem, action, bonus = plaque.gist
        _draw_row(ui, rows[1], emblem, theme.DIM, action, theme.BONE)
        if plaque.badge:
            ui.box(rows[2], art.mix(plastic(plaque.badge[1]), theme.BONE, 0.35))
        ink = theme.INK if plaque.badge else theme.DIM
        _draw_row(ui, rows[2], CONTROL_ICON, ink, bonus, ink)
    if plaque.badge:
        at = (rect.x + 8, rows[2].centery + 1) if has_rules else (rect.right + 4, rect.centery)
        _draw_controller(ui, at, *plaque.badge)


def _draw_row(
    ui: Canvas, row: FRect, icon: str, tint: str, words: str, ink: str, face: str = "body"
) -> None:
    ui.icon(icon, (row.x + 10, row.centery), 15, tint)
    ui.text(words, (row.x + _INDENT, row.centery), theme.SMALL, ink, face, room=row.w - _INDENT)


def _draw_controller(ui: Canvas, at: Point, sigil: str, colour: str) -> None:
    ui.circle(at, 12, theme.INK)
    ui.circle(at, 10.5, plastic(colour))
    ui.icon(sigil, at, 17, theme.INK)

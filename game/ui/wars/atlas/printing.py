"""What is printed on a Cthulhu Wars board: its names, its rules, and what lies across its edge."""

from functools import lru_cache, partial

import pygame
from msgspec import Struct
from pygame import FRect, Surface

from game.boards.data import Area, Point, WarsBoard
from game.core.moves import Target
from game.ui.table.camera import Camera, Pose
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Fixed
from game.ui.toolkit.keeping import kept
from game.ui.wars.atlas import seam
from game.ui.wars.atlas.lettering import FACE, GLYPH, LINE, MARKS, Label, labels, row_widths
from game.ui.wars.atlas.rule_marks import mark_picture, marks_of, marks_width
from game.wars.model.moves import Spot

_FADED = 0.35  # an opacity
_PLATE = 205  # the alpha under print on an author's painting, which may be of any colour
_LARGE_BOARD = 1300  # points of width
Box = tuple[float, float, float, float]  # left, top, width and height, in the board's units


def on_screen(box: Box, pose: Pose) -> FRect:
    x, y, w, h = box
    return FRect(pose.to_screen((x, y)), (w * pose.factor, h * pose.factor))


class Printed(Struct, frozen=True):
    """By area."""

    names: tuple[tuple[Box, ...], ...]  # one for each row: pieces must keep clear
    rules: tuple[tuple[Box, ...], ...]  # pieces should avoid these if they can
    echoes: tuple[tuple[Box, ...], ...]  # and these, which repeat the name


class Printing:
    def __init__(self, board: WarsBoard, camera: Camera) -> None:
        self.board, self.crossings = board, seam.crossings(board)
        self._labels = lru_cache(4)(partial(labels, board))
        is_busy = board.stamps or any(area.ground for area in board.areas)
        self._has_busy_margins = bool(is_busy and self.crossings)
        if board.wrap:
            camera.margins, camera.wraps = 2 * seam.WIDTH, True

    def labels(self, pose: Pose) -> tuple[Label, ...]:
        """They keep their places through a zoom, which only gives them more room."""
        return self._labels(round(pose.factor / pose.zoom, 6), self.size(pose))

    def size(self, pose: Pose) -> int:
        """Of the lettering. A zoom leaves it alone, since setting it all again takes a frame."""
        is_large = pose.factor / pose.zoom * self.board.size[0] > _LARGE_BOARD
        return theme.BODY if is_large else theme.SMALL

    def draw(self, ui: Canvas, pose: Pose, lit: frozenset[Target] = frozenset()) -> Printed:
        """All but the rules, of which it finds the places. `lit` areas may be picked."""
        if self._has_busy_margins:
            ui.cached(_shade_margins, pose, self.board.size)
        ui.cached(seam.draw_seam, pose, self.board.size, self.crossings, lit)
        return ui.cached(_draw_labels, Fixed(self), pose, lit)

    def draw_rules(self, ui: Canvas, pose: Pose, crowded: frozenset[int] = frozenset()) -> None:
        """Where figures may stand on them they fade, or the two could not be told apart."""
        ui.cached(_draw_rules, Fixed(self), pose, crowded)


def _shade_margins(ui: Canvas, pose: Pose, size: Point) -> None:
    """They show the board's far side, whose paint or coasts may be as pale as the names on them."""
    (left, top), (right, bottom) = pose.to_screen((0, 0)), pose.to_screen(size)
    for x in (left - seam.WIDTH, right):
        ui.dim(FRect(x, top, seam.WIDTH, bottom - top), _PLATE)


def _draw_labels(
    ui: Canvas, printing: Fixed[Printing], pose: Pose, lit: frozenset[Target]
) -> Printed:
    def on_board(rects: list[FRect]) -> tuple[Box, ...]:
        return tuple(
            (*pose.to_board(r.topleft), r.w / pose.factor, r.h / pose.factor) for r in rects
        )

    size, names, rules, echoes = printing.value.size(pose), [], [], []
    board = printing.value.board
    for index, (area, label) in enumerate(zip(board.areas, printing.value.labels(pose))):
        at, is_lit = pose.to_screen(label.at), Spot(index) in lit
        rows = _draw_name(ui, area, label.rows, at, size, is_lit, bool(board.stamps))
        names.append(on_board(rows))
        marks = label.marks_at and [_marks_place(area, pose.to_screen(label.marks_at), size)]
        rules.append(on_board(marks or []))
        look = size, is_lit, bool(board.stamps)
        echoes.append(on_board([_draw_echo(ui, echo, pose, *look) for echo in label.echoes]))
    return Printed(tuple(names), tuple(rules), tuple(echoes))


@kept
def _halo(text: str, pixels: int) -> Surface:
    """A dark edge that lifts the letters off any ground, and a second strike to thicken them."""
    dark = art.lettering(text, FACE, pixels, theme.GROUND)
    sheet = Surface((dark.width + 8, dark.height + 8), pygame.SRCALPHA)
    sheet.blits([(dark, (x, y)) for x in (2, 4, 6) for y in (2, 4, 6)])
    sheet = pygame.transform.box_blur(sheet, 2)
    sheet.blits([(dark, (x, y)) for x in (3, 5) for y in (3, 5)])
    sheet.blit(art.lettering(text, FACE, pixels, theme.PRINT), (4, 4))
    return sheet


def _draw_name(
    ui: Canvas,
    area: Area,
    rows: tuple[str, ...],
    at: Point,
    size: int,
    is_lit: bool,
    is_on_painting: bool,
) -> list[FRect]:
    top, ink = at[1] - len(rows) * LINE * size / 2, theme.INK if is_lit else theme.PRINT
    rects = [
        FRect(at[0] - width / ui.scale / 2, top + i * LINE * size, width / ui.scale, LINE * size)
        for i, width in enumerate(row_widths(area, rows, ui.px(size)))
    ]
    plate = rects[0].unionall(rects).inflate(6, 3)
    if is_on_painting:
        ui.plate(plate.inflate(2, 2) if is_lit else plate, _PLATE)
    if is_lit:
        ui.plate(plate, 235, theme.GOLD)
    for row, rect in zip(rows, rects):
        width = ui.width(row, size, FACE)
        middle = (rect.right - width / 2, rect.centery)
        if not is_lit:
            ui.blit(_halo(row, ui.px(size)), middle)
        ui.text(row, middle, size, ink, FACE, align=0.5)
        if rect.w - width > GLYPH * size / 2:
            x, y = rect.x + size / 2, rect.centery
            ui.icon(
                f"tokens/{area.glyph}", (x + 1, y + 1), size, theme.GOLD if is_lit else theme.INK
            )
            ui.icon(f"tokens/{area.glyph}", (x, y), size, ink)
    return rects


def _draw_echo(
    ui: Canvas, echo: Label, pose: Pose, size: int, is_lit: bool, is_on_painting: bool
) -> FRect:
    """Struck only once, so it is dimmer than the name."""
    width, height = max(ui.width(row, size, FACE) for row in echo.rows), LINE * size
    rect = FRect(0, 0, width, len(echo.rows) * height).move_to(center=pose.to_screen(echo.at))
    if is_lit:
        ui.plate(rect.inflate(6, 3), 235, theme.GOLD)
    elif is_on_painting:
        ui.plate(rect.inflate(6, 3), _PLATE)
    for i, row in enumerate(echo.rows):
        middle = rect.centerx, rect.y + (i + 0.5) * height
        if is_lit:
            ui.text(row, middle, size, theme.INK, FACE, align=0.5)
        else:
            ui.blit(_halo(row, ui.px(size)), middle)
    return rect


def _marks_place(area: Area, at: Point, size: int) -> FRect:
    height = MARKS * size
    return FRect(0, 0, marks_width(marks_of(area), height), height).move_to(center=at)


def _draw_rules(ui: Canvas, printing: Fixed[Printing], pose: Pose, crowded: frozenset[int]) -> None:
    size = printing.value.size(pose)
    for index, label in enumerate(printing.value.labels(pose)):
        if not label.marks_at:
            continue
        area, opacity = printing.value.board.areas[index], _FADED if index in crowded else 1
        rect, height = _marks_place(area, pose.to_screen(label.marks_at), size), MARKS * size
        if printing.value.board.stamps and index not in crowded:
            ui.plate(rect.inflate(4, 2), _PLATE)
        x = rect.x
        for mark in marks_of(area):
            middle = x + mark.width * height / 2, rect.centery
            ui.blit(mark_picture(mark, ui.px(height)), middle, opacity)
            x += mark.width * height

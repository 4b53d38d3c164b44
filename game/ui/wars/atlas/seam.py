"""The margins of a wrapped board, which name the areas that lie across each edge."""

from collections import Counter

import pygame
from msgspec import Struct, structs
from pygame import FRect, Surface

from game.boards import geometry
from game.boards.data import Point, WarsBoard
from game.boards.leeway import MIN_BORDER, Leeway
from game.boards.regions import regions_of
from game.core.moves import Target
from game.ui.table.camera import Pose
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.keeping import kept
from game.wars.model.moves import Spot

WIDTH = 18  # points
_FADE = 110  # points: beyond this nothing of the far side shows
_ARROW, _DASH = 16, 5
LEFT, RIGHT = -1, 1


class Crossing(Struct, frozen=True):
    """Whoever leaves the board on that side, between these heights, is in that area."""

    side: int
    top: float
    bottom: float
    area: int
    name: str
    short_name: str
    goes_on: bool = False  # the same area lies on this side too

    @property
    def tip(self) -> str:
        if self.goes_on:
            return f"The map wraps round: {self.name} is one area, at both edges."
        return f"The map wraps round: {self.name} lies across here."


def crossings(board: WarsBoard) -> tuple[Crossing, ...]:
    if not board.wrap:
        return ()
    width, height = board.size
    regions = regions_of(board.shapes)
    words = Counter(word for area in board.areas for word in area.name.split())
    shores = []  # each as seen from the other side
    reach = Leeway.for_size(board.size).slip
    for side, x in ((LEFT, width - reach), (RIGHT, 0)):
        for index, region in enumerate(regions):
            for part in geometry.within(region, (x, 0, x + reach, height)):
                _, top, _, bottom = geometry.box([part])
                name = board.areas[index].name
                shores.append(Crossing(side, top, bottom, index, name, _telling_word(name, words)))

    found = []
    for shore in shores:
        # Only as far as it faces areas that it is adjacent to.
        near = (shore.area, *board.areas[shore.area].adjacent)
        facing = [each for each in shores if each.side != shore.side and each.area in near]
        spans = [(max(shore.top, each.top), min(shore.bottom, each.bottom)) for each in facing]
        if spans := [(top, bottom) for top, bottom in spans if bottom - top >= MIN_BORDER / 2]:
            top, bottom = min(spans)[0], max(spans)[1]
            goes_on = any(each.area == shore.area for each in facing)
            found.append(structs.replace(shore, top=top, bottom=bottom, goes_on=goes_on))
    return tuple(found)


def _telling_word(name: str, words: Counter[str]) -> str:
    """The one that fewest other names share."""
    return min(name.split(), key=lambda word: (words[word], len(word) < 4), default="")


@kept
def _upright(text: str, pixels: int, colour: str, side: int) -> Surface:
    return pygame.transform.rotate(art.lettering(text, "body", pixels, colour), -90 * side)


@kept
def _dusk(side: int, size: tuple[int, int]) -> Surface:
    ramp = Surface((2, 1), pygame.SRCALPHA)
    ramp.fill(theme.GROUND)
    ramp.set_at((int(side == LEFT), 0), (*pygame.Color(theme.GROUND)[:3], 105))
    return pygame.transform.scale(pygame.transform.smoothscale(ramp, (size[0], 1)), size)


@kept
def _dashes(size: tuple[int, int], length: int) -> Surface:
    line = Surface(size, pygame.SRCALPHA)
    for top in range(0, size[1] - length, 2 * length):
        line.fill(theme.FAINT, (0, top, size[0], length))
    return line


def draw_seam(
    ui: Canvas, pose: Pose, size: Point, across: tuple[Crossing, ...], lit: frozenset[Target]
) -> None:
    window = FRect(pose.window)
    (left, top), (right, bottom) = pose.to_screen((0, 0)), pose.to_screen(size)
    edges = {LEFT: left, RIGHT: right} if across else {}
    for side, x in edges.items():
        fade = FRect(x - _FADE * (side == LEFT), window.y, _FADE, window.h)
        beyond = fade.move(side * _FADE, 0)
        beyond.update(beyond.x - window.w * (side == LEFT), beyond.y, _FADE + window.w, beyond.h)
        at = ui.pixels(fade)
        ui.paste(_dusk(side, (ui.px(_FADE), at.h)), at.topleft)
        ui.box(beyond, theme.GROUND, radius=0)
        first = max(top, window.top)
        line = ui.pixels(FRect(x - (side == RIGHT), first, 1, min(bottom, window.bottom) - first))
        ui.paste(_dashes((ui.px(1), line.h), ui.px(_DASH)), line.topleft)
    for crossing in across:
        y, y2 = (pose.to_screen((0, y))[1] for y in (crossing.top, crossing.bottom))
        x = edges[crossing.side] - WIDTH * (crossing.side == LEFT)
        if rect := FRect(x, y, WIDTH, y2 - y).clip(FRect(x, window.y, WIDTH, window.h)):
            _draw_crossing(ui, rect, crossing, Spot(crossing.area) in lit)


def _draw_crossing(ui: Canvas, rect: FRect, crossing: Crossing, is_lit: bool) -> None:
    """A click on it is a click on its area."""
    is_hot = ui.add(Region(Spot(crossing.area), rect, tip=crossing.tip))
    ink = theme.INK if is_lit else theme.BONE if is_hot else theme.DIM
    if is_lit:
        ui.box(rect.inflate(-2, -4), theme.GOLD, radius=3)
    ui.box(FRect(rect.x, rect.y, rect.w, 1), theme.FAINT, radius=0)
    names = crossing.name, crossing.short_name
    text = next((name for name in names if ui.width(name, theme.SMALL) < rect.h - 6), "")
    length, y = ui.width(text, theme.SMALL), rect.centery
    if length + _ARROW < rect.h - 6:
        arrow = "chevron_double_left" if crossing.side == LEFT else "chevron_double_right"
        ui.icon(arrow, (rect.centerx, y - length / 2), 17, ink)
        y += _ARROW / 2
    ui.blit(_upright(text, ui.px(theme.SMALL), ink, crossing.side), (rect.centerx, y))

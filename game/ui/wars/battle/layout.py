"""Where each part of the stage lies, and where each figure stands."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.boards.data import Point
from game.ui.toolkit import theme
from game.ui.toolkit.miniatures import ABOVE
from game.ui.wars.battle.scene import Army, Scene

_HEADING = 70  # points
_LOCATOR = 150
_SCORE = 112
_GULF = 28  # from the middle to an army's foremost figure
# Heights of a Cultist, against the field's. Few, since each means a picture of every figure.
_SCALES = (0.36, 0.31, 0.27, 0.235, 0.2, 0.17, 0.145, 0.12, 0.1)
# In shares of a figure's height.
_PITCH = 0.92  # from one to the next in a rank
CHEST = 0.5  # where Kills and Pains land
_DEPTH = 0.8  # from its foot to those of the rank behind
_TOE = 0.24  # of its base, below the foot


class Place(NamedTuple):
    foot: Point
    height: float

    def point(self, rise: float) -> Point:
        """That share of its height above the foot."""
        return self.foot[0], self.foot[1] - rise * self.height


class StageLayout:
    def __init__(self, board: FRect) -> None:
        self.board = board
        band = min(92, board.h * 0.17)
        self.heading = FRect(board.x, board.y, board.w, _HEADING)
        self.band = FRect(board.x, board.bottom - band - theme.GAP, board.w, band)
        self.field = FRect(board.x, self.heading.bottom, board.w, self.band.y - self.heading.bottom)
        self.locator = FRect(0, 0, _LOCATOR, band).move_to(center=self.band.center)

    def half(self, rect: FRect, army: Army, gulf: float) -> FRect:
        width = rect.w / 2 - gulf - theme.GAP
        x = rect.x + theme.GAP if army.facing > 0 else rect.centerx + gulf
        return FRect(x, rect.y, width, rect.h)

    def ground(self, army: Army) -> FRect:
        return self.half(self.field, army, _GULF)

    def tray(self, army: Army) -> FRect:
        return self.half(self.band, army, _LOCATOR / 2 + theme.GAP)

    def score(self, army: Army) -> FRect:
        tray = self.tray(army)
        return FRect(tray.right - _SCORE if army.facing > 0 else tray.x, tray.y, _SCORE, tray.h)

    def dice(self, army: Army) -> FRect:
        tray = self.tray(army)
        left = tray.x if army.facing > 0 else tray.x + _SCORE
        return FRect(left, tray.y, tray.w - _SCORE, tray.h).inflate(-12, -8)

    def places(self, scene: Scene) -> dict[int, Place]:
        """By unit. Both armies are to one scale, the largest at which they fit."""
        sizes = tuple(tuple(fighter.size for fighter in army.fighters) for army in scene.armies)
        formations = _formations(sizes, self.ground(scene.armies[0]).size)
        found = {}
        for army, formation in zip(scene.armies, formations):
            front = self.field.centerx - army.facing * _GULF
            for fighter, ((back, up), height) in zip(army.fighters, formation):
                foot = front - army.facing * back, self.field.bottom - up
                found[fighter.id] = Place(foot, height)
        return found


class Frame(NamedTuple):
    """The stage as it was last drawn, for the plays that are drawn over it."""

    was: Scene  # before the beat, if there is one
    now: Scene
    layout: StageLayout
    places: dict[int, Place]


@lru_cache(8)
def _formations(armies: tuple[tuple[float, ...], ...], room: Point) -> list[list[Place]]:
    """A foot is measured back from the front line, and up from the bottom of the field."""
    for scale in _SCALES:
        heights = [[round(size * scale * room[1]) for size in sizes] for sizes in armies]
        formations = [_formation(each, room) for each in heights]
        tops = (up + ABOVE * height for each in formations for (_, up), height in each)
        if max(tops, default=0) <= room[1]:
            break
    return formations


def _formation(heights: Sequence[float], room: Point) -> list[Place]:
    """The largest stand at the back and the outside, so that every figure can be seen."""
    ranks: list[list[float]] = []
    for height in heights:
        if not ranks or _PITCH * (sum(ranks[-1]) + height) > room[0]:
            ranks.append([])
        ranks[-1].append(height)
    places: list[Place] = []
    up = max(0.3 * room[1] / len(ranks) ** 1.5, _TOE * ranks[-1][0] + 4) if ranks else 0
    for number, rank in enumerate(reversed(ranks)):
        spare = room[0] - _PITCH * sum(rank)
        # A short front rank stands forward, and leaves the great ones behind it in sight.
        back = spare * (0.15 if number == 0 and len(ranks) > 1 else 0.4)
        for height in reversed(rank):
            places.append(Place((back + _PITCH * height / 2, up), height))
            back += _PITCH * height
        up += _DEPTH * rank[0]
    return places[::-1]

"""Where a Lodge lies beside the Altar, and where each thing lies in it."""

from functools import lru_cache

from msgspec import Struct
from pygame import FRect

from game.boards.data import Point
from game.fate.position import TRACK
from game.fate.state import INVESTIGATOR
from game.ui.fate.floors import Box
from game.ui.toolkit.cards import SHAPE

_WIDEST = 300
_HEADING, _TRACK, _METER, _PAD = 26, 22, 20, 5
_LEAST_ROW, _TALLEST_ROW, _GAP = 20, 84, 2  # of the shelf


class Mat(Struct, frozen=True, cache_hash=True):
    cult: int
    cults: int  # at the table
    box: Box

    @property
    def rect(self) -> FRect:
        return FRect(self.box)

    @property
    def heading(self) -> FRect:
        x, y, w, _ = self.box
        return FRect(x + _PAD, y + 1, w - 2 * _PAD, _HEADING)

    @property
    def track(self) -> FRect:
        return self.heading.move(0, _HEADING).move_to(h=_TRACK)

    def space(self, summon: int) -> Point:
        track = self.track
        return track.x + track.w * (summon % TRACK + 0.5) / TRACK, track.centery

    @property
    def hall(self) -> FRect:
        """Where the god looms and the figures stand."""
        track, free = self.track, self.box[3] - _HEADING - _TRACK - _METER
        return FRect(track.x, track.bottom, track.w, min(1.15 * track.w, 0.48 * free))

    @property
    def meter(self) -> FRect:
        """Of the Raid."""
        hall = self.hall
        return FRect(hall.x, hall.bottom, hall.w, _METER)

    @property
    def shelf(self) -> FRect:
        """Of the Monster's card, the Artifacts and the Reserve."""
        meter = self.meter
        return FRect(meter.x, meter.bottom + 3, meter.w, self.rect.bottom - meter.bottom - 8)

    @property
    def figure_height(self) -> int:
        hall = self.hall
        return int(min(hall.w / 4.6, hall.h / 2))

    def foot(self, owner: int) -> Point:
        """The cult stands at the left, the Investigators at the right and captives between."""
        hall, height = self.hall, self.figure_height
        y = hall.bottom - 0.3 * height
        if owner == self.cult:
            return hall.x + 0.72 * height, y
        if owner == INVESTIGATOR:
            return hall.right - 0.72 * height, y
        nth = (owner - self.cult) % self.cults - self.cults / 2
        return hall.centerx + nth * (hall.w - 2.5 * height) / 3, y

    def curse(self, nth: int) -> FRect:
        hall = self.hall
        high = min(56, hall.h - 1.3 * self.figure_height)
        wide = SHAPE * high
        return FRect(hall.right - wide - nth * 0.8 * wide, hall.y + 1, wide, high)

    def rows(self, n: int) -> list[FRect]:
        """Of the shelf, from its top."""
        shelf = self.shelf
        step = min(_TALLEST_ROW, int((shelf.h + _GAP) / max(1, n)))
        return [FRect(shelf.x, shelf.y + step * i, shelf.w, step - _GAP) for i in range(n)]

    def holds_rows(self, n: int) -> bool:
        """Whether each of so many is high enough for a title."""
        return self.shelf.h + _GAP >= n * _LEAST_ROW


@lru_cache(2)
def mats(window: Box, altar_width: float, cults: int) -> tuple[Mat, ...]:
    """Clockwise from the upper left. One that has a side to itself fills it."""
    board = FRect(window)
    left, right = ([0, 3], [1, 2]) if cults > 2 else ([0], [1])
    wide, laid = min(_WIDEST, (board.w - altar_width) / 2 - 6), []
    for cult in range(cults):
        side = [other for other in (left if cult in left else right) if other < cults]
        x = board.x + 4 if cult in left else board.right - 4 - wide
        high = (board.h - 4) / len(side)
        laid.append(Mat(cult, cults, (x, board.y + 4 + high * side.index(cult), wide, high - 4)))
    return tuple(laid)

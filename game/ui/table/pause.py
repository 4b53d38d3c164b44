"""The pause to react: its clock, and what the table sees of it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.hosting.pausing import Pause
from game.ui.table.names import Wait
from game.ui.table.seat_tiles import tile_places
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Region

SECONDS = 2.5
LOOK_BACK_SECONDS = 1.5  # more, for those who have had to look away
_LONGEST_TICK = 0.5  # a longer gap was spent in a menu


class PauseClock:
    """One chance has one pause, however many people it is put to."""

    def __init__(self) -> None:
        self.left, self.length = 0.0, SECONDS
        self.begun = 0  # how many pauses have
        self._chance: object = None
        self._now = 0.0

    def tick(self, chance: object, now: float, were_looking_away: bool) -> None:
        if chance != self._chance:
            self._chance, self.begun = chance, self.begun + 1
            self.left = self.length = SECONDS + (LOOK_BACK_SECONDS if were_looking_away else 0)
        else:
            self.left -= min(now - self._now, _LONGEST_TICK)
        self._now = now

    @property
    def may_end(self) -> bool:
        """Not before everybody is looking again: Next also stands where Hide just was."""
        return self.left <= SECONDS

    def forget(self) -> None:
        self._chance = None


def draw_countdown(ui: Canvas, rect: FRect, clock: PauseClock) -> None:
    """In place of the buttons."""
    width, x = min(330, rect.w - 24), rect.right - 12
    ui.text("Anyone to react?", (x, rect.centery - 26), theme.LARGE, face="bold", align=1)
    ui.text("Click your seat to say wait.", (x, rect.centery + 2), colour=theme.DIM, align=1)
    track = FRect(x - width, rect.centery + 24, width, 8)
    ui.box(track, theme.GROUND, radius=0)
    share = max(0.0, clock.left) / clock.length
    ui.box(FRect(x - width * share, track.y, width * share, track.h), theme.BONE, radius=0)


def draw_waits(ui: Canvas, pause: Pause, seats: int, wait: Callable[[int], object]) -> None:
    """Each of those seats' tiles is a button for as long as the pause lasts."""
    tiles = tile_places(ui.area, seats)
    for seat in pause.seats:
        tile = tiles[seat]
        ui.add(Region(Wait(seat), tile, partial(wait, seat), "Stop the game, so that I can react."))
        ui.box(tile, edge=theme.GOLD, weight=2)
        label = "Waiting" if seat in pause.waiting else "Wait!"
        badge = FRect(tile.right - 122, tile.bottom - 23, 88, 20)
        ui.box(badge, theme.GOLD)
        ui.icon("hand_back_right", (badge.x + 13, badge.centery), 15, theme.INK)
        ui.text(label, (badge.x + 26, badge.centery), theme.SMALL, theme.INK, "bold")

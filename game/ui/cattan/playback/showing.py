"""What a play draws from: the beat, and where things lie in this frame."""

from dataclasses import dataclass

from pygame import FRect

from game.boards.data import Point
from game.cattan.table import Table
from game.core.data import NOBODY
from game.ui.cattan import tray
from game.ui.cattan.lens import Lens
from game.ui.cattan.shore import Shore
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.director import Director
from game.ui.table.effects import Who
from game.ui.toolkit.canvas import Canvas

_TAB = 200  # the width of three gains


@dataclass(frozen=True)
class Showing:
    beat: Beat[Table]
    lens: Lens
    director: Director[Table]

    def who(self, seat: int) -> Who:
        return self.director.who(self.beat.after, seat)

    @property
    def share(self) -> float:
        return self.beat.share

    @property
    def until_landing(self) -> float:
        """The share of the time before the table changes."""
        return effects.span(self.share, 0, self.beat.lands)

    @property
    def since_landing(self) -> float:
        return effects.span(self.share, self.beat.lands, 1)

    @property
    def shore(self) -> Shore:
        return Shore.of(self.beat.board, self.lens.board)

    @property
    def _tray(self) -> FRect:
        return FRect(self.beat.board.bottomleft, (self.beat.board.w, 104)).move(6, 6)

    def resources_of(self, seat: int, kind: int | None) -> Point:
        """A pile of the bank, the hand of the one person at the screen, or a seat's tile."""
        if seat == NOBODY:
            return self.shore.pile(kind or 0).center
        if seat == self.beat.viewer:
            return tray.slot_of(self._tray, kind or 0).center
        return self.beat.seat_place(seat)

    def cards_of(self, seat: int) -> Point:
        """Its development cards."""
        if seat == self.beat.viewer:
            return tray.cards_place(self._tray).center
        return self.beat.seat_place(seat)

    def tab(self, seat: int) -> FRect:
        """Under its tile, for what it gains or loses. It keeps off a question."""
        tile, board = self.beat.seats[seat], self.beat.board
        if self.beat.is_asking:
            return FRect(0, 0, _TAB, 38).move_to(midtop=(tile.centerx, board.top + 2))
        return FRect(tile.x, tile.bottom + 2, tile.w, board.top - tile.bottom - 2)

    def say(self, ui: Canvas, seat: int, words: str, at: Point) -> FRect:
        """On the board, with that seat's sigil."""
        return effects.caption(ui, words, at, self.who(seat), within=self.beat.board)

    def proclaim(self, ui: Canvas, seat: int, words: str, clear_of: Point | None = None) -> None:
        """At the top of the board, or at its foot if that would hide where it happens."""
        board = self.beat.board
        is_low = clear_of is not None and clear_of[1] < board.centery
        at = board.centerx, board.bottom - 38 if is_low else board.top + 38
        effects.proclaim(ui, words, at, self.who(seat), room=board.w)

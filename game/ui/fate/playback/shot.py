"""All that one frame of a play is drawn from."""

from dataclasses import dataclass

from pygame import FRect

from game.boards.data import Point
from game.fate.position import Position
from game.ui.fate.figures import colour_of, sigil_of
from game.ui.fate.spots import Spots
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.effects import Who
from game.ui.toolkit.canvas import Canvas


@dataclass(frozen=True)
class Shot:
    ui: Canvas
    beat: Beat[Position]
    spots: Spots
    share: float  # of the play's own time, which may be only the end of the beat's

    @property
    def before(self) -> Position:
        return self.beat.before

    @property
    def after(self) -> Position:
        return self.beat.after

    @property
    def board(self) -> FRect:
        return self.beat.board

    def who(self, cult: int) -> Who:
        view = self.after
        return Who(sigil_of(view, cult), colour_of(view, cult), view.name(cult))

    def caption(self, words: str, at: Point, who: Who) -> None:
        effects.caption(self.ui, words, at, who, within=self.board)

    def proclaim(self, words: str, y: float, who: Who, opacity: float = 1) -> None:
        effects.proclaim(self.ui, words, (self.board.centerx, y), who, opacity, self.board.w)

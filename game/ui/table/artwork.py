"""A map's own artwork."""

from pygame import Surface

from game.boards.data import Board
from game.ui.table.inscriptions import inscriptions


class Artwork:
    """Its texts are set at once, since `paint` runs in the studio, where no font may be used."""

    def __init__(self, board: Board) -> None:
        self._board, self._texts = board, inscriptions(board)

    def paint(self, surface: Surface, scale: float) -> None:
        if self._board.stamps:
            from game.ui.table.stamp_painter import paint_stamps  # Pillow is slow to load

            paint_stamps(surface, self._board, self._texts, scale)

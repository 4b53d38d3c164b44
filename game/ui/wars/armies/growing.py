"""Pieces follow the zoom an area at a time, since each new size is a new set of pictures."""

from collections.abc import Callable

GROWTH = 0.8  # a power of the zoom: pieces grow more slowly than the board, which makes room
_EFFORT = 150  # in a frame: the sum of the heights of the pieces that are made anew


class Growths:
    def __init__(self, areas: int) -> None:
        self._made = [[1.0] for _ in range(areas)]  # by area, ascending; the last is shown
        self._wanted = 1.0

    def __getitem__(self, area: int) -> float:
        return self._made[area][-1]

    def follow(self, zoom: float, effort: Callable[[int], float], at_once: bool) -> bool:
        """Returns whether more is to be done. An area that takes no effort is out of sight."""
        wanted = round(zoom**GROWTH, 2)
        # The frame in which the wheel turns has enough to do.
        spent = 0.0 if wanted == self._wanted else _EFFORT
        self._wanted, is_behind = wanted, False
        for area, made in enumerate(self._made):
            while made[1:] and made[-1] > wanted:
                made.pop()
            if made[-1] >= wanted or not (needed := effort(area) * wanted):
                continue
            if at_once or not spent or spent + needed <= _EFFORT:
                made.append(wanted)
                spent += needed
            else:
                is_behind = True
        return is_behind

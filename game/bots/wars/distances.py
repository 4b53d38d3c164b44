"""How far one area is from another, for plans that need a unit somewhere."""

from collections.abc import Iterable
from functools import lru_cache

from game.wars.model.table import Table

FAR = 9


@lru_cache(maxsize=8)
def _table(borders: tuple[tuple[int, ...], ...]) -> list[dict[int, int]]:
    rows = []
    for start in range(len(borders)):
        steps, reached = {start: 0}, [start]
        for area in reached:
            for to in borders[area]:
                if to not in steps:
                    steps[to] = steps[area] + 1
                    reached.append(to)
        rows.append(steps)
    return rows


def steps_to(game: Table, area: int, goals: Iterable[int]) -> int:
    """To the nearest of them, across the board. FAR if there is none."""
    row = _table(tuple(each.adjacent for each in game.areas))[area]
    return min((row.get(goal, FAR) for goal in goals), default=FAR)

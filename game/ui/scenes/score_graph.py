"""The score, round by round. A line is known by its dashes and its sigil, as well as its colour."""

import math
from collections.abc import Iterator, Sequence
from itertools import count, cycle, pairwise

from msgspec import Struct
from pygame import FRect, Vector2

from game.boards.data import Point
from game.core.game import AnyGame
from game.ui.scenes.score_table import Finisher
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas

# By seat: the lengths of a dash and of the gap after it, in turn.
_DASHES = (
    (math.inf,),
    (11, 5),
    (3, 4),
    (14, 4, 3, 4),
    (24, 6),
    (6, 7),
    (12, 4, 3, 4, 3, 4),
    (3, 3, 3, 10),
)
_BADGE = 20  # across, and so the least distance between two final scores


class Course(Struct, frozen=True):
    first_round: int  # later than 1 in some positions
    scores: tuple[tuple[int, ...], ...]  # by seat: at the start, and after each round

    @classmethod
    def of(cls, start: AnyGame, end: AnyGame) -> "Course":
        """The last round may be unfinished, and ends at the final scores."""
        first, final = ([sum(points.values()) for points in view.scores()] for view in (start, end))
        between = end.state.graph[: end.rounds - start.rounds]
        return cls(start.rounds, tuple(map(tuple, (first, *between, final))))


def round_step(span: int, most: float) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that cuts the span into no more parts than that."""
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span / step <= most)


def draw_graph(
    ui: Canvas, rect: FRect, course: Course, finishers: tuple[Finisher, ...], lit: int | None
) -> None:
    """With a seat `lit`, the other lines stand back."""
    plot = FRect(rect.x + 32, rect.y + 32, rect.w - 100, rect.h - 54)
    top, rounds = max(1, *map(max, course.scores)), len(course.scores) - 1
    step = round_step(top, max(2, plot.h // 26))
    ui.text("Score by round", (rect.x, rect.y + 12), theme.SMALL, theme.DIM)
    for score in range(0, top + 1, step):
        y = plot.bottom - plot.h * score / top
        ui.lines([(plot.x, y), (plot.right, y)], theme.RAISED if score else theme.LINE)
        ui.text(str(score), (plot.x - 8, y), theme.SMALL, theme.DIM, align=1)
    _draw_rounds(ui, plot, course.first_round, rounds)
    lines, spread = {}, min(3, 10 / len(finishers))  # so that equal scores hide no line
    for each in finishers:
        apart = spread * (each.seat - (len(finishers) - 1) / 2)
        lines[each.seat] = [
            (plot.x + plot.w * i / rounds, plot.bottom - plot.h * scores[each.seat] / top + apart)
            for i, scores in enumerate(course.scores)
        ]
    order = sorted(finishers, key=lambda each: (each.seat == lit, sum(each.points)))
    for each in order:
        is_clear = lit in (None, each.seat)
        colour = each.colour if is_clear else art.mix(each.colour, theme.GROUND, 0.7)
        for start, end in _dashes(lines[each.seat], _DASHES[each.seat]):
            _draw_stroke(ui, start, end, colour)
    for each in order:
        if lit in (None, each.seat):
            along = 0.3 + 0.62 * (each.seat + 0.5) / len(finishers)
            _draw_badge(ui, _point_at(lines[each.seat], along), each)
    _draw_ends(ui, plot, finishers, lines)


def _draw_rounds(ui: Canvas, plot: FRect, first_round: int, rounds: int) -> None:
    """The last one is always named."""
    step, y = round_step(rounds, plot.w // 36), plot.bottom + 15
    ui.text("Start", (plot.x, y), theme.SMALL, theme.DIM, align=0.5)
    for i in range(1, rounds + 1):
        number, x = first_round + i - 1, plot.x + plot.w * i / rounds
        if i == rounds or (number % step == 0 and plot.x + 32 < x < plot.right - 32):
            ui.lines([(x, plot.y), (x, plot.bottom + 4)], theme.RAISED)
            ui.text(str(number), (x, y), theme.SMALL, theme.DIM, align=0.5)


def _draw_ends(
    ui: Canvas, plot: FRect, finishers: Sequence[Finisher], lines: dict[int, list[Point]]
) -> None:
    """Each line leads to its sigil and its final score, which are moved apart where they crowd."""
    order = sorted(finishers, key=lambda each: lines[each.seat][-1][1])
    heights = [lines[each.seat][-1][1] for each in order]
    for i in range(1, len(order)):
        heights[i] = max(heights[i], heights[i - 1] + _BADGE)
    for i, each in enumerate(order):
        y = min(heights[i], plot.bottom - _BADGE * (len(order) - 1 - i))
        _draw_stroke(ui, lines[each.seat][-1], (plot.right + 22, y), each.colour, 0.6)
        ui.circle(lines[each.seat][-1], 3, each.colour)
        _draw_badge(ui, (plot.right + 32, y), each)
        ui.text(str(sum(each.points)), (plot.right + 46, y), theme.BODY, face="bold")


def _draw_badge(ui: Canvas, at: Point, each: Finisher) -> None:
    ui.circle(at, _BADGE / 2, theme.GROUND)
    ui.icon(each.sigil, at, _BADGE - 3, each.colour)


def _draw_stroke(ui: Canvas, start: Point, end: Point, colour: str, weight: float = 2) -> None:
    """As a polygon, whose edges are smooth."""
    a, b = Vector2(start), Vector2(end)
    side = (b - a).rotate(90).normalize() * weight / 2
    ui.polygon(
        [(corner.x, corner.y) for corner in (a + side, b + side, b - side, a - side)], colour
    )


def _point_at(line: Sequence[Point], share: float) -> Point:
    index, part = divmod(share * (len(line) - 1), 1)
    point = Vector2(line[int(index)]).lerp(line[int(index) + 1], part)
    return point.x, point.y


def _dashes(line: Sequence[Point], pattern: Sequence[float]) -> Iterator[tuple[Point, Point]]:
    lengths = cycle(pattern)
    left, is_dash = next(lengths), True
    for start, end in pairwise(line):
        here = Vector2(start)
        while (distance := here.distance_to(end)) > 0.01:
            there = here.move_towards(end, left)
            if is_dash:
                yield (here.x, here.y), (there.x, there.y)
            here, left = there, left - distance
            if left <= 0.01:
                left, is_dash = next(lengths), not is_dash

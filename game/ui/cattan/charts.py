"""The race for points, and the totals that the dice showed."""

from pygame import FRect

from game.cattan.box import POINTS_TO_WIN, SEVEN
from game.cattan.table import Table
from game.core.words import count
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.widgets import columns, paragraphs


def draw_overview(ui: Canvas, rect: FRect, view: Table) -> None:
    """The race for points."""
    house = "" if view.target == POINTS_TO_WIN else " (house rule)"
    feat = "wins" if view.classic else "finishes the temple"
    lines = [Line(f"First to {view.target} points {feat}{house}.", face="bold")]
    if not (view.classic or view.state.placing):
        pieces = count(view.pieces_standing(), "piece")
        lines.append(Line(f"{pieces} standing. At none, all lose.", theme.DIM))
    top = paragraphs(ui, lines, rect) + 4
    draw_race(ui, FRect(rect.x, rect.y + top, rect.w, rect.h - top), view)


def draw_race(ui: Canvas, rect: FRect, view: Table) -> None:
    points = tuple((view.shown_points(s), view.points_by_source(s).cards) for s in view.seats)
    if view.state.outcome:  # nothing is secret any longer
        points = tuple((shown + secret, 0) for shown, secret in points)
    ui.cached(_draw_race, rect, points, view.target, view.classic)


def _draw_race(
    ui: Canvas, rect: FRect, points: tuple[tuple[int, int], ...], target: int, classic: bool
) -> None:
    """A pillar for each seat: a stone for each point, and a hollow one for each secret point."""
    width = min(rect.w, 44 * len(points) + 50)
    x, top, floor = rect.centerx, rect.y + 46, rect.bottom - 30
    left, right = x - width / 2, x + width / 2
    roof = [(left, top - 8), (x, rect.y), (right, top - 8)]
    if not classic:
        ui.polygon(roof, theme.RAISED)
        ui.lines(roof, theme.LINE, 2, closed=True)
    ui.icon("crown", (x, top - 22), 22, theme.DIM)
    ui.box(FRect(left + 6, top - 7, width - 12, 6), theme.LINE, radius=1)
    ui.box(FRect(left, floor + 1, width, 28), theme.RAISED, radius=2)
    step = (floor - top) / target
    pillars = columns(FRect(left + 10, top, width - 20, floor - top), len(points), 0)
    for seat, ((shown, secret), pillar) in enumerate(zip(points, pillars)):
        colour, x = theme.SEAT_COLOURS[seat], pillar.centerx
        for level in range(target):
            stone = FRect(x - 14, floor - step * (level + 1) + 1, 28, step - 1)
            if level < shown:
                ui.box(stone, art.mix(colour, theme.INK, 0.4), radius=2)
                ui.box(FRect(stone.x, stone.y, 19, stone.h), colour, radius=2)
            else:
                ui.box(stone, theme.GROUND, colour if level < shown + secret else "", 2, 2)
        ui.icon(theme.SEAT_MARKS[seat], (x - 9, floor + 15), 15, colour)
        ui.text(str(shown + secret), (x + 1, floor + 15), theme.SMALL, face="bold")


def draw_rolls(ui: Canvas, rect: FRect, view: Table) -> None:
    """How often each total was rolled."""
    totals = view.state.totals
    title = "The dice rolled here" if view.setup.practice and not view.kept_totals() else "The dice"
    ui.text(title, (rect.x, rect.y + 14), theme.SMALL, theme.DIM)
    for total, cell in enumerate(columns(rect, 11, 4), 2):
        tall, x = 74 * totals[total] / max(1, *totals), cell.centerx
        colour = theme.BAD if total == SEVEN else theme.LINE
        ui.box(FRect(cell.x, rect.y + 120 - tall, cell.w, tall), colour, radius=2)
        ui.text(str(totals[total]), (x, rect.y + 111 - tall), theme.SMALL, theme.DIM, align=0.5)
        ui.text(str(total), (x, rect.y + 132), theme.SMALL, face="bold", align=0.5)

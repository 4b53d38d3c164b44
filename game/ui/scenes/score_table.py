"""The seats in the order of their places, each with a bar for every source of its points."""

from collections.abc import Sequence

from msgspec import Struct
from pygame import FRect

from game.ui.table.finale import Tally
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.miniatures import Miniature
from game.ui.toolkit.portrait import draw_portrait

HEAD = 26  # the height of a table's headings
_SEAT, _TOTAL, _TIME, _PIP = 330, 56, 66, 15  # widths
_TWO_LINES = 44  # the least height of a row with a miniature, and the faction under the name
_GROW_SECONDS = 0.7


class Finisher(Struct, frozen=True):
    """A seat at the end of the game."""

    seat: int
    place: int
    name: str
    sigil: str
    colour: str
    figure: Miniature
    faction: str  # empty if the name says it
    tally: Tally | None
    points: tuple[int, ...]  # by source
    time: str
    won: bool

    @property
    def result(self) -> int:
        return self.tally.count if self.tally and self.tally.is_decisive else sum(self.points)


def row_name(seat: int) -> str:
    return f"finisher:{seat}"


def draw_points(
    ui: Canvas,
    rect: FRect,
    order: str,
    sources: tuple[str, ...],
    ranked: tuple[Finisher, ...],
    since: float,
) -> None:
    """`order` says what has decided the places."""
    tally, y = ranked[0].tally, rect.y + HEAD / 2 - 2
    pips, clock = rect.x + _SEAT, rect.right - _TIME / 2
    left = pips + (_PIP * tally.most + 34 if tally else 0)
    total = rect.right - _TIME - _TOTAL / 2
    starts, unit = _bar_columns(ui, left, total - _TOTAL / 2, sources, ranked)
    headings = [(order, rect.x), (tally.title if tally else "", pips), *zip(sources, starts)]
    for heading, x in headings:
        ui.text(heading, (x, y), theme.SMALL, theme.DIM)
    result = tally.title if tally and tally.is_decisive else "Total"
    for heading, x in ((result, total), ("Time", clock)):
        ui.text(heading, (x, y), theme.SMALL, theme.DIM, align=0.5)
    grown = 1 - (1 - ui.motion.progress(since, _GROW_SECONDS)) ** 3
    step = (rect.h - HEAD) / len(ranked)
    for i, each in enumerate(ranked):
        row = FRect(rect.x, rect.y + HEAD + i * step, rect.w, step - 3)
        _draw_seat(ui, row, each, str(each.place) if ranked[0].won else "–")
        if each.tally:
            _draw_tally(ui, pips, row.centery, each.tally)
        thickness = min(32, row.h - 10)
        for points, x in zip(each.points, starts):
            bar = FRect(x, row.centery - thickness / 2, max(0, points) * unit, thickness)
            _draw_bar(ui, bar, points, each.colour, grown)
        size = theme.HEADING if row.h >= _TWO_LINES else theme.LARGE
        ui.text(str(each.result), (total, row.centery), size, face="bold", align=0.5)
        ui.text(each.time, (clock, row.centery), theme.SMALL, theme.DIM, align=0.5)


def _bar_columns(
    ui: Canvas, left: float, right: float, sources: Sequence[str], ranked: Sequence[Finisher]
) -> tuple[list[float], float]:
    """Where each source's bars begin, and the length of a point, which is the same in all."""
    longest = [max(1, *(each.points[i] for each in ranked)) for i in range(len(sources))]
    least = [ui.width(source, theme.SMALL) + 10 for source in sources]

    def widths(unit: float) -> list[float]:
        return [max(heading, unit * points + 36) for heading, points in zip(least, longest)]

    unit = (right - left) / sum(longest)
    while unit > 0.5 and sum(widths(unit)) > right - left:
        unit *= 0.95
    return [left + sum(widths(unit)[:i]) for i in range(len(sources))], unit


def _draw_bar(ui: Canvas, bar: FRect, points: int, colour: str, grown: float) -> None:
    bar.w *= grown
    if bar.w >= 1:
        ui.box(bar, art.mix(colour, theme.GROUND, 0.35), radius=3)
        ui.box(FRect(bar.x, bar.y, bar.w, bar.h - 4), colour, radius=3)
    ink = theme.BONE if points else theme.FAINT
    ui.text(str(points), (bar.right + 5 * bool(bar.w), bar.centery), colour=ink)


def _draw_tally(ui: Canvas, x: float, y: float, tally: Tally) -> None:
    for i in range(tally.most):
        colour = theme.BONE if i < tally.count else theme.LINE
        ui.icon(tally.icon, (x + _PIP * (i + 0.5), y), _PIP + 1, colour)
    ui.text(str(tally.count), (x + _PIP * tally.most + 4, y), theme.SMALL, theme.DIM)


def _draw_seat(ui: Canvas, row: FRect, each: Finisher, place: str) -> None:
    note = " · ".join(filter(None, ("Winner" if each.won else "", each.faction)))
    is_hot = ui.add(Region(row_name(each.seat), row, tip=f"{each.name}\n{note}".strip()))
    ground = theme.HOVER if is_hot else theme.PANEL
    if each.won:
        ui.box(row, art.mix(ground, each.colour, 0.18), each.colour)
        ui.icon("crown", (row.x + 18, row.centery), 22)
    else:
        ui.box(row, ground)
        ui.text(place, (row.x + 18, row.centery), theme.LARGE, theme.DIM, "title", 0.5)
    x, y, end = row.x + 34, row.centery, row.x + _SEAT - 8
    if row.h >= _TWO_LINES:
        portrait = FRect(x, row.y + 1, min(80, row.h), row.h - 2)
        draw_portrait(ui, portrait, each.figure, 0)
        x = portrait.right + 4
        y -= 10 * bool(note)
        ui.icon(each.sigil, (x + 10, y), 20, each.colour)
        room = end - x - 26
        size = theme.LARGE if ui.width(each.name, theme.LARGE, "bold") <= room else theme.BODY
        ui.text(each.name, (x + 26, y), size, face="bold", room=room)
        ui.text(note, (x, y + 22), theme.SMALL, theme.DIM, room=end - x)
    else:
        ui.icon(each.sigil, (x + 13, y), min(26, row.h - 4), each.colour)
        room = end - x - 40 - ui.width(note, theme.SMALL)
        x = ui.text(each.name, (x + 32, y), face="bold", room=room).right
        ui.text(note, (x + 8, y + 1), theme.SMALL, theme.DIM)

"""A board of bars, one for each faction: Gather Power, the Doom Phase and the last count."""

from collections.abc import Sequence

from msgspec import Struct
from pygame import FRect

from game.boards.data import Point
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.effects import Who
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.wars.model.table import Table

_WIDTH, _HEAD, _ROW = 860, 76, 46
_NAME, _NOTES, _TOTAL = 200, 250, 70


class Row(Struct, frozen=True):
    who: Who
    had: int  # where its bar begins to grow
    has: int
    notes: tuple[tuple[str, str], ...] = ()  # what gives it: each an icon, and a few words
    is_faint: bool = False
    detail: str = ""  # in a small line under the notes and the bar


class Chart(Struct, frozen=True):
    title: str
    icon: str  # of what is counted
    rows: tuple[Row, ...]
    most: int  # of a full bar
    goal: int = 0  # is marked on each bar


def _frame(board: FRect, rows: int) -> tuple[FRect, float]:
    step = min(_ROW, (board.h - _HEAD - 24) / rows)
    frame = FRect(0, 0, min(_WIDTH, board.w - 24), _HEAD + step * rows + 12)
    frame.center = board.center
    return frame, step


def row_places(beat: Beat[Table]) -> list[FRect]:
    frame, step = _frame(beat.board, len(beat.seats))
    top = frame.y + _HEAD
    return [FRect(frame.x + 16, top + step * i, frame.w - 32, step) for i in range(len(beat.seats))]


def notes_begin(row: FRect) -> Point:
    return row.x + _NAME, row.centery


def draw_chart(ui: Canvas, beat: Beat[Table], chart: Chart, growth: float) -> None:
    """`growth` is the share of their way that the bars have come."""
    effects.veil(ui, beat.board)
    frame, _ = _frame(beat.board, len(chart.rows))
    ui.box(frame, theme.GROUND, theme.LINE, 0)
    effects.proclaim(ui, chart.title, (frame.centerx, frame.y + _HEAD / 2 - 4), room=frame.w)
    places = row_places(beat)
    if chart.goal:
        track = _track(places[0])
        at = track.x + track.w * chart.goal / chart.most, places[0].y - 8
        ui.text(str(chart.goal), at, theme.SMALL, theme.DIM, align=0.5)
    for row, place in zip(chart.rows, places):
        if row.detail:
            ui.box(place.inflate(8, -3), theme.PANEL, radius=0)
            at = notes_begin(place)[0] + 2, place.centery + 10
            ui.text(row.detail, at, theme.SMALL, theme.DIM, room=place.right - at[0])
            place = place.move(0, -8)
        ui.cached(_draw_words, place, row)
        _draw_bar(ui, place, chart, row, row.had + (row.has - row.had) * effects.eased(growth))


def _draw_words(ui: Canvas, place: FRect, row: Row) -> None:
    shade = theme.FAINT if row.is_faint else theme.BONE
    ui.icon(row.who.sigil, (place.x + 16, place.centery), 28, row.who.colour)
    ui.text(row.who.name, (place.x + 38, place.centery), theme.BODY, shade, "bold", 0, _NAME - 46)
    _draw_notes(ui, notes_begin(place), row.notes, row.who.colour)


def _draw_notes(ui: Canvas, at: Point, notes: Sequence[tuple[str, str]], colour: str) -> None:
    x, y = at
    for icon, words in notes:
        if icon:
            ui.icon(icon, (x + 12, y), 24, colour)
            x += 28
        x = ui.text(words, (x, y), colour=theme.DIM).right + 14


def _track(place: FRect) -> FRect:
    left = place.x + _NAME + _NOTES
    return FRect(left, place.centery - 9, place.right - _TOTAL - left, 18)


def _draw_bar(ui: Canvas, place: FRect, chart: Chart, row: Row, value: float) -> None:
    track = _track(place)
    colour = art.mix(row.who.colour, theme.GROUND, 0.6) if row.is_faint else row.who.colour
    ui.box(track, theme.RAISED, radius=0)
    for length, shade in ((value, art.mix(colour, theme.BONE, 0.4)), (row.had, colour)):
        width = track.w * min(length, value) / chart.most
        ui.box(FRect(track.x, track.y, width, track.h), shade if row.had else colour, radius=0)
    if chart.goal:
        x = track.x + track.w * chart.goal / chart.most
        ui.lines([(x, track.top - 4), (x, track.bottom + 4)], theme.BONE, 2)
    ui.icon(chart.icon, (track.right + 20, place.centery), 20)
    ui.text(str(round(value)), (place.right, place.centery), theme.LARGE, face="bold", align=1)

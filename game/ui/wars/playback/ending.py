"""Elder Signs are turned over, and the cause is shown. Only then does the winner's god rise."""

import math
from collections.abc import Sequence

import pygame
from pygame import Surface

from game.boards.data import Point
from game.core.events import Ended, Ending
from game.core.words import count
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.director import Director
from game.ui.table.effects import span
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept
from game.ui.wars.armies.forces import Forces
from game.ui.wars.playback import counters, outright
from game.ui.wars.playback.chart import Row, draw_chart, notes_begin, row_places
from game.ui.wars.playback.summaries import doom_chart
from game.wars.model.events import Revealed
from game.wars.model.state import BOOKS_TO_WIN, DOOM_TO_END, Phase
from game.wars.model.table import Table

# Seconds: for what decided the game, and then for the winner.
_CAUSES = {
    Ending.DOOM: 1.8,
    Ending.INSTANT_DEATH: 1.8,
    Ending.STOPPED: 1.8,
    Ending.COSMIC_WEB: 3.2,
    Ending.TRIBUTE: 3.2,
}
_CROWNING = 4.2
_WHY = {
    Ending.DOOM: f"Doom has reached {DOOM_TO_END}",
    Ending.INSTANT_DEATH: "The last Ritual is done",
}
_SIGN, _SIGNS_ROOM = 32, 210


@kept
def _sign(value: int, pixels: int) -> Surface:
    """At 0 it lies face down."""
    image = art.disc(pixels, theme.BONE if value else theme.LINE).copy()
    if value:
        face = art.lettering(str(value), "bold", round(pixels * 0.7), theme.INK)
    else:
        face = art.picture(counters.SIGN, (round(pixels * 0.7),) * 2, theme.BONE)
    pygame.draw.aacircle(image, theme.INK, image.get_rect().center, pixels / 2, 1)
    image.blit(face, face.get_rect(center=image.get_rect().center))
    return image


def _draw_signs(ui: Canvas, at: Point, values: Sequence[int], share: float) -> None:
    step = min(_SIGN + 3, _SIGNS_ROOM / max(1, len(values)))
    for i, value in enumerate(values):
        turn = math.cos(math.pi * effects.staggered(share, i, len(values), 0.6)) if value else 1
        image = _sign(value if turn < 0 else 0, ui.px(_SIGN))
        if abs(turn) < 1:
            image = pygame.transform.scale_by(image, (abs(turn), 1))
        ui.blit(image, (at[0] + _SIGN / 2 + step * i, at[1]))


def _title(view: Table, what: str) -> str:
    """At the last count, it begins with what has ended the game."""
    ending = view.state.ending
    return f"{_WHY[ending]}: {what}" if ending and view.state.phase is Phase.SCORING else what


def reveal(ui: Canvas, beat: Beat[Table], event: Revealed, director: Director[Table]) -> None:
    before, after = beat.before, beat.after
    rows = [Row(director.who(after, s), before[s].doom, after[s].doom) for s in after.seats]
    title = _title(before, "Elder Signs")
    draw_chart(ui, beat, doom_chart(title, rows), span(beat.share, 0.5, beat.lands))
    for seat, place in enumerate(row_places(beat)):
        values = [0] * len(after[seat].signs)
        if seat == event.seat:
            values[:0] = event.values
            ui.box(place.inflate(12, -2), edge=rows[seat].who.colour, weight=2)
        _draw_signs(ui, notes_begin(place), values, span(beat.share, 0.1, 0.55))


def seconds_of(event: Ended) -> float:
    return _CAUSES.get(event.ending, 0) + _CROWNING


def end(
    ui: Canvas, beat: Beat[Table], event: Ended, director: Director[Table], forces: Forces
) -> None:
    cause = 1 - _CROWNING / seconds_of(event)  # its share of the time
    if beat.share >= cause:
        director.crown(ui, beat, event, span(beat.share, cause, 1))
    elif event.ending is Ending.COSMIC_WEB:
        outright.web(ui, beat, event, forces, beat.share / cause)
    elif event.ending is Ending.TRIBUTE:
        outright.tribute(ui, beat, event, beat.share / cause)
    else:
        _draw_verdict(ui, beat, event, director, beat.share / cause)


def _draw_verdict(
    ui: Canvas, beat: Beat[Table], event: Ended, director: Director[Table], share: float
) -> None:
    view, rows = beat.after, []
    for seat in view.seats:
        books, doom = len(view[seat].books), view[seat].doom
        is_short = books < BOOKS_TO_WIN and event.ending is not Ending.STOPPED
        words = count(books, "Spellbook") + (": cannot win" if is_short else "")
        notes = (("tokens/spellbook", words),)
        rows.append(Row(director.who(view, seat), doom, doom, notes, is_short))
    draw_chart(ui, beat, doom_chart(_title(beat.before, "The final count"), rows), 1)
    if share > 0.5:
        for seat in event.winners:
            ui.box(row_places(beat)[seat].inflate(12, -2), edge=theme.BONE, weight=2)

"""The left of the scoring screen: whoever has won, large and lit."""

import math

from msgspec import Struct
from pygame import FRect, Vector2

from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.light import draw_light
from game.ui.toolkit.miniatures import Miniature
from game.ui.toolkit.portrait import draw_portrait
from game.ui.toolkit.sculpture import sculpt

_RAYS, _LINE, _MOST_LINES = 18, 21, 10


class Victors(Struct, frozen=True):
    figures: tuple[Miniature, ...]  # lying, if all have lost
    heading: str
    text: str
    monument: str = ""


def draw_victors(ui: Canvas, rect: FRect, victors: Victors) -> None:
    figures, room = victors.figures, rect.w - 20
    have_fallen = figures[0].is_lying
    colour = theme.FAINT if have_fallen or figures[1:] else figures[0].colour
    ground = art.mix(theme.GROUND, colour, 0.06)
    ui.box(rect, ground, art.mix(theme.GROUND, colour, 0.5), 8)
    heading = ui.wrap(victors.heading, room, theme.LARGE, "title") if victors.heading else ()
    text = ui.wrap(victors.text, room, theme.BODY)
    if text[_MOST_LINES:]:  # many long names, which the table has too
        text = (*text[: _MOST_LINES - 1], "…")
    words = 26 * len(heading) + _LINE * len(text) + 20
    height = min(rect.h - words - 8, 1.5 * rect.w)
    stage = FRect(rect.x + 6, rect.y + (rect.h - words - height) / 2, rect.w - 12, height)
    with ui.clipped(rect.inflate(-6, -6)):
        if not have_fallen:
            _draw_rays(ui, stage, art.mix(ground, colour, 0.09))
        draw_light(ui, stage.inflate(0.5 * stage.w, 0.2 * stage.h), colour, 150)
        if victors.monument:
            ui.blit(sculpt(victors.monument, colour, ui.px(min(stage.size))), stage.center)
        else:
            _draw_figures(ui, stage, figures)
    y = stage.bottom + 14
    for line in heading:
        ui.text(line, (rect.centerx, y), theme.LARGE, face="title", align=0.5)
        y += 26
    for line in text:
        ui.text(line, (rect.centerx, y), align=0.5)
        y += _LINE


def _draw_rays(ui: Canvas, stage: FRect, colour: str) -> None:
    middle = Vector2(stage.centerx, stage.centery - stage.h / 10)
    for i in range(_RAYS):
        ray = Vector2(0, -stage.h * (0.42 if i % 2 else 0.62)).rotate(360 * i / _RAYS)
        corners = middle, middle + ray.rotate(-9) / 2, middle + ray, middle + ray.rotate(9) / 2
        ui.polygon([(corner.x, corner.y) for corner in corners], colour)


def _draw_figures(ui: Canvas, stage: FRect, figures: tuple[Miniature, ...]) -> None:
    """Several stand in ranks, shoulder to shoulder."""
    across = math.ceil(math.sqrt(len(figures)))
    rows = math.ceil(len(figures) / across)
    width = stage.w / (0.8 * across + 0.2)
    height = min(1.3 * width, stage.h / rows)
    for i, figure in enumerate(figures):
        row, column = divmod(i, across)
        beside = min(across, len(figures) - row * across)
        x = stage.centerx + 0.8 * width * (column - (beside - 1) / 2)
        y = stage.centery + height * (row - (rows - 1) / 2)
        draw_portrait(ui, FRect(x - width / 2, y - height / 2, width, height), figure, 0)

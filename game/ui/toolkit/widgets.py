"""Buttons, text fields and scrolling text."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect

from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Line, Name, Region, Tip

T = TypeVar("T")
Click = Callable[[], object]
Way = tuple[str, str, Click | None]  # a button's name, label and click


def button(
    ui: Canvas,
    name: Name,
    label: str,
    rect: FRect,
    click: Click | None,
    *,
    tip: Tip = None,
    icon: str = "",
    cost: str = "",
    chosen: bool = False,
    bright: bool = False,
    greyed: bool = False,
    size: int = theme.BODY,
) -> None:
    """A `greyed` one still takes the click, to say why it is unavailable."""
    greyed = greyed or click is None
    hot = ui.add(Region(name, rect, click, tip)) and not greyed
    if chosen:
        fill, colour = theme.GOLD, theme.INK
    elif greyed:
        fill, colour = theme.PANEL, theme.FAINT
    else:
        fill, colour = theme.HOVER if hot else theme.RAISED, theme.BONE
    edge = theme.GOLD if bright and not greyed else theme.LINE
    ui.cached(_draw_button, rect, label, icon, cost, size, fill, edge, colour)


def _draw_button(
    ui: Canvas,
    rect: FRect,
    label: str,
    icon: str,
    cost: str,
    size: int,
    fill: str,
    edge: str,
    colour: str,
) -> None:
    ui.box(rect, fill, edge)
    extra = cost_width(ui, cost, size)
    if icon:
        extra += 22
    room = rect.w - 8 - extra
    if ui.width(label, size) > room:
        size = theme.SMALL
    x = rect.centerx - (min(room, ui.width(label, size)) + extra) / 2
    if icon:
        ui.icon(icon, (x + 9 if label else rect.centerx, rect.centery), 18, colour)
        x += 22
    if label:
        x = ui.text(label, (x, rect.centery), size, colour, room=room + 1).right
    if cost:
        ui.icon("tokens/power", (x + 13, rect.centery), 14, colour)
        ui.text(cost, (x + 21, rect.centery), size, colour, "bold")


def cost_width(ui: Canvas, cost: str, size: int) -> float:
    return ui.width(cost, size, "bold") + 22 if cost else 0


def choices(
    ui: Canvas,
    name: str,
    rect: FRect,
    labels: Mapping[T, str],
    chosen: T,
    pick: Callable[[T], object],
) -> None:
    """A row of buttons, one for each value."""
    cells = columns(rect, len(labels), 2)
    is_tight = max(map(ui.width, labels.values())) > cells[0].w - 8
    size = theme.SMALL if is_tight else theme.BODY
    for (value, label), cell in zip(labels.items(), cells):
        click = partial(pick, value)
        button(ui, f"{name}:{label}", label, cell, click, chosen=value == chosen, size=size)


def button_row(ui: Canvas, rect: FRect, buttons: Sequence[Way], bright: str = "") -> None:
    """Of equal widths. The one named `bright` stands out."""
    for (name, label, click), cell in zip(buttons, columns(rect, len(buttons))):
        button(ui, name, label, cell, click, bright=name == bright)


def columns(rect: FRect, n: int, gap: float = theme.GAP) -> list[FRect]:
    width = (rect.w - gap * (n - 1)) / n
    return [FRect(rect.x + i * (width + gap), rect.y, width, rect.h) for i in range(n)]


def paragraphs(ui: Canvas, lines: Sequence[Line], rect: FRect, draw: bool = True) -> float:
    """Draws them from the top of the rectangle down, and returns their height."""
    y = rect.y
    for line in lines:
        indent, step = 22 if line.icon else 0, round(line.size * 1.25)
        rows = ui.wrap(line.text, rect.w - indent, line.size, line.face)
        if draw and y < ui.area.bottom and y + step * len(rows) > 0:
            if line.icon:
                ui.icon(line.icon, (rect.x + 9, y + step / 2), 18, line.colour)
            for i, row in enumerate(rows):
                ui.text(
                    row, (rect.x + indent, y + step * (i + 0.5)), line.size, line.colour, line.face
                )
        y += step * len(rows) + 3
    return y - rect.y


@contextmanager
def scrolling(
    ui: Canvas, name: str, rect: FRect, height: float, upward: bool = False
) -> Iterator[float]:
    """Clips to the rectangle, and gives the top of the content. It leaves 10 points for the bar."""
    most = max(0.0, height - rect.h)
    offset = ui.scrolls[name] = min(most, max(0.0, ui.scrolls.get(name, 0)))

    def turn(clicks: int) -> None:
        ui.scrolls[name] = offset + 54 * (clicks if upward else -clicks)

    def slide(*_: object) -> None:
        share = (ui.pointer[1] - rect.y) / rect.h * 1.2 - 0.1
        ui.scrolls[name] = most * (1 - share if upward else share)

    ui.add(Region(f"scroll:{name}", rect, wheel=turn))
    top = most - offset if upward else offset
    with ui.clipped(rect):
        yield rect.y - top
    if most:
        length = max(24, rect.h * rect.h / height)
        ui.add(Region(f"bar:{name}", FRect(rect.right - 12, rect.y, 16, rect.h), slide, drag=slide))
        ui.box(
            FRect(rect.right - 5, rect.y + (rect.h - length) * top / most, 5, length), theme.FAINT
        )


def scrolled_text(ui: Canvas, name: str, lines: Sequence[Line], rect: FRect) -> None:
    inner = FRect(rect.x, rect.y, rect.w - 10, rect.h)
    with scrolling(ui, name, rect, paragraphs(ui, lines, inner, draw=False)) as top:
        paragraphs(ui, lines, inner.move(0, top - rect.y))


def tip_lines(tip: Tip) -> Sequence[Line]:
    if not tip:
        return []
    return [Line(tip)] if isinstance(tip, str) else tip()


def tooltip(ui: Canvas, lines: Sequence[Line]) -> None:
    if not lines:
        return
    inner = FRect(0, 0, min(420, max(ui.width(x.text, x.size, x.face) + 26 for x in lines)), 0)
    inner.h = paragraphs(ui, lines, inner, draw=False)
    x, y = ui.pointer
    inner.topleft = (x + 28 if x + inner.w + 48 < ui.area.w else x - inner.w - 28, y + 20)
    inner.clamp_ip(ui.area.inflate(-28, -20))
    ui.box(inner.inflate(20, 14), theme.PANEL, theme.LINE)
    written = ui.written[:]
    paragraphs(ui, lines, inner)
    ui.written = written


@dataclass
class Field:
    """One line of typed text."""

    text: str = ""
    limit: int = 40

    def edit(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self.text = (self.text + art.printable(event.text))[: self.limit]
        elif event.key == pygame.K_BACKSPACE:
            self.text = "" if event.mod & pygame.KMOD_CTRL else self.text[:-1]

    def draw(
        self, ui: Canvas, name: str, rect: FRect, hint: str, active: bool, focus: Click
    ) -> None:
        ui.add(Region(name, rect, focus))
        ui.box(rect, theme.GROUND, theme.GOLD if active else theme.LINE)
        shown = self.text
        while active and ui.width(shown) > rect.w - 20:
            shown = shown[1:]
        text, colour = (shown, theme.BONE) if shown or active else (hint, theme.FAINT)
        end = ui.text(text, (rect.x + 8, rect.centery), colour=colour, room=rect.w - 16).right
        if active:
            ui.lines([(end + 1, rect.y + 7), (end + 1, rect.bottom - 7)], theme.GOLD)

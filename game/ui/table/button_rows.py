"""Buttons that flow in rows, on as many pages as they need."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Name, Tip
from game.ui.toolkit.widgets import Click, button, cost_width

ROWS, STEP = 3, 36
_MORE = 88  # the width of that button


@dataclass
class Entry:
    name: Name
    label: str
    click: Click
    tip: Tip = None
    cost: int = 0
    greyed: bool = False
    chosen: bool = False

    @property
    def price(self) -> str:
        return str(self.cost) if self.cost else ""


class ButtonRows:
    def __init__(self) -> None:
        self.page = 0

    def draw(self, ui: Canvas, rect: FRect, entries: list[Entry]) -> None:
        size = theme.BODY
        pages = _pages(ui, rect, entries, size, 0)
        if len(pages) > 1:
            size = theme.SMALL
            pages = _pages(ui, rect, entries, size, 0)
        if len(pages) > 1:
            pages = _pages(ui, rect, sorted(entries, key=lambda e: e.greyed), size, _MORE + 4)
            more = FRect(rect.right - _MORE, rect.y + 2 * STEP, _MORE, theme.BUTTON)
            label = f"More {self.page % len(pages) + 1}/{len(pages)}"
            button(ui, "more", label, more, self._turn_page, size=size)
        for entry, place in pages[self.page % len(pages)]:
            button(
                ui,
                entry.name,
                entry.label,
                place,
                entry.click,
                tip=entry.tip,
                cost=entry.price,
                chosen=entry.chosen,
                bright=True,
                greyed=entry.greyed,
                size=size,
            )

    def _turn_page(self) -> None:
        self.page += 1


def _pages(
    ui: Canvas, rect: FRect, entries: list[Entry], size: int, spare: float
) -> list[list[tuple[Entry, FRect]]]:
    """`spare` is kept free at the end of each page's last row."""
    ends = [*[rect.right] * (ROWS - 1), rect.right - spare]
    pages: list[list[tuple[Entry, FRect]]] = [[]]
    x, row = rect.x, 0
    for entry in entries:
        wanted = ui.width(entry.label, size) + size + cost_width(ui, entry.price, size)
        width = min(rect.w, max(48, wanted))
        while x + width > ends[row] + 0.5:
            x, row = rect.x, (row + 1) % ROWS
            if row == 0:
                pages.append([])
        pages[-1].append((entry, FRect(x, rect.y + row * STEP, width, theme.BUTTON)))
        x += width + 4
    return pages

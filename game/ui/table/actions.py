"""The action zone: a button for each option, with Done and Cancel in fixed places."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.core.decisions import CANCEL, Barred, Option
from game.ui.table.picker import FIXED
from game.ui.table.presenter import Presenter, Stage, heading
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Tip
from game.ui.toolkit.widgets import Click, button

_ROWS, _STEP = 3, 36


def _family(verb: str) -> str:
    return verb.partition(" ")[0]


@dataclass
class Entry:
    name: str
    label: str
    click: Click
    tip: Tip
    cost: str = ""
    greyed: bool = False
    chosen: bool = False


class ActionBar:
    def __init__(self, presenter: Presenter, toast: Callable[[str], None]) -> None:
        self.presenter, self.toast = presenter, toast
        self.page = 0
        self.stack: dict[str, str] = {}  # targets that share one chip, and their labels
        # A button keeps its place when it is greyed.
        self._order = {family: i for i, family in enumerate(presenter.first_verbs)}

    def draw(self, ui: Canvas, rect: FRect, stage: Stage, cancel: Click | None) -> None:
        assert stage.question
        fixed = FRect(rect.right - 124, rect.y, 124, theme.BUTTON)
        ends = [option for option in stage.question.options if option.id in FIXED]
        for place_in_list, option in enumerate(ends):
            # Or Done would appear under a pointer that was on Cancel.
            row = 2 if option == CANCEL else 1 if option.id == CANCEL.id else place_in_list
            name, place = f"option:{option.id}", fixed.move(0, row * _STEP)
            choose = partial(stage.choose, option)
            button(ui, name, option.label, place, choose, bright=True, chosen=name in stage.marked)
        if cancel and len(ends) < _ROWS and CANCEL not in ends:
            button(ui, "cancel", "Cancel", fixed.move(0, 2 * _STEP), cancel)
        self._flow(ui, FRect(rect.x, rect.y, rect.w - 132, rect.h), self._entries(stage), stage)

    def _tip(self, stage: Stage, options: list[Option]) -> list[Line]:
        first, view = options[0], stage.view
        lines = self.presenter.explain(view, first.about or first.verb)
        if len(options) == 1:
            named = lines and lines[0].text == first.label
            lines = (
                [heading(first.label)] * (not named) + self.presenter.preview(view, first) + lines
            )
        return lines or [heading(first.verb)]

    def _entries(self, stage: Stage) -> list[Entry]:
        assert stage.question
        picker = stage.picker
        if self.stack:
            return [
                Entry(f"pick:{k}", v, partial(stage.click, k), None) for k, v in self.stack.items()
            ]
        listed = [
            Entry(
                f"option:{o.id}",
                o.label,
                partial(stage.choose, o),
                partial(self._tip, stage, [o]),
                o.cost,
            )
            for o in picker.listed()
        ]
        if listed and picker.selected:
            return listed
        verbs = []
        for verb, options in picker.verbs().items():
            key = f"verb:{verb}"
            fitting = [option for option in picker.candidates if option.verb == verb]
            if fitting or any(k.startswith("verb:") for k in picker.selected):
                cost = min((option.cost for option in options), key=lambda c: (len(c), c))
                tip = partial(self._tip, stage, fitting or options)
                chosen = key in picker.selected
                verbs.append(Entry(key, verb, partial(stage.click, key), tip, cost, chosen=chosen))
        on_board = any(not key.startswith("verb:") for key in picker.selected)
        if stage.question.barred and not on_board:
            verbs += self._unavailable(stage, stage.question.barred())
        for entry in verbs:
            self._order.setdefault(_family(entry.label), len(self._order))
        return listed + sorted(verbs, key=self._place)

    def _place(self, entry: Entry) -> tuple[bool, int, str]:
        family = _family(entry.label)
        return family in self.presenter.last_verbs, self._order[family], entry.label

    def _unavailable(self, stage: Stage, barred: list[Barred]) -> Iterator[Entry]:
        groups: dict[str, list[Barred]] = {}
        for item in barred:
            groups.setdefault(self.presenter.group(item.verb), []).append(item)
        for label, (item, *others) in groups.items():
            if others:
                lines = [Line(f"{each.verb}: {each.why}") for each in (item, *others)]
                say = partial(self.toast, "None is open now. The panel on the right says why.")
                yield Entry(f"barred:{label}", label, say, lines.copy, greyed=True)
            else:
                why, say = partial(self._why, stage, item), partial(self.toast, item.why)
                yield Entry(f"barred:{item.verb}", item.verb, say, why, item.cost, True)

    def _why(self, stage: Stage, barred: Barred) -> list[Line]:
        explain = partial(self.presenter.explain, stage.view)
        rule = explain(barred.verb) or explain(barred.verb.partition(" ")[2])
        return [Line(barred.why, theme.BAD, size=theme.BODY), *rule]

    def _flow(self, ui: Canvas, rect: FRect, entries: list[Entry], stage: Stage) -> None:
        size = theme.BODY
        pages = self._pages(ui, rect, entries, size, 0)
        if len(pages) > 1:
            size = theme.SMALL
            pages = self._pages(ui, rect, entries, size, 0)
        if len(pages) > 1:
            pages = self._pages(ui, rect, sorted(entries, key=lambda entry: entry.greyed), size, 92)
            more = FRect(rect.right - 88, rect.y + 2 * _STEP, 88, theme.BUTTON)
            label = f"More {self.page % len(pages) + 1}/{len(pages)}"
            button(ui, "more", label, more, self._turn_page, size=size)
        for e, place in pages[self.page % len(pages)]:
            chosen = e.chosen or e.name in stage.marked
            button(
                ui,
                e.name,
                e.label,
                place,
                e.click,
                tip=e.tip,
                cost=e.cost,
                chosen=chosen,
                bright=True,
                greyed=e.greyed,
                size=size,
            )

    def _turn_page(self) -> None:
        self.page += 1

    @staticmethod
    def _pages(
        ui: Canvas, rect: FRect, entries: list[Entry], size: int, spare: float
    ) -> list[list[tuple[Entry, FRect]]]:
        """`spare` is kept free at the end of each page's last row."""
        pages: list[list[tuple[Entry, FRect]]] = [[]]
        x, row = rect.x, 0
        for entry in entries:
            cost = (ui.width(entry.cost, size, "bold") + 22) * bool(entry.cost)
            width = min(rect.w, max(48, ui.width(entry.label, size) + size + cost))
            while x + width > rect.right - spare * (row == _ROWS - 1) + 0.5:
                x, row = rect.x, (row + 1) % _ROWS
                pages += [[]] * (row == 0)
            pages[-1].append((entry, FRect(x, rect.y + row * _STEP, width, theme.BUTTON)))
            x += width + 4
        return pages

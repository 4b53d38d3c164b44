"""The action bar. It is laid out once for each thing that it can show."""

from collections.abc import Mapping, Sequence
from functools import partial

from pygame import FRect

from game.core.moves import Target, Verb
from game.core.questions import Option, Question
from game.ui.table.answering import Answering
from game.ui.table.batch import Batch
from game.ui.table.buttons import Button, Look, draw_button
from game.ui.table.offering import Offering
from game.ui.table.shelves import End, Shelves
from game.ui.table.spread import draw_spread
from game.ui.table.zones import Zones
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Region

_CONFIRM_TIP = "Take all that is marked (Enter)."
_CANCEL_TIP = "Drop what you have begun (Escape, or right click)."


class ActionBar:
    def __init__(self, answering: Answering) -> None:
        self.answering = answering
        self._laid: tuple[object, Shelves] | None = None
        self._is_folded = False  # cards to choose from are mere buttons, to show the board

    def new_question(self) -> None:
        self._laid, self._is_folded = None, False

    @property
    def spread(self) -> Sequence[Button]:
        """The cards that lie over the board: an open drawer's, or else the question's."""
        if self._laid is None:
            return ()
        inside = self._in_drawer(self._laid[1])
        if inside and all(each.card for each in inside):
            return inside
        if self.answering.session.beat and not self.answering.presenter.asks_during_playback:
            return ()  # they would hide the move that has brought the question
        return self._laid[1].spread

    @property
    def takers(self) -> Mapping[str, Button]:
        return self._laid[1].takers if self._laid else {}

    def _in_drawer(self, shelves: Shelves) -> Sequence[Button]:
        return shelves.drawers.get(self.answering.drawer, ()) if self.answering.drawer else ()

    def _fold(self) -> None:
        self._laid, self._is_folded = None, not self._is_folded

    def draw(
        self,
        ui: Canvas,
        rect: FRect,
        question: Question,
        marked: frozenset[Target],
        suggested: Option | None,
    ) -> None:
        answering = self.answering
        verbs = frozenset(target for target in marked if isinstance(target, Verb))
        showing = (
            answering.picker.state,
            tuple(answering.stack),
            answering.drawer,
            verbs,
            suggested,
        )
        key = (showing, answering.session.view, tuple(rect), ui.scale)
        if self._laid is None or self._laid[0] != key:
            self._laid = key, self._lay_out(ui, rect, question, verbs, suggested)
        shelves = self._laid[1]
        ui.cached(_draw_groups, rect, tuple(shelves.dividers), tuple(shelves.captions))
        for button, place in shelves.placed:
            draw_button(ui, button, place)
        if cards := self.spread:
            draw_spread(ui, Zones.of(ui.area, False).board, cards)
        if answering.drawer and self._in_drawer(shelves) not in ((), cards):
            _draw_drawer(ui, shelves.opened(answering.drawer))

    def _lay_out(
        self,
        ui: Canvas,
        rect: FRect,
        question: Question,
        marked: frozenset[Target],
        suggested: Option | None,
    ) -> Shelves:
        answering, picker = self.answering, self.answering.picker
        layout = answering.presenter.layout(answering.session.view, question)
        offering = Offering(answering, layout, marked, suggested)
        shelves = Shelves(ui, rect, answering.app.toast, answering.toggle, answering.peek_into)
        shelves.options = offering.stacked() or offering.listed()
        shelves.takers, cards = offering.takers(), offering.spread()
        is_narrowed = bool(answering.stack or ((shelves.options or cards) and picker.selected))
        if not is_narrowed:
            shelves.verbs = offering.verbs()
        if cards:
            self._add_cards(shelves, cards)
        shelves.ends[End.CANCEL] = self._cancel(shelves)
        for option in (*question.options, *question.extras):
            place = layout.place_of(option)
            if isinstance(place, End):
                shelves.ends[place] = offering.option(option)
            elif place:
                shelves.verbs[place] = offering.option(option)
        if isinstance(picker, Batch):
            self._add_batch(shelves, picker, is_narrowed)
        if not is_narrowed:
            layout.arrange(shelves)
        shelves.finish()
        return shelves

    def _add_cards(self, shelves: Shelves, cards: list[Button]) -> None:
        if self._is_folded:
            shelves.options += cards
        else:
            shelves.spread = cards
        look = Look("Show the cards", "cards") if self._is_folded else Look("Show the board", "map")
        shelves.options.insert(0, Button("fold", look, self._fold))

    def _cancel(self, shelves: Shelves) -> Button:
        if why := self.answering.why_no_cancel():
            return shelves.greyed("no-cancel", Look("Cancel"), why)
        return Button("cancel", Look("Cancel"), self.answering.cancel, _CANCEL_TIP)

    def _add_batch(self, shelves: Shelves, batch: Batch, is_narrowed: bool) -> None:
        if not is_narrowed:
            shelves.options += batch.buttons()
        if label := batch.confirmation:
            confirm = partial(self.answering.confirm, batch)
            shelves.ends[End.COMMIT] = Button("confirm", Look(label), confirm, _CONFIRM_TIP)


def _draw_groups(
    ui: Canvas,
    rect: FRect,
    dividers: tuple[float, ...],
    captions: tuple[tuple[str, tuple[float, float]], ...],
) -> None:
    for x in dividers:
        ui.lines([(x, rect.y + 2), (x, rect.bottom - 2)], theme.LINE)
    for text, at in captions:
        ui.text(text, at, theme.SMALL, theme.DIM)


def _draw_drawer(ui: Canvas, placed: list[tuple[Button, FRect]]) -> None:
    panel = placed[0][1].unionall([place for _, place in placed]).inflate(12, 12)
    ui.add(Region("drawer", panel))
    ui.box(panel, theme.PANEL, theme.LINE)
    ui.hide_text(panel)
    for button, place in placed:
        draw_button(ui, button, place)

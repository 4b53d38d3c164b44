"""The action zone: a button for each option, with Done and Cancel in fixed places."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.moves import Target, Verb
from game.core.questions import CANCEL, Barred, Option, Question
from game.ui.table.answering import Answering
from game.ui.table.button_rows import ROWS, STEP, ButtonRows, Entry
from game.ui.table.names import Stacked, Unavailable, option_name
from game.ui.table.picker import FIXED
from game.ui.table.presenter import heading
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.widgets import button

FIXED_WIDTH = 124


class _VerbButton(NamedTuple):
    verb: Verb
    entry: Entry
    is_group: bool = False


class ActionBar:
    def __init__(self, answering: Answering) -> None:
        self.answering, self.session = answering, answering.session
        self.presenter = answering.presenter
        self.rows = ButtonRows()
        self._showing: object = None
        self._barred: Sequence[Barred] | None = None  # of this question, once worked out
        # A button keeps its place when it is greyed.
        self._order = {verb: i for i, verb in enumerate(self.presenter.first_verbs)}

    def new_question(self) -> None:
        self._showing = self._barred = None

    def draw(
        self,
        ui: Canvas,
        rect: FRect,
        question: Question,
        marked: frozenset[Target],
        suggested: Option | None,
    ) -> None:
        showing = (tuple(self.answering.picker.selected), tuple(self.answering.stack))
        if showing != self._showing:
            self._showing, self.rows.page = showing, 0
        corner = FRect(rect.right - FIXED_WIDTH, rect.y, FIXED_WIDTH, theme.BUTTON)
        self._draw_fixed(ui, corner, question, suggested)
        entries = self._entries(question, marked, suggested)
        self.rows.draw(ui, FRect(rect.x, rect.y, rect.w - FIXED_WIDTH - 8, rect.h), entries)
        if self.answering.has_chore():
            chores, tip = self.answering.do_chores, "Assign them all as a bot would."
            button(ui, "chores", "Assign for me", corner, chores, tip=tip, bright=True)

    def _draw_fixed(
        self, ui: Canvas, corner: FRect, question: Question, suggested: Option | None
    ) -> None:
        ends = [option for option in question.options if option.id in FIXED]
        for row, option in enumerate(ends):
            # Or Done would appear under a pointer that was on Cancel.
            if option == CANCEL:
                row = 2
            elif option.id == CANCEL.id:
                row = 1
            button(
                ui,
                option_name(option),
                self._label(question, option),
                corner.move(0, row * STEP),
                partial(self.answering.choose, option),
                bright=True,
                chosen=option == suggested,
            )
        if len(ends) < ROWS and CANCEL not in ends and self.answering.can_cancel():
            button(ui, "cancel", "Cancel", corner.move(0, 2 * STEP), self.answering.cancel)

    # Which buttons there are

    def _entries(
        self, question: Question, marked: frozenset[Target], suggested: Option | None
    ) -> list[Entry]:
        answering, picker = self.answering, self.answering.picker
        if answering.stack:
            return [
                Entry(Stacked(target), label, partial(answering.click, target))
                for target, label in answering.stack.items()
            ]
        listed = [self._option_entry(question, o, o == suggested) for o in picker.listed()]
        if listed and picker.selected:
            return listed
        buttons = self._available(question, marked)
        if all(isinstance(target, Verb) for target in picker.selected):
            buttons += self._unavailable(question)
        for each in buttons:
            self._order.setdefault(self.presenter.leader(each.verb), len(self._order))
        return listed + [each.entry for each in sorted(buttons, key=self._place)]

    def _place(self, each: _VerbButton) -> tuple[bool, int, bool, bool, str]:
        verb, leader = each.verb, self.presenter.leader(each.verb)
        is_last = leader in self.presenter.last_verbs
        return is_last, self._order[leader], verb.id != leader, each.is_group, verb.of

    def _option_entry(self, question: Question, option: Option, is_suggested: bool) -> Entry:
        return Entry(
            option_name(option),
            self._label(question, option),
            partial(self.answering.choose, option),
            partial(self._tip, question, [option]),
            option.move.cost,
            chosen=is_suggested,
        )

    def _available(self, question: Question, marked: frozenset[Target]) -> list[_VerbButton]:
        picker, buttons = self.answering.picker, []
        for verb, options in picker.verbs().items():
            fitting = [option for option in picker.candidates if option.move.verb == verb]
            if fitting or picker.verb:
                entry = Entry(
                    verb,
                    self._caption(verb),
                    partial(self.answering.click, verb),
                    partial(self._tip, question, fitting or options),
                    min(option.move.cost for option in options),
                    chosen=verb in picker.selected or verb in marked,
                )
                buttons.append(_VerbButton(verb, entry))
        return buttons

    def _unavailable(self, question: Question) -> list[_VerbButton]:
        if self._barred is None:
            self._barred = self.session.asked_view.barred(question)
        groups: dict[Verb, list[Barred]] = {}
        for barred in self._barred:
            groups.setdefault(self.presenter.group(barred.verb), []).append(barred)
        toast, buttons = self.answering.app.toast, []
        for verb, members in groups.items():
            if len(members) == 1:
                verb, cost = members[0].verb, members[0].cost
                say, tip = members[0].why, partial(self._why, members[0])
            else:
                say, cost = "None is open now. The panel on the right says why.", 0
                tip = partial(self._why_none, members)
            name, click = Unavailable(verb), partial(toast, say)
            entry = Entry(name, self._caption(verb), click, tip, cost, greyed=True)
            buttons.append(_VerbButton(verb, entry, is_group=len(members) > 1))
        return buttons

    # Their words

    def _label(self, question: Question, option: Option) -> str:
        return self.session.asked_view.label(question, option.move)

    def _caption(self, verb: Verb) -> str:
        return self.presenter.caption(self.session.asked_view, verb)

    def _tip(self, question: Question, options: list[Option]) -> list[Line]:
        view, move = self.session.view, options[0].move
        rule: list[Line] = []
        if move.about:
            rule = self.presenter.explain(view, move.about)
        elif move.verb:
            rule = self.presenter.explain_verb(view, move.verb)
        if len(options) > 1:
            assert move.verb
            return rule or [heading(self._caption(move.verb))]
        label = self._label(question, options[0])
        lines = self.presenter.preview(view, question, options[0]) + rule
        is_headed_so = rule and rule[0].text == label
        return lines if is_headed_so else [heading(label), *lines]

    def _why(self, barred: Barred) -> list[Line]:
        rule = self.presenter.explain_verb(self.session.view, barred.verb)
        return [Line(barred.why, theme.BAD, size=theme.BODY), *rule]

    def _why_none(self, members: list[Barred]) -> list[Line]:
        return [Line(f"{self._caption(barred.verb)}: {barred.why}") for barred in members]

"""From clicks to answers, and back again by Cancel and Undo."""

from collections.abc import Mapping
from functools import partial

from game.core.moves import Target, Verb
from game.core.questions import DONE, Option
from game.ui.table.click_guard import ClickGuard
from game.ui.table.picker import Picker
from game.ui.table.presenter import AnyPresenter
from game.ui.table.session import Session
from game.ui.toolkit.app import App


class Answering:
    def __init__(self, app: App, session: Session, presenter: AnyPresenter) -> None:
        self.app, self.session, self.presenter = app, session, presenter
        self.guard = ClickGuard(app)
        self.panel = presenter.panel(self)
        self.picker = Picker(None)
        self.stack: Mapping[Target, str] = {}  # targets that share the clicked chip, with labels

    def new_question(self) -> None:
        self.picker = Picker(self.session.shown_question, self.presenter.direct)
        self.stack = {}
        self.guard.new_question(self.session.handovers)

    def uncover(self) -> None:
        if self.session.is_showing_result:
            self.guard.end_run()  # or its next click might come just as the hand-over does
        elif not self.guard.is_early():
            self.session.uncover()

    def cover(self) -> None:
        self.session.cover()

    # Pointing

    def click(self, target: Target | None) -> None:
        """With None, on the bare board."""
        if self.session.shown_question is None or self.guard.is_early():
            return
        self.stack = {}
        if target is None:
            self.picker.select([])
        elif isinstance(target, Verb):
            self._pick(target)
        else:
            self._click_table(target)

    def drop(self, piece: Target, onto: Target | None) -> None:
        if piece in self.picker.lit:
            self.picker.select([piece])
            self.click(onto)

    def _click_table(self, clicked: Target) -> None:
        question, view = self.session.shown_question, self.session.view
        assert question
        inside = self.presenter.unstack(view, clicked)
        stack = {target: label for target, label in inside.items() if self.picker.knows(target)}
        if len(stack) > 1:
            self.stack = stack
            return
        target = self._meant(next(iter(stack), clicked))
        if self.picker.knows(target):
            self._pick(target)
        else:
            self.picker.select([])
            self.app.toast(self.presenter.refusal(view, question, target))

    def _meant(self, target: Target) -> Target:
        """A click on a piece that stands in a lit place means the place."""
        picker, ground = self.picker, self.presenter.ground(target)
        if target in picker.lit or target in picker.selected:
            return target
        return ground if ground in picker.lit or not picker.knows(target) else target

    def _pick(self, target: Target) -> None:
        if option := self.picker.click(target):
            self.choose(option)

    # Answering

    def choose(self, option: Option) -> None:
        question, move = self.session.shown_question, option.move
        if question is None or self.guard.is_early():
            return
        if not move.is_grave:
            self.answer(option)
            return
        self.picker.select([])
        view = self.session.view
        yes = view.caption(move.verb) if move.verb else view.label(question, move)
        confirm = partial(self._confirm, option, self.session.changes)
        self.app.ask(view.warning(question, move), yes, confirm)

    def _confirm(self, option: Option, changes: int) -> None:
        self.session.keep_up()
        if self.session.changes == changes:  # or the seat has changed hands meanwhile
            self.answer(option)

    def choose_done(self) -> None:
        question = self.session.shown_question
        if question and (done := question.option(DONE.id)):
            self.choose(done)

    def answer(self, option: Option) -> None:
        session, app = self.session, self.app
        app.clear_toast()  # why a click was refused may speak of this seat's hand
        session.answer(option, app.settings.bot_speed)

    def has_chore(self) -> bool:
        question = self.session.shown_question
        return question is not None and question.topic in self.presenter.chores

    def do_chores(self) -> None:
        table, seat = self.session.table, self.session.table.asked
        if self.guard.is_early():
            return
        while table.asked == seat and self.has_chore():
            self.answer(table.suggestion())

    # Going back

    def why_no_undo(self) -> str:
        return self.session.why_no_undo()

    def undo(self) -> None:
        if why := self.why_no_undo():
            self.app.toast(why)
            return
        self.session.undo()

    def can_cancel(self) -> bool:
        return bool(self.picker.selected or self.stack) or self._is_drafting()

    def cancel(self) -> None:
        if self.picker.selected or self.stack:
            self.picker.select([])
            self.stack = {}
            return
        while self._is_drafting():
            self.undo()

    def _is_drafting(self) -> bool:
        question = self.session.shown_question
        if question is None or question.topic not in self.presenter.drafts:
            return False
        return self.session.table.is_mid_step and not self.why_no_undo()

"""From clicks to answers, and back again by Cancel and Undo."""

import secrets
from collections.abc import Mapping
from functools import partial

from game.core.moves import Target, Verb
from game.core.questions import DONE, Option
from game.hosting.cancelling import NOTHING_BEGUN
from game.ui.table.batch import Batch
from game.ui.table.click_guard import ClickGuard
from game.ui.table.names import Drawer, FaceDown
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
        self.drawer: Drawer | None = None  # the one that is open
        self._peeked_into: Drawer | None = None
        self.first_listed = 0  # a ballot's buttons begin at any of them

    def new_question(self) -> None:
        session, presenter, question = self.session, self.presenter, self.session.shown_question
        batch = question and presenter.batch(session.view, question, session.table)
        self.picker = batch or Picker(question, presenter.direct)
        self.stack = {}
        self.drawer, self._peeked_into = self._peeked_into, None
        self.guard.new_question(self.session.run_ends)
        self.first_listed = 0
        if question is None:
            return
        layout = presenter.layout(session.view, question)
        if layout.stops_runs():
            self.guard.end_run()
        if session.table.is_secretive and layout.is_a_ballot() and question.options:
            self.first_listed = secrets.randbelow(len(question.options))

    def uncover(self) -> None:
        if self.session.is_showing_result or self.session.is_watching:
            self.guard.end_run()  # or its next click might come just as the hand-over does
        elif not self.guard.is_early():
            self.session.uncover()

    def cover(self) -> None:
        self.session.cover()

    def toggle(self, drawer: Drawer) -> None:
        self.drawer = None if self.drawer == drawer else drawer

    def peek_into(self, drawer: Drawer) -> None:
        changes = self.session.changes
        self.uncover()
        if self.session.changes != changes:
            self._peeked_into = drawer

    # Pointing

    def click(self, target: Target | None) -> None:
        """With None, on the bare board."""
        if isinstance(target, FaceDown) and target.seat == self.session.table.asked:
            self.uncover()
            return
        if self.session.shown_question is None or self.guard.is_early():
            return
        self.stack, self.drawer = {}, None
        if target is None:
            self.picker.select([])
        elif isinstance(target, Verb):
            self._pick(target)
        else:
            self._click_table(target)

    def begin(self, verb: Verb) -> None:
        """Afresh, unless the place that was clicked before suits it."""
        if self.picker.verb:
            self.picker.drop()
        self.click(verb)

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
        elif verb := self.presenter.verb_behind(view, self.picker.verbs(), clicked):
            self.picker.select([verb])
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
            self.pick(option)
        elif isinstance(self.picker, Batch) and self.picker.is_complete:
            self.confirm(self.picker)

    def pick(self, option: Option) -> None:
        if not self.picker.keeps(option):
            self.choose(option)

    # Answering

    def confirm(self, batch: Batch) -> None:
        session = self.session
        for option in batch.answers(lambda: session.shown_question):
            version = session.table.version
            self.choose(option)
            if session.table.version == version:  # the click came too early, or left the lesson
                return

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
        if question and isinstance(self.picker, Batch) and self.picker.confirmation:
            self.confirm(self.picker)
        elif question and (done := question.option(DONE.id)):
            self.choose(done)

    def answer(self, option: Option) -> None:
        self.app.clear_toast()  # why a click was refused may speak of this seat's hand
        self.session.answer(option)

    # Going back

    def why_no_undo(self) -> str:
        return self.session.why_no_undo()

    def undo(self) -> None:
        if why := self.why_no_undo():
            self.app.toast(why)
            return
        self.session.undo()

    def why_no_cancel(self) -> str:
        return "" if self.drawer or self.picker.is_begun or self.stack else self._why_no_way_back()

    def _why_no_way_back(self) -> str:
        if self.session.shown_question is None:
            return NOTHING_BEGUN
        return self.session.table.why_no_cancel(self.presenter.menu) or self.why_no_undo()

    def can_cancel(self) -> bool:
        return not self.why_no_cancel()

    def cancel(self) -> None:
        """All the way back, where that is possible. Otherwise only the clicks are dropped."""
        if self.drawer:
            self.drawer = None
        elif self._why_no_way_back():
            self.picker.drop()
            self.stack = {}
        elif not self.guard.is_early():
            self.session.cancel(self.presenter.menu)
